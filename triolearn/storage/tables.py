"""The rows of tables that are shared between devices. Who may change them is decided in the layers above.

Each change names the state that it was meant for, so pages and processes that race make it once.
"""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Any
from uuid import uuid4

from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    Executable,
    Update,
    bindparam,
    delete,
    func,
    insert,
    select,
    union_all,
    update,
)

from triolearn.storage.classes import Record, in_utc
from triolearn.storage.matches import without_gaps
from triolearn.storage.schema import chairs, devices, shared_tables, students, table_steps
from triolearn.storage.sqlite.erasing import erase_deleted
from triolearn.storage.transactions import EDITION, change, reading, rows, unless_taken
from triolearn.storage.watching import has_passed

Position = tuple[int, int]  # The match's number, and how many steps it has.

_CHAIRS = (
    select(
        shared_tables,
        *(column for column in chairs.c if column.name not in ("table_id", "name")),
        func.coalesce(students.c.name, chairs.c.name).label("name"),
        EDITION.label("edition"),
    )
    .select_from(shared_tables.join(chairs).outerjoin(students, students.c.id == chairs.c.student_id))
    .order_by(shared_tables.c.number, chairs.c.place)
)
# Built once, because every move runs them.
_ONE_TABLE = _CHAIRS.where(shared_tables.c.id == bindparam("id"))
_STEPS = (
    select(table_steps.c.number, table_steps.c.step)
    .where(table_steps.c.table_id == bindparam("id"), table_steps.c.match_number == bindparam("match"))
    .where(table_steps.c.number >= bindparam("since"))
    .order_by(table_steps.c.number)
)
_SEAT = select(chairs.c.table_id).where(chairs.c.student_id == bindparam("id"))
_MOVED_AT = select(shared_tables.c.moved_at).where(shared_tables.c.id == bindparam("id"))


class SavedTables:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def open(self, code: str, setup: Any, size: int, owner: str, name: str, now: datetime) -> str | None:
        """A table with its opener in the first chair. None if the code is taken."""
        sitters = [{"owner": owner, "name": name}, *[{}] * (size - 1)]
        with unless_taken(self._engine) as connection:
            return _add(connection, sitters, now, code=code, opener=owner, setup=setup, is_started=False)
        return None

    def seat_students(self, class_id: str, groups: Sequence[Sequence[str | None]], setup: Any, now: datetime) -> None:
        """A table for each group, or none at all if one of the students has just been seated or removed."""
        last = select(func.max(shared_tables.c.number)).where(shared_tables.c.class_id == class_id)
        with unless_taken(self._engine) as connection:
            for number, group in enumerate(groups, (connection.scalar(last) or 0) + 1):
                sitters = [{"student_id": student_id} for student_id in group]
                _add(connection, sitters, now, class_id=class_id, number=number, setup=setup, is_started=True)

    def end_class(self, class_id: str) -> None:
        change(self._engine, delete(shared_tables).where(shared_tables.c.class_id == class_id))

    def close(self, table_id: str) -> None:
        change(self._engine, delete(shared_tables).where(shared_tables.c.id == table_id))

    def close_unused(self, since: datetime) -> None:
        """Those outside a class at which nobody has sat down, moved or been seen since then."""
        seen = select(chairs.c.table_id).where(chairs.c.seen_at > since)
        unused = shared_tables.c.class_id.is_(None), shared_tables.c.moved_at <= since, shared_tables.c.id.not_in(seen)
        if rows(self._engine, select(shared_tables.c.id).where(*unused).limit(1)):
            change(self._engine, delete(shared_tables).where(*unused))
            erase_deleted(self._engine)

    def of_class(self, class_id: str) -> list[Record]:
        """A row for each chair, table by table."""
        with reading(self._engine) as connection:
            return list(connection.execute(_CHAIRS.where(shared_tables.c.class_id == class_id)))

    def of_student(self, student_id: str, moved_since: datetime) -> str | None:
        seats = rows(self._engine, _SEAT, id=student_id)
        return self.if_moved(seats[0].table_id, moved_since) if seats else None

    def if_moved(self, table_id: str, since: datetime) -> str | None:
        """Asked by the table's id and not in a join, so that moves at other tables wake nobody here."""
        found = rows(self._engine, _MOVED_AT, id=table_id)
        return table_id if found and not has_passed(in_utc(found[0].moved_at), since) else None

    def with_code(self, code: str) -> str | None:
        return self._id(select(shared_tables.c.id).where(shared_tables.c.code == code))

    def sat_at(self, owner: str, limit: int) -> list[str]:
        """Ids, the last one played first."""
        mine = select(shared_tables.c.id).join(chairs).where(chairs.c.owner == owner)
        return [row.id for row in rows(self._engine, mine.order_by(shared_tables.c.moved_at.desc()).limit(limit))]

    def count_opened(self, owner: str, since: datetime) -> int:
        mine = select(shared_tables.c.id).where(shared_tables.c.opener == owner, shared_tables.c.opened_at > since)
        return len(rows(self._engine, mine))

    def _id(self, query: Executable) -> str | None:
        return next((row[0] for row in rows(self._engine, query)), None)


class SavedTable:
    def __init__(self, engine: Engine, table_id: str) -> None:
        self._engine, self.id = engine, table_id

    @cached_property
    def _table(self) -> Update:
        return update(shared_tables).where(shared_tables.c.id == self.id)

    @cached_property
    def _chairs(self) -> Update:
        return update(chairs).where(chairs.c.table_id == self.id)

    def chairs(self) -> list[Record]:
        """A row for each chair, with the table's own columns: all that a page follows, in one query."""
        return rows(self._engine, _ONE_TABLE, id=self.id)

    def sit(self, owner: str, name: str, now: datetime) -> None:
        """Take the first free chair, if there is one."""
        free = select(func.min(chairs.c.place)).where(chairs.c.table_id == self.id, chairs.c.owner.is_(None))
        with unless_taken(self._engine) as connection:
            if self._lock_lobby(connection, now) and (place := connection.scalar(free)) is not None:
                connection.execute(self._chair(place).values(owner=owner, name=name, seen_at=now))

    def free(self, place: int, owner: str, now: datetime) -> None:
        with unless_taken(self._engine) as connection:
            if self._lock_lobby(connection, now):
                connection.execute(self._chair(place).where(chairs.c.owner == owner).values(owner=None, name=None))

    def start(self, fewest: int, now: datetime) -> None:
        """Free chairs are taken away, but for those that are needed to have so many."""
        free_last = select(chairs.c.place).where(chairs.c.table_id == self.id)
        free_last = free_last.order_by(chairs.c.owner.is_(None), chairs.c.place)
        with unless_taken(self._engine) as connection:
            if self._lock_lobby(connection, now):
                spare = list(connection.scalars(free_last))[fewest:]
                unused = chairs.c.table_id == self.id, chairs.c.place.in_(spare), chairs.c.owner.is_(None)
                connection.execute(delete(chairs).where(*unused))
                connection.execute(self._table.values(is_started=True))

    def steps(self, match_number: int, since: int) -> list[Any]:
        return without_gaps(rows(self._engine, _STEPS, id=self.id, match=match_number, since=since), since)

    def append(
        self, before: Position, after: Position, step: Any, scores: Any, now: datetime, edition: str | None
    ) -> None:
        """Store a step, unless another got there first, or a backup has been restored."""
        moved = {"match_number": after[0], "step_count": after[1], "scores": scores, "moved_at": now}
        with unless_taken(self._engine) as connection:
            unchanged = _is_at(before), EDITION.scalar_subquery().is_not_distinct_from(edition)
            if connection.execute(self._table.where(*unchanged).values(moved)).rowcount:
                row = {"table_id": self.id, "match_number": after[0], "number": after[1] - 1, "step": step}
                connection.execute(insert(table_steps), row)
                connection.execute(self._chairs.where(chairs.c.ready_at.is_not(None)).values(ready_at=None))

    def mark_seen(self, place: int, now: datetime) -> None:
        change(self._engine, self._chair(place).values(seen_at=now))

    def resume(self, now: datetime) -> None:
        change(self._engine, self._table.values(resumed_at=now))

    def mark_ready(self, place: int, at: Position, now: datetime) -> None:
        self._change_at(at, self._chair(place).where(chairs.c.ready_at.is_(None)).values(ready_at=now))

    def hand_over(self, place: int, at: Position) -> None:
        self._change_at(at, self._chair(place).values(has_stand_in=True))

    def take_back(self, place: int, now: datetime) -> None:
        change(self._engine, self._chair(place).values(has_stand_in=False, seen_at=now))

    def _change_at(self, at: Position, statement: Update) -> None:
        with unless_taken(self._engine) as connection:
            if connection.execute(self._table.where(_is_at(at)).values(step_count=at[1])).rowcount:
                connection.execute(statement)

    def _chair(self, place: int) -> Update:
        return self._chairs.where(chairs.c.place == place)

    def _lock_lobby(self, connection: Connection, now: datetime) -> bool:
        """Writing the table's row makes the others wait their turn. False once it has started."""
        return bool(connection.execute(self._table.where(~shared_tables.c.is_started).values(moved_at=now)).rowcount)


def _is_at(position: Position) -> ColumnElement[bool]:
    return (shared_tables.c.match_number == position[0]) & (shared_tables.c.step_count == position[1])


def _add(connection: Connection, sitters: Sequence[dict[str, Any]], now: datetime, **values: object) -> str:
    table_id, times = uuid4().hex, dict.fromkeys(["moved_at", "resumed_at", "opened_at"], now)
    connection.execute(
        insert(shared_tables).values(id=table_id, match_number=0, step_count=0, scores={}, **times, **values)
    )
    for place, sitter in enumerate(sitters):
        chair = {"table_id": table_id, "place": place, "seen_at": now, "has_stand_in": False}
        connection.execute(insert(chairs), chair | sitter)
    return table_id


_PLAYED = select(chairs.c.table_id, chairs.c.seen_at).where(
    chairs.c.seen_at > bindparam("since", type_=chairs.c.seen_at.type), ~chairs.c.has_stand_in
)


_OWN_SEATS = union_all(
    _PLAYED.where(chairs.c.owner == bindparam("owner")),
    _PLAYED.join(devices, devices.c.student_id == chairs.c.student_id).where(
        devices.c.owner == bindparam("owner"), devices.c.ticket.is_(None)
    ),
)


def last_table(engine: Engine, owner: str, seen_since: datetime) -> str | None:
    """The id of the table at which this browser was seen last, unless it has left its seat to a bot."""
    found = rows(engine, _OWN_SEATS, owner=owner, since=seen_since)
    return max(found, key=lambda row: row.seen_at).table_id if found else None
