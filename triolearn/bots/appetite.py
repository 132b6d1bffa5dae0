"""Whether one more tile is worth its penalty."""

from collections.abc import Sequence
from dataclasses import dataclass

from triolearn.bots.stakes import stakes_of
from triolearn.engine.rules import Rules
from triolearn.engine.view import View

_FAR = 6  # Tiles. A lead or a lag beyond this changes nothing more.
_FULL_HAND = 56  # With a large set, more would keep the table waiting through minutes of draws.
# What a draw takes from the chance of going out first, for each player after the second. One rival can be shut out.
_RACE_LOST = 1 / 60


@dataclass(frozen=True)
class Appetite:
    """What a tile from the pool is worth, in spare tiles. From `python -m benchmarks.tune`.

    With most of the tiles, a player can build gaps for themselves and leave the others no place to play.
    At a table of three or more, two who try that pay for it, and a third goes out.
    """

    base: float
    crowd: float  # For each player after the second.
    lead: float  # At such a table, by how far its hand is ahead of the largest other, or behind.

    def gain(self, view: View) -> float:
        """The points that drawing now is worth, over doing without. The turn goes on either way."""
        others = list(view.hand_sizes)
        own = others.pop(view.seat)
        return self.for_hands(view.rules, own, others)

    def for_hands(self, rules: Rules, own: int, others: Sequence[int]) -> float:
        stakes, share = stakes_of(rules), self.base + self.crowd * (len(others) - 1)
        if len(others) > 1:
            share += self.lead * max(-1, min(1, (own - max(others)) / _FAR))
        if own >= _FULL_HAND:
            share = min(share, 0)
        return share * stakes.spare - rules.draw_penalty - _RACE_LOST * (len(others) - 1) * stakes.race


APPETITE = Appetite(base=0.81, crowd=-0.17, lead=0.96)


def draws_on_purpose(rules: Rules, players: int) -> bool:
    """Whether it can pay under these rules, even with the largest hand."""
    return rules.draw_by_choice and APPETITE.for_hands(rules, _FAR + 1, [1] * (players - 1)) > 0
