"""Adding up without adding: by partners, and by equal piles."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, permutations
from math import comb, perm

from triolearn.counting import sets
from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import falling, power
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Count
from triolearn.course.practice.pictures import Look, bag, row, shared_among, tile, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.ways import Outcome, Things, Value, Ways, every_row, letters, picks, subsets, unordered
from triolearn.text import N_, _

SKILL = Skill("sums", N_("Adding without adding"), "sums", 1, WORDINGS)

PAIRS_TWICE = Mistake(
    "pairs-twice",
    N_("Counted each pair of partners twice"),
    N_("Did you multiply by what two partners add up to? How many pairs of partners are there?"),
)
NOT_ADDED = Mistake(
    "counted-not-added",
    N_("Counted them, and did not add them up"),
    N_("That is how many there are. What is each one worth, on average?"),
)
WRONG_MEAN = Mistake(
    "wrong-mean",
    N_("Took the wrong middle value"),
    N_("What are the smallest and the largest numbers? What lies halfway between them?"),
)
ONE_PART = Mistake(
    "one-part",
    N_("Added up only one number from each"),
    N_("That takes one number from each. How many numbers does each have?"),
)
LAST_MISSED = Mistake(
    "last-missed",
    N_("Counted one number too few"),
    N_("How many whole numbers are there from 3 to 5? Is that 5 − 3?"),
)
TILES_NOT_CORNERS = Mistake(
    "tiles-not-corners",
    N_("Counted tiles, not corners"),
    N_("That is how many tiles show it. How many corners does a triple give?"),
)
PLACE_VALUE = Mistake(
    "place-value",
    N_("Added digits without their place values"),
    N_("That adds up the digits. What is a digit worth in the tens place?"),
)
_Worth = Callable[[Outcome], Value]


def _weighed(ways: Ways, mean: Value, worth: _Worth) -> Ways:
    """What a method adds up, when its entries are worth this much on average."""
    return Ways(ways.value * mean, lambda: ((entry, weight * worth(entry)) for entry, weight in ways.weighed()))


def _by_partners(
    text: str,
    ways: Ways,
    outcomes: Callable[[], Iterable[Outcome]],
    pair: int,
    steps: Sequence[str],
    errors: Sequence[Error],
    example: Outcome | None,
    *,
    things: Sequence[Things] = (),
    look: Look = row,
    worth: _Worth = sum,
    key: str = "",
) -> Count:
    """`steps` say how many there are and who their partners are. `pair` is what two partners add up to."""
    count, total = ways.value, _weighed(ways, Fraction(pair, 2), worth)
    halved = _("Two partners add up to {pair}, so each is worth half of that on average.").format(pair=pair)
    return Count(
        text=text,
        answer=count * pair // 2,
        outcomes=outcomes,
        worth=worth,
        working=[*steps, halved, f"{count} × {pair} ÷ 2 = {count * pair // 2}."],
        nudge=_("Give each a partner, small with large. What do two partners add up to, and how many pairs are there?"),
        errors=[PAIRS_TWICE(total * 2), NOT_ADDED(ways), *errors],
        look=look,
        things=things,
        example=example,
        key=key,
    )


def _in_all(working: object) -> str:
    return _("There are {working} of them in all.").format(working=working)


def _swapped(ends: int) -> str:
    return _("To find a partner, swap each number x for {ends} − x.").format(ends=ends)


@SKILL.setting(
    "run",
    {1: {"low": span(1, 12), "count": span(9, 30)}, 2: {"low": span(15, 60), "count": span(31, 70)}},
    {"low": span(2, 3), "count": span(4, 6)},
)
def run(low: int, count: int) -> Count:
    high = low + count - 1
    text = _("What is the total of all the whole numbers from {low} to {high}, both included?")
    numbers = span(low, high)
    return _by_partners(
        text.format(low=low, high=high),
        picks(numbers, 1, order=True, repeat=True),
        lambda: every_row(numbers, 1),
        low + high,
        [_in_all(f"{high} − {low} + 1 = {count}"), _swapped(low + high)],
        [LAST_MISSED(Fraction((count - 1) * (low + high), 2))],
        None,
        things=[numbers],
    )


def _set_total(text: str, top: int, k: int, look: Look) -> Count:
    numbers, mean = span(0, top), Fraction(k * top, 2)
    pieces = picks(numbers, k, order=False, repeat=True)
    errors = [
        mistakes.ORDER_COUNTED(
            _weighed(picks(numbers, k, order=True, repeat=True), mean, sum),
            _("Does your list have the same numbers twice, in different orders?"),
        ),
        mistakes.REPEATS_MISSED(_weighed(picks(numbers, k, order=False, repeat=False), mean, sum)),
        WRONG_MEAN(pieces.value * Fraction(k * (top + 1), 2)),
        ONE_PART(pieces.value * mean / k),
    ]
    model = _by_partners(
        text.format(top=top),
        pieces,
        lambda: (each for each in every_row(numbers, k) if each == unordered(each)),
        k * top,
        [_in_all(f"C({top + k}, {k}) = {pieces.value}"), _swapped(top)],
        [error for error in errors if error.value],
        (0, *[1] * (k - 1)),
        things=[numbers],
        look=look,
    )
    return replace(model, same=unordered)


@SKILL.setting("tiles", {1: {"top": span(2, 4)}, 2: {"top": span(5, 9)}, 3: {"top": span(10, 20)}}, {"top": span(1, 2)})
def tiles(top: int) -> Count:
    text = _(
        "A set has one tile for each choice of three numbers from 0 to {top}. Numbers may repeat, and their order "
        "does not matter. What is the total of all the numbers on all its tiles?"
    )
    return _set_total(text, top, 3, tile)


@SKILL.setting("dominoes", {1: {"top": span(3, 7)}, 2: {"top": span(7, 18)}}, {"top": span(2, 3)})
def dominoes(top: int) -> Count:
    text = _(
        "A set has one domino for each pair of numbers from 0 to {top}, doubles included. The domino 1-2 is the same "
        "as 2-1. What is the total of all the numbers on all the dominoes?"
    )
    return _set_total(text, top, 2, row)


@SKILL.setting("corners", {1: {"top": span(2, 9)}, 2: {"top": span(8, 16)}}, {"top": span(1, 2)})
def corners(top: int) -> Count:
    text = _(
        "A set has one tile for each choice of three numbers from 0 to {top}. Numbers may repeat, and their order does "
        "not matter. That makes {count} tiles. Each is a triangle with one number in each corner. Over the whole set, "
        "how many corners show a 1?"
    )
    n, count = top + 1, sets.tile_count(top + 1)
    showing = picks(range(n), 2, order=False, repeat=True).read_as(lambda others: (1, *others))
    return Count(
        text=text.format(top=top, count=count),
        answer=3 * count // n,
        outcomes=lambda: (each for each in every_row(range(n), 3) if each == unordered(each) and 1 in each),
        worth=lambda each: each.count(1),
        working=[
            _("There are {working} corners.").format(working=f"3 × {count} = {3 * count}"),
            _("Sort them by number. No number is special, so they make {n} equal piles.").format(n=n),
            f"{3 * count} ÷ {n} = {3 * count // n}.",
        ],
        nudge=_("How many corners are there in all, and how many equal piles?"),
        errors=[
            TILES_NOT_CORNERS(showing),
            mistakes.ZERO_MISSED(Fraction(3 * count, top)),
            ONE_PART(Fraction(count, n), _("How many corners does each tile have?")),
        ],
        same=unordered,
        look=tile,
        things=[range(n)],
        example=(0, 1, 1),
    )


@SKILL.setting(
    "dice", {1: {"n": span(3, 8), "k": [2]}, 2: {"n": [4, 6, 8, 10, 12], "k": span(3, 4)}}, {"n": span(2, 3), "k": [2]}
)
def dice(n: int, k: int) -> Count:
    text = _(
        "You throw {k} dice of different colours. Each can show any number from 1 to {n}. A result is the number shown "
        "by each colour, and its score is the sum of those numbers. What is the total of the scores of all possible "
        "results?"
    )
    faces, mean = span(1, n), Fraction(k * (n + 1), 2)
    colours = _("One die shows 1 and another shows 2. If they swap, is that the same result?")
    return _by_partners(
        text.format(n=n, k=k),
        picks(faces, k, order=True, repeat=True),
        lambda: every_row(faces, k),
        k * (n + 1),
        [_in_all(f"{power(n, k)} = {n**k}"), _swapped(n + 1)],
        [
            mistakes.ORDER_IGNORED(_weighed(picks(faces, k, order=False, repeat=True), mean, sum), colours),
            WRONG_MEAN(Fraction(n**k * k * n, 2)),
            ONE_PART(_weighed(picks(faces, k, order=True, repeat=True), mean / k, lambda each: each[0])),
        ],
        (n, *[1] * (k - 1)),
        things=[faces],
        look=under(letters(k)),
        key=_("Each letter is a colour."),
    )


@SKILL.setting(
    "cards",
    {2: {"n": span(5, 9), "k": span(2, 3)}, 3: {"n": span(9, 15), "k": span(3, 6)}},
    {"n": span(4, 5), "k": [2]},
    "partition",
)
def cards(n: int, k: int) -> Count:
    text = _(
        "You have {n} cards, numbered from 1 to {n}. You split them into a pile of {k} that you keep, and a pile that "
        "you give away. The order in a pile does not matter. For every possible split, you write down the sum of the "
        "cards that you keep. What do all those sums add up to?"
    )
    numbers, mean = span(1, n), Fraction(k * (n + 1), 2)
    model = _by_partners(
        text.format(n=n, k=k),
        subsets(numbers, k),
        lambda: combinations(numbers, k),
        k * (n + 1),
        [_in_all(f"C({n}, {k}) = {comb(n, k)}"), _swapped(n + 1)],
        [
            mistakes.ORDER_COUNTED(_weighed(picks(numbers, k, order=True, repeat=False), mean, sum)),
            WRONG_MEAN(Fraction(comb(n, k) * k * n, 2)),
            ONE_PART(comb(n, k) * mean / k),
        ],
        (*span(1, k - 1), n),
        things=[numbers],
        look=bag,
        key=_("The picture shows the cards that you keep."),
    )
    return replace(model, same=unordered)


@SKILL.setting("stickers", {3: {"n": span(3, 6), "k": span(5, 14)}}, {"n": span(2, 3), "k": span(2, 3)}, "distribution")
def stickers(n: int, k: int) -> Count:
    text = _(
        "You have {k} identical stickers, and list every way to share them all among {n} children. A child may get any "
        "number of them, or none. One of the children is A. For each way, you write down how many stickers A gets. "
        "What do those numbers add up to?"
    )
    children = letters(n)
    ways = picks(children, k, order=False, repeat=True)
    count, answer = ways.value, ways.value * k // n

    def of_a(each: Outcome) -> int:
        return each.count("A")

    return Count(
        text=text.format(n=n, k=k),
        answer=answer,
        outcomes=lambda: (each for each in every_row(children, k) if each == unordered(each)),
        worth=of_a,
        working=[
            _("By stars and bars, the list has {working} ways.").format(working=f"C({n + k - 1}, {k}) = {count}"),
            _("They hold {working} stickers in all. No child is special, so each gets an equal share of those.").format(
                working=f"{count} × {k} = {count * k}"
            ),
            f"{count * k} ÷ {n} = {answer}.",
        ],
        nudge=_("How many stickers are there in the whole list? Does any child get more of them than another?"),
        errors=[
            NOT_ADDED(ways),
            mistakes.CONDITION_IGNORED(ways * k, _("That adds up every child's stickers. What share of them is A's?")),
            mistakes.EQUAL_AS_DIFFERENT(_weighed(picks(children, k, order=True, repeat=True), Fraction(k, n), of_a)),
            WRONG_MEAN(
                Fraction(count * k, 2),
                _("Did you give A half of the stickers, on average? Could every child get half?"),
            ),
        ],
        same=unordered,
        look=shared_among(children),
        example=unordered(("A", *(children * k)[: k - 1])),
        key=_("Under each child's letter is how many stickers that child gets."),
    )


@SKILL.setting("numbers", {3: {"top": span(4, 9), "k": span(2, 4)}}, {"top": span(3, 4), "k": [2]})
def numbers(top: int, k: int) -> Count:
    text = _(
        "You write down every number with {k} digits that can be made from the digits 1 to {top}, with no digit used "
        "twice. What is the total of all those numbers?"
    )
    digits, ones = span(1, top), int("1" * k)
    rows, mean = picks(digits, k, order=True, repeat=False), Fraction(ones * (top + 1), 2)

    def value(each: Outcome) -> int:
        return int("".join(map(str, each)))

    return _by_partners(
        text.format(top=top, k=k),
        rows,
        lambda: permutations(digits, k),
        ones * (top + 1),
        [
            _in_all(f"{falling(top, k)} = {perm(top, k)}"),
            _("To find a partner, swap each digit x for {ends} − x.").format(ends=top + 1),
        ],
        [
            PLACE_VALUE(_weighed(rows, Fraction(k * (top + 1), 2), sum)),
            mistakes.REPEATS_ALLOWED(_weighed(picks(digits, k, order=True, repeat=True), mean, value)),
        ],
        (top, *span(1, k - 1)),
        things=[digits],
        worth=value,
    )
