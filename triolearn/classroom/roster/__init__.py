"""Students' names from whatever a teacher has: pasted text, CSV or XLSX."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from triolearn.classroom.roster import wording
from triolearn.classroom.roster.cells import Sheet
from triolearn.classroom.roster.decoding import decode
from triolearn.classroom.roster.delimited import split_rows
from triolearn.classroom.roster.limits import MAX_MEGABYTES
from triolearn.classroom.roster.readings import Reading, readings_of
from triolearn.classroom.roster.workbook import read_sheets
from triolearn.engine.errors import TriolearnError
from triolearn.text import _
from triolearn.text.errors import quoted

_MOST_READINGS = 60


@dataclass(frozen=True)
class Student:
    name: str


@dataclass(frozen=True)
class Preview:
    """`readings` labels each plausible way to read the roster by its key, and is empty when there is only one.

    `is_ambiguous` says that none of them is a safe default, so the teacher should choose.
    """

    students: list[Student]
    notes: list[str]
    readings: dict[str, str]
    reading: str
    is_ambiguous: bool


def read_roster(data: bytes | str) -> list[Student]:
    """The students in a file's bytes or in pasted text, in order. What is unreadable or ambiguous is refused."""
    readings = [reading for sheet in _read(data) for reading in islice(sheet, 1)]
    likeliest, doubt = _likeliest(readings)
    if problem := likeliest.failure or doubt:
        raise problem
    return [Student(name) for name in likeliest.names]


def preview(data: bytes | str, reading: str | None = None) -> Preview:
    """As `read_roster`, but what is ambiguous is offered. A `reading` that is not on offer means the likeliest."""
    sheets = _read(data)
    by_sheet = [list(islice(sheet, _MOST_READINGS // len(sheets))) for sheet in sheets]
    firsts = [first for readings in by_sheet for first in readings[:1]]
    likeliest, doubt = _likeliest(firsts)
    if likeliest.failure and not doubt:
        raise likeliest.failure
    offered = _distinct([likeliest, *(other for readings in by_sheet for other in readings)])
    if not offered:
        raise likeliest.failure or TriolearnError("roster_no_names")
    chosen = next((other for other in offered if other.key == reading), offered[0])
    notes = []
    if doubt and len(offered) > 1 and chosen.key != reading:
        notes.append(_("This list can be read in more than one way, so check the names and choose the right reading."))
    if len(sheets) > 1 and chosen.sheet.title:
        notes.append(_("The names come from the sheet {sheet}.").format(sheet=quoted(chosen.sheet.title)))
    notes += [
        _("The sheet {sheet} could not be read. {cause}").format(sheet=quoted(first.sheet.title), cause=first.failure)
        for first in firsts
        if first.failure and first.sheet.title and first.sheet is not chosen.sheet
    ]
    return Preview(
        students=[Student(name) for name in chosen.names],
        notes=[*notes, *wording.notes(chosen)],
        readings={other.key: wording.label(other, offered) for other in offered} if len(offered) > 1 else {},
        reading=chosen.key,
        is_ambiguous=doubt is not None and len(offered) > 1,
    )


def _read(data: bytes | str) -> list[Iterator[Reading]]:
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise TriolearnError("roster_not_data", value=data)
    if len(data) > MAX_MEGABYTES * 2**20:
        raise TriolearnError("file_too_large", limit=MAX_MEGABYTES)
    if isinstance(data, str):
        sheets = [Sheet(split_rows(data))]
    elif data[:4] in (b"PK\x03\x04", b"PK\x05\x06"):
        sheets = read_sheets(bytes(data))
    else:
        texts, is_guess = decode(bytes(data))
        sheets = [Sheet(split_rows(text), has_guessed_letters=is_guess) for text in texts]
    return [readings_of(sheet, number) for number, sheet in enumerate(sheets, 1) if sheet.rows]


def _likeliest(firsts: list[Reading]) -> tuple[Reading, TriolearnError | None]:
    """Of the likeliest reading of each sheet, the one to use, and any reason not to trust it."""
    found = [reading for reading in firsts if reading.names or reading.failure]
    if not found:
        raise TriolearnError("roster_no_names")
    visible = [reading for reading in found if not reading.sheet.is_hidden] or found
    # Beside a sheet with headings, one without is taken for notes, unless it is as long.
    longest_headed = max((len(reading.names) for reading in visible if reading.header), default=0)
    rivals = [reading for reading in visible if reading.header or len(reading.names) >= longest_headed]
    if len({tuple(sorted(reading.names)) for reading in rivals}) > 1:
        return rivals[0], _which_of(rivals)
    return rivals[0], rivals[0].doubt


def _which_of(rivals: list[Reading]) -> TriolearnError:
    if rivals[0].sheet.title:
        return TriolearnError("roster_which_sheet", choices=[reading.sheet.title for reading in rivals])
    for line, *spellings in zip(rivals[0].lines, *(reading.names for reading in rivals), strict=False):
        if len(set(spellings)) > 1:
            return TriolearnError("roster_which_letters", line=line, choices=list(dict.fromkeys(spellings)))
    return TriolearnError("roster_encoding")


def _distinct(readings: list[Reading]) -> list[Reading]:
    by_names: dict[tuple[str, ...], Reading] = {}
    for reading in readings:
        if reading.names:
            by_names.setdefault(tuple(reading.names), reading)
    return list(by_names.values())
