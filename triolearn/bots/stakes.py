"""What is at stake under a set of rules, so that one set of weights serves them all."""

from functools import lru_cache
from statistics import fmean

from triolearn.engine.rules import Rules
from triolearn.engine.scoring import PLAIN
from triolearn.engine.tiles import pips, tile_set


class Stakes:
    def __init__(self, rules: Rules) -> None:
        tiles, scoring = tile_set(rules.max_number), rules.scoring
        self.mean_pips = pips(tiles) / len(tiles)
        # How much a number left in a hand costs its holder at the end: the two endings may differ.
        self.held = (rules.going_out_takes_hands + rules.blocked_scores) / 2
        self.tile = fmean(points for _, points in scoring.placing[PLAIN])
        # A plain placement: its points, and its numbers out of the hand.
        self.turn = self.tile + self.held * self.mean_pips


stakes_of = lru_cache(maxsize=32)(Stakes)
