"""What filling a cell would do to the cells around it, found without laying a tile.

A cell can earn a bonus only once all three of its corners have numbers, so at most one tile fits it: it is a gap.
"""

from functools import lru_cache

from triolearn.engine.board import Board
from triolearn.engine.grid import Cell, Point, corners_of, surroundings
from triolearn.engine.scoring import CONTACTS

NEW = -1  # In a pattern: the number that the tile would bring to its free corner.

# A gap, its kind of contact, and the numbers at its corners.
Gap = tuple[Cell, str, int, int, int]

# A nearby cell, its corners, the cells across from them, and what a tile would add to each index of CONTACTS.
_Near = tuple[Cell, Point, Point, Point, Cell, Cell, Cell, int, int]

_NEW_CORNER = NEW, 0


def _near(cell: Cell, other: Cell) -> _Near:
    (p, across_p, _), (q, across_q, _), (r, across_r, _) = surroundings(other)
    own = corners_of(cell)
    side = 4 * (across_p == cell) + 2 * (across_q == cell) + (across_r == cell)
    return other, p, q, r, across_p, across_q, across_r, side, 36 * (p in own) + 6 * (q in own) + (r in own)


@lru_cache(maxsize=2048)
def _neighbourhood(cell: Cell) -> tuple[tuple[Point, Point, _Near, tuple[_Near, ...]], ...]:
    """For each corner: itself, the far corner of the cell across from it, that cell, and those that touch it alone."""
    found = []
    for point, across, touching in surroundings(cell):
        (far,) = set(corners_of(across)) - set(corners_of(cell))
        found.append((point, far, _near(cell, across), tuple(_near(cell, other) for other in touching)))
    return tuple(found)


def gaps_made(board: Board, cell: Cell) -> list[Gap]:
    """The gaps that any tile in this open cell would make or change. Some may be gaps that nothing fits."""
    points, cells, spots = board.tables()
    changed = []
    for point, far, across, touching in _neighbourhood(cell):
        if far in points and across[0] not in cells:
            changed.append(across)
        if point not in points or points[point][1] == 4:
            for near in touching:
                if near[0] in spots:
                    changed.append(near)
    gaps = []
    for other, p, q, r, across_p, across_q, across_r, sides, around in changed:
        a, around_p = points.get(p, _NEW_CORNER)
        b, around_q = points.get(q, _NEW_CORNER)
        c, around_r = points.get(r, _NEW_CORNER)
        sides += 4 * (across_p in cells) + 2 * (across_q in cells) + (across_r in cells)
        gaps.append((other, CONTACTS[sides][around + 36 * around_p + 6 * around_q + around_r], a, b, c))
    return gaps
