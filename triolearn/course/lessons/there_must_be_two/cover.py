"""Two full boxes, and a third tile on its way."""

from triolearn.course.cover import tile
from triolearn.drawing import look
from triolearn.drawing.shapes import Line, Shape


def shapes() -> list[Shape]:
    boxes = [
        Line([(x - 0.6, -0.3), (x - 0.6, 0.38), (x + 0.6, 0.38), (x + 0.6, -0.3)], look.FELT, 0.05) for x in (-0.7, 0.7)
    ]
    return [*boxes, *tile((1, 2, 2), -0.7, 0), *tile((1, 3, 4), 0.7, 0), *tile((0, 1, 4), 0, -0.9, 0.35)]
