"""A tile on its way from the pool to a gap."""

from triolearn.course.cover import gap, tile, triangle
from triolearn.drawing import look
from triolearn.drawing.shapes import Polygon, Shape


def shapes() -> list[Shape]:
    face_down = [
        Polygon(triangle(0.2 * at, -0.06 * at, 0.12 * at), fill=look.FELT, stroke="#ffffff") for at in range(3)
    ]
    return [*face_down, *gap(triangle(1.5, 0)), *tile((0, 1, 3), 0.9, -0.75, 0.8)]
