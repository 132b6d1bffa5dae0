"""The names on each line of a sheet, from the likeliest columns or from the teacher's."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from triolearn.classroom.roster import names
from triolearn.classroom.roster.cells import CUT_SHORT, FAILED_FORMULA, LINE_BREAK, Row, Sheet
from triolearn.classroom.roster.limits import MAX_STUDENTS
from triolearn.classroom.roster.names import Layout
from triolearn.classroom.roster.rows import Why
from triolearn.classroom.roster.table import find_table
from triolearn.engine.errors import TriolearnError
from triolearn.text.names import MAX_NAME, tidy


@dataclass
class Line:
    number: int
    names: list[str]
    left_out: Why | None = None
    doubt: TriolearnError | None = None  # Whether it is rightly left out.
    failure: TriolearnError | None = None  # It matters only if the line is kept.


@dataclass(frozen=True)
class Reading:
    sheet: Sheet
    header: Row | None
    columns: Sequence[int]
    layout: Layout
    lines: list[Line]
    doubt: TriolearnError | None  # About the columns or the layout.

    @property
    def names(self) -> list[str]:
        return [name for line in self.lines if not line.left_out for name in line.names]

    def chosen_names(self, skip: Collection[int] = (), keep: Collection[int] = ()) -> list[str]:
        return [name for line in self.chosen_lines(skip, keep) for name in line.names]

    def chosen_lines(self, skip: Collection[int] = (), keep: Collection[int] = ()) -> list[Line]:
        lines = [line for line in self.lines if line.number not in skip and (line.number in keep or not line.left_out)]
        if failure := next((line.failure for line in lines if line.failure), None):
            raise failure
        if len(found := [name for line in lines for name in line.names]) > MAX_STUDENTS:
            raise TriolearnError("roster_too_many_students", limit=MAX_STUDENTS)
        if not found:
            raise TriolearnError("roster_no_names")
        return lines


def read_sheet(sheet: Sheet, picked: Sequence[str | int] = (), layout: Layout | None = None) -> Reading:
    header, (columns, likeliest, doubt), left_out = find_table(sheet.rows, picked)
    layout = layout or likeliest
    width = {Layout.EACH_COLUMN: 1, Layout.EACH_PAIR: 2}.get(layout, len(columns) or 1)
    groups = [columns[start : start + width] for start in range(0, len(columns), width)]
    # "12 Ana Ruiz" has a list number only where its neighbours have one too.
    kept = [row for row in sheet.rows if row.line not in left_out]
    is_numbered = 2 * sum(any(names.BARE_NUMBER.match(row[c]) for c in columns[:width]) for row in kept) > len(kept)
    lines = []
    for row in sheet.rows:
        lines.append(line := Line(row.line, []))
        line.left_out, is_sure = left_out.get(row.line, (None, True))
        if line.left_out and not is_sure:
            text = " ".join(names.name_cells(row, columns) or row.filled[:1])
            line.doubt = TriolearnError(line.left_out.value[1], line=row.line, value=text)
        try:
            for cells in filter(any, ([row[column] for column in group] for group in groups)):
                line.names += _names_in(cells, row.line, layout, is_numbered=is_numbered)
        except TriolearnError as error:
            line.failure = error
    return Reading(sheet, header, columns, layout, lines, doubt)


def _names_in(cells: list[str], line: int, layout: Layout, *, is_numbered: bool) -> list[str]:
    if any(map(FAILED_FORMULA.fullmatch, cells)):
        raise TriolearnError("roster_formula", line=line)
    if any(cell.count(LINE_BREAK) > 1 for cell in cells):
        raise TriolearnError("roster_lines_in_cell", line=line)
    if long := next((cell for cell in cells if cell.endswith(CUT_SHORT)), None):
        raise TriolearnError("roster_name_too_long", line=line, value=names.bare(long), limit=MAX_NAME)
    parts = [names.BARE_NUMBER.sub("", part) if is_numbered else part for part in map(names.bare, cells) if part]
    if layout is Layout.COMMAS:
        found = [tidy(names.bare(name)) for part in parts for name in names.listed(part)]
    else:
        found = [tidy(names.whole_name(parts[0], layout) if len(parts) == 1 else names.joined(parts))]
    for name in found:
        if "\N{REPLACEMENT CHARACTER}" in name:
            raise TriolearnError("roster_lost_letter", line=line, value=name)
        if len(name) > MAX_NAME:
            raise TriolearnError("roster_name_too_long", line=line, value=name, limit=MAX_NAME)
    return list(filter(names.could_name_somebody, found))
