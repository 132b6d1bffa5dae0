"""Add two rings, and take their overlap away once."""

from math import comb, lcm

from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import power
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Sift, need
from triolearn.course.practice.pictures import split, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.skills.counted_twice.openings import a_set, camp, parcels
from triolearn.course.practice.skills.counted_twice.rings import (
    Rings,
    multiples,
    surveyed,
    tiles_in_a_ring,
    tiles_showing,
)
from triolearn.course.practice.ways import every_row, letters, listed, unordered
from triolearn.text import N_, _

SKILL = Skill("two-sets", N_("Two sets that overlap"), "counted-twice", 2, WORDINGS)

OVERLAP_LOST = Mistake(
    "overlap-lost",
    N_("Took the overlap away twice"),
    N_("Think of one that is in both rings. How often have you added it, and how often taken it away?"),
)
OVERLAP_KEPT = Mistake(
    "overlap-kept",
    N_("Kept an overlap that is not wanted"),
    N_("Are those that are in both rings still in your count? Should they be?"),
)
OUTSIDE_FORGOTTEN = Mistake(
    "outside-forgotten",
    N_("Forgot those outside the rings"),
    N_("Is everybody inside the rings? Where have you put those who are in none?"),
)
OVERLAP_BY_PRODUCT = Mistake(
    "overlap-by-product",
    N_("Used a product for the lowest common multiple"),
    N_("What is the smallest number that is in both rings? Is it the product of the two?"),
)
_TWICE = Mistake(
    mistakes.OVERLAP_TWICE.id,
    mistakes.OVERLAP_TWICE.name,
    N_("Did you just add the two rings? How often does that count one that is in both?"),
)


def two_rings(text: str, rings: Rings, ask: str, sizes: str = "", *others: Error) -> Sift:
    """`sizes` is the step that counts the rings and their overlap, unless the text gives them."""
    everything, added, both = rings.within(), rings.layer(1), rings.layer(2)
    either, just_one = added - both, added - both * 2
    union = _("Adding the rings counts the overlap twice, so take it away once: {working}.")
    working = [sizes, union.format(working=f"{rings.terms(1)} − {both.value} = {either.value}")]
    nudge = _("Draw two rings that overlap. How many go in the overlap, and how many in each other part?")
    if ask == "either":
        if not sizes:
            working[0] = _("The {both} in the overlap belong to both rings.").format(both=both.value)
        errors = [_TWICE(added), OVERLAP_LOST(just_one), mistakes.OPPOSITE(everything - either), *others]
        return rings.asked(text, bool, either, working, nudge, errors)
    if ask == "neither":
        outside = everything - either
        working.append(outside_the_rings(f"{everything.value} − {either.value} = {outside.value}"))
        errors = [_TWICE(everything - added), mistakes.OPPOSITE(either), OVERLAP_LOST(everything - just_one), *others]
        return rings.asked(text, lambda part: not part, outside, working, nudge, errors)
    again = _("The overlap is not wanted, so take it away again: {working}.")
    working.append(again.format(working=f"{either.value} − {both.value} = {just_one.value}"))
    one_side = mistakes.CASE_MISSED(rings.within(0) - both, _("That is one side of the diagram. What about the other?"))
    errors = [OVERLAP_KEPT(either), _TWICE(added), one_side, *others]
    return rings.asked(text, lambda part: len(part) == 1, just_one, working, nudge, errors)


def outside_the_rings(working: str) -> str:
    return _("The rest are outside the rings: {working}.").format(working=working)


_GROUP = {"first": span(4, 14), "second": span(3, 11), "both": span(3, 8), "neither": span(2, 7)}
_YEAR = {"first": range(17, 60, 7), "second": range(12, 50, 6), "both": range(9, 40, 3), "neither": range(8, 30, 5)}
_FEW = {"first": span(2, 3), "second": [1, 4], "both": [2], "neither": [3]}


@SKILL.setting(
    "sports", {1: _GROUP | {"ask": ["either", "neither"]}, 2: _YEAR | {"ask": ["neither", "just-one"]}}, _FEW
)
def sports(first: int, second: int, both: int, neither: int, ask: str) -> Sift:
    text = _(
        "Of {n} students, {a} play football and {b} swim. These totals include the {both} students who take part in "
        "both sports."
    ).format(n=first + second + both + neither, a=first + both, b=second + both, both=both)
    question = {
        "either": _("How many do at least one of the two sports?"),
        "neither": _("How many take part in neither sport?"),
        "just-one": _("How many do exactly one of the two sports?"),
    }
    rings = surveyed([_("football"), _("swimming")], {(0,): first, (0, 1): both, (1,): second, (): neither})
    return two_rings(f"{text} {question[ask]}", rings, ask)


@SKILL.setting("pets", {2: _GROUP | {"ask": ["both"]}, 3: _YEAR | {"ask": ["both", "only"]}}, _FEW)
def pets(first: int, second: int, both: int, neither: int, ask: str) -> Sift:
    rings = surveyed([_("dog"), _("cat")], {(0,): first, (0, 1): both, (1,): second, (): neither})
    everyone, dogs, added, overlap = rings.within(), rings.within(0), rings.layer(1), rings.layer(2)
    inside = added - overlap
    text = _("Of {n} families, {a} have a dog, {b} have a cat, and {neither} have neither. Some have both.").format(
        n=everyone.value, a=dogs.value, b=second + both, neither=neither
    )
    working = [
        inside_the_rings(f"{everyone.value} − {neither} = {inside.value}"),
        _("Adding the rings gives more than that, because it counts the overlap twice: {working}.").format(
            working=f"{rings.terms(1)} − {inside.value} = {both}"
        ),
    ]
    nudge = _("How many are inside the rings? What do the two rings add up to?")
    if ask == "both":
        errors = [
            OUTSIDE_FORGOTTEN(added - everyone),
            mistakes.CONDITION_IGNORED(inside, _("That counts all that have a pet. Do they all have both?")),
        ]
        text = f"{text} {_('How many have both a dog and a cat?')}"
        return rings.asked(text, lambda part: len(part) == 2, overlap, working, nudge, errors)
    working.append(
        _("Take the overlap out of the first ring: {working}.").format(working=f"{dogs.value} − {both} = {first}")
    )
    errors = [
        OUTSIDE_FORGOTTEN(everyone - rings.within(1)),
        OVERLAP_KEPT(dogs),
        mistakes.OPPOSITE(overlap, _("That is the overlap. Which part of the diagram is wanted?")),
    ]
    text = f"{text} {_('How many have a dog but no cat?')}"
    return rings.asked(text, lambda part: part == (0,), dogs - overlap, working, nudge, errors)


def inside_the_rings(working: str) -> str:
    return _("First count those inside the rings: {working}.").format(working=working)


@SKILL.setting(
    "multiples",
    {
        1: {"n": range(30, 101, 10), "a": span(2, 3), "b": [5, 7], "ask": ["either"]},
        2: {"n": range(60, 201, 10), "a": span(3, 6), "b": span(5, 10), "ask": ["either", "neither"]},
        3: {"n": range(200, 1001, 50), "a": [4, 6, 8, 9], "b": [6, 10, 12, 15], "ask": ["neither", "just-one"]},
    },
    {"n": span(12, 13), "a": span(2, 4), "b": [3, 6]},
)
def two_multiples(n: int, a: int, b: int, ask: str) -> Sift:
    need(a < b and b % a)
    question = {
        "either": _(
            "How many of the whole numbers from 1 to {n}, inclusive, are multiples of {a} or of {b}, or of both?"
        ),
        "neither": _("How many of the whole numbers from 1 to {n}, inclusive, are multiples of neither {a} nor {b}?"),
        "just-one": _(
            "How many of the whole numbers from 1 to {n}, inclusive, are multiples of {a} or of {b}, but not of both?"
        ),
    }
    sizes = _(
        "Divide and round down: the rings hold {first} and {second}. The overlap, the multiples of {step}, holds "
        "{both}."
    )
    rings, step = multiples(n, a, b), lcm(a, b)
    too_few = listed(n // (a * b), lambda: zip(range(a * b, n + 1, a * b)))
    either = rings.layer(1) - too_few
    by_product = {"either": either, "neither": rings.within() - either, "just-one": either - too_few}
    return two_rings(
        question[ask].format(n=n, a=a, b=b),
        rings,
        ask,
        sizes.format(first=n // a, second=n // b, step=step, both=n // step),
        *[OVERLAP_BY_PRODUCT(by_product[ask])] * (step < a * b),
    )


_SHOWN = {"a": span(0, 1), "b": span(2, 4)}


@SKILL.setting(
    "tiles",
    {1: _SHOWN | {"top": span(4, 9), "ask": ["either"]}, 3: _SHOWN | {"top": span(4, 9), "ask": ["just-one"]}},
    {"top": span(2, 3), "a": [0], "b": [2]},
)
def tiles(top: int, a: int, b: int, ask: str) -> Sift:
    question = {
        "either": _("Each number appears on exactly {ring} of the tiles. How many tiles show {a} or {b}, or both?"),
        "just-one": _("How many tiles show {a} or {b}, but not both?"),
    }
    sizes = _("Each ring holds {ring} tiles. In the overlap two corners are settled, and the third has {both} options.")
    rings = tiles_showing(top, a, b)
    text = question[ask].format(a=a, b=b, ring=rings.size((0,)))
    return two_rings(f"{a_set(top)} {text}", rings, ask, sizes.format(ring=tiles_in_a_ring(top), both=top + 1))


def _counted(first: str, second: str, both: str) -> str:
    return _("The rings hold {first} and {second}. Both conditions at once leave {both}.").format(
        first=first, second=second, both=both
    )


@SKILL.setting(
    "lockers",
    {2: {"n": span(4, 9), "k": [3]}, 3: {"n": span(3, 8), "k": span(4, 5)}},
    {"n": span(3, 5), "k": [2]},
    "distribution",
)
def lockers(n: int, k: int) -> Sift:
    text = _(
        "Two of the parcels are labelled A and B. In how many ways can you do it so that parcel A is in locker 1, or "
        "parcel B is in locker 2, or both?"
    )
    rings = Rings(
        ["A → 1", "B → 2"],
        lambda: every_row(span(1, n), k),
        lambda ring, each: each[ring] == ring + 1,
        lambda settled: n ** (k - len(settled)),
        under(letters(k)),
        _("Letters are parcels, and numbers are lockers."),
        (1, 3, 2, 1, 3)[:k],
    )
    ring, both = (f"{power(n, k - settled)} = {n ** (k - settled)}" for settled in (1, 2))
    return two_rings(f"{parcels(n, k)} {text}", rings, "either", _counted(ring, ring, both))


@SKILL.setting("camp", {3: {"n": span(7, 14), "k": span(3, 6)}}, {"n": span(4, 5), "k": span(2, 3)}, "partition")
def cooks(n: int, k: int) -> Sift:
    need(k < n - 1)
    text = _("A and B are two of them. In how many ways can they split so that A cooks, or B washes up, or both?")
    people = letters(n)
    rings = Rings(
        [_("A cooks"), _("B washes up")],
        lambda: (each for each in every_row(people, k) if each == unordered(tuple(set(each)))),
        lambda ring, each: "B" not in each if ring else "A" in each,
        lambda settled: comb(n - len(settled), k - (0 in settled)),
        split(people),
        _("Each letter is a person. The cooks are on the left."),
        tuple(people[:k]),
    )
    sizes = (f"C({left}, {more}) = {comb(left, more)}" for left, more in ((n - 1, k - 1), (n - 1, k), (n - 2, k - 1)))
    return two_rings(f"{camp(n, k)} {text}", rings, "either", _counted(*sizes))
