"""Smaller chances, means and certainties, from models that are written out here."""

from fractions import Fraction
from itertools import combinations_with_replacement, product

from triolearn.course.practice import mistakes
from triolearn.course.practice.model import Certainty, Chance, Mean, Sift
from triolearn.course.practice.skill import Setting
from triolearn.course.practice.smaller import smaller
from triolearn.course.practice.ways import Ways, listed
from triolearn.drawing.diagrams import lone

WORDS = {"text": "", "working": [], "nudge": ""}


def shrunk(make, error_id):
    return smaller(Setting("test", make, {}, {"n": [3]}, "selection"), {"n": 9}, make(9), error_id)


def a_one_in_two_spins(n):
    spins = list(product(range(1, n + 1), repeat=2))
    either = listed(2 * n, lambda: [spin for at in (0, 1) for spin in spins if spin[at] == 1])
    pairs = listed(n, lambda: [spin for spin in spins if spin[0] == 1])
    return Chance(
        **WORDS,
        answer=Fraction(2 * n - 1, n * n),
        outcomes=lambda: spins,
        worth=lambda spin: 1 in spin,
        errors=[mistakes.OVERLAP_TWICE(either, out_of=n * n), mistakes.ORDER_IGNORED(pairs, out_of=n * (n + 1) // 2)],
    )


def test_a_chance_shows_the_wanted_outcomes_and_a_wrong_denominator():
    twice = shrunk(a_one_in_two_spins, "overlap-twice")
    assert (twice.answer, twice.wrong, twice.missed, twice.let_in) == (Fraction(5, 9), ((1, 1),), (), ())
    unordered = shrunk(a_one_in_two_spins, "order-ignored")
    assert unordered.missed == ((2, 1), (3, 1))
    assert "It divides by 6, not by 9." in unordered.remarks
    assert "Not wanted: 2 2; 2 3; 3 2; 3 3." in shrunk(a_one_in_two_spins, None).scene.description


def test_a_sifted_count_shows_what_is_not_wanted_too_under_its_overview():
    def not_a_one(n):
        return Sift(
            **WORDS,
            answer=n - 1,
            outcomes=lambda: product(range(1, n + 1)),
            worth=lambda spin: spin != (1,),
            errors=[mistakes.OPPOSITE(listed(1, lambda: [(1,)]))],
            overview=lambda: lone((0, 1, 2)),
        )

    assert shrunk(not_a_one, None).scene.description == "0-1-2. Wanted: 2; 3. Not wanted: 1."
    opposite = shrunk(not_a_one, "opposite")
    assert (opposite.missed, opposite.let_in) == (((2,), (3,)), ((1,),))
    assert opposite.remarks[0] == "Of these 3, the number wanted is 2."


def test_a_mean_shows_the_outcome_whose_loss_was_left_out():
    def win_your_number_or_lose_on_a_one(n):
        wins = Ways(sum(range(2, n + 1)), lambda: [((spin,), spin) for spin in range(2, n + 1)])
        return Mean(
            **WORDS,
            answer=Fraction(wins.value - 2, n),
            outcomes=lambda: product(range(1, n + 1)),
            worth=lambda spin: spin[0] if spin[0] > 1 else -2,
            errors=[mistakes.CASE_MISSED(wins, out_of=n)],
        )

    found = shrunk(win_your_number_or_lose_on_a_one, "case-missed")
    assert (found.answer, found.missed) == (1, ((1,),))
    assert "Missed: 1 (-2)." in found.scene.description


def test_a_certainty_shows_a_handful_that_fails_or_says_that_fewer_would_do():
    def three_of_one_colour(n):
        handfuls = (each for size in range(3 * n) for each in combinations_with_replacement(range(n), size))
        return Certainty(
            **WORDS,
            answer=2 * n + 1,
            outcomes=lambda: [each for each in handfuls if all(each.count(colour) < 3 for colour in each)],
            errors=[mistakes.CASE_MISSED(n + 1), mistakes.MULTIPLIED(3 * n)],
        )

    too_few = shrunk(three_of_one_colour, "case-missed")
    assert "0 0 1 1 2 2 (6)" in too_few.scene.description
    assert too_few.missed[0] == (0, 0, 1, 1)
    assert "That is enough, but fewer would do." in shrunk(three_of_one_colour, "multiplied").remarks
