"""A tile over its stars and bars."""

from cmath import rect
from math import pi

from triolearn.course.cover import block, tile
from triolearn.drawing import look
from triolearn.drawing.shapes import Polygon, Shape


def shapes() -> list[Shape]:
    shapes = tile((1, 2, 2), 0.85, -0.6)
    for at, sign in enumerate("|*|**|"):
        if sign == "|":
            shapes.append(block(0.34 * at - 0.04, -0.1, 0.08, 0.56, look.FELT))
        else:
            points = (rect(0.08 if step % 2 else 0.18, step * pi / 5 - pi / 2) for step in range(10))
            star = [(0.34 * at + point.real, 0.2 + point.imag) for point in points]
            shapes.append(Polygon(star, fill=look.NUMBER_COLOURS[1 if at == 1 else 2], stroke=look.FELT))
    return shapes
