"""One visitor's score sheets, each in a slot."""

from datetime import date
from typing import Any

from sqlalchemy import Engine, delete, select

from triolearn.storage.database import owner_of
from triolearn.storage.schema import slots
from triolearn.storage.slots import SavedSlot
from triolearn.storage.transactions import change, rows

_PACK = "scores"


class SavedSheets:
    def __init__(self, engine: Engine, token: str) -> None:
        # An owner of their own keeps them out of every query about the visitor's puzzles and lessons.
        self._engine, self._owner = engine, owner_of(f"{_PACK}:{token}")
        self._mine = slots.c.owner == self._owner, slots.c.pack == _PACK

    def slot(self, name: str) -> SavedSlot:
        return SavedSlot(self._engine, {"owner": self._owner, "pack": _PACK, "puzzle": name}, date.today)

    def recent(self) -> list[Any]:
        """The `name` and `written_at` of each, the last written first."""
        found = select(slots.c.puzzle.label("name"), slots.c.written_at).where(*self._mine)
        return rows(self._engine, found.order_by(slots.c.written_at.desc()))

    def remove(self, name: str) -> None:
        change(self._engine, delete(slots).where(*self._mine, slots.c.puzzle == name))
