"""The one column of a roster, beside the names, that a teacher may choose to keep."""

import re
from collections.abc import Collection
from typing import NamedTuple

from triolearn.classroom.roster.cells import CUT_SHORT, FAILED_FORMULA
from triolearn.classroom.roster.reading import Line, Reading
from triolearn.engine.errors import TriolearnError
from triolearn.text.names import tidy

_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)  # How a spreadsheet saves a long number as text.


class Entry(NamedTuple):
    name: str
    identifier: str  # It may be empty.


def entries_of(reading: Reading, lines: Collection[Line], column: int) -> list[Entry]:
    """An identifier that would put a mark in the wrong row of a gradebook, or in none, is refused."""
    rows, found = {row.line: row for row in reading.sheet.rows}, []
    first_on: dict[str, int] = {}
    for line in (line for line in lines if line.names):
        cell = rows[line.number][column]
        identifier = tidy(cell).removeprefix("'")  # An apostrophe only tells a spreadsheet that digits are text.
        if len(line.names) > 1:
            raise TriolearnError("roster_identifier_of_several", line=line.number)
        if _ROUNDED.fullmatch(identifier) or FAILED_FORMULA.fullmatch(identifier) or cell.endswith(CUT_SHORT):
            raise TriolearnError("roster_identifier_spoilt", line=line.number, value=identifier)
        if identifier and first_on.setdefault(identifier, line.number) != line.number:
            raise TriolearnError("roster_identifier_twice", line=line.number, value=identifier)
        found.append(Entry(line.names[0], identifier))
    return found
