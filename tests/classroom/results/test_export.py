"""First-try and final marks, hand-ins and identifiers, as they leave for a gradebook."""

from datetime import UTC, datetime, timedelta, timezone
from io import BytesIO

from openpyxl import load_workbook

from tests.classroom.results.pupils import OWN, answer, sit
from tests.coursework.samples import a_test
from triolearn.classroom import export, read_roster
from triolearn.classroom.results import grids
from triolearn.classroom.results.summary import summaries


def sheets(school, zone=None):
    return {sheet.title: list(sheet.values) for sheet in load_workbook(BytesIO(export.xlsx_file(school.desk, zone)))}


def test_a_guesser_is_plain_to_see(school):
    knows, guesses, own = school.student("Knows"), school.student("Guesses"), school.assign(OWN)
    answer(knows, own, 1, "6")
    answer(guesses, own, 1, *"123456")
    book = sheets(school)
    assert book["Marks"] == [
        ("Name", "Work (out of 6)", "Work: 1", "Work: 2", "Work: 3", "Work (first try, out of 6)"),
        ("Knows", 1, 1, 0, 0, 1),
        ("Guesses", 1, 1, 0, 0, 0),
    ]
    assert book["First try and final"][1:] == [("Knows", "Work", 6, 1, 1, 0, 0), ("Guesses", "Work", 6, 0, 1, 5, 0)]
    assert book["Details"][4][4:] == ("Solved", 6, 0, "6", "1 | 2 | 3 | 4 | 5 | 6", 0, 1, 1, 1, None)
    grid = grids.by_assignment(school.desk, summaries(school.desk), None)
    assert [row["cells"][0]["small"] for row in grid["rows"]] == ["(1)", "(0) !"]


def test_a_test_is_exported_by_what_is_right_and_by_her_marks(school):
    al, test = school.student("Al"), school.assign(a_test())
    student = sit(al, test, {1: True, 2: "987654", 3: "56!", 6: "Orders."})
    assert export.marks(school.desk)[1] == ["Al", 1, 1, 0, 0, 0, 0, None, 1]
    school.desk.register(test).remark(al.student_id(), "question:3", 1.5, "=No need to shout")
    school.desk.register(test).remark(al.student_id(), "question:6", 3)
    assert export.csv_file(school.desk).splitlines()[1] == b"Al,5.5,1,0,1.5,0,0,3,5.5"
    assert export.csv_file(school.desk, ";").splitlines()[1] == b"Al;5,5;1;0;1,5;0;0;3;5,5"
    book = sheets(school)
    assert book["Details"][2][3:5] == (student.paper(test.tasks[1]).dealt.text, "Wrong")
    assert book["Details"][3][-5:] == (1.5, 1.5, 2, 0, "=No need to shout")
    assert book["By skill"][1][:5] == ("Al", "Choosing without order", 3, 1.75, "Getting there")


def test_hand_ins_are_listed_in_her_own_time_and_every_sheet_has_the_identifier(school):
    al, own = school.student("Al").student_id(), school.assign(OWN)
    school.student("Bo")
    school.desk.keep_identifiers("ID number", {al: "0042"})
    monday = datetime(2026, 3, 16, 23, 30, tzinfo=UTC)
    for days, typed in enumerate(["336", "56"]):
        school.desk.register(own).take_in(
            al, {"question:2": {"tries": [typed]}}, monday + timedelta(days), f"{typed}.json"
        )
    book = sheets(school, timezone(timedelta(hours=1)))
    assert [(row[3], *row[5:]) for row in book["Hand-ins"][1:]] == [
        ("2026-03-17 00:30", "336.json", "Replaced by a later one"),
        ("2026-03-18 00:30", "56.json", "The latest"),
    ]
    assert [(table[0][1], table[1][1]) for table in book.values()] == [("ID number", "0042")] * 5
    assert export.csv_file(school.desk).splitlines()[1].startswith(b"Al,0042,2,")
    for file in export.csv_file, export.xlsx_file:
        assert [student.name for student in read_roster(file(school.desk))] == ["Al", "Bo"]
