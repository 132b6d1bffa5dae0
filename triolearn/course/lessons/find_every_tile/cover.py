"""Three tiles, and one missing."""

from triolearn.course.cover import gap, tile, triangle
from triolearn.drawing.shapes import Shape


def shapes() -> list[Shape]:
    laid = [*tile((1, 1, 1), 0, 0), *tile((1, 1, 2), 1.1, 0), *tile((1, 2, 2), 0, 1)]
    return [*laid, *gap(triangle(1.1, 1))]
