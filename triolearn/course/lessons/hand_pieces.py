"""Small hands for toys and worksheets. They are made of triples, so that one numeral names a tile."""

from collections.abc import Iterable, Sequence

from triolearn.course.stage import TRIANGLE, Piece, centred
from triolearn.drawing import look
from triolearn.drawing.diagrams import GREY, note
from triolearn.drawing.shapes import Polygon, Shape, Spot
from triolearn.engine.tiles import name_of

_SIDE = 0.44


def triple(number: int, at: Spot) -> Piece:
    """One to tap."""
    numbers = number, number, number
    return Piece(str(number), centred(numbers), at, name_of(numbers), 1.05, can_tap=True)


def strip(hand: Sequence[int], faded: int | None = None) -> list[Shape]:
    """Its tiles side by side around (0, 0), pointing up and down by turns."""
    shapes: list[Shape] = []
    for at, number in enumerate(hand):
        x, way = 0.53 * _SIDE * (at - (len(hand) - 1) / 2), -1 if at % 2 else 1
        y, is_faded = way * _SIDE * 0.144, number == faded
        corners = [(x + _SIDE * dx, y + way * _SIDE * dy) for dx, dy in TRIANGLE]
        fill, ink = (look.WHITE, GREY) if is_faded else (look.NUMBER_COLOURS[number], look.INK)
        shapes += [Polygon(corners, fill, ink, 0.01), note(x, y, number, 0.22, ink)]
    return shapes


def spelt(hand: Iterable[int]) -> str:
    return ", ".join(map(str, hand))
