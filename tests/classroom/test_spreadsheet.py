"""A workbook reads back as it went in."""

from io import BytesIO

import openpyxl
import pytest

from tests.classroom.school import School
from triolearn.classroom import export, spreadsheet
from triolearn.classroom.results import grids
from triolearn.classroom.spreadsheet import Tab, as_xlsx
from triolearn.puzzles.pack import stock

TEXTS = ["</sheetData>", "<b>&amp;", ' "a" ', "two\nlines", "#N/A", "007", "Łucja 名😀", "=1+1", "-5", "@x", "\\1"]


@pytest.mark.parametrize("read_only", [False, True])
def test_every_value_keeps_its_place_and_its_type(read_only):
    table = [tuple(TEXTS * 3), tuple(TEXTS * 3), (None, 0, *range(-1, 30)), (*[None] * 32, "last")]
    book = openpyxl.load_workbook(BytesIO(as_xlsx([Tab("A", table), Tab("B", [["Only"]])])), read_only)
    assert [list(sheet.values) for sheet in book] == [table, [("Only",)]]
    assert {cell.data_type for cell in book["A"][2]} == {"s"}


def test_the_look_of_a_sheet():
    table = [["Name", "Long", "=x"], ["=Ana", "x" * 99, 1], ["A name of 20 letters", None, 2]]
    sheet = openpyxl.load_workbook(BytesIO(as_xlsx([Tab("A", table)])))["A"]
    assert [cell.value for row in sheet for cell in row if cell.quotePrefix] == ["=x", "=Ana"]
    assert [cell.value for row in sheet for cell in row if cell.font.b] == table[0]
    assert ([sheet.column_dimensions[letter].width for letter in "ABC"], sheet.freeze_panes) == ([22, 60, 14], "B2")


def test_rows_that_excel_would_drop_go_on_another_sheet(monkeypatch):
    monkeypatch.setattr(spreadsheet, "_MOST_ROWS", 2)
    book = openpyxl.load_workbook(BytesIO(as_xlsx([Tab("A", [["n"], [1], [2], [3]])])))
    assert {sheet.title: list(sheet.values) for sheet in book} == {"A": [("n",), (1,), (2,)], "A 2": [("n",), (3,)]}


def test_the_marks_are_those_of_the_live_grid(engine):
    school = School(engine)
    given = school.assign(list(stock().values())[:3])
    for name, solved in ("None", []), ("Two", [0, 2]):
        slots = school.student(name).slots(given)
        for number, task in enumerate(given.tasks):
            slots(task.part).write(0, {}, number in solved)
    school.student("Absent")
    rows = [["None", 0, 0, 0, 0, 0], ["Two", 2, 1, 0, 1, 2], ["Absent", *[None] * 5]]
    assert export.marks(school.desk)[1:] == rows
    grid = grids.by_task(school.desk, given, school.desk.sheets(given), None)
    assert [row["totals"][1] for row in grid["rows"]] == ["0", "2", ""]
