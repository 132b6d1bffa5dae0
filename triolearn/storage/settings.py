"""What a visitor has chosen, and expects to find again."""

from datetime import date
from typing import Any

from sqlalchemy import Engine, delete

from triolearn.storage.database import owner_of
from triolearn.storage.schema import slots
from triolearn.storage.slots import SavedSlot
from triolearn.storage.transactions import change


class SavedSetting:
    """One JSON value. The last tab to write it wins."""

    def __init__(self, engine: Engine, token: str, name: str) -> None:
        # Under an owner of its own, so that no query for the visitor's puzzles or lessons finds it.
        key = {"owner": owner_of(f"settings {token}"), "pack": "settings", "puzzle": name}
        self._engine, self._key = engine, key
        self.slot = SavedSlot(engine, key, date.today)

    def read(self) -> dict[str, Any]:
        return self.slot.read()[1]

    def write(self, value: dict[str, Any]) -> None:
        self.slot.write(self.slot.read()[0], value, solved=False)

    def delete(self) -> None:
        change(self._engine, delete(slots).filter_by(**self._key))
