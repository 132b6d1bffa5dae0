"""A class's results as spreadsheets. An absent student is blank, and typed text is never a formula."""

import csv
import re
from collections.abc import Iterator
from io import BytesIO, StringIO

from triolearn.classroom.assignments import undamaged
from triolearn.classroom.progress import as_read, mark_of
from triolearn.classroom.roster.workbook import DETAILS_SHEET
from triolearn.classroom.teacher import Desk
from triolearn.course.answers import Question
from triolearn.text import _
from triolearn.text.classes import status_name
from triolearn.text.direction import STEERING

Row = list[str | int | None]

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FORMULA = "[=+@\uff1d\uff0b\uff0d\uff20-]"  # Some spreadsheets take the full-width signs too.
_WIDEST = 60


def marks(desk: Desk) -> list[Row]:
    """A row for each student: the mark for each assignment, and then 1 or 0 for each of its marked tasks."""
    given = [(assignment, desk.sheets(assignment)) for assignment in undamaged(desk.assignments())]
    marked = [(assignment, sheets, task) for assignment, sheets in given for task in assignment.tasks if task.is_marked]
    headings = [_("Name")]
    for assignment, _sheets in given:
        count = sum(task.is_marked for task in assignment.tasks)
        headings.append(_("{title} (out of {count})").format(title=assignment.title, count=count))
    headings += [f"{assignment.title}: {task.label}" for assignment, _sheets, task in marked]
    table: list[Row] = [[*headings]]
    for pupil in desk.pupils():
        totals = [mark_of(assignment, sheets[pupil.id]) if pupil.id in sheets else None for assignment, sheets in given]
        each = [int(s[pupil.id][task.part].status == "solved") if pupil.id in s else None for _a, s, task in marked]
        table.append([pupil.label, *totals, *each])
    return table


def details(desk: Desk) -> Iterator[Row]:
    yield [_("Name"), _("Assignment"), _("Task"), _("Question"), _("Status"), _("Tries"), _("Hints"), _("Last answer")]
    pupils = desk.pupils()
    for assignment in undamaged(desk.assignments()):
        sheets = desk.sheets(assignment)
        for pupil in (pupil for pupil in pupils if pupil.id in sheets):
            for task in assignment.tasks:
                cell, asked = sheets[pupil.id][task.part], task.subject
                answer = as_read(asked, cell.said[-1]) if isinstance(asked, Question) and cell.said else None
                status = status_name(cell.status, task.is_marked)
                yield [pupil.label, assignment.title, task.label, task.prompt, status, cell.tries, cell.hints, answer]


def csv_file(desk: Desk, separator: str = ",") -> bytes:
    """With a byte order mark, without which Excel garbles accents. A `sep=` line would make it ignore the mark."""
    text = StringIO()
    csv.writer(text, delimiter=separator).writerows([map(_as_text, row) for row in marks(desk)])
    return text.getvalue().encode("utf-8-sig")


def _as_text(value: str | int | None) -> str | int | None:
    """A spreadsheet that expects the other separator starts a cell in the middle of the text."""
    return re.sub(f'(?:^|(?<=[,;]))(?=[ "]*{_FORMULA})', "'", _plain(value)) if isinstance(value, str) else value


def _plain(text: str) -> str:
    """Without what a spreadsheet would refuse, or draw as a box."""
    return STEERING.sub("", _NOT_IN_XML.sub("", text))


def xlsx_file(desk: Desk) -> bytes:
    from openpyxl import Workbook  # Slow to load.
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, table in (_("Marks"), marks(desk)), (_("Details"), list(details(desk))):
        sheet = book.create_sheet(title)
        for down, row in enumerate(table, 1):
            for across, value in enumerate(row, 1):
                cell = sheet.cell(down, across, _plain(value) if isinstance(value, str) else value)
                if isinstance(value, str):
                    cell.data_type, cell.quotePrefix = "s", re.match(_FORMULA, _plain(value)) is not None
                if down == 1:
                    cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        for across, column in enumerate(zip(*table, strict=True), 1):
            longest = max((len(str(value or "")) for value in column[1:]), default=0)
            sheet.column_dimensions[get_column_letter(across)].width = min(max(longest + 2, 14), _WIDEST)
        sheet.freeze_panes = "B2"
    book.worksheets[1].sheet_properties.codeName = DETAILS_SHEET
    file = BytesIO()
    book.save(file)
    return file.getvalue()
