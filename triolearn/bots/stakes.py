"""What is at stake under a set of rules, so that one set of weights serves them all."""

from functools import lru_cache
from statistics import fmean

from triolearn.engine.rules import Rules
from triolearn.engine.scoring import BRIDGE, HEXAGONS, PLAIN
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
        # One more tile in a large hand: its points, and the bonus that about one in six will earn.
        self.spare = self.tile + (scoring.bonuses[BRIDGE] + scoring.bonuses[HEXAGONS[0]]) / 12
        # The weights already allow for a usual reward for going out, and a usual cost of having no move.
        # These are whatever the rules add to those.
        self.race = max(0, rules.going_out_bonus - 5 * self.spare)
        no_move = min(rules.draw_limit or 3, 3) * rules.draw_penalty - scoring.passing(rules.draw_limit or 0)[1]
        self.stuck = max(0, no_move - 2 * self.turn)


stakes_of = lru_cache(maxsize=32)(Stakes)
