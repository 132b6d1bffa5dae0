"""What a move that ends the round would do to the match, as far as its player can tell."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from operator import add
from random import Random
from typing import NamedTuple

from triolearn.bots.inference import Beliefs
from triolearn.coach.gaps import elsewhere
from triolearn.engine.match import Match, at_target, winner_after
from triolearn.engine.placement import DRAW, Action
from triolearn.engine.round import Round, ending_of
from triolearn.engine.scoring import total
from triolearn.engine.tiles import pips, pips_in, tiles_in
from triolearn.engine.view import View

# Each seat that could win the match then, or None for another round, with its estimated chance. The likeliest is
# first. One that is alone is certain, and the only other thing that a chance of 0 or 1 means is that it is close.
Outlook = dict[int | None, Fraction]

_DEALS_TRIED = 200


class Standing(NamedTuple):
    """What everyone at the table knows of the match, and a view of one round leaves out."""

    round_number: int
    carried: tuple[int, ...]  # The totals before this round.
    reached: frozenset[int]  # The seats that have been at the target.

    @classmethod
    def before(cls, match: Match, index: int) -> Standing:
        """At the deal of one of its rounds."""
        standing = cls(1, (0,) * len(match.players), frozenset())
        for played in match.rounds[:index]:
            carried = tuple(map(add, standing.carried, played.scores))
            standing = cls(standing.round_number + 1, carried, standing.at(played).reached)
        return standing

    @classmethod
    def of(cls, match: Match) -> Standing:
        return cls.before(match, len(match.rounds) - 1).at(match.round)

    def at(self, state: Round) -> Standing:
        """Later in the same round."""
        return self._replace(reached=self.reached | at_target(state.board.rules, map(add, self.carried, state.peaks)))


def outlooks(view: View, standing: Standing) -> dict[Action, Outlook]:
    """For each legal action that would end the round."""
    if view.pool_size and view.mask.bit_count() > 1:
        return {}
    beliefs, rng = Beliefs(view), Random(len(view.moves))
    # Whether an action ends the round does not depend on who holds which hidden tile.
    world = beliefs.sample(rng)
    ending = {action: after for action in view.actions() if action is not DRAW and (after := world.apply(action)).over}
    deals: list[list[int]] = []
    found: dict[Action, Outlook] = {}
    for action, after in ending.items():
        close = _Close(view, standing, action, after.masks[view.seat])
        winners = dict.fromkeys(map(close.winner, close.possible_sums()), Fraction(1))
        if len(winners) > 1:
            deals = deals or [list(map(pips_in, beliefs.sample(rng).masks)) for _ in range(_DEALS_TRIED)]
            wins = Counter(map(close.winner, deals))
            winners = {seat: Fraction(wins[seat], len(deals)) for seat in sorted(winners, key=lambda seat: -wins[seat])}
        found[action] = winners
    return found


def chance_of_losing(outlook: Outlook, seat: int) -> Fraction:
    return sum((chance for winner, chance in outlook.items() if winner not in (seat, None)), Fraction())


def is_lost(outlook: Outlook, seat: int) -> bool:
    """Whatever the hidden tiles are."""
    return not outlook.keys() & {seat, None}


class _Close:
    """The end of a round, in which only the sums of the other hands are unknown."""

    def __init__(self, view: View, standing: Standing, action: Action, left_in_hand: int) -> None:
        self._view, self._standing, self._own_sum = view, standing, pips_in(left_in_hand)
        self._out = None if left_in_hand else view.seat
        self._totals = list(map(add, standing.carried, view.scores))
        self._totals[view.seat] += total(view.parts(action))
        self._hidden = sorted(pips([tile]) for tile in tiles_in(elsewhere(view)))
        self._rivals = [seat for seat in range(len(self._totals)) if seat != view.seat]

    def winner(self, sums: Sequence[int]) -> int | None:
        rules, standing, totals = self._view.rules, self._standing, self._totals.copy()
        hands = [self._own_sum if seat == self._view.seat else held for seat, held in enumerate(sums)]
        ending = ending_of(rules, hands, self._out)
        for seat, award in ending.awards:
            totals[seat] += total(award)
        return winner_after(rules, standing.round_number, ending, totals, standing.reached | at_target(rules, totals))

    def possible_sums(self) -> Iterator[list[int]]:
        """Sums of the hands, by seat, that between them give every award that the hidden tiles allow."""
        seats = range(len(self._totals))
        if self._out is not None:  # Only their total matters.
            yield from ([held * (seat == self._rivals[0]) for seat in seats] for held in self._range(self._rivals))
            return
        # The pool is empty, so the total is known. What matters is the rivals' lowest sum, and who has it.
        for count in range(1, len(self._rivals) + 1):
            for lowest in combinations(self._rivals, count):
                higher = [seat for seat in self._rivals if seat not in lowest]
                for low in set.intersection(*(set(self._range([seat])) for seat in lowest)):
                    rest = sum(self._hidden) - low * count
                    spare = rest - (low + 1) * len(higher)
                    if spare >= 0 and rest in self._range(higher):
                        yield [low if seat in lowest else low + 1 + spare * ([seat] == higher[:1]) for seat in seats]

    def _range(self, seats: Sequence[int]) -> range:
        """What these hands could add up to."""
        count = sum(self._view.hand_sizes[seat] for seat in seats)
        return range(sum(self._hidden[:count]), sum(self._hidden[::-1][:count]) + 1)
