"""Count what is not wanted, and take it from the total."""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import comb, perm

from triolearn.counting.sets import tile_count
from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import falling, power
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Sift, need
from triolearn.course.practice.pictures import Look, bag, row, sorted_into, split, tile, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.skills.counted_twice.openings import a_set, camp, parcels
from triolearn.course.practice.ways import (
    Outcome,
    Things,
    Ways,
    all_different,
    letters,
    listed,
    one_of,
    picks,
    those,
    unordered,
)
from triolearn.text import N_, _

SKILL = Skill("complement", N_("Counting the complement"), "counted-twice", 1, WORDINGS)

WRONG_COMPLEMENT = Mistake(
    "wrong-complement",
    N_("Took away the wrong complement"),
    N_("Say in words when a possibility fails. Have you taken away all of those, and only those?"),
)
ROUNDED_UP = Mistake(
    "rounded-up",
    N_("Counted a multiple that is too large"),
    N_("What is the last multiple that you counted? Is it still in the range?"),
)


def all_but(
    text: str,
    everything: Ways,
    total: str,
    fails: Callable[[Outcome], bool],
    others: int,
    why: str,
    errors: Sequence[Error],
    things: Sequence[Things],
    example: Outcome,
    look: Look = row,
    *,
    order: bool = True,
    key: str = "",
) -> Sift:
    """`total` is the working for everything, and `why` is the step that counts the `others`, which fail."""
    answer = everything.value - others
    return Sift(
        text=text,
        answer=answer,
        outcomes=lambda: (each for each, _weight in everything.weighed()),
        worth=lambda each: not fails(each),
        working=[
            _("With no condition, there are {working} possibilities.").format(working=total),
            why,
            _("Take the complement from the total: {working}.").format(
                working=f"{everything.value} − {others} = {answer}"
            ),
        ],
        nudge=_("How many possibilities are there in all? How many of them are not wanted?"),
        errors=[mistakes.OPPOSITE(those(others, everything, fails)), *errors, mistakes.CONDITION_IGNORED(everything)],
        same=tuple if order else unordered,
        look=look,
        things=things,
        example=example,
        key=key,
    )


@SKILL.setting("not-multiples", {1: {"n": span(20, 100), "step": span(3, 9)}}, {"n": span(10, 13), "step": span(3, 4)})
def not_multiples(n: int, step: int) -> Sift:
    need(n % step)
    text = _("How many of the whole numbers from 1 to {n}, inclusive, are not multiples of {step}?")
    why = _("The complement is the multiples of {step}. The last is {count} × {step} = {last}, so there are {count}.")
    numbers, count = span(1, n), n // step
    one_too_many = listed(count + 1, lambda: zip(range(step, n + step, step)))
    return all_but(
        text.format(n=n, step=step),
        one_of(numbers),
        str(n),
        lambda each: each[0] % step == 0,
        count,
        why.format(step=step, count=count, last=count * step),
        [ROUNDED_UP(one_of(numbers) - one_too_many)],
        [numbers],
        (step + 1,),
    )


@SKILL.setting(
    "tiles",
    {1: {"top": span(4, 9), "shown": span(1, 4)}, 2: {"top": span(7, 9), "shown": span(1, 7)}},
    {"top": span(2, 3), "shown": [2]},
)
def tiles(top: int, shown: int) -> Sift:
    text = _("How many of the tiles show the number {shown} at least once?")
    why = _("The complement is a whole set with one number fewer: {working}.")
    n, numbers, others = top + 1, span(0, top), tile_count(top)
    box, rows = (picks(numbers, 3, order=order, repeat=True) for order in (False, True))
    corners = listed(3 * tile_count(n) // n, lambda: (t for t, _once in box.weighed() for at in t if at == shown))
    return all_but(
        f"{a_set(top)} {text.format(shown=shown)}",
        box,
        f"C({n + 2}, 3) = {box.value}",
        lambda each: shown not in each,
        others,
        why.format(working=f"C({n + 1}, 3) = {others}"),
        [
            mistakes.EXACTLY_ONE(those(comb(n, 2), box, lambda each: each.count(shown) == 1)),
            mistakes.OVERLAP_TWICE(
                corners, _("Did you count corners? How often does that count a tile with the number on two corners?")
            ),
            mistakes.ORDER_COUNTED(
                those(n**3 - top**3, rows, lambda each: shown in each),
                _("Does the set have two tiles with the same three numbers in another order?"),
            ),
        ],
        [numbers],
        unordered((0, shown, shown)),
        tile,
        order=False,
    )


@SKILL.setting(
    "code",
    {1: {"n": span(5, 9), "k": span(2, 3)}, 2: {"n": span(4, 9), "k": span(4, 5)}},
    {"n": span(3, 4), "k": [2]},
)
def code(n: int, k: int) -> Sift:
    text = _(
        "A code is a row of {k} digits, each from 1 to {n}. Digits may repeat, and their order matters. "
        "How many codes contain the digit 1 at least once?"
    )
    why = _("The complement is the codes with no 1, which have one option fewer in each place: {working}.")
    digits, others = span(1, n), (n - 1) ** k
    codes, rest = (picks(digits, size, order=True, repeat=True) for size in (k, k - 1))
    place_by_place = listed(k * rest.value, lambda: (c for c, _once in codes.weighed() for digit in c if digit == 1))
    return all_but(
        text.format(n=n, k=k),
        codes,
        f"{power(n, k)} = {n**k}",
        lambda each: 1 not in each,
        others,
        why.format(working=f"{power(n - 1, k)} = {others}"),
        [
            mistakes.OVERLAP_TWICE(
                place_by_place, _("Did you put a 1 in each place in turn? How often does that count a code with two?")
            ),
            mistakes.EXACTLY_ONE(those(k * (n - 1) ** (k - 1), codes, lambda each: each.count(1) == 1)),
            mistakes.CASE_MISSED(one_of([1]) * rest, _("Must the 1 be in one particular place?")),
        ],
        [digits],
        (n, 1, 2, 1, 3)[:k],
    )


@SKILL.setting(
    "committee",
    {2: {"a": span(2, 5), "b": span(5, 9), "k": [3]}, 3: {"a": span(4, 8), "b": span(7, 14), "k": span(4, 6)}},
    {"a": span(2, 3), "b": span(2, 3), "k": [2]},
)
def committee(a: int, b: int, k: int) -> Sift:
    text = _(
        "A committee of {k} people is chosen from {a} teachers and {b} students. Everyone on it has the same role. "
        "How many committees have at least one teacher?"
    )
    why = _("The complement is the committees of students alone: {working}.")
    teachers, students = letters(a), letters(b).lower()
    everyone, all_teachers, others = (
        picks(people, k, order=False, repeat=False) for people in (teachers + students, teachers, students)
    )
    teacher_first = listed(
        a * comb(a + b - 1, k - 1),
        lambda: ((t, *rest) for t in teachers for rest in combinations(teachers.replace(t, "") + students, k - 1)),
    )
    errors = [
        mistakes.OVERLAP_TWICE(
            teacher_first,
            _("Did you pick a teacher first, and then the rest? In how many ways does that make a committee with two?"),
        ),
        mistakes.EXACTLY_ONE(one_of(teachers) * picks(students, k - 1, order=False, repeat=False)),
    ]
    return all_but(
        text.format(a=a, b=b, k=k),
        everyone,
        f"C({a + b}, {k}) = {everyone.value}",
        lambda each: set(each) <= set(students),
        comb(b, k),
        why.format(working=f"C({b}, {k}) = {others.value}"),
        [*errors, WRONG_COMPLEMENT(everyone - all_teachers)] if k <= a else errors,
        [teachers, students],
        ("B", *students[: k - 1]),
        bag,
        order=False,
        key=_("Capital letters are teachers, and small letters are students."),
    )


@SKILL.setting(
    "sharing-a-locker",
    {2: {"n": span(4, 12), "k": [3]}, 3: {"n": span(5, 10), "k": span(4, 5)}},
    {"n": span(2, 3), "k": span(2, 3)},
    "distribution",
)
def sharing_a_locker(n: int, k: int) -> Sift:
    need(k <= n)
    text = _("In how many ways can you do it so that some locker gets more than one parcel?")
    why = _("In the complement, each parcel has a locker to itself: {working}.")
    lockers = span(1, n)
    everything = picks(lockers, k, order=True, repeat=True)
    pair_by_pair = listed(
        comb(k, 2) * n ** (k - 1),
        lambda: (each for each, _once in everything.weighed() for one, other in combinations(each, 2) if one == other),
    )
    return all_but(
        f"{parcels(n, k)} {text}",
        everything,
        f"{power(n, k)} = {n**k}",
        all_different,
        perm(n, k),
        why.format(working=f"{falling(n, k)} = {perm(n, k)}"),
        [
            mistakes.OVERLAP_TWICE(
                pair_by_pair, _("Did you choose two parcels to share? How often does that count three in one locker?")
            ),
            WRONG_COMPLEMENT(everything - listed(n, lambda: ([locker] * k for locker in lockers))),
        ],
        [letters(k), lockers],
        (2, 1, 2, 3, 4)[:k],
        sorted_into(lockers) if n <= 4 else under(letters(k)),
        key=_("Letters are parcels, and numbers are lockers."),
    )


@SKILL.setting(
    "not-both-cooks",
    {2: {"n": span(6, 9), "k": span(3, 4)}, 3: {"n": span(10, 16), "k": span(4, 7)}},
    {"n": span(4, 5), "k": span(2, 3)},
    "partition",
)
def not_both_cooks(n: int, k: int) -> Sift:
    need(k < n - 1)
    text = _("Two of them, A and B, must not both cook. In how many ways can the cooks be chosen?")
    why = _("In the complement, A and B both cook, and only the other cooks are left to choose: {working}.")
    people, others = letters(n), comb(n - 2, k - 2)
    splits = picks(people, k, order=False, repeat=False)
    just_one = those(2 * comb(n - 2, k - 1), splits, lambda cooks: ("A" in cooks) != ("B" in cooks))
    return all_but(
        f"{camp(n, k)} {text}",
        splits,
        f"C({n}, {k}) = {splits.value}",
        lambda cooks: "A" in cooks and "B" in cooks,
        others,
        why.format(working=f"C({n - 2}, {k - 2}) = {others}"),
        [
            mistakes.CASE_MISSED(just_one, _("May A and B both wash up? Where does your count include that?")),
            WRONG_COMPLEMENT(picks(people[2:], k, order=False, repeat=False)),
        ],
        [people],
        tuple(people[1 : k + 1]),
        split(people),
        order=False,
        key=_("Each letter is a person. The cooks are on the left."),
    )
