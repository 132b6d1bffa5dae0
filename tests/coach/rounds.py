"""Rounds for the coach to look at."""

from functools import cache
from itertools import count
from random import Random

from triolearn import DRAW, Rules, bots
from triolearn.coach.judging import clear_loss, verdict
from triolearn.coach.outlook import Standing
from triolearn.engine.deal import Deal
from triolearn.engine.match import Match


def choice(name, view, rng):
    """A "hoarder" draws unless it has a bonus. Unlike the tuned bots, it will always play the same rounds."""
    if name == "hoarder" and DRAW in view.actions() and not bonus_moves(view):
        return DRAW
    return bots.get("greedy" if name == "hoarder" else name).choose(view, rng)


def round_between(names, seed, rules=None):
    """Every state of a match's first round."""
    rules, rng = rules or Rules(), Random(seed)
    match = Match.begin(rules, [f"Seat {n + 1}" for n in range(len(names))], Deal.shuffled(rules, len(names), rng))
    yield match
    while not (state := match.round).over:
        match = match.apply(choice(names[state.seat], state.view(state.seat), rng))
        yield match


def bonus_moves(view):
    """Straight from the engine's verdicts, to check the coach against."""
    verdicts = {move: view.board.judge(move) for move in view.board.legal_placements(view.hand)}
    return [move for move, said in verdicts.items() if said.bridge or said.hexagons]


def can_fill(board, cells, tiles):
    moves = [move for move in board.legal_placements(tiles) if move.cell in cells]
    return not cells or any(can_fill(board.place(move), set(cells) - {move.cell}, tiles) for move in moves)


@cache
def with_a_missed_bonus():
    """A short finished round, and a move of it at which seat 0 passed over a bonus."""
    for seed in count():
        *before, end = round_between(["random", "greedy"], seed)
        for at, (match, move) in enumerate(zip(before, end.round.moves, strict=True)):
            view = match.round.view(0)
            passed_over = (
                move.seat == 0 and len(before) < 30 and bonus_moves(view) and move.action not in bonus_moves(view)
            )
            said = passed_over and verdict(view, Standing.of(match), move.action)
            if said and said.missed and said.loss >= clear_loss(view.rules):
                return end, at
