"""A lesson's picture, and the pieces that each lesson's cover.py makes it from. None gives away an answer."""

from cmath import rect
from math import pi

from triolearn.course import file_of
from triolearn.drawing import look
from triolearn.drawing.scene import HEIGHT, face
from triolearn.drawing.shapes import Polygon, Scene, Shape, Spot, Text
from triolearn.engine.tiles import Numbers


def cover(number: int) -> Scene:
    return Scene(file_of(number, "cover").shapes(), "")


def triangle(x: float, y: float, turn: float = 0) -> list[Spot]:
    """About its centre, and turned clockwise by sixths of a circle."""
    corners = (complex(x, y) + rect(2 * HEIGHT / 3, (turn + 2 * at - 1.5) * pi / 3) for at in range(3))
    return [(corner.real, corner.imag) for corner in corners]


def tile(numbers: Numbers, x: float, y: float, turn: float = 0) -> list[Shape]:
    return face(triangle(x, y, turn), numbers)


def gap(triangle: list[Spot]) -> list[Shape]:
    middle = sum(x for x, _y in triangle) / 3, sum(y for _x, y in triangle) / 3
    return [Polygon(triangle, stroke=look.FELT, width=0.025, dashed=True), Text(middle, "?", 0.4, look.FELT)]


def block(left: float, top: float, width: float, height: float, colour: str) -> Shape:
    corners = (left, top), (left + width, top), (left + width, top + height), (left, top + height)
    return Polygon(corners, fill=colour, stroke=look.FELT)
