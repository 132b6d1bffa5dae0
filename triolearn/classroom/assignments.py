"""A piece of work that has been given to a class."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import Any

from sqlalchemy import Engine

from triolearn import course
from triolearn.classroom.people import numbered
from triolearn.course.outline import Lesson
from triolearn.coursework import Coursework, SkillGoal, read_coursework, steps_of, write_coursework
from triolearn.coursework.piece import Task as Task
from triolearn.coursework.piece import describe as describe
from triolearn.coursework.sitting import Orders
from triolearn.engine.errors import TriolearnError
from triolearn.play.puzzle.progress import LEVELS
from triolearn.play.sandbox.challenges import Challenge
from triolearn.puzzles import words
from triolearn.puzzles.goals import KINDS
from triolearn.puzzles.pack import on_offer, read_pack
from triolearn.puzzles.puzzle import Puzzle
from triolearn.storage.classes import Record, SavedClass, in_utc
from triolearn.storage.watching import has_passed
from triolearn.text import _

_READY_SET = 6
_A_LONG_LESSON = timedelta(hours=3)

What = Coursework | int | Sequence[Puzzle] | Challenge  # A whole lesson is given by its number.


class _Damaged(Exception):
    pass


@dataclass(frozen=True)
class Assignment:
    id: str
    title: str
    due: date | None  # Set for homework.
    made_at: datetime
    orders: Orders
    only: frozenset[str] | None  # The students that it is for, unless that is the whole class.
    _saved: SavedClass

    def is_for(self, student_id: str) -> bool:
        return self.only is None or student_id in self.only

    @property
    def work(self) -> Coursework:
        try:
            return work_of(self._saved.engine, self._saved.id, self.id)
        except _Damaged:
            raise TriolearnError("damaged_assignment", title=self.title) from None

    @property
    def tasks(self) -> list[Task]:
        return self.work.tasks

    @property
    def lesson(self) -> Lesson | None:
        """If it holds nothing but steps of one."""
        return course.lesson(number) if (number := self.work.only_lesson) else None

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(item for item in self.work.items if isinstance(item, Puzzle))

    @property
    def challenge(self) -> Challenge | None:
        """If it holds nothing else."""
        first, *others = self.work.items
        return first if isinstance(first, Challenge) and not others else None

    @property
    def skills(self) -> tuple[SkillGoal, ...]:
        return tuple(item for item in self.work.items if isinstance(item, SkillGoal))

    @property
    def damage(self) -> TriolearnError | None:
        """Lists and exports leave out one that cannot be read, so that it harms no other."""
        try:
            self.work  # noqa: B018
        except TriolearnError as error:
            if error.reason != "damaged_assignment":
                raise
            return error
        return None


def _only(row: Record) -> frozenset[str] | None:
    return frozenset(str(row.only_for).split()) if row.only_for else None


def orders_in(row: Record) -> Orders:
    return Orders(row.closed_at and in_utc(row.closed_at), row.released_at is not None)


def assignments_of(saved: SavedClass) -> list[Assignment]:
    rows = saved.assignments()
    titled = zip(rows, numbered(row.title for row in rows), strict=True)
    return [
        Assignment(row.id, title, row.due, in_utc(row.made_at), orders_in(row), _only(row), saved)
        for row, title in titled
    ]


def current_of(assignments: Sequence[Assignment]) -> Assignment | None:
    """The last one set for now, if its lesson may still be going on."""
    began = datetime.now(UTC) - _A_LONG_LESSON
    for_now = (given for given in reversed(assignments) if given.due is None and not has_passed(given.made_at, began))
    return next((given for given in for_now if not given.damage), None)


def undamaged(assignments: Sequence[Assignment]) -> list[Assignment]:
    return [given for given in assignments if not given.damage]


def content_of(title: str, what: What) -> dict[str, Any]:
    """Checked, by being read back."""
    if isinstance(what, Coursework):
        work = replace(what, title=title)
    else:
        items = steps_of(what) if isinstance(what, int) else [what] if isinstance(what, Challenge) else what
        work = Coursework(title, "explore", tuple(items))
    return write_coursework(read_coursework(write_coursework(work)))


# A content never changes, and every open page of the class asks for it at each run.
# Damage is not remembered, since restoring a backup can mend it.
@lru_cache(maxsize=256)  # More than a class can have, or its list of work would read them all each time.
def work_of(engine: Engine, class_id: str, assignment_id: str) -> Coursework:
    title, content = SavedClass(engine, class_id).content(assignment_id)
    try:
        # The first release stored a lesson's number or a pack, and a lesson's extension counted in its marks.
        if set(content) == {"lesson"}:
            whole = (replace(step, is_extension=False) for step in steps_of(content["lesson"]))
            return Coursework(title, "explore", tuple(whole))
        if "pack" in content:
            work = Coursework(title, "explore", tuple(read_pack(content["pack"])))
            work.check()
            return work
        return read_coursework(content)
    except (TriolearnError, TypeError, KeyError):
        raise _Damaged from None


def ready_sets() -> dict[str, list[Puzzle]]:
    """By title: a mixed set at each level, then each kind from easy to hard. No puzzle is in two sets."""
    left, sets = list(on_offer().values()), {}
    for level in LEVELS:
        title = _("First puzzles") if level == 1 else _("Mixed puzzles, level {level}").format(level=level)
        sets[title] = [puzzle for puzzle in left if puzzle.level == level][:_READY_SET]
        left = [puzzle for puzzle in left if puzzle not in sets[title]]
    for kind in KINDS:
        by_level = [[puzzle for puzzle in left if (puzzle.goal.type, puzzle.level) == (kind, n)] for n in LEVELS]
        title = _("{kind}, from easy to hard").format(kind=words.kind_name(kind))
        if kind == "count":
            # The first and the last of a level need different methods.
            by_level = [[puzzle for puzzle in puzzles if puzzle.method] for puzzles in by_level]
            by_level = [[puzzles[0], puzzles[-1]] for puzzles in by_level]
        sets[title] = [puzzle for puzzles in by_level for puzzle in puzzles[:2]]
    return sets
