"""Add three rings, take away their overlaps, and put the middle back."""

from functools import reduce
from math import comb, factorial, lcm

from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import power
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Count, Sift, need
from triolearn.course.practice.pictures import bag, beside, sorted_into, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.skills.choosing_a_hand.combinations import GROUPS_NAMED
from triolearn.course.practice.skills.counted_twice.openings import a_set
from triolearn.course.practice.skills.counted_twice.rings import (
    Rings,
    multiples,
    surveyed,
    tiles_in_a_ring,
    tiles_showing,
)
from triolearn.course.practice.skills.counted_twice.two_sets import (
    OUTSIDE_FORGOTTEN,
    inside_the_rings,
    outside_the_rings,
)
from triolearn.course.practice.ways import Outcome, all_different, every_row, letters, listed
from triolearn.drawing.shapes import Shape
from triolearn.text import N_, _

SKILL = Skill("three-sets", N_("Three sets that overlap"), "counted-twice", 3, WORDINGS)

MIDDLE_LOST = Mistake(
    "middle-lost",
    N_("Did not put the middle back"),
    N_("Think of one that is in all three rings. How often have you added it, and how often taken it away?"),
)
MIDDLE_SUBTRACTED = Mistake(
    "middle-subtracted",
    N_("Took the middle away instead of putting it back"),
    N_("Should the middle be taken away again, or put back?"),
)
IDENTICAL = Mistake(
    "different-as-equal",
    N_("Took different things as equal"),
    N_("Did you count only how many each child gets? Does it matter which presents they are?"),
)


def three_rings(text: str, rings: Rings, ask: str, sizes: str = "", *others: Error) -> Sift:
    """`sizes` is the step that says how the rings and their overlaps are counted, unless the text gives them."""
    everything, added, pairs, middle = map(rings.layer, range(4))
    inside = added - pairs + middle
    working = [
        sizes,
        *_layers(rings),
        _("The middle has been added three times and taken away three times, so put it back: {working}.").format(
            working=f"{added.value} − {pairs.value} + {middle.value} = {inside.value}"
        ),
    ]
    twice = _("Did you just add the three rings? How often does that count one that is in two of them?")
    slips = [(mistakes.OVERLAP_TWICE, added, twice)]
    if middle.value:
        slips += [(MIDDLE_LOST, added - pairs, ""), (MIDDLE_SUBTRACTED, added - pairs - middle, "")]
    if ask == "any":
        errors = [*(slip(method, asked) for slip, method, asked in slips), mistakes.OPPOSITE(everything - inside)]
        return rings.asked(text, bool, inside, working, _nudge(), [*errors, *others])
    outside = everything - inside
    working.append(outside_the_rings(f"{everything.value} − {inside.value} = {outside.value}"))
    errors = [*(slip(everything - method, asked) for slip, method, asked in slips), mistakes.OPPOSITE(inside)]
    return rings.asked(text, lambda part: not part, outside, working, _nudge(), [*errors, *others])


def _layers(rings: Rings) -> list[str]:
    added, pairs = (f"{rings.terms(depth)} = {rings.layer(depth).value}" for depth in (1, 2))
    return [
        _("Add the three rings: {working}.").format(working=added),
        _("That counts the overlaps too often, so they must be taken away: {working}.").format(working=pairs),
    ]


def _nudge() -> str:
    return _("Draw three rings. How many are in each ring, in each overlap of two, and in the middle?")


# Each number is of those in just these rings.
_CLUB = {"a": [3, 5, 8], "b": [2, 6, 7], "c": [4, 9], "ab": span(2, 4), "ac": [1, 5], "bc": span(2, 3)}
_SCHOOL = {"a": [14, 23], "b": [11, 18], "c": [9, 26], "ab": [7, 12], "ac": [4, 10], "bc": [6, 13]}
_FEW = {"a": span(1, 2), "b": [1], "c": span(1, 2), "ab": [1], "ac": [1], "bc": [1], "abc": [2], "none": [2]}


@SKILL.setting(
    "languages",
    {
        1: _CLUB | {"abc": span(2, 4), "none": [3, 7], "ask": ["any"]},
        2: _SCHOOL | {"abc": [3, 5, 8], "none": range(6, 30, 3), "ask": ["none"]},
        3: _SCHOOL | {"abc": span(5, 15), "none": [3, 4, 17], "ask": ["middle"]},
    },
    _FEW | {"abc": span(2, 3)},
)
def languages(a: int, b: int, c: int, ab: int, ac: int, bc: int, abc: int, none: int, ask: str) -> Sift:
    only = {(0,): a, (1,): b, (2,): c, (0, 1): ab, (0, 2): ac, (1, 2): bc, (0, 1, 2): abc, (): none}
    rings = surveyed([_("German"), _("Italian"), _("Chinese")], only)
    text = _(
        "Of {n} students, {a} learn German, {b} Italian and {c} Chinese. Among them, {ab} learn German and Italian, "
        "{ac} German and Chinese, and {bc} Italian and Chinese. Anyone who learns several languages is counted in "
        "every one of these six numbers that applies to them."
    ).format(**dict(zip(["n", "a", "b", "c", "ab", "ac", "bc"], map(rings.size, rings.parts(0, 1, 2)), strict=True)))
    question = {
        "any": _(
            "There are {abc} who learn all three, so they are in all six numbers. How many learn at least one of these "
            "languages?"
        ),
        "none": _(
            "There are {abc} who learn all three, so they are in all six numbers. How many learn none of the languages?"
        ),
        "middle": _("There are {none} who learn none of them. How many learn all three?"),
    }
    text = f"{text} {question[ask].format(abc=abc, none=none)}"
    return _the_middle(text, rings, none) if ask == "middle" else three_rings(text, rings, ask)


def _the_middle(text: str, rings: Rings, none: int) -> Sift:
    everyone, added, pairs, middle = map(rings.layer, range(4))
    inside = everyone.value - none
    lost = _("The rings less the overlaps count everybody inside, except the middle. So the middle is {working}.")
    working = [
        inside_the_rings(f"{everyone.value} − {none} = {inside}"),
        *_layers(rings),
        lost.format(working=f"{inside} − ({added.value} − {pairs.value}) = {middle.value}"),
    ]
    errors = [
        OUTSIDE_FORGOTTEN(everyone - added + pairs),
        mistakes.OPPOSITE(added - pairs, _("That is the rings less the overlaps. Whom does it leave out?")),
    ]
    return rings.asked(text, lambda part: len(part) == 3, middle, working, _nudge(), errors)


@SKILL.setting(
    "multiples",
    {
        1: {"n": range(70, 211, 10), "a": [2], "b": [3, 5], "c": [5, 7], "ask": ["any"]},
        2: {"n": range(200, 601, 50), "a": span(2, 3), "b": span(3, 5), "c": [5, 7, 11], "ask": ["any", "none"]},
        3: {"n": range(500, 1001, 100), "a": [4, 6], "b": [6, 9, 10], "c": [10, 14, 15], "ask": ["any", "none"]},
    },
    {"n": span(12, 13), "a": [2], "b": [3], "c": [4]},
)
def three_multiples(n: int, a: int, b: int, c: int, ask: str) -> Sift:
    need(a < b < c and b % a)
    question = {
        "any": _(
            "How many of the whole numbers from 1 to {n}, inclusive, are multiples of at least one of {a}, {b} and {c}?"
        ),
        "none": _(
            "How many of the whole numbers from 1 to {n}, inclusive, are not multiples of any of {a}, {b} and {c}?"
        ),
    }
    sizes = _(
        "The overlaps are the multiples of {ab}, of {ac} and of {bc}, and the middle those of {abc}. "
        "To count multiples, divide and round down."
    ).format(ab=lcm(a, b), ac=lcm(a, c), bc=lcm(b, c), abc=lcm(a, b, c))
    return three_rings(question[ask].format(n=n, a=a, b=b, c=c), multiples(n, a, b, c), ask, sizes)


_SHOWN = {"top": span(4, 9), "b": span(1, 2), "c": span(3, 4)}


@SKILL.setting(
    "tiles",
    {1: _SHOWN | {"told": ["sizes"]}, 2: _SHOWN | {"told": ["nothing"]}},
    {"top": span(2, 3), "b": [1], "c": [2]},
)
def tiles(top: int, b: int, c: int, told: str) -> Sift:
    rings = tiles_showing(top, 0, b, c)
    sizes = _(
        "Each number appears on exactly {ring} of the tiles, and each pair of different numbers appears together "
        "on exactly {both}."
    )
    question = _("How many tiles show at least one of 0, {b} and {c}?").format(b=b, c=c)
    given, derived = (sizes.format(ring=ring, both=top + 1) for ring in (rings.size((0,)), tiles_in_a_ring(top)))
    text = f"{a_set(top)} {given} {question}" if told == "sizes" else f"{a_set(top)} {question}"
    return three_rings(text, rings, "any", f"{derived} {_('Just one tile shows all three.')}")


@SKILL.setting(
    "seats",
    {2: {"n": span(5, 7), "ask": ["any"]}, 3: {"n": span(5, 10), "ask": ["none"]}},
    {"n": span(3, 4)},
    "distribution",
)
def seats(n: int, ask: str) -> Sift:
    text = _(
        "There are {n} numbered seats, and {n} people take one each. Three of them have a favourite: "
        "A likes seat 1, B seat 2, and C seat 3."
    )
    question = {
        "any": _("In how many seatings does at least one of the three get their favourite?"),
        "none": _("In how many seatings does none of the three get their favourite?"),
    }
    sizes = _(
        "Each of the three has a ring, for getting their favourite. Seating one, two or all three leaves {working}."
    )
    people = letters(n)
    rings = Rings(
        [f"{people[ring]} → {ring + 1}" for ring in range(3)],
        lambda: filter(all_different, every_row(people, n)),
        lambda ring, seating: seating[ring] == people[ring],
        lambda seated: factorial(n - len(seated)),
        under(span(1, n)),
        _("Letters are people, and numbers are seats."),
        (*people[1:], "A"),
    )
    left = ", ".join(f"{n - seated}! = {factorial(n - seated)}" for seated in span(1, 3))
    return three_rings(f"{text.format(n=n)} {question[ask]}", rings, ask, sizes.format(working=left))


@SKILL.setting("presents", {3: {"k": span(4, 10)}}, {"k": span(3, 4)}, "distribution")
def presents(k: int) -> Sift:
    text = _(
        "You give out {k} different presents among three children, X, Y and Z. Every present is given, and each child "
        "must get at least one. In how many ways can you do it?"
    )
    sizes = _(
        "Each child has a ring, for getting nothing. Of the {total} ways, a ring holds {ring}, an overlap holds 1, "
        "and the middle is empty."
    ).format(total=f"{power(3, k)} = {3**k}", ring=f"{power(2, k)} = {2**k}")
    children = "XYZ"
    rings = Rings(
        [_("nothing for {child}").format(child=child) for child in children],
        lambda: every_row(children, k),
        lambda ring, given: children[ring] not in given,
        lambda empty: (3 - len(empty)) ** k,
        sorted_into(children),
    )
    return three_rings(text.format(k=k), rings, "none", sizes, IDENTICAL(comb(k - 1, 2)))


@SKILL.setting("three-groups", {3: {"k": span(6, 11)}}, {"k": span(4, 5)}, "partition")
def three_groups(k: int) -> Count:
    text = _(
        "For a walk, {k} friends split into exactly three groups. Each group has at least one person, and may have "
        "just one. The groups have no names: all that matters is who is together. In how many ways can they split?"
    )
    named = 3**k - 3 * 2**k + 3

    def unnamed(groups: Outcome) -> Outcome:
        """Number the groups as they first appear."""
        return tuple([*dict.fromkeys(groups)].index(group) + 1 for group in groups)

    def none_empty() -> list[Outcome]:
        return [each for each in every_row(span(1, 3), k) if len(set(each)) == 3]

    def drawn(groups: Outcome) -> list[Shape]:
        members = ([letters(1, at) for at, own in enumerate(groups) if own == group] for group in sorted(set(groups)))
        return reduce(beside, (bag(tuple(each)) for each in members))

    up_to_three = listed((3 ** (k - 1) + 1) // 2, lambda: dict.fromkeys(map(unnamed, every_row(span(1, 3), k))))
    return Count(
        text=text.format(k=k),
        answer=named // 6,
        outcomes=lambda: dict.fromkeys(map(unnamed, none_empty())),
        working=[
            _("First give the groups names. Each friend then has three options: {working}.").format(
                working=f"{power(3, k)} = {3**k}"
            ),
            _("Take away the ways that leave a group empty, and put back those that leave two: {working}.").format(
                working=f"{3**k} − 3 × {power(2, k)} + 3 = {named}"
            ),
            _("The three names can go on a split in 3! = 6 ways: {working}.").format(
                working=f"{named} ÷ 6 = {named // 6}"
            ),
        ],
        nudge=_("Suppose that the groups had names. How many ways would leave no group empty?"),
        errors=[
            GROUPS_NAMED(listed(named, none_empty), _("Swap two whole groups. Is anybody with different people now?")),
            mistakes.CONDITION_IGNORED(up_to_three, _("Does your count allow a group to be empty?")),
        ],
        same=unnamed,
        look=drawn,
        things=[letters(k)],
        example=tuple(at % 3 + 1 for at in range(k)),
        key=_("Each letter is a person."),
    )
