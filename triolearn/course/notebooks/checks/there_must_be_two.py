"""There must be two."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from triolearn.counting import BOX, sets, sums
from triolearn.course.lessons.there_must_be_two.holding_out import longest_without
from triolearn.course.notebooks.tasks import Function, Plot, Wrong
from triolearn.engine.tiles import Tile, TileSet


def _tiles(names: str) -> TileSet:
    return TileSet(map(Tile.parse, names.split()))


def _random_hands(size: int) -> Iterator[TileSet]:
    return (TileSet(Random(seed).sample(sets.tiles(BOX), size)) for seed in range(20))


def _one_of_each_sum() -> TileSet:
    return TileSet({sum(tile): tile for tile in sets.tiles(BOX)}.values())


def _has_match(tiles: Sequence[Tile]) -> bool:
    return len(set(map(sum, tiles))) < len(tiles)


def _wait(pile: Sequence[Tile]) -> int:
    return next(drawn for drawn in range(len(pile) + 1) if _has_match(pile[:drawn]))


def _gap_between_totals(result: Any, hand: TileSet) -> int:
    groups = [list(group) for group in result]
    if len(groups) != 2 or not all(group and all(isinstance(tile, Tile) for tile in group) for group in groups):
        raise Wrong("It should give two groups, each of one tile or more.")
    one, other = groups
    if any(Counter(group) - Counter(hand) for group in groups):
        raise Wrong("A group may use only the tiles of the hand, each once.")
    if set(one) == set(other):
        raise Wrong("It gives the same group twice. Do you look in the box before you put the new group in it?")
    first, second = (sum(map(sum, group)) for group in groups)
    if first != second:
        raise Wrong(f"Its groups have the totals {first} and {second}. Is each box labelled with a total?")
    return first - second


TASKS = [
    Function(
        "has-match",
        "has_match",
        inputs=lambda: (*map(_tiles, ("002 011", "002 012", "003 111 455", "113 000 122")), *_random_hands(5)),
        answer=_has_match,
        tells=4,
        slips=[(lambda tiles: not _has_match(tiles), "If a sum is repeated, is the set as long as the list?")],
        nudge="If a sum is repeated, which is shorter: the set or the list?",
        because="The set is shorter just when a sum is repeated.",
    ),
    Function(
        "first-match",
        "wait",
        inputs=lambda: (
            *map(_tiles, ("002 011 555", "002 555 011", "001 113 345 122 444")),
            *_random_hands(20),
            _one_of_each_sum() + _tiles("002"),
        ),
        answer=_wait,
        slips=[
            (lambda pile: _wait(pile) - 1, "Have you counted the tile that makes the match?"),
            (len, "Do you stop at the first match?"),
        ],
        nudge="For which number of tiles is has_match(pile[:drawn]) first true?",
        because="Now the computer can have thousands of goes.",
    ),
    Plot(
        "waits-plot",
        "plot_waits",
        inputs=lambda: ([4, 2, 4], [3, 5, 5, 2, 5, 3], list(map(_wait, _random_hands(20)))),
        answer=Counter,
        nudge="Is there one bar at each different wait, as high as its count?",
        because="Run the next cell to see 2000 goes.",
    ),
    Function(
        "worst-case",
        "certain",
        inputs=lambda: [
            ([5, 5], 2),
            ([5, 5, 5], 3),
            ([1, 5, 5], 3),
            ([2, 9, 1, 4], 4),
            *((sums.distribution(BOX), wanted) for wanted in range(1, 7)),
        ],
        answer=lambda sizes, wanted: longest_without(sizes, wanted) + 1,
        tells=4,
        slips=[
            (longest_without, "That many can still fail. What does one more do?"),
            (lambda sizes, wanted: len(sizes) * (wanted - 1) + 1, "Can every box give that many?"),
            (
                lambda sizes, wanted: longest_without(sizes, wanted + 1) + 1,
                "How many can a box give, while it has not yet given enough?",
            ),
        ],
        nudge="How many can the unluckiest person take from each box, and still not have enough from any?",
        because="Picture the worst case, and add one.",
    ),
    Function(
        "equal-groups",
        "equal_groups",
        inputs=lambda: (_tiles("002 011"), _tiles("001 011 111"), _tiles("001 111 222 224"), *_random_hands(7)),
        answer=lambda _hand: 0,
        read=_gap_between_totals,
        nudge="Is each box labelled with a total?",
        because="It found two for every hand that was tried. Was that luck?",
    ),
]
