"""A score sheet adds up to what the match itself scores, and doubts only what is wrong."""

from itertools import combinations
from random import Random

import pytest

from tests.positions import cases
from tests.scorekeeper.scorekeeping import adjustment, end, entries_of, turn
from triolearn import Rules, bots, replay, tile_set
from triolearn.engine.deal import Deal
from triolearn.engine.match import Match
from triolearn.engine.rules import PRESETS
from triolearn.engine.sheet import Sheet, read_entry, read_sheet, write_sheet
from triolearn.engine.tally import Tally, needs_hands

HOUSES = [
    Rules(max_number=2, hand_sizes=(3, 2), target=60, empty_pool_penalty=3),
    Rules(max_number=3, hand_sizes=(4, 4, 4, 3, 3), target=30, several_reach_target="round_winner"),
    Rules(max_number=3, hand_sizes=(5, 5), draw_limit=1, draw_by_choice=False, blocked_scores=False, rounds=3),
    Rules(max_number=9, hand_sizes=(12, 10), opening="random", two_sides_bonus=15, target=150),
    Rules(max_number=4, tile_value="one", going_out_takes_hands=False, zero_replaces="any_triple", rounds=2),
]
SHORT = Rules(hand_sizes=(2, 2), target=100)


def tally(entries, rules=SHORT, players=2):
    return Tally(Sheet(rules, ("",) * players, tuple(read_entry(entry, players) for entry in entries)))


def reasons(entries, **setup):
    return [[doubt.reason for doubt in line.doubts] for line in tally(entries, **setup).lines]


def random_match(rules, players, rng):
    choosers = [bots.get(rng.choice(["greedy", "greedy", "random"])).choose for _ in range(players)]
    match = Match.begin(rules, "ABCDEF"[:players], Deal.shuffled(rules, players, rng))
    while True:
        match = match.advanced_to(match.round.played_out(choosers, rng))
        if match.winner is not None or len(match.rounds) == 8:
            return match
        match = match.apply(match.next_deal(rng))


def check_against(match, rng):
    entries, setup = [], {"rules": match.rules, "players": len(match.players)}
    for played, totals in zip(match.rounds, match.round_scores, strict=True):
        assert tally(entries, **setup).winner is None
        entries += entries_of(played, rng)
        assert tally(entries, **setup).totals == totals
        if played.over:
            counts = tally(entries[:-1], **setup).counts
            assert (counts.hands, counts.pool) == ([len(hand) for hand in played.hands], len(played.pool))
    whole = tally(entries, **setup)
    assert whole.winner == match.winner
    assert [line.doubts for line in whole.lines if line.doubts] == []
    assert read_sheet(write_sheet(whole.sheet)) == whole.sheet
    return whole


@pytest.mark.parametrize("case", cases("matches"), ids=lambda case: "+".join(case["shows"]))
def test_a_recorded_match_gives_its_totals_and_winner(case):
    whole = check_against(replay(case["record"]), Random(1))
    assert (whole.totals, whole.winner) == (case["expected"]["round_scores"][-1], case["expected"]["winner"])


@pytest.mark.parametrize("rules", [*map(Rules.preset, PRESETS), *HOUSES], ids=repr)
def test_random_matches_give_their_totals_and_winners(rules):
    rng = Random(7)
    for players in [*range(2, rules.max_players + 1)] * 4:
        check_against(random_match(rules, players, rng), rng)


@pytest.mark.parametrize(("tile", "points"), [("4-4-4", 22), ("0-0-0", 40), ("5-3-4", 12)])
def test_only_the_first_tile_earns_the_opening_bonus(tile, points):
    assert tally([turn(1, tile), turn(0, "1-1-1")]).totals == [3, points]


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ([turn(1, "3-2-1")], ["tile_twice"]),
        ([turn(0, "1-1-2")], ["out_of_turn"]),
        ([turn(1, draws=2)], ["early_pass"]),
        ([turn(1, draws=4)], ["too_many_draws"]),
        ([turn(1, draws=3), turn(0, "1-1-2"), turn(1, "1-1-3")], ["gone_out"]),
        ([end(0, None, 9)], ["not_out"]),
        ([end(None, 1, 9)], ["pool_left"]),
        ([turn(1, draws=3), turn(0, "1-1-2"), end(0, None, ["0-0-1"])], ["hand_size"]),
        ([turn(1, draws=3), turn(0, "1-1-2"), end(0, None, None)], ["hand_missing"]),
        ([turn(1, "0-1-1"), turn(0, "1-1-2"), end(0, None, 123)], ["hand_total"]),
        ([turn(1, "0-1-1"), turn(0, "1-1-2"), end(0, None, 16)], ["hand_total"]),
        ([turn(1, "0-0-1"), turn(0, "1-1-2"), end(0, None, 1)], ["hand_total"]),  # Only 0-0-1 is worth 1.
        ([turn(1, "0-1-1"), turn(0, "1-1-2"), end(0, None, 0)], []),
        ([turn(1, draws=3), turn(0, "1-1-2"), end(0, None, 0)], ["hand_total"]),
        ([turn(1, "0-1-1", 1), turn(0, "1-1-2"), end(0, None, ["0-0-1", "1-0-0"])], ["tile_twice"]),
        ([turn(1, "0-1-1"), turn(0, "1-1-2"), end(0, None, ["1-2-3"])], ["tile_twice"]),
        ([turn(1, "0-1-1"), turn(0, "1-1-2"), end(0, None, 3), turn(1, "1-2-3")], []),
        ([turn(1, "0-1-1"), turn(0, "1-1-2"), end(0, None, 3), adjustment(0, 300), turn(1, "1-2-3")], ["match_won"]),
        ([turn(1, "0-1-1"), turn(0, "1-1-2"), end(0, None, 3), turn(1, draws=3)], ["not_opened"]),
        ([turn(1, "0-1-1"), turn(0, "1-1-2"), end(0, None, 3), turn(1, "1-2-3", 0, "bridge")], ["bonus_on_opening"]),
    ],
)
def test_the_entry_that_is_wrong_is_doubted_and_no_other(entries, expected):
    assert reasons([turn(0, "1-2-3"), *entries]) == [[]] * len(entries) + [expected]


def test_a_total_is_doubted_just_when_no_unplayed_tiles_make_it():
    rules = Rules(max_number=2, hand_sizes=(3, 3))
    unplayed = [sum(tile) for tile in tile_set(2) if str(tile) != "1-1-2"]
    possible = {sum(hand) for hand in combinations(unplayed, 3)}
    for points in range(30):
        doubted = reasons([turn(0, "1-1-2"), end(0, None, points)], rules=rules)[-1]
        assert ("hand_total" in doubted) == (points not in possible)


def test_totals_are_doubted_together_and_when_the_size_of_a_hand_is_unknown():
    gone_out = [turn(0, "1-2-3"), turn(1, "1-2-2"), turn(2, "1-1-3"), turn(0, "1-1-2")]
    setup = {"rules": SHORT, "players": 3}
    assert reasons([*gone_out, end(0, None, 15, 14)], **setup)[-1] == []
    assert reasons([*gone_out, end(0, None, 15, 15)], **setup)[-1] == ["hands_total"]
    assert reasons([*gone_out, end(0, None, 15, ["5-5-5"])], **setup)[-1] == ["hand_total"]
    played_on = [*gone_out, turn(1, "0-0-1") | {"accepted": ["gone_out"]}]
    assert [reasons([*played_on, end(1, points, None, 2)], **setup)[-1] for points in (40, 999)] == [
        [],
        ["hands_total"],
    ]


def test_a_count_that_the_table_overrules_is_not_argued_again():
    rules = Rules(max_number=2, hand_sizes=(4,))
    entries = [turn(0, "2-2-2"), turn(1, "1-2-2", 3), turn(0, "1-1-2", 1)]
    assert reasons(entries, rules=rules) == [[], ["pool_short"], ["pool_short"]]
    entries[1] |= {"accepted": ["pool_short"]}
    assert [line.is_flagged for line in tally(entries, rules).lines] == [False] * 3

    played_on = [turn(0, "1-2-3"), turn(1, draws=3), turn(0, "1-1-2"), turn(1, draws=3) | {"accepted": ["gone_out"]}]
    assert reasons([*played_on, turn(0, "1-1-3"), end(0, None, 20)])[-2:] == [[], []]


def test_a_draw_too_many_does_not_escape_the_cost_of_passing():
    assert tally([turn(0, "0-0-1"), turn(1, draws=4)]).totals == [1, -30]


def test_a_tie_at_the_top_means_another_round():
    tied = [turn(0, "0-0-1"), adjustment(1, 1), end(None, 4, 4)]
    rules = Rules(rounds=1)
    assert (tally(tied, rules).winner, tally(tied, rules).round) == (None, 2)
    assert tally([*tied, turn(1, "0-0-2"), end(None, 4, 4)], rules).winner == 1


def test_a_target_that_was_reached_for_a_moment_ends_the_match():
    assert tally([turn(0, "0-0-1"), adjustment(1, 100), turn(1, draws=3), end(None, 4, 4)]).winner == 1


def test_hands_are_asked_for_only_where_they_can_matter():
    deciding = Rules(going_out_takes_hands=False, blocked_scores=False, several_reach_target="round_winner")
    asked = [
        [needs_hands(rules, blocked=way) for way in (False, True)]
        for rules in (Rules(), Rules.preset("children"), deciding)
    ]
    assert asked == [[True, True], [False, False], [False, True]]
