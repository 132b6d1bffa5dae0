"""Three tiles taken, and two left."""

from triolearn.course.cover import tile
from triolearn.drawing import look
from triolearn.drawing.diagrams import upright
from triolearn.drawing.shapes import Polygon, Shape


def shapes() -> list[Shape]:
    places = [Polygon(upright(x - 0.3, 0.5, 0.6), stroke=look.FELT, width=0.025, dashed=True) for x in (-1.3, 0, 0.65)]
    left = [Polygon(upright(x - 0.3, 0.5, 0.6), look.FELT) for x in (-0.65, 1.3)]
    return [*places, *left, *tile((1, 1, 2), -1, 0, -0.2), *tile((3, 3, 4), 0, -0.15), *tile((2, 4, 5), 1, 0, 0.2)]
