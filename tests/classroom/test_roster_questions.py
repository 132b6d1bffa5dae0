"""Where the columns or rows are in doubt, the reader asks, and takes an answer."""

import pytest

from tests.classroom.roster.test_files import refusal
from tests.classroom.roster.test_roster import names

CLASS = ["Nora Vidal", "Pau Roig"]


def lines(text):
    """With `|` for a line's end."""
    return text.replace("|", "\n").replace("@", "@school.example")


@pytest.mark.parametrize(
    "text",
    [
        "First name,Last name,Email address,Role|Marta,Ibarra,m@,Teacher|Nora,Vidal,n@,Student|Pau,Roig,p@,Student",
        "Nombre,Apellidos,Rol|Marta,Ibarra,Profesora|Nora,Vidal,Estudiante|Pau,Roig,Estudiante",
        "Prénom;Nom;Rôles|Nora;Vidal;Étudiant|Marta;Ibarra;Enseignant non éditeur|Pau;Roig;Étudiant",
        "Marta Ibarra,Teacher|Nora Vidal,Student|Pau Roig,Student",
        'Student,ID,Quiz|,,Manual Posting|  Points Possible,,10|"Vidal, Nora",1,7|"Roig, Pau",2,8|"Student, Test",9,',
        'Estudiante,ID|"Vidal, Nora",1|"Roig, Pau",2|"de prueba, Estudiante",3',
        "Last name,First name,Email,Grade|Vidal,Nora,n@,4|Vidal,Nora,n@,8|Roig,Pau,p@,7|Overall average,,,6.33",
        "```csv|Surname,Name,Email|Vidal,Nora,n@|Roig,Pau,p@|```",
        "Name,Email|Nora Vidal,N@|Pau Roig,p@|nora vidal,n@",
        "Name,Student ID,Mark|Nora Vidal,11,4|Pau Roig,12,5|Nora Vidal,11,8",
        "Timestamp,Name,Favourite game|9:01,Nora Vidal,Mario Kart|9:02,Pau Roig,Chess",
        "Name,Parent email,Last access|Nora Vidal,v@,9:01|Pau Roig,v@,9:02",
        "Name,Roll No,Tutor|Nora Vidal,1,Mrs Hall|Pau Roig,2,Mr Poe",
    ],
)
def test_what_the_file_makes_plain_needs_no_question(text):
    assert names(lines(text)) == CLASS


@pytest.mark.parametrize(
    "text",
    [
        "Name,Email|Nora Vidal,n@|Nora Vidal,nv@",
        "Name,ID,Attempts|Nora Vidal,11,4|Nora Vidal,12,5",
        "Name,Mark|Nora Vidal,4|Nora Vidal,5",
    ],
)
def test_namesakes_stay_two(text):
    assert names(lines(text)) == ["Nora Vidal"] * 2


@pytest.mark.parametrize(
    ("text", "choices", "columns"),
    [
        (
            "Timestamp,Email Address,What is your name?,Favourite game|9:01,n@,Nora Vidal,Wii|9:02,p@,Pau Roig,Go",
            ["What is your name?", "Favourite game"],
            ["What is your name?"],
        ),
        (
            "Hora,Peli,¿Quién eres?|9:01,Up,Nora Vidal|9:02,Toy Story,Pau Roig",
            ["Peli", "¿Quién eres?"],
            ["¿Quién eres?"],
        ),
        ("Nome,Sobrenome,Endereço de email|Nora,Vidal,n@|Pau,Roig,p@", ["Nome", "Sobrenome"], ["Nome", "Sobrenome"]),
        ("Cognome;Nome|Vidal;Nora|Roig;Pau", ["Cognome", "Nome"], ["Nome", "Cognome"]),
        ("Jina;Ukoo;Alama|Nora;Vidal;5|Pau;Roig;4", ["Jina", "Ukoo"], ["Jina", "Ukoo"]),
        ("Name,Familienname|Nora,Vidal|Pau,Roig", ["Name", "Familienname"], [1, 2]),
        ("Nora Vidal,Chess|Pau Roig,Rocket League", [1, 2], [1]),
    ],
)
def test_columns_in_doubt_are_named_and_picked(text, choices, columns):
    error = refusal(lines(text))
    assert (error.reason, error.facts["choices"]) == ("roster_which_columns", choices)
    assert all(str(choice) in str(error) for choice in choices)
    assert names(lines(text), columns=columns) == CLASS


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("Aluno|Nora Vidal|Pau Roig", 1, "roster_headings_or_name"),
        ("Turma 7A|Nora Vidal|Pau Roig", 1, "roster_headings_or_name"),
        ("Jina kamili,Barua pepe|Nora Vidal,n@|Pau Roig,p@", 1, "roster_headings_or_name"),
        (
            "Name,Rollen|Marta Ibarra,Trainer/in|Nora Vidal,Teilnehmer/in|Pau Roig,Teilnehmer/in",
            2,
            "roster_not_a_student",
        ),
        ("Name,Type|Nora Vidal,Student|Jo Li,Observer|Pau Roig,Student", 3, "roster_not_a_student"),
        ("Name,Position|Marta Ibarra,Teaching assistant|Nora Vidal,|Pau Roig,", 2, "roster_not_a_student"),
        ("Mrs Hall|Nora Vidal|Pau Roig", 1, "roster_not_a_student"),
        ("Nora Vidal|Pau Roig|Marta Ibarra (teacher)", 3, "roster_not_a_student"),
        ("Name|Nora Vidal|Demo Account|Pau Roig", 3, "roster_not_a_student"),
        ("Vorname,Nachname,Email|Nora,Vidal,n@|Pau,Roig,p@|Durchschnitt,,", 4, "roster_not_a_student"),
        ("Name,Attempt|Nora Vidal,1|Nora Vidal,2|Pau Roig,1", 3, "roster_same_student"),
        ("Time,Email,Name|9:01,n@,Nora Vidal|9:05,n@,Nora|9:06,p@,Pau Roig", 3, "roster_same_student"),
    ],
)
def test_a_row_in_doubt_is_named_and_skipped_or_kept(text, line, reason):
    error = refusal(lines(text))
    assert (error.reason, error.facts["line"]) == (reason, line)
    assert str(error).startswith(f"Line {line}, ")
    assert names(lines(text), skip=[line]) == CLASS
    assert len(names(lines(text), keep=[line])) == 3


def test_a_word_in_place_of_the_first_mark_is_no_heading():
    assert names(lines("Jo Li,Absent|Nora Vidal,8|Pau Roig,7")) == ["Jo Li", *CLASS]


@pytest.mark.parametrize("name", ["Cher", "ana", "李明", "Jean-Luc", "Alun", "Nimi Patel"])
@pytest.mark.parametrize(
    "text", ["{}|Nora Vidal|Pau Roig", "Class 3B|{}|Vidal, Nora|Roig, Pau", "{},3B|Nora Vidal,3B|Pau Roig,3B"]
)
def test_a_short_name_on_the_first_line_is_a_student(text, name):
    assert names(lines(text.format(name))) == [name, *CLASS]


def test_jobs_in_the_class_are_not_staff():
    assert names(lines("Name,Role|Jo Li,Captain|Nora Vidal,Scribe|Pau Roig,Timekeeper")) == ["Jo Li", *CLASS]


@pytest.mark.parametrize("heading", ["Nickname", "Parent name", "Team name"])
def test_another_name_is_not_the_rest_of_this_one(heading):
    assert names(lines(f"Name,{heading}|Nora,Eva|Pau,Jo")) == ["Nora", "Pau"]


def test_siblings_whose_names_differ_by_a_vowel_sign_may_share_an_address():
    assert names(lines("Name,Email|कमल,p@|कमला,p@")) == ["कमल", "कमला"]


def test_an_answer_about_one_row_answers_for_no_other():
    text = lines("Name,Task|Nora Vidal,A1|Nora Vidal,A2|Pau Roig,A1|Pau Roig,A2")
    assert refusal(text, skip=[3]).facts["line"] == 5
    assert names(text, skip=[3, 5]) == CLASS


def test_a_line_that_cannot_be_read_can_be_skipped():
    assert names(lines(f"Name|Nora Vidal|{'a' * 61}|Pau Roig"), skip=[3]) == CLASS


@pytest.mark.parametrize(
    ("answers", "reason"),
    [
        ({"columns": ["Nombre"]}, "roster_no_such_column"),
        ({"columns": [0]}, "roster_no_such_column"),
        ({"columns": "Name"}, "roster_not_a_list"),
        ({"skip": 2}, "roster_not_a_list"),
        ({"keep": ["Nora Vidal"]}, "roster_not_a_list"),
        ({"sheet": "3B"}, "roster_no_such_sheet"),
        ({"skip": [2]}, "roster_no_names"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused(answers, reason):
    error = refusal("Name\nNora Vidal", **answers)
    assert error.reason == reason
    assert str(error).endswith(".")
