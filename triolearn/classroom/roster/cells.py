"""Rows of tidy text, whatever they came from, and what a cell looks like."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from triolearn.classroom.roster.limits import MAX_CELL_LENGTH, MAX_COLUMNS
from triolearn.text.names import tidy

LINE_BREAK = "\n"
CUT_SHORT = "\0"

FAILED_FORMULA = re.compile(r"#(?:N/[AD]|[¡¿]?[A-Z/0]+[!?])")
# The joiners are not here, because Persian names and emoji need them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|\x1b\\[[0-9;]*m")
_TWICE_ENCODED = re.compile("[ÃÅÄ][^\x00-\x7f]")
_EXCEL_GUARD = re.compile(r"""^="(.*)"$|^'([=+@-].*)""")


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def has_email(self) -> bool:
        return any("@" in cell for cell in self.cells)


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    title: str = ""  # Text has none. It makes a sheet for each encoding that it could be in.
    is_hidden: bool = False
    has_guessed_letters: bool = False


def make_row(line: int, texts: Sequence[str], longest: int = MAX_CELL_LENGTH) -> Row:
    cells = [text and _tidied(text, longest) for text in texts[:MAX_COLUMNS]]
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, tuple(cells))


def _tidied(text: str, longest: int) -> str:
    if len(text := re.sub("  +", " ", text)) > longest:
        return _tidied(text[:longest], longest) + CUT_SHORT
    if _TWICE_ENCODED.search(text):
        # Excel shows UTF-8 as Windows-1252, and saves what it showed.
        with suppress(UnicodeError):
            text = b"".join(letter.encode("latin-1" if letter < "\u0100" else "cp1252") for letter in text).decode()
    lines = (tidy(line) for line in _INVISIBLE.sub("", text).splitlines())
    return _EXCEL_GUARD.sub(r"\1\2", LINE_BREAK.join(filter(None, lines)))


def has_letter(text: str) -> bool:
    return re.search(r"[^\W\d_]", text) is not None


def folded(text: str) -> str:
    """Its words, in lower case and without accents, for looking up."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).casefold()
    return " ".join(re.findall(r"[^\W\d_]+|\d+", plain))
