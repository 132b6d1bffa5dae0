"""Students' names from whatever a teacher has: pasted text, CSV or XLSX."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from triolearn.classroom.roster.cells import Sheet
from triolearn.classroom.roster.decoding import decode
from triolearn.classroom.roster.delimited import split_rows
from triolearn.classroom.roster.limits import MAX_MEGABYTES
from triolearn.classroom.roster.reading import Reading, read_sheet
from triolearn.classroom.roster.workbook import read_sheets
from triolearn.engine.errors import TriolearnError


@dataclass(frozen=True)
class Student:
    name: str


def read_roster(
    data: bytes | str,
    *,
    sheet: str = "",
    columns: Sequence[str | int] = (),
    skip: Collection[int] = (),
    keep: Collection[int] = (),
) -> list[Student]:
    """The students in a file's bytes or in pasted text, in order. What is unreadable or in doubt is refused.

    To answer a doubt, give the `sheet`, the `columns` (headings, or numbers from 1), or lines to `skip` or `keep`.
    """
    for given, kind in (columns, str | int), (skip, int), (keep, int):
        if not isinstance(given, list | tuple | set | range) or not all(isinstance(item, kind) for item in given):
            raise TriolearnError("roster_not_a_list", value=given)
    (reading, *_others), which_sheet = preview(data, sheet, columns)
    row_doubts = (line.doubt for line in reading.lines if line.doubt and line.number not in {*skip, *keep})
    if doubt := which_sheet or reading.doubt or next(row_doubts, None):
        doubt.add_note("read_roster(data, sheet=TITLE, columns=[HEADING or NUMBER], skip=[LINE], keep=[LINE])")
        raise doubt
    return list(map(Student, reading.chosen_names(skip, keep)))


def preview(
    data: bytes | str, title: str = "", columns: Sequence[str | int] = ()
) -> tuple[list[Reading], TriolearnError | None]:
    """A reading of each sheet, the likeliest first, and any reason to doubt that it is the one."""
    readings = [read_sheet(sheet, columns) for sheet in _sheets(data) if sheet.rows and title in ("", sheet.title)]
    if not readings:
        raise TriolearnError("roster_no_such_sheet", value=title) if title else TriolearnError("roster_no_names")
    found = [reading for reading in readings if any(line.names or line.failure for line in reading.lines)] or readings
    visible = [reading for reading in found if not reading.sheet.is_hidden] or found
    # Beside a sheet with headings, one without is taken for notes, unless it is as long.
    longest_headed = max((len(reading.names) for reading in visible if reading.header), default=0)
    rivals = [reading for reading in visible if reading.header or len(reading.names) >= longest_headed]
    are_alike = len({tuple(sorted(reading.names)) for reading in rivals}) == 1
    return sorted(readings, key=lambda reading: reading is not rivals[0]), None if are_alike else _which_of(rivals)


def _sheets(data: bytes | str) -> list[Sheet]:
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise TriolearnError("roster_not_data", value=data)
    if len(data) > MAX_MEGABYTES * 2**20:
        raise TriolearnError("file_too_large", limit=MAX_MEGABYTES)
    if isinstance(data, str):
        return [Sheet(split_rows(data))]
    if data[:4] in (b"PK\x03\x04", b"PK\x05\x06"):
        return read_sheets(bytes(data))
    texts, is_guess = decode(bytes(data))
    return [Sheet(split_rows(text), has_guessed_letters=is_guess) for text in texts]


def _which_of(rivals: list[Reading]) -> TriolearnError:
    if rivals[0].sheet.title:
        return TriolearnError("roster_which_sheet", choices=[reading.sheet.title for reading in rivals])
    for lines in zip(*(reading.lines for reading in rivals), strict=False):
        if len(spellings := list(dict.fromkeys(", ".join(line.names) for line in lines))) > 1 and not lines[0].left_out:
            return TriolearnError("roster_which_letters", line=lines[0].number, choices=spellings)
    return TriolearnError("roster_encoding")
