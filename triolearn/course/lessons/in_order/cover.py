"""Three tiles, one on its way to a new place on the rack."""

from triolearn.course.cover import block, tile
from triolearn.drawing import look
from triolearn.drawing.shapes import Shape


def shapes() -> list[Shape]:
    rack = block(-1.25, 0.29, 2.5, 0.14, look.NUMBER_COLOURS[9])
    return [rack, *tile((1, 1, 1), -0.68, 0), *tile((3, 3, 3), 0.68, 0), *tile((2, 2, 2), 0, -0.72, 0.25)]
