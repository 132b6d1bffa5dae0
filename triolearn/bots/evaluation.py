"""A guess at how the rest of a round will go, for a search that supposes it knows every hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from triolearn.bots.stakes import stakes_of
from triolearn.engine.board import Board
from triolearn.engine.rules import Rules
from triolearn.engine.scoring import BRIDGE
from triolearn.engine.tiles import TILE_BY_INDEX, pips_in


@dataclass(frozen=True)
class Weights:
    """What each feature of a hand foretells. From `python -m benchmarks.fit`.

    The features overlap, so a weight means little without the others.
    """

    pips: float  # The numbers in the hand.
    race: float  # The numbers in the other hands, by how near it is to going out.
    hexagon: float  # A bonus that waits for one of its tiles, and cannot be spoiled.
    bridge: float  # One that a tile laid beside it would spoil.
    # The rest are in plain turns.
    size: float  # Each tile in the hand.
    large: float  # A large hand.
    move: float  # Being next.
    tiles: float  # Its tiles that fit somewhere.
    cells: float  # The cells that it can fill.
    private: float  # Those that no other hand can.
    tempo: float  # Being next, with a tile that fits.
    lock: float  # A large hand, while few of the others' tiles fit.
    time: float  # A large hand, while many of the others' tiles do not.
    room: float  # A large hand, by the share of the pool that fits.


# For two players, while there is a pool and after; then the same for three or more.
DRAWING = Weights(
    pips=1.06, race=4.73, hexagon=0.60, bridge=0.53, size=-0.78, large=36.71, move=1.08,
    tiles=1.55, cells=-0.55, private=0.84, tempo=-0.57, lock=-1.03, time=-0.40, room=-0.53,
)  # fmt: skip
ENDING = Weights(
    pips=0.58, race=-0.33, hexagon=0.86, bridge=0.82, size=0.82, large=-16.05, move=0.02,
    tiles=1.16, cells=0.03, private=0.27, tempo=0.02, lock=-0.79, time=1.45, room=0.00,
)  # fmt: skip
CROWD = Weights(
    pips=0.48, race=1.69, hexagon=0.63, bridge=0.44, size=0.39, large=-0.07, move=-0.22,
    tiles=-0.07, cells=0.14, private=0.29, tempo=0.58, lock=0.06, time=1.10, room=-0.70,
)  # fmt: skip
CROWD_ENDING = Weights(
    pips=0.12, race=1.01, hexagon=0.78, bridge=0.74, size=0.76, large=-10.04, move=-0.05,
    tiles=0.45, cells=0.22, private=0.18, tempo=0.31, lock=0.12, time=0.01, room=0.00,
)  # fmt: skip

_COUNTS = range(3 * len(TILE_BY_INDEX))
_DIMINISHING = [4 * count / (count + 3) for count in _COUNTS]  # The first of anything counts most.
_LARGE = [2 * count / (count + 12) for count in _COUNTS]
_NEAR = [1 / (1 + (turns / 3) ** 2) for turns in _COUNTS]  # By the turns needed to go out.


def weights_for(players: int, pool_size: int) -> Weights:
    if players == 2:
        return DRAWING if pool_size else ENDING
    return CROWD if pool_size else CROWD_ENDING


class Evaluation:
    """The points that one seat can expect to gain on the mean of the others, from here to the end of the round."""

    def __init__(self, weights: Weights, rules: Rules, seat: int, players: int) -> None:
        self.signs = [1.0 if other == seat else -1 / (players - 1) for other in range(players)]
        self._weights, self._stakes = weights, stakes_of(rules)
        self._waiting = {
            kind: bonus * (weights.bridge if kind == BRIDGE else weights.hexagon)
            for kind, bonus in rules.scoring.bonuses.items()
        }

    def __call__(self, board: Board, hands: Sequence[int], mover: int) -> float:
        weights, waiting, held = self._weights, self._waiting, sum(hands)
        fitting = claimed = 0
        cells, gaps = [], []
        for fits, _, _, kind, _ in board.spots:
            fitting |= fits
            if fits & held:
                cells.append(fits)
                if waiting[kind] and not fits & claimed:  # One tile fills only one gap.
                    claimed |= fits
                    gaps.append((fits, waiting[kind]))
        pool, sums = board.unused ^ held, [pips_in(hand) for hand in hands]
        room = (fitting & pool).bit_count() / pool.bit_count() if pool else 0
        value, all_pips, others = 0.0, sum(sums), len(hands) - 1
        for seat, hand in enumerate(hands):
            theirs, count, fit = held ^ hand, hand.bit_count(), (fitting & hand).bit_count()
            open_to_it = private = 0
            for fits in cells:
                if fits & hand:
                    open_to_it += 1
                    if not fits & theirs:
                        private += 1
            if_large = (
                weights.large
                + weights.lock * 4 / (1 + (fitting & theirs).bit_count())
                + weights.time * _DIMINISHING[(theirs & ~fitting).bit_count() // others]
                + weights.room * 4 * room
            )
            turns = (
                weights.size * count
                + weights.tiles * _DIMINISHING[fit]
                + weights.cells * _DIMINISHING[open_to_it]
                + weights.private * _DIMINISHING[private]
                + if_large * _LARGE[count]
            )
            if seat == mover:
                turns += weights.move + weights.tempo if fit else weights.move
            # A tile that does not fit yet is taken to need three turns.
            near = _NEAR[fit + 3 * (count - fit)]
            race = weights.race * near * (all_pips - sums[seat])
            worth = self._stakes.turn * turns + self._stakes.held * (race + weights.pips * sums[seat])
            worth += self._stakes.race * near
            if seat == mover and not fit:
                worth -= self._stakes.stuck
            for fits, bonus in gaps:
                if fits & hand:
                    worth += bonus
            value += self.signs[seat] * worth
        return round(value * 64) / 64  # So that sums are exact, and a search can trust a tie.
