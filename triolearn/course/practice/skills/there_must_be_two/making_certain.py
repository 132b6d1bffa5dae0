"""The pigeonhole principle: picture the worst luck, and add one."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product
from math import comb

from triolearn.counting import sets
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Certainty, need
from triolearn.course.practice.pictures import Look, bag, boxes
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.skills.counted_twice.openings import a_set
from triolearn.course.practice.ways import Outcome, Things, letters
from triolearn.text import N_, _

SKILL = Skill("making-certain", N_("Making certain"), "there-must-be-two", 1, WORDINGS)

ONE_SHORT = Mistake(
    "one-short",
    N_("Stopped at the worst case"),
    N_("With the worst luck, are you there yet? What does one more do?"),
)
BEST_LUCK = Mistake(
    "best-luck",
    N_("Took the best case for the worst"),
    N_("That is enough with the best luck. What could happen with the worst?"),
)
EVERY_BOX = Mistake(
    "every-box-filled",
    N_("Filled every box"),
    N_("Must every box reach that number, or just one? How many can each hold while none does?"),
)
EVERY_BOX_AND_ONE = Mistake(
    "every-box-and-one",
    N_("Filled every box, and added one"),
    N_("Look at your worst case, before the last one is added. Does it really still fail?"),
)
NEXT_JOINS = Mistake(
    "next-joins",
    N_("Assumed good luck after the first match"),
    N_("Once two are together, must the next one join them?"),
)
RUNS_OUT = Mistake(
    "box-runs-out",
    N_("Missed that a box runs out"),
    N_("That is enough, but fewer will do. Does every kind have as many as your worst case takes?"),
)
WRONG_GOAL = Mistake(
    "wrong-goal",
    N_("Made something else certain"),
    N_("That makes some kind come up often enough. Must it be the kind that you want?"),
)
LEFT_OUT = Mistake(
    "worst-case-incomplete",
    N_("Left something out of the worst case"),
    N_("Picture your worst case. Could anything else be added to it, and still fail?"),
)


def certain(
    text: str,
    steps: Sequence[str],
    worst: int,
    failures: Callable[[], Iterable[Outcome]],
    errors: Sequence[Error],
    things: Sequence[Things],
    key: str = "",
    look: Look = bag,
) -> Certainty:
    """The steps show that `worst` can fail, and that no more can."""
    last = _("So {worst} can fail, and one more cannot: {worst} + 1 = {answer}.")
    return Certainty(
        text=text,
        answer=worst + 1,
        outcomes=failures,
        working=[*steps, last.format(worst=worst, answer=worst + 1)],
        nudge=_("Picture the worst luck. What is the largest number that can still fail?"),
        errors=[ONE_SHORT(worst), *errors],
        look=look,
        things=things,
        key=key,
    )


def _handfuls(kinds: Things, sizes: Sequence[int], fails: Callable[[Sequence[int]], bool]) -> Iterator[Outcome]:
    """Things of one kind are alike, so a handful is how many it has of each."""
    for taken in filter(fails, product(*(span(0, size) for size in sizes))):
        yield tuple(kind for kind, count in zip(kinds, taken, strict=True) for _one in range(count))


def _subsets(things: Things) -> Iterator[Outcome]:
    return (each for size in span(0, len(things)) for each in combinations(things, size))


def _in_boxes(names: Things) -> Look:
    return boxes(names, lambda handful: (["•"] * handful.count(name) for name in names))


def _plenty(text: str, why: str, names: Things, k: int, key: str, look: Look) -> Certainty:
    """Some box must reach k, and none runs out."""
    n = len(names)
    errors = [BEST_LUCK(k), EVERY_BOX(n * k), EVERY_BOX_AND_ONE(n * k + 1), *[NEXT_JOINS(n + k - 1)] * (k > 2)]
    spread = _("With the worst luck, each box gets {most} and no more: {working}.")
    return certain(
        text,
        [why, spread.format(most=k - 1, working=f"{n} × {k - 1} = {n * (k - 1)}")],
        n * (k - 1),
        lambda: _handfuls(names, [k] * n, lambda taken: max(taken) < k),
        errors,
        [names],
        key,
        look,
    )


_FEW = {"n": span(2, 3), "k": [3]}


@SKILL.setting(
    "socks",
    {1: {"n": span(4, 12), "k": span(2, 4), "each": [10, 12, 20]}},
    {"n": span(2, 3), "k": span(2, 3), "each": [5]},
)
def socks(n: int, k: int, each: int) -> Certainty:
    text = _(
        "A drawer has {each} socks in each of {n} colours. You take some in the dark. What is the smallest number that "
        "you must take to be certain of getting {k} of the same colour?"
    )
    why, key = _("The colours are the boxes."), _("Each letter is a colour.")
    return _plenty(text.format(n=n, k=k, each=each), why, letters(n), k, key, bag)


@SKILL.setting(
    "post", {1: {"n": span(5, 15), "k": span(2, 4)}, 2: {"n": span(8, 24), "k": span(4, 8)}}, _FEW, "distribution"
)
def post(n: int, k: int) -> Certainty:
    text = _(
        "Postcards are delivered to {n} letterboxes, in any way at all. What is the smallest number of postcards that "
        "guarantees that some letterbox gets at least {k}?"
    )
    why, key = _("To avoid it for as long as possible, spread them evenly."), _("Each letter is a letterbox.")
    return _plenty(text.format(n=n, k=k), why, letters(n), k, key, _in_boxes(letters(n)))


@SKILL.setting("tables", {2: {"seats": span(4, 12), "k": span(4, 9)}}, {"seats": span(2, 3), "k": [3]}, "partition")
def tables(seats: int, k: int) -> Certainty:
    text = _(
        "Some guests split into groups, with at most {seats} in each group. What is the smallest number of guests for "
        "which at least {k} groups are needed?"
    )
    full = _("The most guests fit into {groups} groups when every group is full: {working}.")
    groups, worst = span(1, k), seats * (k - 1)
    return certain(
        text.format(seats=seats, k=k),
        [
            _("It fails as long as the guests fit into {groups} groups.").format(groups=k - 1),
            full.format(groups=k - 1, working=f"{k - 1} × {seats} = {worst}"),
        ],
        worst,
        lambda: _handfuls(groups, [seats] * k, lambda sizes: sizes[-1] == 0),
        [BEST_LUCK(k), EVERY_BOX(seats * k, _("Must the last group be full, or is one guest enough to start it?"))],
        [groups],
        _("Each number is a group."),
        _in_boxes(groups),
    )


_BAG = {"a": span(6, 15), "b": span(4, 12), "c": span(4, 9)}
_SMALL_BAG = {"a": span(3, 4), "b": [3], "c": span(2, 3)}


def _sweets(a: int, b: int, c: int, question: str) -> str:
    text = _("A bag has {a} mints, {b} toffees and {c} chocolates. You take some without looking.")
    return f"{text.format(a=a, b=b, c=c)} {question}"


def _sweet_key() -> str:
    return _("A is a mint, B a toffee, and C a chocolate.")


@SKILL.setting("chocolates", {1: _BAG | {"k": [2]}, 2: _BAG | {"k": span(3, 4)}}, _SMALL_BAG | {"k": [2]})
def chocolates(a: int, b: int, c: int, k: int) -> Certainty:
    question = _("What is the smallest number that you must take to be certain of getting at least {k} chocolates?")
    worst = a + b + k - 1
    return certain(
        _sweets(a, b, c, question.format(k=k)),
        [
            _("With the worst luck, every other sweet comes first: {working}.").format(working=f"{a} + {b} = {a + b}"),
            _("Then come chocolates, until you are one short: {working}.").format(
                working=f"{a + b} + {k - 1} = {worst}"
            ),
        ],
        worst,
        lambda: _handfuls("ABC", [a, b, c], lambda taken: taken[2] < k),
        [BEST_LUCK(k), WRONG_GOAL(3 * (k - 1) + 1), LEFT_OUT(a + b)],
        ["A" * a, "B" * b, "C" * c],
        _sweet_key(),
    )


@SKILL.setting("one-of-each", {3: {"a": span(5, 20), "b": span(6, 18), "c": span(5, 14)}}, _SMALL_BAG | {"b": [2, 5]})
def one_of_each(a: int, b: int, c: int) -> Certainty:
    need(len({a, b, c}) == 3)
    question = _("What is the smallest number that you must take to be certain of getting at least one of each kind?")
    fewest, middle, most = sorted([a, b, c])
    return certain(
        _sweets(a, b, c, question),
        [
            _("It fails as long as some kind is missing."),
            _("With the worst luck, you take all of the two commonest kinds: {working}.").format(
                working=f"{most} + {middle} = {most + middle}"
            ),
        ],
        most + middle,
        lambda: _handfuls("ABC", [a, b, c], lambda taken: min(taken) == 0),
        [
            BEST_LUCK(3),
            LEFT_OUT(fewest + middle + 1, _("Which kind would the unluckiest person leave until last?")),
            WRONG_GOAL(most + 1, _("That makes two kinds certain. What about the third?")),
        ],
        ["A" * a, "B" * b, "C" * c],
        _sweet_key(),
    )


def _uneven(
    text: str,
    why: str,
    sizes: Sequence[int],
    k: int,
    failures: Callable[[], Iterable[Outcome]],
    things: Sequence[Things],
    key: str = "",
) -> Certainty:
    """Some box must reach k, and others run out first."""
    need(min(sizes) < k - 1 < max(sizes))
    taken = [min(size, k - 1) for size in sizes]
    spread = _("With the worst luck, you take {most} from each box, or all that it has if that is fewer: {working}.")
    return certain(
        text,
        [why, spread.format(most=k - 1, working=f"{' + '.join(map(str, taken))} = {sum(taken)}")],
        sum(taken),
        failures,
        [
            BEST_LUCK(k),
            RUNS_OUT(len(sizes) * (k - 1) + 1),
            LEFT_OUT(sum(k - 1 for size in sizes if size >= k - 1) + 1),
        ],
        things,
        key,
    )


@SKILL.setting(
    "same-kind",
    {
        2: {"a": span(9, 14), "b": span(8, 12), "c": span(2, 4), "k": span(5, 8)},
        3: {"a": span(14, 20), "b": span(5, 12), "c": span(3, 8), "k": span(9, 14)},
    },
    {"a": span(4, 5), "b": [4], "c": [2], "k": [4]},
)
def same_kind(a: int, b: int, c: int, k: int) -> Certainty:
    question = _(
        "What is the smallest number that you must take to be certain of getting {k} of one kind, whichever it is?"
    )
    return _uneven(
        _sweets(a, b, c, question.format(k=k)),
        _("The three kinds are the boxes."),
        [a, b, c],
        k,
        lambda: _handfuls("ABC", [a, b, c], lambda taken: max(taken) < k),
        ["A" * a, "B" * b, "C" * c],
        _sweet_key(),
    )


@SKILL.setting(
    "tiles",
    {2: {"top": span(3, 9), "k": span(3, 4)}, 3: {"top": span(4, 9), "k": span(5, 11)}},
    {"top": span(1, 2), "k": [3]},
)
def tiles(top: int, k: int) -> Certainty:
    question = _(
        "You draw tiles without looking, and keep them. How many must you draw, at the least, to be certain that {k} "
        "of them have the same lowest number? The lowest number of 1-1-2 is 1."
    )
    why = _("Sort the tiles into boxes by their lowest number. From 0 upwards, the boxes hold {sizes}.")
    box = [each.numbers for each in sets.tiles(top + 1)]
    sizes = [comb(top - lowest + 2, 2) for lowest in span(0, top)]
    return _uneven(
        f"{a_set(top)} {question.format(k=k)}",
        why.format(sizes=", ".join(map(str, sizes))),
        sizes,
        k,
        lambda: (each for each in _subsets(box) if all(count < k for count in Counter(map(min, each)).values())),
        [box],
    )


@SKILL.setting("partners", {3: {"n": range(20, 61, 5), "total": span(13, 41)}}, {"n": span(6, 7), "total": span(5, 6)})
def partners(n: int, total: int) -> Certainty:
    need(total <= n)
    text = _(
        "Cards are numbered from 1 to {n}, one of each. You take some without looking. What is the smallest number "
        "that you must take, to be certain that two of them add up to {total}?"
    )
    pairs = (total - 1) // 2
    lone = n - 2 * pairs
    paired = _("The pairs that add up to {total} go from 1 + {high} to {last}. There are {pairs} of them.")
    alone = _("With the worst luck, you take one card of each pair, and every card that has no partner: {working}.")
    return certain(
        text.format(n=n, total=total),
        [
            paired.format(total=total, high=total - 1, last=f"{pairs} + {total - pairs}", pairs=pairs),
            alone.format(working=f"{pairs} + ({n} − 2 × {pairs}) = {pairs + lone}"),
        ],
        pairs + lone,
        lambda: (each for each in _subsets(span(1, n)) if total not in map(sum, combinations(each, 2))),
        [BEST_LUCK(2), LEFT_OUT(pairs + 1, _("Has every card a partner? What about the highest one?"))],
        [span(1, n)],
    )
