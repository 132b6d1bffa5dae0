"""Choices in a row, and In order: each answer against a plain listing, and each toy's gestures."""

from collections import Counter, defaultdict
from itertools import count, pairwise, permutations, product
from math import dist

import pytest

from tests.course.gestures import moves, pieces
from tests.course.lessons import part
from triolearn import course
from triolearn.course.answers import Number, Reply
from triolearn.course.stage import Stage
from triolearn.course.work import Work
from triolearn.drawing.shapes import Dot
from triolearn.play.slot import MemorySlot

ROW, ORDER = "choices-in-a-row", "in-order"
PICTURES = list(product(range(6), repeat=3))


def size(outcomes):
    return sum(1 for _ in outcomes)


def side_by_side(row, these):
    return any(a in these and b in these for a, b in pairwise(row))


def anagrams(word):
    if not word:
        return [""]
    return [first + rest for first in set(word) for rest in anagrams(word.replace(first, "", 1))]


LISTED = {
    (ROW, "two-numbers"): lambda: size(each for each in PICTURES if max(each) < 2),
    (ROW, "three-numbers"): lambda: size(each for each in PICTURES if max(each) < 3),
    (ROW, "all-pictures"): lambda: len(PICTURES),
    (ROW, "fussy"): lambda: sum(top % 2 == 1 and right != 0 for top, right, _ in PICTURES),
    (ROW, "no-repeats"): lambda: sum(len(set(each)) == 3 for each in PICTURES),
    (ROW, "alike"): lambda: sum(a % 2 == b % 2 == c % 2 for a, b, c in PICTURES),
    (ROW, "lunch"): lambda: sum(a + b in ("sm", "mp") for a, b in permutations("ssssmmmmmppp", 2)),
    (ROW, "codes"): lambda: size(product(range(26), range(26), range(1000))),
    (ROW, "wheels"): lambda: next(n for n in count() if size(product(range(6), repeat=n)) >= 1500),
    (ROW, "even-numbers"): lambda: sum(len(set(str(n)) & set("012345")) == 3 for n in range(100, 1000, 2)),
    (ORDER, "three"): lambda: len(anagrams("abc")),
    (ORDER, "four"): lambda: len(anagrams("abcd")),
    (ORDER, "seven"): lambda: len(anagrams("abcdefg")),
    (ORDER, "three-of-seven"): lambda: size(permutations(range(7), 3)),
    (ORDER, "medals"): lambda: len(anagrams("gsb-----")),
    (ORDER, "seats"): lambda: len(anagrams("abcd--")),
    (ORDER, "together"): lambda: sum(side_by_side(row, "AB") for row in anagrams("ABcde")),
    (ORDER, "apart"): lambda: sum(not side_by_side(row, "AB") for row in anagrams("ABcde")),
    (ORDER, "at-an-end"): lambda: sum("A" in (row[0], row[-1]) for row in anagrams("Abcdef")),
    (ORDER, "three-equal"): lambda: len(anagrams("aaabcd")),
    (ORDER, "banana"): lambda: len(anagrams("BANANA")),
    (ORDER, "mississippi"): lambda: len(anagrams("MISSISSIPPI")),
    (ORDER, "gaps"): lambda: sum(not side_by_side(row, "xyz") for row in anagrams("ABCDxyz")),
}


@pytest.mark.parametrize(
    ("lesson", "name"),
    [(name, q.name) for name in (ROW, ORDER) for q in course.lesson(name).questions() if isinstance(q, Number)],
)
def test_each_answer_agrees_with_a_listing_and_each_slip_has_its_own_number(lesson, name):
    question = part(lesson, name)
    assert question.answer == LISTED[lesson, name]()
    assert max(Counter([question.answer, *(slip.value for slip in question.slips)]).values()) == 1


@pytest.mark.parametrize("n", range(2, 7))
def test_the_formulas_agree_with_listings(n):
    apart = sum(not side_by_side(row, (0, 1)) for row in permutations(range(n)))
    for lesson, name, listed in (ROW, "lock", size(product(range(6), repeat=n))), (ORDER, "apart-formula", apart):
        check = Number("check", "", answer=listed, nudge="", because="")
        assert check.mark(part(lesson, name).answer.replace("n", str(n))).tone == "right"


@pytest.mark.parametrize(
    ("lesson", "name", "answers"),
    [
        (ROW, "two-numbers", "8 paths|8 ends|2x2x2 pictures|8 ramas|8 chemins|8 adar|8 bide"),
        (ROW, "all-pictures", "6x6x6 codes|6^3|6³|216 pictures|216 dibujos|216 irudi"),
        (ROW, "lunch", "35 lunches|35 different meals|20+15|4x5 + 5x3 = 35|35 menús|35 repas|35 bazkari|35 menu"),
        (ROW, "codes", "676,000|676 000 codes|676.000 códigos|26^2 x 10^3|26*26*10*10*10|676000 kode"),
        (ROW, "lock", "6^n|6**n|6ⁿ|6^n codes|6 to the power of n"),
        (ROW, "wheels", "5 wheels|n = 5|at least 5 wheels|five|5 ruedas|5 molettes|5 gurpil"),
        (ROW, "even-numbers", "52 even numbers|20+32|52 números pares|52 nombres pairs|52 zenbaki bikoiti"),
        (ORDER, "seven", "7!|7! orders|7 factorial|5,040 ways|7P7|7x6x5x4x3x2x1|7! = 5040|5040 órdenes|5040 ordena"),
        (ORDER, "three-of-seven", "7P3|P(7,3)|7!/4!|7 nPr 3|V(7,3)|A(7,3)|210 rows|210 variaciones|210 aldakuntza"),
        (ORDER, "medals", "336 podiums|8p3 ways|336 results|336 podios"),
        (ORDER, "together", "2x4!|4!2!|48 queues|4! x 2 = 48 ways|48 colas|48 files|48 ordres|48 ilara"),
        (ORDER, "apart", "5!-2*4!|120-48|72 out of 120|72 permutaciones|72 permutazio"),
        (ORDER, "three-equal", "120 ways|5!|6P3|6!/3!"),
        (ORDER, "banana", "6!/(3!2!)|6!/3!2!|60 anagrams|60 different words|60 palabras|60 anagrammes|60 hitz"),
        (ORDER, "apart-formula", "n!-2(n-1)!|(n-2)(n-1)!|n! - 2!(n-1)!|(n-2)!(n-1)(n-2)|(n-2)! x P(n-1,2)"),
        (ORDER, "gaps", "4! x 5P3|24*60|1440 different lineups"),
    ],
)
def test_answers_as_students_type_them(lesson, name, answers):
    assert [typed for typed in answers.split("|") if part(lesson, name).mark(typed).tone != "right"] == []


class Playing:
    def __init__(self, lesson, name):
        self.toy, self.work = part(lesson, name), Work(defaultdict(MemorySlot).__getitem__)

    def move(self, name, value=None):
        self.work.move(self.toy, name, value)

    @property
    def state(self):
        return self.work.state(self.toy)

    @property
    def pieces(self):
        return pieces(self.toy, self.state)

    def shown(self, kind):
        return next((each for each in self.toy.parts(self.state) if isinstance(each, kind)), None)


def test_the_tree_grows_every_picture_once():
    tree = Playing(ROW, "tree")
    while buds := [piece.id for piece in tree.pieces.values() if piece.can_tap]:
        assert not tree.shown(Reply)
        tree.move(buds[-1])
    assert tree.shown(Stage).description.split(", ") == ["-".join(each) for each in product("01", repeat=3)]
    tree.move("again")
    assert list(tree.pieces) == ["node "]


def test_the_fan_lights_each_path_and_keeps_a_large_count_to_itself():
    fan, ends, labels = Playing(ROW, "fan"), set(), set()
    assert fan.shown(Stage).title.endswith("Ends: 12")
    for _ in range(12):
        ends.add(fan.pieces["path"].shapes[0].points[-1])
        labels.add(fan.pieces["next"].label[-5:])
        fan.move("next")
    assert (len(ends), labels) == (12, set(map("-".join, product("01", "012", "01"))))
    for name in "top 0", "top 1":
        fan.move(name)
    assert fan.state["top"] == [1]
    for corner, number in product(("top", "right", "left"), range(6)):
        if number not in fan.state[corner]:
            fan.move(f"{corner} {number}")
    boughs = [piece for piece in fan.pieces.values() if piece.id.startswith("bough")]
    dots = [{shape.centre for shape in bough.shapes if isinstance(shape, Dot)} for bough in boughs]
    assert sum(dist(spot, (0, 0)) > 2.5 for bough in dots for spot in bough) == 216
    assert "216" not in fan.shown(Stage).title


def test_only_branches_that_break_the_rule_are_cut():
    tree = Playing(ROW, "prune")
    for left in "3 + 3 + 3 + 3", "4 + 3 + 2 + 1":
        tree.move("0-1")
        assert tree.shown(Reply).tone == "wrong"
        for first, second in product(range(4), repeat=2):
            tree.move(f"{first}-{second}")
        assert tree.shown(Reply) == Reply("right", f"Branches left: {left}")
        tree.move("rule")


def test_the_menu_multiplies_for_and_and_adds_for_or():
    menu = Playing(ROW, "menu")
    for tap, trays in ("drinks 2", 9), ("ices 3", 12), ("word", 7), ("drinks 0", 6), ("drinks 0", 5), ("drinks 0", 5):
        menu.move(tap)
        assert sum(name.startswith("tray") for name in menu.pieces) == trays


@pytest.mark.parametrize("name", ["rack", "taped"])
def test_moves_reach_every_allowed_order_and_no_other(name):
    rack = Playing(ORDER, name)
    rack.move("n", 4)
    toy, state = rack.toy, rack.state
    for at in range(24):
        if at < len(state["found"]):
            here = state | {"order": state["found"][at]}
            for piece, slot in [move for move in moves(toy, here) if move[0] != "n"]:
                here["found"] = (toy.moved(here, piece, slot) if slot else toy.tapped(here, piece))["found"]
            state = here
    allowed = [list(row) for row in permutations((1, 2, 3, 4)) if name == "rack" or side_by_side(row, (1, 2))]
    assert sorted(state["found"]) == allowed
    assert toy.parts(state)[-1].tone == "right"
    assert not rack.shown(Reply)


def test_places_fill_in_turn_and_give_their_tiles_back():
    places = Playing(ORDER, "places")
    for tile in "4152":
        places.move(tile)
    assert places.state["row"] == [4, 1, 5]
    assert places.shown(Stage).description.endswith("5 × 4 × 3")
    assert [name[-1] for name in places.pieces if name.startswith("could 2")] == ["2", "3", "5"]
    places.move("1")
    assert places.state["row"] == [4]


@pytest.mark.parametrize(("taps", "heaps"), [("", 24), ("a", 12), ("ac", 6), ("aab", 4), ("aaabbc", 1)])
def test_orders_that_look_alike_share_a_heap(taps, heaps):
    toy = Playing(ORDER, "look-alikes")
    for tag in taps:
        toy.move(tag)
    numbers, seen = dict(zip("abcd", toy.state["numbers"], strict=True)), defaultdict(set)
    frames = [shape.points for shape in toy.shown(Stage).backdrop if len(shape.points) == 4]
    for order in anagrams("abcd"):
        x, y = toy.pieces[order].at
        [frame] = [at for at, (low, _, high, _) in enumerate(frames) if low[0] < x < high[0] and low[1] < y < high[1]]
        seen[frame].add(tuple(map(numbers.get, order)))
    assert [len(looks) for looks in seen.values()] == [1] * heaps
