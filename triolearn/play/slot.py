"""An activity whose whole state is one piece of JSON, stored before it is shown."""

from typing import Any, Protocol

from triolearn.play.activity import Activity
from triolearn.play.screen import Json


class Slot(Protocol):
    def read(self) -> tuple[int, Json]:
        """How many times it has been written, and what it holds."""

    def write(self, count: int, state: Json, solved: bool) -> None:
        """Store a state, unless the slot has been written since it was read with this count."""


class MemorySlot:
    def __init__(self) -> None:
        self._held: tuple[int, Json] = 0, {}

    def read(self) -> tuple[int, Json]:
        return self._held

    def write(self, count: int, state: Json, solved: bool) -> None:
        self._held = count + 1, state


class Kept(Activity):
    def __init__(self, name: str, slot: Slot) -> None:
        super().__init__()
        self._name, self._slot = name, slot
        self._count, self._state = slot.read()
        self._load()

    @property
    def revision(self) -> str:
        return f"{self._name}:{self._count}"

    def _load(self) -> None:
        """Work out whatever follows from a new state."""

    def _catch_up(self) -> None:
        count, state = self._slot.read()
        if count != self._count:
            self._count, self._state = count, state
            self._load()

    def _store(self, *, solved: bool = False, **changes: Any) -> None:
        self._slot.write(self._count, self._state | changes, solved)
        self._catch_up()
