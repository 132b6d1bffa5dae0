"""The interactive board's script and styles, for Streamlit and for anywidget alike."""

import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

from triolearn.drawing import palette

_FOLDER = Path(__file__).parent / "board"
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+\.js)";\n', re.MULTILINE)
_NAMED_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)


@cache
def script(folder: Path = _FOLDER) -> str:
    """A folder's modules joined into one, since both hosts take a script as text and cannot follow an import."""
    sources = {path.name: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.js"))}
    order = TopologicalSorter({name: _IMPORT.findall(source) for name, source in sources.items()}).static_order()
    return "\n".join(_NAMED_EXPORT.sub("", _IMPORT.sub("", sources[name])) for name in order)


@cache
def styles() -> str:
    sheets = (path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob("*.css")))
    return "\n".join([palette.variables(), *sheets])
