"""Positions that several tests and the benchmarks start from."""

import json
from itertools import count
from pathlib import Path
from random import Random

from triolearn import DRAW, Placement, Rules, Tile, bots
from triolearn.engine.deal import Deal
from triolearn.engine.match import Match

CASES = Path(__file__).parent / "cases"


def cases(name):
    return json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))


def tiles(text):
    return [Tile.parse(name) for name in text.split()]


def greedy_states(seed, players=2, rules=None):
    """Every state of a match between greedy bots."""
    rules, rng = rules or Rules(), Random(seed)
    match = Match.begin(rules, [f"Seat {n + 1}" for n in range(players)], Deal.shuffled(rules, players, rng))
    while True:
        yield match
        state = match.round
        if match.winner is not None:
            return
        match = match.apply(match.next_deal(rng) if state.over else greedy(state))


def greedy(state):
    return bots.get("greedy").choose(state.view(state.seat), Random(0))


def first_match(wanted, players=2, rules=None):
    """The first state of greedy play, over all seeds in order, that is as wanted."""
    return next(match for seed in count() for match in greedy_states(seed, players, rules) if wanted(match))


def can_place(state):
    return not state.over and isinstance(state.actions()[0], Placement)


def mid_round(tiles_down=6, players=2):
    """Seat 0 is to play, with a choice of tiles."""

    def wanted(match):
        state = match.round
        fitting = {move.tile for move in state.board.legal_placements(state.hands[0])}
        return state.seat == 0 and len(state.board) == tiles_down and len(fitting) > 1 and not state.view(0).draws

    return first_match(wanted, players)


def hoarding():
    """Seat 0 is to play with 49 tiles, having drawn the whole pool."""
    rules = Rules(draw_limit=None)
    match = first_match(lambda match: match.round.seat == 0 and len(match.round.board) == 1, rules=rules)
    while DRAW in match.round.actions():
        match = match.apply(DRAW)
    return match
