"""People's names: tidied, checked, and kept in their own direction inside a line that runs from left to right."""

import re
import unicodedata

from triolearn.engine.errors import TriolearnError

MAX_NAME = 60
_LONGEST_READ = 20_000  # A page can send megabytes, whatever its box allows. This much is refused as surely.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
# Marks, embeddings, overrides and isolates: one that is left open turns round all that follows it.
STEERING = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def tidy(name: str) -> str:
    """On one line, with accents composed, and without control codes or halves of a character."""
    name = name.strip()[:_LONGEST_READ]
    kept = (letter for letter in name if letter.isspace() or unicodedata.category(letter) not in ("Cc", "Cs"))
    return " ".join(unicodedata.normalize("NFC", STEERING.sub("", "".join(kept))).split())


def checked_name(typed: str) -> str:
    name = tidy(typed)
    if not any(map(_leaves_a_mark, name)):
        raise TriolearnError("name_empty")
    if len(name) > MAX_NAME:
        raise TriolearnError("long_name", limit=MAX_NAME)
    return name


def _leaves_a_mark(letter: str) -> bool:
    # The Hangul fillers and the empty Braille cell are how a name is made invisible.
    return unicodedata.category(letter)[0] not in "CMZ" and letter not in "\u115f\u1160\u3164\uffa0\u2800"


def isolated(text: str) -> str:
    """As `<bdi>` does, in plain text: a name keeps its own direction, and draws no number or neighbour into it."""
    if not _RIGHT_TO_LEFT.search(text):
        return text
    return "\N{FIRST STRONG ISOLATE}" + text + "\N{POP DIRECTIONAL ISOLATE}"


class _RightToLeft(str):
    __slots__ = ()

    def __format__(self, spec: str) -> str:
        # The mark keeps a sentence that starts with the name from being taken for Hebrew or Arabic as a whole.
        return "\N{LEFT-TO-RIGHT MARK}" + isolated(super().__format__(spec))


def as_name(text: str) -> str:
    """Equal to the text, and stored as it is. `format` and f-strings isolate it, so no sentence has to remember to."""
    return _RightToLeft(text) if _RIGHT_TO_LEFT.search(text) else text
