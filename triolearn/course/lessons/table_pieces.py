"""Pieces that the toys of several lessons share: numbered discs, captions, bars, and laid tiles."""

from cmath import phase, rect
from collections.abc import Iterable
from dataclasses import replace
from math import degrees, radians

from triolearn.counting.sets import tile_with
from triolearn.course.stage import Piece, arc, centred
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, box, note
from triolearn.drawing.scene import Plane
from triolearn.drawing.shapes import Dot, Line, Numeral, Polygon, Shape, Spot
from triolearn.engine.board import Board
from triolearn.engine.grid import Cell
from triolearn.engine.placement import Placement

WORDS = 0.25  # 14 px on a phone.


def disc(name: str, number: int, at: Spot, radius: float = 0.4) -> Piece:
    """A number in its own colour."""
    shapes = [Dot((0, 0), 0.225, look.FELT), Dot((0, 0), 0.215, look.NUMBER_COLOURS[number])]
    return Piece(name, [*shapes, Numeral((0, 0), str(number))], at, size=radius / 0.225, reach=arc(0.27))


def dial(name: str, number: int, at: Spot, label: str) -> Piece:
    """A number to tap, which then goes up by one."""
    plain = disc(name, number, at)
    return replace(plain, shapes=[*plain.shapes, *plus((0.18, -0.18), 0.09)], label=f"{label}: {number}", can_tap=True)


def plus(at: Spot, radius: float) -> list[Shape]:
    (x, y), arm = at, 0.53 * radius
    strokes = (Line([(x - dx, y - dy), (x + dx, y + dy)], look.WHITE, radius / 4) for dx, dy in ((arm, 0), (0, arm)))
    return [Dot(at, radius, BLUE), *strokes]


def caption(name: str, words: object, at: Spot, colour: str = look.INK, size: float = WORDS) -> Piece:
    return Piece(name, [note(0, 0, words, size, colour)], at)


def bar(name: str, foot: Spot, width: float, height: float, fill: str) -> Piece:
    return Piece(name, [box(-width / 2, -1, width, 1, fill)], foot, size=(1, height))


class Fit:
    """Cells, as large as they can be in a part of a stage. With `may_turn`, they are turned if that helps."""

    def __init__(
        self, cells: Iterable[Cell], middle: Spot, room: Spot, largest: float = 1.3, *, may_turn: bool = False
    ) -> None:
        self._plane = Plane(Board())
        points = {complex(*spot) for cell in cells for spot in self._plane.triangle(cell)}
        ways = []
        for turn in (rect(1, radians(angle)) for angle in ((0, 60, 120) if may_turn else (0,))):
            xs, ys = [(z * turn).real for z in points], [(z * turn).imag for z in points]
            size = min(room[0] / (max(xs) - min(xs)), room[1] / (max(ys) - min(ys)), largest)
            ways.append((size, turn, complex(max(xs) + min(xs), max(ys) + min(ys)) / 2))
        self.size, self._turn, centre = max(ways, key=lambda way: way[0])
        self._shift = complex(*middle) - centre * self.size

    def triangle(self, cell: Cell) -> list[Spot]:
        points = (complex(*spot) * self._turn * self.size + self._shift for spot in self._plane.triangle(cell))
        return [(point.real, point.imag) for point in points]

    def outlines(self, cells: Iterable[Cell], fill: str, stroke: str, width: float = 0.02) -> list[Shape]:
        return [Polygon(self.triangle(cell), fill, stroke, width) for cell in cells]

    def tile(self, laid: Placement, comes_from: Spot | None = None) -> Piece:
        """It has its tile's name, so it is seen to travel from one layout to the next."""
        corners = [complex(*spot) for spot in self.triangle(laid.cell)]
        tile, middle = tile_with(laid.numbers), sum(corners) / 3
        first = next(at for at in range(3) if laid.numbers[at:] + laid.numbers[:at] == tile.numbers)
        turn = round(degrees(phase(corners[first] - middle))) + 90
        shapes, at = centred(tile.numbers), (middle.real, middle.imag)
        return Piece(str(tile), shapes, at, size=self.size, turn=turn, comes_from=comes_from)
