"""A tile and its mirror image."""

from triolearn.course.cover import tile
from triolearn.drawing import look
from triolearn.drawing.shapes import Line, Shape


def shapes() -> list[Shape]:
    glass = Line([(0, -0.8), (0, 0.7)], look.FELT, 0.03, dashed=True)
    return [*tile((1, 3, 4), -0.62, 0, -0.25), glass, *tile((1, 4, 3), 0.62, 0, 0.25)]
