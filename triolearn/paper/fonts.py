"""The tiles' numerals, and for words the DejaVu fonts of matplotlib, which have more alphabets.

Each PDF embeds the letters that it uses.
"""

import re
import unicodedata
from pathlib import Path
from typing import Any

from matplotlib import get_data_path
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from triolearn.drawing import typeface

PLAIN, BOLD, MONO = "DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono"
NUMERALS = "Lexend-Bold"
_ITALIC, _BOLD_ITALIC = "DejaVuSans-Oblique", "DejaVuSans-BoldOblique"


class _Font(TTFont):
    def addObjects(self, doc: Any) -> None:
        """reportlab maps an emoji to five hex digits, where a PDF needs UTF-16, and that spoils copying from it."""
        super().addObjects(doc)
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = re.sub("(?<=<)[0-9A-F]{5}(?=>)", _as_utf16, stream.content)


def _as_utf16(code: re.Match[str]) -> str:
    return chr(int(code[0], 16)).encode("utf-16-be").hex()


_FONTS = {
    name: _Font(name, str(Path(get_data_path(), "fonts", "ttf", f"{name}.ttf")))
    for name in (PLAIN, BOLD, MONO, _ITALIC, _BOLD_ITALIC)
}
for _font in *_FONTS.values(), _Font(NUMERALS, str(typeface.BOLD)):
    pdfmetrics.registerFont(_font)
pdfmetrics.registerFontFamily(PLAIN, PLAIN, BOLD, _ITALIC, _BOLD_ITALIC)


def printable(text: str, font: str) -> str:
    """One line of anybody's text. A letter that the font lacks leaves a mark, so that nothing is lost in silence."""
    known = _FONTS[font].face.charToGlyph
    letters = unicodedata.normalize("NFC", " ".join(text.split()))
    shown = (letter for letter in letters if unicodedata.category(letter) not in ("Cc", "Cf"))
    return "".join(letter if ord(letter) in known else "\N{REPLACEMENT CHARACTER}" for letter in shown)
