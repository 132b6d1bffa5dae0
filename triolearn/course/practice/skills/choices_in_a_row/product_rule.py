"""One choice and then another: multiply."""

from collections.abc import Sequence
from functools import reduce
from itertools import permutations
from math import perm, prod
from operator import add, mul

from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import times, with_errors
from triolearn.course.practice.mistakes import Mistake
from triolearn.course.practice.model import Count, need
from triolearn.course.practice.pictures import Look, row, tile
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.ways import Outcome, Things, all_different, every_row, letters, listed, one_of, picks
from triolearn.text import N_, _

SKILL = Skill("product-rule", N_("The product rule"), "choices-in-a-row", 1, WORDINGS)

STAGE_MISSED = Mistake(
    "choice-missed",
    N_("Left out one of the choices"),
    N_("How many choices have to be made, one after another? Is each of them in your calculation?"),
)
LEADING_ZERO = Mistake(
    "leading-zero",
    N_("Let a number begin with 0"),
    N_("Which digits can come first? Does your count leave out those that cannot?"),
)
_TWO = {"a": span(2, 4), "b": span(2, 4)}
_THREE = {"a": span(2, 3), "b": span(2, 3), "c": span(2, 3)}


def in_turn(text: str, groups: Sequence[Things], key: str = "", look: Look = row) -> Count:
    """One from each group."""
    sizes, stages = [len(group) for group in groups], [one_of(group) for group in groups]

    def outcomes() -> list[Outcome]:
        found: list[Outcome] = [()]
        for group in groups:
            found = [(*start, thing) for start in found for thing in group]
        return found

    return Count(
        text=text,
        answer=prod(sizes),
        outcomes=outcomes,
        working=[
            _("Make the choices one after another. Their numbers of options are: {sizes}.").format(
                sizes=", ".join(map(str, sizes))
            ),
            _("Each choice has that many options, whatever was chosen before, so multiply."),
            f"{times(sizes)} = {prod(sizes)}.",
        ],
        nudge=_("Start a tree diagram. How many branches are there at each step?"),
        errors=[
            mistakes.ADDED(reduce(add, stages)),
            *([STAGE_MISSED(reduce(mul, stages[:-1]))] if len(groups) > 2 else []),
        ],
        look=look,
        things=groups,
        example=tuple(group[len(group) // 2] for group in groups),
        key=key,
    )


def three_kinds(a: int, b: int, c: int) -> list[Things]:
    return [letters(a), span(1, b), letters(c).lower()]


@SKILL.setting("outfit", {1: {"a": span(3, 9), "b": span(2, 8)}}, _TWO)
def outfit(a: int, b: int) -> Count:
    text = _(
        "You have {a} different T-shirts and {b} different caps. In how many ways can you choose one T-shirt and one "
        "cap?"
    )
    return in_turn(text.format(a=a, b=b), [letters(a), span(1, b)], _("Letters are T-shirts, and numbers are caps."))


@SKILL.setting(
    "meal",
    {1: {"a": span(2, 4), "b": span(3, 5), "c": span(2, 4)}, 2: {"a": span(4, 9), "b": span(6, 12), "c": span(3, 8)}},
    _THREE,
)
def meal(a: int, b: int, c: int) -> Count:
    text = _(
        "A menu has {a} starters, {b} main courses and {c} desserts. A meal is one of each. "
        "How many different meals are there?"
    )
    key = _("Capital letters are starters, numbers are main courses, and small letters are desserts.")
    return in_turn(text.format(a=a, b=b, c=c), three_kinds(a, b, c), key)


@SKILL.setting(
    "corners",
    {2: {"a": span(2, 5), "b": span(3, 7), "c": span(4, 9)}},
    {"a": span(1, 2), "b": span(1, 2), "c": span(1, 2)},
)
def corners(a: int, b: int, c: int) -> Count:
    text = _(
        "A triangle is printed on a page, and you write a whole number in each corner: from 0 to {a} at the top, "
        "from 0 to {b} on the right, and from 0 to {c} on the left. Numbers may repeat. In how many ways can you do it?"
    )
    model = in_turn(text.format(a=a, b=b, c=c), [span(0, a), span(0, b), span(0, c)], look=tile)
    return with_errors(model, mistakes.ZERO_MISSED(one_of(span(1, a)) * one_of(span(1, b)) * one_of(span(1, c))))


@SKILL.setting("visitors", {2: {"a": span(3, 9), "b": span(3, 9), "c": span(2, 6)}}, _THREE, "distribution")
def visitors(a: int, b: int, c: int) -> Count:
    text = _(
        "Three new pupils join a school. Ana's year has {a} classes, Ben's has {b} and Carla's has {c}. Each joins one "
        "class in their own year, and the years are all different. In how many ways can their classes be chosen?"
    )
    return in_turn(text.format(a=a, b=b, c=c), three_kinds(a, b, c), _("Each letter or number is a class."))


@SKILL.setting("shopping", {2: {"a": span(4, 12), "b": span(6, 20)}}, _TWO, "partition")
def shopping(a: int, b: int) -> Count:
    text = _(
        "At a camp, {a} adults and {b} children split into two groups. One adult and one child go shopping, and "
        "everyone else stays behind. In how many ways can they split?"
    )
    key = _("Letters are adults, and numbers are children. The picture shows who goes shopping.")
    return in_turn(text.format(a=a, b=b), [letters(a), span(1, b)], key)


@SKILL.setting(
    "plate", {3: {"n": span(8, 26), "k": span(2, 3), "top": span(4, 9)}}, {"n": span(2, 3), "k": [2], "top": span(2, 3)}
)
def plate(n: int, k: int, top: int) -> Count:
    text = _(
        "A code is {k} different letters, from an alphabet of {n} letters, followed by one digit from 1 to {top}. The "
        "order of the letters matters. How many codes are there?"
    )
    alphabet, digit = letters(n), one_of(span(1, top))
    sizes = [*range(n, n - k, -1), top]
    return Count(
        text=text.format(n=n, k=k, top=top),
        answer=prod(sizes),
        outcomes=lambda: [
            (*start, last) for start in every_row(alphabet, k) if all_different(start) for last in span(1, top)
        ],
        working=[
            _("A letter cannot be used again, so each has one option fewer than the letter before."),
            _("Make the choices one after another. Their numbers of options are: {sizes}.").format(
                sizes=", ".join(map(str, sizes))
            ),
            f"{times(sizes)} = {prod(sizes)}.",
        ],
        nudge=_("Draw a box for each place. How many options does each have, once those before it are filled?"),
        errors=[
            mistakes.REPEATS_ALLOWED(picks(alphabet, k, order=True, repeat=True) * digit),
            mistakes.ORDER_IGNORED(picks(alphabet, k, order=False, repeat=False) * digit),
            mistakes.ADDED(picks(alphabet, k, order=True, repeat=False) + digit),
            STAGE_MISSED(picks(alphabet, k, order=True, repeat=False)),
        ],
        things=[alphabet, span(1, top)],
        example=(*reversed(alphabet[:k]), top),
    )


@SKILL.setting("odd-numbers", {3: {"top": span(4, 9), "k": span(3, 5)}}, {"top": span(2, 4), "k": span(2, 3)})
def odd_numbers(top: int, k: int) -> Count:
    need(k <= top)
    text = _(
        "How many {k}-digit odd numbers can be written with the digits from 0 to {top}, if no digit is repeated within "
        "a number? A number cannot begin with 0."
    )
    digits, odd = span(0, top), range(1, top + 1, 2)
    sizes = [len(odd), top - 1, *range(top - 1, top - k + 1, -1)]
    any_start = [len(odd), *range(top, top - k + 1, -1)]

    def ending_odd() -> list[Outcome]:
        return [each for each in every_row(digits, k) if all_different(each) and each[-1] % 2]

    return Count(
        text=text.format(top=top, k=k),
        answer=prod(sizes),
        outcomes=lambda: [each for each in ending_odd() if each[0]],
        working=[
            _("Choose the last digit first: it must be odd. Then choose the first, which is neither that digit nor 0."),
            _("Make the choices one after another. Their numbers of options are: {sizes}.").format(
                sizes=", ".join(map(str, sizes))
            ),
            f"{times(sizes)} = {prod(sizes)}.",
        ],
        nudge=_("Which places have a condition on them? Fill those first."),
        errors=[
            LEADING_ZERO(listed(prod(any_start), ending_odd)),
            mistakes.REPEATS_ALLOWED(
                one_of(span(1, top)) * picks(digits, k - 2, order=True, repeat=True) * one_of(odd)
            ),
            mistakes.CONDITION_IGNORED(
                listed(top * perm(top, k - 1), lambda: (each for each in permutations(digits, k) if each[0]))
            ),
        ],
        things=[digits],
        example=(*span(2, k), 1),
    )
