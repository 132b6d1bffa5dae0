"""A toy's picture: pieces that can be tapped, turned, or moved to slots. Lengths are in sides of a tile."""

from cmath import rect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import tau

from triolearn.drawing import look
from triolearn.drawing.diagrams import tile_at, upright
from triolearn.drawing.scene import HEIGHT
from triolearn.drawing.shapes import Polygon, Shape, Spot
from triolearn.engine.tiles import Numbers, is_int

WIDTH = 6.0  # It fills a phone, where a tile's numerals are then 16 px.
FINGER = 0.75  # 44 px there.
_MAT = "#eef2f5"
TRIANGLE = upright(-0.5, -2 * HEIGHT / 3)
MARKER = (Polygon(TRIANGLE, look.GOLD, look.GOLD, 0.16),)  # Goes under a tile, to point it out.


@dataclass(frozen=True)
class Piece:
    """Its shapes lie around (0, 0). While it keeps its id, it is seen to move, turn, flip and grow."""

    id: str
    shapes: Sequence[Shape]
    at: Spot = (0, 0)
    label: str = ""  # For a screen reader. One that can be used needs it.
    size: float | Spot = 1  # Two numbers stretch it across and down, as a bar that grows.
    turn: float = 0  # Degrees clockwise. Numerals and other text stay upright.
    is_flipped: bool = False  # Left for right, after the turn.
    comes_from: Spot | None = None  # Where a new one flies in from. Otherwise it grows where it stands.
    can_tap: bool = False
    turns_by: int = 0  # Degrees. A tap turns it one step clockwise, and it can be dragged round either way.
    slots: Sequence[str] = ()  # Where it can be moved. With only one, a tap sends it there.
    slides: bool = False  # It is moved to each slot that it is dragged over, so its own place must be one.
    reach: Sequence[Spot] | None = None  # The outline that takes a touch. Otherwise its box, at least a finger wide.

    def allows(self, value: object) -> bool:
        """None is a tap, a number is steps of a turn, and text is a slot."""
        if is_int(value):
            return abs(value * self.turns_by) in range(1, 361)
        return self.can_tap if value is None else value in self.slots


@dataclass(frozen=True)
class Slot:
    """A place for a piece. Its outline shows only while a piece that may go there is held."""

    id: str
    outline: Sequence[Spot]
    label: str


@dataclass(frozen=True)
class Stage:
    """From (0, 0) at the top left. Later pieces lie over earlier ones."""

    name: str
    description: str  # A screen reader is told it whenever it changes.
    height: float
    pieces: Sequence[Piece]
    slots: Sequence[Slot] = ()
    backdrop: Sequence[Shape] = ()
    width: float = WIDTH
    title: str = ""  # Shown above it. Unlike text among the shapes, it wraps.


@cache
def centred(numbers: Numbers) -> Sequence[Shape]:
    """A tile that points up, around the point on which it turns."""
    return tuple(tile_at(numbers, -0.5, -2 * HEIGHT / 3))


def rectangle(left: float, top: float, width: float, height: float) -> list[Spot]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def mat(left: float, top: float, width: float, height: float) -> Polygon:
    """A pale ground with round corners, to lay pieces on."""
    return Polygon(rectangle(left + 0.15, top + 0.15, width - 0.3, height - 0.3), _MAT, _MAT, 0.3)


def arc(radius: float, start: float = 0, end: float = 1, points: int = 24) -> list[Spot]:
    """Around (0, 0), clockwise from the top, in shares of a whole turn."""
    spots = (rect(radius, tau * (start + (end - start) * step / points - 0.25)) for step in range(points + 1))
    return [(spot.real, spot.imag) for spot in spots]


def grid(count: int, across: int, top: float, size: float = 1) -> tuple[list[Spot], float]:
    """Places for tiles in centred rows, and where the last row ends. There is room for one row even with none."""
    step, down = 1.1 * size, 1.02 * size
    left = (WIDTH - step * (across - 1)) / 2
    spots = [(left + step * (at % across), top + 0.62 * size + down * (at // across)) for at in range(count)]
    return spots, top + down * max(1, -(-count // across))
