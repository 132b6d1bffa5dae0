"""Lexend, the one typeface of pages, tiles and figures. It is shipped under its own licence, in `frontend/fonts/`."""

from base64 import b64encode
from functools import cache
from pathlib import Path

FAMILY = "Lexend"
FOLDER = Path(__file__).resolve().parents[1] / "frontend" / "fonts"
BOLD = FOLDER / "Lexend-Bold.ttf"


@cache
def numerals_css() -> str:
    """The ten digits alone, for a notebook or a saved picture, which have no server to ask for the rest.

    They were cut from the bold with `pyftsubset --text=0123456789 --flavor=woff`.
    """
    source = f"data:font/woff;base64,{b64encode((FOLDER / 'numerals.woff').read_bytes()).decode()}"
    return f"@font-face{{font-family:{FAMILY};font-weight:700;src:url({source});unicode-range:U+30-39}}"
