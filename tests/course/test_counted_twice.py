from collections import defaultdict
from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product

import pytest

from tests.course.gestures import pieces
from tests.course.lessons import part
from triolearn import course
from triolearn.course.answers import Number
from triolearn.course.work import Work
from triolearn.play.slot import MemorySlot

LESSON = "counted-twice"
BOX = list(combinations_with_replacement(range(6), 3))


@pytest.fixture
def work():
    return Work(defaultdict(MemorySlot).__getitem__)


def test_every_answer_agrees_with_a_listing():
    classes = [(set(range(18)), set(range(first, first + 14))) for first in range(17)]
    (both_sports,) = [len(one & other) for one, other in classes if 30 - len(one | other) == 5]
    kinds = [{sign < 10 for sign in half} for half in product(range(36), repeat=2)]
    listed = {
        "no-five": sum(5 not in tile for tile in BOX),
        "some-five": sum(5 in tile for tile in BOX),
        "some-six": sum(6 in roll for roll in product(range(1, 7), repeat=3)),
        "both": sum(0 in tile and 5 in tile for tile in BOX),
        "either": sum(0 in tile or 5 in tile for tile in BOX),
        "just-one": sum((0 in tile) != (5 in tile) for tile in BOX),
        "any-of-three": sum(min(tile) <= 2 for tile in BOX),
        "sports": both_sports,
        "multiples": sum(n % 4 == 0 or n % 6 == 0 for n in range(1, 101)),
        "card": Fraction(sum(suit == 0 or rank == 12 for suit in range(4) for rank in range(13)), 52),
        "passwords": sum(len(front | back) == 2 for front in kinds for back in kinds),
        "undivided": sum(all(n % step for step in (2, 3, 5)) for n in range(1, 1001)),
        "presents": sum(all(map(int.__ne__, order, range(4))) for order in permutations(range(4))),
    }
    assert {q.name: q.answer for q in course.lesson(LESSON).questions() if isinstance(q, Number)} == listed


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("no-five", "35 tiles|C(7,3)|35 have no 5|35 tiles without a 5|35 fichas sin 5"),
        ("some-five", "56-35|21 tiles show a 5|21 out of 56|21 tiles have at least one 5"),
        ("some-six", "6^3-5^3|91 outcomes|216 − 125 = 91|91 resultados|91 issues|91 emaitza|91 rolls"),
        ("both", "6 tiles show both|6 tiles show a 0 and a 5|6 in the overlap"),
        ("either", "21+21-6|21 + 21 − 6 = 36 tiles|n(A∪B) = 36|36 show a 0 or a 5|56-20"),
        ("just-one", "15+15|30 show a 0 or a 5 but not both"),
        ("sports", "7 students|7 people do both|7 play both sports|7 alumnos|7 élèves|7 ikasle|x = 7|7 out of 30"),
        ("sports", "7 hacen ambos|7 students play football and swim"),
        ("multiples", "25+16-8|33 numbers|33 multiples|33 múltiplos|33 multiplo"),
        ("card", "16/52|4/13|13/52+4/52-1/52|16 cards out of 52|0.31|P(heart or king) = 4/13"),
        ("passwords", "36^4-26^4-10^4|1,212,640 passwords|1.212.640 contraseñas|1 212 640 mots de passe"),
        ("presents", "9 ways|9 derangements|24-24+12-4+1"),
    ],
)
def test_answers_as_students_type_them(name, answers):
    assert [typed for typed in answers.split("|") if part(LESSON, name).mark(typed).tone != "right"] == []


def test_the_sieve_leaves_a_smaller_set(work):
    toy = part(LESSON, "sieve")
    for tap, caught, left in ("3", 10, 10), ("0", 16, 4), ("3", 10, 10), ("0", 0, 20):
        work.move(toy, tap)
        (stage,) = toy.parts(work.state(toy))
        assert stage.description == f"With a number that you want: {caught}. The others: {left}"
        line = pieces(toy, work.state(toy))["heading 1"].at[1]
        assert sum(piece.at[1] > line for piece in stage.pieces) == left


def test_a_tile_goes_only_to_its_own_part_of_the_rings(work):
    toy = part(LESSON, "rings")
    homes = {"left": "000 001 011", "both": "002 012 022", "right": "112 122 222", "neither": "111"}
    while offered := [piece for piece in pieces(toy, work.state(toy)).values() if piece.slots]:
        tile = offered[0].id
        (home,) = [slot for slot, tiles in homes.items() if tile.replace("-", "") in tiles.split()]
        for slot in homes.keys() - {home}:
            work.move(toy, tile, slot)
            assert toy.parts(work.state(toy))[1].tone == "wrong"
        work.move(toy, tile, home)
    stage, reply, _buttons = toy.parts(work.state(toy))
    assert (stage.description, reply.tone) == ("Shows a 0: 6 tiles, Shows a 2: 6 tiles", "right")


def test_the_middle_of_three_rings_is_lost_and_put_back(work):
    toy = part(LESSON, "tally")
    for taps, middle in ("0 1 2", 3), ("01 01 02 02 12 12", 0), ("012", 1):
        assert isinstance(toy.parts(work.state(toy))[1], str)
        for tap in taps.split():
            work.move(toy, tap)
        assert toy.parts(work.state(toy))[0].description.endswith(f"0·1·2: ×{middle}")
    assert toy.parts(work.state(toy))[1].tone == "right"


def test_each_student_with_both_pets_leaves_another_with_neither(work):
    toy, told = part(LESSON, "survey"), []
    for slot in pieces(toy, toy.start)["cats"].slots:
        work.move(toy, "cats", slot)
        told.append(toy.parts(work.state(toy))[0].description)
    assert told == [f"Both: {both}, Neither: {both - 1}" for both in (5, 4, 3, 2, 1)]
