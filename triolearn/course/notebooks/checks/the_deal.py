"""The deal."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb, prod
from random import Random

from triolearn.counting import BOX, chances, sets
from triolearn.course.notebooks.tasks import Function, Plot
from triolearn.engine.tiles import Tile, TileSet

_TILES = sets.tile_count(BOX)
_OTHERS = _TILES - BOX


def _hands(*names: str) -> list[TileSet]:
    return [TileSet(map(Tile.parse, hand.split())) for hand in names]


def _deals(how_many: int, dealt: int) -> list[TileSet]:
    rng = Random(how_many)
    return [TileSet(rng.sample(sets.tiles(BOX), dealt)) for _deal in range(how_many)]


def _no_triple(tiles: TileSet) -> bool:
    return not any(tile.is_triple for tile in tiles)


def _share(deals: Sequence[TileSet]) -> float:
    return sum(map(_no_triple, deals)) / len(deals)


TASKS = [
    Function(
        "none-is-triple",
        "no_triple",
        inputs=lambda: _hands("012 333", "012 334", "000 555") + _deals(20, 7),
        answer=_no_triple,
        nudge="Does it take every tile to spoil “no triple”, or just one?",
        because="One triple is enough to spoil it.",
    ),
    Function(
        "share-of-deals",
        "estimate",
        inputs=lambda: (
            _hands("012", "333", "114", "235"),
            _hands("012 444", "001 002"),
            _deals(50, 7),
            _deals(80, 14),
        ),
        answer=_share,
        slips=[
            (lambda deals: sum(map(_no_triple, deals)), "That is how many have no triple. Out of how many?"),
            (lambda deals: 1 - _share(deals), "Is that the share with a triple, or with none?"),
            (lambda deals: 100 * _share(deals), "That is a percentage. What is it as a number from 0 to 1?"),
        ],
        nudge="For how many of the deals is no_triple true, and how many deals are there?",
        because="A share of many random deals is an estimate of the chance.",
    ),
    Plot(
        "settling-plot",
        "plot_settling",
        inputs=lambda: [(_hands("012", "333", "114", "235"), [1, 2, 4]), (_deals(40, 7), [5, 10, 20, 40])],
        answer=lambda deals, sizes: {size: _share(deals[:size]) for size in sizes},
        slips=[(lambda deals, sizes: dict.fromkeys(sizes, _share(deals)), "Does each point use only the first deals?")],
        nudge="Is there one estimate for each size, from deals[:size]?",
        because="Run the next cell to watch six people's estimates.",
    ),
    Function(
        "along-the-tree",
        "exact",
        inputs=lambda: range(1, 31),
        answer=lambda dealt: chances.no_triple(BOX, dealt),
        tells=2,
        slips=[
            (lambda dealt: Fraction(_OTHERS, _TILES) ** dealt, "Does a tile go back in the box once it is dealt?"),
            (
                lambda dealt: prod(Fraction(_OTHERS - gone, _TILES) for gone in range(dealt)),
                "How many tiles are left in the box?",
            ),
            (lambda dealt: Fraction(BOX, _TILES) ** dealt, "Is that the chance of a triple, or of another tile?"),
        ],
        nudge="When so many have gone, how many tiles are left, and how many of those are not triples?",
        because="Each tile that is dealt leaves one fewer above the line, and one fewer below.",
    ),
    Function(
        "so-many-triples",
        "exactly",
        inputs=lambda: [(1, 1), (1, 2), (2, 2), *((k, dealt) for dealt in (7, 14, 28, _TILES) for k in range(BOX + 1))],
        answer=lambda k, dealt: chances.so_many_triples(k, BOX, dealt),
        slips=[
            (lambda k, dealt: comb(BOX, k) * comb(_OTHERS, dealt - k), "That counts the deals. Out of how many?"),
            (
                lambda k, dealt: Fraction(comb(_OTHERS, dealt - k), comb(_TILES, dealt)),
                "In how many ways can you choose which triples are dealt?",
            ),
            (
                lambda k, dealt: Fraction(comb(BOX, k) * comb(_TILES - k, dealt - k), comb(_TILES, dealt)),
                "May the other tiles be triples too?",
            ),
        ],
        nudge="In how many ways can you choose the k triples, and in how many the other tiles?",
        because="This is called the hypergeometric distribution.",
    ),
]
