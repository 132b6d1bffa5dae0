"""A place for one piece of JSON, which two tabs cannot both write over."""

from typing import Protocol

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
