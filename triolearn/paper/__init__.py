"""Things to print, as vector PDFs.

Each maker is imported on first use, so that a page or a command can name it without loading reportlab and the fonts.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    "answers_pdf": "answers",
    "blanks_pdf": "tiles",
    "puzzles_pdf": "puzzles",
    "rules_pdf": "rules",
    "tiles_pdf": "tiles",
    "true_size_pdf": "puzzles",
}

if TYPE_CHECKING:
    from triolearn.paper.answers import answers_pdf as answers_pdf
    from triolearn.paper.puzzles import puzzles_pdf as puzzles_pdf
    from triolearn.paper.puzzles import true_size_pdf as true_size_pdf
    from triolearn.paper.rules import rules_pdf as rules_pdf
    from triolearn.paper.tiles import blanks_pdf as blanks_pdf
    from triolearn.paper.tiles import tiles_pdf as tiles_pdf
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(name)
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
