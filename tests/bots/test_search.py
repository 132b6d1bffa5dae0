import pickle
from collections import Counter
from random import Random

import pytest

from tests.positions import hoarding, mid_round, tiles
from triolearn import DRAW, PASS, IllegalMove, Placement, Round, Rules, Tile, bots, tile_set
from triolearn.bots.advice import ranked
from triolearn.bots.expert import Expert
from triolearn.bots.inference import Beliefs
from triolearn.engine.deal import Deal


def states(seed, names, rules=None):
    rules, rng = rules or Rules(), Random(seed)
    state = Round(Deal.shuffled(rules, len(names), rng), rules)
    while not state.over:
        yield state
        state = state.apply(bots.get(names[state.seat]).choose(state.view(state.seat), rng))


def margin(state, seat):
    return state.scores[seat] - state.scores[1 - seat]


def best_margin(state, seat):
    """By plain minimax over every action."""
    if state.over:
        return margin(state, seat)
    return (max if state.seat == seat else min)(best_margin(state.apply(action), seat) for action in state.actions())


def small_endings():
    rules = Rules(max_number=2, hand_sizes=(5,))
    for seed in range(14):
        for state in states(seed, ["random"] * 2, rules):
            if len(state.board) == 5:
                yield state


def test_the_end_is_solved_exactly():
    mattered = 0
    for state in small_endings():
        seat, view = state.seat, state.view(state.seat)
        truth = {action: best_margin(state.apply(action), seat) - margin(state, seat) for action in state.actions()}
        assert truth[bots.get("expert").choose(view, Random(0))] == max(truth.values())
        patient = Expert(known_steps=100_000).rank(view, list(truth), Random(0), explain=truth)
        assert {action: worth for worth, action in patient} == truth
        mattered += truth[bots.get("greedy").choose(view, Random(0))] < max(truth.values())
    assert mattered > 2


@pytest.mark.parametrize("names", [["strong", "random"], ["greedy", "strong", "careful"]])
def test_a_ranking_is_legal_sorted_repeatable_and_includes_the_move_asked_about(names):
    for state in list(states(3, names))[::14]:
        view, actions = state.view(state.seat), state.actions()
        ranking = ranked(view, Random(1), actions[len(actions) // 2])
        worths, listed = zip(*ranking, strict=True)
        assert list(worths) == sorted(worths, reverse=True)
        assert len(set(listed)) == len(listed)
        assert {actions[len(actions) // 2], *{DRAW, PASS}.intersection(actions)} <= set(listed) <= set(actions)
        assert ranking == ranked(pickle.loads(pickle.dumps(view)), Random(1), actions[len(actions) // 2])


def test_an_opening_is_ranked_in_any_cell_and_an_illegal_action_is_refused():
    view = Round.deal([tiles("555 001"), tiles("455 002")], tiles("012")).view(0)
    elsewhere = Placement.from_corners([[5, 5, 5], [5, 6, 5], [6, 5, 5]])
    assert elsewhere in [action for _, action in ranked(view, Random(0), elsewhere)]
    with pytest.raises(IllegalMove, match="must open"):
        ranked(view, Random(0), DRAW)
    with pytest.raises(IllegalMove, match="another player's turn"):
        ranked(mid_round().round.view(1), Random(0))


@pytest.mark.parametrize("names", [["strong", "greedy"], ["greedy", "strong", "random", "careful"]])
def test_a_sampled_round_agrees_with_the_view(names):
    for state in list(states(1, names))[::3]:
        view = state.view(state.seat)
        world = Beliefs(view).sample(Random(0))
        assert (tuple(map(len, world.hands)), world.hands[view.seat]) == (view.hand_sizes, view.hand)
        assert sorted([*sum(world.hands, ()), *world.pool, *(move.tile for move in world.board)]) == list(tile_set())
        assert world.actions() == state.actions()


def holdings(view, seat):
    beliefs, rng = Beliefs(view), Random(0)
    return Counter(tile for _ in range(200) for tile in beliefs.sample(rng).hands[seat])


def test_the_opening_tells_what_was_shown_and_what_nobody_holds():
    for own, opening, fives in ("555 000 011", Tile(0, 0, 0), 200), ("222 011 012", Tile(2, 2, 2), 0):
        hands = [tiles(own), tiles("001 002 003")]
        state = Round.deal(hands, [tile for tile in tile_set() if tile not in hands[0] + hands[1]])
        held = holdings(state.apply(next(move for move in state.actions() if move.tile == opening)).view(1), 0)
        assert held[Tile(5, 5, 5)] == fives
        assert 0 < held[Tile(1, 1, 1)] < 40


def test_watching_draws_finds_more_of_the_hidden_hand_than_chance_does():
    found = by_chance = 0
    for seed in range(12):
        for state in states(seed, ["strong", "greedy"]):
            if state.seat == 0 and len(state.pool) > 8 and len(state.moves) % 9 == 8:
                hand, held = state.hands[1], holdings(state.view(0), 1)
                found += sum(held[tile] for tile in hand) / 200
                by_chance += len(hand) ** 2 / (len(hand) + len(state.pool))
    assert found > 1.1 * by_chance


def test_a_view_of_a_very_long_round_pickles_small_and_whole():
    state = hoarding().round
    view = state.view(state.seat)
    position = view.position()
    for _ in range(5000):
        position.log = 0, PASS, (), position.log
    long = type(view)(position)
    assert pickle.loads(pickle.dumps(long)).moves == long.moves
    copy = pickle.loads(pickle.dumps(view))
    assert (copy.actions(), copy.hand, copy.board, copy.rules) == (view.actions(), view.hand, view.board, view.rules)
    assert len(pickle.dumps(view)) < 3000


def test_going_out_on_a_large_hand_is_better_than_drawing():
    hands = [tiles("555 455"), tiles("355 344 334 244 234 145 135 045")]
    state = Round.deal(hands, [tile for tile in tile_set() if tile not in hands[0] + hands[1]])
    for _ in range(2):
        state = state.apply(state.actions()[0])
    (_, best), *_ = ranked(state.view(0), Random(0))
    assert state.apply(best).over
    assert state.apply(bots.get("expert").choose(state.view(0), Random(0))).over
