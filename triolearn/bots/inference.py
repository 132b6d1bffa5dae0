"""Hidden hands, sampled to agree with what each player has done.

A player who draws had nothing that fitted, or else no bonus and a taste for drawing. That says something about
the tiles then in the hand and nothing about later ones, so each hidden tile has its own mask of what it is not.
"""

from dataclasses import dataclass
from random import Random

from triolearn.engine.board import Board
from triolearn.engine.deal import outranking
from triolearn.engine.placement import DRAW, Placement
from triolearn.engine.position import end_of_drawing
from triolearn.engine.round import Round
from triolearn.engine.tiles import TILE_BY_READING, Tile, tiles_in
from triolearn.engine.view import Move, View

_ODDS_OF_HOARDING = 0.5  # Before a player has moved.
_HOARDER_PLACES_EARLY = 0.15  # The chance that one lays a tile for no bonus while it could still draw.


@dataclass
class Reading:
    """One theory of a hand: for each tile in it, oldest first, the mask of tiles that it is not."""

    excluded: list[int]
    contradicted: bool = False

    def rule_out(self, mask: int) -> None:
        self.excluded = [excluded | mask for excluded in self.excluded]

    def play(self, tile: Tile) -> None:
        for at, excluded in enumerate(self.excluded):
            if not excluded & tile.bit:
                del self.excluded[at]
                return
        self.contradicted = True
        self.excluded = [0] * (len(self.excluded) - 1)


@dataclass
class _Rival:
    plain: Reading  # If they draw and pass only when nothing fits.
    hoarding: Reading  # If they also do so by choice, but never with a bonus to take.
    odds: float  # On the second.

    def reading(self, rng: Random) -> Reading:
        hoards = self.plain.contradicted or rng.random() * (1 + self.odds) < self.odds
        return self.hoarding if hoards else self.plain


class Beliefs:
    """What one view says about the other hands."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._unseen = tiles_in(view.board.unused & ~view.mask)
        self._shown = next((tile for tile in self._unseen if tile == view.shown), None)
        moves, players = view.moves, len(view.hand_sizes)
        self._opener = moves[0].seat if moves else view.seat
        self._rivals = {seat: self._at_the_deal(seat, moves) for seat in range(players) if seat != view.seat}
        self._watch(moves)

    @property
    def certain(self) -> bool:
        """Whether the other hand is known by elimination."""
        return [self._view.hand_sizes[seat] for seat in self._rivals] == [len(self._unseen)]

    def sample(self, rng: Random) -> Round:
        """A whole round that agrees with the view."""
        view, left = self._view, [tile for tile in self._unseen if tile is not self._shown]
        rng.shuffle(left)
        hands = [view.mask if seat == view.seat else 0 for seat in range(len(view.hand_sizes))]
        slots = []
        for seat, rival in self._rivals.items():
            excluded = rival.reading(rng).excluded
            if self._shown and seat == self._opener:
                hands[seat], excluded = self._shown.bit, excluded[1:]
            slots += [(mask, seat) for mask in excluded]
        # The tiles that most is known about choose first, so that the rest seldom run out.
        for mask, seat in sorted(slots, key=lambda slot: -slot[0].bit_count()):
            hands[seat] |= left.pop(next((at for at, tile in enumerate(left) if not tile.bit & mask), 0)).bit
        rng.shuffle(left)  # The tiles that were passed over have gathered at the front.
        return Round.supposed(view, hands, left)

    def _at_the_deal(self, seat: int, moves: list[Move]) -> _Rival:
        view = self._view
        size, excluded = dealt_size(view, moves, seat), not_dealt(view, moves)
        odds = _ODDS_OF_HOARDING if view.rules.draw_by_choice else 0
        return _Rival(Reading([excluded] * size), Reading([excluded] * size), odds)

    def _watch(self, moves: list[Move]) -> None:
        view = self._view
        board, bonuses = Board((), view.rules), view.rules.scoring.bonuses
        pool, draws = view.pool_size + sum(move.action is DRAW for move in moves), 0
        for seat, action, parts in moves:
            rival = self._rivals.get(seat)
            if isinstance(action, Placement):
                tile = TILE_BY_READING[action.numbers]
                if rival:
                    rival.plain.play(tile)
                    rival.hoarding.play(tile)
                    could_draw = len(board) and not end_of_drawing(view.rules, pool, draws)
                    if could_draw and not any(bonuses.get(part.kind) for part in parts):
                        rival.odds *= _HOARDER_PLACES_EARLY
                board = board.after(*action)
            elif rival:
                self._declined(rival, board, drew=action is DRAW)
            pool, draws = (pool - 1, draws + 1) if action is DRAW else (pool, 0)

    def _declined(self, rival: _Rival, board: Board, *, drew: bool) -> None:
        fitting, scoring = fitting_and_scoring(board)
        # The less likely it was that nothing fitted, the more it looks like a choice.
        hidden = board.unused & ~self._view.mask
        for excluded in rival.plain.excluded:
            possible = hidden & ~excluded
            rival.odds *= (possible.bit_count() + 1) / ((possible & ~fitting).bit_count() + 1)
        rival.odds = min(rival.odds, 1e9)
        rival.plain.rule_out(fitting)
        rival.hoarding.rule_out(scoring)
        if drew:
            rival.plain.excluded.append(0)
            rival.hoarding.excluded.append(0)


def dealt_size(view: View, moves: list[Move], seat: int) -> int:
    own = (move.action for move in moves if move.seat == seat)
    return view.hand_sizes[seat] + sum(isinstance(action, Placement) - (action is DRAW) for action in own)


def not_dealt(view: View, moves: list[Move]) -> int:
    """The tiles that would have outranked the opening."""
    opened = moves[0].action if moves else None
    claim = view.shown or (opened.tile if isinstance(opened, Placement) else None)
    return outranking(claim, view.rules) if claim else 0


def fitting_and_scoring(board: Board) -> tuple[int, int]:
    """The tiles that fit somewhere, and those that would earn a bonus."""
    bonuses, fitting, scoring = board.rules.scoring.bonuses, 0, 0
    for fits, _, _, kind, _ in board.spots:
        fitting |= fits
        if bonuses[kind]:
            scoring |= fits
    return fitting, scoring
