from collections import Counter, defaultdict
from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest

from tests.course.gestures import pieces
from tests.course.lessons import part
from triolearn import course
from triolearn.course.answers import Number, Reply
from triolearn.course.work import Work
from triolearn.play.slot import MemorySlot

LESSON = "there-must-be-two"
BOX = list(combinations_with_replacement(range(6), 3))


@pytest.fixture
def work():
    return Work(defaultdict(MemorySlot).__getitem__)


def certain(things, has_match):
    """One more than the longest draw with no match. Such a draw is grown in every way."""

    def longest(drawn, start):
        ways = ([*drawn, things[at]] for at in range(start, len(things)))
        return max([len(drawn), *(longest(way, at + 1) for at, way in enumerate(ways, start) if not has_match(way))])

    return longest([], 0) + 1


def certain_of_alike(kinds, wanted):
    """Kinds do not affect each other, so taking whatever makes no match is the worst luck."""
    drawn = []
    for kind in kinds:
        drawn += [kind] * (drawn.count(kind) + 1 < wanted)
    return len(drawn) + 1


def certain_in_drawer(sizes, has_match):
    return max(sum(taken) for taken in product(*(range(size + 1) for size in sizes)) if not has_match(taken)) + 1


def test_every_answer_agrees_with_a_listing():
    listed = {
        "sums": len(set(map(sum, BOX))),
        "same-sum": certain_of_alike(map(sum, BOX), 2),
        "pair": certain_in_drawer([10] * 4, lambda taken: max(taken) >= 2),
        "three-socks": certain_in_drawer([10] * 4, lambda taken: max(taken) >= 3),
        "months": max(Counter(person % 12 for person in range(75)).values()),
        "three-same": certain_of_alike(map(sum, BOX), 3),
        "two-blue": certain_in_drawer([10, 8, 6], lambda taken: taken[2] >= 2),
        "birthdays": certain_of_alike([*range(366)] * 2, 2),
        "twenty-one": certain(range(1, 21), lambda picked: 21 - picked[-1] in picked),
        "sharing": certain(BOX, lambda drawn: any({*a} & {*b} for a, b in combinations(drawn, 2))),
    }
    assert {q.name: q.answer for q in course.lesson(LESSON).questions() if isinstance(q, Number)} == listed
    assert [certain_in_drawer([5] * n, lambda taken: max(taken) >= 4) for n in (1, 2, 3)] == [4, 7, 10]
    assert "just 23 people" in part(LESSON, "birthdays").because


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("sums", "16 different sums|16 (0 to 15)|16 boxes"),
        ("same-sum", "at least 17 tiles|16+1|17 draws|you must draw 17|al menos 17 fichas|gutxienez 17 fitxa"),
        (
            "same-sum",
            "17 to be certain|17 tiles to be sure|hay que sacar 17|il faut piocher 17 tuiles|the fewest is 17",
        ),
        ("pair", "5 socks|you must take 5 socks|5 calcetines|au moins 5 chaussettes|5 galtzerdi|5 in the worst case"),
        ("pair", "il faut en prendre 5|hay que coger 5|5 galtzerdi hartu behar dira"),
        ("formula", "3n+1|n*3+1|(4-1)n+1|3n + 1 socks|3n+1 calcetines"),
        ("months", "at least 7 birthdays|7 people|7 cumpleaños|7 anniversaires|7 urtebetetze"),
        ("birthdays", "367 people|366+1|367 personas|367 personnes|367 pertsona|367 lagun"),
        ("twenty-one", "11 numbers|pick 11"),
    ],
)
def test_answers_as_students_type_them(name, answers):
    assert [typed for typed in answers.split("|") if part(LESSON, name).mark(typed).tone != "right"] == []


@pytest.mark.parametrize(
    ("name", "wanted", "longest"),
    [("boxes", 2, 7), ("drawer", 2, 3), ("drawer", 4, 9), ("uneven", 3, 5), ("uneven", 4, 7), ("partners", 2, 4)],
)
def test_only_the_worst_luck_is_praised(name, wanted, longest, work):
    toy, rng = part(LESSON, name), Random(1)
    work.move(toy, "wanted", wanted)

    def tone():
        return next((each.tone for each in toy.parts(work.state(toy)) if isinstance(each, Reply)), None)

    while tone() != "right":
        taken = work.state(toy)["taken"]
        offered = [piece.id for piece in pieces(toy, work.state(toy)).values() if piece.can_tap]
        if tone() == "close":
            assert len(taken) <= longest
            assert sorted(offered) == sorted(taken)
            work.move(toy, taken[-1])
        else:
            work.move(toy, rng.choice([thing for thing in offered if thing not in taken]))
    assert len(work.state(toy)["taken"]) == longest + 1
    work.move(toy, "again")
    assert work.state(toy)["taken"] == []


def test_a_random_go_stops_at_its_first_match_and_is_charted(work):
    toy = part(LESSON, "random")
    while not any(work.state(toy)["goes"]):
        work.move(toy, "one")
    drawn = work.state(toy)["drawn"]
    totals = [sum(map(int, name.split("-"))) for name in drawn]
    assert len(set(drawn)) - 1 == len(set(totals)) == len(set(totals[:-1])) == len(drawn) - 1
    assert [name for name, piece in pieces(toy, work.state(toy)).items() if "bar" in name and piece.size[1]] == [
        f"bar {len(drawn)}"
    ]
    work.move(toy, "many")
    work.move(toy, "one")
    assert (sum(work.state(toy)["goes"]), len(work.state(toy)["drawn"])) == (101, 1)
