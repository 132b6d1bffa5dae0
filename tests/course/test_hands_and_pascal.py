"""“Choosing a hand” and “Pascal's triangle”: each answer against a listing, and each toy's gestures."""

from collections import Counter, defaultdict
from itertools import combinations, combinations_with_replacement, permutations, product
from math import prod

import pytest

from tests.course.gestures import pieces
from tests.course.lessons import part
from triolearn import course
from triolearn.course.answers import Number, Reply
from triolearn.course.stage import Stage
from triolearn.course.work import Work
from triolearn.play.slot import MemorySlot
from triolearn.text import speaking
from triolearn.text.languages import codes, language

HANDS, PASCAL = "choosing-a-hand", "pascals-triangle"


def count(things):
    return sum(1 for _ in things)


def hands(n, k):
    return {frozenset(draw) for draw in permutations(range(n), k)}


def walks():
    return [steps for steps in product("RD", repeat=11) if steps.count("D") == 4]


def coefficient(terms, brackets, power):
    """Each term is a number and a power of x."""
    ways = product(terms, repeat=brackets)
    return sum(prod(number for number, _ in way) for way in ways if sum(each for _, each in way) == power)


def real_hands():
    """Too many to list, so they are tallied tile by tile: by their size, and by how many triples they hold."""
    tally = Counter({(0, 0): 1})
    for tile in combinations_with_replacement(range(6), 3):
        tally += Counter({(size + 1, triples + (len(set(tile)) == 1)): n for (size, triples), n in tally.items()})
    return [tally[7, triples] for triples in range(7)]


LISTED = {
    HANDS: lambda: {
        "small-draws": count(permutations(range(4), 3)),
        "orders": count(draw for draw in permutations(range(1, 5), 3) if set(draw) == {1, 2, 4}),
        "small-hands": len(hands(4, 3)),
        "nine": len(hands(9, 4)),
        "hands": sum(real_hands()),
        "dominoes": len({frozenset(pair) for pair in product(range(7), repeat=2)}),
        "team": len(hands(7, 3)),
        "medals": count(permutations(range(8), 3)),
        "tickets": count(given for given in product((0, 1), repeat=10) if sum(given) == 4),
        "parcels": count(product("ABC", repeat=5)),
        "committee": count(people for people in combinations("TTTTTTSSSSS", 5) if people.count("T") == 2),
        "one-triple": real_hands()[1],
        "two-teams": len({frozenset({frozenset(t), frozenset(range(10)) - {*t}}) for t in combinations(range(10), 5)}),
    },
    PASCAL: lambda: {
        "in": count(hand for hand in hands(10, 4) if 5 in hand),
        "out": count(hand for hand in hands(10, 4) if 5 not in hand),
        "next-row": len(hands(7, 3)),
        "bigger-box": sum(len(hands(n, 2)) for n in range(2, 12)),
        "town": len(walks()),
        "coefficient": coefficient([(1, 0), (1, 1)], 8, 2),
        "with-a-number": coefficient([(1, 1), (3, 0)], 5, 2),
        "cafe": count(steps for steps in walks() if steps[:5].count("D") == 2),
        "no-x": coefficient([(1, 1), (-2, -1)], 6, 0),
        "even": count(taken for taken in product((0, 1), repeat=10) if sum(taken) % 2 == 0),
    },
}


@pytest.mark.parametrize("name", LISTED)
def test_every_number_agrees_with_a_listing_and_no_two_slips_meet(name):
    numbers = [question for question in course.lesson(name).questions() if isinstance(question, Number)]
    assert {question.name: question.answer for question in numbers} == LISTED[name]()
    for question in numbers:
        values = [question.answer, *(slip.value for slip in question.slips)]
        assert len(set(values)) == len(values), question.name


@pytest.mark.parametrize(
    ("lesson", "name", "right", "wrong"),
    [
        (
            HANDS,
            "team",
            "35 teams|7C3|C(7,3)|7 choose 3|7!/(3!4!)|35 different teams|35 possible quiz teams",
            "210|7P3",
        ),
        (HANDS, "team", "35 equipos distintos|hay 35 equipos|35 équipes|3 parmi 7|35 talde|35 talde desberdin", "343"),
        (HANDS, "hands", "231,917,400 hands|231.917.400|231 917 400 mains|231917400 manos|56C7|231.917.400 esku", "8"),
        (HANDS, "nine", "126 hands of 4|126 hands of 4 tiles.|126 manos de 4 fichas|126 mains de 4", "756 hands of 4"),
        (HANDS, "small-draws", "24 draws|24 extracciones|24 tirages|24 ateraldi|4P3|4x3x2", "64|4"),
        (HANDS, "orders", "6 of the 24 draws|3!|six orders|6 órdenes|6 ordres|6 ordena", "3"),
        (HANDS, "three-of-n", "nC3|C(n,3)|n(n-1)(n-2)/3!|n!/(3!(n-3)!)|P(n,3)/6", "n(n-1)(n-2)/3|C(n+2,3)"),
        (HANDS, "dominoes", "28 dominoes|21+7|28 fichas de dominó|28 dominos|28 domino", "24.5|49"),
        (HANDS, "medals", "336 podiums|336 ways|336 podios|V(8,3)|336 modutan", "56"),
        (HANDS, "parcels", "3^5|3⁵|243 repartos|243 répartitions", "5^3"),
        (HANDS, "committee", "150 committees|6C2 x 5C3|150 comités|150 comisiones|150 batzorde", "25"),
        (HANDS, "one-triple", "6*50C6|6 × C(50, 6)|95,344,200", "6*C(55,6)"),
        (HANDS, "two-teams", "126 splits|10C5/2|126 partages|126 banaketa", "252"),
        (PASCAL, "row-sum", "2^n|2ⁿ|2**n|sum = 2^n", "2n|2^(n-1)"),
        (PASCAL, "town", "330 routes|11C7|330 paths|330 caminos|330 rutas|330 chemins|330 bide|330 ibilbide", "35"),
        (PASCAL, "cafe", "150 routes from A to B|150 caminos de A a B|150 chemins de A à B", "25 routes from A to B"),
        (PASCAL, "coefficient", "28|8C2|the coefficient is 28|el coeficiente es 28|koefizientea 28 da", "56"),
        (PASCAL, "with-a-number", "270|10*27|5C2*3^3", "90|10"),
        (PASCAL, "no-x", "-160|−160|6C3*(-2)^3|the constant term is -160", "160"),
    ],
)
def test_answers_as_students_type_them(lesson, name, right, wrong):
    for code in codes():
        with speaking(language(code)):
            mark = part(lesson, name).mark
            assert [typed for typed in right.split("|") if mark(typed).tone != "right"] == []
            assert [typed for typed in wrong.split("|") if mark(typed).tone != "wrong"] == []


class Playing:
    def __init__(self, lesson, name):
        self.toy, self.work = part(lesson, name), Work(defaultdict(MemorySlot).__getitem__)

    def tap(self, *names):
        for name in names:
            self.work.move(self.toy, str(name))
        return self

    def pick(self, name, value):
        self.work.move(self.toy, name, value)
        return self

    @property
    def pieces(self):
        return pieces(self.toy, self.work.state(self.toy))

    @property
    def said(self):
        parts = self.toy.parts(self.work.state(self.toy))
        told = [each.description for each in parts if isinstance(each, Stage)]
        told += [each.text for each in parts if isinstance(each, Reply)]
        return " | ".join(told + [each for each in parts if isinstance(each, str)])


def test_draws_of_one_hand_share_a_pile():
    toy = Playing(HANDS, "draws")
    assert "A new hand" in toy.tap(1, 3, 3, 2, 4).said
    assert "the same hand" in toy.tap(4, 1, 2).said
    assert "already" in toy.tap(4, 1, 2).said
    for draw in permutations(range(1, 5), 3):
        toy.tap(*draw)
    assert "Different draws: 24. Different hands: 4." in toy.said
    piles = Counter((piece.at[0], frozenset(name)) for name, piece in toy.pieces.items() if "," in name)
    assert list(piles.values()) == [6] * 4


def test_a_gathered_hand_is_a_row_of_its_orders():
    toy = Playing(HANDS, "gather")
    assert "20 draws, in groups of 2, make 10 hands" in toy.tap("2, 1", "rest").said
    toy.pick("size", 3).tap("5, 2, 3", "2, 3, 5")
    assert "Hands gathered: 1" in toy.said
    row = toy.pieces["5, 2, 3"].at[1]
    beside = {name for name, piece in toy.pieces.items() if piece.label and piece.at[1] == row}
    assert beside == {", ".join(order) for order in permutations("235")}
    assert "60 draws, in groups of 6, make 10 hands" in toy.tap("rest").said


@pytest.mark.parametrize(("model", "left"), [("both", 16), ("order", 12), ("repeats", 10), ("neither", 6)])
def test_each_cell_of_the_table_leaves_as_many_pairs_as_it_says(model, left):
    toy = Playing(HANDS, "four-ways").tap(model)
    assert toy.said.endswith(f": {left}")
    assert count(piece for piece in toy.pieces.values() if not piece.can_tap and not piece.turn) == left


def test_any_favourite_splits_the_hands_alike():
    toy = Playing(PASCAL, "in-or-out")
    for tile in "12345":
        assert "6 + 4 = 10" in toy.tap(tile).said
        assert all((piece.at[0] < 3) == (tile in name) for name, piece in toy.pieces.items() if "," in name)
    assert "4 + 6 = 10" in toy.pick("size", 2).said


def test_a_cell_waits_for_the_two_above_it():
    toy = Playing(PASCAL, "triangle")
    assert "fill first" in toy.tap("4 2").said
    assert "number 4 2" not in toy.pieces
    assert "C(4, 2) = C(3, 1) + C(3, 2) = 3 + 3 = 6" in toy.tap("2 1", "3 1", "3 2", "4 2").said
    assert toy.tap("rest").pieces["6 3"].label == "C(6, 3) = 20"


def test_every_stick_keeps_its_total_and_the_first_is_the_box():
    toy = Playing(PASCAL, "stick")
    assert "= 21 + 15 + 10 + 6 + 3 + 1 | A hockey" in toy.tap(*(f"{n} 3" for n in range(8, 2, -1))).said
    for n, k in (8, 8), (8, 1), (5, 4), (1, 1):
        for row in range(n, k - 1, -1):
            terms = toy.tap(f"{row} {k}").said.split(" | ")[0].split(" = ")[1]
            assert sum(map(int, terms.split(" + "))) == count(combinations(range(n), k))
        assert "A hockey" in toy.said


def test_routes_go_one_step_at_a_time_and_each_is_kept_once():
    toy = Playing(PASCAL, "routes")
    assert toy.tap("2 0", "1 0", "1 1").said.startswith("→↓ ")
    assert toy.tap("2 0").said.startswith("→→ ")
    for steps in sorted(set(permutations("RRRDD"))) * 2:
        toy.tap(*(f"{steps[:at].count('R')} {steps[:at].count('D')}" for at in range(1, 6)))
    assert "so far: 10 | That is all" in toy.said


def test_the_piles_of_products_are_the_expansion():
    toy = Playing(PASCAL, "brackets").pick("n", 4)
    for word in product("ab", repeat=4):
        assert "(a + b)" not in toy.said
        toy.tap(*(f"{letter} {at}" for at, letter in reversed(list(enumerate(word)))))
    assert "(a + b)⁴ = a⁴ + 4a³b + 6a²b² + 4ab³ + b⁴" in toy.said
