"""Arrangements with a condition: fill the awkward places first, make a block, or use the gaps."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from math import comb, factorial, perm

from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import falling
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Count, need
from triolearn.course.practice.pictures import Look, row, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.ways import (
    Outcome,
    Things,
    Ways,
    letters,
    listed,
    one_of,
    orders,
    picks,
    triples_and_others,
)
from triolearn.text import N_, _

SKILL = Skill("restricted-arrangements", N_("Orders with a condition"), "in-order", 3, WORDINGS)

PLACE_FIXED = Mistake(
    "place-fixed",
    N_("Filled the special place in only one way"),
    N_("That arranges the rest. In how many ways can the condition itself be met?"),
)
USED_AGAIN = Mistake(
    "used-again",
    N_("Chose again from all, after one was used"),
    N_("Once the condition has been met, how many are left to choose from?"),
)
BLOCK_FROZEN = Mistake(
    "block-frozen",
    N_("Forgot the orders inside a block"),
    N_("Those who stay together can still change places with each other. Have you counted that?"),
)
BLOCK_FIXED = Mistake(
    "block-fixed",
    N_("Kept a block in one place"),
    N_("Where does your count put those who stay together? Could they be anywhere else?"),
)
ENDS_MISSED = Mistake(
    "end-gaps-missed",
    N_("Left out the gaps at the ends"),
    N_("Can one of them be at the very end of the row? How many gaps does that make?"),
)
NOT_ALL_TOGETHER = Mistake(
    "not-all-together",
    N_("Read “no two together” as “not all together”"),
    N_("You took away the rows with all of them together. What if just two of them are neighbours?"),
)
KEPT_TOGETHER = Mistake(
    "kept-together",
    N_("Kept together things that may be apart"),
    N_("Must they come straight after one another, or may others come between them?"),
)
DIVIDED_BY_COUNT = Mistake(
    "factorial-missed",
    N_("Divided by a number, not by its factorial"),
    N_("You divided by how many of them there are. In how many orders can that many be put?"),
)


def _restricted(
    text: str,
    groups: Sequence[Things],
    is_allowed: Callable[[Outcome], object],
    answer: int,
    working: Sequence[str],
    errors: Sequence[Error],
    example: Things,
    nudge: str = "",
    key: str = "",
    look: Look = row,
) -> Count:
    """Rows as long as the example, of different things from all the groups."""
    everything = [thing for group in groups for thing in group]
    return Count(
        text=text,
        answer=answer,
        outcomes=lambda: filter(is_allowed, permutations(everything, len(example))),
        working=working,
        nudge=nudge or _("Which places have a condition on them? Fill those first."),
        errors=[*errors, mistakes.CONDITION_IGNORED(orders(everything, len(example)))],
        look=look,
        things=groups,
        example=tuple(example),
        key=key,
    )


def _first_from(
    text: str, fit: Things, unfit: Things, k: int, first: str, key: str = "", look: Look = row, *, is_last: bool = False
) -> Count:
    """One of k places takes only the things that fit. `first` says which place, and how many options it has."""
    everything, options = [*fit, *unfit], len(fit)
    n = len(everything)
    need(k <= n)
    rest, turn = perm(n - 1, k - 1), -1 if is_last else 1

    def starting(starts: Things) -> Ways:
        return listed(
            len(starts) * rest, lambda: (each[::turn] for each in permutations(everything, k) if each[0] in starts)
        )

    errors = [PLACE_FIXED(starting(fit[:1])), mistakes.OPPOSITE(starting(unfit))]
    if k < n:
        errors.append(USED_AGAIN((one_of(fit) * orders(everything, k - 1)).read_as(lambda each: each[::turn])))
        anything = one_of(fit) * picks(everything, k - 1, order=True, repeat=True)
        errors.append(mistakes.REPEATS_ALLOWED(anything.read_as(lambda each: each[::turn])))
    else:
        errors.append(mistakes.ADDED(options + rest))
    return _restricted(
        text,
        [fit, unfit],
        lambda each: each[::turn][0] in fit,
        options * rest,
        [first.format(count=options), _the_rest(n - 1, k - 1), f"{options} × {rest} = {options * rest}."],
        errors,
        [fit[-1], *unfit, *fit[:-1]][:k][::turn],
        key=key,
        look=look,
    )


def _the_rest(n: int, k: int) -> str:
    ways = f"{n}! = {factorial(n)}" if k == n else f"{falling(n, k)} = {perm(n, k)}" if k > 1 else n
    return _("Fill the other places from what is left. That can be done in {working} ways.").format(working=ways)


@SKILL.setting(
    "triple-first",
    {1: {"t": span(2, 4), "b": span(2, 5)}, 2: {"t": span(2, 6), "b": span(4, 6)}},
    {"t": [2], "b": span(1, 2)},
)
def triple_first(t: int, b: int) -> Count:
    text = _(
        "A triple is a tile with three equal numbers. You have {n} different tiles, and exactly {t} of them are "
        "triples. You put them all in a row, with a triple on the far left. Only the order of the tiles matters, not "
        "which way each one points. How many different rows can you make?"
    )
    first = _("Choose the tile on the far left first. It has {count} options.")
    return _first_from(text.format(n=t + b, t=t), *triples_and_others(t, b), t + b, first)


@SKILL.setting(
    "even",
    {1: {"top": span(5, 9), "k": span(2, 4)}, 2: {"top": span(6, 9), "k": span(4, 6)}},
    {"top": [5, 7], "k": span(2, 3)},
)
def even(top: int, k: int) -> Count:
    text = _(
        "How many {k}-digit even numbers can be written with the digits from 1 to {top}, if no digit is repeated "
        "within a number?"
    )
    first = _("Choose the last digit first. It must be even, so it has {count} options.")
    return _first_from(text.format(top=top, k=k), range(2, top + 1, 2), range(1, top + 1, 2), k, first, is_last=True)


@SKILL.setting(
    "window",
    {1: {"n": span(5, 9), "w": span(2, 4), "k": span(2, 3)}, 2: {"n": span(8, 12), "w": span(4, 7), "k": span(4, 5)}},
    {"n": span(3, 5), "w": [2], "k": span(2, 3)},
    "distribution",
)
def window(n: int, w: int, k: int) -> Count:
    text = _(
        "A minibus has {n} numbered seats, and exactly {w} of them are by a window. You give each of {k} passengers a "
        "seat of their own. Passenger A must sit by a window. In how many ways can you seat them all?"
    )
    first = _("Choose A's seat first. It has {count} options.")
    key = _("Each number is a seat, under the letter of a passenger. Seats 1 to {w} are by a window.").format(w=w)
    return _first_from(text.format(n=n, w=w, k=k), span(1, w), span(w + 1, n), k, first, key, under(letters(k)))


@SKILL.setting(
    "partners",
    {1: {"n": span(5, 7), "k": span(2, 4)}, 2: {"n": span(7, 10), "k": span(2, 5)}},
    {"n": span(3, 4), "k": span(2, 3)},
    "partition",
)
def partners(n: int, k: int) -> Count:
    need(k < n)
    text = _(
        "For an exchange, {n} hosts and {n} visitors split into pairs, each of one host and one visitor. Exactly one "
        "host has a cat, and cannot be paired with any of the {k} visitors who are allergic to cats. All that matters "
        "is who is with whom. In how many ways can they split?"
    )
    first = _("Choose a visitor for the host with the cat first. There are {count} options.")
    key = _("Numbers are hosts, and letters are visitors. Host 1 has the cat, and small letters are allergic.")
    return _first_from(
        text.format(n=n, k=k), letters(n - k), letters(k, n - k).lower(), n, first, key, under(span(1, n))
    )


@SKILL.setting(
    "both-ends",
    {2: {"a": span(2, 5), "b": span(2, 5)}, 3: {"a": span(4, 7), "b": span(3, 6)}},
    {"a": span(2, 3), "b": [2]},
)
def both_ends(a: int, b: int) -> Count:
    text = _(
        "For a photograph, {a} adults and {b} children stand in one row, with an adult at each end. In how many "
        "different orders can these people stand?"
    )
    adults, children, middle = letters(a), span(1, b), factorial(a + b - 2)
    answer = a * (a - 1) * middle

    def with_ends(ends: Ways) -> Ways:
        def rows() -> Iterator[Outcome]:
            for (left, right), _weight in ends.weighed():
                others = [person for person in [*adults, *children] if person not in (left, right)]
                yield from ((left, *inside, right) for inside in permutations(others, a + b - 2))

        return listed(ends.value * middle, rows)

    one_end = listed(
        a * factorial(a + b - 1),
        lambda: (each for each in permutations([*adults, *children]) if each[0] not in children),
    )
    return _restricted(
        text.format(a=a, b=b),
        [adults, children],
        lambda each: each[0] not in children and each[-1] not in children,
        answer,
        [
            _("Choose an adult for the left end, and another for the right: {working} ways.").format(
                working=f"{a} × {a - 1} = {a * (a - 1)}"
            ),
            _the_rest(a + b - 2, a + b - 2),
            f"{a * (a - 1)} × {middle} = {answer}.",
        ],
        [
            mistakes.ORDER_IGNORED(
                with_ends(picks(adults, 2, order=False, repeat=False)),
                _("Swap the two people at the ends. Is it still the same row?"),
            ),
            PLACE_FIXED(with_ends(one_of(adults[0]) * one_of(adults[1]))),
            USED_AGAIN(a * a * middle, _("Once one end is filled, how many adults are left for the other?")),
            mistakes.CASE_MISSED(one_end, _("That puts an adult at one end. Who might be at the other?")),
        ],
        [adults[1], *children, *adults[2:], adults[0]],
        key=_("Letters are adults, and numbers are children."),
    )


def is_together(each: Outcome, group: Things) -> bool:
    places = [at for at, thing in enumerate(each) if thing in list(group)]
    return places[-1] - places[0] < len(places)


def _as_block(block: Things, others: Things) -> Ways:
    """The block is one thing, and keeps its order."""
    return listed(
        factorial(len(others) + 1),
        lambda: ((*each[:at], *block, *each[at:]) for each in permutations(others) for at in span(0, len(others))),
    )


def _all_together(group: Things, others: Things) -> Ways:
    rows = factorial(len(group)) * factorial(len(others) + 1)
    return listed(rows, lambda: (each for each in permutations([*group, *others]) if is_together(each, group)))


def block_nudge() -> str:
    return _("Think of those who stay together as one block. How many things are there to arrange now?")


def inside_block(k: int) -> str:
    return _("Inside the block there are {working} orders.").format(working=f"{k}! = {factorial(k)}")


@SKILL.setting(
    "together",
    {1: {"n": span(4, 8), "k": [2]}, 2: {"n": span(6, 10), "k": span(3, 4)}},
    {"n": span(3, 4), "k": span(2, 3)},
)
def together(n: int, k: int) -> Count:
    need(k < n)
    text = _(
        "There are {n} people in a queue, and {k} of them belong to one family. The family stays together, in any "
        "order, with nobody else between them. In how many different orders can the whole queue stand?"
    )
    family, others, blocks = span(1, k), letters(n - k), factorial(n - k + 1)
    outside = _("Treat the family as one block. With the others, that makes {count} things, in {working} orders.")
    return _restricted(
        text.format(n=n, k=k),
        [family, others],
        lambda each: is_together(each, family),
        blocks * factorial(k),
        [
            outside.format(count=n - k + 1, working=f"{n - k + 1}! = {blocks}"),
            inside_block(k),
            f"{blocks} × {factorial(k)} = {blocks * factorial(k)}.",
        ],
        [BLOCK_FROZEN(_as_block(family, others)), BLOCK_FIXED(orders(family) * orders(others))],
        [others[0], *reversed(family), *others[1:]],
        block_nudge(),
        _("Numbers are the family, and letters are the others."),
    )


@SKILL.setting(
    "apart",
    {2: {"a": span(3, 8), "b": [2]}, 3: {"a": span(5, 9), "b": span(3, 4)}},
    {"a": span(1, 3), "b": span(2, 3)},
)
def apart(a: int, b: int) -> Count:
    need(b <= a + 1)
    text = _(
        "You put {n} different books in a row on a shelf. Exactly {b} of them are comics, and no two comics may be "
        "next to each other. In how many ways can you do it?"
    )
    others, comics, gaps = letters(a), span(1, b), perm(a + 1, b)
    books, answer = [*others, *comics], factorial(a) * gaps

    def is_apart(each: Outcome) -> bool:
        return not any(each[at] in comics and each[at + 1] in comics for at in range(a + b - 1))

    def those(count: int, has: Callable[[Outcome], bool]) -> Ways:
        return listed(count, lambda: (each for each in permutations(books) if is_apart(each) and has(each)))

    rising = those(factorial(a) * comb(a + 1, b), lambda each: [book for book in each if book in comics] == [*comics])
    inner = those(factorial(a) * perm(a - 1, b), lambda each: each[0] not in comics and each[-1] not in comics)
    errors = [mistakes.ORDER_IGNORED(rising, _("Swap two of the comics. Is it still the same row?"))]
    if b > 2:
        errors.append(NOT_ALL_TOGETHER(orders(books) - _all_together(comics, others)))
    else:
        errors += [
            mistakes.OPPOSITE(_all_together(comics, others)),
            BLOCK_FROZEN(
                orders(books) - _as_block(comics, others),
                _("You took away the rows in which the comics are neighbours. In both of their orders?"),
            ),
        ]
    spaces = _("They leave {count} gaps, counting both ends. Give each comic a gap of its own: {working} ways.")
    return _restricted(
        text.format(n=a + b, b=b),
        [others, comics],
        is_apart,
        answer,
        [
            _("Put the other books in order first: {working} ways.").format(working=f"{a}! = {factorial(a)}"),
            spaces.format(count=a + 1, working=f"P({a + 1}, {b}) = {gaps}"),
            f"{factorial(a)} × {gaps} = {answer}.",
        ],
        [*errors, ENDS_MISSED(inner)],
        [1, *(book for at in range(a) for book in (others[at], *comics[at + 1 : at + 2]))],
        _("Put down those with no condition first. Which gaps can the others go in?"),
        _("Numbers are comics, and letters are the other books."),
    )


@SKILL.setting(
    "two-blocks", {3: {"a": span(2, 5), "b": span(2, 5), "c": span(2, 5)}}, {"a": [2], "b": [2], "c": span(0, 1)}
)
def two_blocks(a: int, b: int, c: int) -> Count:
    text = _(
        "A playlist has {n} different songs, each played once. Exactly {a} are by one band and {b} by another. For "
        "each of these two bands, its songs must be played together as a block, in any order. How many orders can the "
        "playlist have?"
    )
    first, second, others = letters(a), span(1, b), letters(c, a).lower()
    blocks, inside = factorial(c + 2), factorial(a) * factorial(b)
    frozen = listed(
        blocks, lambda: ([song for block in each for song in block] for each in permutations([first, second, *others]))
    )
    outside = _("Treat each band's songs as one block. That leaves {count} things to arrange, in {working} orders.")
    return _restricted(
        text.format(n=a + b + c, a=a, b=b),
        [group for group in (first, second, others) if group],
        lambda each: is_together(each, first) and is_together(each, second),
        blocks * inside,
        [
            outside.format(count=c + 2, working=f"{c + 2}! = {blocks}"),
            _("Inside the blocks there are {working} orders.").format(working=f"{a}! × {b}! = {inside}"),
            f"{blocks} × {inside} = {blocks * inside}.",
        ],
        [
            BLOCK_FROZEN(frozen, _("A band's songs can still change places with each other. Have you counted that?")),
            BLOCK_FIXED(
                orders(first) * orders(second) * orders(others),
                _("Where does your count put each band's songs? Could they be anywhere else?"),
            ),
        ],
        [*reversed(second), *others[:1], *first, *others[1:]],
        _("Think of each band's songs as one block. How many things are there to arrange now?"),
        _("Capital letters are one band's songs, and numbers are the other's. Small letters are any other songs."),
    )


@SKILL.setting("series", {3: {"n": span(6, 11), "k": span(3, 5)}}, {"n": span(4, 5), "k": [3]})
def series(n: int, k: int) -> Count:
    text = _(
        "You will watch {n} different films, once each. Exactly {k} of them form a series, which you must watch in its "
        "own order, though other films may come in between. In how many orders can you watch all the films?"
    )
    parts, others, answer = span(1, k), letters(n - k), factorial(n) // factorial(k)
    alike = _("The series can come in {working} orders, each equally often, and just one of those is allowed.")
    return _restricted(
        text.format(n=n, k=k),
        [parts, others],
        lambda each: [film for film in each if film in parts] == [*parts],
        answer,
        [
            _("With no condition, there would be {working} orders.").format(working=f"{n}! = {factorial(n)}"),
            alike.format(working=f"{k}! = {factorial(k)}"),
            f"{factorial(n)} ÷ {factorial(k)} = {answer}.",
        ],
        [
            KEPT_TOGETHER(_as_block(parts, others)),
            DIVIDED_BY_COUNT(factorial(n) // k),
            PLACE_FIXED(listed(1, lambda: [parts]) * orders(others)),
        ],
        [1, others[0], *parts[1:], *others[1:]],
        _("Start with all the orders. In what share of them does the series come in its own order?"),
        _("Numbers are the parts of the series, and letters are the other films."),
    )
