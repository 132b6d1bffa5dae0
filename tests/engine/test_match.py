import copy
from random import Random

import pytest

from tests.positions import cases, first_match, greedy_states
from triolearn import Rules, TriolearnError, replay
from triolearn.engine.record import write_record


def record_of(match):
    return write_record(match, match.rounds)


def test_a_short_game_ends_after_one_round_unless_it_is_tied():
    rules = Rules.preset("children")
    won = first_match(lambda match: match.round.over and len(set(match.totals)) == 2, rules=rules)
    assert won.winner == won.totals.index(max(won.totals))
    with pytest.raises(TriolearnError, match="has been won"):
        won.apply(won.next_deal(Random(0)))
    tied = first_match(lambda match: match.round.over and len(set(match.totals)) == 1, rules=rules)
    assert tied.winner is None
    assert len(tied.apply(tied.next_deal(Random(0))).rounds) == 2


def test_under_pressman_the_rounds_winner_beats_a_higher_total_if_both_reach_the_target():
    def upset(match):
        ending = match.round.ending
        if not ending or len(ending.awards) > 1 or min(match.totals) < 400:
            return False
        return match.totals[ending.awards[0][0]] < max(match.totals)

    match = first_match(upset, rules=Rules.preset("pressman"))
    assert match.winner == match.round.ending.awards[0][0]
    by_total = record_of(match) | {"rules": {"preset": "pressman", "several_reach_target": "highest_total"}}
    assert replay(by_total).winner == 1 - match.winner


def test_an_unfinished_round_counts_so_far():
    match = first_match(lambda match: len(match.rounds) == 2 and len(match.round.board) == 3)
    replayed = replay(record_of(match))
    assert (len(replayed.round_scores), tuple(replayed.round_scores[-1]), replayed.winner) == (2, match.totals, None)


def test_a_file_names_house_rules_and_a_random_opener():
    record = record_of(next(greedy_states(0, rules=Rules.preset("goliath", target=90, hexagon_bonuses=(1, 2, 3)))))
    assert record["rules"] == {"preset": "goliath", "hexagon_bonuses": [1, 2, 3], "target": 90}
    assert record["rounds"][0].pop("first") in (0, 1)
    with pytest.raises(TriolearnError, match='name that seat in "first"'):
        replay(record)


def changed(path, value):
    record = holder = copy.deepcopy(cases("matches")[3]["record"])
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value(holder[path[-1]]) if callable(value) else value
    return record


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["format"], "triolearn-puzzles", "wrong kind of file"),
        (["version"], 2, "needs a newer triolearn"),
        (["version"], "1", '"version" must be a whole number'),
        (["rules"], {}, '"preset" is missing'),
        (["rules"], {"preset": "default", "target": -1}, "target must be a whole number"),
        (["players"], ["Ana"], "for 2 to 4 players, not 1"),
        (["players"], ["Ana", "Bo", "Cy"], "Round 1: The number of hands is 2, but there are 3 players"),
        (["players", 0], 5, "name must be text"),
        (["rounds"], [], "no rounds"),
        (["rounds", 1], "x", "Round 2: This must be an object"),
        (["rounds", 1, "pool"], lambda pool: pool + pool[:1], "Round 2: The tile .* appears twice"),
        (["rounds", 0, "pool"], lambda pool: pool[1:], "is in no hand and not in the pool"),
        (["rounds", 0, "hands", 1], lambda hand: hand[1:], "hand 2 is 6, but these rules deal 7"),
        (["rounds", 0, "pool", 0], "0-2-1", 'Round 1, in "pool": 0-2-1 is the mirror image'),
        (["rounds", 0, "actions", 1], "pass", "Round 1, action 2: A player may pass only"),
        (["rounds", 0, "actions", 1], {"a": 1}, "Round 1, action 2: An action is three corners"),
        (["rounds", 0, "actions", 1], [[9, 9, 1], [9, 10, 1], [10, 9, 2]], "action 2: A tile must share a whole side"),
        (["rounds", 0, "actions"], lambda actions: actions[:5], "Round 2: A new round cannot start"),
        (["rounds", 0, "actions"], lambda actions: [*actions, "draw"], "action 95: The round is over"),
        (["rounds"], lambda rounds: rounds + rounds[:1], "Round 4: The match has been won"),
    ],
)
def test_a_broken_record_gets_one_sentence_that_names_the_place(path, value, words):
    with pytest.raises(TriolearnError, match=words) as refusal:
        replay(changed(path, value))
    assert "\n" not in str(refusal.value)
    assert ". " not in str(refusal.value)
