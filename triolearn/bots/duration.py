"""Whether a match can be expected to end. Under some rules, totals sink or crawl, and never reach the target."""

from dataclasses import replace
from functools import lru_cache
from math import floor, log10, sqrt
from random import Random
from statistics import fmean, stdev

from triolearn.bots.appetite import draws_on_purpose
from triolearn.bots.careful import Strong
from triolearn.bots.simple import RandomBot
from triolearn.engine.deal import Deal
from triolearn.engine.errors import TriolearnError
from triolearn.engine.match import Match
from triolearn.engine.round import Round
from triolearn.engine.rules import DEFAULT_RULES, Rules
from triolearn.engine.tiles import tile_set

MOST_ROUNDS = 30

_GOOD_LENGTH = 5  # Rounds.
_TILES_DEALT, _FEWEST_TRIALS = 3000, 20  # So a large set takes about as long to try as a small one.
_TILES_HOARDED = 400


def check_it_ends(rules: Rules, players: int) -> None:
    """Refuse a target that bots would not reach in a reasonable number of rounds."""
    if rules.rounds is not None:
        return
    gain, peak = _trial(replace(rules, target=DEFAULT_RULES.target), players)
    if rules.target > max(gain * MOST_ROUNDS, peak):
        reason = "target_too_far" if gain >= 1 else "target_out_of_reach"
        raise TriolearnError(reason, players=players, target=rules.target, rounds=MOST_ROUNDS)
    if _hoarders_never_finish(rules, players):
        raise TriolearnError("passes_cost_too_much", players=players, target=rules.target)


def fair_target(rules: Rules, players: int) -> int | None:
    """A round number for a match of a few rounds, or None if totals do not rise."""
    gain, _ = _trial(replace(rules, target=DEFAULT_RULES.target), players)
    if gain < 1:
        return None
    target = min(rules.target, int(round(gain * _GOOD_LENGTH, -floor(log10(gain * _GOOD_LENGTH)))))
    return None if _hoarders_never_finish(replace(rules, target=target), players) else target


@lru_cache(maxsize=256)
def _hoarders_never_finish(rules: Rules, players: int) -> bool:
    """Players who empty the pool and then block each other can pay more for passing than they earn."""
    if not (rules.house_rules and rules.empty_pool_penalty and draws_on_purpose(rules, players)):
        return False
    rng, choosers = Random(0), [Strong().choose] * players
    for _ in range(max(2, _TILES_HOARDED // len(tile_set(rules.max_number)))):
        match = Match.begin(rules, [""] * players, Deal.shuffled(rules, players, rng))
        while (match := match.advanced_to(match.round.played_out(choosers, rng))).winner is None:
            if len(match.rounds) == MOST_ROUNDS:
                return True
            match = match.apply(match.next_deal(rng))
    return False


@lru_cache(maxsize=256)
def _trial(rules: Rules, players: int) -> tuple[float, int]:
    """A low estimate of what a player gains in a round, and the score that somebody touched in every round."""
    rng, choosers = Random(0), [RandomBot().choose] * players
    count = max(_FEWEST_TRIALS, _TILES_DEALT // len(tile_set(rules.max_number)))
    played = [Round(Deal.shuffled(rules, players, rng), rules).played_out(choosers, rng) for _ in range(count)]
    gains = [fmean(each.scores) for each in played]
    return fmean(gains) - 2 * stdev(gains) / sqrt(count), min(max(each.peaks) for each in played)
