"""Choosing a triangle by its three corners, which several toys do."""

from triolearn.course.toy import Pick, State, number_pick
from triolearn.engine.tiles import Numbers
from triolearn.text import _

CORNERS = "top", "right", "left"  # Clockwise.


def corner_picks(n: int) -> list[Pick]:
    labels = _("Top corner"), _("Right corner"), _("Left corner")
    return [number_pick(name, label, range(n)) for name, label in zip(CORNERS, labels, strict=True)]


def reading_in(state: State) -> Numbers:
    return state["top"], state["right"], state["left"]


def showing(reading: Numbers) -> State:
    return dict(zip(CORNERS, reading, strict=True))


def zero_to(n: int) -> str:
    return _("0 to {largest}").format(largest=n - 1)
