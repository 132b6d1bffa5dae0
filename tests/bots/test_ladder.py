from random import Random

import pytest

from tests.positions import tiles
from triolearn import DRAW, Round, Rules, Tile, TriolearnError, bots
from triolearn.bots.expert import Expert
from triolearn.engine.deal import Deal
from triolearn.engine.rules import PRESETS

# The same search on a small budget, so that many rounds are affordable.
HASTY = Expert(known_steps=120, hidden_steps=60, glances=3)

HOUSE_RULES = [
    Rules(max_number=2, hand_sizes=(3, 3, 2)),
    Rules(max_number=3, hand_sizes=(10,)),
    Rules(max_number=4, hand_sizes=(1, 1)),
    Rules(max_number=7, draw_limit=None),
    Rules(max_number=9, draw_by_choice=False),
    Rules(draw_by_choice=False, draw_limit=1),
    Rules(bridge_bonus=0, hexagon_bonuses=(0, 0, 0), blocked_scores=False, going_out_takes_hands=False),
    Rules(two_sides_bonus=900, hexagon_bonuses=(3, 2, 1), draw_penalty=200, empty_pool_penalty=50),
]
TABLES = [(rules, players) for rules in map(Rules.preset, PRESETS) for players in range(2, rules.max_players + 1)]
TABLES += [(rules, players) for rules in HOUSE_RULES for players in sorted({2, rules.max_players})]


def start(rules, players, seed):
    return Round(Deal.shuffled(rules, players, Random(seed)), rules)


def test_the_names_run_from_weakest_to_strongest():
    released = ["random", "greedy", "careful", "strong", "expert"]
    assert [name for name in bots.names() if name in released] == released
    assert [repr(bots.get(name)) for name in bots.names()] == [f"<The {name} bot>" for name in bots.names()]


@pytest.mark.parametrize(("rules", "players"), TABLES, ids=repr)
def test_every_bot_plays_legally_at_every_table(rules, players):
    ladder = [HASTY, *map(bots.get, ("strong", "careful", "sharp", "keen", "greedy", "random"))]
    for seed in 0, 1:
        state, rng = start(rules, players, seed), Random(seed)
        while not state.over:
            view = state.view(state.seat)
            action = ladder[(state.seat + 3 * seed) % len(ladder)].choose(view, rng)
            assert action in view.actions()
            state = state.apply(action)


@pytest.mark.parametrize("name", bots.names())
def test_a_bot_out_of_turn_is_refused(name):
    with pytest.raises(TriolearnError, match="another player's turn"):
        bots.get(name).choose(Round.deal([tiles("555"), tiles("001")], []).view(1), Random(0))


def reshuffled(state, rng):
    """The same actions from another deal, in which the tiles that the seat to play has never seen change places."""
    hidden = [tile for seat, hand in enumerate(state.hands) if seat != state.seat for tile in hand] + list(state.pool)
    hidden = [tile for tile in hidden if not tile.is_triple]  # They decided who opened.
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    *hands, pool = ([swap.get(tile, tile) for tile in part] for part in (*state.dealt.hands, state.dealt.pool))
    other = Round.deal(hands, pool, state.board.rules, state.dealt.first)
    for move in state.moves:
        other = other.apply(move.action)
    return other


@pytest.mark.parametrize(("preset", "players"), [("default", 2), ("goliath", 3)])
def test_shuffling_the_hidden_tiles_changes_no_move(preset, players):
    state, rng, compared = start(Rules.preset(preset), players, 4), Random(0), 0
    while state.pool:
        if len(state.moves) % 4 == 3:
            other = reshuffled(state, rng)
            compared += other.hands != state.hands
            for bot in map(bots.get, bots.names()):
                first, second = (bot.choose(each.view(each.seat), Random(7)) for each in (state, other))
                assert first == second
        state = state.apply(bots.get("strong").choose(state.view(state.seat), rng))
    assert compared > 8


@pytest.mark.parametrize(
    ("rules", "draws"), [(Rules(), True), (Rules(draw_penalty=60), False), (Rules(draw_by_choice=False), False)]
)
def test_strong_and_expert_draw_on_purpose_only_where_it_pays(rules, draws):
    state = Round.deal([tiles("555 001 002"), tiles("455 011 012")], tiles("013 014 015 022"), rules)
    view = state.apply(state.actions()[0]).view(1)
    assert bots.get("careful").choose(view, Random(0)).tile == Tile(4, 5, 5)
    assert [bots.get(name).choose(view, Random(0)) == DRAW for name in ("strong", "expert")] == [draws] * 2


@pytest.mark.parametrize(
    ("higher", "lower", "matches", "share"), [("careful", "greedy", 500, 0.55), ("strong", "greedy", 100, 0.95)]
)
def test_a_higher_bot_wins(higher, lower, matches, share):
    assert bots.tournament([higher, lower], matches, seed=11).shares[0] >= share


def test_a_weaker_level_plays_as_strong_until_its_hand_is_full():
    state, rng, differences = start(Rules(), 2, 0), Random(0), 0
    while not state.over:
        view = state.view(state.seat)
        strong, keen = (bots.get(name).choose(view, rng) for name in ("strong", "keen"))
        if strong != keen:
            differences += 1
            assert (strong, len(view.hand) >= 9, keen in view.actions()) == (DRAW, True, True)
        state = state.apply(strong)
    assert differences > 5


def test_the_search_beats_strong_even_on_a_small_budget():
    low, _ = bots.tournament([HASTY, "strong"], 12, seed=11).intervals[0]
    assert low > 0.5
