"""Whether one more tile is worth its penalty."""

from dataclasses import dataclass

from triolearn.bots.stakes import stakes_of
from triolearn.engine.view import View

_FAR = 6  # Tiles. A lead or a lag beyond this changes nothing more.


@dataclass(frozen=True)
class Appetite:
    """What a tile from the pool is worth, in plain turns. From `python -m benchmarks.tune`.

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
        turns = self.base + self.crowd * (len(others) - 1)
        if len(others) > 1:
            turns += self.lead * max(-1, min(1, (own - max(others)) / _FAR))
        return turns * stakes_of(view.rules).turn - view.rules.draw_penalty


APPETITE = Appetite(base=0.81, crowd=-0.17, lead=0.96)
