"""The course, written once: the notebooks, the Learn pages and the teacher's guides all come from here."""

from functools import cache
from importlib import import_module
from types import ModuleType

from triolearn.course.outline import Lesson
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import is_int
from triolearn.text import spoken
from triolearn.text.languages import Language

# The folders in lessons/. A lesson's number is its place here, and is stored with students' work.
_FOLDERS = (
    "find_every_tile",
    "why_that_many",
    "turning_and_flipping",
    "sums",
    "the_deal",
    "bridges_and_hexagons",
    "impossible_shapes",
    "is_it_worth_drawing",
)
NUMBERS = range(1, len(_FOLDERS) + 1)
WITHOUT_CODE = range(1, 8)


def lesson(number: object, among: range = NUMBERS) -> Lesson:
    """In the reader's language."""
    if not (is_int(number) and number in among):
        raise TriolearnError("unknown_lesson", value=number, choices=tuple(among))
    return _built(number, spoken())


def number_of(given: object) -> object:
    """The number of the lesson with a name such as why-that-many. Anything else is left for `lesson` to judge."""
    names = [folder.replace("_", "-") for folder in _FOLDERS]
    return names.index(given) + 1 if isinstance(given, str) and given in names else given


def file_of(number: int, name: str) -> ModuleType:
    return import_module(f"{__name__}.lessons.{_FOLDERS[number - 1]}.{name}")


@cache
def _built(number: int, _language: Language) -> Lesson:
    built: Lesson = file_of(number, "steps").lesson()
    return built
