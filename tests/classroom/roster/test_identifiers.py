"""One identifier from a roster: read as it is shown, and given to the right student."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from tests.classroom.school import School
from tests.storage.inside import refused
from triolearn.classroom import identifiers
from triolearn.classroom.roster import preview
from triolearn.classroom.roster.identifiers import Entry, entries_of


def entries(data):
    reading = preview(data)[0][0]
    return entries_of(reading, reading.chosen_lines(), 1)


def kept(school):
    held = school.desk.identifiers().by_student
    return [(pupil.label, held.get(pupil.id)) for pupil in school.desk.pupils()]


@pytest.mark.parametrize("written", ["0042", '"0042"', '="0042"', "'0042", " 0042\u00a0"])
def test_leading_zeros_stay(written):
    assert entries(f"Name;ID\nAna Ruiz;{written}\nLuis Paz;".encode()) == [("Ana Ruiz", "0042"), ("Luis Paz", "")]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        ("0042", "@", "0042"),
        (42, "000000", "000042"),
        (1234567, "000", "1234567"),
        (42, '"S&"00\\-000', "S&00-042"),
        (123456789012, "General", "123456789012"),
        (42, "0.00", "42"),
    ],
)
def test_a_workbooks_number_is_read_as_it_is_shown(value, number_format, shown):
    book = Workbook()
    for row in ("Name", "ID"), ("Ana Ruiz", value):
        book.active.append(row)
    book.active["B2"].number_format = number_format
    book.save(file := BytesIO())
    assert entries(file.getvalue()) == [("Ana Ruiz", shown)]


@pytest.mark.parametrize(
    ("second", "reason"), [("7", "twice"), ("1,23457E+11", "spoilt"), ("1.23457e+17", "spoilt"), ("#N/A", "spoilt")]
)
def test_an_identifier_that_would_misplace_a_mark_is_refused(second, reason):
    assert "line 3" in refused(f"roster_identifier_{reason}", entries, f"Name;Code\nAna Ruiz;7\nLuis Paz;{second}")


def test_a_new_class_gets_them_and_namesakes_keep_theirs_whatever_the_order(engine):
    school, roster = School(engine), [Entry("Nora Vidal", "01"), Entry("Nora Vidal", "02"), Entry("Al Ba", "")]
    identifiers.keep(school.desk, "ID", roster)
    identifiers.keep(school.desk, "ID", [Entry("Nora Vidal", "03"), *roster[::-1]])
    assert kept(school) == [("Nora Vidal", "01"), ("Nora Vidal (2)", "02"), ("Al Ba", None), ("Nora Vidal (3)", "03")]
    identifiers.correct(school.desk, school.desk.pupils()[0].id, " 02 ")
    assert kept(school)[:2] == [("Nora Vidal", "02"), ("Nora Vidal (2)", None)]


def test_students_who_typed_their_own_names_are_matched_only_where_there_is_no_doubt():
    school = School()
    school.desk.add_roster(["luis paz", "inaki", "Ana", "Zed"])
    names = "Luis Paz", "Iñaki Etxeberria", "Ana Ruiz", "Ana Sol"
    roster = [Entry(name, f"0{number}") for number, name in enumerate(names)]
    identifiers.keep(school.desk, "ID", roster, guesses=False, adds=False)
    assert kept(school) == [("luis paz", "00"), ("inaki", None), ("Ana", None), ("Zed", None)]
    identifiers.keep(school.desk, "ID", roster)
    assert kept(school)[1:] == [("inaki", "01"), ("Ana", None), ("Zed", None), ("Ana Ruiz", "02"), ("Ana Sol", "03")]
    identifiers.keep(school.desk, "Login", [Entry("Zed", "z")])
    assert [pair for pair in kept(school) if pair[1]] == [("Zed", "z")]
