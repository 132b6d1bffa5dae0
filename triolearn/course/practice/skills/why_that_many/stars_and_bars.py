"""Sharing equal things, drawn as stars and bars: with empty shares, with least shares, and with a most."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import comb, cos, factorial, sin, tau
from operator import ge

from triolearn.course.practice import mistakes
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Count, need
from triolearn.course.practice.pictures import placed, tile
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.skills.find_every_tile.listing import EDGE_MISSED
from triolearn.course.practice.ways import Outcome, Ways, every_row, listed, picks
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY
from triolearn.drawing.shapes import Line, Polygon, Shape, Text
from triolearn.text import N_, _

SKILL = Skill("stars-and-bars", N_("Stars and bars"), "why-that-many", 2, WORDINGS)

EXTRA_BAR = Mistake(
    "extra-bar",
    N_("Used one bar too many"),
    N_("How many bars does it take to cut a row into two parts? And into three?"),
)
EMPTY_MISSED = Mistake(
    "empty-missed",
    N_("Left out the shares of 0"),
    N_("Can two bars be next to each other, or a bar at the end of the row? What would that mean here?"),
)
STARS_KEPT = Mistake(
    "least-miscounted",
    N_("Set aside the wrong number first"),
    N_("How many must be set aside to meet the condition? How many are then left to share freely?"),
)
_STAR, _BAR, _MOST_ACROSS = 0.3, 0.2, 5.6
_SMALL = {"n": span(2, 3), "k": span(2, 5)}


def _row(shares: Outcome) -> list[Shape]:
    """With each share's size under it."""
    shapes: list[Shape] = []
    squeeze = min(1, (_MOST_ACROSS - _BAR * len(shares)) / (_STAR * sum(max(1, share) for share in shares)))
    left, step = 0.0, _STAR * squeeze
    for at, share in enumerate(shares):
        if at:
            shapes.append(Line([(left + _BAR / 2, -0.2), (left + _BAR / 2, 0.2)], BLUE, 0.05))
            left += _BAR
        shapes += [_star(left + step * (each + 0.5), step / 2) for each in range(share)]
        width = step * max(1, share)
        shapes.append(Text((left + width / 2, 0.32), str(share), 0.21, GREY))
        left += width
    return shapes


def _star(x: float, radius: float) -> Polygon:
    reaches = ((radius * (0.45 if at % 2 else 1), tau * at / 10) for at in range(10))
    return Polygon(
        [(x + reach * sin(angle), -reach * cos(angle)) for reach, angle in reaches], look.GOLD, look.INK, 0.015
    )


def _shares(k: int, least: Sequence[int]) -> Ways:
    """Each share has at least its own least."""
    n, free = len(least), k - sum(least)
    if free < 0:
        return listed(0, list)
    chosen = picks(range(n), free, order=False, repeat=True)
    return chosen.read_as(lambda each: tuple(start + each.count(at) for at, start in enumerate(least)))


def _all_shares(k: int, n: int) -> Iterator[Outcome]:
    return (each for each in every_row(span(0, k), n) if sum(each) == k)


def _steps(k: int, n: int) -> list[str]:
    drawn = _(
        "Draw a star for each one to be shared, and a bar between one share and the next. Stars: {k}. Bars: {n} − 1 = "
        "{bars}."
    )
    chosen = _("Each possibility is one way to choose the places of the bars, among all {n} places.")
    return [
        drawn.format(k=k, n=n, bars=n - 1),
        chosen.format(n=k + n - 1),
        f"C({k + n - 1}, {n - 1}) = {comb(k + n - 1, n - 1)}.",
    ]


def _shared(text: str, k: int, least: Sequence[int], key: str, *, are_things: bool = True) -> Count:
    """Share out k. Only real things can wrongly be taken as different."""
    n, free = len(least), k - sum(least)
    need(free > 0)
    errors: list[Error] = [EXTRA_BAR(_shares(k, [*least, 0]))]
    if not any(least):
        errors.append(EMPTY_MISSED(_shares(k, [1] * n)))
    else:
        errors.append(mistakes.CONDITION_IGNORED(_shares(k, [0] * n)))
        # Setting aside for only one of the shares, or one too few or too many.
        errors.append(STARS_KEPT(_shares(k, [least[0] + (0 if least[1] else 1), *[0] * (n - 1)])))
    if are_things:
        each_goes = picks(range(n), free, order=True, repeat=True)
        counted = each_goes.read_as(lambda each: tuple(start + each.count(at) for at, start in enumerate(least)))
        errors.append(mistakes.EQUAL_AS_DIFFERENT(counted))
    aside = _("Meet the condition first, by setting aside {used}. That leaves {working} to share freely.")
    spread = [(free + at) // n for at in range(n)]
    return Count(
        text=text,
        answer=_shares(k, least).value,
        outcomes=lambda: (each for each in _all_shares(k, n) if all(map(ge, each, least))),
        working=[
            *[aside.format(used=sum(least), working=f"{k} − {sum(least)} = {free}")] * any(least),
            *_steps(free, n),
        ],
        nudge=_(
            "Draw one possibility as stars and bars. How many stars are free to move, and how many bars are there?"
        ),
        errors=[error for error in errors if error.value],
        same=lambda each: each[:n] if not any(each[n:]) else each,
        look=_row,
        example=tuple(map(sum, zip(least, [spread[-1] + spread[0], *spread[1:-1], 0], strict=True))),
        key=key,
    )


def _parts_key() -> str:
    return _("Each star is 1. The bars separate the numbers.")


@SKILL.setting("symbols", {1: {"k": span(3, 9), "bars": span(2, 5)}}, {"k": span(2, 4), "bars": [2]})
def symbols(k: int, bars: int) -> Count:
    text = _(
        "How many different rows can be made of {k} identical stars and {bars} identical bars, using them all? "
        "Bars may be next to each other, or at the ends."
    )
    model, places = _shared(text.format(k=k, bars=bars), k, [0] * (bars + 1), ""), k + bars
    every_order = _shares(k, [0] * (bars + 1)) * (factorial(k) * factorial(bars))
    apart = _("Can two bars be next to each other, or a bar at the end of the row? Have you counted those rows?")
    errors = [mistakes.EQUAL_AS_DIFFERENT(every_order), EMPTY_MISSED(_shares(k, [1] * (bars + 1)), apart)]
    return replace(
        model,
        working=[_("The row has {working} places.").format(working=f"{k} + {bars} = {places}"), *model.working[1:]],
        nudge=_("How many places does the row have? Which of them must you choose, to fix the whole row?"),
        errors=[error for error in errors if error.value],
    )


@SKILL.setting("tiles", {1: {"top": span(3, 9)}, 2: {"top": span(8, 18)}}, {"top": span(1, 3)})
def tiles(top: int) -> Count:
    text = _(
        "A set has one tile for each choice of three numbers from 0 to {top}. Numbers may repeat, and their order does "
        "not matter. How many tiles in the set show at least one 0?"
    )
    n = top + 1

    def drawn(shares: Outcome) -> list[Shape]:
        numbers = tuple(number for number, share in enumerate(shares) for _corner in range(share))
        return [*placed(tile(numbers), 0, 0), *placed(_row(shares), 1.1, 0.15)] if top < 6 else tile(numbers)

    key = _("Each star is a corner. The bars separate the 0s from the 1s, the 1s from the 2s, and so on.")
    model = _shared(text.format(top=top), 3, [1, *[0] * top], key if top < 6 else "")
    errors = {error.id: error for error in model.errors}
    return replace(
        model,
        working=[_("A tile shares its 3 corners among {n} numbers.").format(n=n), *model.working],
        look=drawn,
        example=(1, 2, *[0] * (n - 2)),
        errors=[
            mistakes.EXACTLY_ONE(_shares(2, [0] * top).read_as(lambda rest: (1, *rest))),
            errors[mistakes.CONDITION_IGNORED.id],
            mistakes.ORDER_COUNTED(
                errors[mistakes.EQUAL_AS_DIFFERENT.id].method,
                _("Are 0-1-2 and 0-2-1 different choices of three numbers?"),
            ),
            mistakes.OPPOSITE(_shares(3, [0] * top).read_as(lambda rest: (0, *rest))),
        ],
    )


@SKILL.setting(
    "sweets",
    {
        1: {"n": span(3, 4), "k": span(5, 12), "m": [1]},
        2: {"n": span(3, 6), "k": span(10, 18), "m": span(1, 2)},
        3: {"n": span(4, 6), "k": span(18, 26), "m": span(2, 3)},
    },
    {"n": span(2, 3), "k": span(4, 6), "m": [1]},
    "distribution",
)
def sweets(n: int, k: int, m: int) -> Count:
    text = _(
        "You have {k} identical sweets, and share them all among {n} children. Each child gets at least {m}. In how "
        "many ways can you do it?"
    )
    return _shared(text.format(n=n, k=k, m=m), k, [m] * n, _("Each star is a sweet. The bars separate the children."))


@SKILL.setting("buns", {1: {"n": span(3, 5), "k": span(4, 9)}}, _SMALL)
def buns(n: int, k: int) -> Count:
    text = _(
        "A bakery has plenty of buns of {n} kinds. You buy {k} buns, and need not take every kind. All that matters is "
        "how many you take of each kind. How many different selections can you make?"
    )
    return _shared(text.format(n=n, k=k), k, [0] * n, _("Each star is a bun. The bars separate the kinds."))


@SKILL.setting(
    "chocolate", {2: {"n": span(3, 6), "k": span(7, 14), "m": span(2, 4)}}, {"n": [3], "k": span(4, 5), "m": [2]}
)
def chocolate(n: int, k: int, m: int) -> Count:
    text = _(
        "A bakery has plenty of buns of {n} kinds, one of which is chocolate. You buy {k} buns, with at least {m} "
        "chocolate ones, and need not take every kind. All that matters is how many you take of each kind. How many "
        "different selections can you make?"
    )
    key = _("Each star is a bun. The bars separate the kinds, and chocolate comes first.")
    return _shared(text.format(n=n, k=k, m=m), k, [m, *[0] * (n - 1)], key)


@SKILL.setting(
    "ordered-sum",
    {1: {"n": span(3, 4), "k": span(6, 12)}, 2: {"n": span(4, 6), "k": span(10, 18)}},
    {"n": span(2, 3), "k": span(4, 6)},
    "partition",
)
def ordered_sum(n: int, k: int) -> Count:
    text = _(
        "In how many ways can {k} be split into a sum of {n} whole numbers, each 1 or more? Numbers may repeat. The "
        "same numbers in a different order count as a different way."
    )
    return _shared(text.format(n=n, k=k), k, [1] * n, _parts_key(), are_things=False)


def _sum_of(n: int) -> str:
    return " + ".join("abcde"[:n])


@SKILL.setting("equation", {2: {"n": span(3, 5), "k": span(6, 20)}}, {"n": span(2, 3), "k": span(3, 5)}, "partition")
def equation(n: int, k: int) -> Count:
    text = _(
        "How many solutions does {equation} have, if each letter stands for a whole number, 0 or more? The numbers may "
        "be equal. Swapping two different values gives another solution."
    )
    return _shared(text.format(equation=f"{_sum_of(n)} = {k}"), k, [0] * n, _parts_key(), are_things=False)


@SKILL.setting("inequality", {3: {"n": span(3, 5), "k": span(6, 18)}}, {"n": [2], "k": span(2, 4)}, "partition")
def inequality(n: int, k: int) -> Count:
    text = _(
        "How many solutions does {equation} have, if each letter stands for a whole number, 0 or more? The numbers may "
        "be equal. Swapping two different values gives another solution."
    )
    key = _("Each star is 1. The bars separate the numbers, and the last share is what is left over.")
    model = _shared(text.format(equation=f"{_sum_of(n)} ≤ {k}"), k, [0] * (n + 1), key, are_things=False)
    spare = _("Add one more letter, for what is left over. Then the {n} letters add up to exactly {k}.")
    exact = _shares(k, [0] * n).read_as(lambda each: (*each, 0))
    return replace(
        model,
        working=[spare.format(n=n + 1, k=k), *model.working],
        nudge=_("What is left over could be one more share. How many bars would there be then?"),
        errors=[
            mistakes.CASE_MISSED(
                exact, _("That counts the solutions with exactly that total. May the total be smaller?")
            ),
            EDGE_MISSED(_shares(k, [*[0] * n, 1]), _("Does ≤ allow exactly that total? Have you counted that case?")),
            EMPTY_MISSED(_shares(k, [*[1] * n, 0])),
        ],
    )


@SKILL.setting(
    "capped",
    {3: {"n": span(3, 5), "k": span(8, 15), "m": span(2, 5)}},
    {"n": [3], "k": span(3, 5), "m": span(1, 2)},
    "distribution",
)
def capped(n: int, k: int, m: int) -> Count:
    text = _(
        "You have {k} identical sweets, and share them all among {n} children. The youngest gets at most {m}, and "
        "perhaps none. Each of the others may get any number, or none. In how many ways can you do it?"
    )
    key = _("Each star is a sweet. The bars separate the children, and the youngest comes first.")
    model, others = _shared(text.format(n=n, k=k, m=m), k, [0] * n, key), [0] * (n - 1)
    everything, too_many = _shares(k, [0] * n), _shares(k, [m + 1, *others])
    answer = everything.value - too_many.value
    spoilt = _("The youngest gets too many if {used} are set aside for that child first: {working} ways.")
    return replace(
        model,
        answer=answer,
        outcomes=lambda: (each for each in _all_shares(k, n) if each[0] <= m),
        working=[
            _("With no condition, there would be {working} ways. Take away the cases that are not allowed.").format(
                working=f"C({k + n - 1}, {n - 1}) = {everything.value}"
            ),
            spoilt.format(used=m + 1, working=f"C({k - m + n - 2}, {n - 1}) = {too_many.value}"),
            f"{everything.value} − {too_many.value} = {answer}.",
        ],
        nudge=_("In how many ways would the youngest get too many?"),
        errors=[
            EDGE_MISSED(
                everything - _shares(k, [m, *others]),
                _("Does “at most” allow exactly that many? Have you counted that case?"),
            ),
            mistakes.OPPOSITE(too_many),
            mistakes.CONDITION_IGNORED(everything),
        ],
        example=(1, *[(k - 1 + at) // (n - 1) for at in range(n - 1)]),
    )
