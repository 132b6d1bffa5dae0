"""One visitor's work on the lessons."""

from collections.abc import Callable
from datetime import date
from typing import Any

from sqlalchemy import Engine, delete, select

from triolearn.storage.database import owner_of
from triolearn.storage.schema import slots
from triolearn.storage.slots import LESSON, SavedSlot
from triolearn.storage.transactions import change, rows


class SavedLessons:
    """A sheet is one go at one lesson. Each question, toy and puzzle on it has a slot."""

    def __init__(self, engine: Engine, token: str, today: Callable[[], date]) -> None:
        self._engine, self._owner, self._today = engine, owner_of(token), today

    def slot(self, sheet: str, part: str) -> SavedSlot:
        return SavedSlot(self._engine, {"owner": self._owner, "pack": LESSON + sheet, "puzzle": part}, self._today)

    def done(self, sheet: str) -> set[str]:
        """The parts that have been answered or solved."""
        found = select(slots.c.puzzle).where(slots.c.owner == self._owner, slots.c.pack == LESSON + sheet)
        return {row.puzzle for row in rows(self._engine, found.where(slots.c.solved_on.is_not(None)))}

    def states(self, sheet: str) -> dict[str, Any]:
        """What each part holds, in one query."""
        mine = slots.c.owner == self._owner, slots.c.pack == LESSON + sheet
        return {row.puzzle: row.state for row in rows(self._engine, select(slots.c.puzzle, slots.c.state).where(*mine))}

    def is_begun(self, sheet: str) -> bool:
        found = select(slots.c.puzzle).where(slots.c.owner == self._owner, slots.c.pack == LESSON + sheet)
        return bool(rows(self._engine, found.limit(1)))

    def clear(self, sheet: str) -> None:
        change(self._engine, delete(slots).where(slots.c.owner == self._owner, slots.c.pack == LESSON + sheet))
