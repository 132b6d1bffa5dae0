"""What follows the setting of an assignment: the end of a test, remarks, hand-ins, answers on the projector."""

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, select, update

from triolearn.engine.errors import TriolearnError
from triolearn.storage.classes import Record, SavedClass
from triolearn.storage.schema import assignments, classes, devices, exhibits, hand_ins, remarks, students, work
from triolearn.storage.transactions import change, rows, writing

States = Mapping[str, tuple[Any, bool]]  # By part: a state, and whether it is solved.
Slots = Mapping[str, Record]  # By part.

_OURS = assignments.c.class_id == bindparam("class_id"), assignments.c.id == bindparam("id")
_ORDERS = select(assignments.c.closed_at, assignments.c.released_at).where(*_OURS)
_REMARKS = select(remarks).join(assignments).where(*_OURS)
_OWN_REMARKS = _REMARKS.where(remarks.c.student_id == bindparam("student"))
_HAND_INS = (
    select(hand_ins.c.student_id, hand_ins.c.digest, hand_ins.c.how, hand_ins.c.made_at, hand_ins.c.arrived_at)
    .join(assignments)
    .where(*_OURS)
    .order_by(hand_ins.c.made_at, hand_ins.c.arrived_at)
)
_SLOTS = select(work.c.student_id, work.c.state).join(assignments).where(*_OURS, work.c.part == bindparam("part"))
_STAMP = (
    select(func.max(assignments.c.changes), func.sum(work.c.writes), func.max(work.c.written_at))
    .select_from(assignments.outerjoin(work))
    .where(*_OURS)
)
_EXHIBITS = (
    select(exhibits).join(assignments).where(assignments.c.class_id == bindparam("id")).order_by(exhibits.c.shown_at)
)
_STUDENTS_OF_DEVICE = select(devices.c.class_id, devices.c.student_id).where(
    devices.c.owner == bindparam("owner"), devices.c.ticket.is_(None), devices.c.student_id.is_not(None)
)
_SLOTS_OF_STUDENT = (
    select(classes.c.code, classes.c.id.label("class_id"), assignments.c.id, work.c.state)
    .add_columns(assignments.c.closed_at, assignments.c.released_at)
    .select_from(work.join(assignments).join(classes))
    .where(
        classes.c.id == bindparam("class_id"), work.c.student_id == bindparam("id"), work.c.part == bindparam("part")
    )
)


def slots_of_device(engine: Engine, owner: str, part: str) -> list[Record]:
    """The slot of this name in every assignment of each student that a browser is.

    Asked student by student and not in one join, so that another's writes do not wake this page.
    """
    return [
        slot
        for own in rows(engine, _STUDENTS_OF_DEVICE, owner=owner)
        for slot in rows(engine, _SLOTS_OF_STUDENT, class_id=own.class_id, id=own.student_id, part=part)
    ]


def exhibits_of(saved: SavedClass) -> list[Record]:
    """In the order that they were put up."""
    return rows(saved.engine, _EXHIBITS, id=saved.id)


def take_down(saved: SavedClass, **which: str) -> None:
    ours = select(assignments.c.id).where(assignments.c.class_id == saved.id)
    change(saved.engine, delete(exhibits).where(exhibits.c.assignment_id.in_(ours)).filter_by(**which))


class SavedAssignment:
    """Every statement names the class, so an id from another class finds nothing."""

    def __init__(self, saved: SavedClass, assignment_id: str) -> None:
        self._engine, self._class_id, self._id = saved.engine, saved.id, assignment_id

    def slots(self, part: str) -> list[Record]:
        """Each student's of this name. Writes to other slots do not wake whoever asks."""
        return self._rows(_SLOTS, part=part)

    def orders(self) -> Record:
        for row in self._rows(_ORDERS):
            return row
        raise TriolearnError("no_such_assignment")

    def update(self, **values: object) -> None:
        with writing(self._engine) as connection:
            self._touch(connection, **values)

    def touch(self, student_id: str) -> None:
        """Make open pages look again."""
        with writing(self._engine) as connection:
            self._touch(connection, student_id)

    def stamp(self) -> tuple[object, ...]:
        """It changes with every answer, remark and hand-in, and costs far less than reading them."""
        return tuple(self._rows(_STAMP)[0])

    def remarks(self, student_id: str | None = None) -> list[Record]:
        return self._rows(_REMARKS if student_id is None else _OWN_REMARKS, student=student_id)

    def remark(self, student_id: str, part: str, points: float | None, comment: str, answer: str) -> None:
        key = {"assignment_id": self._id, "student_id": student_id, "part": part}
        with writing(self._engine) as connection:
            self._touch(connection, student_id)
            connection.execute(delete(remarks).filter_by(**key))
            if points is not None or comment:
                said = {"points": points, "comment": comment, "answer": answer, "written_at": datetime.now(UTC)}
                connection.execute(insert(remarks).values(**key, **said))

    def exhibit(self, student_id: str, part: str, answer: str) -> None:
        key = {"assignment_id": self._id, "student_id": student_id}
        with writing(self._engine) as connection:
            self._touch(connection, student_id)
            connection.execute(delete(exhibits).filter_by(**key))
            connection.execute(insert(exhibits).values(**key, part=part, answer=answer, shown_at=datetime.now(UTC)))

    def hand_ins(self) -> list[Record]:
        """The earliest first, without their answers."""
        return self._rows(_HAND_INS)

    def hand_in(self, student_id: str, row: Mapping[str, Any], to_write: Callable[[Slots], States]) -> bool:
        """All or nothing. `to_write` is given the student's slots as they are. False for a repeat."""
        key, now = {"assignment_id": self._id, "student_id": student_id}, datetime.now(UTC)
        with writing(self._engine) as connection:
            self._touch(connection, student_id)
            if connection.scalar(select(hand_ins.c.digest).filter_by(**key, digest=row["digest"])):
                return False
            connection.execute(insert(hand_ins).values(**key, **row, arrived_at=now))
            old = {each.part: each for each in connection.execute(select(work).filter_by(**key).with_for_update())}
            for part, (state, is_solved) in to_write(old).items():
                values = {"state": state, "solved_on": date.today() if is_solved else None, "written_at": now}
                if part in old:
                    connection.execute(
                        update(work).filter_by(**key, part=part).values(writes=work.c.writes + 1, **values)
                    )
                else:
                    connection.execute(insert(work).values(**key, part=part, writes=1, **values))
        return True

    def _rows(self, query: Any, **values: object) -> list[Record]:
        return rows(self._engine, query, class_id=self._class_id, id=self._id, **values)

    def _touch(self, connection: Connection, student_id: str | None = None, /, **values: object) -> None:
        """It locks the assignment's row, so changes to one assignment take turns."""
        ours = update(assignments).filter_by(class_id=self._class_id, id=self._id)
        if not connection.execute(ours.values(changes=func.coalesce(assignments.c.changes, 0) + 1, **values)).rowcount:
            raise TriolearnError("no_such_assignment")
        student = select(students.c.id).filter_by(class_id=self._class_id, id=student_id)
        if student_id is not None and not connection.scalar(student.with_for_update(read=True, key_share=True)):
            raise TriolearnError("no_such_student")
