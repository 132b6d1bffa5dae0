"""What each action is worth, by two small networks. Their weights come from `python -m benchmarks.learn`."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files
from operator import mul
from typing import NamedTuple

from triolearn.bots.crowd.features import Features
from triolearn.bots.crowd.tells import Odds
from triolearn.engine.placement import DRAW, Action, Placement
from triolearn.engine.rules import DEFAULT_RULES, Rules
from triolearn.engine.scoring import total
from triolearn.engine.tiles import TILE_BY_READING
from triolearn.engine.view import View

Network = Callable[[list[list[float]]], Sequence[float]]  # Points, for each list of features.

# Rules that change only how a round or a match begins and when the match ends.
_NO_MATTER = (
    "hand_sizes", "opening", "triple_bonus", "zero_bonus", "zero_replaces", "target", "rounds", "several_reach_target",
)  # fmt: skip
_MOST_FOR_GOING_OUT, _HAND_SIZES = 25, range(5, 10)


class Judged(NamedTuple):
    worth: float  # What the seat should gain on the mean of the others, by the end of the round.
    action: Action
    features: list[float]  # Empty if no network was asked.


class Judge(NamedTuple):
    position: Network  # What is still to be gained, from the position that a turn leaves.
    draw: Network  # What a draw adds to the best other action.

    def ranked(self, view: View, actions: Sequence[Action], odds: Odds) -> list[Judged]:
        """These legal actions, best first. One at least is not DRAW."""
        features, board, hand = Features(view, odds), view.board, view.mask
        ranking, asked, rows = [], [], []
        for action in actions:
            if action is DRAW:
                continue
            points = total(view.parts(action))
            if not isinstance(action, Placement):
                rows.append(features.left(board, hand))
            elif rest := hand ^ TILE_BY_READING[action.numbers].bit:
                rows.append(features.left(board.place(action), rest))
            else:
                ranking.append(Judged(points + view.rules.going_out_bonus + features.held_pips, action, []))
                continue
            asked.append((points, action))
        for (points, action), row, later in zip(asked, rows, self.position(rows) if rows else (), strict=True):
            ranking.append(Judged(points + later, action, row))
        ranking.sort(key=lambda judged: -judged.worth)
        if DRAW in actions:
            ranking.append(self._drawing(view, features, ranking[0]))
            ranking.sort(key=lambda judged: -judged.worth)
        return ranking

    def _drawing(self, view: View, features: Features, best: Judged) -> Judged:
        if not best.features:  # It could go out. After a draw it would lay that tile and be left with one.
            [later] = self.position([features.left(view.board, view.mask)])
            return Judged(min(later, best.worth) - view.rules.draw_penalty, DRAW, [])
        row = best.features + features.of_a_draw(view, total(view.parts(best.action)))
        return Judged(best.worth + self.draw([row])[0], DRAW, row)


@lru_cache(maxsize=32)
def has_learned(rules: Rules, players: int) -> bool:
    """Whether this table is like those at which the weights were learned."""
    usual = {name: getattr(DEFAULT_RULES, name) for name in (*_NO_MATTER, "going_out_bonus")}
    return (
        players in (3, 4)
        and rules.hand_size(players) in _HAND_SIZES
        and rules.going_out_bonus <= _MOST_FOR_GOING_OUT
        and replace(rules, **usual) == DEFAULT_RULES
    )


@cache
def learned() -> Judge:
    weights = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return Judge(_network(weights["position"]), _network(weights["draw"]))


def _network(units: list[list[float]]) -> Network:
    """A unit is its weight in the result, its bias, and a weight for each feature. Only the first can be negative."""
    layer = [(weight, bias, inputs) for weight, bias, *inputs in units]

    def value(row: list[float]) -> float:
        linear, *hidden = (bias + sum(map(mul, inputs, row)) for _, bias, inputs in layer)
        return layer[0][0] * linear + sum(unit[0] * on for unit, on in zip(layer[1:], hidden, strict=True) if on > 0)

    return lambda rows: [value(row) for row in rows]
