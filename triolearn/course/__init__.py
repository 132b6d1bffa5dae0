"""The course, written once: the Learn pages, the teacher's guides and the notebooks' questions come from here."""

from functools import cache
from importlib import import_module
from types import ModuleType

from triolearn.course.outline import Lesson
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import is_int
from triolearn.text import N_, spoken
from triolearn.text.languages import Language

# The path, in teaching order. A name is a folder in lessons/. A number is stored with students' work, and never shown.
STRETCHES = {
    N_("List and multiply"): {"find-every-tile": 1, "choices-in-a-row": 9, "in-order": 10},
    N_("Choose"): {"choosing-a-hand": 11, "why-that-many": 2, "pascals-triangle": 12},
    N_("Count it another way"): {"turning-and-flipping": 3, "counted-twice": 13, "sums": 4},
    N_("Certain, or only likely?"): {"there-must-be-two": 14, "the-deal": 5},
    N_("At the table"): {"bridges-and-hexagons": 6, "impossible-shapes": 7, "is-it-worth-drawing": 8},
}
NAMES = {number: name for stretch in STRETCHES.values() for name, number in stretch.items()}
NUMBERS = tuple(NAMES)

import_module(f"{__name__}.lessons")  # Now, since its first import would replace the function of that name.


def lesson(given: object) -> Lesson:
    """By its name, such as why-that-many, or its number, and in the reader's language."""
    for number, name in NAMES.items():
        if given == (number if is_int(given) else name):
            return _built(number, spoken())
    raise TriolearnError("unknown_lesson", value=given, choices=tuple(NAMES.values()))


def lessons() -> list[Lesson]:
    """In teaching order."""
    return [lesson(number) for number in NUMBERS]


def after(given: Lesson) -> Lesson | None:
    """The next on the path."""
    return next(map(lesson, NUMBERS[NUMBERS.index(given.number) + 1 :]), None)


def needed_by(given: Lesson) -> list[Lesson]:
    return [lesson(name) for name in given.needs]


def file_of(number: int, name: str) -> ModuleType:
    return import_module(f"{__name__}.lessons.{NAMES[number].replace('-', '_')}.{name}")


@cache
def _built(number: int, _language: Language) -> Lesson:
    built: Lesson = file_of(number, "steps").lesson()
    return built
