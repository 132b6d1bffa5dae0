"""The scripts and styles in `frontend/`, as text, for Streamlit and for anywidget alike."""

import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

from triolearn.drawing import palette, typeface

FRONTEND = Path(__file__).resolve().parents[1] / "frontend"

_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[\w./]+\.js)";\n', re.MULTILINE)
_NAMED_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)


@cache
def script(entry: str = "board/main.js") -> str:
    """A module and all that it imports, joined into one, since both hosts take text and cannot follow an import."""
    sources: dict[Path, str] = {}
    imports: dict[Path, list[Path]] = {}
    wanted = [FRONTEND / entry]
    while wanted:
        if (path := wanted.pop()) not in sources:
            sources[path] = path.read_text(encoding="utf-8")
            imports[path] = [(path.parent / name).resolve() for name in _IMPORT.findall(sources[path])]
            wanted += imports[path]
    order = TopologicalSorter(imports).static_order()
    return "\n".join(_NAMED_EXPORT.sub("", _IMPORT.sub("", sources[path])) for path in order)


@cache
def sheets(folder: str) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted((FRONTEND / folder).glob("*.css")))


def page_styles() -> str:
    return f"{styles()}\n{sheets('page')}"


def styles() -> str:
    """The board's."""
    return f"{typeface.numerals_css()}\n{palette.variables()}\n{sheets('board')}"
