"""Small positions for teaching the rules. They hold no score or verdict: the engine gives those."""

from dataclasses import dataclass

from triolearn.engine.board import Board
from triolearn.engine.grid import XY, Cell, cells_around, corners_of, down, point_at, up, xy_of
from triolearn.engine.placement import Placement
from triolearn.engine.rules import Rules


@dataclass(frozen=True)
class Example:
    board: Board
    move: Placement

    def after(self) -> Board:
        return self.board.place(self.move)


def _around(*centres: XY) -> list[Cell]:
    """The cells around these points, but for the one that every example plays in."""
    cells = dict.fromkeys(cell for centre in centres for cell in cells_around(point_at(*centre)))
    return [cell for cell in cells if cell != up(0, 0)]


_RING = {(0, 0): 0, (0, 1): 1, (1, 0): 3, (1, -1): 0, (0, -1): 2, (-1, 0): 4, (-1, 1): 0}
_ARCH = [down(-1, 0), up(-1, 0), down(-1, -1), up(0, -1)]

# The cells that are filled, the number at each point, and the numbers played in up(0, 0).
_POSITIONS: dict[str, tuple[list[Cell], dict[XY, int], tuple[int, int, int]]] = {
    "plain": ([down(-1, 0), up(-1, 0)], {(0, 0): 1, (0, 1): 2, (-1, 1): 1, (-1, 0): 5}, (1, 2, 4)),
    "corner_mismatch": ([down(-1, 0), up(-1, 0)], {(0, 0): 1, (0, 1): 2, (-1, 1): 1, (-1, 0): 5}, (1, 3, 4)),
    "no_shared_side": ([up(-1, 0), down(-2, 0)], {(0, 0): 1, (-1, 1): 5, (-1, 0): 3, (-2, 1): 3}, (1, 2, 4)),
    "hexagon": (_around((0, 0)), _RING, (0, 1, 3)),
    "bridge": (
        [*_ARCH, down(0, -2), up(1, -2), down(1, -2), up(1, -1)],
        {(0, 0): 2, (0, 1): 2, (1, 0): 5, (-1, 1): 2, (-1, 0): 0, (0, -1): 0, (1, -1): 4}
        | {(1, -2): 0, (2, -2): 4, (2, -1): 1},
        (2, 2, 5),
    ),
    "double_hexagon": (
        _around((0, 0), (1, 0)),
        {
            (0, 0): 1,
            (0, 1): 5,
            (1, 0): 5,
            (1, 1): 5,
            (2, 0): 0,
            (2, -1): 0,
            (1, -1): 1,
            (0, -1): 2,
            (-1, 0): 3,
        }
        | {(-1, 1): 4},
        (1, 5, 5),
    ),
    "triple_hexagon": (
        _around((0, 0), (1, 0), (0, 1)),
        {(0, 0): 1, (0, 1): 3, (1, 0): 4, (-1, 0): 1, (-1, 1): 1, (-1, 2): 2, (0, 2): 3, (1, 1): 4, (2, 0): 5}
        | {(2, -1): 0, (1, -1): 4, (0, -1): 5},
        (1, 3, 4),
    ),
    "two_sides": (
        [down(-1, 0), down(0, -1), up(-1, 0), up(0, -1)],
        _RING,
        (0, 1, 3),
    ),
}


def example(kind: str, rules: Rules) -> Example:
    """A position for a kind of contact, or for a reason to refuse a placement."""
    cells, number_at, played = _POSITIONS[kind]
    laid = ([(*xy, number_at[xy]) for xy in map(xy_of, corners_of(cell))] for cell in cells)
    return Example(Board(map(Placement.from_corners, laid), rules), Placement(up(0, 0), played))
