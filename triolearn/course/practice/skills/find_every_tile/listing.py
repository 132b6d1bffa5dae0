"""Listing with a system: fix one thing, and count what can go with it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, combinations_with_replacement, product

from triolearn.course.practice import mistakes
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Count, need
from triolearn.course.practice.pictures import Look, bag, row, tile, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.ways import Outcome, Things, Ways, every_row, letters, listed, unordered
from triolearn.text import N_, _

SKILL = Skill("listing", N_("Listing with a system"), "find-every-tile", 1, WORDINGS)

EDGE_MISSED = Mistake(
    "edge-missed",
    N_("Left out the case on the boundary"),
    N_("Does “at least” allow exactly that many? Are those in your list?"),
)
EQUALS_MISSED = Mistake(
    mistakes.REPEATS_MISSED.id,
    mistakes.REPEATS_MISSED.name,
    N_("Can two of the numbers be equal? Are those in your list?"),
)
ALL_USED = Mistake(
    "all-kinds-used",
    N_("Used every kind at least once"),
    N_("Must every kind be used? Is there a way that leaves one out?"),
)


def by_cases(
    text: str,
    system: str,
    cases: Mapping[int, int],
    outcomes: Callable[[], Iterable[Outcome]],
    errors: Sequence[Error],
    example: Outcome,
    things: Sequence[Things] = (),
    *,
    look: Look = row,
    order: bool = True,
    key: str = "",
) -> Count:
    """`system` says what is fixed first, and `cases` how many outcomes each value of that leaves."""
    found = {first: count for first, count in cases.items() if count}
    errors = [error for error in errors if error.value]
    need(len(found) > 1)
    need(len({error.value for error in errors}) == len(errors))  # Small numbers often leave two errors alike.
    each = "; ".join(f"{first} → {count}" for first, count in found.items())
    return Count(
        text=text,
        answer=sum(found.values()),
        outcomes=outcomes,
        working=[
            system,
            _("Count the possibilities in each case: {cases}.").format(cases=each),
            f"{' + '.join(map(str, found.values()))} = {sum(found.values())}.",
        ],
        nudge=_("List them with a system: fix one thing, and write down all that can go with it. Then change it."),
        errors=errors,
        same=tuple if order else unordered,
        look=look,
        things=things,
        example=example,
        key=key,
    )


def _pairs(total: int, low: int, high: int) -> int:
    """Ordered pairs with this total."""
    return len(span(max(low, total - high), min(high, total - low)))


def _rising(total: int, low: int, high: int, gap: int = 0) -> dict[int, int]:
    """Threes with this total that rise by at least `gap` each time, by their smallest number."""
    return {a: len(span(max(a + gap, total - a - high), (total - a - gap) // 2)) for a in span(low, high)}


def _threes(total: int, low: int, high: int, *, order: bool = False, repeat: bool = True) -> Ways:
    numbers = span(low, high)

    def entries() -> Iterable[Outcome]:
        choose = combinations_with_replacement if repeat else combinations
        return (each for each in (product(numbers, repeat=3) if order else choose(numbers, 3)) if sum(each) == total)

    if order:
        return listed(sum(_pairs(total - a, low, high) for a in numbers), entries)
    return listed(sum(_rising(total, low, high, int(not repeat)).values()), entries)


def _sorted_threes(total: int, low: int, high: int) -> list[Outcome]:
    return [each for each in every_row(span(low, high), 3) if sum(each) == total and each == unordered(each)]


def _near_equal(total: int) -> Outcome:
    return tuple((total + extra) // 3 for extra in range(3))


@SKILL.setting(
    "spinners",
    {1: {"a": span(3, 6), "b": span(4, 6), "least": span(4, 9)}},
    {"a": span(2, 3), "b": span(3, 4), "least": span(3, 5)},
)
def spinners(a: int, b: int, least: int) -> Count:
    need(a <= b and least < a + b)
    text = _(
        "A red spinner is numbered 1 to {a}, and a blue one is numbered 1 to {b}. You spin each once. Red 1 with blue "
        "2 is a different result from red 2 with blue 1. How many results have a total of at least {least}?"
    )
    red, blue = span(1, a), span(1, b)

    def reaching(total: int, *, rising: bool = False) -> Ways:
        count = sum(len(span(max(x if rising else 1, total - x), b)) for x in red)
        return listed(
            count, lambda: ((x, y) for x, y in product(red, blue) if x + y >= total and (x <= y or not rising))
        )

    swap = _("Have you listed any result in which red shows more than blue?")
    return by_cases(
        text.format(a=a, b=b, least=least),
        _("Take each number on the red spinner in turn."),
        {x: len(span(max(1, least - x), b)) for x in red},
        lambda: [(x, y) for x in red for y in blue if x + y >= least],
        [EDGE_MISSED(reaching(least + 1)), mistakes.ORDER_IGNORED(reaching(least, rising=True), swap)],
        (a, b),
        [red, blue],
        key=_("The red spinner's number comes first."),
    )


@SKILL.setting(
    "dominoes",
    {1: {"top": span(3, 6), "least": span(2, 6)}, 2: {"top": span(6, 9), "least": span(4, 10)}},
    {"top": span(2, 4), "least": span(2, 3)},
)
def dominoes(top: int, least: int) -> Count:
    text = _(
        "A set has one domino for each pair of numbers from 0 to {top}, doubles included. The domino 1-2 is the same "
        "as 2-1. How many of the dominoes have a total of at least {least}?"
    )
    numbers = span(0, top)

    def cases(total: int, gap: int = 0) -> dict[int, int]:
        return {x: len(span(max(x + gap, total - x), top)) for x in numbers}

    def reaching(total: int, gap: int) -> Ways:
        return listed(
            sum(cases(total, gap).values()),
            lambda: ((x, y) for x, y in product(numbers, numbers) if x + y >= total and x + gap <= y),
        )

    both_ways = reaching(least, 0) + reaching(least, 1).read_as(lambda pair: pair[::-1])
    return by_cases(
        text.format(top=top, least=least),
        _("Write each one with its smallest number first. Take each smallest number in turn."),
        cases(least),
        lambda: [each for each in every_row(numbers, 2) if sum(each) >= least and each == unordered(each)],
        [
            mistakes.ORDER_COUNTED(both_ways, _same_numbers()),
            EQUALS_MISSED(reaching(least, 1)),
            EDGE_MISSED(reaching(least + 1, 0)),
        ],
        (top - 1, top),
        [numbers],
        order=False,
    )


def _same_numbers() -> str:
    return _("Does your list have the same numbers twice, in different orders?")


@SKILL.setting(
    "tile-total",
    {2: {"top": span(4, 7), "total": span(4, 14)}, 3: {"top": span(8, 12), "total": span(10, 20)}},
    {"top": span(2, 4), "total": span(3, 5)},
)
def tile_total(top: int, total: int) -> Count:
    text = _(
        "A set has one tile for each choice of three numbers from 0 to {top}. Numbers may repeat, and their order "
        "does not matter. On how many tiles do the numbers add up to {total}?"
    )
    return by_cases(
        text.format(top=top, total=total),
        _("Write each one with its smallest number first. Take each smallest number in turn."),
        _rising(total, 0, top),
        lambda: _sorted_threes(total, 0, top),
        [
            mistakes.ORDER_COUNTED(_threes(total, 0, top, order=True), _same_numbers()),
            EQUALS_MISSED(_threes(total, 0, top, repeat=False)),
            mistakes.ZERO_MISSED(_threes(total, 1, top), _("Can a corner show 0? Are those tiles in your list?")),
        ],
        _near_equal(total),
        [span(0, top)],
        look=tile,
        order=False,
    )


@SKILL.setting(
    "sweets",
    {2: {"total": span(5, 12), "most": span(3, 6)}, 3: {"total": span(10, 20), "most": span(7, 10)}},
    {"total": span(4, 6), "most": span(2, 3)},
    "distribution",
)
def sweets(total: int, most: int) -> Count:
    need(most < total - 1)
    text = _(
        "You share out {total} identical sweets among three children, A, B and C. Each child gets at least one sweet, "
        "and at most {most}. In how many ways can you do it?"
    )
    who = _("A gets 1 and B gets 2, or A gets 2 and B gets 1. Would they think that those are the same?")
    return by_cases(
        text.format(total=total, most=most),
        _("Take each number of sweets that A could get in turn."),
        {a: _pairs(total - a, 1, most) for a in span(1, most)},
        lambda: [each for each in every_row(span(1, most), 3) if sum(each) == total],
        [
            mistakes.ORDER_IGNORED(_threes(total, 1, most), who),
            mistakes.CONDITION_IGNORED(_threes(total, 1, total, order=True)),
        ],
        _near_equal(total),
        look=under(letters(3)),
    )


@SKILL.setting("heaps", {2: {"total": span(7, 11)}, 3: {"total": span(12, 20)}}, {"total": span(5, 8)}, "partition")
def heaps(total: int) -> Count:
    text = _(
        "You split {total} identical counters into three heaps, none of them empty. Only the sizes of the heaps "
        "matter, not their order. In how many ways can you do it?"
    )
    return by_cases(
        text.format(total=total),
        _("Write each one with its smallest number first. Take each smallest number in turn."),
        _rising(total, 1, total),
        lambda: _sorted_threes(total, 1, total),
        [
            mistakes.ORDER_COUNTED(_threes(total, 1, total, order=True), _same_numbers()),
            EQUALS_MISSED(_threes(total, 1, total, repeat=False)),
            mistakes.CONDITION_IGNORED(_threes(total, 0, total)),
        ],
        _near_equal(total),
        look=bag,
        order=False,
        key=_("Each number is the size of a heap."),
    )


@SKILL.setting(
    "stamps",
    {1: {"total": span(6, 11), "big": span(4, 5)}, 3: {"total": span(14, 25), "big": span(3, 5)}},
    {"total": span(4, 7), "big": span(3, 4)},
)
def stamps(total: int, big: int) -> Count:
    text = _(
        "You have plenty of stamps worth 1, 2 and {big} euros. In how many ways can you make exactly {total} euros? "
        "You need not use every kind, and the order of the stamps does not matter."
    )

    def cases(amount: int) -> dict[int, int]:
        return {count: (amount - big * count) // 2 + 1 for count in span(0, amount // big)}

    def making(least: int) -> list[Outcome]:
        counts = every_row(span(least, total), 3)
        return [(1,) * x + (2,) * y + (big,) * z for x, y, z in counts if x + 2 * y + big * z == total]

    return by_cases(
        text.format(total=total, big=big),
        _("Take each possible number of the dearest stamps in turn. Then choose how many 2s: the rest are 1s."),
        cases(total),
        lambda: making(0),
        [
            ALL_USED(listed(sum(cases(total - 3 - big).values()), lambda: making(1))),
            mistakes.CASE_MISSED(
                listed(sum(cases(total - big).values()), lambda: (each for each in making(0) if big in each)),
                _("Can you make it without the dearest stamps?"),
            ),
        ],
        (1,) * (total % big) + (big,) * (total // big),
        [(1, 2, big)],
        look=bag,
        order=False,
    )
