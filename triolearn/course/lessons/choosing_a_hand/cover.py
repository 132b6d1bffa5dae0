"""Two tiles taken, and two left."""

from triolearn.course.cover import tile
from triolearn.drawing import look
from triolearn.drawing.diagrams import upright
from triolearn.drawing.shapes import Polygon, Shape


def shapes() -> list[Shape]:
    places = [Polygon(upright(x, 0.65, 0.5), stroke=look.FELT, width=0.025, dashed=True) for x in (-1.05, 0.02)]
    left = [Polygon(upright(x, 0.65, 0.5), look.FELT) for x in (-0.52, 0.55)]
    return [*places, *left, *tile((1, 1, 2), -0.55, 0, -0.2), *tile((3, 4, 5), 0.55, 0, 0.2)]
