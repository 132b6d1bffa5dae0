"""Sums."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

from triolearn.counting import sets, sums
from triolearn.course.notebooks.tasks import Function, Plot
from triolearn.engine.tiles import Tile


def _piles(tiles: Iterable[Tile]) -> Counter[int]:
    return Counter(number for tile in tiles for number in tile)


def _sets_and_a_symbol() -> Iterator[tuple[int, object]]:
    from sympy import Symbol

    return ((n, Symbol("x")) for n in range(2, 7))


def _polynomial(n: int, x: Any) -> object:
    return sum(count * x**total for total, count in enumerate(sums.distribution(n)))


TASKS = [
    Function(
        "partner-tile",
        "partner",
        inputs=lambda: ((tile, n) for n in (6, 2, 3, 9) for tile in sets.tiles(n)),
        answer=sums.partner,
        as_tiles=True,
        slips=[
            (lambda tile, n: sorted(n - number for number in tile), "With n numbers from 0, which is the largest?"),
            (lambda tile, _n: sorted(5 - number for number in tile), "That suits the real box. Where does n come in?"),
        ],
        nudge="What should 0 become? And 1?",
        because="Swapping twice brings the first tile back.",
    ),
    Function(
        "corner-piles",
        "piles",
        inputs=lambda: ([Tile(0, 1, 1)], [Tile(0, 1, 1), Tile(1, 2, 4)], *map(sets.tiles, (2, 3)), sets.tiles(6)[::5]),
        answer=_piles,
        slips=[
            (lambda tiles: Counter(tiles), "That counts whole tiles. Can you loop over each tile's numbers too?"),
            (
                lambda tiles: Counter(number for tile in tiles for number in set(tile)),
                "That counts the tiles that show a number. How many corners of 0-1-1 show a 1?",
            ),
        ],
        nudge="Does your Counter get each number of each tile?",
        because="Now look at the piles of some whole sets.",
    ),
    Function(
        "set-total",
        "total",
        inputs=lambda: range(2, 13),
        answer=sums.grand_total,
        picture=sets.tiles,
        slips=[
            (lambda n: Fraction(sums.grand_total(n), 3), "How many corners does each tile have?"),
            (lambda n: 2 * sums.grand_total(n), "Is n − 1 the average number, or the largest?"),
            (lambda n: Fraction(3 * n * sets.tile_count(n), 2), "What is the average of the numbers 0 to n − 1?"),
            (lambda n: 3 * sets.tile_count(n) * ((n - 1) // 2), "Is the average always whole? Divide with /, not //."),
        ],
        nudge="How many corners are there, and what is the average number on one?",
        because="Partners give the same formula: an average tile is worth half of 3(n − 1).",
    ),
    Plot(
        "sums-plot",
        "plot_sums",
        inputs=lambda: (2, 3, 4, 6),
        answer=lambda n: dict(enumerate(sums.distribution(n))),
        picture=sets.tiles,
        slips=[(lambda n: _piles(sets.tiles(n)), "Those are the piles of corners. What is each tile's sum?")],
        nudge="Does your Counter get sum(tile) for each tile of all_tiles(n)?",
        because="Run the next cell, and try some large sets.",
    ),
    Function(
        "sums-polynomial",
        "polynomial",
        inputs=_sets_and_a_symbol,
        answer=_polynomial,
        picture=lambda n, _x: sets.tiles(n),
        slips=[
            (lambda n, x: x * sums.grand_total(n), "That multiplies x by each sum. How does Python write a power?"),
            (lambda n, x: x ** sums.grand_total(n), "That is one power for the whole set. Can each tile have its own?"),
        ],
        nudge="Which power of x stands for each of these tiles?",
        because="The number in front of each power counts the tiles with that sum.",
    ),
]
