"""Which rows are not students: staff, test accounts, and a student who comes again."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum

from triolearn.classroom.roster.cells import Row, folded, has_letter
from triolearn.classroom.roster.headings import STUDENT_WORDS
from triolearn.classroom.roster.limits import MAX_HEADINGS
from triolearn.classroom.roster.names import name_cells
from triolearn.text import N_


class Why(Enum):
    """What the preview says of a row, and the error that asks about it if that is not sure."""

    HEADER = N_("headings"), "roster_headings_or_name"
    ABOVE_HEADER = N_("above the headings"), "roster_above_header"
    TITLE = N_("a title or a remark"), "roster_title_or_name"
    GRADEBOOK = N_("about the marks"), "roster_not_a_student"
    STAFF = N_("staff or a guest"), "roster_not_a_student"
    TEST = N_("a test account"), "roster_not_a_student"
    REPEAT = N_("listed already"), "roster_same_student"
    NO_NAME = N_("no name in these columns"), "roster_misplaced"


LeftOut = dict[int, tuple[Why, bool]]  # By line: why, and whether that is sure.

_STAFF = re.compile(
    r"\b(?:\w*teacher\w*|(?:teaching )?assistant|instructor|tutora?|admin(?:istra\w+)?|staff|guest user|docente?"
    r"|profess?(?:or|eur)\w*|enseignante?|irakasle\w*|lehr(?:er|kraft)\w*)\b|^(?:mrs?|ms|miss|dr|prof|sra?|mme) "
)
_TEST = re.compile(r"\b(?:test(?:e|student|user|schuler)?|prueba|proba(?:ko)?|essai|demo|dummy|preview\w*)\b")
_ROLE_HEADING = re.compile(r"\b(?:rol(?:e|es|le|len|a|ak)?|ruol[oi]|rooli|papel|papeis|funcao|fonction)\b")
_ID_HEADING = re.compile(r"\b(?:id|username|login|usuario|utilisateur|(?:student|candidate) number|matricul[ae])\b")
_ATTEMPT = re.compile(r"\d:\d\d|attempt|intento|tentativ|saiakera")


def not_students(rows: Sequence[Row], header: Row | None, columns: Sequence[int]) -> LeftOut:
    """A row is left out without a question only if the file itself says what it is."""
    texts = {row: ", ".join(parts) for row in rows if has_letter("".join(parts := name_cells(row, columns)))}
    names = {row: text.casefold() for row, text in texts.items()}
    headings = list(map(folded, header.cells[:MAX_HEADINGS])) if header else []
    id_column = next((c for c, heading in enumerate(headings) if _ID_HEADING.search(heading)), MAX_HEADINGS)
    ids = {row: " ".join(cell for cell in row.cells if "@" in cell).casefold() or row[id_column] for row in texts}
    found = _repeated(names, ids, headings if len(headings) > len(columns) else [])
    # A class's average, in any language, has no address and is not in two parts as the students' names are.
    are_split = 3 * sum(bool(ids[row]) and "," in text for row, text in texts.items()) > len(texts)
    signs = {
        Why.GRADEBOOK: [row for row in texts if are_split and not ids[row] and "," not in texts[row]],
        Why.STAFF: [row for row, name in names.items() if _STAFF.search(folded(name))],
        Why.TEST: [row for row, name in names.items() if _TEST.search(folded(name))],
    }
    for why, odd in signs.items():
        for row in odd if 2 * len(odd) <= len(names) else ():
            found[row.line] = why, bool(header and why is Why.TEST and STUDENT_WORDS & set(folded(names[row]).split()))
    for column in {c for row in texts for c in range(min(len(row.cells), MAX_HEADINGS))} - set(columns):
        found |= _by_role({row: row[column] for row in texts}, header[column] if header else "")
    return found


def _by_role(cells: dict[Row, str], heading: str) -> LeftOut:
    """A column of roles is known by its heading, or by saying "Student" or "Teacher"."""
    roles = {row: folded(cell) for row, cell in cells.items() if cell and not re.search(r"[@\d]", cell)}
    counts = Counter(roles.values())
    students = {role for role in counts if STUDENT_WORDS & set(role.split()) and not _STAFF.search(role)}
    is_of_roles = _ROLE_HEADING.search(folded(heading)) or (STUDENT_WORDS & students and len(counts) <= 4)
    students = students or {role for role, count in counts.items() if 2 * count > len(cells)}
    staff = {role for role in counts if (_STAFF.search if is_of_roles else _STAFF.fullmatch)(role)}
    odd = (set(counts) if is_of_roles and (students or len(counts) < 3) else staff) - students  # Else they are jobs.
    return {row.line: (Why.STAFF, bool(is_of_roles) and role in staff) for row, role in roles.items() if role in odd}


def _repeated(names: dict[Row, str], ids: dict[Row, str], headings: list[str]) -> LeftOut:
    """Namesakes are two students, unless they share an address or an id, or the table has a row for each attempt."""
    has_attempts = any(_ATTEMPT.search(" ".join([*headings, *row.cells])) for row in list(names)[:1])
    # On a form, Nora may be "Nora Vidal" the second time.
    keys = {row: (ids[row], name.split(" ")[0] if has_attempts and ids[row] else name) for row, name in names.items()}
    first = {keys[row]: row for row in reversed(names)}
    owners = Counter(key for key, _name in set(zip(ids.values(), names.values(), strict=True)))
    is_sure = {row: bool(ids[row]) and owners[ids[row]] == 1 for row in names if first[keys[row]] is not row}
    is_log = has_attempts or (headings and 3 * sum(" " in names[row] for row in is_sure) > max(3, len(names)))
    return {row.line: (Why.REPEAT, is_sure[row]) for row in is_sure if is_sure[row] or is_log}
