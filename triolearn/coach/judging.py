"""The coach's choice of move, and its verdict on another. These search, so they can take a second."""

from random import Random
from typing import NamedTuple

from triolearn.bots.advice import ranked
from triolearn.coach.gaps import Bonus, bonuses
from triolearn.coach.reasons import Reason, reason_for
from triolearn.engine.placement import DRAW, Action
from triolearn.engine.tiles import mask_of
from triolearn.engine.view import View
from triolearn.text.scores import bonus_of


class Hint(NamedTuple):
    action: Action
    reason: Reason


class Verdict(NamedTuple):
    better: Hint  # The move that was played, if the coach knows none better.
    loss: float  # In points, as far as the player could tell.
    missed: Bonus | None = None


def hint(view: View) -> Hint:
    actions = view.actions()
    return _explained(view, actions[0] if len(actions) == 1 else _ranking(view)[0][1])


def verdict(view: View, played: Action) -> Verdict:
    ranking = _ranking(view)

    def loss_of(action: Action) -> float:
        """The hint's own ranking comes first, so that following a hint is never a slip."""
        among = ranking if any(action == other for _, other in ranking) else _ranking(view, action)
        return among[0][0] - next(worth for worth, other in among if other == action)

    loss = loss_of(played)
    if loss <= 0:
        return Verdict(_explained(view, played), 0)
    on_offer = bonuses(view.board, mask_of(view.hand))
    # A draw misses nothing, since the turn goes on.
    if on_offer and played is not DRAW and not bonus_of(view.parts(played)):
        bonus = on_offer[0]
        if (gain := loss - loss_of(bonus.move)) > 0:
            return Verdict(_explained(view, bonus.move), gain, bonus)
    return Verdict(_explained(view, ranking[0][1]), loss)


def _ranking(view: View, also: Action | None = None) -> list[tuple[float, Action]]:
    # Seeded from the view, so that asking again gives the same advice.
    return ranked(view, Random(len(view.moves)), also)


def _explained(view: View, action: Action) -> Hint:
    return Hint(action, reason_for(view, action))
