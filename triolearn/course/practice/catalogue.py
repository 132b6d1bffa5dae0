"""Every module under `skills/` that has a `SKILL` is found, and listed nowhere."""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from triolearn import course
from triolearn.course.practice import skills
from triolearn.course.practice.skill import Skill
from triolearn.engine.errors import TriolearnError


@cache
def all_skills() -> tuple[Skill, ...]:
    """In teaching order."""
    modules = [import_module(found.name) for found in walk_packages(skills.__path__, f"{skills.__name__}.")]
    path = [name for stretch in course.STRETCHES.values() for name in stretch]
    found = [module.SKILL for module in modules if hasattr(module, "SKILL")]
    return tuple(sorted(found, key=lambda skill: (path.index(skill.lesson), skill.place, skill.id)))


def skills_of(lesson: str) -> list[Skill]:
    return [skill for skill in all_skills() if skill.lesson == lesson]


def skill_called(name: object) -> Skill:
    for skill in all_skills():
        if skill.id == name:
            return skill
    raise TriolearnError("unknown_skill", value=name, choices=[skill.id for skill in all_skills()])
