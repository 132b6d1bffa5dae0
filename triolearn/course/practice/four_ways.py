"""The four plain models, by whether order matters and whether things repeat. A setting need only give the words."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from math import comb, factorial, perm
from operator import add
from random import Random

from triolearn.course.practice import mistakes
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Count, need
from triolearn.course.practice.pictures import Look, bag, row
from triolearn.course.practice.ways import Outcome, Things, all_different, every_row, one_of, picks, unordered
from triolearn.text import N_, _

BOTH_WRONG = Mistake(
    "order-and-repeats",
    N_("Mistook both order and repeats"),
    N_("Two things to check. Does another order make another possibility? And can the same one be chosen twice?"),
)
TIMES = Mistake(
    "numbers-multiplied",
    N_("Multiplied the two numbers in the question"),
    N_("Did you multiply the two numbers? Make just the first two choices: in how many ways can that be done?"),
)
ALL_ARRANGED = Mistake(
    "all-arranged",
    N_("Arranged everything, not just those chosen"),
    N_("That puts all of them in order. How many choices does the question need?"),
)
_MOST_FACTORS = 6


def times(factors: Iterable[object]) -> str:
    """A product written out, with dots if it is long."""
    written = [*map(str, factors)]
    return " × ".join(written if len(written) <= _MOST_FACTORS else [*written[:3], "…", written[-1]])


def falling(n: int, k: int) -> str:
    return times(range(n, n - k, -1))


def power(n: int | str, k: int) -> str:
    return f"{n}{str(k).translate(str.maketrans('0123456789', '⁰¹²³⁴⁵⁶⁷⁸⁹'))}"


def choosing(
    text: str, things: Things, k: int, *, order: bool, repeat: bool, why: str, key: str = "", look: Look | None = None
) -> Count:
    """Make k choices among the things. `why` is the first step of the working: what is chosen, and by which rules."""
    n = len(things)
    need(repeat or k <= n)

    def outcomes() -> Iterable[Outcome]:
        rows = (each for each in every_row(things, k) if repeat or all_different(each))
        return rows if order else (each for each in rows if each == unordered(each))

    rng = Random(n * k)
    some = rng.choices(things, k=k) if repeat else rng.sample(things, k)
    example = (*some[:-1], some[0]) if repeat and k > 2 else tuple(some)
    return Count(
        text=text,
        answer=picks(things, k, order=order, repeat=repeat).value,
        outcomes=outcomes,
        working=[why, *_working(n, k, order, repeat)],
        nudge=_(
            "Think of making the choices one by one. Would another order change the result? Can a choice come twice?"
        ),
        errors=_errors(things, k, order, repeat),
        same=tuple if order else unordered,
        look=look or (row if order else bag),
        things=[things],
        example=example if order else unordered(example),
        key=key,
        order_and_repeat=(order, repeat),
    )


def sharing(text: str, takers: Things, k: int, *, repeat: bool, why: str, key: str, look: Look | None = None) -> Count:
    """Give out k identical things. To count the order of the choices is then to take those things as different."""
    model = choosing(text, takers, k, order=False, repeat=repeat, why=why, key=key, look=look)
    ordered, *others = model.errors
    return replace(model, errors=[mistakes.EQUAL_AS_DIFFERENT(ordered.method), *others])


def with_errors(model: Count, *errors: Error) -> Count:
    """These are answered before the model's own."""
    ids = {error.id for error in errors}
    return replace(model, errors=[*errors, *(error for error in model.errors if error.id not in ids)])


def _errors(things: Things, k: int, order: bool, repeat: bool) -> list[Error]:
    n = len(things)
    about_order = mistakes.ORDER_IGNORED if order else mistakes.ORDER_COUNTED
    about_repeats = mistakes.REPEATS_MISSED if repeat else mistakes.REPEATS_ALLOWED
    errors = [
        about_order(picks(things, k, order=not order, repeat=repeat)),
        about_repeats(picks(things, k, order=order, repeat=not repeat)),
    ]
    if repeat or k < n:
        errors.append(BOTH_WRONG(picks(things, k, order=not order, repeat=not repeat)))
    if repeat:
        errors.append(mistakes.SWAPPED(picks(range(k), n, order=order, repeat=True).value))
    if repeat and not order:
        errors.append(mistakes.UNEVEN_GROUPS(picks(things, k, order=True, repeat=True) / factorial(k)))
    if order and not repeat and k < n - 1:
        errors.append(ALL_ARRANGED(picks(things, n, order=True, repeat=False).read_as(lambda each: each[:k])))
    if order and not repeat:
        errors.append(mistakes.ADDED(reduce(add, (one_of(things[used:]) for used in range(k)))))
    if k < n or repeat:
        errors.append(TIMES(one_of(things) * k))
    return [error for error in errors if error.value]


def _working(n: int, k: int, order: bool, repeat: bool) -> list[str]:
    if order and repeat:
        return [
            _("There are {k} choices to make, and each has all {n} options.").format(n=n, k=k),
            f"{times([n] * k)} = {power(n, k)} = {n**k}.",
        ]
    if order:
        each = _("The first choice has {n} options, and each later choice has one fewer. There are {k} choices.")
        return [each.format(n=n, k=k), f"{f'{n}!' if k == n else f'P({n}, {k})'} = {falling(n, k)} = {perm(n, k)}."]
    if repeat and k == 2:
        cases = _("The two choices are the same in {n} ways, and different in {working} ways.")
        return [cases.format(n=n, working=f"C({n}, 2) = {comb(n, 2)}"), f"{n} + {comb(n, 2)} = {comb(n + 1, 2)}."]
    if repeat:
        places = n + k - 1
        stars = _(
            "Draw a star for each choice, and a bar between one option and the next. "
            "Stars: {k}. Bars: {n} − 1 = {bars}."
        )
        return [
            stars.format(n=n, k=k, bars=n - 1),
            _("Each possibility is one way to choose which {k} of the {n} places hold stars.").format(n=places, k=k),
            f"C({places}, {k}) = {comb(places, k)}.",
        ]
    return [
        _("If order mattered, there would be {working} ways.").format(working=f"{falling(n, k)} = {perm(n, k)}"),
        _("That counts each possibility {working} times, once for each order.").format(
            working=f"{k}! = {factorial(k)}"
        ),
        f"C({n}, {k}) = {perm(n, k)} ÷ {factorial(k)} = {comb(n, k)}.",
    ]
