"""Chances when things are dealt, and not put back."""

from fractions import Fraction
from itertools import permutations, product
from math import comb, perm

from triolearn.counting import BOX, sets
from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import times
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Chance, need
from triolearn.course.practice.pictures import Look, row, split, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.skills.counted_twice.openings import camp
from triolearn.course.practice.ways import (
    Outcome,
    Things,
    Ways,
    all_different,
    every_row,
    letters,
    listed,
    picks,
    unordered,
)
from triolearn.text import N_, _

SKILL = Skill("chance-of-a-hand", N_("The chance of a hand"), "the-deal", 1, WORDINGS)

PUT_BACK = Mistake(
    "put-back",
    N_("Worked as if each were put back"),
    N_("Can the same one come up twice? What is left after the first?"),
)
TOTAL_KEPT = Mistake(
    "total-kept",
    N_("Did not reduce the total after each draw"),
    N_("After the first, out of how many is the second chosen?"),
)
CHANCES_ADDED = Mistake(
    "chances-added",
    N_("Added chances that overlap"),
    N_("Did you add a chance for each draw? How often does that count a result with two?"),
)
ONE_ORDER = Mistake(
    "one-order",
    N_("Counted only one order"),
    N_("Must they come in that order? In how many orders could they come?"),
)
ONE_DRAW = Mistake(
    "one-draw",
    N_("Gave the chance for a single draw"),
    N_("That is the chance for the first alone. How many are chosen?"),
)
OPPOSITE = Mistake(
    mistakes.OPPOSITE.id,
    mistakes.OPPOSITE.name,
    N_("Is that the chance that it happens, or that it does not?"),
)
_EXACTLY = {"none": 0, "one": 1, "two": 2}


def dealt(
    text: str, special: Things, others: Things, k: int, ask: str, why: str, key: str = "", look: Look = row
) -> Chance:
    """Take k, and ask how many are special. The outcomes keep their order, so that the tree's slips can be listed."""
    a, b, things = len(special), len(others), [*special, *others]
    n, counts = a + b, set(span(1, k)) if ask == "some" else {_EXACTLY.get(ask, k)}
    total = perm(n, k)

    def held(hand: Outcome) -> int:
        return sum(thing in things[:a] for thing in hand)

    def holding(counts: set[int]) -> Ways:
        value = sum(comb(k, count) * perm(a, count) * perm(b, k - count) for count in counts)
        return listed(value, lambda: (hand for hand in permutations(things, k) if held(hand) in counts))

    right = holding(counts)
    need(k < n and 0 < right.value < total)
    put_back = listed(
        sum(comb(k, count) * a**count * b ** (k - count) for count in counts),
        lambda: (hand for hand in product(things, repeat=k) if held(hand) in counts),
    )
    errors: list[Error] = [OPPOSITE(holding(set(span(0, k)) - counts), out_of=total), PUT_BACK(put_back, out_of=n**k)]
    if ask == "some":
        draw_by_draw = listed(
            k * a * perm(n - 1, k - 1),
            lambda: (hand for hand in permutations(things, k) for _special in range(held(hand))),
        )
        errors += [CHANCES_ADDED(draw_by_draw, out_of=total), mistakes.EXACTLY_ONE(holding({1}), out_of=total)]
    else:
        errors.append(TOTAL_KEPT(right, out_of=n**k))
    if ask in ("one", "two") and (count := _EXACTLY[ask]) < k:
        first = picks(special, count, order=True, repeat=False) * picks(others, k - count, order=True, repeat=False)
        errors.append(ONE_ORDER(first, out_of=total))
    if ask in ("none", "all"):
        errors.append(ONE_DRAW(Fraction(b if ask == "none" else a, n)))
    answer = Fraction(right.value, total)
    return Chance(
        text=text,
        answer=answer,
        outcomes=lambda: filter(all_different, every_row(things, k)),
        worth=lambda hand: held(hand) in counts,
        working=[why.format(a=a, b=b), *_working(a, b, k, ask, answer)],
        nudge=_("How many equally likely choices are there? How many of them are wanted, or are not?"),
        errors=errors,
        look=look,
        things=[special, others],
        example=(things[0], *things[n - k + 1 :]),
        key=key,
    )


def _working(a: int, b: int, k: int, ask: str, answer: Fraction) -> list[str]:
    n = a + b
    if ask in ("one", "two"):
        count = _EXACTLY[ask]
        wanted = comb(a, count) * comb(b, k - count)
        return [
            _equally_likely(n, k),
            _("Choose {count} of the first kind and {rest} of the second: {working}.").format(
                count=count, rest=k - count, working=f"C({a}, {count}) × C({b}, {k - count}) = {wanted}"
            ),
            _divided(wanted, comb(n, k)),
        ]
    good = a if ask == "all" else b
    chance = Fraction(comb(good, k), comb(n, k))
    tree = _("Take them one by one, and multiply. Each time there is one fewer: {working}.")
    steps = [
        tree.format(working=f"{times(f'{good - gone}/{n - gone}' for gone in range(k))} = {chance}"),
        _("Counting without order agrees: {working}.").format(working=f"C({good}, {k}) ÷ C({n}, {k}) = {chance}"),
    ]
    if ask == "some":
        return [
            _("The complement of “at least one” is “none”, so find that chance first."),
            *steps,
            f"1 − {chance} = {answer}.",
        ]
    return steps


def _equally_likely(n: int, k: int) -> str:
    return _("There are {working} choices, all equally likely.").format(working=f"C({n}, {k}) = {comb(n, k)}")


def _divided(wanted: int, total: int) -> str:
    return _("So the chance is {working}.").format(working=f"{wanted} ÷ {total} = {Fraction(wanted, total)}")


_FEW = {"a": span(2, 3), "b": span(2, 3), "k": [2]}


@SKILL.setting(
    "tiles",
    {
        1: {"a": span(2, 4), "b": span(5, 10), "k": [2], "ask": ["none"]},
        2: {"a": span(2, 6), "b": span(8, 16), "k": [3], "ask": ["none", "some"]},
        3: {"a": span(3, 6), "b": range(20, 41, 5), "k": span(4, 7), "ask": ["some", "one"]},
    },
    _FEW,
)
def tiles(a: int, b: int, k: int, ask: str) -> Chance:
    text = _(
        "A triple is a tile with three equal numbers. A bag holds {n} tiles, and {a} of them are triples. You draw {k} "
        "at random, and keep them."
    )
    question = {
        "none": _("What is the chance that you draw no triple?"),
        "some": _("What is the chance that you draw at least one triple?"),
        "one": _("What is the chance that you draw exactly one triple?"),
    }
    plain = [each.numbers for each in sets.tiles(BOX) if not each.is_triple]
    others = sorted(plain[(7 + 23 * at) % len(plain)] for at in range(b))
    why = _("There are {a} triples, and {b} other tiles.")
    triples = [(number,) * 3 for number in range(a)]
    return dealt(f"{text.format(n=a + b, a=a, k=k)} {question[ask]}", triples, others, k, ask, why, _in_order())


def _in_order() -> str:
    return _("Each possibility shows them in the order of drawing.")


@SKILL.setting(
    "sweets",
    {
        1: {"a": span(3, 8), "b": span(4, 9), "k": [2], "ask": ["all", "some"]},
        2: {"a": span(4, 9), "b": span(4, 9), "k": span(2, 3), "ask": ["all", "one"]},
    },
    _FEW,
)
def sweets(a: int, b: int, k: int, ask: str) -> Chance:
    text = _("A bag has {a} mints and {b} toffees. You take {k} sweets at random, and put none back.")
    question = {
        "all": _("What is the chance that you take only mints?"),
        "some": _("What is the chance that you take at least one mint?"),
        "one": _("What is the chance that you take exactly one mint?"),
    }
    why, key = _("There are {a} mints, and {b} other sweets."), _("Letters are mints, and numbers are toffees.")
    return dealt(f"{text.format(a=a, b=b, k=k)} {question[ask]}", letters(a), span(1, b), k, ask, why, key)


@SKILL.setting(
    "bulbs",
    {3: {"a": span(3, 6), "b": span(9, 20), "k": span(4, 5)}},
    {"a": span(2, 3), "b": span(1, 2), "k": [3]},
)
def bulbs(a: int, b: int, k: int) -> Chance:
    text = _(
        "Of {n} light bulbs, {a} are faulty. An inspector tests {k} different bulbs, chosen at random. "
        "What is the chance that exactly two of those are faulty?"
    )
    why, key = (
        _("There are {a} faulty bulbs, and {b} good ones."),
        _("Letters are faulty bulbs, and numbers are good ones."),
    )
    return dealt(text.format(n=a + b, a=a, k=k), letters(a), span(1, b), k, "two", why, key)


@SKILL.setting(
    "prizes",
    {1: {"a": span(2, 4), "b": span(5, 12), "k": [2]}, 2: {"a": span(2, 5), "b": span(8, 20), "k": span(3, 4)}},
    _FEW,
    "distribution",
)
def prizes(a: int, b: int, k: int) -> Chance:
    text = _(
        "At a party, {k} prizes are given out at random among {a} children and {b} adults. Nobody gets more than one. "
        "What is the chance that at least one prize goes to a child?"
    )
    why = _("The winners are drawn from {a} children and {b} adults.")
    key = _("Capital letters are children, and small letters are adults.")
    return dealt(text.format(a=a, b=b, k=k), letters(a), letters(b).lower(), k, "some", why, key, under(span(1, k)))


@SKILL.setting(
    "together",
    {
        2: {"n": span(6, 12), "k": span(2, 5), "ask": ["cooks"]},
        3: {"n": span(9, 24), "k": span(3, 9), "ask": ["either"]},
    },
    {"n": span(4, 5), "k": span(2, 3)},
    "partition",
)
def together(n: int, k: int, ask: str) -> Chance:
    need(k < n - 1)
    question = {
        "cooks": _(
            "The cooks are chosen at random. A and B are two of the friends. What is the chance that they both cook?"
        ),
        "either": _(
            "The cooks are chosen at random. What is the chance that two friends, A and B, are in the same group?"
        ),
    }
    people, total = letters(n), comb(n, k)
    splits = picks(people, k, order=False, repeat=False)
    cooking = listed(1, lambda: ["AB"]) * picks(people[2:], k - 2, order=False, repeat=False)
    washing = picks(people[2:], k, order=False, repeat=False)
    right = cooking if ask == "cooks" else cooking + washing
    steps = [
        _("If A and B both cook, only the other cooks are left to choose: {working}.").format(
            working=f"C({n - 2}, {k - 2}) = {cooking.value}"
        )
    ]
    apart = Fraction(k, n) ** 2 + (ask == "either") * Fraction(n - k, n) ** 2
    errors = [
        OPPOSITE(splits - right, out_of=total),
        PUT_BACK(apart, _("Once A has a place, how many places are left for B, and how many in the same group?")),
    ]
    if ask == "either":
        steps.append(
            _("If both wash up, all the cooks come from the others: {working}. Add the two cases.").format(
                working=f"C({n - 2}, {k}) = {washing.value}"
            )
        )
        errors.append(mistakes.CASE_MISSED(cooking, _("Could they be together without cooking?"), out_of=total))
    return Chance(
        text=f"{camp(n, k)} {question[ask]}",
        answer=Fraction(right.value, total),
        outcomes=lambda: (each for each in every_row(people, k) if all_different(each) and each == unordered(each)),
        worth=lambda cooks: len({"A", "B"} & set(cooks)) in ((2,) if ask == "cooks" else (0, 2)),
        working=[_equally_likely(n, k), *steps, _divided(int(right.value), total)],
        nudge=_("Give A a place first. How many places are then left for B, and how many of those are wanted?"),
        errors=errors,
        look=split(people),
        things=[people],
        example=tuple(people[1 : k + 1]),
        key=_("Each letter is a person. The cooks are on the left."),
    )
