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
    """What a hand's prospects count for. From `python -m benchmarks.tune`."""

    pips: float  # Against: the numbers in the hand.
    hexagon: float  # A bonus that waits for one of its tiles, and cannot be spoiled.
    bridge: float  # One that a tile laid beside it would spoil.
    hope: float  # One that waits for a tile in the pool.
    # The rest are in plain turns.
    tiles: float  # Its tiles that fit somewhere.
    cells: float  # The cells that it can fill.
    private: float  # Those that no other hand can.
    tempo: float  # Being next, with a tile that fits.
    lock: float  # A large hand, while few of the others' tiles fit.
    time: float  # A large hand, while the others are far from going out.
    room: float  # A larger hand than the others, while few tiles of the pool fit.


# For two players with a pool, for two without, and for three or more.
DRAWING = Weights(
    pips=0.8,
    hexagon=0.8,
    bridge=0.6,
    hope=0.1,
    tiles=1.0,
    cells=1.0,
    private=0.5,
    tempo=0.3,
    lock=1.0,
    time=1.0,
    room=0.3,
)
ENDING = Weights(
    pips=0.8,
    hexagon=0.8,
    bridge=0.6,
    hope=0.1,
    tiles=1.0,
    cells=1.0,
    private=0.5,
    tempo=0.3,
    lock=1.0,
    time=1.0,
    room=0.3,
)
CROWD = Weights(
    pips=0.8,
    hexagon=0.8,
    bridge=0.6,
    hope=0.1,
    tiles=1.0,
    cells=1.0,
    private=0.5,
    tempo=0.3,
    lock=1.0,
    time=1.0,
    room=0.3,
)

# The first of anything counts most: 1 for one, and at most 4.
_DIMINISHING = [4 * count / (count + 3) for count in range(3 * len(TILE_BY_INDEX))]
_LARGE = [2 * count / (count + 12) for count in range(len(TILE_BY_INDEX))]


class Evaluation:
    """The points that one seat can expect to gain on the mean of the others, from here to the end of the round."""

    def __init__(self, weights: Weights, rules: Rules, seat: int, players: int) -> None:
        self.weights, self.stakes = weights, stakes_of(rules)
        self.signs = [1.0 if other == seat else -1 / (players - 1) for other in range(players)]
        self.waiting = {
            kind: bonus * (weights.bridge if kind == BRIDGE else weights.hexagon)
            for kind, bonus in rules.scoring.bonuses.items()
        }

    def __call__(self, board: Board, hands: Sequence[int], mover: int) -> float:
        weights, waiting, held = self.weights, self.waiting, sum(hands)
        pool = board.unused ^ held
        fitting = claimed = 0
        cells, gaps, hopes = [], [], 0.0
        for fits, _, _, kind, _ in board.spots:
            fitting |= fits
            if fits & held:
                cells.append(fits & held)
                if waiting[kind] and not fits & claimed:
                    claimed |= fits
                    gaps.append((fits, waiting[kind]))
            elif fits & pool:
                hopes += waiting[kind]
        value = 0.0
        turn, pips = self.stakes.turn, weights.pips * self.stakes.held
        others = len(hands) - 1
        room = (fitting & pool).bit_count() / pool.bit_count() if pool else 0
        for seat, hand in enumerate(hands):
            theirs = held ^ hand
            open_to_it = private = 0
            for fits in cells:
                if fits & hand:
                    open_to_it += 1
                    if not fits & theirs:
                        private += 1
            size = _LARGE[hand.bit_count()]
            turns = (
                weights.tiles * _DIMINISHING[(fitting & hand).bit_count()]
                + weights.cells * _DIMINISHING[open_to_it]
                + weights.private * _DIMINISHING[private]
                + size
                * (
                    weights.lock * 4 / (1 + (fitting & theirs).bit_count())
                    + weights.time * _DIMINISHING[(theirs & ~fitting).bit_count() // others]
                    - weights.room * 4 * room
                )
            )
            if open_to_it and seat == mover:
                turns += weights.tempo
            worth = turn * turns - pips * pips_in(hand) + weights.hope * size * hopes
            for fits, bonus in gaps:
                if fits & hand:
                    worth += bonus
            value += self.signs[seat] * worth
        return round(value * 64) / 64  # So that sums are exact, and a search can trust a tie.
