"""The bots and the coach follow what the rules pay for."""

from random import Random

import pytest

from triolearn import DRAW, Round, Rules, bots
from triolearn.bots.appetite import draws_on_purpose
from triolearn.coach.judging import clear_loss
from triolearn.coach.reasons import reason_for
from triolearn.engine.deal import Deal
from triolearn.engine.scoring import BRIDGE, HEXAGONS
from triolearn.play.match.coach_words import reason

NO_BONUSES = {"bridge_bonus": 0, "hexagon_bonuses": (0, 0, 0)}


def after_the_opening(rules):
    """A position in which the seat to play has a tile that fits."""
    for seed in range(100):
        state = Round(Deal.shuffled(rules, 2, Random(seed)), rules)
        state = state.apply(state.actions()[0])
        if (view := state.view(state.seat)).options():
            return view
    raise AssertionError


@pytest.mark.parametrize("bot", ["strong", "expert"])
@pytest.mark.parametrize(
    ("changes", "draws"),
    [
        ({}, True),
        ({"draw_penalty": 15}, False),
        ({"draw_penalty": 15, "bridge_bonus": 200, "hexagon_bonuses": (250, 300, 350)}, True),
        ({"draw_penalty": 2, "tile_value": "one", **NO_BONUSES}, False),
        ({"draw_by_choice": False}, False),
        ({"max_number": 9, "hand_sizes": (56,)}, False),
    ],
)
def test_a_bot_draws_on_purpose_only_where_that_pays(bot, changes, draws):
    assert (bots.get(bot).choose(after_the_opening(Rules(**changes)), Random(0)) is DRAW) == draws


@pytest.mark.parametrize("bot", ["greedy", "careful", "strong"])
def test_a_bot_builds_whichever_bonus_pays(bot):
    def made(paying, rules):
        rng, choosers = Random(1), [bots.get(bot).choose, bots.get("random").choose]
        count = 0
        for _ in range(25):
            state = Round(Deal.shuffled(rules, 2, rng), rules).played_out(choosers, rng)
            count += sum(p.kind in paying and move.seat == 0 for move in state.moves for p in move.parts)
        return count

    bridges = Rules(bridge_bonus=100, hexagon_bonuses=(1, 1, 1))
    hexagons = Rules(bridge_bonus=1, hexagon_bonuses=(100, 100, 100))
    assert made([BRIDGE], bridges) > made([BRIDGE], hexagons)
    assert made(HEXAGONS, hexagons) > made(HEXAGONS, bridges)


def test_a_large_prize_for_going_out_ends_hoarding_at_a_full_table():
    assert draws_on_purpose(Rules(), 4)
    assert not draws_on_purpose(Rules(going_out_bonus=1000), 4)


def test_the_coach_speaks_of_no_bonus_where_there_is_none():
    said = [reason(*reason_for(after_the_opening(Rules(**changes)), DRAW)) for changes in ({}, NO_BONUSES)]
    assert [any(word in each for word in ("bonus", "bridge", "hexagon")) for each in said] == [True, False]
    assert [clear_loss(Rules(**changes)) for changes in ({}, NO_BONUSES, {"bridge_bonus": 500})] == [10, 9, 100]
