"""Matches between bots, with every deal played from every seat."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from random import Random

from triolearn import bots
from triolearn.engine.deal import Deal
from triolearn.engine.match import Match
from triolearn.engine.rules import Rules

_MATCHES_A_TASK = 20


@dataclass(frozen=True)
class Result:
    winner: int  # A place in the list of bots, not a seat.
    rounds: int
    placements: int


def play_match(names: Sequence[str], rules: Rules, seed: int, number: int) -> Result:
    """Match `number` of a tournament. It depends on nothing else, so any process may play it."""
    deals, shift = divmod(number, len(names))
    seated = [(seat + shift) % len(names) for seat in range(len(names))]
    choosers = [bots.get(names[place]).choose for place in seated]
    dealing, thinking = Random(f"deal {seed} {deals}"), Random(f"bots {seed} {number}")
    match = Match.begin(rules, [names[place] for place in seated], Deal.shuffled(rules, len(names), dealing))
    while True:
        match = match.advanced_to(match.round.played_out(choosers, thinking))
        if (winner := match.winner) is not None:
            return Result(seated[winner], len(match.rounds), sum(len(played.board) for played in match.rounds))
        match = match.apply(match.next_deal(dealing))


def play_matches(names: Sequence[str], rules: Rules, seed: int, matches: int, jobs: int = 1) -> Iterator[Result]:
    play = partial(play_match, names, rules, seed)
    jobs = min(jobs, matches // _MATCHES_A_TASK)
    if jobs <= 1:
        yield from map(play, range(matches))
        return
    pool = ProcessPoolExecutor(jobs, mp_context=get_context("spawn"))
    try:
        yield from pool.map(play, range(matches), chunksize=_MATCHES_A_TASK)
    finally:
        pool.shutdown(cancel_futures=True)
