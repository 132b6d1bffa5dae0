"""A slot: one piece of JSON, with a count of its writes so that two tabs cannot overwrite each other."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Engine, Integer, Table, cast, func, insert, select, update

from triolearn.storage.schema import slots
from triolearn.storage.transactions import change, rows

LESSON = "lesson-"  # Begins the `pack` of a slot that belongs to a lesson.


class SavedSlot:
    def __init__(self, engine: Engine, key: dict[str, str], today: Callable[[], date], table: Table = slots) -> None:
        self._engine, self._key, self._today, self._table = engine, key, today, table
        self._where = [table.c[name] == value for name, value in key.items()]

    def read(self) -> tuple[int, dict[str, Any]]:
        """A state that is not even an object says so, and can be written over like any other."""
        for row in rows(
            self._engine, select(_writes(self._table).label("writes"), self._table.c.state).where(*self._where)
        ):
            return row.writes, row.state if isinstance(row.state, dict) else {"damaged": True}
        return 0, {}

    def write(self, count: int, state: dict[str, Any], solved: bool) -> None:
        values = {"writes": count + 1, "state": state, "written_at": datetime.now(UTC)}
        day = self._today() if solved else None
        if not count:
            change(self._engine, insert(self._table).values(**self._key, **values, solved_on=day))
        else:
            unchanged = update(self._table).where(*self._where, _writes(self._table) == count)
            change(self._engine, unchanged.values(**values, solved_on=func.coalesce(self._table.c.solved_on, day)))


@cache
def _writes(table: Table) -> ColumnElement[int]:
    """A number above 0 even in a damaged row, which could otherwise never be written again."""
    return func.coalesce(func.nullif(cast(table.c.writes, Integer), 0), 1)
