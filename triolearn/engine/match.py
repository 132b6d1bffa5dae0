"""A match: rounds, running totals, and the end."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import add
from random import Random

from triolearn.engine.deal import Deal
from triolearn.engine.errors import IllegalMove
from triolearn.engine.pictures import Shown
from triolearn.engine.placement import Action
from triolearn.engine.round import Ending, Round
from triolearn.engine.rules import Rules

Step = Deal | Action


class Match(Shown):
    """Immutable. A match moves on by steps: a deal, then that round's actions, then the next deal."""

    __slots__ = "_carried", "_earlier", "_players", "_reached", "_round", "_rules"

    def __init__(
        self,
        rules: Rules,
        players: tuple[str, ...],
        earlier: tuple[Round, ...],
        current: Round,
        carried: tuple[int, ...],
        reached: frozenset[int],
    ) -> None:
        """Use `Match.begin`."""
        self._rules, self._players, self._earlier, self._round = rules, players, earlier, current
        self._carried = carried  # The totals before this round.
        self._reached = reached  # The seats that were at the target before this round.

    @classmethod
    def begin(cls, rules: Rules, players: Iterable[str], deal: Deal) -> Match:
        names = tuple(players)
        return cls(rules, names, (), _first_state(deal, rules, len(names)), (0,) * len(names), frozenset())

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def players(self) -> tuple[str, ...]:
        return self._players

    @property
    def round(self) -> Round:
        """The round in play, or the one that has just ended."""
        return self._round

    @property
    def rounds(self) -> tuple[Round, ...]:
        return (*self._earlier, self._round)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(add, self._carried, self._round.scores))

    @property
    def round_scores(self) -> list[list[int]]:
        """The running totals, a list a round. The last round may be unfinished."""
        rows = [[0] * len(self._players)]
        for played in self.rounds:
            rows.append(list(map(add, rows[-1], played.scores)))
        return rows[1:]

    @property
    def is_last_round(self) -> bool:
        """Whether the match ends with this round, barring a tie."""
        return is_last(self._rules, len(self._earlier) + 1, self._at_target())

    @property
    def winner(self) -> int | None:
        """The winning seat, or None while the match goes on."""
        ending = self._round.ending
        if ending is None:
            return None
        return winner_after(self._rules, len(self._earlier) + 1, ending, self.totals, self._at_target())

    def next_deal(self, rng: Random) -> Deal:
        return Deal.shuffled(self._rules, len(self._players), rng)

    def apply(self, step: Step) -> Match:
        if isinstance(step, Deal):
            return self._next_round(step)
        return self.advanced_to(self._round.apply(step))

    def advanced_to(self, state: Round) -> Match:
        """This match, with a later state of its round."""
        return Match(self._rules, self._players, self._earlier, state, self._carried, self._reached)

    def _at_target(self) -> frozenset[int]:
        """The seats that have been at the target, if only for a moment."""
        return self._reached | at_target(self._rules, map(add, self._carried, self._round.peaks))

    def _next_round(self, deal: Deal) -> Match:
        if not self._round.over:
            raise IllegalMove("round_not_over")
        if self.winner is not None:
            raise IllegalMove("match_over")
        state = _first_state(deal, self._rules, len(self._players))
        return Match(self._rules, self._players, self.rounds, state, self.totals, self._at_target())

    def __repr__(self) -> str:
        return f"<Match: round {len(self.rounds)}, totals {self.totals}, winner {self.winner}>"


def at_target(rules: Rules, totals: Iterable[int]) -> frozenset[int]:
    return frozenset(seat for seat, points in enumerate(totals) if points >= rules.target)


def is_last(rules: Rules, round_number: int, reached: frozenset[int]) -> bool:
    """Whether a match ends with this round, barring a tie. `reached` is the seats that have been at the target."""
    return bool(reached) if rules.rounds is None else round_number >= rules.rounds


def round_winner_matters(rules: Rules) -> bool:
    return rules.rounds is None and rules.several_reach_target == "round_winner"


def winner_after(
    rules: Rules, round_number: int, ending: Ending, totals: Sequence[int], reached: frozenset[int]
) -> int | None:
    """The seat that has won the match when a round ends so, or None if there is another round."""
    if not is_last(rules, round_number, reached):
        return None
    contenders = list(range(len(totals)))
    if round_winner_matters(rules) and len(reached) > 1:
        contenders = [seat for seat, _ in ending.awards if seat in reached] or contenders
    best = max(totals[seat] for seat in contenders)
    leaders = [seat for seat in contenders if totals[seat] == best]
    return leaders[0] if len(leaders) == 1 else None


def _first_state(deal: Deal, rules: Rules, players: int) -> Round:
    rules.hand_size(players)
    if len(deal.hands) != players:
        raise IllegalMove("hand_count", count=len(deal.hands), players=players)
    deal.check(rules, whole=True)
    return Round(deal, rules)
