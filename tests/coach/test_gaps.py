from fractions import Fraction
from itertools import combinations

import pytest

from tests.coach.rounds import round_between
from tests.play.driving import game_at, send
from tests.positions import first_match, mid_round
from triolearn import DRAW, Rules, Tile, tile_set
from triolearn.coach.gaps import count
from triolearn.play.match.coach_words import percent


def drawn_down_to(pool, rules=None):
    """Seat 0 is about to start a turn."""
    states = (match for seed in range(99) for match in round_between(["greedy", "hoarder"], seed, rules))
    return next(m for m in states if (m.round.seat, len(m.round.pool), m.round.view(0).draws) == (0, pool, 0))


def under(rules):
    return first_match(lambda match: (match.round.seat, len(match.round.board)) == (0, 4), rules=rules)


def after_drawing(match, times):
    for _ in range(times):
        match = match.apply(DRAW)
    return match


@pytest.mark.parametrize(
    ("position", "draws", "note"),
    [
        (lambda: mid_round(12), 3, "Each unseen tile counts as equally likely"),
        (lambda: after_drawing(mid_round(), 1), 2, "A turn has room for 2 more draws."),
        (lambda: after_drawing(mid_round(), 3), 3, "Each unseen tile"),
        (lambda: drawn_down_to(2), 2, "The pool has only 2 tiles."),
        (lambda: drawn_down_to(0), 0, "The pool is empty"),
        (lambda: drawn_down_to(30, Rules(draw_limit=1)), 1, "A turn has room for 1 more draw."),
        (lambda: after_drawing(under(Rules.preset("pressman")), 4), 3, "Each unseen tile"),
        (lambda: under(Rules(draw_by_choice=False)), 3, "stop your"),
    ],
)
def test_each_chance_is_what_listing_every_draw_gives(position, draws, note):
    match = position()
    state, view = match.round, match.round.view(0)
    counted = count(view)
    assert set(counted.unseen) == {*state.pool, *state.hands[1]} - {view.shown}
    assert counted.draws == draws
    assert [gap.cell for gap in counted.gaps] == state.board.bordering_cells()
    handfuls = list(combinations([tile.index for tile in counted.unseen], draws))
    for gap in counted.gaps:
        fitting = {move.tile for move in state.board.legal_placements(tile_set()) if move.cell == gap.cell}
        assert (set(gap.fitting), set(gap.own)) == (fitting & set(counted.unseen), fitting & set(view.hand))
        wanted = {tile.index for tile in gap.fitting}
        assert gap.chance == Fraction(sum(not wanted.isdisjoint(handful) for handful in handfuls), len(handfuls))

    aside = send(game_at(match), "count")["aside"]
    assert note in " ".join(aside["lines"])
    chances = {str(gap.cell): gap.chance for gap in counted.gaps}
    for shown in aside["gaps"]:
        assert ("chance" in shown) == (chances[shown["cell"]] > 0)
        if "chance" in shown:
            assert f": {chances[shown['cell']]}, or " in shown["chance"]
            misses = shown["working"].removeprefix("It is 1 − ").partition(",")[0].split(" × ")
            assert 1 - eval("*".join(f"Fraction('{miss}')" for miss in misses)) == chances[shown["cell"]]


def test_a_triple_that_was_shown_cannot_be_drawn():
    zeros, fives = Tile(0, 0, 0), Tile(5, 5, 5)
    match = first_match(lambda m: not m.round.board and {zeros, fives} <= set(m.round.hands[1]))
    match = match.apply(next(move for move in match.round.actions() if move.tile == zeros))
    aside = send(game_at(match), "count")["aside"]
    assert (aside["title"], aside["lines"][-1][:17]) == ("47 tiles not yet seen", "5-5-5 is left out")


def test_another_players_draws_do_not_count_against_ours():
    match = next(m for m in round_between(["greedy", "hoarder"], 0) if m.round.seat == 1 and m.round.view(1).draws == 2)
    assert count(match.round.view(0)).draws == 3


def test_a_percentage_never_rounds_to_a_certainty():
    chances = 0, Fraction(1, 9999), Fraction(1, 3), Fraction(9998, 9999), 1
    assert [percent(Fraction(chance)) for chance in chances] == ["0%", "0.1%", "33.3%", "99.9%", "100%"]
