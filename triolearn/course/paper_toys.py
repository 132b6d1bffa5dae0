"""Pieces for what a worksheet has in place of a toy: something to draw, list or tally by hand."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from reportlab.platypus import Flowable

from triolearn.course.toy import Toy
from triolearn.drawing.diagrams import arrow, tile_at
from triolearn.drawing.shapes import Scene, Shape, Text
from triolearn.engine.tiles import Numbers
from triolearn.paper.ink import Figure
from triolearn.paper.prose import SMALL, words
from triolearn.paper.sizes import MM

_SIDE = 20 * MM


@dataclass(frozen=True)
class OnPaper:
    """All by the names of toys, puzzles and questions."""

    toys: Mapping[str, Callable[[Toy], list[Flowable]]]
    leads: Mapping[str, str] = field(default_factory=dict)  # In place of prose that says to tap, slide or press.
    room_after: Mapping[str, Callable[[], list[Flowable]]] = field(default_factory=dict)
    ends_a_page: Sequence[str] = ()  # What follows could tell the answer, so the app holds it back too.
    folds_a_page: Sequence[str] = ()  # What follows is only a clue, which is not worth another sheet.
    not_in_support: Sequence[str | int] = ()  # Questions and puzzles, or whole steps by number.
    worked: Mapping[str, str] = field(default_factory=dict)  # On support, a like case solved before the question.
    hints: Mapping[str, str] = field(default_factory=dict)  # On support, in place of a nudge that needs a screen.
    proof: tuple[str, str] | None = None  # What stretch proves at the end, and a proof for the key.


def instruction(told: str) -> Flowable:
    return words(f"✎ {told}", SMALL + 0.5)


def figure(drawn: Iterable[Shape], side: float = _SIDE) -> Figure:
    return Figure(Scene(list(drawn), ""), side)


def blank(left: float, top: float = 0) -> list[Shape]:
    return [shape for shape in tile_at((0, 0, 0), left, top) if not isinstance(shape, Text)]


def chains(starts: Sequence[Numbers | None], length: int, across: int) -> Figure:
    """Each start, or a blank for the student's own, with arrows on to blank triangles."""
    drawn: list[Shape] = []
    for at, start in enumerate(starts):
        left, top = at % across * (1.4 * length + 0.15), at // across * 1.05
        drawn += tile_at(start, left, top) if start else blank(left, top)
        for x in (left + 1.4 * step for step in range(1, length)):
            drawn += [*arrow((x - 0.45, top + 0.4), (x + 0.05, top + 0.4)), *blank(x, top)]
    return figure(drawn)
