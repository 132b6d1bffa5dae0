"""Which column holds which part of a name, by its heading."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from itertools import pairwise

from triolearn.classroom.roster.cells import Row, folded
from triolearn.classroom.roster.limits import MAX_HEADINGS, MAX_TITLE_ROWS


class Role(Enum):
    """Each with its headings."""

    GIVEN = (
        "first name, first, given name, given, forename, christian name, fname, prenom, nombre pila, primer nombre, "
        "ponte izena, vorname, voornaam, fornavn, fornamn, etunimi, imie, jmeno"
    )
    MIDDLE = "middle name, middle, segundo nombre, deuxieme prenom"
    SURNAME = (
        "last name, last, surname, family name, lname, apellido, nom famille, abizena, abizenak, deitura, deiturak, "
        "cognom, apelido, nachname, first surname, surname 1, last name 1, primer apellido, apellido 1, 1 apellido, "
        "apellido paterno, lehen abizena, lehenengo abizena, 1 abizena, abizena 1, lehen deitura, 1 deitura, "
        "deitura 1, primer cognom, cognom 1, achternaam, etternavn, efternavn, efternamn, sukunimi, nazwisko, prijmeni"
    )
    SECOND_SURNAME = (
        "second surname, surname 2, last name 2, second last name, segundo apellido, apellido 2, 2 apellido, "
        "apellido materno, bigarren abizena, 2 abizena, abizena 2, bigarren deitura, 2 deitura, deitura 2, "
        "segon cognom, cognom 2"
    )
    NAME = "name, nombre, nom, izena, izenak, nome"  # What the others leave: "Nom" is a surname beside "Prénom".
    WHOLE = (
        "full name, complete name, display name, nombre completo, nom complet, izen osoa, izen abizenak, izen deiturak"
    )
    SURNAME_FIRST = "abizen izenak, sortable name"
    STUDENT = "student"  # A whole name, unless another column says so more clearly.
    OTHER = (
        "email, mail, email address, correo, correo electronico, direccion correo, courriel, adresse courriel, "
        "adresse email, posta, posta elektronikoa, helbide elektronikoa, id, id number, number, no, n, num, numero, "
        "numero id, zenbakia, zk, identifier, username, nombre usuario, nom utilisateur, erabiltzaile izena, group, "
        "grupo, groupe, taldea, taldeak, class, clase, classe, gela, curso, form, year, grade, mark, score, nota, "
        "note, comment, observaciones, gender, sex, sexo, sexe, age, edad, date, fecha, date birth, dob, phone, "
        "fecha nacimiento, date naissance, telefono, institution, department, role, status, teacher, tutor, parent, "
        "house, section"
    )


_STUDENT = "student pupil learner child participant alumno alumna alumnado estudiante eleve etudiant ikaslea ikasleak"
STUDENT_WORDS = frozenset(word + ending for word in [*_STUDENT.split(), "ikaslearen"] for ending in ("", "s"))
_FILLERS = frozenset(re.findall(r"\w+", "s a as o e er st nd de del d l la of the and y et eta legal"))
_ALSO_A_NAME = "nom", "nome", "last", "first", "given", "child", "izena"
ABOUT_A_NAME = re.compile(
    r"(?i)\w \w.*\?$|\b(?:name|nombre|apellidos?|pr[eé]nom|votre nom|izena|soyad\w?|имя|όνομα|الاسم|이름)\b"
    r"|(?:naam|navn|namn|nimi|nome|név|姓名|名前)\b(?! (?!complet)(?-i:[A-Z]))|^(?:alu[mn]?n[aeio]s?|namen"
    r"|schüler\w*|leerling\w*|ucz(?:eń|niowie)|elev(?:er)?|student[ei]n?|estudantes?|öğrenci\w*|учени\w+|学生)$"
)
_LONGEST_HEADING = 80


def _key(words: Sequence[str]) -> str:
    return "".join(word.removesuffix("s") for word in words if word not in _FILLERS and word not in STUDENT_WORDS)


_ROLES = {_key(heading.split()): role for role in Role for heading in role.value.split(",")}


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role | None:
    if len(heading) > _LONGEST_HEADING or "@" in heading:
        return None
    # "Izena / Nombre" says it in two languages, and "Name (required)" adds a remark.
    first, *others = (_role_of_words(part) for part in re.split(r"[/(]", heading, maxsplit=1))
    return _role_of_words(heading) or (first if others and (others[0] or "(" in heading) else None)


def _role_of_words(text: str) -> Role | None:
    words = folded(text).split()
    if not (key := _key(words)) and STUDENT_WORDS.isdisjoint(words):
        return None
    if key in _ROLES:
        return _ROLES[key]
    for cut in range(1, min(len(words), 6)):
        left, right = _ROLES.get(_key(words[:cut])), _ROLES.get(_key(words[cut:]))
        if (left is Role.SURNAME and right in (Role.GIVEN, Role.NAME)) or (left, right) == (Role.NAME, Role.GIVEN):
            return Role.SURNAME_FIRST
        if (left in (Role.GIVEN, Role.NAME) and right is Role.SURNAME) or (left, right) == (Role.GIVEN, Role.NAME):
            return Role.WHOLE
    return None


def header_score(row: Row) -> int:
    """Zero unless the row heads a column of names, and more for each heading that is known."""
    if row.has_email:
        return 0
    roles = [role for cell in row.cells[:MAX_HEADINGS] if (role := role_of(cell))]
    names = sum(role is not Role.OTHER for role in roles)
    return names and 2 * min(names, 3) + (Role.OTHER in roles) + (Role.SURNAME_FIRST in roles)


def could_be_a_name(header: Row) -> bool:
    known = [cell for cell in header.filled if role_of(cell)]
    return len(known) == 1 and folded(known[0]) in _ALSO_A_NAME


def likeliest_header(rows: Sequence[Row]) -> Row | None:
    """The best of the top rows. Of equals, the first, unless it is a title such as "Students" above "Name"."""
    top = rows[: MAX_TITLE_ROWS + 1]
    # "Student" beside every name is a role, and heads nothing.
    echoes = set()
    for upper, lower in pairwise(top):
        columns = [column for column, cell in enumerate(upper.cells[:MAX_HEADINGS]) if role_of(cell)]
        if len(columns) == 1 and upper.cells != lower.cells and upper[columns[0]] == lower[columns[0]]:
            echoes |= {upper.line, lower.line}
    found = [row for row in top[:MAX_TITLE_ROWS] if header_score(row) and row.line not in echoes]
    titles = [row for row in found if list(map(role_of, row.filled[:2])) == [Role.STUDENT]]
    return max(found, key=lambda row: (header_score(row), row not in titles), default=None)
