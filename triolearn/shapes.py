"""Shapes made of cells, and the ways to fill one with tiles."""

import sys
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, product

from triolearn.engine.board import Board
from triolearn.engine.deal import distinct_mask
from triolearn.engine.errors import TriolearnError
from triolearn.engine.grid import XY, Shape, cell_with, corners_of, down, up, xy_of
from triolearn.engine.pictures import Shown
from triolearn.engine.placement import Placement
from triolearn.engine.rules import DEFAULT_RULES, free_rules
from triolearn.engine.tiles import Tile, as_tile, is_int, mask_of, tile_set, turns
from triolearn.puzzles.budget import PAGE_STEPS, Budget, OutOfBudget
from triolearn.puzzles.covering import Line, coverings, playing_order
from triolearn.text import _, written_number

__all__ = ["fillings", "hexagon", "parallelogram", "triangle"]

_LONGEST_SIDE = 40
_SHOWN = 6
_STEPS_TO_SHOW = 2 * PAGE_STEPS


def triangle(side: int) -> Shape:
    """A triangle with `side` tiles' sides along each of its own."""
    _check(side=side)
    return _within((x, y) for x in range(side + 1) for y in range(side + 1 - x))


def hexagon(side: int, centre: XY = (0, 0)) -> Shape:
    """A regular hexagon. That of side 1 is six cells around a point."""
    _check(side=side)
    a, b = centre
    cell_with([(a, b), (a + 1, b), (a, b + 1)])  # Refuses a point that is not on the lattice.
    return _within((a + x, b + y) for x, y in product(range(-side, side + 1), repeat=2) if abs(x + y) <= side)


def parallelogram(width: int, height: int) -> Shape:
    """`height` rows, each of `width` cells that point up and as many that point down."""
    _check(width=width, height=height)
    return _within(product(range(width + 1), range(height + 1)))


def _check(**sides: int) -> None:
    for name, value in sides.items():
        if not (is_int(value) and 1 <= value <= _LONGEST_SIDE):
            raise TriolearnError("bad_argument", name=name, value=value, low=1, high=_LONGEST_SIDE)


def _within(points: Iterable[XY]) -> Shape:
    inside = set(points)
    cells = (cell for x, y in sorted(inside) for cell in (up(x, y), down(x - 1, y)))
    return Shape(cell for cell in cells if inside.issuperset(map(xy_of, corners_of(cell))))


class Fillings(Shown):
    """Each loop starts from the first board, so a cell can be run twice. `next()` keeps a place of its own."""

    def __init__(self, shape: Shape, tiles: list[Tile]) -> None:
        self._shape, self._tiles = shape, tiles
        self._largest = max(map(max, tiles), default=0)
        self._rules = free_rules(max(self._largest, DEFAULT_RULES.max_number))
        self._hand = distinct_mask(tiles, self._rules)
        # Adding 1 to every number, modulo n, maps a whole set to itself, so its first corner may as well be 0.
        self._twins = self._largest + 1 if self._hand == mask_of(tile_set(self._largest)) else 1
        self._cursor = iter(self)

    def lines(self, budget: Budget | None = None) -> Iterator[Line]:
        """One of each family of twins, for the layers of this package."""
        if len(self._shape) > len(self._tiles):
            return
        order = playing_order((), self._shape)
        if not order:
            raise TriolearnError("shape_in_pieces")
        first, *rest = order
        budget = budget or Budget(sys.maxsize)
        starts = {(tile, way) for tile in self._tiles for way in turns(tile.numbers)}
        for tile, way in sorted(starts):
            if self._twins == 1 or way[0] == 0:
                start = Placement(first, way)
                for line in coverings(Board([start], self._rules), self._hand ^ tile.bit, rest, budget):
                    yield start, *line

    def _boards(self, lines: Iterable[Line]) -> Iterator[Board]:
        n = self._largest + 1
        for line, up_by in ((line, up_by) for line in lines for up_by in range(self._twins)):
            moved = (Placement(cell, ((a + up_by) % n, (b + up_by) % n, (c + up_by) % n)) for cell, (a, b, c) in line)
            yield Board(moved, self._rules)

    def __iter__(self) -> Iterator[Board]:
        return self._boards(self.lines())

    def __next__(self) -> Board:
        return next(self._cursor)

    def __bool__(self) -> bool:
        return any(self.lines())

    def __len__(self) -> int:
        return self._count

    @cached_property
    def _count(self) -> int:
        return self._twins * sum(1 for _line in self.lines())

    @cached_property
    def glimpse(self) -> tuple[str, list[Board]]:
        """What a short search can tell, since a long one would hang the cell that only shows it."""
        first: list[Line] = []
        found = 0
        try:
            for line in self.lines(Budget(_STEPS_TO_SHOW)):
                found += self._twins
                if len(first) < _SHOWN:
                    first.append(line)
            told = _("Fillings: {count}")
        except OutOfBudget:
            told = _("Fillings found in a short search: {count}. Use len() to search to the end.")
        return told.format(count=written_number(found)), list(islice(self._boards(first), _SHOWN))

    def __repr__(self) -> str:
        return f"<{self.glimpse[0]}>"


def fillings(shape: Shape, tiles: Iterable[Tile | str] | None = None) -> Fillings:
    """The boards that cover a shape, one at a time, from these tiles or else the whole box.

    The shape stays still, so a turned copy of a filling is another filling. `len()` searches to the end.
    """
    if not isinstance(shape, Shape):
        raise TriolearnError("not_a_shape", value=shape)
    if isinstance(tiles, str | Tile) or not isinstance(tiles, Iterable | None):
        raise TriolearnError("not_tiles", value=tiles)
    return Fillings(shape, list(tile_set() if tiles is None else map(as_tile, tiles)))
