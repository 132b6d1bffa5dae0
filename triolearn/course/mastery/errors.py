"""An error is stored by its id, and named in the language of whoever reads it."""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from triolearn.course import practice
from triolearn.course.practice import Skill, mistakes
from triolearn.course.practice.mistakes import Mistake
from triolearn.text import _


def error_name(skill: Skill, error_id: str) -> str:
    mistake = _mistakes(skill).get(error_id)
    return _(mistake.name) if mistake else error_id


def error_of_model(chosen: tuple[bool, bool], right: tuple[bool, bool]) -> str:
    """Each says whether order matters and whether things may repeat."""
    if chosen[0] != right[0]:
        return (mistakes.ORDER_COUNTED if chosen[0] else mistakes.ORDER_IGNORED).id
    return (mistakes.REPEATS_ALLOWED if chosen[1] else mistakes.REPEATS_MISSED).id


@cache
def _mistakes(skill: Skill) -> dict[str, Mistake]:
    """Where two files use one id, the skill's own file comes last, and so stands."""
    files = [import_module(found.name) for found in walk_packages(practice.__path__, f"{practice.__name__}.")]
    files.sort(key=lambda file: getattr(file, "SKILL", None) is skill)
    return {value.id: value for file in files for value in vars(file).values() if isinstance(value, Mistake)}
