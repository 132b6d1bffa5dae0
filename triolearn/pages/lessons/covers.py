"""A picture for each lesson's card. None gives away an answer."""

from cmath import rect
from collections.abc import Callable
from math import pi

from triolearn.counting import hexagons
from triolearn.drawing import look
from triolearn.drawing.scene import HEIGHT, Plane, face
from triolearn.drawing.shapes import Line, Polygon, Scene, Shape, Spot, Text
from triolearn.engine.board import Board
from triolearn.engine.tiles import Numbers


def cover(number: int) -> Scene:
    return Scene(_COVERS[number - 1](), "")


def _triangle(x: float, y: float, turn: float = 0) -> list[Spot]:
    """About its centre, and turned clockwise by sixths of a circle."""
    corners = (complex(x, y) + rect(2 * HEIGHT / 3, (turn + 2 * at - 1.5) * pi / 3) for at in range(3))
    return [(corner.real, corner.imag) for corner in corners]


def _tile(numbers: Numbers, x: float, y: float, turn: float = 0) -> list[Shape]:
    return face(_triangle(x, y, turn), numbers)


def _gap(triangle: list[Spot]) -> list[Shape]:
    middle = sum(x for x, _y in triangle) / 3, sum(y for _x, y in triangle) / 3
    return [Polygon(triangle, stroke=look.FELT, width=0.025, dashed=True), Text(middle, "?", 0.4, look.FELT)]


def _block(left: float, top: float, width: float, height: float, colour: str) -> Shape:
    corners = (left, top), (left + width, top), (left + width, top + height), (left, top + height)
    return Polygon(corners, fill=colour, stroke=look.FELT)


def _one_missing() -> list[Shape]:
    laid = [*_tile((1, 1, 1), 0, 0), *_tile((1, 1, 2), 1.1, 0), *_tile((1, 2, 2), 0, 1)]
    return [*laid, *_gap(_triangle(1.1, 1))]


def _stars_and_bars() -> list[Shape]:
    shapes = _tile((1, 2, 2), 0.85, -0.6)
    for at, sign in enumerate("|*|**|"):
        if sign == "|":
            shapes.append(_block(0.34 * at - 0.04, -0.1, 0.08, 0.56, look.FELT))
        else:
            points = (rect(0.08 if step % 2 else 0.18, step * pi / 5 - pi / 2) for step in range(10))
            star = [(0.34 * at + point.real, 0.2 + point.imag) for point in points]
            shapes.append(Polygon(star, fill=look.NUMBER_COLOURS[1 if at == 1 else 2], stroke=look.FELT))
    return shapes


def _mirror() -> list[Shape]:
    glass = Line([(0, -0.8), (0, 0.7)], look.FELT, 0.03, dashed=True)
    return [*_tile((1, 3, 4), -0.62, 0, -0.25), glass, *_tile((1, 4, 3), 0.62, 0, 0.25)]


def _bars() -> list[Shape]:
    heights = enumerate((0.3, 0.6, 1.1, 1.4, 1.1, 0.6, 0.3))
    bars = [_block(0.26 * at, -height, 0.22, height, look.NUMBER_COLOURS[at % 5 + 1]) for at, height in heights]
    return [*bars, *_tile((2, 3, 5), 1.95, -1.05, 0.2)]


def _hand() -> list[Shape]:
    fan = [*_tile((0, 2, 4), -0.72, 0.1, -0.3), *_tile((1, 3, 5), 0.72, 0.1, 0.3)]
    return [*fan, *_tile((5, 5, 5), 0, -0.5)]


def _hexagon() -> list[Shape]:
    plane = Plane(Board())
    *laid, last = (hexagons.spoke(2, [0, 1, 3, 3, 4, 5], at) for at in range(6))
    tiles = [shape for each in laid for shape in face(plane.triangle(each.cell), each.numbers)]
    return [*tiles, *_gap(plane.triangle(last.cell))]


def _shape_to_fill() -> list[Shape]:
    middle = _tile((1, 3, 4), 0, -HEIGHT / 3, 1)
    return [*middle, *_tile((1, 1, 4), 0, -HEIGHT), *_gap(_triangle(-0.5, 0)), *_gap(_triangle(0.5, 0))]


_COVERS: tuple[Callable[[], list[Shape]], ...] = (
    _one_missing,
    _stars_and_bars,
    _mirror,
    _bars,
    _hand,
    _hexagon,
    _shape_to_fill,
)
