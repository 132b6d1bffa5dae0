"""A shape half filled."""

from triolearn.course.cover import gap, tile, triangle
from triolearn.drawing.scene import HEIGHT
from triolearn.drawing.shapes import Shape


def shapes() -> list[Shape]:
    middle = tile((1, 3, 4), 0, -HEIGHT / 3, 1)
    return [*middle, *tile((1, 1, 4), 0, -HEIGHT), *gap(triangle(-0.5, 0)), *gap(triangle(0.5, 0))]
