"""The rows of a class. Who may read or change them is decided in `triolearn.classroom`."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Any
from uuid import uuid4

from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    Row,
    Table,
    bindparam,
    case,
    delete,
    func,
    insert,
    literal,
    select,
    update,
)

from triolearn.engine.errors import TriolearnError
from triolearn.storage.columns import in_utc as in_utc
from triolearn.storage.schema import assignments, chairs, classes, devices, hand_ins, remarks, students, work
from triolearn.storage.slots import SavedSlot
from triolearn.storage.sqlite.erasing import erase_deleted
from triolearn.storage.sqlite.prepared import Prepared
from triolearn.storage.transactions import change, rows, writing

Record = Row[Any]

# Built once, because every page of a class runs them all the time.
_ID, _OWNER = bindparam("id", type_=classes.c.id.type), bindparam("owner", type_=devices.c.owner.type)
_CLASS = select(classes).where(classes.c.id == _ID)
_JOINED = (
    select(classes)
    .join(devices)
    .where(devices.c.owner == _OWNER, devices.c.student_id.is_not(None))
    .order_by(devices.c.asked_at.desc())
)
_STUDENTS = select(students).where(students.c.class_id == _ID).order_by(students.c.place, students.c.id)
_DEVICE = select(devices).where(devices.c.class_id == _ID, devices.c.owner == _OWNER)
_ASSIGNMENTS = (
    select(*(column for column in assignments.c if column.name != "content"))
    .where(assignments.c.class_id == _ID)
    .order_by(assignments.c.made_at)
)
_NEWS = (
    _CLASS.select_from(classes)
    .outerjoin(devices, (devices.c.class_id == classes.c.id) & (devices.c.owner == _OWNER) & devices.c.ticket.is_(None))
    .outerjoin(students, (students.c.id == devices.c.student_id) & (students.c.class_id == classes.c.id))
    .outerjoin(chairs, chairs.c.student_id == students.c.id)
    .add_columns(
        students.c.id.label("student_id"),
        students.c.name.label("student_name"),
        chairs.c.table_id,
        select(func.count()).where(assignments.c.class_id == _ID).label("assigned"),
        select(func.max(assignments.c.made_at)).where(assignments.c.class_id == _ID).label("last_assigned"),
        select(func.sum(assignments.c.changes)).where(assignments.c.class_id == _ID).label("changes"),
    )
)


@lru_cache(maxsize=128)
def _work_query(with_state: tuple[str, ...], *, is_for_one: bool) -> Prepared:
    named = [literal(part, work.c.part.type) for part in with_state or [""]]  # SQL has no empty list.
    state = case((work.c.part.in_(named), work.c.state)).label("state")
    whole = (
        select(work.c.student_id, work.c.part, work.c.solved_on, work.c.written_at, state)
        .join(assignments)
        .where(assignments.c.class_id == _ID, work.c.assignment_id == bindparam("assignment"))
    )
    return Prepared(whole.where(work.c.student_id == bindparam("student")) if is_for_one else whole)


class SavedClasses:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def add(self, code: str, name: str, teacher: str) -> Record | None:
        """None if the code is taken."""
        class_id = uuid4().hex
        row = {"code": code, "name": name, "teacher": teacher, "is_open": True, "hides_names": False}
        change(self.engine, insert(classes).values(id=class_id, made_at=datetime.now(UTC), **row))
        return SavedClass(self.engine, class_id).row()

    def with_code(self, code: str) -> Record | None:
        return next(iter(rows(self.engine, select(classes).where(classes.c.code == code))), None)

    def taught_by(self, teacher: str) -> list[Record]:
        return rows(self.engine, select(classes).where(classes.c.teacher == teacher).order_by(classes.c.made_at.desc()))

    def joined_by(self, owner: str) -> list[Record]:
        """The classes in which this browser is a student, or has asked to be, the latest first."""
        return rows(self.engine, _JOINED, owner=owner)

    def rekey(self, teacher: str, new: str) -> None:
        change(self.engine, update(classes).where(classes.c.teacher == teacher).values(teacher=new))


class SavedClass:
    """Every statement names the class, so an id from another class finds nothing."""

    def __init__(self, engine: Engine, class_id: str) -> None:
        self.engine, self.id = engine, class_id

    def row(self) -> Record | None:
        return next(iter(rows(self.engine, _CLASS, id=self.id)), None)

    def news(self, owner: str) -> Record | None:
        """The class's row, with all else that a student's page follows."""
        return next(iter(rows(self.engine, _NEWS, id=self.id, owner=owner)), None)

    def update(self, **values: object) -> None:
        change(self.engine, update(classes).where(classes.c.id == self.id).values(**values))

    def delete(self) -> None:
        change(self.engine, delete(classes).where(classes.c.id == self.id))
        erase_deleted(self.engine)

    def students(self) -> list[Record]:
        return rows(self.engine, _STUDENTS, id=self.id)

    def add_students(self, names: Sequence[str], owner: str | None = None, after: int | None = None) -> bool:
        """With an owner, that browser joins as the one new student, unless it just has in another tab.

        False, with nobody added, if the class no longer has the number of students given as `after`.
        """
        with self._transaction() as connection:
            if owner and self._is_a_student(connection, owner):
                return True
            listed = select(func.count(), func.max(students.c.place)).where(self._in(students))
            count, last = connection.execute(listed).one()
            if after not in (None, count):
                return False
            for place, name in enumerate(names, (last or 0) + 1):
                row = {"id": uuid4().hex, "class_id": self.id, "name": name, "place": place, "has_joined": bool(owner)}
                connection.execute(insert(students), row)
                if owner:
                    self._put_device(connection, owner, str(row["id"]), None)
        return True

    def rename_student(self, student_id: str, name: str) -> None:
        change(self.engine, update(students).where(self._in(students), students.c.id == student_id).values(name=name))

    def keep_identifiers(self, heading: str | None, by_student: Mapping[str, str | None]) -> None:
        """With no heading, all are erased."""
        with self._transaction() as connection:
            connection.execute(update(classes).where(classes.c.id == self.id).values(identifier_heading=heading))
            ours = update(students).where(self._in(students))
            if heading is None:
                connection.execute(ours.values(identifier=None))
            for student_id, identifier in by_student.items():
                connection.execute(ours.where(students.c.id == student_id).values(identifier=identifier))
        erase_deleted(self.engine)

    def remove_student(self, student_id: str) -> None:
        with self._transaction() as connection:
            self._vacate_chair(connection, student_id)
            connection.execute(delete(students).where(self._in(students), students.c.id == student_id))
        erase_deleted(self.engine)

    def merge_students(self, student_id: str, into: str, *, with_chair: bool) -> None:
        """Where both have begun a task, a solved one is kept, and otherwise the later. One chair is kept."""
        pair = select(students.c.id).where(self._in(students), students.c.id.in_([student_id, into]))
        both = select(work).where(work.c.student_id.in_([student_id, into])).with_for_update()
        with self._transaction() as connection:
            # Locked, so that neither can store work between its being read and moved.
            if len(connection.execute(pair.with_for_update()).all()) < 2:
                return
            found = sorted(connection.execute(both), key=lambda row: (row.solved_on is not None, row.written_at))
            best = {(row.assignment_id, row.part): row for row in found}
            connection.execute(delete(work).where(work.c.student_id == into))
            for row in best.values():
                connection.execute(insert(work).values(**row._asdict() | {"student_id": into}))
            _merge_papers(connection, student_id, into, {key for key, row in best.items() if row.student_id != into})
            named = func.replace(assignments.c.only_for, student_id, into)
            connection.execute(update(assignments).where(self._in(assignments)).values(only_for=named))
            in_use = devices.c.student_id == student_id, devices.c.ticket.is_(None)
            if owner := connection.scalar(select(devices.c.owner).where(*in_use)):
                connection.execute(delete(devices).where(devices.c.student_id == into))
                self._put_device(connection, owner, into, None)
            if owner or found:
                connection.execute(update(students).where(students.c.id == into).values(has_joined=True))
            self._vacate_chair(connection, into if with_chair else student_id)
            connection.execute(update(chairs).where(chairs.c.student_id == student_id).values(student_id=into))
            connection.execute(delete(students).where(students.c.id == student_id))
        erase_deleted(self.engine)

    def device(self, owner: str) -> Record | None:
        return next(iter(rows(self.engine, _DEVICE, id=self.id, owner=owner)), None)

    def waiting(self) -> list[Record]:
        asking = select(devices).where(self._in(devices), devices.c.ticket.is_not(None))
        return rows(self.engine, asking.order_by(devices.c.asked_at))

    def ask(self, owner: str, student_id: str | None, ticket: str) -> None:
        """Be this student, or the projector. Only the first to pick a name gets it without approval."""
        with self._transaction() as connection:
            if self._is_a_student(connection, owner):  # A second tap must not turn success into a request.
                return
            if student_id and not connection.scalar(select(students.c.id).where(students.c.id == student_id)):
                raise TriolearnError("not_in_class")  # Just removed.
            free = update(students).where(self._in(students), students.c.id == student_id, ~students.c.has_joined)
            is_first = connection.execute(free.values(has_joined=True)).rowcount == 1
            self._put_device(connection, owner, student_id, None if is_first else ticket)

    def approve(self, owner: str, ticket: str) -> None:
        """A student has one device, so whoever had the name before loses it."""
        asked = self._in(devices), devices.c.owner == owner, devices.c.ticket == ticket
        with self._transaction() as connection:
            student = connection.scalar(
                update(devices).where(*asked).values(ticket=None).returning(devices.c.student_id)
            )
            if student:
                connection.execute(delete(devices).where(devices.c.student_id == student, devices.c.owner != owner))
                connection.execute(update(students).where(students.c.id == student).values(has_joined=True))

    def forget_device(self, owner: str) -> None:
        """A name that was picked by mistake, and has no work yet, is free again."""
        mine = delete(devices).where(self._in(devices), devices.c.owner == owner)
        with self._transaction() as connection:
            gone = connection.execute(mine.returning(devices.c.student_id, devices.c.ticket)).first()
            if gone and gone.ticket is None:
                has_work = select(work).where(work.c.student_id == gone.student_id).exists()
                idle = update(students).where(students.c.id == gone.student_id, ~has_work)
                connection.execute(idle.values(has_joined=False))

    def forget_projectors(self) -> None:
        change(self.engine, delete(devices).where(self._in(devices), devices.c.student_id.is_(None)))

    def assignments(self) -> list[Record]:
        """Oldest first, without their contents."""
        return rows(self.engine, _ASSIGNMENTS, id=self.id)

    def content(self, assignment_id: str) -> tuple[str, Any]:
        """With its title."""
        for row in rows(self.engine, select(assignments).filter_by(class_id=self.id, id=assignment_id)):
            return row.title, row.content
        raise TriolearnError("no_such_assignment")

    def assign(self, title: str, content: Any, due: date | None, only: Collection[str] = ()) -> str:
        row = {"id": uuid4().hex, "class_id": self.id, "title": title, "content": content, "due": due}
        change(
            self.engine, insert(assignments).values(made_at=datetime.now(UTC), only_for=" ".join(only) or None, **row)
        )
        return str(row["id"])

    def withdraw(self, assignment_id: str) -> None:
        change(self.engine, delete(assignments).where(self._in(assignments), assignments.c.id == assignment_id))
        erase_deleted(self.engine)

    def slot(self, assignment_id: str, student_id: str, part: str, today: Callable[[], date]) -> SavedSlot:
        key = {"assignment_id": assignment_id, "student_id": student_id, "part": part}
        return SavedSlot(self.engine, key, today, work)

    def work(self, assignment_id: str, with_state: Collection[str], student_id: str | None = None) -> list[Record]:
        """Every slot that has been written. A state can be large, so only those asked for are read."""
        query = _work_query(tuple(with_state), is_for_one=student_id is not None)
        return rows(self.engine, query, id=self.id, assignment=assignment_id, student=student_id)

    def _in(self, table: Table) -> ColumnElement[bool]:
        return table.c.class_id == self.id

    def _is_a_student(self, connection: Connection, owner: str) -> bool:
        approved = self._in(devices), devices.c.owner == owner, devices.c.ticket.is_(None)
        return connection.scalar(select(devices.c.student_id).where(*approved)) is not None

    def _vacate_chair(self, connection: Connection, student_id: str) -> None:
        """The stand-in tells it from a chair that was always a bot's."""
        ours = select(students.c.id).where(self._in(students), students.c.id == student_id)
        connection.execute(
            update(chairs).where(chairs.c.student_id.in_(ours)).values(student_id=None, has_stand_in=True)
        )

    def _put_device(self, connection: Connection, owner: str, student_id: str | None, ticket: str | None) -> None:
        connection.execute(delete(devices).where(self._in(devices), devices.c.owner == owner))
        row = {"owner": owner, "class_id": self.id, "student_id": student_id, "ticket": ticket}
        connection.execute(insert(devices).values(asked_at=datetime.now(UTC), **row))

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        """Changes to who is in a class take turns. PostgreSQL would let them cross."""
        with writing(self.engine) as connection:
            own_row = select(classes.c.id).where(classes.c.id == self.id)
            if connection.scalar(own_row.with_for_update(key_share=True)) is None:
                raise TriolearnError("class_gone")
            yield connection


def _merge_papers(connection: Connection, student_id: str, into: str, moved: Collection[tuple[str, str]]) -> None:
    """A remark goes with the answer that is kept. `moved` names those answers that were the first student's."""
    for assignment_id, part in moved:
        task = remarks.c.assignment_id == assignment_id, remarks.c.part == part
        connection.execute(delete(remarks).where(*task, remarks.c.student_id == into))
        connection.execute(update(remarks).where(*task, remarks.c.student_id == student_id).values(student_id=into))
    other = hand_ins.alias()
    same = (other.c[name] == hand_ins.c[name] for name in ("assignment_id", "digest"))
    is_repeat = select(other).where(other.c.student_id == into, *same).exists()
    connection.execute(update(hand_ins).where(hand_ins.c.student_id == student_id, ~is_repeat).values(student_id=into))
    identifier = connection.scalar(select(students.c.identifier).where(students.c.id == student_id))
    lacking = update(students).where(students.c.id == into, students.c.identifier.is_(None))
    connection.execute(lacking.values(identifier=identifier))
