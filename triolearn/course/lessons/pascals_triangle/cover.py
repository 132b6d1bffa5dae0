"""The top of the triangle, with one cell to fill."""

from math import comb

from triolearn.course.lessons.pascals_triangle.toys import cell_at, cells, hexagon
from triolearn.drawing import look
from triolearn.drawing.shapes import Polygon, Shape, Text

_STEP, _OPEN = 0.45, (3, 2)


def shapes() -> list[Shape]:
    drawn: list[Shape] = []
    for cell in cells(4):
        x, y = cell_at(cell, _STEP)
        fill, words = (look.IVORY, "?") if cell == _OPEN else (look.NUMBER_COLOURS[cell[0] + 1], str(comb(*cell)))
        drawn += [Polygon([(x + dx, y + dy) for dx, dy in hexagon(_STEP)], fill, look.FELT), Text((x, y), words, 0.26)]
    return drawn
