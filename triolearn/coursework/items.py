"""What a piece of work is made of."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from math import log1p
from random import Random

from triolearn import course
from triolearn.course import outline, practice
from triolearn.course.mastery.goal import UNTIL_SECURE, Goal
from triolearn.coursework.own import OwnQuestion
from triolearn.play.sandbox.challenges import Challenge
from triolearn.puzzles.puzzle import Puzzle

_A_CLASS = 36  # Sets of numbers for one question.
_ENOUGH_VARIANTS = 8
_DRAWS = 24


@dataclass(frozen=True)
class Step:
    lesson: int  # Its number.
    number: int
    is_extension: bool = False  # Then it is outside the mark.

    @property
    def outline(self) -> outline.Step:
        return course.lesson(self.lesson).steps[self.number - 1]


def steps_of(given: object) -> list[Step]:
    """All the steps of a lesson, whose last is its extension."""
    lesson = course.lesson(given)
    return [Step(lesson.number, number, number == len(lesson.steps)) for number in range(1, len(lesson.steps) + 1)]


@dataclass(frozen=True)
class SkillGoal:
    """Questions on a skill, until the goal is met."""

    skill: practice.Skill
    goal: Goal = UNTIL_SECURE

    @property
    def part(self) -> str:
        """Names its slot."""
        return f"skill:{self.skill.id}"


@dataclass(frozen=True)
class Generated:
    """One question of a test. Each student gets the sample, with numbers of their own."""

    sample: practice.Question
    out_of: int = 1

    @staticmethod
    def several(skill_id: str, level: int, count: int, chance: Random) -> list[Generated]:
        """In as many different settings as there are, and first in those with enough numbers to go round."""
        drawn = (practice.generate(skill_id, chance.getrandbits(64), level) for _draw in range(_DRAWS))
        firsts = {question.setting: question for question in drawn}.values()
        ranked = sorted(firsts, key=lambda question: len(_alike(question)) < _ENOUGH_VARIANTS)
        # A setting that comes round again must not give a student the same numbers again.
        rounds = (divmod(at, len(ranked)) for at in range(count))
        return [Generated(Generated(ranked[at]).dealt(turn)) for turn, at in rounds]

    @property
    def skill(self) -> practice.Skill:
        return self.sample.skill

    @property
    def variants(self) -> tuple[practice.Question, ...]:
        """The sample first."""
        return _alike(self.sample)

    def dealt(self, place: int) -> practice.Question:
        """For the student at this place in the class's list. Numbers repeat only when all have been dealt."""
        return self.variants[place % len(self.variants)]

    def is_like(self, question: practice.Question) -> bool:
        return (question.setting, question.level) == (self.sample.setting, self.sample.level)


@lru_cache(maxsize=256)
def _alike(sample: practice.Question) -> tuple[practice.Question, ...]:
    """Of one setting and level, with as many steps of working, and with the answers that are nearest in size."""
    steps, size = len(sample.working), log1p(abs(sample.answer))
    others = [other for other in sample.variants(str(sample.numbers)) if len(other.working) == steps]
    nearest = set(sorted(others, key=lambda other: abs(log1p(abs(other.answer)) - size))[: _A_CLASS - 1])
    return sample, *(other for other in others if other in nearest)


Item = Step | Puzzle | SkillGoal | Generated | OwnQuestion | Challenge
