"""The draft of one class: each change is stored before it is shown, and can be taken back."""

from collections.abc import Callable
from dataclasses import fields, replace
from datetime import date, timedelta
from typing import Any, NamedTuple

from triolearn import course
from triolearn.classroom import tables
from triolearn.classroom.assignments import undamaged
from triolearn.classroom.building.document import read_draft, write_draft
from triolearn.classroom.building.draft import Draft
from triolearn.classroom.teacher import Desk
from triolearn.course.outline import Lesson
from triolearn.course.practice import Skill, all_skills
from triolearn.coursework import Item, SkillGoal, Step
from triolearn.engine.errors import TriolearnError

_MOST_UNDOS = 50


class Change(NamedTuple):
    """Of the draft's fields, only those that it touched."""

    before: dict[str, Any]
    after: dict[str, Any]


class Bench:
    """The list of changes belongs to one tab of her browser."""

    def __init__(self, desk: Desk, changes: list[Change]) -> None:
        self.desk, self._changes = desk, changes

    def draft(self) -> Draft:
        return read_draft(self.desk.draft().read())

    def put(self, **values: Any) -> None:
        """For what a box shows, and so needs no undoing."""
        self._store(replace(self.draft(), **values))

    def write(self, **values: Any) -> None:
        self.put(writing=replace(self.draft().writing, **values))

    def change(self, how: Callable[[Draft], Draft]) -> None:
        old = self.draft()
        new = how(old)
        if names := [each.name for each in fields(Draft) if getattr(old, each.name) != getattr(new, each.name)]:
            self._store(new)
            self._changes.append(Change(*({name: getattr(draft, name) for name in names} for draft in (old, new))))
            del self._changes[:-_MOST_UNDOS]

    def can_undo(self, draft: Draft) -> bool:
        """Not over what has been typed since, here or on another device."""
        return bool(self._changes) and replace(draft, **self._changes[-1].after) == draft

    def undo(self) -> None:
        if self.can_undo(self.draft()):
            self.put(**self._changes[-1].before)
            self._changes.pop()

    def assign(self, today: date, *, is_homework: bool) -> str:
        """Work for now ends the class's tables, since the students must leave them for it."""
        draft = self.draft()
        work, pupils = draft.work(), {pupil.id for pupil in self.desk.pupils()}
        due = due_day(draft, today) if is_homework else None
        made = self.desk.assign(work.title, work, due, pupils.intersection(draft.only) or None)
        if work.minutes:
            given = next(each for each in self.desk.assignments() if each.id == made)
            for student in filter(given.is_for, pupils.intersection(draft.extra_for)):
                self.desk.register(given).give_extra_time(student, draft.extra_minutes)
        if not is_homework:
            tables.end_tables(self.desk)
        self._store(draft.cleared())
        self._changes.clear()
        return made

    def last_lesson(self) -> Lesson | None:
        steps = [item for item in self._items_set() if isinstance(item, Step)]
        return course.lesson(steps[-1].lesson) if steps else None

    def next_lesson(self) -> Lesson:
        last = self.last_lesson()
        return course.after(last) or last if last else course.lessons()[0]

    def skills_so_far(self) -> list[Skill]:
        """Those that the class has practised, or whose lesson it has had."""
        items = self._items_set()
        lessons = {course.NAMES[item.lesson] for item in items if isinstance(item, Step)}
        practised = {item.skill for item in items if isinstance(item, SkillGoal)}
        return [skill for skill in all_skills() if skill in practised or skill.lesson in lessons]

    def _items_set(self) -> list[Item]:
        return [item for given in undamaged(self.desk.assignments()) for item in given.work.items]

    def _store(self, draft: Draft) -> None:
        self.desk.draft().write(write_draft(draft))


def in_a_week(today: date) -> date:
    return today + timedelta(weeks=1)


def due_day(draft: Draft, today: date) -> date:
    if draft.due and draft.due < today:
        raise TriolearnError("due_in_the_past")
    return draft.due or in_a_week(today)
