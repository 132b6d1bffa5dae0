"""Something to move. It says what to show and which controls it has; a notebook or a page does the rest."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from triolearn.course.answers import Reply
from triolearn.course.stage import Stage
from triolearn.engine.tiles import is_int

State = dict[str, Any]


@dataclass(frozen=True)
class Slider:
    name: str
    label: str
    low: int
    high: int

    def allows(self, value: object) -> bool:
        return is_int(value) and self.low <= value <= self.high


@dataclass(frozen=True)
class Pick:
    name: str
    label: str
    options: Mapping[Any, str]

    def allows(self, value: object) -> bool:
        return any(value == option and type(value) is type(option) for option in self.options)


@dataclass(frozen=True)
class Button:
    name: str
    label: str
    is_main: bool = False


@dataclass(frozen=True)
class Buttons:
    name: str
    buttons: Sequence[Button]


Part = Stage | Slider | Pick | Buttons | Reply | str


class Toy(ABC):
    """Each gesture and control gives what it changes in the state. Only what is on show can be used."""

    name: ClassVar[str]  # Stored with the work and typed in notebooks, so it never changes.
    start: ClassVar[State]  # JSON. A slider or a pick keeps its value under its own name.

    @abstractmethod
    def parts(self, state: State) -> list[Part]: ...

    def tapped(self, state: State, piece: str) -> State:
        return {}

    def turned(self, state: State, piece: str, steps: int) -> State:
        """Clockwise as it is seen, or anticlockwise if negative."""
        return {}

    def moved(self, state: State, piece: str, slot: str) -> State:
        return {}

    def changed(self, state: State, name: str) -> State:
        """What else changes when a slider or a pick has been moved."""
        return {}

    def pressed(self, state: State, name: str) -> State:
        """What a button changes."""
        return {}
