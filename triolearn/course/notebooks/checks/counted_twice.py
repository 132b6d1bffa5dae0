"""Counted twice."""

from itertools import accumulate, combinations, permutations
from math import comb, factorial

from triolearn.counting import sets
from triolearn.course.notebooks.tasks import Function, Listing, Plot

Rings = list[set[int]]


def _rings() -> list[Rings]:
    return [
        [{1, 2}, {2, 3}],
        [{1, 2, 3}, {2, 3, 4}, {1, 3, 4}],
        [{1, 2}],
        [{1, 2}, {1, 2}, {3}],
        [{1, 2, 3, 4}, {1, 2, 5}, {1, 3, 5}, {1, 4, 5, 6}],
    ]


def _overlaps(rings: Rings, k: int) -> list[set[int]]:
    return [set.intersection(*chosen) for chosen in combinations(rings, k)]


def _layer(rings: Rings, k: int) -> int:
    return sum(map(len, _overlaps(rings, k)))


def _signed(rings: Rings, first: int = 1, switch: int = -1) -> list[int]:
    return [first * switch**place * _layer(rings, place + 1) for place in range(len(rings))]


def _mixed_up(n: int) -> int:
    return sum(all(friend != present for friend, present in enumerate(order)) for order in permutations(range(n)))


TASKS = [
    Listing(
        "one-ring",
        "ring",
        inputs=lambda: ((number, n) for n in (2, 3, 6) for number in range(n)),
        answer=lambda number, n: [tile for tile in sets.tiles(n) if number in tile],
        same=sorted,
        as_tiles=True,
        slips=[(lambda number, n: sets.with_smallest(n, number), "Must the number be the smallest on the tile?")],
        nudge="Which word asks whether a number is anywhere on a tile?",
        because="A tile is in the ring once, however often it shows the number.",
    ),
    Function(
        "in-every-ring",
        "overlap",
        inputs=_rings,
        answer=lambda rings: set.intersection(*rings),
        tells=5,
        slips=[
            (lambda rings: set.union(*rings), "Those are in at least one ring. Which sign means in both?"),
            (lambda rings: rings[-1], "That is the last ring. Did you write and? Sets need the sign &."),
            (lambda rings: rings[0] & rings[-1], "Does each step keep what the earlier steps found?"),
        ],
        nudge="Which things are in common, and also in other?",
        because="Each new ring can only make the overlap smaller.",
    ),
    Function(
        "layer-sum",
        "layer",
        inputs=lambda: ((rings, k) for rings in _rings() for k in range(1, len(rings) + 1)),
        answer=_layer,
        tells=5,
        slips=[
            (lambda rings, k: comb(len(rings), k), "That is how many overlaps there are. How large is each?"),
            (lambda rings, k: k * comb(len(rings), k), "That counts the chosen rings. How large is their overlap?"),
            (lambda rings, k: len(_overlaps(rings, k)[0]), "That is one overlap. Are they all added up?"),
        ],
        nudge="Does it add len(overlap(chosen)), for each choice of k rings?",
        because="Now we can add and take away whole layers.",
    ),
    Plot(
        "totals-plot",
        "plot_totals",
        inputs=_rings,
        answer=lambda rings: list(accumulate(_signed(rings))),
        slips=[
            (lambda rings: list(accumulate(_signed(rings, first=-1))), "Should layer 1 be added, or taken away?"),
            (lambda rings: list(accumulate(_signed(rings, switch=1))), "Is every layer added? Is the −1 in brackets?"),
            (_signed, "Those are the layers. Is each added to the total so far?"),
        ],
        nudge="Does the total gain layer(rings, k) when k is odd, and lose it when k is even?",
        because="Run the next cell to see where the totals end.",
    ),
    Function(
        "mixed-up",
        "mixed_up",
        inputs=lambda: (2, 3, 1, 4, 5, 6, 7),
        answer=_mixed_up,
        slips=[
            (
                lambda n: _mixed_up(n) - (-1) ** n,
                "Is the last layer there, in which all n get their own? Where does your range stop?",
            ),
            (
                lambda n: sum((-1) ** k * factorial(n - k) for k in range(n + 1)),
                "In how many ways can the k friends be chosen?",
            ),
            (lambda n: factorial(n) - _mixed_up(n), "In those orders somebody gets their own. What is left?"),
        ],
        nudge="Layer k has comb(n, k) overlaps. How large is each, and is the layer added or taken away?",
        because="Such orders are called derangements.",
    ),
]
