"""Every plausible way to read a sheet, each with the names that it gives."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from triolearn.classroom.roster import names
from triolearn.classroom.roster.cells import CUT_SHORT, LINE_BREAK, Row, Sheet, is_failed_formula
from triolearn.classroom.roster.layouts import Layout
from triolearn.classroom.roster.limits import MAX_STUDENTS
from triolearn.classroom.roster.table import Table, Why, find_table
from triolearn.engine.errors import TriolearnError
from triolearn.play.seats import MAX_NAME, tidy


@dataclass
class Reading:
    key: str
    sheet: Sheet
    layout: Layout = field(default=Layout(()))
    header: Row | None = None
    left_out: dict[int, Why] = field(default_factory=dict)
    restored: frozenset[int] = frozenset()
    dropped: frozenset[int] = frozenset()
    doubt: TriolearnError | None = None
    failure: TriolearnError | None = None
    names: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)


def readings_of(sheet: Sheet, number: int) -> Iterator[Reading]:
    """The likeliest comes first. One that cannot be used has a failure in place of names."""
    try:
        table = find_table(sheet.rows)
    except TriolearnError as error:
        yield Reading(str(number), sheet, failure=error)
        return
    for place, layout in enumerate(table.layouts.likeliest_first):
        for suffix, restored, dropped in _choices_of_lines(table):
            left_out = {line: why for line, why in table.left_out.items() if line not in restored}
            reading = Reading(
                f"{number}.{place}{suffix}",
                sheet,
                layout,
                table.header,
                left_out | dict.fromkeys(dropped, Why.TITLE),
                restored,
                dropped,
                table.doubt or table.layouts.doubt,
            )
            try:
                _collect_names(reading)
            except TriolearnError as error:
                reading.failure, reading.names, reading.lines = error, [], []
            yield reading


def _choices_of_lines(table: Table) -> Iterator[tuple[str, frozenset[int], frozenset[int]]]:
    yield "", frozenset(), frozenset()
    if table.maybe_students:
        yield "+", table.maybe_students, frozenset()
    if table.maybe_titles:
        yield "-", frozenset(), table.maybe_titles


def _collect_names(reading: Reading) -> None:
    layout = reading.layout
    rows = [row for row in reading.sheet.rows if row.line not in reading.left_out]
    # "12 Ana Ruiz" has a list number only where its neighbours have one too.
    is_numbered = 2 * sum(any(names.is_numbered(row[c]) for c in layout.groups[0]) for row in rows) > len(rows)
    unused = dict.fromkeys((row.line for row in rows), Why.NO_NAME)
    for group in layout.groups:
        leftmost = min(group)
        for row in (row for row in rows if len(row.cells) > leftmost):
            for name in _names_in([row[column] for column in group], row.line, layout, is_numbered=is_numbered):
                reading.names.append(name)
                reading.lines.append(row.line)
                unused.pop(row.line, None)
            if len(reading.names) > MAX_STUDENTS:
                raise TriolearnError("roster_too_many_students", limit=MAX_STUDENTS)
    reading.left_out |= unused


def _names_in(cells: list[str], line: int, layout: Layout, *, is_numbered: bool) -> Iterator[str]:
    if any(map(is_failed_formula, cells)):
        raise TriolearnError("roster_formula", line=line)
    if any(cell.count(LINE_BREAK) > 1 for cell in cells):
        raise TriolearnError("roster_lines_in_cell", line=line)
    if long := next((cell for cell in cells if cell.endswith(CUT_SHORT)), None):
        raise TriolearnError("roster_name_too_long", line=line, value=names.bare(long), limit=MAX_NAME)
    parts = [names.unnumbered(part) if is_numbered else part for part in map(names.bare, cells) if part]
    if layout.is_list:
        found = [names.bare(name) for part in parts for name in names.listed(part)]
    elif len(parts) == 1:
        found = [names.whole_name(parts[0], layout.order)]
    else:
        found = [names.joined(parts)]
    for name in map(tidy, found):
        if "\N{REPLACEMENT CHARACTER}" in name:
            raise TriolearnError("roster_lost_letter", line=line, value=name)
        if len(name) > MAX_NAME:
            raise TriolearnError("roster_name_too_long", line=line, value=name, limit=MAX_NAME)
        if names.could_name_somebody(name):
            yield name
