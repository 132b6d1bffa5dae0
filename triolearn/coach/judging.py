"""The coach's choice of move, and its verdict on another. These search, so they can take a second."""

from random import Random
from typing import NamedTuple

from triolearn.bots.advice import ranked
from triolearn.bots.stakes import stakes_of
from triolearn.coach.gaps import Bonus, bonuses
from triolearn.coach.reasons import Reason, reason_for
from triolearn.engine.placement import DRAW, Action, Placement
from triolearn.engine.rules import Rules
from triolearn.engine.view import View
from triolearn.text.scores import bonus_of

_Ranking = list[tuple[float, Action]]

_SHARE_OF_A_PRIZE = 0.2


class Hint(NamedTuple):
    action: Action
    reason: Reason


class Verdict(NamedTuple):
    better: Hint  # The move that was played, if the coach knows none clearly better.
    loss: float  # In points, as far as the player could tell.
    missed: Bonus | None = None


def clear_loss(rules: Rules) -> float:
    """A smaller one is within the error of the coach's own estimate."""
    stakes = stakes_of(rules)
    prize = max(rules.hexagon_bonuses[0], rules.bridge_bonus, stakes.race, stakes.stuck, 3 * stakes.turn)
    return max(1, _SHARE_OF_A_PRIZE * prize)


def hints(view: View) -> list[Hint]:
    """The best action, and if that lays no tile, the best that does."""
    actions = view.actions()
    if len(actions) > 1:
        ranking = _ranking(view)
        actions = list(dict.fromkeys([ranking[0][1], *_placements(ranking)[:1]]))
    return [_explained(view, action) for action in actions]


def verdict(view: View, played: Action) -> Verdict:
    ranking = _ranking(view)

    def loss_of(action: Action) -> float:
        """The hint's own ranking comes first, so that following a hint is never a slip."""
        among = ranking if any(action == other for _, other in ranking) else _ranking(view, action)
        return among[0][0] - next(worth for worth, other in among if other == action)

    loss = loss_of(played)
    on_offer = bonuses(view.board, view.mask)
    # A draw misses nothing, since the turn goes on.
    if on_offer and played is not DRAW and not bonus_of(view.parts(played)):
        bonus = on_offer[0]
        if (gain := loss - loss_of(bonus.move)) > 0:
            return Verdict(_explained(view, bonus.move), gain, bonus)
    # A better tile teaches more than the advice to draw or pass, which would suit most turns.
    for other in *_placements(ranking)[:1], ranking[0][1]:
        if (gain := loss - loss_of(other)) >= clear_loss(view.rules):
            return Verdict(_explained(view, other), gain)
    return Verdict(_explained(view, played), loss)


def _ranking(view: View, also: Action | None = None) -> _Ranking:
    # Seeded from the view, so that asking again gives the same advice.
    return ranked(view, Random(len(view.moves)), also)


def _placements(ranking: _Ranking) -> list[Action]:
    return [action for _, action in ranking if isinstance(action, Placement)]


def _explained(view: View, action: Action) -> Hint:
    return Hint(action, reason_for(view, action))
