"""Lines that are about the class, and are not one of its students."""

import re

from triolearn.classroom.roster.cells import folded_words, has_digit


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _phrases(text: str) -> frozenset[str]:
    return frozenset(text.split(", "))


_NEVER_IN_A_NAME = _words(
    "roster students pupils participants maths mathematics school academy classroom attendance teacher exported "
    "generated printed alumnos alumnas alumnado estudiantes listado matematicas colegio instituto profesor profesora "
    "eleves mathematiques lycee college ecole professeur ikasleak ikasleen zerrenda matematika ikastola irakaslea"
)
# Somebody is called each of these, so one alone proves nothing.
_SELDOM_IN_A_NAME = _words(
    "class list group year grade period form set term room table page math algebra report register section date total "
    "count source note notes export updated created clase lista grupo curso aula eso bachillerato primaria ies tutor "
    "tutora pagina fecha classe liste groupe annee eme gela taldea maila dbh mr mrs ms my"
)
_GIVEN_NAMES = _words("page my math gela aula")
_SEASONS = _words("spring summer autumn fall winter semester trimestre semestre ikasturtea hiruhilekoa")
_GRADEBOOK_WORDS = _words("date points fecha puntos data puntuak puntuazioa media")
_SUMMARIES = _phrases(
    "total, totals, totales, guztira, average, class average, overall average, group average, points possible, "
    "max points, maximum points, due date, promedio, media de la clase, promedio de la clase, promedio general, "
    "moyenne, moyenne de la classe, moyenne generale, batez bestekoa"
)
_DATE = re.compile(r"\b(?:19|20)\d\d\b|\d+/\d+/\d+")
_CLASS_CODE = re.compile(r"\d{1,2} ?[.º°ª]* ?-?[A-Za-z]{1,2}\d?")


def is_title(text: str, *, is_on_top: bool) -> bool:
    """Lower in a list it takes more to be a title, so that "Ana Ruiz - group 2" is kept."""
    text = re.sub(r"(?<=.)\([^()]*\)", "", text).strip()
    words = [word for word in folded_words(text) if not word.isdigit()]
    if text.endswith(":") or text.startswith("# ") or _CLASS_CODE.fullmatch(text):
        return True
    telling = [word for word in words if word in _NEVER_IN_A_NAME or word in _SELDOM_IN_A_NAME]
    if not is_on_top and (not telling or words[0] != telling[0]):
        return False
    if _NEVER_IN_A_NAME.intersection(words) or _DATE.search(text) or len(telling) > 1:
        return True
    return bool(telling) and (has_digit(text) or ":" in text)


def may_be_a_name(title: str) -> bool:
    """Of a title: whether it begins as a name does, like "Ana Ruiz 2011" or "Ana - group 2"."""
    start = re.split(r" [-\u2013—] |[(;]", title)[0]
    words = folded_words(start)
    if not words or not title[0].isalpha() or ":" in title or _CLASS_CODE.fullmatch(title):
        return False
    if _NEVER_IN_A_NAME.intersection(words) or words[0] in _SEASONS:
        return False
    others = [word for word in words if word.isalpha() and len(word) > 1 and word not in _SELDOM_IN_A_NAME]
    return bool(others) and (words[0] not in _SELDOM_IN_A_NAME or words[0] in _GIVEN_NAMES)


def has_title_word(text: str) -> bool:
    return is_title(text, is_on_top=True) or not _SELDOM_IN_A_NAME.isdisjoint(folded_words(text))


def is_gradebook_word(text: str) -> bool:
    return " ".join(folded_words(text)) in _GRADEBOOK_WORDS


def is_summary(text: str) -> bool:
    return " ".join(folded_words(text)) in _SUMMARIES
