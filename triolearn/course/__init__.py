"""The course, written once: the notebooks, the Explore pages and the teacher's guides all come from here."""

from functools import cache
from importlib import import_module

from triolearn.course.outline import Lesson
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import is_int
from triolearn.text import spoken
from triolearn.text.languages import Language

NUMBERS = range(1, 9)
WITHOUT_CODE = range(1, 8)


def lesson(number: object, among: range = NUMBERS) -> Lesson:
    """In the reader's language."""
    if not (is_int(number) and number in among):
        raise TriolearnError("unknown_lesson", value=number, choices=tuple(among))
    return _built(number, spoken())


@cache
def _built(number: int, _language: Language) -> Lesson:
    built: Lesson = import_module(f"{__name__}.lessons.lesson_{number}").lesson()
    return built
