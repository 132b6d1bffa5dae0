"""Bots that look at the gaps which a placement leaves, and no further."""

from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from random import Random

from triolearn.bots.simple import Greedy
from triolearn.bots.weighing import Scale, Weighed, waiting_bonuses, weighed
from triolearn.engine.placement import DRAW, Action, Placement
from triolearn.engine.position import Position
from triolearn.engine.view import View


@dataclass(frozen=True)
class Careful:
    """Weighs the bonuses that it sets up for itself, and the chance that the next player holds a tile for one.

    The fields are weights, from `python -m benchmarks.tune`.
    """

    tile: float = 0.3
    cash: float = 1.8
    hexagon: float = 0.8
    bridge: float = 0.8
    risk: float = 1.2
    hope: float = 0.0

    def choose(self, view: View, rng: Random) -> Action:
        position = view.position()
        if not position.log:
            return Greedy().choose(view, rng)
        if not position.board.any_fits(position.playable):
            return view.draw_or_pass()
        _, cell, numbers = max(self.weigh(position), key=itemgetter(0))
        return Placement(cell, numbers)

    def weigh(self, position: Position) -> list[Weighed]:
        board, hand, sizes = position.board, position.hand, position.hand_sizes
        live, scale = board.unused, _scale(position.rules, self.tile, self.cash, self.hexagon, self.bridge)
        unseen = (live ^ hand).bit_count()
        stake = (self.hope * position.pool_size - self.risk * sizes[(position.seat + 1) % len(sizes)]) / unseen
        stakes = [1.0 if hand >> index & 1 else stake for index in range(live.bit_length())]
        return weighed(board, position.playable, live, stakes, waiting_bonuses(board, live, scale), scale)


@dataclass(frozen=True)
class Strong(Careful):
    """Careful, and draws on purpose when no bonus is on offer: a large hand can build gaps that only it can fill."""

    def choose(self, view: View, rng: Random) -> Action:
        position = view.position()
        if position.playable and not position.why_not_draw():
            bonuses = position.rules.scoring.bonuses
            if not any(bonuses[kind] and fits & position.hand for fits, _, _, kind, _ in position.board.spots):
                return DRAW
        return super().choose(view, rng)


_scale = lru_cache(maxsize=64)(Scale)
