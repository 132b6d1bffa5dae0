"""What a student's device can do: join a class, and work on its own slots. It can read nobody else's."""

import secrets
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from functools import cache
from typing import NamedTuple

from sqlalchemy import Engine

from triolearn.classroom import progress
from triolearn.classroom.assignments import Assignment, assignments_of, orders_in
from triolearn.classroom.people import ClassInfo, Pupil, check_room, may_be_one_person, pupils_of
from triolearn.coursework import Marks, mark
from triolearn.coursework.sitting import Orders
from triolearn.engine.errors import TriolearnError
from triolearn.play.screen import Json
from triolearn.play.slot import Slot
from triolearn.storage.classes import SavedClass, SavedClasses
from triolearn.storage.classes.assignment import SavedAssignment
from triolearn.storage.database import owner_of
from triolearn.storage.tables import SavedTables
from triolearn.text.names import checked_name

ABANDONED = timedelta(hours=2)  # So that tables left at the bell do not block the homework.
_MOST_WAITING = 100


def class_with_code(engine: Engine, code: str) -> ClassInfo | None:
    row = SavedClasses(engine).with_code(code)
    return ClassInfo.of(row) if row else None


def classes_joined(engine: Engine, token: str) -> list[ClassInfo]:
    return list(map(ClassInfo.of, SavedClasses(engine).joined_by(owner_of(token))))


class Standing(NamedTuple):
    """A device's place in a class."""

    student_id: str | None = None
    is_projector: bool = False
    ticket: str | None = None  # While it waits for approval.


class News(NamedTuple):
    """While this stays the same, a student's page need not be drawn again."""

    info: ClassInfo
    student_id: str
    name: str
    table: str | None
    assigned: tuple[int, datetime | None, int | None]  # How many assignments, when the last was set, and changes since.


class Member:
    def __init__(self, engine: Engine, class_id: str, token: str, today: Callable[[], date] = date.today) -> None:
        self.engine = engine
        self._saved, self._owner, self._today = SavedClass(engine, class_id), owner_of(token), today

    def info(self) -> ClassInfo:
        if (row := self._saved.row()) is None:
            raise TriolearnError("class_gone")
        return ClassInfo.of(row)

    def standing(self) -> Standing:
        row = self._saved.device(self._owner)
        if row is None or row.ticket:
            return Standing(ticket=row.ticket if row else None)
        return Standing(row.student_id, row.student_id is None)

    def news(self) -> News:
        row = self._saved.news(self._owner)
        if row is None or row.student_id is None:
            raise TriolearnError("not_in_class" if row else "class_gone")
        assigned = row.assigned, row.last_assigned, row.changes
        table = row.table_id and SavedTables(self.engine).if_moved(row.table_id, datetime.now(UTC) - ABANDONED)
        return News(ClassInfo.of(row), row.student_id, row.student_name, table, assigned)

    def names(self) -> list[Pupil]:
        """To pick one's own from."""
        return pupils_of(self._saved)

    def namesakes(self, typed: str) -> list[Pupil]:
        name = checked_name(typed)
        return [pupil for pupil in self.names() if may_be_one_person(pupil.name, name)]

    def pick(self, student_id: str) -> None:
        """A name that somebody has already picked needs the teacher's approval."""
        if student_id not in [pupil.id for pupil in self.names()]:
            raise TriolearnError("not_in_class")
        self._ask(student_id)

    def join_as_new(self, typed: str) -> None:
        name = checked_name(typed)
        if not self.info().is_open:
            raise TriolearnError("class_closed")
        check_room(self._saved, [name])
        self._saved.add_students([name], self._owner)

    def ask_to_project(self) -> None:
        self._ask(None)

    def leave(self) -> None:
        self._saved.forget_device(self._owner)

    def student_id(self) -> str:
        if (student_id := self.standing().student_id) is None:
            raise TriolearnError("not_in_class")
        return student_id

    def me(self) -> Pupil:
        student_id = self.student_id()
        for pupil in self.names():
            if pupil.id == student_id:
                return pupil
        raise TriolearnError("not_in_class")  # Removed between the two questions.

    def assignments(self) -> list[Assignment]:
        student_id = self.student_id()
        return [given for given in assignments_of(self._saved) if given.is_for(student_id)]

    def sheet(self, assignment: Assignment) -> progress.Sheet | None:
        student_id = self.student_id()
        return progress.sheets(self._saved, assignment, student_id).get(student_id)

    def marks(self, assignment: Assignment) -> Marks:
        """For the server alone: a page decides how much of them a student may see."""
        student_id = self.student_id()
        return progress.marks(self._saved, assignment, student_id).get(student_id) or mark(assignment.work, {})

    def orders(self, assignment: Assignment) -> Orders:
        """As they are now."""
        return orders_in(SavedAssignment(self._saved, assignment.id).orders())

    def place(self) -> int:
        """In the class's list."""
        student_id = self.student_id()
        return next((int(row.place) for row in self._saved.students() if row.id == student_id), 0)

    def slots(self, assignment: Assignment) -> Callable[[str], Slot]:
        student_id = self.student_id()

        def check() -> None:
            if self.student_id() != student_id:
                raise TriolearnError("not_in_class")
            if self.info().is_paused:
                raise TriolearnError("class_paused")

        return cache(lambda part: _Guarded(self._saved.slot(assignment.id, student_id, part, self._today), check))

    def projected(self) -> SavedClass:
        if not self.standing().is_projector:
            raise TriolearnError("not_in_class")
        return self._saved

    def _ask(self, student_id: str | None) -> None:
        if len(self._saved.waiting()) >= _MOST_WAITING:
            raise TriolearnError("too_many_waiting")
        self._saved.ask(self._owner, student_id, str(1000 + secrets.randbelow(9000)))


class _Guarded:
    """A page may be out of date, so each write asks again whether this device may still make it."""

    def __init__(self, slot: Slot, check: Callable[[], None]) -> None:
        self._slot, self._check = slot, check

    def read(self) -> tuple[int, Json]:
        return self._slot.read()

    def write(self, count: int, state: Json, solved: bool) -> None:
        self._check()
        self._slot.write(count, state, solved)
