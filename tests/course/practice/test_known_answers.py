"""At full size, generated questions agree with what is known of the real box, and with the lessons."""

from fractions import Fraction

import pytest

from triolearn.course.practice import skill_called


@pytest.mark.parametrize(
    ("skill", "setting", "numbers", "answer"),
    [
        ("complement", "tiles", {"top": 5, "shown": 5}, 21),
        ("two-sets", "tiles", {"top": 5, "a": 0, "b": 5, "ask": "either"}, 36),
        ("three-sets", "multiples", {"n": 1000, "a": 2, "b": 3, "c": 5, "ask": "none"}, 266),
        ("three-sets", "three-groups", {"k": 10}, 9330),
        ("making-certain", "chocolates", {"a": 10, "b": 8, "c": 6, "k": 2}, 20),
        ("chance-of-a-hand", "tiles", {"a": 6, "b": 50, "k": 7, "ask": "none"}, Fraction(15134, 35139)),
        ("tiles-that-fit", "three-corners", {"top": 5, "ask": "dead"}, 60),
        ("tiles-that-fit", "hexagons", {"top": 5, "zeros": 2}, 45),
        ("tiles-that-fit", "hexagons", {"top": 5, "zeros": 1}, 51),
        ("counting-sides", "all-spare-sides", {"top": 5}, 36),
        ("expected-value", "until-it-comes", {"n": 40, "k": 3, "prize": 54, "now": 7}, Fraction(-41, 10)),
    ],
)
def test_a_known_answer(skill, setting, numbers, answer):
    (found,) = [each for each in skill_called(skill).settings if each.id == setting]
    assert found.model(numbers).answer == answer
