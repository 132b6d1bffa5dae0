"""What a player can tell about the gaps on the board: which tiles fit them, and where those may be."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from triolearn.counting.chances import chance_of_drawing
from triolearn.engine.board import Board
from triolearn.engine.grid import Cell
from triolearn.engine.placement import Placement
from triolearn.engine.tally import draws_allowed
from triolearn.engine.tiles import TILE_BY_READING, Tile, TileSet, tiles_in
from triolearn.engine.view import View

DRAWS_COUNTED = 3


class Bonus(NamedTuple):
    """A placement that earns one. Its cell has a number at every corner, so no other tile fits there."""

    points: int
    kind: str
    move: Placement

    @property
    def tile(self) -> Tile:
        return TILE_BY_READING[self.move.numbers]


@dataclass(frozen=True)
class Gap:
    cell: Cell
    own: TileSet  # The tiles in the hand that fit.
    fitting: TileSet  # The unseen tiles that fit.
    bonus: str | None
    chance: Fraction  # Of drawing at least one of them.


@dataclass(frozen=True)
class Count:
    unseen: TileSet
    draws: int
    gaps: list[Gap]


def bonuses(board: Board, mask: int) -> list[Bonus]:
    """Every bonus that one of these tiles could take now, the largest first."""
    scoring, found = board.rules.scoring, []
    for fits, ways, _, kind, cell in board.spots:
        if scoring.bonuses[kind] and (bit := fits & mask & board.unused):
            index = bit.bit_length() - 1
            move = Placement(cell, ways[index][0])
            found.append(Bonus(scoring.placing[kind][index][1], kind, move))
    return sorted(found, key=lambda bonus: -bonus.points)


def elsewhere(view: View) -> int:
    """The mask of tiles that are in the pool or in another hand."""
    return view.board.unused & ~view.mask


def unseen(view: View) -> int:
    """A triple that the opener showed is known to be in their hand, so it cannot be drawn."""
    return elsewhere(view) & ~(view.shown.bit if view.shown else 0)


def draws_ahead(view: View) -> int:
    """Three, or as many as the pool and the rules leave to this turn. If that has none left, to the next one."""
    made = view.draws if view.actions() else 0
    left = draws_allowed(view.rules, view.pool_size + made) - made
    return min(DRAWS_COUNTED, left or draws_allowed(view.rules, view.pool_size))


def count(view: View) -> Count:
    board, hidden, hand, draws = view.board, unseen(view), view.mask, draws_ahead(view)
    fits = dict.fromkeys(board.bordering_cells() if board else (), 0)
    for _, index, cell, _ in board.options(hidden | hand) if board else ():
        fits[cell] |= 1 << index
    kinds = {bonus.move.cell: bonus.kind for bonus in bonuses(board, hidden | hand)}
    gaps = [
        Gap(
            cell,
            tiles_in(mask & hand),
            tiles_in(mask & hidden),
            kinds.get(cell),
            chance_of_drawing((mask & hidden).bit_count(), hidden.bit_count(), draws),
        )
        for cell, mask in fits.items()
    ]
    return Count(tiles_in(hidden), draws, gaps)
