"""The gap that a draw is for, and the exact chance of its tile. From one view, and with no search of other hands."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from triolearn.coach.gaps import Bonus, bonuses, draws_ahead, unseen
from triolearn.counting.chances import chance_of_drawing
from triolearn.engine.board import Board
from triolearn.engine.grid import Cell, Point, cells_around, corners_of
from triolearn.engine.placement import Placement
from triolearn.engine.scoring import HEXAGONS
from triolearn.engine.tiles import TileSet, tiles_in
from triolearn.engine.view import View

_MOST_STEPS = 3  # A longer plan is too much to follow.

Steps = tuple[Placement, ...]


class Odds(NamedTuple):
    wanted: TileSet
    unseen: int
    draws: int

    @classmethod
    def of(cls, view: View, mask: int) -> "Odds":
        hidden = unseen(view)
        return cls(tiles_in(mask & hidden), hidden.bit_count(), draws_ahead(view))

    @property
    def chance(self) -> Fraction:
        """Of drawing at least one of the wanted tiles."""
        return chance_of_drawing(len(self.wanted), self.unseen, self.draws)


class Plan(NamedTuple):
    gap: Cell
    bonus: str
    odds: Odds  # Of a tile for this gap.
    alike: Odds  # Of a tile for this gap, or for any other bonus that is as few steps away.
    steps: Steps = ()  # The player's own tiles that build the gap.
    ring: tuple[Cell, ...] = ()  # If the gap earns nothing yet: the other empty cells of its hexagon.


def plan_for(view: View) -> Plan | None:
    """The nearest bonus that lacks one unseen tile. If there is none, the next gap of the fullest hexagon."""
    hidden = unseen(view)
    lines: list[tuple[Steps, Board]] = [((), view.board)]
    for length in range(_MOST_STEPS + 1):
        if length:
            lines = [longer for line in lines for longer in _one_step_on(*line, view.mask)]
        found: list[tuple[Steps, Bonus]] = [(steps, each) for steps, board in lines for each in bonuses(board, hidden)]
        if found:
            steps, best = max(found, key=lambda each: each[1].points)
            alike = sum({bonus.tile.bit for _, bonus in found})
            return Plan(best.move.cell, best.kind, Odds.of(view, best.tile.bit), Odds.of(view, alike), steps)
    return _next_in_a_ring(view) if view.rules.hexagon_bonuses[0] else None


def fitting_anywhere(board: Board, mask: int) -> int:
    return sum({1 << index for _, index, _, _ in board.options(mask)})


def empty_around(board: Board, centre: Point) -> list[Cell]:
    return [cell for cell in cells_around(centre) if cell not in board.cells]


def can_close(board: Board, centre: Point, mask: int) -> bool:
    """Whether these tiles could finish the hexagon around a point."""
    empty = empty_around(board, centre)
    ways = [(cell, ways[0]) for _, _, cell, ways in board.options(mask) if cell in empty]
    # Every cell must be filled, so it is enough to try each tile in one of them.
    return not empty or any(can_close(board.after(*way), centre, mask) for way in ways if way[0] == ways[0][0])


def _one_step_on(steps: Steps, board: Board, hand: int) -> Iterator[tuple[Steps, Board]]:
    """The steps all share a corner, as the tiles of a hexagon do."""
    for _, _, cell, ways in board.options(hand):
        if set(corners_of(cell)).intersection(*(corners_of(step.cell) for step in steps)):
            yield (*steps, Placement(cell, ways[0])), board.after(cell, ways[0])


def _next_in_a_ring(view: View) -> Plan | None:
    board, hidden = view.board, unseen(view)
    centres = dict.fromkeys(point for cell in board.cells for point in corners_of(cell))
    for centre in sorted(centres, key=lambda point: -board.tiles_at(point)):
        empty = empty_around(board, centre)
        fits = dict.fromkeys(empty, 0)
        for _, index, cell, ways in board.options(hidden):
            if cell in fits and can_close(board.after(cell, ways[0]), centre, hidden | view.mask):
                fits[cell] |= 1 << index
        if any(fits.values()):
            gap = max(fits, key=lambda cell: fits[cell].bit_count())
            odds = Odds.of(view, fits[gap])
            return Plan(gap, HEXAGONS[0], odds, odds, ring=tuple(cell for cell in empty if cell != gap))
    return None
