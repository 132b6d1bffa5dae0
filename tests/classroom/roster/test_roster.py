"""Pasted lists and CSV files, as teachers bring them."""

import pytest

from triolearn.classroom import read_roster
from triolearn.classroom.roster import preview
from triolearn.classroom.roster.names import Layout
from triolearn.classroom.roster.reading import read_sheet
from triolearn.classroom.roster.rows import Why
from triolearn.engine.errors import TriolearnError

CLASS = ["Ana García López", "Iñaki Etxeberria", "Zoë O'Brien"]
PARTS = [("Ana", "García López"), ("Iñaki", "Etxeberria"), ("Zoë", "O'Brien")]


def names(data, **answers):
    return [student.name for student in read_roster(data, **answers)]


def table(line, top="", bottom=""):
    rows = [
        line.format(g=given, s=surname, n=n, e=f"s{n}@school.example") for n, (given, surname) in enumerate(PARTS, 1)
    ]
    return "\n".join(filter(None, [top, *rows, bottom])) + "\n"


def is_in_doubt(data):
    (reading, *_others), which_sheet = preview(data)
    return bool(which_sheet or reading.doubt or any(line.doubt for line in reading.lines))


def offered(data):
    return [reading.names for reading in preview(data)[0]]


def picked(data, columns=(), layout=None, skip=(), keep=()):
    """As the teacher's preview reads it."""
    return read_sheet(preview(data)[0][0].sheet, columns, layout).chosen_names(skip, keep)


@pytest.mark.parametrize(
    "line",
    [
        "{g} {s}",
        "\n  {g}\u00a0\u00a0{s} \u200b\n \n",
        "{s}, {g}",
        '"{s}, {g}"',
        "{s} ,\u00a0{g},",
        "{g}\t{s}",
        "\t{g}\t\t{s}\t",
        "{g};{s}",
        "{g},{s}",
        "| {g} | {s} |",
        "{n}. {g} {s}",
        "{n}.{g} {s}",
        "{n}) {s}, {g}",
        "({n}) {g} {s}",
        "{n}.- {g} {s}",
        "{n} - {g} {s}",
        "0{n} {g} {s}",
        "{n}.\t{s}, {g}",
        "{n}\t{g}\t{s}",
        "{n}. {g}\t{s}",
        "{n}, {s}, {g}",
        "a) {g} {s}",
        "• {g} {s}",
        "\uf0b7\t{g} {s}",
        "o\t{g} {s}",
        "- [ ] {g} {s}",
        "* {g} {s}",
        "3B\t{g} {s}\tStudent",
        "{g} {s}\tnew this year",
        "{g} {s}\0",
        "{g} {s} <{e}>",
        '"{s}, {g}" <{e}>',
        "{g} {s} - {e}",
        "{g} {s}\n{e}",
        "{g} {s}, {e}",
        "{s}, {g}, {e}, 7.5",
        "{g},{s},{e},3B,F",
        '"{s}, {g}",{e}',
        "{s}, {g};7,5",
        '="{g}";="{s}"',
    ],
)
def test_lists_without_headings(line):
    assert names(table(line)) == CLASS


@pytest.mark.parametrize("delimiter", [",", ";", "\t", ", "])
@pytest.mark.parametrize(
    ("given", "surname"),
    [
        ("First name", "Last Name"),
        ("FIRST_NAME", "lastname"),
        ("Name", "Surname"),
        ("Forename(s):", "Family name:"),
        ("Student first name", "Student's last name"),
        ("First name", "Name"),
        ("Nombre", "Apellido(s)"),
        ("NOMBRES", "APELLIDOS"),
        ("Prénom", "Nom"),
        ("PRENOM", "Nom de famille"),
        ("Izena", "Abizenak"),
        ("izena", "Deitura"),
        ("Izena / Nombre", "Abizenak / Apellidos"),
        ("Nom", "Cognoms"),
    ],
)
def test_two_columns_in_either_order(given, surname, delimiter):
    assert names(table(delimiter.join(["{g}", "{s}"]), delimiter.join([given, surname]))) == CLASS
    assert (
        names(table(delimiter.join(["{n}", "{s}", "{g}", "ok"]), delimiter.join(["#", surname, given, "X"]))) == CLASS
    )


@pytest.mark.parametrize("line", ["{g} {s}", "{s}, {g}", '"{s}, {g}"'])
@pytest.mark.parametrize(
    "heading",
    ["Name", "NOMBRE", "Nom", "Izena", "Student", "Students:", "Alumno/a", "Élève", "Izen-abizenak", "Full name"],
)
def test_one_column(heading, line):
    assert names(table(line, heading)) == CLASS
    assert names(table(line + ",{e}", heading + ",Email")) == CLASS
    assert names(table("{n};" + line + ";7,5", f"Nº;{heading};Nota")) == CLASS


@pytest.mark.parametrize(
    ("top", "line", "bottom"),
    [
        ("sep=;\nApellidos;Nombre", "{s};{g}", ""),
        ('"sep=,"\nName,Notes', '"{s}, {g}","one\ntwo; ""three"""', ""),
        ("Class 3B, autumn;;\n;;\nTeacher:;Mrs Hall;\nSurname;Name;Mark", "{s};{g};7,5", "Class average;;7,5"),
        ("Springfield High\nName", "{g} {s}", "Total: 3"),
        ("Students\nName", "{g} {s}", "3 students"),
        ("Students\nFirst name,Last name", "{g},{s}", "Printed on 2025-09-01"),
        ("3º ESO B", "{g} {s}", ""),
        ("Year 9 maths\n----", "{n}. {s}, {g}", ""),
        ("Lista de clase, 2025", "{g}\t{s}", ""),
        ("Apellidos, Nombre", "{s}, {g}", ""),
        ("Apellidos, Nombre\tNota", "{s}, {g}\t5", ""),
        ("Apellidos y nombre;Grupo", "{s}, {g};A", ""),
        ("Name,Email", "{g} {s},{e}", "Name,Email"),
        ("Name\tFirst name", "{g} {s}\t{g}", ""),
        ("Student,Name,Username,Parent name", "S00{n},{g} {s},user,Pat Doe", ""),
        ("Name\t\tMark", "{g}\t{s}\t5", ""),
        ("Surname     Name    Mark", "{s}   {g}    5", ""),
        ("Naam,Email", "{g} {s},{e}", ""),
        ("| Name | Mark |\n|---|---|", "| {g} {s} | 5 |", ""),
    ],
)
def test_titles_headings_and_totals(top, line, bottom):
    assert names(table(line, top, bottom)) == CLASS


@pytest.mark.parametrize(
    ("top", "line", "bottom"),
    [
        ('\ufeff"First name","Last name","Email address",Groups', '{g},"{s}",{e},"A, B"', ""),
        ('\ufeffNombre,Apellido(s),"Nombre de usuario","Dirección de correo",Grupos', '{g},"{s}",user,{e},', ""),
        (
            '"First name",Surname,"ID number",Institution,Department,"Email address","Quiz (Real)","Course total"',
            '{g},"{s}",,"North School",Maths,{e},-,56.00',
            "",
        ),
        ('Identifier,"Full name","Email address",Status', '"Participant {n}","{g} {s}",{e},"No submission"', ""),
        ("Last name,First name,Email address,State,Grade/10", "{s},{g},{e},Finished,8", "Overall average,,,,8"),
        ("Last Name,First Name,Email Address,Quiz\nDate,,,1 Sep 2025\nPoints,,,100", "{s},{g},{e},90", ""),
        ("Last Name,First Name,Email Address,Quiz\n,,Date,1 Sep\n,,Points,100", "{s},{g},{e},90", ""),
        ("Apellidos,Nombre,Dirección de correo,Tarea\nFecha,,,1 sept\nPuntos,,,10", "{s},{g},{e},9", ""),
        ("Last Name\tFirst Name\nDate\t\nPoints\t", "{s}\t{g}", ""),
        ("Name,Quiz\nDate,1 Sep\nPoints,100", "{g} {s},90", ""),
        ("Maths 3B,,,1 Sep\nOpen Classroom,,,Quiz\n,,,100\nClass average,,,90", "{g},{s},{e},90", ""),
        ("Student,ID,Section\n    Points Possible,,", '"{s}, {g}",{n},Maths', ""),
    ],
)
def test_moodle_and_google_classroom(top, line, bottom):
    data = table(line, top, bottom).encode()
    assert names(data) == CLASS
    assert not any("@" in name for line in preview(data)[0][0].lines for name in line.names)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nombre;Apellido 2;Apellido 1\nAna;López;García\nJon;;Smith", ["Ana García López", "Jon Smith"]),
        ("1er apellido,2º apellido,Nombre\nGarcía,López,Ana", ["Ana García López"]),
        ("Apellido,Apellido,Nombre\nGarcía,López,Ana", ["Ana García López"]),
        ("1. abizena;2. abizena;Izena\nAgirre;Lasa;Ane", ["Ane Agirre Lasa"]),
        ("First,Middle,Last\nAnn,Mary,Lee\nCher,,", ["Ann Mary Lee", "Cher"]),
        ("Nom Prénom\nLE GALL Marie\nDUPONT Jean Luc", ["Marie LE GALL", "Jean Luc DUPONT"]),
        ("King, Martin, Jr.\nKing Jr., Martin\nMartin King, Jr.", ["Martin King Jr."] * 3),
        ("Ford, Henry III", ["Henry Ford III"]),
        ("Martin King, Jr.", ["Martin King Jr."]),
        ('Last,First\n"King, Jr.",Martin', ["Martin King Jr."]),
        ("Ana, Luis, Marta", ["Ana", "Luis", "Marta"]),
        ("Ana,Luis,Marta,Jon", ["Ana", "Luis", "Marta", "Jon"]),
        ("Ana Ruiz, Bo King, Jr., Luis Paz and Jo Li", ["Ana Ruiz", "Bo King Jr.", "Luis Paz", "Jo Li"]),
        ("1. Ana 2. Luis 3. Marta", ["Ana", "Luis", "Marta"]),
        ("Name,Surname\nAna,Ruiz\nAbsent: none", ["Ana Ruiz"]),
        ("A;Ana;Ruiz\nA;Luis;Paz\nB;Jo;Li\nB;Bo;Wu", ["Ana Ruiz", "Luis Paz", "Jo Li", "Bo Wu"]),
        ("Ruiz, Ana; Paz, Luis", ["Ana Ruiz", "Luis Paz"]),
        ("Ana Ruiz <a@x.example>; Luis Paz <l@x.example>", ["Ana Ruiz", "Luis Paz"]),
        ("García López, Ana", ["Ana García López"]),
        ("García López, Ana María\nPaz, Luis", ["Ana María García López", "Luis Paz"]),
        ("Ana Ruiz\nPaz, Luis\nJo\tLi\nCher", ["Ana Ruiz", "Luis Paz", "Jo Li", "Cher"]),
        ("Ruiz, Ana\nJo\tLi\nLuis\tPaz", ["Ana Ruiz", "Jo Li", "Luis Paz"]),
        ("Ana Ruiz\nAna Ruiz", ["Ana Ruiz", "Ana Ruiz"]),
        ("Ana\tG\nAna\tP", ["Ana G", "Ana P"]),
        ('First,Last\n"Ana\nMaría",Ruiz', ["Ana María Ruiz"]),
        ("Ana Ruiz\tRed\nLuis Paz\tRed\nJo Li\tRed\nBo Wu\tRed", ["Ana Ruiz", "Luis Paz", "Jo Li", "Bo Wu"]),
        ("Group 1\nAna\nLuis\n\nGroup 2\nMarta", ["Ana", "Luis", "Marta"]),
        ("Last Name,First Name,Email\nDate,,\nPoints,,\nDate,Kimiko,\nPoints,,p@x.example", ["Kimiko Date", "Points"]),
        ("Name\nDate\nPoints\nNom", ["Date", "Points", "Nom"]),
        ("Nom\nAna\nNom", ["Ana", "Nom"]),
        ("Jean\tNom\nAna\tRuiz", ["Jean Nom", "Ana Ruiz"]),
        ("Nom, Jean\nRuiz, Ana", ["Jean Nom", "Ana Ruiz"]),
        ("Prénom,Nom\nJean,Nom\nNom,Ruiz", ["Jean Nom", "Nom Ruiz"]),
    ],
)
def test_names_come_out_whole(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    "lines",
    [
        ["Date", "Points", "Ana"],
        ["Ana", "Nom", "Luis"],
        ["Ana Nom", "Jimmy Page", "Sara Lista", "Mate Bach"],
        ["Student 1", "Student 2", "Student 3"],
        ["Ana Ruiz 3B", "Luis Paz 3B"],
        ["Ana Ruiz 2011", "Luis Paz 2012"],
        [f"Ana Ruiz {year}" for year in range(1950, 2050)],
        ["Ana 1", "Ana 2", "Luis"],
        ["Ana (year 9)", "Luis", "Jo - group 2", "50 Cent", "A. Smith", "J. R. Hall"],
        ["=Ana", "<b>Bo</b>", "**Cy**", '"Bud" Lee', 'Al "Bud" Lee', "Di 🎲", "🦊", "محمد علي", "王伟", "प्रिया"],
        ['"Ana', "Luis", "Marta"],
    ],
)
def test_odd_names_stay_as_they_are(lines):
    assert names("\n".join(lines)) == lines


@pytest.mark.parametrize(
    ("text", "reason", "answer", "wanted"),
    [
        ("Ruiz\tPaz\tAna\nLi\tWu\tJo", "roster_which_columns", {"columns": [3, 1, 2]}, ["Ana Ruiz Paz", "Jo Li Wu"]),
        (
            "Name\t\tName\nAna\t\tJo\nLuis",
            "roster_which_columns",
            {"columns": [1, 3], "layout": Layout.EACH_COLUMN},
            ["Ana", "Jo", "Luis"],
        ),
        (
            "First,Last,First,Last\nAna,Ruiz,Jo,Li",
            "roster_which_columns",
            {"columns": [1, 2, 3, 4], "layout": Layout.EACH_PAIR},
            ["Ana Ruiz", "Jo Li"],
        ),
        ("Ruiz, Ana\tlate\nLi, Jo\tnew", "roster_which_columns", {}, ["Ana Ruiz", "Jo Li"]),
        ("Surname,Known as\nRuiz,Ana", "roster_which_columns", {}, ["Ana Ruiz"]),
        (
            "Le\tA B\nLe\tC D\nVo\tE F\nVo\tG H",
            "roster_which_columns",
            {"columns": [2, 1]},
            ["A B Le", "C D Le", "E F Vo", "G H Vo"],
        ),
        ("Jo\nAna, Luis, Marta", "roster_commas", {}, ["Jo", "Ana", "Luis", "Marta"]),
        ("García López, Ana María", "roster_commas", {"layout": Layout.BEFORE_COMMA}, ["Ana María García López"]),
        ("Ana Ruiz, Luis Paz", "roster_commas", {}, ["Ana Ruiz", "Luis Paz"]),
        ("Abad,Ana\nApellidos,Nombre\nPaz,Luis", "roster_above_header", {"keep": [1]}, ["Ana Abad", "Luis Paz"]),
    ],
)
def test_what_is_ambiguous_is_refused_or_picked(text, reason, answer, wanted):
    with pytest.raises(TriolearnError) as refusal:
        read_roster(text)
    assert refusal.value.reason == reason
    assert is_in_doubt(text)
    assert picked(text, **answer) == wanted


@pytest.mark.parametrize(
    ("text", "default", "choice", "other"),
    [
        ("Ruiz\tAna\nPaz\tLuis", ["Ruiz Ana", "Paz Luis"], {"columns": [2, 1]}, ["Ana Ruiz", "Luis Paz"]),
        ("Ana, Ruiz\nLuis, Paz", ["Ruiz Ana", "Paz Luis"], {"layout": Layout.AS_WRITTEN}, ["Ana Ruiz", "Luis Paz"]),
        (
            "DUPONT Marie\nLE GALL Yann",
            ["DUPONT Marie", "LE GALL Yann"],
            {"layout": Layout.LEADING},
            ["Marie DUPONT", "Yann LE GALL"],
        ),
        ("Apellidos y nombre\nRuiz Paz Ana", ["Ruiz Paz Ana"], {"layout": Layout.TWO_LEADING}, ["Ana Ruiz Paz"]),
        ("Nom\nAna", ["Ana"], {"keep": [1]}, ["Nom", "Ana"]),
        ("Class 3B\nAna", ["Ana"], {"keep": [1]}, ["Class 3B", "Ana"]),
        ("Foxes\n\nAna\nLuis", ["Foxes", "Ana", "Luis"], {"skip": [1]}, ["Ana", "Luis"]),
    ],
)
def test_a_default_can_be_changed(text, default, choice, other):
    assert names(text) == default == picked(text)
    assert picked(text, **choice) == other


@pytest.mark.parametrize("separator", [", ", ",", "; ", "\t"])
def test_the_largest_class_fits_on_one_line(separator):
    assert names(separator.join(CLASS[:2] * 250)) == CLASS[:2] * 250


def test_the_preview_accounts_for_every_line():
    text = "Class 3B\nSurname,Name,Email\nPoints,,\n\nRuiz,Ana,a@x.example\n,,b@x.example\nRuiz,Ana,"
    assert [(line.number, line.left_out, line.names) for line in preview(text)[0][0].lines] == [
        (1, Why.ABOVE_HEADER, ["Class 3B"]),
        (2, Why.HEADER, ["Name Surname"]),
        (3, Why.GRADEBOOK, ["Points"]),
        (5, None, ["Ana Ruiz"]),
        (6, None, []),
        (7, None, ["Ana Ruiz"]),
    ]
