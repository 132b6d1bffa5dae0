"""Lines that are about the class, and are not one of its students."""

import re
from collections.abc import Sequence

from triolearn.classroom.roster.cells import Row, folded
from triolearn.classroom.roster.limits import MAX_TITLE_ROWS
from triolearn.classroom.roster.names import name_cells
from triolearn.classroom.roster.rows import LeftOut, Why

_NEVER_IN_A_NAME = re.compile(
    r"\b(?:roster|students|pupils|participants|maths|mathematics|school|academy|classroom|attendance|teacher|exported"
    r"|generated|printed|alumn[oa]s|alumnado|estudiantes|listado|matematicas|colegio|instituto|profesora?|eleves"
    r"|mathematiques|lycee|college|ecole|professeur|ikasleak|ikasleen|zerrenda|matematika|ikastola|irakaslea)\b"
)
# Somebody is called each of these, so one alone proves nothing.
_SELDOM_IN_A_NAME = re.compile(
    r"\b(?:class|list|group|year|grade|period|form|set|term|room|table|page|math|algebra|report|register|section|date"
    r"|total|count|source|notes?|export|updated|created|clase|lista|grupo|curso|aula|eso|bachillerato|primaria|ies"
    r"|tutora?|pagina|fecha|classe|liste|groupe|annee|eme|gela|taldea|maila|dbh|mrs?|ms|my)\b"
)
_GIVEN_NAMES = "page", "my", "math", "gela", "aula"
_SEASON = re.compile(r"(?:spring|summer|autumn|fall|winter|semester|[a-z]+mestre|ikasturtea|hiruhilekoa)\b")
_GRADEBOOK_WORDS = "date", "points", "fecha", "puntos", "data", "puntuak", "puntuazioa", "media"
_SUMMARY = re.compile(
    "total(?:e?s)?|guztira|(?:class |overall |group )?average|points possible|max(?:imum)? points|due date"
    "|promedio(?: de la clase| general)?|media de la clase|moyenne(?: de la classe| generale)?|batez bestekoa"
)
_DATE = re.compile(r"\b(?:19|20)\d\d\b|\d+/\d+/\d+")
_CLASS_CODE = re.compile(r"\d{1,2} ?[.º°ª]* ?-?[A-Za-z]{1,2}\d?")


def title_rows(rows: Sequence[Row], columns: Sequence[int], *, is_headed: bool) -> LeftOut:
    named = [(row, parts, " ".join(parts)) for row in rows if (parts := name_cells(row, columns))]
    top = [row for row, _parts, text in named[:3] if len(row.filled) > 1 and folded(text) in _GRADEBOOK_WORDS]
    is_gradebook = len(columns) > 1 or any(row.has_email for row in rows) or len(top) > 1
    # Where most lines carry a year or a class, that is how these names are written, and it marks no title.
    sample = [is_title(text, is_on_top=True) for _row, _parts, text in named[:MAX_TITLE_ROWS]]
    may_be_titled = not is_headed and 2 * sum(sample) <= len(sample)
    totals: LeftOut = {}
    remarks: LeftOut = {}
    for place, (row, parts, text) in enumerate(named):
        if row.has_email:
            continue
        first, is_on_top = row.filled[0], place == len(totals) + len(remarks)
        is_alone, is_label = len(row.filled) == 1, len(parts) < len(columns) and ": " in text
        written = first if is_alone and first[1:2] in "º°" else text  # The "3º" of "3º ESO" is no list number.
        if _SUMMARY.fullmatch(folded(text)) or (is_gradebook and is_on_top and folded(text) in _GRADEBOOK_WORDS):
            totals[row.line] = Why.GRADEBOOK, True
        elif first.endswith(":") or (is_alone and first.startswith("# ")):
            remarks[row.line] = Why.TITLE, True
        elif (len(parts) == 1 and is_title(written, is_on_top=is_on_top and may_be_titled)) or (is_label and is_headed):
            remarks[row.line] = Why.TITLE, not _may_be_a_name(text)
    return totals if 3 * len(remarks) > 2 * (len(named) - len(totals)) else totals | remarks


def is_title(text: str, *, is_on_top: bool) -> bool:
    """Lower in a list it takes more to be a title, so that "Ana Ruiz - group 2" is kept."""
    text = re.sub(r"(?<=.)\([^()]*\)", "", text).strip()
    if text.endswith(":") or text.startswith("# ") or _CLASS_CODE.fullmatch(text):
        return True
    words = folded(text).lstrip("0123456789 ")
    if not (is_on_top or _NEVER_IN_A_NAME.match(words) or _SELDOM_IN_A_NAME.match(words)):
        return False
    signs = len(_SELDOM_IN_A_NAME.findall(words)) + bool(re.search(r"[\d:]", text))
    return signs > 1 or bool(_NEVER_IN_A_NAME.search(words) or _DATE.search(text))


def has_title_word(text: str) -> bool:
    words = folded(text)
    return (
        ":" in text or is_title(text, is_on_top=True) or bool(_SELDOM_IN_A_NAME.search(words) or _SUMMARY.match(words))
    )


def _may_be_a_name(title: str) -> bool:
    """Whether it begins as a name does, like "Ana Ruiz 2011" or "Ana - group 2"."""
    start = folded(re.split(r" [-\u2013—] |[(;]", title)[0])
    if not title[0].isalpha() or ":" in title or _NEVER_IN_A_NAME.search(start) or _SEASON.match(start):
        return False
    has_other_words = re.search(r"[^\W\d]{2}", _SELDOM_IN_A_NAME.sub("", start)) is not None
    return has_other_words and (start.split()[0] in _GIVEN_NAMES or not _SELDOM_IN_A_NAME.match(start))
