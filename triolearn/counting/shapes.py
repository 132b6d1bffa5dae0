"""What the lessons ask of shapes: a short search, the count of sides that rules some out, and whole layouts."""

import json
from functools import cache, partial, reduce
from importlib.resources import files
from itertools import combinations
from random import Random

from triolearn.counting.sets import tile_count, tiles
from triolearn.engine.board import Board, Option
from triolearn.engine.grid import Shape, corners_of
from triolearn.engine.grid import hexagons_in as hexagons_in
from triolearn.engine.grid import perimeter as perimeter
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import TILE_BY_INDEX, Numbers, mask_of, turns
from triolearn.puzzles.budget import Budget, OutOfBudget
from triolearn.puzzles.covering import Line
from triolearn.shapes import fillings
from triolearn.shapes import hexagon as hexagon
from triolearn.shapes import parallelogram as parallelogram
from triolearn.shapes import triangle as triangle


@cache
def filling(shape: Shape, n: int, steps: int) -> tuple[Line | None, bool]:
    """A filling or None, and whether the search came to an end within so many steps."""
    try:
        return next(fillings(shape, tiles(n)).lines(Budget(steps)), None), True
    except OutOfBudget:
        return None, False


def with_side(n: int, start: int, end: int) -> list[Numbers]:
    """Each tile once for each of its sides that runs clockwise from `start` to `end`, read from that side."""
    return [way for tile in tiles(n) for way in turns(tile.numbers) if way[:2] == (start, end)]


def spare_sides(n: int, low: int, high: int) -> int:
    """A shared side pairs low→high with high→low, so this many of them can find no partner."""
    return abs(len(with_side(n, low, high)) - len(with_side(n, high, low)))


def least_perimeter(n: int) -> int:
    """A bound that every layout of the whole set meets or passes."""
    return sum(spare_sides(n, low, high) for low, high in combinations(range(n), 2))


def hexagon_ceiling(n: int) -> int:
    """By angles, t tiles in one piece hold at most (t + 2 - perimeter) / 2 hexagons.

    This is for the whole set only: a layout that leaves tiles out can have a shorter perimeter.
    """
    return (tile_count(n) + 2 - least_perimeter(n)) // 2


@cache
def best_known_layout() -> Board:
    """The most hexagons that we have found. It is played tile by tile, so the engine checks every move."""
    moves = json.loads(files(__package__).joinpath("best_known_layout.json").read_bytes())
    return reduce(Board.place, map(Placement.from_corners, moves), Board())


def whole_layout(n: int, rng: Random) -> Board:
    """Every tile in one legal layout: tuck each in where it touches most, and take some back when stuck."""
    hand, board = mask_of(tiles(n)), Board()
    while len(board) < len(tiles(n)):
        board = Board(board.placements[: rng.randint(len(board) // 3, len(board))])
        while options := board.options(hand):
            _, _, cell, ways = max(options, key=partial(_snugness, board, rng))
            board = board.place(Placement(cell, ways[0]))
    return board


def _snugness(board: Board, rng: Random, option: Option) -> tuple[bool, float]:
    """A triple fits few places, so it goes as soon as it can. A double is easy to fit, so it is kept for later."""
    _, index, cell, _ = option
    tile, touches = TILE_BY_INDEX[index], sum(board.tiles_at(point) ** 2 for point in corners_of(cell))
    return tile.is_triple, touches + 4 * (len(set(tile.numbers)) + rng.random())
