"""Workbooks, files that are refused, limits and fuzzing."""

import datetime
import time
import unicodedata
from io import BytesIO
from itertools import product
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from tests.classroom.roster.test_roster import names, offered
from triolearn.classroom.roster import preview
from triolearn.classroom.roster.names import Layout
from triolearn.classroom.roster.reading import read_sheet
from triolearn.engine.errors import TriolearnError
from triolearn.text.names import MAX_NAME

ROWS = [["Apellidos", "Nombre", "Fecha"], ["García", "Ana", datetime.date(2012, 3, 4)], ["Paz", "Luis", 7.5]]
CLASS = ["Ana García", "Luis Paz"]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(hidden=(), merged=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        if title in hidden:
            sheet.sheet_state = "hidden"
        if merged:
            sheet.merge_cells(merged)
    book.save(file := BytesIO())
    return file.getvalue()


def zipped(parts):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(data, old, new, part=SHEET):
    with ZipFile(BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})


BOOK = workbook(A=ROWS)


def refusal(data, **answers):
    with pytest.raises(TriolearnError) as refused:
        names(data, **answers)
    return refused.value


def test_a_workbook_with_a_merged_title_and_a_margin():
    assert names(workbook(merged="A1:D1", A=[["Foxes"], [], *([None, *row] for row in ROWS)])) == CLASS


def test_a_workbook_that_misstates_its_size():
    assert names(edited(BOOK, b'ref="A1:C3"', b'ref="A1"')) == CLASS


def test_empty_hidden_repeated_and_explaining_sheets_give_way():
    data = workbook(hidden=["Old"], Empty=[], Old=[["Name"], ["Jo"]], Help=[["Fill this in"]], A=ROWS, Marks=ROWS)
    assert names(data) == CLASS
    assert preview(data)[0][0].sheet.title == "A"
    assert ["Jo"] in offered(data)


def test_two_classes_in_one_workbook_are_a_choice():
    data = workbook(A=ROWS, B=[["Name"], ["Jo"]])
    assert str(refusal(data)) == 'Several sheets have names, so choose "A" or "B".'
    assert offered(data) == [CLASS, ["Jo"]]
    assert names(data, sheet="B") == ["Jo"]
    assert refusal(data, sheet="C").reason == "roster_no_such_sheet"


def test_a_strict_workbook():
    assert names(Path(__file__).with_name("strict-ooxml.xlsx").read_bytes()) == ["Nora Vidal", "Pau Roig"]


def test_a_sheet_that_cannot_be_read_is_named():
    data = workbook(A=[["Name"], ["#REF!"]], B=ROWS)
    assert refusal(data).facts == {"choices": ["A", "B"]}
    assert refusal(data, sheet="A").reason == "roster_formula"
    assert names(data, sheet="B") == CLASS


def test_a_formula_gives_its_saved_result():
    data = workbook(A=[["Name", "Mark"], ["Jo", "=1+1"], ["=Z1", 5]])
    assert (refusal(data).reason, refusal(data).facts) == ("roster_formula", {"line": 3})
    unsaved = b'<c r="A3"><f>Z1</f><v /></c>'
    assert names(edited(data, unsaved, b'<c r="A3" t="str"><f>Z1</f><v>Ana</v></c>')) == ["Jo", "Ana"]
    assert names(edited(data, unsaved, b'<c r="A3" t="str"><f>Z1</f><v></v></c>')) == ["Jo"]


def test_the_largest_class_is_read():
    rows = [["Name", *range(20)], *([f"Student {number}", *range(20)] for number in range(500))]
    assert len(names(workbook(A=rows))) == len(names("\n".join(",".join(map(str, row)) for row in rows))) == 500


REFUSED = {
    "roster_no_names": [b"", " \n", "First name,Last name\n", "1\n2", "a@x.example", workbook(A=[])],
    "roster_not_data": [None],
    "roster_old_excel": [b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"],
    "roster_open_document": [zipped({"content.xml": ""})],
    "roster_numbers": [zipped({"Index/Document.iwa": ""})],
    "roster_pdf": [b"%PDF-1.7"],
    "roster_picture": [b"\x89PNG\r\n", b"\xff\xd8\xff\xe0", b"\0\0\0\x18ftypheic"],
    "roster_unknown_file": [zipped({"word/document.xml": ""}), b"<html><td>Ana", b"{\\rtf1 Ana}", bytes(range(255))],
    "roster_damaged": [BOOK[:900], edited(BOOK, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet')],
    "roster_encoding": ["Иван Петров".encode("cp1251")],
    "roster_lost_letter": ["Ana Garc\ufffda"],
    "roster_lines_in_cell": ['"Ana\nLuis\nMarta"\nJo'],
    "roster_misplaced": ["Name\nAna\n\tLuis"],
    "roster_two_tables": ["Name,Surname\nAna,Ruiz\nSurname,Name\nPaz,Luis"],
    "roster_name_too_long": ["Jo\n" + "a" * 61, "a" * 5_000_000, "a" + "\u0301\u0323" * 1_000_000],
    "roster_too_many_students": ["Ana Ruiz\n" * 501, "Ana, " * 501, "Ana," * 501],
    "roster_too_many_rows": ["Ana\n" * 1_000_000, "Ana\n" * 3_001],
    "roster_too_many_cells": ["é," * 1_000_000, edited(BOOK, b"</row>", b"<c/>" * 200_000 + b"</row>")],
    "roster_too_many_sheets": [workbook(**{f"S{number}": [] for number in range(31)})],
    "roster_unpacks_too_large": [edited(BOOK, b"<sheetData>", b"<sheetData>" + b" " * 21 * 2**20)],
    "file_too_large": [bytes(6 * 2**20)],
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_refusal_is_quick_and_names_its_cause(reason):
    for data in REFUSED[reason]:
        start = time.process_time()
        error = refusal(data)
        assert time.process_time() - start < 2
        assert error.reason == reason
        assert str(error).endswith(".")


def check_read_or_refused(data):
    try:
        readings, _which_sheet = preview(data)
    except TriolearnError as error:
        assert str(error) and str(refusal(data))
        return
    for reading, layout in product(readings, Layout):
        for line in read_sheet(reading.sheet, layout=layout).lines:
            assert all(str(error) for error in (reading.doubt, line.doubt, line.failure))
            for name in line.names:
                assert 0 < len(name) <= MAX_NAME
                assert name == " ".join(unicodedata.normalize("NFC", name).split())
                assert "a@x.example" not in name


PIECES = [*'\n\n\n\r\t,;|" ()\0\u0301\u200b', ", ", "sep=", "1.", "Jr.", " and ", "a@x.example", "#REF!", "Class 3B"]
WORDS = ["Ana", "RUIZ", "Nom", "Name", "Surname", "Nom Prénom", "Email", "Student", "Date", "Total"]
SOUP = st.lists(st.sampled_from(PIECES + WORDS) | st.text(max_size=2), max_size=30).map("".join)


@settings(max_examples=120)
@given(SOUP | SOUP.map(str.encode) | st.binary(max_size=40))
def test_any_text_is_read_or_refused(data):
    check_read_or_refused(data)


@settings(max_examples=40)
@given(st.integers(0, len(BOOK) - 1), st.binary(max_size=3))
def test_a_damaged_workbook_is_read_or_refused(place, patch):
    check_read_or_refused(BOOK[:place] + patch + BOOK[place + 1 :])


# An old encoding is known by its spelling, so a vowel follows each ñ.
WORD = st.lists(st.sampled_from([*"bcdfgjkqvwxzçé", "ña"]), min_size=3, max_size=8).map("".join).map(str.title)


@settings(max_examples=40)
@given(
    st.lists(st.tuples(WORD, WORD), min_size=1, max_size=5),
    st.sampled_from([("", "{0} {1}"), ("", "{1}, {0}"), ("", "{0}\t{1}"), ("Nom;Prénom;X\n", '"{1}";{0};1,5')]),
    st.sampled_from(["utf-8", "utf-16", "utf-16-be", "cp1252"]),
)
def test_no_name_is_lost_or_changed(people, form, encoding):
    text = form[0] + "\r\n".join(form[1].format(*person) for person in people)
    assert names(text.encode(encoding)) == [" ".join(person) for person in people]
