"""Multiplying out takes one term from each bracket, in every way. A coefficient adds up the products that fit."""

from collections.abc import Sequence
from itertools import combinations, product
from math import comb, factorial, prod
from typing import NamedTuple

from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import power
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Count, need
from triolearn.course.practice.pictures import bag, sorted_into, split
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.skills.choices_in_a_row.product_rule import STAGE_MISSED
from triolearn.course.practice.skills.choosing_a_hand.combinations import GROUPS_NAMED
from triolearn.course.practice.skills.pascals_triangle.routes import WRONG_ENTRY
from triolearn.course.practice.ways import Outcome, Ways, every_row, letters, listed, signed, some_tiles, subsets
from triolearn.course.stage import rectangle
from triolearn.drawing import look
from triolearn.drawing.diagrams import GREY
from triolearn.drawing.shapes import Polygon, Shape, Text
from triolearn.text import N_, _

SKILL = Skill("binomial-theorem", N_("The binomial theorem"), "pascals-triangle", 2, WORDINGS)

ONE_PRODUCT = Mistake(
    "one-product",
    N_("Left out the binomial coefficient"),
    N_("That is one product. In how many ways can you choose which brackets give which term?"),
)
NUMBERS_MISSED = Mistake(
    "powers-missed",
    N_("Gave the binomial coefficient alone"),
    N_("That is how many products there are. What number does each product carry?"),
)
POWER_MISSED = Mistake(
    "power-missed",
    N_("Did not raise a number to its power"),
    N_("Write out one product in full. How many times does each number come in it?"),
)
POWERS_SWAPPED = Mistake(
    "powers-swapped",
    N_("Swapped the two powers"),
    N_("How many brackets must give their first term? How many are left to give the second?"),
)
SIGN_LOST = Mistake("sign-lost", N_("Mistook the sign"), N_("How many minus signs are multiplied together?"))
EMPTY_COUNTED = Mistake(
    "empty-counted",
    N_("Counted the choice of nothing"),
    N_("Is there a way in your count that leaves a group empty? Is that allowed?"),
)


class _Term(NamedTuple):
    number: int
    exponent: int = 0

    def __str__(self) -> str:
        sign, size = "−" * (self.number < 0), abs(self.number)
        if self.exponent < 0:
            return f"{sign}{size}/{_x(-self.exponent)}"
        return f"{sign}{'' if size == 1 and self.exponent else size}{_x(self.exponent)}"


_Bracket = tuple[_Term, _Term]


def _x(exponent: int) -> str:
    return "" if not exponent else "x" if exponent == 1 else power("x", exponent)


def _written(bracket: _Bracket, n: int = 1) -> str:
    once = f"({bracket[0]} + {bracket[1]})".replace("+ −", "− ")
    return power(once, n) if n > 1 else once


def _raised(number: int, exponent: int) -> str:
    base = f"({signed(number)})" if number < 0 else str(number)
    return base if exponent == 1 else power(base, exponent)


def _cards(terms: Outcome) -> list[Shape]:
    """Terms with an x in them stand out."""
    shapes: list[Shape] = []
    left = 0.0
    for term in terms:
        width, fill = 0.24 + 0.15 * len(str(term)), look.GOLD if term.exponent > 0 else look.WHITE
        shapes += [
            Polygon(rectangle(left, 0, width, 0.42), fill, GREY),
            Text((left + width / 2, 0.21), str(term), 0.26),
        ]
        left += width + 0.04
    return shapes


def _worth(terms: Outcome) -> int:
    return int(prod(term.number for term in terms))


def _products(bracket: _Bracket, n: int, k: int, each: int | None = None) -> Ways:
    """Those in which k brackets give their first term, each with its own worth unless another is given."""
    weight = _worth(_one(bracket, n, k)) if each is None else each
    chosen = subsets(range(n), k).read_as(lambda places: tuple(bracket[at not in places] for at in range(n)))
    return chosen * weight


def _one(bracket: _Bracket, n: int, k: int) -> Outcome:
    return (*[bracket[0]] * k, *[bracket[1]] * (n - k))


def _calculation(bracket: _Bracket, n: int, k: int) -> str:
    powers = [
        _raised(term.number, times)
        for term, times in zip(bracket, (k, n - k), strict=True)
        if term.number != 1 and times
    ]
    return " × ".join([f"C({n}, {k})", *powers])


def _expanded(
    brackets: Sequence[_Bracket],
    written: str,
    exponent: int,
    answer: int,
    working: Sequence[str],
    errors: Sequence[Error],
    example: Outcome,
) -> Count:
    if exponent:
        text = _("Multiply out {brackets} and collect like terms. What is the coefficient of {term}?")
    else:
        text = _("Multiply out {brackets} and collect like terms. One term has no x. What is its value?")
    return Count(
        text=text.format(brackets=written, term=_x(exponent)),
        answer=answer,
        outcomes=lambda: (terms for terms in product(*brackets) if sum(term.exponent for term in terms) == exponent),
        worth=_worth,
        working=working,
        nudge=_(
            "Take one term from each bracket. Which choices give the power that you want, and what is each product?"
        ),
        errors=errors,
        look=_cards,
        example=example,
        key=_("Each row takes one term from each bracket, and multiplies them."),
        term=_x(exponent),
    )


def _slips(bracket: _Bracket, n: int, k: int) -> list[Error]:
    (first, _up), (second, _down) = bracket
    one, errors = _worth(_one(bracket, n, k)), []
    if second < 0:
        errors.append(SIGN_LOST(_products(bracket, n, k, -one)))
    if one != 1:
        errors.append(NUMBERS_MISSED(_products(bracket, n, k, 1)))
        errors.append(ONE_PRODUCT(listed(1, lambda: [_one(bracket, n, k)]) * one))
    if first > 1 and k > 1:
        errors.append(POWER_MISSED(_products(bracket, n, k, first * second ** (n - k))))
    elif first == 1 and second != 1 and n - k > 1:
        errors.append(POWER_MISSED(_products(bracket, n, k, second)))
    if first != second and 2 * k != n:
        errors.append(POWERS_SWAPPED(_products(bracket, n, n - k)))
    if k > 1:
        again = _("Choose the same brackets in another order. Is that another product?")
        errors.append(mistakes.ORDER_COUNTED(_products(bracket, n, k) * factorial(k), again))
    if first == second:
        from_zero = _("A row of Pascal's triangle begins with C(n, 0). Which entry did you take?")
        errors.append(WRONG_ENTRY(_products(bracket, n, k - 1), from_zero))
    return errors


def _one_term(bracket: _Bracket, n: int, k: int) -> Count:
    """The term in which k of the n brackets give their first term."""
    need(0 < k < n)
    first, second = bracket
    one, products = _worth(_one(bracket, n, k)), _products(bracket, n, k)
    taken = _("Take {first} from {k} of the {n} brackets, and {second} from the rest.")
    return _expanded(
        [bracket] * n,
        _written(bracket, n),
        k * first.exponent + (n - k) * second.exponent,
        int(products.value),
        [
            taken.format(first=first, second=second, k=k, n=n),
            _("The brackets can be chosen in {working} ways, and each product carries the number {number}.").format(
                working=f"C({n}, {k}) = {comb(n, k)}", number=signed(one)
            ),
            f"{_calculation(bracket, n, k)} = {signed(int(products.value))}.",
        ],
        _slips(bracket, n, k),
        _one(bracket, n, k),
    )


@SKILL.setting("plain", {1: {"n": span(4, 10), "k": span(2, 5)}}, {"n": span(3, 5), "k": span(2, 3)})
def plain(n: int, k: int) -> Count:
    return _one_term((_Term(1, 1), _Term(1)), n, k)


@SKILL.setting(
    "with-a-number",
    {
        1: {"c": span(2, 5), "n": span(3, 5), "k": span(1, 3)},
        2: {"c": [-4, -3, -2, 2, 3, 4], "n": span(5, 8), "k": span(2, 5)},
    },
    {"n": span(3, 4), "k": span(1, 3)},
)
def with_a_number(c: int, n: int, k: int) -> Count:
    return _one_term((_Term(1, 1), _Term(c)), n, k)


@SKILL.setting(
    "two-numbers",
    {
        2: {"p": span(2, 3), "c": [-1, 1, 2, 3, 5], "n": span(4, 6), "k": span(2, 4)},
        3: {"p": span(2, 5), "c": [-3, -2, -1], "n": span(6, 8), "k": span(2, 5)},
    },
    {"n": span(3, 4), "k": span(2, 3)},
)
def two_numbers(p: int, c: int, n: int, k: int) -> Count:
    need(p != abs(c))
    return _one_term((_Term(p, 1), _Term(c)), n, k)


@SKILL.setting(
    "no-x",
    {3: {"p": span(1, 2), "c": [-3, -2, 2, 3, 5], "m": span(1, 3), "k": span(2, 4)}},
    {"k": span(1, 2), "m": span(1, 2)},
)
def no_x(p: int, c: int, m: int, k: int) -> Count:
    need(k * (m + 1) <= 9 and p != abs(c))
    return _one_term((_Term(p, m), _Term(c, -1)), k * (m + 1), k)


@SKILL.setting(
    "extra-bracket",
    {3: {"c": [-3, -2, 2, 3, 4], "d": span(2, 3), "n": span(4, 7), "k": span(2, 4)}},
    {"n": span(2, 3), "k": span(1, 2)},
)
def extra_bracket(c: int, d: int, n: int, k: int) -> Count:
    need(k < n and c != d)
    extra, bracket = (_Term(1, 1), _Term(c)), (_Term(1, 1), _Term(d))
    with_x = listed(1, lambda: [extra[:1]]) * _products(bracket, n, k - 1)
    with_number = listed(1, lambda: [extra[1:]]) * _products(bracket, n, k) * c
    values = int(with_x.value), int(with_number.value)
    case = _("If the first bracket gives {term}: {working}.")
    return _expanded(
        [extra, *[bracket] * n],
        _written(extra) + _written(bracket, n),
        k,
        sum(values),
        [
            case.format(term="x", working=f"{_calculation(bracket, n, k - 1)} = {values[0]}"),
            case.format(term=extra[1], working=f"{signed(c)} × {_calculation(bracket, n, k)} = {signed(values[1])}"),
            f"{values[0]} + {signed(values[1])} = {signed(sum(values))}.".replace("+ −", "− "),
        ],
        [
            mistakes.CASE_MISSED(
                with_number, _("What if the first bracket gives its x? Which power must the others give then?")
            ),
            STAGE_MISSED(
                with_x, _("What if the first bracket gives its number? Which power must the others give then?")
            ),
            POWER_MISSED(
                with_x + with_number / c, _("When the first bracket gives its number, did you multiply by that number?")
            ),
        ],
        (extra[1], *_one(bracket, n, k)),
    )


@SKILL.setting("any-hand", {1: {"n": span(4, 9)}, 2: {"n": span(8, 16)}}, {"n": span(2, 3)})
def any_hand(n: int) -> Count:
    text = _(
        "A bag holds {n} different tiles. You take a hand of any size, from one tile to all {n}. How many different "
        "hands could you get? The order in a hand does not matter."
    )
    tiles = some_tiles(n)
    in_or_out = listed(2**n, lambda: (each for size in span(0, n) for each in combinations(tiles, size)))
    return Count(
        text=text.format(n=n),
        answer=2**n - 1,
        outcomes=lambda: [
            tuple(tile for tile, is_in in zip(tiles, each, strict=True) if is_in)
            for each in every_row((0, 1), n)
            if any(each)
        ],
        working=[_whole_row(n), _("Take away the one hand with no tiles."), f"{2**n} − 1 = {2**n - 1}."],
        nudge=_row_nudge(),
        errors=[
            EMPTY_COUNTED(in_or_out, _("Does your count include taking no tiles at all? Is that allowed?")),
            mistakes.CASE_MISSED(in_or_out - subsets(tiles, 0) - subsets(tiles, n), _("May you take all the tiles?")),
            mistakes.ADDED(2 * n, _("Each tile is in or out. Did you add those 2s, or multiply them?")),
        ],
        look=bag,
        things=[tiles],
        example=tuple(tiles[:2]),
    )


def _whole_row(n: int) -> str:
    whole = _("Each one is in or out, so a whole row of Pascal's triangle adds up to a power of 2: {working}.")
    return whole.format(working=f"C({n}, 0) + … + C({n}, {n}) = {power(2, n)} = {2**n}")


def _row_nudge() -> str:
    return _("Decide for each one in turn whether it is in or out. Is every such choice allowed?")


@SKILL.setting("two-groups", {3: {"n": span(6, 16)}}, {"n": span(3, 4)}, "partition")
def two_groups(n: int) -> Count:
    text = _(
        "For a walk, {n} friends split into two groups of any sizes, neither of them empty. The groups have no names: "
        "all that matters is who is together. In how many ways can they split?"
    )
    people = letters(n)
    named = listed(2**n - 2, lambda: (each for size in range(1, n) for each in combinations(people, size)))

    def with_a(group: Outcome) -> Outcome:
        return group if "A" in group else tuple(person for person in people if person not in group)

    return Count(
        text=text.format(n=n),
        answer=2 ** (n - 1) - 1,
        outcomes=lambda: dict.fromkeys(with_a(each) for size in range(1, n) for each in combinations(people, size)),
        working=[
            _("Choose one of the groups. {row}").format(row=_whole_row(n)),
            _(
                "Take away choosing nobody and choosing everybody. Then each split is counted twice, once for each "
                "group."
            ),
            f"({2**n} − 2) ÷ 2 = {2 ** (n - 1) - 1}.",
        ],
        nudge=_row_nudge(),
        errors=[
            GROUPS_NAMED(
                named,
                _(
                    "Choose one group. Now start again, and choose the others instead. Is that another way to split "
                    "them?"
                ),
            ),
            EMPTY_COUNTED(named / 2 + subsets(people, n)),
            mistakes.CONDITION_IGNORED(named + subsets(people, 0) + subsets(people, n)),
        ],
        same=with_a,
        look=split(people),
        things=[people],
        example=tuple(people[::3]),
        key=_("Each letter is a person."),
    )


@SKILL.setting(
    "parcels",
    {2: {"m": span(3, 5), "n": span(5, 9), "k": span(2, 4)}},
    {"m": [3], "n": span(3, 4), "k": span(1, 2)},
    "distribution",
)
def parcels(m: int, n: int, k: int) -> Count:
    text = _(
        "You load {n} different parcels into {m} numbered vans. Van 1 takes exactly {k} of them. The other vans can "
        "take any number, or none, and the order inside a van does not matter. In how many ways can you do it?"
    )
    vans, rest = span(1, m), (m - 1) ** (n - k)

    def loads(places: Ways, others: Sequence[int]) -> Ways:
        def loaded(each: Outcome) -> Outcome:
            later = iter(each[k:])
            return tuple(1 if at in each[:k] else next(later) for at in range(n))

        return (places * listed(len(others) ** (n - k), lambda: product(others, repeat=n - k))).read_as(loaded)

    return Count(
        text=text.format(m=m, n=n, k=k),
        answer=comb(n, k) * rest,
        outcomes=lambda: (each for each in every_row(vans, n) if each.count(1) == k),
        working=[
            _("Choose the parcels for van 1: {working} ways.").format(working=f"C({n}, {k}) = {comb(n, k)}"),
            _("Each other parcel goes in one of the other vans: {working} ways.").format(
                working=f"{power(m - 1, n - k)} = {rest}"
            ),
            _("This is the coefficient of {term} in {brackets}.").format(
                term=_x(k), brackets=_written((_Term(1, 1), _Term(m - 1)), n)
            ),
            f"{comb(n, k)} × {rest} = {comb(n, k) * rest}.",
        ],
        nudge=_("Which parcels go in van 1? How many options does each of the others have?"),
        errors=[
            NUMBERS_MISSED(
                loads(subsets(range(n), k), [2]), _("That fills van 1. Where can each of the other parcels go?")
            ),
            ONE_PRODUCT(
                loads(subsets(range(k), k), vans[1:]),
                _("Which parcels are in van 1, in your count? Could they be others?"),
            ),
            mistakes.REPEATS_ALLOWED(
                loads(subsets(range(n), k), vans), _("Once van 1 has its parcels, can any more go in it?")
            ),
        ],
        look=sorted_into(vans),
        things=[letters(n)],
        example=(*[2 + at % (m - 1) for at in range(n - k)], *[1] * k),
        key=_("Each letter is a parcel, and each number is a van."),
    )
