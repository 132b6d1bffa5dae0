"""A hexagon with one gap."""

from triolearn.counting import hexagons
from triolearn.course.cover import gap
from triolearn.drawing.scene import Plane, face
from triolearn.drawing.shapes import Shape
from triolearn.engine.board import Board


def shapes() -> list[Shape]:
    plane = Plane(Board())
    *laid, last = (hexagons.spoke(2, [0, 1, 3, 3, 4, 5], at) for at in range(6))
    tiles = [shape for each in laid for shape in face(plane.triangle(each.cell), each.numbers)]
    return [*tiles, *gap(plane.triangle(last.cell))]
