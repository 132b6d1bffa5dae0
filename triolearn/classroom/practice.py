"""Skills that a teacher sets with one goal for all."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from triolearn.course.mastery.goal import Goal
from triolearn.course.practice import skill_called
from triolearn.coursework import SkillGoal as SkillGoal
from triolearn.coursework.piece import MOST_ITEMS

MOST_SKILLS = MOST_ITEMS


@dataclass(frozen=True)
class Practice:
    goals: tuple[SkillGoal, ...]

    @staticmethod
    def of(skill_ids: Iterable[str], goal: Goal) -> Practice:
        return Practice(tuple(SkillGoal(skill_called(name), goal) for name in dict.fromkeys(skill_ids)))

    def __len__(self) -> int:
        return len(self.goals)
