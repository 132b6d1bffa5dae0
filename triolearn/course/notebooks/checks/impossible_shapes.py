"""Impossible shapes."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from triolearn.counting import BOX, sets, shapes
from triolearn.course.notebooks.tasks import Function, Listing, Plot
from triolearn.engine.tiles import Tile, turns

_SHAPES = {
    (len(shape), shape.perimeter): shape
    for shape in (*map(shapes.triangle, range(1, 6)), shapes.hexagon(1), shapes.hexagon(2), shapes.parallelogram(5, 3))
}


def _sides(tile: Tile) -> list[tuple[int, int]]:
    return [reading[:2] for reading in turns(tile.numbers)]


def _counts(tiles: Iterable[Tile]) -> Counter[tuple[int, int]]:
    return Counter(side for tile in tiles for side in _sides(tile))


def _differences(tiles: Iterable[Tile]) -> list[int]:
    counts = _counts(tiles)
    return [counts[a, b] - counts[b, a] for a, b in combinations(range(BOX), 2)]


def _spare(tiles: Iterable[Tile]) -> int:
    return sum(map(abs, _differences(tiles)))


def _some_tiles() -> list[object]:
    return [[Tile(0, 1, 2)], [Tile(0, 1, 2), Tile(1, 2, 3)], sets.tiles(3), sets.tiles(BOX)[::3], sets.tiles(5)]


TASKS = [
    Listing(
        "three-sides",
        "sides",
        inputs=lambda: (Tile(0, 2, 4), *sets.of_kind(4, 3), *sets.of_kind(3, 2)),
        answer=_sides,
        nudge="Going on clockwise, where does the last side start, and where does it end?",
        because="Two sides go up or stay level, and the last comes back to the start.",
    ),
    Function(
        "count-sides",
        "count_sides",
        inputs=_some_tiles,
        answer=_counts,
        tells=2,
        slips=[
            (
                lambda tiles: Counter(number for tile in tiles for number in tile),
                "That counts the corners. Which function gives a tile's sides?",
            )
        ],
        nudge="Does your Counter get each side of each tile?",
        because="Run the next cell to see the whole box.",
    ),
    Function(
        "spare-sides",
        "spare",
        inputs=_some_tiles,
        answer=_spare,
        slips=[
            (lambda tiles: sum(_differences(tiles)), "Can a shortage of one side make up for too many of another?"),
            (lambda tiles: abs(sum(_differences(tiles))), "Should abs go round the whole sum, or round each pair?"),
            (lambda tiles: 2 * _spare(tiles), "Have you counted each pair twice, once from each end?"),
        ],
        nudge="For each pair of numbers, how far apart are counts[a, b] and counts[b, a]?",
        because="It needed only the tiles, and no layout.",
    ),
    Plot(
        "spare-plot",
        "plot_spare",
        inputs=lambda: ([2, 3, 4], [3, 5, 7, 9]),
        answer=lambda sizes: {n: shapes.least_perimeter(n) for n in sizes},
        slips=[
            (
                lambda sizes: {n: shapes.least_perimeter(n + 1) for n in sizes},
                "With n numbers from 0, which is the largest?",
            )
        ],
        nudge="Is there one point for each n in sizes, with n across and the spare sides up?",
        because="Run the next cell to see how fast it grows.",
    ),
    Function(
        "hexagons-inside",
        "hexagons",
        inputs=lambda: sorted(_SHAPES),
        answer=lambda *size: _SHAPES[size].hexagons,
        picture=lambda *size: _SHAPES[size],
        tells=len(_SHAPES),
        slips=[(lambda *size: 2 * _SHAPES[size].hexagons, "How does that compare with the right number, row by row?")],
        nudge="When cells minus perimeter goes up by 2, what happens to the hexagons?",
        because="It holds for every shape that was tried. Now find the reason.",
    ),
]
