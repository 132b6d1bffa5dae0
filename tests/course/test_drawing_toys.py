"""The toys of “Is it worth drawing?”, which play real turns and matches."""

from collections import defaultdict
from itertools import product
from random import Random

import pytest

from tests.course.gestures import pieces
from tests.course.lessons import part
from triolearn.course.lessons.is_it_worth_drawing import bot_toys, experiments, toys
from triolearn.course.work import Work
from triolearn.play.slot import MemorySlot

LESSON = "is-it-worth-drawing"


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    rng = Random(1)
    for module in toys, bot_toys:
        monkeypatch.setattr(module, "Random", lambda: rng)


def after(name, *taps):
    toy, work = part(LESSON, name), Work(defaultdict(MemorySlot).__getitem__)
    for tap in taps:
        work.move(toy, tap)
    return work.state(toy), pieces(toy, work.state(toy))


def test_a_turn_pays_for_three_draws_at_most_and_averages_the_expected_value():
    assert after("turn", "place", "0", "0", "place", "0", "1", "2", "3", "place")[0]["last"] == [7, 2, -8]
    toy, scores = part(LESSON, "turn"), []
    for _turn in range(8000):
        state = toy.start
        for at in "012":
            state = state if state["found"] else state | toy.tapped(state, at)
        scores += toy.tapped(state, "place")["last"]
    assert set(scores) == {49, 44, 39, -8}
    assert sum(scores) / len(scores) == pytest.approx(part(LESSON, "three-draws").answer, abs=0.45)


def test_the_stall_against_a_list_of_rolls():
    def gain(prize):
        return sum(prize * (one == other) - 3 for one, other in product(range(6), repeat=2)) / 36

    assert (gain(15), gain(part(LESSON, "fair").answer)) == (part(LESSON, "stall").answer, 0)


def test_a_bot_that_never_draws_on_purpose_is_greedy_from_either_seat():
    assert experiments.scores(0, 5, 0) == [pair[::-1] for pair in experiments.scores(0, 5, 1)]
    assert min(own for own, _rival in experiments.scores(28, 5, 0)) < -30


def test_more_matches_make_a_shorter_line_and_only_the_latest_are_kept():
    state, shown = after("intervals", *["10"] * 8, "160")
    assert [each[0] for each in state["tournaments"]] == [2, 3, 4, 5, 6, 7, 8]
    assert shown["line 8"].size[0] < shown["line 7"].size[0] / 2


def test_drawing_wins_clearly_only_with_a_plan():
    def interval(name, taps):
        return bot_toys.measured(list(map(int, after(name, *["28"] * taps)[0]["winners"]["28"])))

    assert interval("league", 5)[2] < 0.75 < interval("planners", 4)[0]
