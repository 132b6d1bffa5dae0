"""A bar chart."""

from triolearn.course.cover import block, tile
from triolearn.drawing import look
from triolearn.drawing.shapes import Shape


def shapes() -> list[Shape]:
    heights = enumerate((0.3, 0.6, 1.1, 1.4, 1.1, 0.6, 0.3))
    bars = [block(0.26 * at, -height, 0.22, height, look.NUMBER_COLOURS[at % 5 + 1]) for at, height in heights]
    return [*bars, *tile((2, 3, 5), 1.95, -1.05, 0.2)]
