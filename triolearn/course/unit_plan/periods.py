"""What is taught in each period of a unit, and which curriculum statements that meets."""

from enum import Enum
from typing import NamedTuple

from triolearn.text import N_


class Review(Enum):
    """A period with no new lesson."""

    CHECK = "check"  # Of the lessons since the last one.
    TEST = "test"  # Of the whole unit.


Period = str | Review  # A lesson's name, or a review.

_FIRST = ("find-every-tile", "choices-in-a-row", "in-order", "choosing-a-hand")
PLANS: dict[int, tuple[Period, ...]] = {
    5: (*_FIRST, Review.TEST),
    10: (*_FIRST, Review.CHECK, "why-that-many", "pascals-triangle", "counted-twice", "the-deal", Review.TEST),
    15: (
        *(*_FIRST, Review.CHECK),
        *("why-that-many", "pascals-triangle", "turning-and-flipping", "counted-twice", Review.CHECK),
        *("sums", "there-must-be-two", "the-deal", "is-it-worth-drawing", Review.TEST),
    ),
}
NEEDS_TILES = ("the-deal", "impossible-shapes", "is-it-worth-drawing")  # When taught from the worksheet.


class Link(NamedTuple):
    code: str
    about: str
    lessons: tuple[str, ...]


LINKS = (
    Link(N_("England GCSE N5"), N_("Systematic listing, and the product rule"), _FIRST[:2]),
    Link(N_("England GCSE P6"), N_("Counting with tables, trees and Venn diagrams"), (_FIRST[1], "counted-twice")),
    Link(N_("England GCSE P7"), N_("Chances from equally likely outcomes"), ("sums", "the-deal")),
    Link(N_("Common Core 7.SP.C.7a"), N_("Chances from equally likely outcomes"), ("sums", "the-deal")),
    Link(N_("Common Core 7.SP.C.8a"), N_("The chance of a compound event"), ("the-deal",)),
    Link(N_("Common Core 7.SP.C.8b"), N_("Outcomes in lists, tables and trees"), _FIRST[:2]),
    Link(
        N_("Common Core HSS-CP.B.9"),
        N_("Permutations and combinations, and chances from them"),
        (*_FIRST[2:], "the-deal"),
    ),
    Link(N_("IB Analysis and Approaches SL 1.9"), N_("The binomial theorem"), ("pascals-triangle",)),
    Link(
        N_("IB Analysis and Approaches AHL 1.10"),
        N_("Permutations and combinations, but not of equal things"),
        _FIRST[1:],
    ),
    Link(N_("Spain LOMLOE, sentido numérico A.1"), N_("Strategies for counting"), _FIRST),
)


def covered(length: int, number: int) -> list[str]:
    """The lessons of a period, counted from 1: its own, or those that it reviews."""
    *before, period = PLANS[length][:number]
    if isinstance(period, str):
        return [period]
    names: list[str] = []
    for earlier in before:
        if isinstance(earlier, str):
            names.append(earlier)
        elif period is Review.CHECK:
            names.clear()
    return names
