"""One visitor's puzzle work, and the packs that anyone with a link may read."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Any
from uuid import uuid4

from sqlalchemy import Engine, Executable, Row, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from triolearn.storage.database import owner_of, plain_failures
from triolearn.storage.schema import packs, slots


def _rows(engine: Engine, query: Executable) -> list[Row[Any]]:
    with plain_failures(), engine.connect() as connection:
        return list(connection.execute(query))


def _change(engine: Engine, statement: Executable) -> None:
    """If another tab has inserted the same row first, that one stands."""
    with plain_failures(), suppress(IntegrityError), engine.begin() as connection:
        connection.execute(statement)


class SavedSlot:
    def __init__(self, engine: Engine, key: dict[str, str], today: Callable[[], date]) -> None:
        self._engine, self._key, self._today = engine, key, today
        self._where = [slots.c[name] == value for name, value in key.items()]

    def read(self) -> tuple[int, dict[str, Any]]:
        found = _rows(self._engine, select(slots.c.writes, slots.c.state).where(*self._where))
        return (found[0].writes, found[0].state) if found else (0, {})

    def write(self, count: int, state: dict[str, Any], solved: bool) -> None:
        values = {"writes": count + 1, "state": state, "written_at": datetime.now(UTC)}
        day = self._today() if solved else None
        if not count:
            _change(self._engine, insert(slots).values(**self._key, **values, solved_on=day))
        else:
            unchanged = update(slots).where(*self._where, slots.c.writes == count)
            _change(self._engine, unchanged.values(**values, solved_on=func.coalesce(slots.c.solved_on, day)))


class SavedPuzzles:
    def __init__(self, engine: Engine, token: str, today: Callable[[], date]) -> None:
        self._engine, self._owner, self._today = engine, owner_of(token), today

    def slot(self, pack: str, puzzle: str) -> SavedSlot:
        return SavedSlot(self._engine, {"owner": self._owner, "pack": pack, "puzzle": puzzle}, self._today)

    def progress(self) -> dict[tuple[str, str], date | None]:
        """Each pack and puzzle that has been started, the latest last, with the day that it was first solved."""
        mine = select(slots.c.pack, slots.c.puzzle, slots.c.solved_on).where(slots.c.owner == self._owner)
        return {(row.pack, row.puzzle): row.solved_on for row in _rows(self._engine, mine.order_by(slots.c.written_at))}

    def pack(self, pack_id: str) -> Any:
        """The document, or None."""
        found = _rows(self._engine, select(packs.c.document).where(packs.c.id == pack_id))
        return found[0].document if found else None

    def add_pack(self, document: Any, pack_id: str | None = None) -> str:
        pack_id = pack_id or uuid4().hex
        _change(self._engine, insert(packs).values(id=pack_id, document=document))
        return pack_id

    def own_pack_id(self) -> str | None:
        found = _rows(self._engine, select(packs.c.id).where(packs.c.owner == self._owner).order_by(packs.c.id))
        return found[0].id if found else None

    def save_own_pack(self, document: Any) -> None:
        if pack_id := self.own_pack_id():
            _change(self._engine, update(packs).where(packs.c.id == pack_id).values(document=document))
        else:
            _change(self._engine, insert(packs).values(id=uuid4().hex, owner=self._owner, document=document))
