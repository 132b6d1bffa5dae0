"""A slot: one piece of JSON, with a count of its writes so that two tabs cannot overwrite each other."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import Any

from sqlalchemy import Engine, Table, func, insert, select, update

from triolearn.storage.database import change, rows
from triolearn.storage.schema import slots

LESSON = "lesson-"  # Begins the `pack` of a slot that belongs to a lesson.


class SavedSlot:
    def __init__(self, engine: Engine, key: dict[str, str], today: Callable[[], date], table: Table = slots) -> None:
        self._engine, self._key, self._today, self._table = engine, key, today, table
        self._where = [table.c[name] == value for name, value in key.items()]

    def read(self) -> tuple[int, dict[str, Any]]:
        found = rows(self._engine, select(self._table.c.writes, self._table.c.state).where(*self._where))
        return (found[0].writes, found[0].state) if found else (0, {})

    def write(self, count: int, state: dict[str, Any], solved: bool) -> None:
        values = {"writes": count + 1, "state": state, "written_at": datetime.now(UTC)}
        day = self._today() if solved else None
        if not count:
            change(self._engine, insert(self._table).values(**self._key, **values, solved_on=day))
        else:
            unchanged = update(self._table).where(*self._where, self._table.c.writes == count)
            change(self._engine, unchanged.values(**values, solved_on=func.coalesce(self._table.c.solved_on, day)))
