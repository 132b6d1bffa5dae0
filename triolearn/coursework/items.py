"""What a piece of work is made of."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle, islice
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
_FEWEST_VARIANTS = 5  # With fewer, students who sit near each other share a question.
_DRAWS = 24
_MOST_COMPARED = 120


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
        """In as many settings as have several sets of numbers, and first in those with enough to go round."""
        drawn = (practice.generate(skill_id, chance.getrandbits(64), level) for _draw in range(_DRAWS))
        firsts = {question.setting: question for question in drawn}.values()
        usable = [question for question in firsts if len(_alike(question)) >= _FEWEST_VARIANTS]
        ranked = sorted(usable or firsts, key=lambda question: len(_alike(question)) < _ENOUGH_VARIANTS)
        found: list[Generated] = []
        for question in islice(cycle(ranked), count):
            found.append(Generated(Generated(question).dealt(0, [each.sample.answer for each in found])))
        return found

    @property
    def skill(self) -> practice.Skill:
        return self.sample.skill

    @property
    def variants(self) -> tuple[practice.Question, ...]:
        """The sample first."""
        return _alike(self.sample)

    def dealt(self, place: int, taken: Collection[object] = ()) -> practice.Question:
        """For the student at this place in the class's list. Numbers repeat only when all have been dealt.

        If its answer is `taken`, it gives way to one from the far side of the list, which no neighbour has.
        """
        variants, count = self.variants, len(self.variants)
        in_turn = [variants[at % count] for at in (place, *range(place + count // 2, place + count // 2 + count))]
        return next((question for question in in_turn if question.answer not in taken), in_turn[0])

    def is_like(self, question: practice.Question) -> bool:
        return (question.setting, question.level) == (self.sample.setting, self.sample.level)


@lru_cache(maxsize=256)
def _alike(sample: practice.Question) -> tuple[practice.Question, ...]:
    """Of one setting and level, with as many steps of working. Their answers differ, and are the nearest in size."""
    steps, size, by_answer = len(sample.working), _size(sample), {sample.answer: sample}
    for other in islice(sample.variants(str(sample.numbers)), _MOST_COMPARED):
        if len(other.working) == steps:
            by_answer.setdefault(other.answer, other)
    nearest = sorted(by_answer.values(), key=lambda other: abs(_size(other) - size))[:_A_CLASS]
    return tuple(other for other in by_answer.values() if other in nearest)


def _size(question: practice.Question) -> float:
    return log1p(abs(float(question.answer)))


Item = Step | Puzzle | SkillGoal | Generated | OwnQuestion | Challenge
