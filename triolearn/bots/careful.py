"""Bots that look at the board which a placement leaves, and no further."""

from dataclasses import dataclass
from math import comb, inf
from random import Random

from triolearn.bots.appetite import APPETITE, Appetite
from triolearn.bots.simple import Named
from triolearn.bots.stakes import stakes_of
from triolearn.engine.board import Option
from triolearn.engine.placement import DRAW, Action, Placement
from triolearn.engine.scoring import PLAIN
from triolearn.engine.view import View

_RACE_WON = 0.1  # What having moves, while the next player has none, adds to the chance of going out.


@dataclass(frozen=True)
class Care:
    """What the parts of a placement count for, beside a bonus taken now. From `python -m benchmarks.tune`."""

    tile: float  # The tile's own points.
    setup: float  # The best bonus left for its own hand.
    risk: float  # Each bonus left, times the chance that the next player holds its tile.
    # The rest are in plain turns.
    room: float  # Against: the share of unseen tiles that would fit somewhere.
    block: float  # The chance that none of the next player's tiles would.
    reach: float  # The share of its own tiles that would.


CAREFUL = Care(tile=0.17, setup=0.37, risk=1.81, room=1.91, block=1.19, reach=0.81)
STRONG = Care(tile=0.18, setup=0.52, risk=1.17, room=2.32, block=1.33, reach=0.62)


@dataclass(frozen=True, repr=False)
class Careful(Named):
    """Weighs the bonuses that it sets up for itself, and the chance that the next player has a bonus or any move."""

    care: Care = CAREFUL

    def choose(self, view: View, rng: Random) -> Action:
        options = view.options()
        if not options:
            return view.draw_or_pass()
        _, _, cell, ways = max(options, key=lambda option: self._worth(view, option))
        return Placement(cell, ways[0])

    def _worth(self, view: View, option: Option) -> float:
        care, (points, index, cell, ways) = self.care, option
        board, scoring, sizes = view.board.after(cell, ways[0]), view.rules.scoring, view.hand_sizes
        hand, unseen = view.mask & board.unused, board.unused & ~view.mask
        fitting = own_bonus = left_bonuses = 0
        for fits, _, _, kind, _ in board.spots:
            fitting |= fits
            # A cell with a bonus has a number at every corner, so only one tile fits it.
            if bonus := scoring.bonuses[kind]:
                if fits & hand:
                    own_bonus = max(own_bonus, bonus)
                elif fits & unseen:
                    left_bonuses += bonus
        held, hidden, fit = sizes[(view.seat + 1) % len(sizes)], unseen.bit_count(), (fitting & unseen).bit_count()
        blocked = comb(hidden - fit, held) / comb(hidden, held)
        own_share = (fitting & hand).bit_count() / hand.bit_count() if hand else 1
        stakes = stakes_of(view.rules)
        return (
            points
            + (care.tile - 1) * scoring.placing[PLAIN][index][1]
            + care.setup * own_bonus
            - care.risk * left_bonuses * held / hidden
            + stakes.turn * (care.block * blocked - care.room * fit / hidden + care.reach * own_share)
            + (stakes.stuck + _RACE_WON * stakes.race) * (blocked - fit / hidden + own_share)
        )


@dataclass(frozen=True, repr=False)
class Strong(Careful):
    """Careful, and draws on purpose when no bonus is on offer: a large hand can build gaps that only it can fill."""

    care: Care = STRONG
    appetite: Appetite = APPETITE
    name: str = ""
    most_tiles: float = inf  # A weaker player stops drawing once its hand is as much as it can keep track of.

    def choose(self, view: View, rng: Random) -> Action:
        has_room = view.mask.bit_count() < self.most_tiles
        if has_room and view.may_draw and not _bonus_on_offer(view) and self.appetite.gain(view) > 0:
            return DRAW
        return super().choose(view, rng)


def _bonus_on_offer(view: View) -> bool:
    bonuses, hand = view.rules.scoring.bonuses, view.mask
    return any(bonuses[kind] and fits & hand for fits, _, _, kind, _ in view.board.spots)
