"""What a class is given to do: some puzzles, a lesson, skills or a challenge. Each is a list of tasks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from functools import cached_property, lru_cache
from typing import Any

from sqlalchemy import Engine

from triolearn import course
from triolearn.classroom.people import numbered
from triolearn.classroom.practice import Practice, SkillGoal
from triolearn.course.answers import Question
from triolearn.course.outline import Lesson
from triolearn.course.outline import Task as LessonPuzzle
from triolearn.engine.errors import TriolearnError
from triolearn.play.puzzle.progress import LEVELS
from triolearn.play.sandbox.challenges import Challenge, challenge_called
from triolearn.puzzles import words
from triolearn.puzzles.goals import KINDS
from triolearn.puzzles.pack import on_offer, read_pack, write_pack
from triolearn.puzzles.puzzle import Puzzle
from triolearn.storage.classes import SavedClass, in_utc
from triolearn.storage.watching import has_passed
from triolearn.text import _

MOST_PUZZLES = 40
_READY_SET = 6
_A_LONG_LESSON = timedelta(hours=3)

What = int | Sequence[Puzzle] | Challenge | Practice  # A lesson is given by its number.


class _Damaged(Exception):
    pass


@dataclass(frozen=True)
class Task:
    part: str  # Names its slot.
    label: str  # A column's heading.
    prompt: str
    subject: Puzzle | Question | Challenge | SkillGoal = field(hash=False)

    @property
    def is_marked(self) -> bool:
        return self.subject.is_marked if isinstance(self.subject, Question) else not isinstance(self.subject, Challenge)


@dataclass(frozen=True)
class Assignment:
    id: str
    title: str
    due: date | None  # Set for homework.
    made_at: datetime
    _saved: SavedClass

    @cached_property
    def lesson(self) -> Lesson | None:
        content = self._content()
        return course.lesson(content) if isinstance(content, int) else None

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        content = self._content()
        return content if isinstance(content, tuple) else ()

    @property
    def challenge(self) -> Challenge | None:
        content = self._content()
        return content if isinstance(content, Challenge) else None

    @property
    def skills(self) -> tuple[SkillGoal, ...]:
        content = self._content()
        return content.goals if isinstance(content, Practice) else ()

    @cached_property
    def tasks(self) -> list[Task]:
        if self.skills:
            return [_skill_task(str(number), each) for number, each in enumerate(self.skills, 1)]
        if challenge := self.challenge:
            return [Task(challenge.part, "1", challenge.task, challenge)]
        if self.lesson is None:
            return [_puzzle_task(puzzle.id, str(number), puzzle) for number, puzzle in enumerate(self.puzzles, 1)]
        tasks = []
        for step in self.lesson.steps:
            for block in step.shown_without_code():
                if isinstance(block, Question):
                    tasks.append(Task(block.name, self.lesson.label_of(block), block.prompt.replace("*", ""), block))
                elif isinstance(block, LessonPuzzle):
                    tasks.append(_puzzle_task(block.name, self.lesson.label_of(block), block.puzzle()))
        return tasks

    @property
    def damage(self) -> TriolearnError | None:
        """Lists and exports leave out one that cannot be read, so that it harms no other."""
        try:
            self._content()
        except TriolearnError as error:
            if error.reason != "damaged_assignment":
                raise
            return error
        return None

    def _content(self) -> What:
        try:
            return _read(self._saved.engine, self._saved.id, self.id)
        except _Damaged:
            raise TriolearnError("damaged_assignment", title=self.title) from None


def assignments_of(saved: SavedClass) -> list[Assignment]:
    rows = saved.assignments()
    titled = zip(rows, numbered(row.title for row in rows), strict=True)
    return [Assignment(row.id, title, row.due, in_utc(row.made_at), saved) for row, title in titled]


def current_of(assignments: Sequence[Assignment]) -> Assignment | None:
    """The last one set for now, if its lesson may still be going on."""
    began = datetime.now(UTC) - _A_LONG_LESSON
    for_now = (given for given in reversed(assignments) if given.due is None and not has_passed(given.made_at, began))
    return next((given for given in for_now if not given.damage), None)


def undamaged(assignments: Sequence[Assignment]) -> list[Assignment]:
    return [given for given in assignments if not given.damage]


def content_of(what: What) -> dict[str, Any]:
    if isinstance(what, Challenge):
        return {"challenge": what.name}
    if isinstance(what, Practice):
        return {"practice": Practice.from_json(what.to_json()).to_json()}
    if isinstance(what, int):
        return {"lesson": course.lesson(what).number}
    if not 1 <= len(what) <= MOST_PUZZLES:
        raise TriolearnError("assignment_size", count=len(what), limit=MOST_PUZZLES)
    pack = write_pack(what)
    read_pack(pack)
    return {"pack": pack}


# A content never changes, and every open page of the class asks for it at each run.
# Damage is not remembered, since restoring a backup can mend it.
@lru_cache(maxsize=256)  # More than a class can have, or its list of work would read them all each time.
def _read(engine: Engine, class_id: str, assignment_id: str) -> What:
    content = SavedClass(engine, class_id).content(assignment_id)
    try:
        if "lesson" in content:
            return course.lesson(content["lesson"]).number
        if "challenge" in content:
            return challenge_called(content["challenge"])
        if "practice" in content:
            return Practice.from_json(content["practice"])
        return tuple(read_pack(content["pack"]))
    except (TriolearnError, TypeError, KeyError):
        raise _Damaged from None


def _skill_task(label: str, given: SkillGoal) -> Task:
    return Task(given.part, label, f"{given.skill.title} · {given.goal}", given)


def _puzzle_task(part: str, label: str, puzzle: Puzzle) -> Task:
    return Task(part, label, describe(puzzle), puzzle)


def describe(puzzle: Puzzle) -> str:
    return _("Level {level}. {task}").format(level=puzzle.level, task=words.task_of(puzzle))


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
