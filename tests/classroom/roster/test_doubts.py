"""No letter is changed and no student is lost on a silent guess, and our own exports read back."""

import csv
from io import BytesIO, StringIO

import openpyxl
import pytest

from tests.classroom.roster.test_files import refusal
from tests.classroom.roster.test_roster import is_in_doubt, names, offered
from tests.classroom.school import School
from triolearn.classroom import export
from triolearn.classroom.roster import preview
from triolearn.text import speaking
from triolearn.text.languages import codes, language

CLASSES = [
    ("cp1250", "Łukasz Wiśniewski|Małgorzata Dąbrowska|Paweł Kamiński|Jan Nowak"),
    ("cp1250", "Jiří Dvořák|Zdeněk Černý|Tereza Růžičková"),
    ("cp1250", "Ivana Kovačić|Đuro Horvat|Marko Petrović"),
    ("cp1250", "Szőke Gergő|Nagy Enikő|Kovács Éva"),
    ("cp1250", "Ştefan Popescu|Mădălina Ionescu|Ionuţ Rădulescu"),
    ("cp1254", "Ayşe Y\u0131lmaz|Çağla Doğan|İbrahim Şahin"),
    ("cp1252", "Iñaki Muñoz|Mª José Peña|Begoña Ibáñez"),
    ("cp1252", "Hélène Lelièvre|Anaïs Lévêque|Inès Noël"),
    ("cp1252", "João Simões|Inês Conceição|Søren Kjær|Niccolò Cantù"),
]


@pytest.mark.parametrize(("encoding", "students"), CLASSES)
def test_an_old_encoding_is_known_by_its_spelling(encoding, students):
    data = students.replace("|", "\r\n").encode(encoding)
    assert names(data) == students.split("|")
    assert preview(data)[0][0].sheet.has_guessed_letters
    for name in students.split("|"):
        alone = f"Name\n{name}".encode(encoding)
        if is_in_doubt(alone):
            assert [name] in offered(alone)
        else:
            assert names(alone) == [name]


def test_a_letter_that_could_be_either_is_a_choice():
    data = "Jan Nowak\nJan Baś".encode("cp1250")
    assert str(refusal(data)).startswith('The name on line 2 could be "Jan Baœ" or "Jan Baś"')
    assert [students[1] for students in offered(data)] == ["Jan Baœ", "Jan Baś"]


def test_a_doubt_outside_the_names_does_not_matter():
    assert names("Name;Town\nJan Nowak;Baś".encode("cp1250")) == ["Jan Nowak"]


@pytest.mark.parametrize("first", ["Ana Ruiz 2011", "Ana Ruiz - group 2", "My Tran 3B", "Jimmy Page 2", "Bo 3/4/2012"])
def test_a_first_line_that_may_be_a_student_is_never_just_dropped(first):
    text = f"{first}\nLuis Paz\nMarta Gil\nJo Li"
    assert str(refusal(text)).startswith(f'Line 1, "{first}", could be a title or a student')
    assert (len(names(text, skip=[1])), len(names(text, keep=[1]))) == (3, 4)


@pytest.mark.parametrize("first", ["Lincoln School 2025", "Autumn 2025", "Grupo Azul 2", "DBH 3", "Foxes:", "3ème B"])
def test_a_plain_title_is_left_out(first):
    assert names(f"{first}\nLuis Paz\nMarta Gil") == ["Luis Paz", "Marta Gil"]


STUDENTS = ["Iñaki Etxeberria", "=Zoë", "@bo", "محمد علي", 'Al "Bud" Lee', "Di 🎲"]


@pytest.mark.parametrize("code", codes())
def test_our_exports_read_back(code):
    school = School()
    for name in STUDENTS:
        member = school.student(name)
    for title in "Students", "Nom":
        lesson = school.assign(1, title)
    member.slots(lesson)("box").write(0, {"tries": ["56"]}, True)
    with speaking(language(code)):
        files = export.xlsx_file(school.desk), export.csv_file(school.desk), export.csv_file(school.desk, ";")
    assert [names(file) for file in files] == [STUDENTS] * 3


@pytest.mark.parametrize("file", [export.csv_file, export.xlsx_file])
def test_the_marks_loaded_again_add_nobody(file):
    school = School()
    everyone = [
        "Nora Vidal",
        "Nora Vidal",
        "nora vidal",
        "Vidal, Pau",
        "Jo (2)",
        "1. Al",
        "Ana Ruiz <a@x.example>",
        *STUDENTS,
    ]
    school.desk.add_roster(everyone)
    school.assign(1)
    assert school.desk.not_yet_listed(names(file(school.desk))) == []
    assert School().desk.not_yet_listed(names(file(school.desk)))[:3] == everyone[:3]


@pytest.mark.parametrize("heading", ["Izena", "Nombre", "Nom"])
def test_translated_headings_read_back(heading):
    assert names(f"{heading};Lehen puzzleak (6tik);Tarea: 1\nAne Agirre;3;1\nJon;;") == ["Ane Agirre", "Jon"]


def test_no_cell_of_an_export_is_a_formula_whichever_separator_is_expected():
    school = School()
    for name in "=1+1", "a;=1+1", "b,@SUM(1)", 'c;"-1', "\uff1d1":
        school.student(name)
    school.assign(1, "+1;=2")
    for written in ",;":
        text = export.csv_file(school.desk, written).decode("utf-8-sig")
        cells = [cell for read in ",;" for row in csv.reader(StringIO(text), delimiter=read) for cell in row]
        assert [cell for cell in cells if cell.startswith(tuple("=+-@\uff1d"))] == []
    marks = openpyxl.load_workbook(BytesIO(export.xlsx_file(school.desk))).worksheets[0]
    assert (marks["A3"].value, {cell.data_type for cell in marks["A"]}) == ("a;=1+1", {"s"})
