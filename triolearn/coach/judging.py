"""The coach's one judgement of a position, for its hints and its verdicts. It searches, so it takes a moment."""

from fractions import Fraction
from functools import cached_property
from random import Random
from typing import NamedTuple

from triolearn.bots.advice import ranked
from triolearn.bots.stakes import stakes_of
from triolearn.coach.gaps import Bonus
from triolearn.coach.outlook import Outlook, Standing, chance_of_losing, is_lost, outlooks
from triolearn.coach.reasons import Reason, reason_for
from triolearn.engine.placement import DRAW, Action, Placement
from triolearn.engine.rules import Rules
from triolearn.engine.scoring import total
from triolearn.engine.view import View
from triolearn.text.scores import bonus_of

_SHARE_OF_A_PRIZE = 0.2
_NEARLY_SURE = Fraction(9, 10)


class Hint(NamedTuple):
    action: Action
    reason: Reason
    follows: Outlook | None = None  # If it ends the round.
    avoids: Outlook | None = None  # If it plays on, where ending the round would lose the match.
    cost: float | None = None  # Of the best tile, in points beside the draw or pass that is better.


class Verdict(NamedTuple):
    played: Hint
    better: Hint | None = None  # One of the position's hints, if the move was a mistake.
    loss: float = 0  # In points, as far as the player could tell.
    missed: Bonus | None = None
    risked_match: bool = False
    was_hinted: bool = False


def clear_loss(rules: Rules) -> float:
    """A smaller one is within the error of the coach's own estimate."""
    stakes = stakes_of(rules)
    prize = max(rules.hexagon_bonuses[0], rules.bridge_bonus, stakes.race, stakes.stuck, 3 * stakes.turn)
    return max(1, _SHARE_OF_A_PRIZE * prize)


def hints(view: View, standing: Standing) -> list[Hint]:
    """The best action, and if that lays no tile, the best that does, unless it would throw the match away."""
    judgement = _Judgement(view, standing)
    return list(map(judgement.explained, judgement.advised))


def verdict(view: View, standing: Standing, played: Action) -> Verdict:
    """A move is a mistake only beside a hint, so no hint ever is."""
    judgement = _Judgement(view, standing)
    advised, own = judgement.advised, judgement.explained(played)
    if played in advised:
        return Verdict(own, was_hinted=True)
    if played in judgement.ruled_out:
        return Verdict(own, judgement.explained(advised[0]), risked_match=True)
    # A player may always prefer laying a tile to drawing, so a tile is measured against the best tile.
    best = advised[-1] if isinstance(played, Placement) else advised[0]
    loss, parts = judgement.lead_of(best, played), view.parts(best)
    # A draw misses nothing, since the turn goes on.
    if loss > 0 and played is not DRAW and (kind := bonus_of(parts)) and not bonus_of(view.parts(played)):
        assert isinstance(best, Placement)
        return Verdict(own, judgement.explained(best), loss, Bonus(total(parts), kind, best))
    return Verdict(own, judgement.explained(best) if loss >= clear_loss(view.rules) else None, loss)


class _Judgement:
    """The match comes first. Among the actions that are best for it, the search looks for points."""

    def __init__(self, view: View, standing: Standing) -> None:
        self._view, self._outlooks = view, outlooks(view, standing)
        prospects = {action: self._prospect(action) for action in view.actions()}
        best = max(prospects.values())
        self.ruled_out = [action for action, prospect in prospects.items() if prospect < best]
        self._open = [action for action, prospect in prospects.items() if prospect == best]

    @cached_property
    def advised(self) -> list[Action]:
        order = list(self._worths) if len(self._open) > 1 else self._open
        tiles = [action for action in order if isinstance(action, Placement)]
        return list(dict.fromkeys([order[0], *tiles[:1]]))

    def lead_of(self, best: Action, other: Action) -> float:
        worths = self._worths if other in self._worths else self._search(other)
        return worths[best] - worths[other]

    def explained(self, action: Action) -> Hint:
        reason = reason_for(self._view, action)
        cost = self.lead_of(self.advised[0], action) if action in self.advised[1:] else None
        best_ending = max(self._outlooks, key=self._prospect, default=None)
        if action in self._outlooks or best_ending is None or self._prospect(best_ending) >= 0:
            return Hint(action, reason, follows=self._outlooks.get(action), cost=cost)
        avoided = self._outlooks[best_ending]
        reason = reason if isinstance(action, Placement) else Reason("plays_on", {})
        return Hint(action, reason, avoids=avoided, cost=cost)

    @cached_property
    def _worths(self) -> dict[Action, float]:
        return self._search()

    def _search(self, also: Action | None = None) -> dict[Action, float]:
        # Seeded from the view, so that asking again gives the same advice.
        ranking = ranked(self._view, Random(len(self._view.moves)), also, without=self.ruled_out)
        return {action: worth for worth, action in ranking}

    def _prospect(self, action: Action) -> int:
        """From 2 for a sure win of the match to -2 for a sure loss. Playing on is 0."""
        seat, outlook = self._view.seat, self._outlooks.get(action)
        if outlook is None:
            return 0
        if outlook.get(seat, 0) >= _NEARLY_SURE:
            return 2 if len(outlook) == 1 else 1
        if chance_of_losing(outlook, seat) > Fraction(1, 2):
            return -2 if is_lost(outlook, seat) else -1
        return 0
