"""One visitor's puzzle work, and the packs that anyone with a link may read."""

from collections.abc import Callable
from datetime import date
from typing import Any
from uuid import uuid4

from sqlalchemy import Engine, insert, select, update

from triolearn.storage.database import owner_of
from triolearn.storage.schema import packs, slots
from triolearn.storage.slots import LESSON, SavedSlot
from triolearn.storage.transactions import change, rows


class SavedPuzzles:
    def __init__(self, engine: Engine, token: str, today: Callable[[], date]) -> None:
        self._engine, self._owner, self._today = engine, owner_of(token), today

    def slot(self, pack: str, puzzle: str) -> SavedSlot:
        return SavedSlot(self._engine, {"owner": self._owner, "pack": pack, "puzzle": puzzle}, self._today)

    def progress(self) -> dict[tuple[str, str], date | None]:
        """Each pack and puzzle that has been started, the latest last, with the day that it was first solved."""
        mine = select(slots.c.pack, slots.c.puzzle, slots.c.solved_on).where(slots.c.owner == self._owner)
        mine = mine.where(~slots.c.pack.startswith(LESSON))
        return {(row.pack, row.puzzle): row.solved_on for row in rows(self._engine, mine.order_by(slots.c.written_at))}

    def pack(self, pack_id: str) -> Any:
        """The document, or None."""
        found = rows(self._engine, select(packs.c.document).where(packs.c.id == pack_id))
        return found[0].document if found else None

    def add_pack(self, document: Any, pack_id: str | None = None) -> str:
        pack_id = pack_id or uuid4().hex
        change(self._engine, insert(packs).values(id=pack_id, document=document))
        return pack_id

    def own_pack_id(self) -> str | None:
        found = rows(self._engine, select(packs.c.id).where(packs.c.owner == self._owner).order_by(packs.c.id))
        return found[0].id if found else None

    def save_own_pack(self, document: Any) -> None:
        if (pack_id := self.own_pack_id()) is None:
            pack_id = owner_of(f"the pack of {self._owner}")[:32]  # So that two tabs cannot make two.
            change(self._engine, insert(packs).values(id=pack_id, owner=self._owner, document=document))
        change(self._engine, update(packs).where(packs.c.id == pack_id).values(document=document))
