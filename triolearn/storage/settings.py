"""What a visitor has chosen, and expects to find again."""

from datetime import date
from json import JSONDecodeError
from typing import Any

from sqlalchemy import Engine, delete

from triolearn.storage.database import change, owner_of
from triolearn.storage.schema import slots
from triolearn.storage.slots import SavedSlot


class SavedSetting:
    """One JSON value. The last tab to write it wins."""

    def __init__(self, engine: Engine, token: str, name: str) -> None:
        # Under an owner of its own, so that no query for the visitor's puzzles or lessons finds it.
        key = {"owner": owner_of(f"settings {token}"), "pack": "settings", "puzzle": name}
        self._engine, self._key, self._slot = engine, key, SavedSlot(engine, key, date.today)

    def read(self) -> Any:
        return self._held()[1]

    def write(self, value: dict[str, Any]) -> None:
        self._slot.write(self._held()[0], value, solved=False)

    def _held(self) -> tuple[int, Any]:
        try:
            return self._slot.read()
        except JSONDecodeError:
            change(self._engine, delete(slots).filter_by(**self._key))
            return 0, {}
