"""The triangular lattice. Points and cells are integers.

A point is even. The up cell at (x, y) has that point's number, and the down cell the next one.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

from triolearn.engine.errors import TriolearnError
from triolearn.engine.pictures import Drawable
from triolearn.engine.tiles import is_int

MAX_COORDINATE = 10**9
_STRIDE = 4 * MAX_COORDINATE + 7  # Odd, so that a column of points does not collide in a dict.

Point = int
Cell = int
XY = tuple[int, int]


def point_at(x: int, y: int) -> Point:
    return 2 * (x * _STRIDE + y)


def xy_of(point: Point) -> XY:
    x, y = divmod(point // 2 + _STRIDE // 2, _STRIDE)
    return x, y - _STRIDE // 2


def up(x: int, y: int) -> Cell:
    return point_at(x, y)


def down(x: int, y: int) -> Cell:
    return point_at(x, y) + 1


# From an up cell and from a down cell to its corners: clockwise, as drawn with y upwards.
_CORNER_STEPS = tuple(
    tuple(point_at(x, y) - cell for x, y in corners)
    for cell, corners in (
        (up(0, 0), [(0, 0), (0, 1), (1, 0)]),
        (down(0, 0), [(1, 0), (0, 1), (1, 1)]),
    )
)
_ASCENDING_STEPS = [sorted(steps) for steps in _CORNER_STEPS]


def corners_of(cell: Cell) -> tuple[Point, Point, Point]:
    a, b, c = _CORNER_STEPS[cell & 1]
    return cell + a, cell + b, cell + c


def cells_around(point: Point) -> list[Cell]:
    return [point - step for steps in _CORNER_STEPS for step in steps]


def _neighbours(cell: Cell, shared: set[Point]) -> tuple[Cell, ...]:
    """The cells that have exactly these corners in common with this one."""
    own = set(corners_of(cell))
    return tuple(other for other in cells_around(min(shared)) if own & set(corners_of(other)) == shared)


# A corner, the cell across the opposite side, and the three cells that touch that corner alone.
Corner = tuple[Point, Cell, tuple[Cell, ...]]


def _steps_around(cell: Cell) -> list[list[int]]:
    corners = set(corners_of(cell))
    around = ((at, *_neighbours(cell, corners - {at}), *_neighbours(cell, {at})) for at in corners_of(cell))
    return [[other - cell for other in corner] for corner in around]


_STEPS_AROUND = _steps_around(up(0, 0)), _steps_around(down(0, 0))


@lru_cache(maxsize=8192)
def surroundings(cell: Cell) -> tuple[Corner, ...]:
    steps = _STEPS_AROUND[cell & 1]
    return tuple([(cell + at, cell + across, (cell + a, cell + b, cell + c)) for at, across, a, b, c in steps])


@lru_cache(maxsize=8192)
def outline(cell: Cell) -> tuple[Point, Point, Point, Cell, Cell, Cell]:
    """The corners, then the cell across from each."""
    (p, across_p, _), (q, across_q, _), (r, across_r, _) = surroundings(cell)
    return p, q, r, across_p, across_q, across_r


def bordering(cells: Collection[Cell]) -> list[Cell]:
    """The other cells that share a side with these."""
    beside = (across for cell in cells for _, across, _ in surroundings(cell))
    return [cell for cell in dict.fromkeys(beside) if cell not in cells]


def touching(cells: Collection[Cell]) -> list[Cell]:
    """The other cells that share at least a corner with these."""
    near = (other for cell in cells for point in corners_of(cell) for other in cells_around(point))
    return [cell for cell in dict.fromkeys(near) if cell not in cells]


def perimeter(cells: Collection[Cell]) -> int:
    """The sides that have a tile on one side only, around holes too."""
    return sum(across not in cells for cell in cells for _, across, _ in surroundings(cell))


def hexagons_in(cells: Iterable[Cell]) -> int:
    return list(Counter(point for cell in cells for point in corners_of(cell)).values()).count(6)


class Shape(tuple[Cell, ...], Drawable):
    """Cells to fill. `|` joins two shapes."""

    __slots__ = ()

    @property
    def hexagons(self) -> int:
        return hexagons_in(self)

    @property
    def perimeter(self) -> int:
        return perimeter(set(self))

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(dict.fromkeys(self + other)) if isinstance(other, Shape) else NotImplemented

    def __repr__(self) -> str:
        return f"<Shape: {len(self)} cells, perimeter {self.perimeter}>"


def cell_with(corners: Iterable[tuple[Any, Any]]) -> Cell:
    """The cell that has these three (x, y) corners, in any order."""
    given = list(corners)
    for x, y in given:
        if not (is_int(x) and is_int(y) and abs(x) <= MAX_COORDINATE and abs(y) <= MAX_COORDINATE):
            raise TriolearnError("bad_point", value=[x, y], limit=MAX_COORDINATE)
    points = sorted([point_at(x, y) for x, y in given])
    for steps in _ASCENDING_STEPS:
        cell = points[0] - steps[0]
        if points == [cell + step for step in steps]:
            return cell
    raise TriolearnError("not_a_cell", value=given)
