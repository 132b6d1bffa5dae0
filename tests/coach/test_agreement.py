"""The hints and the review are one judgement, and it minds the match."""

import pickle
import re
from collections import Counter
from random import Random

import pytest

from tests.coach.rounds import bonus_moves, round_between
from tests.play.driving import SOLO, game_at, send, settled
from tests.positions import can_place, first_match, greedy_states
from triolearn import DRAW, Placement, Rules, replay
from triolearn.coach.judging import hints, verdict
from triolearn.coach.outlook import Standing, outlooks
from triolearn.play.match.game import Game
from triolearn.play.match.saved_match import MemoryJournal, SavedMatch
from triolearn.play.match.seats import Seat, named
from triolearn.play.review.review import Review
from triolearn.play.thinking import Job, Thinker

SMALL = {"max_number": 3, "hand_sizes": (4, 3, 3)}  # A round of 20 tiles costs a tenth of the search.
MISTAKES = "risked", "missed", "slip"
TABLES = [
    (Rules(rounds=1), ["random"]),
    *((Rules(rounds=1, **SMALL), [bot]) for bot in ("random", "greedy", "careful", "strong", "expert")),
    (Rules(target=90, **SMALL), ["strong"]),
    (Rules(rounds=2, **SMALL), ["random", "expert"]),
    (Rules(rounds=1, draw_by_choice=False, **SMALL), ["greedy"] * 3),
    (Rules.preset("goliath", rounds=1, **SMALL), ["careful", "strong", "greedy"]),
    (Rules.preset("pressman", target=120, **SMALL), ["careful"]),
    (Rules.preset("children", **SMALL), ["greedy"]),
]


class Elsewhere(Thinker):
    """As a worker process gets its work."""

    def start(self, work):
        return Job(pickle.loads(pickle.dumps(work)))


def played_by_hints(rules, rivals, seed):
    """To the end of the match, taking the first hint or the second at random. Gives the last hint too."""
    rng, seats = Random(seed), [Seat("", bot) for bot in rivals]
    seats.insert(rng.randrange(len(seats) + 1), Seat(""))
    game = Game(SavedMatch.deal(MemoryJournal(), rules, seats, rng), rng, rng, Elsewhere())
    while True:
        settled(game)
        if game.saved.match.winner is not None:
            return game, ""
        if game.saved.match.round.over:
            send(game, "next")
            continue
        screen = send(game, "hint")
        if (second := screen["tools"][0].get("to")) and rng.random() < 0.5:
            screen = send(game, "hint", to=second)
        assert send(game, **{"action": "place"} | screen["suggested"])["refusal"] is None
        if game.saved.match.winner is not None:
            return game, screen["advice"]
        assert "That ends the match" not in screen["advice"]


def faults_in(review, rounds):
    """What a review holds against any move, whether or not it is among the moments."""
    for number in range(rounds):
        send(review, "round", to=number)
        screen = settled(review)
        yield from (each["label"] for each in screen["aside"]["moments"] if each["kind"] in MISTAKES)
        for at in range(screen["aside"]["chart"]["rounds"][0]["end"]):
            if (screen := send(review, "go", to=at))["tools"] or "A sound move" in screen["advice"]:
                yield screen["advice"]


def check_a_match(rules, rivals, seed):
    game, last_hint = played_by_hints(rules, rivals, seed)
    table, winner = game.saved, game.saved.match.winner
    review = Review(replay(table.finished_record()), table.seats, Elsewhere())
    assert list(faults_in(review, len(table.match.rounds))) == []
    wins = "you win" if table.people == [winner] else f"{table.seats[winner].name} wins"
    assert not last_hint or f"That ends the match, and {wins} it." in last_hint or f"{wins} the match (" in last_hint


@pytest.mark.parametrize("seed", range(len(TABLES)))
def test_a_match_played_by_the_hints_has_no_mistake(seed):
    check_a_match(*TABLES[seed], seed)


def test_a_careless_player_is_told_of_mistakes_and_the_better_move_is_the_hint():
    found = Counter()
    for seed in range(4):
        *before, end = round_between(["random", "random"], seed)
        for match, move in zip(before[1:], end.round.moves[1:], strict=True):
            view, standing = match.round.view(move.seat), Standing.of(match)
            if len(view.actions()) > 1 and (said := verdict(view, standing, move.action)).better:
                assert said.better in hints(view, standing)
                assert said.missed is None or said.missed.move == said.better.action in bonus_moves(view)
                found["missed" if said.missed else "slip"] += 1
    assert min(found["missed"], found["slip"]) >= 2


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (Rules(rounds=1), 2),
        (Rules(target=60, **SMALL), 2),
        (Rules(rounds=2, **SMALL), 3),
        (Rules(target=40, **SMALL), 4),
        (Rules.preset("pressman", target=100, max_number=4, hand_sizes=(4,) * 5), 6),
        (Rules.preset("children", **SMALL), 3),
    ],
)
def test_what_is_said_to_follow_is_what_the_engine_does(rules, players):
    certain = Counter()
    for seed in range(12):
        for match in greedy_states(seed, players, rules):
            if not (state := match.round).over:
                found = outlooks(state.view(state.seat), Standing.of(match))
                ends = {move: after.winner for move in state.actions() if (after := match.apply(move)).round.over}
                assert found.keys() == ends.keys()
                for action, outlook in found.items():
                    assert (ends[action] in outlook, sum(outlook.values())) == (True, 1)
                    certain[len(outlook) == 1] += 1
    assert certain[True] >= 5


def about_to_go_out(winner, rules):
    """Seat 0 can lay its last tile, and the totals are too far apart for the other hand to matter."""

    def wanted(match):
        state = match.round
        if state.over or state.seat or len(state.hands[0]) > 1 or not isinstance(state.actions()[0], Placement):
            return False
        lead = (match.totals[0] - match.totals[1]) * (-1 if winner else 1)
        return bool(state.pool) and lead > 20 + 15 * len(state.hands[1])

    return first_match(wanted, rules=rules)


def reviewed_at(match, at):
    review = Review(match, named(SOLO), Thinker())
    settled(review)
    return send(review, "moment", to=at)


def test_the_coach_plays_on_rather_than_lose_the_match():
    match = about_to_go_out(1, Rules(rounds=1, hand_sizes=(3,)))
    advice = "Draw. That keeps the match going. Ending the round now would lose the match."
    game, at = game_at(match), len(match.round.moves)
    assert send(game, "hint")["advice"] == send(game, "hint", to="tile")["advice"] == advice
    lost = match.apply(match.round.actions()[0])
    screen = reviewed_at(lost, at)
    assert (lost.winner, screen["advice"]) == (1, f"Better for the match: {advice}")
    assert f"Move {at + 1}: risked the match" in [each["label"] for each in screen["aside"]["moments"]]


def test_a_forced_last_tile_says_who_wins():
    match = about_to_go_out(1, Rules(rounds=1, hand_sizes=(3,), draw_by_choice=False))
    advice = send(game_at(match), "hint")["advice"]
    assert advice.endswith("ends the round, since it is your last tile. That ends the match, and Greedy bot wins it.")


def test_the_coach_takes_a_sure_win():
    match = about_to_go_out(0, Rules(rounds=1, hand_sizes=(3,)))
    assert send(game_at(match), "hint")["advice"].endswith("That ends the match, and you win it.")
    assert verdict(match.round.view(0), Standing.of(match), DRAW).risked_match


def test_a_close_finish_gives_the_chances():
    def is_close(match):
        state = match.round
        found = can_place(state) and state.seat == 0 and outlooks(state.view(0), Standing.of(match))
        return found and all(outlook.get(0, 0) > 0.5 and outlook.get(1) for outlook in found.values())

    game = game_at(first_match(is_close, rules=Rules(rounds=1, hand_sizes=(2,))))
    chances = r"what follows: you win the match \(about \d+%\); .*Greedy bot wins the match \((about|under) \d+%\)"
    assert re.search(chances, send(game, "hint")["advice"])
