"""Choosing a hand."""

from collections import Counter
from collections.abc import Iterable
from itertools import permutations, product
from math import comb, factorial, perm

from triolearn.counting import BOX, sets
from triolearn.course.notebooks.tasks import Function, Plot
from triolearn.engine.tiles import Tile

_TILES = sets.tile_count(BOX)
_OTHERS = _TILES - BOX
_POOL = Tile(3, 3, 5), Tile(0, 1, 2), Tile(4, 4, 4), Tile(0, 0, 5)

Draws = Iterable[tuple[str, ...]]


def _draws() -> list[Draws]:
    return [
        [("A", "B"), ("B", "A"), ("C", "A")],
        list(product("AB", repeat=2)),
        list(permutations("ABCD", 3)),
        list(product("ABC", repeat=3)),
    ]


def _piles(draws: Draws) -> Counter[tuple[str, ...]]:
    return Counter(tuple(sorted(draw)) for draw in draws)


TASKS = [
    Function(
        "hand-of",
        "hand_of",
        inputs=lambda: ((draw,) for size in (2, 3, 4) for draw in permutations(_POOL, size)),
        answer=sorted,
        as_tiles=True,
        slips=[(tuple, "That is still the order of the draw. Which function puts things in order?")],
        nudge="Which function puts things in rising order?",
        because="Now each hand has just one name.",
    ),
    Function(
        "pile-up",
        "piles",
        inputs=_draws,
        answer=_piles,
        slips=[(Counter, "Each draw has a pile of its own. Which function gives the hand of a draw?")],
        nudge="Does the list hold hand_of(draw), for each draw in draws?",
        because="There is one pile for each hand.",
    ),
    Plot(
        "piles-plot",
        "plot_piles",
        inputs=_draws,
        answer=lambda draws: list(_piles(draws).values()),
        slips=[
            (lambda draws: list(map(len, _piles(draws))), "That is the size of each hand. How many draws give it?"),
        ],
        nudge="How do you look up one hand in counted? Do that for each hand.",
        because="Run the next cell, and compare the piles.",
    ),
    Function(
        "n-choose-k",
        "choose",
        inputs=lambda: [(4, 2), (5, 2), (5, 3), (4, 1), (4, 4), (4, 0), (8, 5), (12, 4), (20, 6)],
        answer=comb,
        tells=6,
        slips=[
            (perm, "That counts draws. How many draws make one hand?"),
            (
                lambda n, k: factorial(n) // factorial(k) * factorial(n - k),
                "Python works from left to right. Is the whole bottom of the fraction in brackets?",
            ),
            (lambda n, k: perm(n, k) // k, "Did you divide by the number of tiles, or by the number of orders?"),
        ],
        nudge="How many draws are there, and how many of them make each hand?",
        because="Count the draws, and divide by the size of a pile.",
    ),
    Function(
        "hands-with",
        "hands_with",
        inputs=lambda: [(1, 2), (2, 2), (0, 2), (1, 3), (2, 3), (2, 4), (0, 4), (3, 4)],
        answer=lambda triples, size: comb(BOX, triples) * comb(_OTHERS, size - triples),
        slips=[
            (
                lambda triples, size: comb(BOX, triples) + comb(_OTHERS, size - triples),
                "For each choice of the triples, how many choices of the other tiles are there?",
            ),
            (
                lambda triples, size: comb(BOX, triples) * comb(_OTHERS, size),
                "After the triples, how many tiles are left to choose?",
            ),
            *(
                (
                    lambda triples, size, gone=gone: comb(BOX, triples) * comb(_TILES - gone * triples, size - triples),
                    "Could your other tiles include another triple?",
                )
                for gone in (0, 1)
            ),
        ],
        nudge="In how many ways can you choose the triples? And the rest, from the tiles that are not triples?",
        because="Choose each part, and multiply.",
    ),
]
