"""A draw's plan, against the engine's verdicts and a plain count of the draws."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

from tests.coach.rounds import can_fill, round_between
from triolearn import DRAW, Rules, tile_set
from triolearn.coach.plans import plan_for
from triolearn.coach.reasons import reason_for


def drawing_turns():
    for seed, rules in enumerate([Rules(), Rules(), Rules.preset("pressman"), Rules(draw_limit=2)]):
        for match in round_between(["hoarder" if seed % 2 else "greedy", "random"], seed, rules):
            if DRAW in (view := match.round.view(0)).actions() and view.board:
                yield view


def unseen_by(view):
    return set(tile_set(view.rules.max_number)) - {*view.hand, *(move.tile for move in view.board), view.shown}


def counted(view, wanted):
    """Every set of tiles that this turn's draws could bring."""
    draws = min(3, view.pool_size, (view.rules.draw_limit or 99) - view.draws)
    hands = list(combinations(unseen_by(view), draws))
    return Fraction(sum(not set(wanted).isdisjoint(hand) for hand in hands), len(hands))


def earning(board, tiles):
    return [move for move in board.legal_placements(tiles) if board.judge(move).points > sum(move.tile)]


def test_a_plan_can_be_played_and_its_chance_is_a_plain_count():
    kinds = Counter()
    for view in drawing_turns():
        if not (plan := plan_for(view)):
            continue
        board, hidden = view.board, unseen_by(view)
        for step in plan.steps:
            assert step.tile in view.hand
            board = board.place(step)
        fitting = [move for move in board.legal_placements(hidden) if move.cell == plan.gap]
        if plan.ring:
            fitting = [move for move in fitting if can_fill(board.place(move), plan.ring, {*hidden, *view.hand})]
        else:
            assert [board.judge(move).parts[-1].kind for move in fitting] == [plan.bonus]
        assert set(plan.odds.wanted) == {move.tile for move in fitting}
        assert plan.odds.chance == counted(view, plan.odds.wanted)
        assert plan.alike.chance == counted(view, plan.alike.wanted)
        assert bool(earning(view.board, hidden)) == (not plan.steps and not plan.ring)
        if len(plan.steps) < 2 and not plan.ring:
            boards = map(view.board.place, view.board.legal_placements(view.hand)) if plan.steps else [board]
            assert set(plan.alike.wanted) == {move.tile for each in boards for move in earning(each, hidden)}
        kinds["ring" if plan.ring else len(plan.steps)] += 1
    assert kinds.keys() >= {"ring", 0, 1, 2}


def test_a_forced_draw_gives_the_chance_that_a_tile_fits():
    forced = [view for view in drawing_turns() if view.actions() == [DRAW]]
    assert len(forced) > 5
    for view in forced:
        fitting = {move.tile for move in view.board.legal_placements(unseen_by(view))}
        assert reason_for(view, DRAW).facts["odds"].chance == counted(view, fitting)
