from random import Random

import pytest

from tests.positions import greedy_states, tiles
from triolearn import DRAW, PASS, Round, Rules, Tile, TriolearnError, bots
from triolearn.bots.contest import play_matches
from triolearn.engine.rules import PRESETS


def test_greedy_takes_the_most_points_and_draws_only_when_it_must():
    for match in greedy_states(1):
        state = match.round
        if not state.over:
            scored = {a: sum(p.points for p in state.apply(a).moves[-1].parts) for a in state.actions()}
            placing = [points for action, points in scored.items() if action not in (DRAW, PASS)]
            choice = bots.get("greedy").choose(state.view(state.seat), Random(0))
            assert scored[choice] == max(placing) if placing else list(scored) == [choice]


def test_greedy_opens_with_zeros_for_their_bonus():
    state = Round.deal([tiles("555 000"), tiles("001 002")], [])
    assert bots.get("greedy").choose(state.view(0), Random(0)).tile == Tile(0, 0, 0)


def test_random_reaches_every_placement():
    state = Round.deal([tiles("555 001"), tiles("455 355")], tiles("002"))
    state, rng = state.apply(state.actions()[0]), Random(0)
    assert {bots.get("random").choose(state.view(1), rng) for _ in range(99)} == set(state.actions()) - {DRAW}


def test_a_bot_out_of_turn_or_unknown_is_refused():
    with pytest.raises(TriolearnError, match="another player's turn"):
        bots.get("greedy").choose(Round.deal([tiles("555"), tiles("001")], []).view(1), Random(0))
    with pytest.raises(TriolearnError, match='choose "random", "greedy", "careful"'):
        bots.get("clever")


@pytest.mark.parametrize("preset", PRESETS)
def test_bots_finish_matches_at_the_largest_table(preset):
    rules = Rules.preset(preset)
    names = (["greedy", "random"] * 3)[: rules.max_players]
    assert all(0 <= result.winner < len(names) and result.placements for result in play_matches(names, rules, 0, 6))


def test_a_deal_is_played_from_both_seats():
    results = list(play_matches(["greedy", "greedy"], Rules(), 5, 20))
    assert all(
        a.winner != b.winner and a.placements == b.placements for a, b in zip(results[::2], results[1::2], strict=True)
    )


def test_greedy_wins_about_two_matches_in_three_against_random():
    assert 610 < sum(result.winner == 0 for result in play_matches(["greedy", "random"], Rules(), 1, 1000)) < 680
