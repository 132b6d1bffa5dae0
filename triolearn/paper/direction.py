"""Hebrew and Arabic in a title. A PDF sets letters from left to right, each in the form that it is given."""

import re
import unicodedata
from functools import cache

_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
_CLASSES = {"R": "R", "AL": "R", "L": "L", "EN": "9", "AN": "9"}


def as_seen(text: str) -> str:
    """A line in the order of the page. It knows words and numbers, but not directions nested by control codes."""
    if "R" not in map(_class_of, text):
        return text
    letters = _joined(_with_marks(text))
    classes = "".join(_class_of(letter[0]) for letter in letters)
    starts_at_right = classes.lstrip(" 9").startswith("R")
    for run in re.finditer(".+" if starts_at_right else "R(?:[^L]*[R9])?", classes):
        turned = [letter.translate(_MIRRORED) for letter in letters[run.start() : run.end()]]
        # Numbers and Latin words inside still read from the left, so they are turned twice.
        for inner in re.finditer("9*L(?:[^R]*[L9])?|9(?:.?9)*", run[0]):
            turned[inner.start() : inner.end()] = letters[run.start() + inner.start() : run.start() + inner.end()][::-1]
        letters[run.start() : run.end()] = turned[::-1]
    return "".join(letters)


def _class_of(letter: str) -> str:
    return _CLASSES.get(unicodedata.bidirectional(letter), " ")


def _with_marks(text: str) -> list[str]:
    letters: list[str] = []
    for letter in text:
        if letters and unicodedata.combining(letter):
            letters[-1] += letter
        else:
            letters.append(letter)
    return letters


@cache
def _forms() -> dict[tuple[str, str], str]:
    """Each Arabic letter as it is written at the start, middle or end of a word."""
    found = {}
    for form in map(chr, [*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEF5)]):
        if len(parts := unicodedata.decomposition(form).split()) == 2:
            found[chr(int(parts[1], 16)), parts[0].strip("<>")] = form
    return found


def _joined(letters: list[str]) -> list[str]:
    forms, bare = _forms(), [" ", *(letter[0] for letter in letters), " "]
    joins = [(bare[at], "initial") in forms and (bare[at + 1], "final") in forms for at in range(len(letters) + 1)]
    places = (("isolated", "initial"), ("final", "medial"))
    return [
        forms.get((letter[0], places[joins[at]][joins[at + 1]]), letter[0]) + letter[1:]
        for at, letter in enumerate(letters)
    ]
