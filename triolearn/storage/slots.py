"""A slot: one piece of JSON, with a count of its writes so that two tabs cannot overwrite each other."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Engine, Integer, Table, bindparam, cast, func, insert, select, update

from triolearn.storage.schema import slots
from triolearn.storage.sqlite.prepared import Prepared
from triolearn.storage.transactions import change, rows

LESSON = "lesson-"  # Begins the `pack` of a slot that belongs to a lesson.


class SavedSlot:
    def __init__(self, engine: Engine, key: dict[str, str], today: Callable[[], date], table: Table = slots) -> None:
        self._engine, self._key, self._today, self._statements = engine, key, today, _statements(table)
        self._where = {f"key_{name}": value for name, value in key.items()}

    def read(self) -> tuple[int, dict[str, Any]]:
        """A state that is not even an object says so, and can be written over like any other."""
        for row in rows(self._engine, self._statements.read, **self._where):
            return row.writes, row.state if isinstance(row.state, dict) else {"damaged": True}
        return 0, {}

    def write(self, count: int, state: dict[str, Any], solved: bool) -> None:
        values = {"writes": count + 1, "state": state, "written_at": datetime.now(UTC)}
        day = self._today() if solved else None
        if not count:
            change(self._engine, self._statements.add, **self._key, **values, solved_on=day)
        else:
            change(self._engine, self._statements.write, **self._where, **values, count=count, day=day)


class _Statements(NamedTuple):
    read: Prepared
    add: Prepared
    write: Prepared


@cache
def _statements(table: Table) -> _Statements:
    # A number above 0 even in a damaged row, which could otherwise never be written again.
    writes = func.coalesce(func.nullif(cast(table.c.writes, Integer), 0), 1)
    where = [column == bindparam(f"key_{column.name}") for column in table.primary_key]
    first_solved = func.coalesce(table.c.solved_on, bindparam("day", type_=table.c.solved_on.type))
    write = update(table).where(*where, writes == bindparam("count")).values(solved_on=first_solved)
    return _Statements(
        read=Prepared(select(writes.label("writes"), table.c.state).where(*where)),
        add=Prepared(insert(table)),
        write=Prepared(write, "writes", "state", "written_at"),
    )
