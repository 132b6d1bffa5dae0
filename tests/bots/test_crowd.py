from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from tests.bots.test_search import states
from tests.positions import tiles
from triolearn import DRAW, Round, Rules, bots, tile_set
from triolearn.bots.crowd.judge import has_learned, learned
from triolearn.bots.crowd.tells import Tells
from triolearn.bots.ladder import after
from triolearn.engine.deal import Deal


@pytest.mark.parametrize(
    ("rules", "players", "is_learned"),
    [
        (Rules(), 4, True),
        (Rules.preset("goliath", rounds=1), 3, True),
        (Rules(), 2, False),
        (Rules.preset("pressman"), 4, False),
        (Rules(draw_penalty=15), 4, False),
        (Rules(max_number=6), 3, False),
        (Rules(going_out_bonus=200), 3, False),
        (Rules(hand_sizes=(7, 2)), 3, False),
    ],
)
def test_what_was_learned_is_used_only_at_such_tables(rules, players, is_learned):
    assert has_learned(rules, players) == is_learned


@pytest.mark.parametrize("names", [["strong"] * 3, ["random", "strong", "random", "sharp"]])
def test_every_action_gets_a_worth_whatever_the_others_pass_over(names):
    for seed in range(3):
        for state in states(seed, names):
            view, actions = state.view(state.seat), state.actions()
            odds = Tells(view).odds(view)
            assert [sum(chances) for chances in odds.of_tile.values()] == pytest.approx([1] * len(odds.of_tile))
            assert sum(odds.of_tile) == view.board.unused & ~view.mask
            if actions != [DRAW]:
                ranking = learned().ranked(view, actions, odds)
                assert {judged.action for judged in ranking} == set(actions)
                assert all(abs(judged.worth) < 1000 for judged in ranking)


def test_watching_finds_more_of_the_next_hand_than_chance_does():
    found = by_chance = 0
    for seed in range(6):
        for state in list(states(seed, ["strong"] * 4))[30::5]:
            view, hand = state.view(state.seat), state.hands[(state.seat + 1) % 4]
            chances = Tells(view).odds(view).of_tile
            found += sum(chances[tile.bit][0] for tile in hand)
            by_chance += len(hand) ** 2 / len(chances)
    assert found > 1.1 * by_chance


def test_it_goes_out_on_full_hands():
    hands = [tiles("555 455"), tiles("355 344 334 244 234 145 135"), tiles("044 033 224 225 233 134 124")]
    state = Round.deal(hands, [tile for tile in tile_set() if not any(tile in hand for hand in hands)])
    while len(state.board) < 1 or state.seat:
        state = state.apply(state.actions()[0])
    assert state.apply(bots.get("expert").choose(state.view(0), Random(0))).over


@pytest.mark.parametrize(("players", "rounds"), [(3, 12), (4, 50)])
def test_the_weights_fit_the_features(players, rounds):
    """Weights that were learned for other features would lose heavily."""
    rng, choosers = Random(0), [bots.get("expert").choose, *[bots.get("strong").choose] * (players - 1)]
    played = [Round(Deal.shuffled(Rules(), players, rng), Rules()).played_out(choosers, rng) for _ in range(rounds)]
    assert fmean(each.scores[0] - fmean(each.scores[1:]) for each in played) > 10


def test_only_the_first_expert_at_a_table_tries_to_outdraw_it():
    seats = [None, "expert", "strong", "expert"]
    first, second = (after("expert", seats[:seat]) for seat in (1, 3))
    assert (first, after("strong", seats)) == (bots.get("expert"), bots.get("strong"))
    assert second == replace(first, knows_crowds=False)
