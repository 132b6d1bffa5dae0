"""Matches between bots, with every deal played from every seat."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from random import Random

from triolearn.bots.entrants import Entrant, Player, checked_action, entrant
from triolearn.bots.ladder import SEARCHING, after
from triolearn.bots.standings import Result, Standings, tally
from triolearn.engine.deal import Deal
from triolearn.engine.errors import TriolearnError, located
from triolearn.engine.match import Match
from triolearn.engine.round import Round
from triolearn.engine.rules import DEFAULT_RULES, Rules, checked_rules
from triolearn.engine.tiles import is_int
from triolearn.engine.view import View

MOST_MATCHES = 1_000_000
MOST_JOBS = 60  # Windows allows no more in a pool.

_MATCHES_A_TASK = 20
_MOST_ROUNDS = 1000  # Under some rules totals sink, and no target is ever reached.
_ROUNDS_TO_SHOW_A_PACE = 30


def tournament(
    players: Iterable[Player], matches: int = 100, *, seed: int = 0, rules: Rules = DEFAULT_RULES, jobs: int = 1
) -> Standings:
    """Play matches with one seat for each player. Each deal is played again with the seats moved round.

    A player is a bot's name, an object with `.choose(view, rng)`, or a function `(view, rng) -> action`.
    The same seed gives the same result, whatever `jobs` is. Your own bot plays in this process.
    """
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise TriolearnError("not_players", value=players)
    checked_rules(rules)
    if not is_int(seed):
        raise TriolearnError("bad_seed", value=seed)
    for name, value, high in ("matches", matches, MOST_MATCHES), ("jobs", jobs, MOST_JOBS):
        if not (is_int(value) and 1 <= value <= high):
            raise TriolearnError("bad_argument", name=name, value=value, low=1, high=high)
    listed = list(players)
    return tally([entrant(player).name for player in listed], play_matches(listed, rules, seed, matches, jobs))


def play_matches(players: Sequence[Player], rules: Rules, seed: int, matches: int, jobs: int = 1) -> Iterator[Result]:
    """The results in order. Bad players are refused at once, before the first is asked for."""
    entrants = [entrant(player) for player in players]
    rules.hand_size(len(entrants))
    searches = any(each.name in SEARCHING for each in entrants)
    if rules.house_rules and searches and all(each.is_ours for each in entrants):
        # A search would take minutes to show that a match cannot end, and `strong` takes a moment.
        play_match([entrant("strong") if each.name in SEARCHING else each for each in entrants], rules, seed, 0)
    if jobs > 1 and matches > 1 and all(each.is_ours for each in entrants):
        return _in_processes(entrants, rules, seed, matches, jobs)
    return (play_match(entrants, rules, seed, number) for number in range(matches))


def play_match(entrants: Sequence[Entrant], rules: Rules, seed: int, number: int) -> Result:
    """Match `number` of a tournament. It depends on nothing else, so any process may play it."""
    deals, shift = divmod(number, len(entrants))
    places = [(seat + shift) % len(entrants) for seat in range(len(entrants))]
    seated = _seated([entrants[place] for place in places])
    choosers = [each.choose for each in seated if each.is_ours]
    digits = Decimal(seed)  # Python refuses to write out a very long int.
    dealing, thinking = Random(f"deal {digits} {deals}"), Random(f"bots {digits} {number}")
    match = Match.begin(rules, [each.name for each in seated], Deal.shuffled(rules, len(seated), dealing))
    best_gain = best_peak = 0
    while True:
        if len(choosers) == len(seated):
            match = match.advanced_to(match.round.played_out(choosers, thinking))
        else:
            match = match.advanced_to(_refereed(match.round, seated, thinking))
        if (winner := match.winner) is not None:
            return Result(places[winner], len(match.rounds), sum(len(played.board) for played in match.rounds))
        best_gain, best_peak = max(best_gain, *match.round.scores), max(best_peak, *match.round.peaks)
        rounds = len(match.rounds)
        in_reach = max(match.totals) + best_gain * (_MOST_ROUNDS - rounds) + best_peak
        is_hopeless = rules.rounds is None and rounds >= _ROUNDS_TO_SHOW_A_PACE and in_reach < rules.target
        if is_hopeless or rounds >= _MOST_ROUNDS:
            raise TriolearnError("endless_match", rounds=rounds, limit=_MOST_ROUNDS)
        match = match.apply(match.next_deal(dealing))


def _seated(entrants: Sequence[Entrant]) -> list[Entrant]:
    ours = [each.name if each.is_ours else None for each in entrants]
    return [
        replace(each, choose=after(each.name, ours[:seat]).choose) if each.name == "expert" and each.is_ours else each
        for seat, each in enumerate(entrants)
    ]


def _refereed(state: Round, seated: Sequence[Entrant], thinking: Random) -> Round:
    """Play a round out. A stranger gets a copy of the view and an rng of its own, to keep or to spoil."""
    rngs = [thinking if each.is_ours else Random(thinking.getrandbits(64)) for each in seated]
    while not state.over:
        player, view = seated[state.seat], state.view(state.seat)
        action = player.choose(View(view.position()), rngs[state.seat])
        with located(bot=player.name):
            state = state.apply(checked_action(action))
    return state


def _play_batch(names: Sequence[str], rules: Rules, seed: int, numbers: range) -> list[Result]:
    entrants = [entrant(name) for name in names]
    return [play_match(entrants, rules, seed, number) for number in numbers]


def _in_processes(entrants: Sequence[Entrant], rules: Rules, seed: int, matches: int, jobs: int) -> Iterator[Result]:
    # Slow to load, and most programs never get here.
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    names = [each.name for each in entrants]
    # A searching bot takes seconds for a match, and the others take milliseconds.
    size = 1 if any(name in SEARCHING for name in names) else _MATCHES_A_TASK
    pool = ProcessPoolExecutor(jobs, mp_context=get_context("spawn"))
    waiting: deque[Future[list[Result]]] = deque()
    try:
        for start in range(0, matches, size):
            waiting.append(pool.submit(_play_batch, names, rules, seed, range(start, min(start + size, matches))))
            if len(waiting) > 8 * jobs:  # Enough to keep every process busy, with memory flat.
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
