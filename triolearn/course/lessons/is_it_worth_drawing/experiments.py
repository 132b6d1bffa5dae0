"""Bots that draw on purpose, and real matches between them. A match is one round, so that a tap can play many."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from triolearn.bots.contest import play_match
from triolearn.bots.entrants import Entrant, entrant
from triolearn.bots.standings import Result, Standings, tally
from triolearn.engine.deal import Deal
from triolearn.engine.placement import DRAW, Action
from triolearn.engine.round import Round
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.engine.view import View

_RULES = replace(DEFAULT_RULES, rounds=1)


def drawer(places_as: str, limit: int) -> Entrant:
    """It places as the bot of that name does, but draws while it has no bonus and fewer than `limit` tiles."""
    placer = entrant(places_as)

    def choose(view: View, rng: Random) -> Action:
        wants_more = view.may_draw and view.hand_sizes[view.seat] < limit
        if wants_more and all(points < _RULES.bridge_bonus for points, *_where in view.options()):
            return DRAW
        return placer.choose(view, rng)

    return Entrant(places_as, choose, True)


def winners(bot: Entrant, rival: str, matches: int, seed: int) -> list[int]:
    """0 for each match that the bot wins, and 1 for the rival's. Each deal is played from both seats."""
    return [play_match([bot, entrant(rival)], _RULES, seed, number).winner for number in range(matches)]


def standings(won_by: Sequence[int]) -> Standings:
    return tally(("bot", "rival"), (Result(winner, 1, 0) for winner in won_by))


@lru_cache(maxsize=256)
def scores(limit: int, seed: int, seat: int) -> list[tuple[int, int]]:
    """The drawing bot's points and greedy's after each action of one round."""
    rng, bot, rival = Random(seed), drawer("greedy", limit), entrant("greedy")
    state, found = Round(Deal.shuffled(_RULES, 2, rng), _RULES), [(0, 0)]
    while not state.over:
        state = state.apply((bot if state.seat == seat else rival).choose(state.view(state.seat), rng))
        found.append((state.scores[seat], state.scores[1 - seat]))
    return found
