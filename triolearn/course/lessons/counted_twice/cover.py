"""Two rings, with a tile that is in both."""

from triolearn.course.cover import tile
from triolearn.course.lessons.counted_twice.venn import circle, overlap
from triolearn.drawing import look
from triolearn.drawing.shapes import Polygon, Shape


def shapes() -> list[Shape]:
    centres, radius = [(-0.5, 0.0), (0.5, 0.0)], 1.2
    left, right = (circle(centre, radius) for centre in centres)
    grounds = zip((left, right, overlap(centres, radius, 192)), look.NUMBER_COLOURS[1:], strict=False)
    outlines = (Polygon(ring, None, look.FELT, 0.035) for ring in (left, right))
    return [*(Polygon(ground, colour) for ground, colour in grounds), *outlines, *tile((0, 4, 5), 0, 0.1)]
