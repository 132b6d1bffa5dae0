"""The rules that the shared cases do not reach: the other presets, house rules and rare turns."""

import pytest

from tests.positions import tiles
from triolearn import DRAW, PASS, Board, IllegalMove, Placement, Round, Rules, Tile, TriolearnError
from triolearn.play.rules.examples import example


def deal(*hands, pool="", preset="default", first=None, **house):
    return Round.deal(map(tiles, hands), tiles(pool), Rules.preset(preset, **house), first)


def play(state, *actions):
    for action in actions:
        if action not in (DRAW, PASS):
            action = state.board.legal_placements(tiles(action))[0]
        state = state.apply(action)
    return state


def refusal(state, action):
    with pytest.raises(IllegalMove) as caught:
        play(state, action)
    return caught.value.reason


def openers(state):
    return state.seat, sorted({str(move.tile) for move in state.actions()})


@pytest.mark.parametrize(
    ("hands", "options", "expected"),
    [
        (("222 455", "444 001"), {}, (1, ["4-4-4"])),
        (("000 001", "455 445"), {}, (0, ["0-0-0"])),
        (("555 000", "444 001"), {}, (0, ["0-0-0", "5-5-5"])),
        (("444 000", "333 001"), {}, (0, ["4-4-4"])),
        (("444 000", "333 001"), {"preset": "pressman"}, (0, ["0-0-0", "4-4-4"])),
        (("444 001", "333 000"), {"preset": "pressman"}, (0, ["4-4-4"])),
        (("555 000", "444 001"), {"zero_replaces": "never"}, (0, ["5-5-5"])),
        (("666 000", "555 001"), {"max_number": 6}, (0, ["0-0-0", "6-6-6"])),
        (("345 001", "255 002"), {}, (1, ["2-5-5"])),
        (("555 001", "012 002"), {"preset": "goliath", "first": 1}, (1, ["0-0-2", "0-1-2"])),
    ],
)
def test_who_opens_and_with_what(hands, options, expected):
    assert openers(deal(*hands, **options)) == expected


@pytest.mark.parametrize(
    ("tile", "preset", "points"),
    [("444", "default", 22), ("000", "default", 40), ("345", "default", 12), ("444", "goliath", 12),
     ("000", "goliath", 0), ("000", "pressman", 40), ("444", "children", 1)],
)  # fmt: skip
def test_the_opening_score(tile, preset, points):
    assert play(deal(f"{tile} 001", "002 003", pool="004", preset=preset), tile).scores == (points, 0)


def test_choosing_zeros_shows_the_top_triple():
    state = deal("555 000", "001 002", pool="003")
    assert play(state, "000").view(1).shown == Tile(5, 5, 5)
    assert play(state, "555").view(1).shown is None
    assert state.view(1).shown is None


def test_the_opener_must_place_the_opening_tile():
    state = deal("444 001", "002 003", pool="004")
    assert [refusal(state, action) for action in (DRAW, PASS, "001", "002")] == [
        "must_open", "must_open", "wrong_opening", "not_in_hand",
    ]  # fmt: skip


def test_three_draws_and_a_pass_cost_25():
    state = play(deal("555 001", "455 002", pool="003 004 005 011"), "555")
    assert refusal(state, PASS) == "must_draw"
    state = play(state, DRAW, DRAW, DRAW)
    assert refusal(state, DRAW) == "draw_limit"
    assert play(state, PASS).scores == (25, -25)
    assert play(state, "455").scores == (25, -1)


@pytest.mark.parametrize(("preset", "score"), [("default", -10), ("pressman", -20), ("children", 0)])
def test_passing_when_the_pool_runs_out_on_the_second_draw(preset, score):
    state = play(deal("555 455", "001 002", pool="003 004", preset=preset), "555", DRAW, DRAW)
    assert refusal(state, DRAW) == "pool_empty"
    assert play(state, PASS).scores[1] == score


def test_pressman_draws_without_limit():
    state = play(deal("555 455", "001", pool="002 003 004 005 011", preset="pressman"), "555", *[DRAW] * 4)
    assert state.actions() == [DRAW]


def test_after_everyone_has_passed_a_player_who_can_place_must():
    state = play(deal("555 455 355", "001 002"), "555", PASS, PASS)
    assert state.actions() == [PASS]
    state = play(state, PASS)
    assert refusal(state, PASS) == "everyone_passed"
    assert PASS in play(state, "455", PASS).actions()


def test_a_house_rule_forbids_drawing_by_choice():
    state = play(deal("555 001", "455 002", pool="003", draw_by_choice=False), "555")
    assert refusal(state, DRAW) == "must_place"
    assert all(isinstance(action, Placement) for action in state.actions())


@pytest.mark.parametrize(("preset", "score"), [("default", 35), ("goliath", 45), ("pressman", 55), ("children", 6)])
def test_going_out(preset, score):
    state = play(deal("555", "001 013", pool="002", preset=preset), "555")
    assert (state.over, state.scores, state.actions()) == (True, (score, 0), [])
    assert refusal(state, DRAW) == "round_over"


@pytest.mark.parametrize(("preset", "scores"), [("default", (25, 9, 9)), ("children", (1, 0, 0))])
def test_each_lowest_hand_wins_a_blocked_round(preset, scores):
    state = play(deal("555 234", "003", "012", preset=preset), "555")
    assert (state.ending.blocked, state.scores) == (True, scores)


@pytest.mark.parametrize(
    ("preset", "points"),
    [("default", [7, 4, 49, 54, 71, 78]), ("goliath", [7, 4, 49, 54, 71, 78]),
     ("pressman", [7, 44, 49, 54, 111, 158]), ("children", [1, 1, 2, 2, 3, 4])],
)  # fmt: skip
def test_each_bonus_under_each_preset(preset, points):
    kinds = "plain", "two_sides", "bridge", "hexagon", "double_hexagon", "triple_hexagon"
    shown = [example(kind, Rules.preset(preset)) for kind in kinds]
    assert [each.board.judge(each.move).points for each in shown] == points


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Rules.preset("house"), 'no preset called "house"'),
        (lambda: Rules.preset("default", goal=3), 'no rule called "goal"'),
        (lambda: Rules(max_number=2), "2 hands of 7 need 14 tiles, but the set has only 10"),
        (lambda: Rules(max_number=10), "max_number must be a whole number from 2 to 9"),
        (lambda: Rules(target=True), "target must be a whole number"),
        (lambda: Rules(draw_by_choice=1), "must be true or false"),
        (lambda: Rules(hexagon_bonuses=[1, 2]), "must list three"),
        (lambda: Rules(max_number=3).hand_size(3), "3 hands of 7 need 21 tiles"),
        (lambda: deal("001", "002", "003", "004", "005"), "for 2 to 4 players, not 5"),
        (lambda: deal("001", "002", pool="001"), "0-0-1 appears twice"),
        (lambda: deal("001", "007"), "0-0-7 is not in this set"),
        (lambda: Round.deal([["0-0-1"], ["0-0-2"]], []), "is not a Tile"),
        (lambda: deal("001", "002").view(2), "no seat 2"),
        (lambda: deal("001", "002").apply("jump"), "An action is a Placement"),
        (lambda: Board().judge([[0, 0, 1], [0, 1, 2], [1, 0, 3]]), "is not a Placement"),
    ],
)
def test_bad_rules_and_deals_are_refused_with_the_reason(make, words):
    with pytest.raises(TriolearnError, match=words):
        make()
