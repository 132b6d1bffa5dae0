"""What holds in every game, under every preset and number of players."""

import copy
import json
import pickle
from itertools import chain, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.positions import cases
from triolearn import DRAW, PASS, Board, IllegalMove, Placement, Round, Rules, TriolearnError, bots, replay, tile_set
from triolearn.engine.deal import Deal
from triolearn.engine.grid import cells_around, corners_of
from triolearn.engine.match import Match
from triolearn.engine.record import write_record
from triolearn.engine.rules import PRESETS

TABLES = [
    *((Rules.preset(name), players) for name in PRESETS for players in range(2, Rules.preset(name).max_players + 1)),
    (Rules(max_number=2, hand_sizes=(3,)), 2),
    (Rules(max_number=9, draw_limit=1, rounds=2), 3),
    (Rules(draw_by_choice=False, target=100), 2),
]
every_table = pytest.mark.parametrize(("rules", "players"), TABLES, ids=repr)
seeds = st.integers(0, 2**32)


def wander(state, rng):
    """Any legal action, with drawing and passing by choice made common."""
    actions = state.actions()
    return actions[-1] if rng.random() < 0.3 else rng.choice(actions)


def states(rules, players, seed):
    rng = Random(seed)
    state = Round(Deal.shuffled(rules, players, rng), rules)
    yield state
    while not state.over:
        state = state.apply(wander(state, rng))
        yield state


def nearby(board):
    cells = {near for move in board for point in corners_of(move.cell) for near in cells_around(point)}
    return sorted(cells)


@every_table
@given(seed=seeds)
def test_tiles_are_conserved_and_every_round_ends(rules, players, seed):
    whole = list(tile_set(rules.max_number))
    for step, state in enumerate(states(rules, players, seed)):
        assert sorted(chain(*state.hands, state.pool, (move.tile for move in state.board))) == whole
        assert state.view(0).hand_sizes == tuple(map(len, state.hands))
        assert step <= len(whole) * (2 * players + 2)
    assert state.over


@every_table
@given(seed=seeds)
def test_every_listed_action_applies_and_no_other_does(rules, players, seed):
    rng = Random(seed)
    played = list(states(rules, players, seed))
    for state in [played[0], *rng.sample(played, 2), played[-2], played[-1]]:
        held = [*state.hands[state.seat][:12], *rng.sample(tile_set(rules.max_number), 2)]
        readings = {numbers for tile in held for numbers in product(tile, repeat=3) if sorted(numbers) == list(tile)}
        cells = nearby(state.board) or state.board.bordering_cells()
        listed = state.actions()
        assert len(listed) == len(set(listed))
        assert bool(listed) != state.over
        before = state.board.placements, state.hands, state.scores
        for action in {DRAW, PASS, *listed, *(Placement(cell, numbers) for cell in cells for numbers in readings)}:
            try:
                state.apply(action)
            except IllegalMove:
                assert action not in listed
            else:
                assert action in listed
        assert (state.board.placements, state.hands, state.scores) == before


@every_table
@given(seed=seeds)
def test_a_record_replays_to_the_same_scores(rules, players, seed):
    rng = Random(seed)
    match = Match.begin(rules, "abcdef"[:players], Deal.shuffled(rules, players, rng))
    for _ in range(rng.randrange(400)):
        if match.winner is None:
            match = match.apply(match.next_deal(rng) if match.round.over else wander(match.round, rng))
    replayed = replay(json.loads(json.dumps(write_record(match, match.rounds))))
    assert (replayed.round_scores, replayed.winner, replayed.rules) == (match.round_scores, match.winner, rules)


@every_table
@given(seed=seeds, turns=st.integers(0, 5), shift=st.tuples(*[st.integers(-(10**8), 10**8)] * 2))
def test_turning_or_shifting_a_board_changes_no_verdict(rules, players, seed, turns, shift):
    def moved(placement):
        corners = placement.corners
        for _ in range(turns):
            corners = [(-y, x + y, number) for x, y, number in corners]
        return Placement.from_corners([(x + shift[0], y + shift[1], number) for x, y, number in corners])

    def verdict(board, move):
        found = board.judge(move)
        return found.reason, found.bridge, found.hexagons, found.points

    rng = Random(seed)
    board = rng.choice(list(states(rules, players, seed))[1:]).board
    # Laid in another order too, which the incremental list of open cells must not notice.
    other = Board(map(moved, rng.sample(board.placements, len(board))), rules)
    legal = board.legal_placements(tile_set(rules.max_number))
    assert set(other.legal_placements(tile_set(rules.max_number))) == set(map(moved, legal))
    tries = [Placement(cell, tuple(rng.choices(range(rules.max_number + 1), k=3))) for cell in nearby(board)]
    for move in legal + tries:
        assert verdict(board, move) == verdict(other, moved(move))


@every_table
@given(seed=seeds)
def test_stepping_in_place_gives_the_same_round_and_leaves_the_start_alone(rules, players, seed):
    start = state = next(states(rules, players, seed))
    choose, rng = bots.get("random").choose, Random(seed)
    highest = [0] * players
    while not state.over:
        state = state.apply(choose(state.view(state.seat), rng))
        highest = list(map(max, highest, state.scores))
    quick = start.played_out([choose] * players, Random(seed))
    assert (quick.moves, quick.scores, quick.board) == (state.moves, state.scores, state.board)
    assert list(quick.peaks) == list(state.peaks) == highest
    assert (len(start.board), start.moves, start.scores) == (0, [], (0,) * players)


@given(seed=seeds)
def test_a_view_is_the_same_however_the_hidden_tiles_lie(seed):
    rng, rules = Random(seed), Rules.preset("goliath")
    deal = Deal.shuffled(rules, 3, rng)
    hidden = rng.sample([*deal.hands[1], *deal.hands[2], *deal.pool], 49)
    rounds = (
        Round.deal(deal.hands, deal.pool, rules),
        Round.deal([deal.hands[0], hidden[:7], hidden[7:14]], hidden[14:], rules),
    )
    after = [state.apply(state.actions()[0]) for state in rounds]
    for first, second in rounds, after:
        assert pickle.dumps(first.view(0)) == pickle.dumps(second.view(0))


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=9,
)


@given(data=st.data())
def test_junk_anywhere_in_a_record_is_replayed_or_refused_in_one_line(data):
    for _ in range(20):
        record = holder = copy.deepcopy(SHORT_RECORD)
        while True:
            key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
            if not isinstance(holder[key], dict | list) or data.draw(st.integers(0, 3)) == 3:
                break
            holder = holder[key]
        holder[key] = data.draw(junk)
        try:
            assert len(replay(record).round_scores) == 1
        except TriolearnError as error:
            assert len(str(error).splitlines()) == 1


SHORT_RECORD = cases("matches")[0]["record"]
