"""A hand with a triple."""

from triolearn.course.cover import tile
from triolearn.drawing.shapes import Shape


def shapes() -> list[Shape]:
    fan = [*tile((0, 2, 4), -0.72, 0.1, -0.3), *tile((1, 3, 5), 0.72, 0.1, 0.3)]
    return [*fan, *tile((5, 5, 5), 0, -0.5)]
