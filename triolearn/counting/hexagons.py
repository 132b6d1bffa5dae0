"""Hexagons: six tiles around one point, each known by its centre and its rim, read clockwise."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from triolearn.engine.grid import cell_with
from triolearn.engine.placement import Placement

RIM = (-1, 1), (0, 1), (1, 0), (1, -1), (0, -1), (-1, 0)  # Clockwise around (0, 0).
CELLS = tuple(cell_with([(0, 0), RIM[at], RIM[(at + 1) % 6]]) for at in range(6))


def spoke(centre: int, rim: Sequence[int], at: int) -> Placement:
    """The tile between this point of the rim and the next."""
    after = (at + 1) % 6
    return Placement.from_corners([(0, 0, centre), (*RIM[at], rim[at]), (*RIM[after], rim[after])])


class Rims(NamedTuple):
    """The rims around a centre of 0, up to turning. A climb is the run of other numbers between two 0s.

    A climb never falls, holds no number three times, and ends higher than it starts.
    """

    one_zero: int  # And a climb of five.
    zeros_together: int  # And a climb of four.
    zeros_apart: int  # And two climbs of two, which share no number.


def climbs(others: int, length: int) -> int:
    """For a length of 3 or more: choose the different numbers, then which of them come twice."""
    return sum(comb(others, length - twice) * comb(length - twice, twice) for twice in range(length // 2 + 1))


def rims(n: int) -> Rims:
    return Rims(climbs(n - 1, 5), climbs(n - 1, 4), 3 * comb(n - 1, 4))


def hexagon_count(n: int) -> int:
    """Up to turning. Adding 1 to every number, modulo n, maps the set to itself, so all centres are alike."""
    return n * sum(rims(n))
