"""Skills that a teacher sets, each with its goal."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from triolearn.course.mastery.goal import Goal
from triolearn.course.practice import Skill, skill_called
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import is_int

MOST_SKILLS, LONGEST_GOAL = 8, 10


@dataclass(frozen=True)
class SkillGoal:
    skill: Skill
    goal: Goal

    @property
    def part(self) -> str:
        """Names its slot."""
        return f"skill:{self.skill.id}"

    def to_json(self) -> dict[str, Any]:
        return {"skill": self.skill.id, "right_first": self.goal.right_first}

    @staticmethod
    def from_json(stored: Any) -> SkillGoal:
        count = stored["right_first"]
        if not (count is None or (is_int(count) and 1 <= count <= LONGEST_GOAL)):
            raise TriolearnError("bad_argument", name="right_first", value=count, low=1, high=LONGEST_GOAL)
        return SkillGoal(skill_called(stored["skill"]), Goal(count))


@dataclass(frozen=True)
class Practice:
    goals: tuple[SkillGoal, ...]

    @staticmethod
    def of(skill_ids: Iterable[str], goal: Goal) -> Practice:
        return Practice(tuple(SkillGoal(skill_called(name), goal) for name in dict.fromkeys(skill_ids)))

    def to_json(self) -> list[dict[str, Any]]:
        return [each.to_json() for each in self.goals]

    @staticmethod
    def from_json(stored: Any) -> Practice:
        if not 1 <= len(stored) <= MOST_SKILLS:
            raise TriolearnError("practice_size", count=len(stored), limit=MOST_SKILLS)
        return Practice(tuple(map(SkillGoal.from_json, stored)))

    def __len__(self) -> int:
        return len(self.goals)
