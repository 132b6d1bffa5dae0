"""The first branches of a tree."""

from triolearn.course.cover import gap, tile, triangle
from triolearn.drawing import look
from triolearn.drawing.shapes import Line, Shape


def shapes() -> list[Shape]:
    branches = [Line([(0, -0.8), (x, -0.25)], look.FELT, 0.035) for x in (-0.62, 0.62)]
    return [*branches, *gap(triangle(0, -1.09)), *tile((0, 1, 3), -0.62, 0.3), *tile((2, 1, 3), 0.62, 0.3)]
