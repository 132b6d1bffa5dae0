"""One kind or another, and never both: add."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from math import prod
from operator import add, mul

from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import times
from triolearn.course.practice.mistakes import Error
from triolearn.course.practice.model import Count
from triolearn.course.practice.pictures import Look, bag, row, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.ways import Outcome, Things, every_row, letters, one_of, picks, triples_and_others
from triolearn.text import N_, _

SKILL = Skill("sum-rule", N_("Add or multiply?"), "choices-in-a-row", 2, WORDINGS)

_THREE = {"a": span(2, 3), "b": span(2, 3), "c": span(2, 3)}


def in_cases(
    text: str,
    split: str,
    cases: Sequence[Sequence[int]],
    outcomes: Callable[[], Iterable[Outcome]],
    errors: Sequence[Error],
    things: Sequence[Things],
    example: Outcome,
    key: str = "",
    look: Look = row,
) -> Count:
    """Each case is a product, given by its factors."""
    total = sum(map(prod, cases))
    return Count(
        text=text,
        answer=total,
        outcomes=outcomes,
        working=[
            split,
            _("Nothing belongs to two cases, so count each case and add."),
            f"{' + '.join(map(times, cases))} = {total}.",
        ],
        nudge=_("Split the possibilities into cases that do not overlap. How many are there in each?"),
        errors=errors,
        things=things,
        example=example,
        key=key,
        look=look,
    )


@SKILL.setting("prize", {1: {"a": span(3, 19), "b": span(3, 15)}}, {"a": span(2, 4), "b": span(3, 4)})
def prize(a: int, b: int) -> Count:
    text = _(
        "You win one prize: either one of {a} different books or one of {b} different games. How many different prizes "
        "could you choose?"
    )
    books, games = letters(a), span(1, b)
    return in_cases(
        text.format(a=a, b=b),
        _("The prize is a book or a game."),
        [[a], [b]],
        lambda: every_row([*books, *games], 1),
        [mistakes.MULTIPLIED(one_of(books) * one_of(games))],
        [books, games],
        (b,),
        _("Letters are books, and numbers are games."),
    )


@SKILL.setting(
    "roads",
    {1: {"a": span(2, 5), "b": span(2, 5), "c": span(2, 4)}, 2: {"a": span(4, 8), "b": span(4, 8), "c": span(2, 6)}},
    _THREE,
)
def roads(a: int, b: int, c: int) -> Count:
    text = _(
        "There are {a} paths from the camp to the lake, and {b} from the lake to the summit. Another {c} paths go "
        "straight from the camp to the summit. How many routes lead from the camp to the summit, never going back?"
    )
    first, second, direct = letters(a), span(1, b), letters(c).lower()
    return in_cases(
        text.format(a=a, b=b, c=c),
        _("A route goes by the lake, or it goes straight there."),
        [[a, b], [c]],
        lambda: [*((x, y) for x in first for y in second), *((z,) for z in direct)],
        [
            mistakes.MULTIPLIED(one_of(first) * one_of(second) * one_of(direct)),
            mistakes.ADDED(one_of(first) + one_of(second) + one_of(direct)),
            mistakes.CASE_MISSED(one_of(first) * one_of(second)),
        ],
        [first, second, direct],
        ("B", 1),
        _("Capital letters lead to the lake, numbers lead on from it, and small letters go straight to the summit."),
    )


@SKILL.setting("two-courses", {2: {"a": span(2, 7), "b": span(4, 9), "c": span(2, 7)}}, _THREE)
def two_courses(a: int, b: int, c: int) -> Count:
    text = _(
        "A menu has {a} starters, {b} main courses and {c} desserts. A lunch is a main course with either a starter "
        "or a dessert, but not both. How many different lunches are there?"
    )
    starters, mains, desserts = letters(a), span(1, b), letters(c).lower()
    return in_cases(
        text.format(a=a, b=b, c=c),
        _("A lunch has a starter, or it has a dessert."),
        [[a, b], [b, c]],
        lambda: [(x, main) if x in starters else (main, x) for main in mains for x in starters + desserts],
        [
            mistakes.MULTIPLIED(one_of(starters) * one_of(mains) * one_of(desserts)),
            mistakes.ADDED(one_of(starters) + one_of(mains) + one_of(desserts)),
            mistakes.CASE_MISSED(one_of(starters) * one_of(mains)),
        ],
        [starters, mains, desserts],
        ("B", 1),
        _("Capital letters are starters, numbers are main courses, and small letters are desserts."),
    )


@SKILL.setting("piles", {2: {"t": span(2, 6), "b": span(4, 14)}}, {"t": span(2, 3), "b": span(2, 3)}, "partition")
def piles(t: int, b: int) -> Count:
    text = _(
        "A triple is a tile with three equal numbers. You have {t} triples and {b} other tiles, all different. You "
        "split them into a pile to keep and a pile to give away. You keep either one triple alone, or one triple and "
        "one of the {b} other tiles. In how many ways can you do it?"
    )
    triples, others = triples_and_others(t, b)
    alone, with_another = one_of(triples), one_of(triples) * one_of(others)
    return in_cases(
        text.format(t=t, b=b),
        _("You keep one tile, or you keep two."),
        [[t], [t, b]],
        lambda: [(triple, *more) for triple in triples for more in [(), *every_row(others, 1)]],
        [
            mistakes.CASE_MISSED(with_another),
            mistakes.ADDED(alone + alone + one_of(others)),
            mistakes.MULTIPLIED(t * t * b, _("Did you multiply the cases? Can you keep one tile and two at once?")),
        ],
        [triples, others],
        (triples[1], others[0]),
        _("The picture shows the tiles that you keep."),
        bag,
    )


@SKILL.setting(
    "lengths", {2: {"n": span(3, 9), "k": [2]}, 3: {"n": span(4, 12), "k": span(3, 5)}}, {"n": span(2, 3), "k": [2]}
)
def lengths(n: int, k: int) -> Count:
    text = _(
        "A password is 1 to {k} letters long, and uses an alphabet of {n} letters. Letters may repeat, and their order "
        "matters. How many passwords are there?"
    )
    alphabet = letters(n)
    cases = [picks(alphabet, length, order=True, repeat=True) for length in span(1, k)]
    return in_cases(
        text.format(n=n, k=k),
        _("Take each length in turn."),
        [[n] * length for length in span(1, k)],
        lambda: dict.fromkeys(tuple("".join(each)) for each in every_row(["", *alphabet], k) if any(each)),
        [
            mistakes.CASE_MISSED(cases[-1], _("That counts the longest ones. What about the shorter ones?")),
            mistakes.MULTIPLIED(
                reduce(mul, cases), _("Did you multiply the cases? Can a password have two lengths at once?")
            ),
            mistakes.REPEATS_MISSED(
                reduce(add, (picks(alphabet, size, order=True, repeat=False) for size in span(1, k)))
            ),
        ],
        [alphabet],
        ("B", "A"),
    )


@SKILL.setting("two-subjects", {3: {"a": span(3, 9), "b": span(4, 10), "c": span(2, 8)}}, _THREE)
def two_subjects(a: int, b: int, c: int) -> Count:
    text = _(
        "A shelf has {a} novels, {b} comics and {c} biographies, all different. You take two books of different kinds. "
        "Their order does not matter. How many different pairs could you take?"
    )
    kinds: list[Things] = [letters(a), span(1, b), letters(c).lower()]
    books, (x, y, z) = [book for kind in kinds for book in kind], map(one_of, kinds)

    def is_pair(first: object, second: object) -> bool:
        return books.index(first) < books.index(second) and not any({first, second} <= set(kind) for kind in kinds)

    return in_cases(
        text.format(a=a, b=b, c=c),
        _("There is a case for each pair of kinds."),
        [[a, b], [a, c], [b, c]],
        lambda: [each for each in every_row(books, 2) if is_pair(*each)],
        [
            mistakes.MULTIPLIED(x * y * z, _("That takes one book of every kind. How many books do you take?")),
            mistakes.CONDITION_IGNORED(picks(books, 2, order=False, repeat=False)),
            mistakes.ORDER_COUNTED((x * y + x * z + y * z) * 2),
            mistakes.CASE_MISSED(x * y + y * z),
        ],
        kinds,
        ("B", 1),
        _("Capital letters are novels, numbers are comics, and small letters are biographies."),
    )


@SKILL.setting(
    "same-floor", {3: {"a": span(3, 12), "b": span(3, 12)}}, {"a": span(2, 3), "b": span(2, 3)}, "distribution"
)
def same_floor(a: int, b: int) -> Count:
    text = _(
        "A hotel has {a} free rooms on one floor and {b} on another. Two guests, X and Y, each get a room of their "
        "own, and both must be on the same floor. In how many ways can they be given their rooms?"
    )
    low, high = letters(a), span(1, b)
    rooms = [*low, *high]
    first, second = (picks(floor, 2, order=True, repeat=False) for floor in (low, high))
    return in_cases(
        text.format(a=a, b=b),
        _("Take each floor in turn. X gets any room there, and Y gets another."),
        [[a, a - 1], [b, b - 1]],
        lambda: [(x, y) for x, y in every_row(rooms, 2) if x != y and (x in high) == (y in high)],
        [
            mistakes.MULTIPLIED(first * second, _("Did you multiply the cases? Can they be on both floors at once?")),
            mistakes.ORDER_IGNORED(
                picks(low, 2, order=False, repeat=False) + picks(high, 2, order=False, repeat=False)
            ),
            mistakes.REPEATS_ALLOWED(one_of(low) * one_of(low) + one_of(high) * one_of(high)),
            mistakes.CONDITION_IGNORED(picks(rooms, 2, order=True, repeat=False)),
        ],
        [low, high],
        (2, 1),
        _("Letters are rooms on one floor, and numbers are rooms on the other."),
        under("XY"),
    )
