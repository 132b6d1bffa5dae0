"""Rings, up to turning or up to turning and flipping."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import permutations
from math import factorial, gcd, perm

from triolearn.counting.formulas import necklace_count
from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import falling, power
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Count, need
from triolearn.course.practice.pictures import Look, ring, tile
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.skills.choices_in_a_row.product_rule import STAGE_MISSED
from triolearn.course.practice.skills.in_order.restricted_arrangements import BLOCK_FROZEN, block_nudge, inside_block
from triolearn.course.practice.skills.why_that_many.with_repetition import MIRRORS_COUNTED
from triolearn.course.practice.ways import Outcome, Things, Ways, every_row, letters, listed, orders, picks, subsets
from triolearn.text import N_, _

SKILL = Skill("rings", N_("Rings and round tables"), "turning-and-flipping", 1, WORDINGS)

TURNS_COUNTED = Mistake(
    "turns-counted",
    N_("Counted each turn of a ring separately"),
    N_("Move everything on by one place round the ring. Is that a new possibility?"),
)
MIRRORS_MERGED = Mistake(
    "mirrors-merged",
    N_("Took mirror images as the same"),
    N_("Go round A, B, C clockwise, and then A, C, B. Can turning alone make one into the other?"),
)
SHORT_TURNS_MISSED = Mistake(
    "repeating-rings-missed",
    N_("Overlooked rings that repeat a pattern"),
    N_("Turn the ring A, B, A, B one place at a time. How many different positions do you see?"),
)


def _turned(each: Outcome) -> Outcome:
    """The one that stands for all its turns."""
    return min((each[at:] + each[:at] for at in range(len(each))), key=lambda turn: [*map(str, turn)])


def _flipped(each: Outcome) -> Outcome:
    return min(_turned(each), _turned(each[::-1]))


def _once_each(count: int, rows: Callable[[], Iterable[Outcome]], *, flips: bool) -> Ways:
    return listed(count, lambda: dict.fromkeys(map(_flipped if flips else _turned, rows())))


def _about_mirrors(other_way: Ways, *, flips: bool) -> Error:
    if flips:
        return MIRRORS_COUNTED(
            other_way, _("Flip a ring over, so that it reads the other way round. Is that a new possibility?")
        )
    return MIRRORS_MERGED(other_way)


def _all_different(
    text: str, things: Things, k: int, key: str = "", *, flips: bool = False, look: Look = ring
) -> Count:
    n, moves = len(things), 2 * k if flips else k
    need(k <= n)
    rows, answer = perm(n, k), perm(n, k) // moves
    errors = [
        TURNS_COUNTED(orders(things, k)),
        _about_mirrors(
            _once_each(rows // (k if flips else 2 * k), lambda: permutations(things, k), flips=not flips), flips=flips
        ),
    ]
    if k < n:
        unchosen = _("That puts one choice in a ring. How many choices are there?")
        errors.append(mistakes.ORDER_IGNORED(subsets(things, k)))
        errors.append(
            STAGE_MISSED(_once_each(factorial(k) // moves, lambda: permutations(things[:k]), flips=flips), unchosen)
        )
    if flips:
        each = _("Each ring can be turned to {k} positions, on each of its two sides. So that counts it {moves} times.")
    else:
        each = _("Each ring can be turned to {k} positions, so that counts it {k} times.")
    return Count(
        text=text,
        answer=answer,
        outcomes=lambda: dict.fromkeys(map(_flipped if flips else _turned, permutations(things, k))),
        working=[
            _held_still(f"{f'{n}!' if k == n else falling(n, k)} = {rows}"),
            each.format(k=k, moves=moves),
            f"{rows} ÷ {moves} = {answer}.",
        ],
        nudge=_("Hold the ring still, and count. How many times have you counted each ring?"),
        errors=errors,
        same=_flipped if flips else _turned,
        look=look,
        things=[things],
        example=(_flipped if flips else _turned)((things[0], *things[-1:-k:-1])),
        key=key,
    )


def _held_still(working: str) -> str:
    return _("If the ring were held still, there would be {working} ways.").format(working=working)


def _with_repeats(text: str, things: Things, k: int, key: str = "", *, flips: bool = False, look: Look = ring) -> Count:
    n, moves = len(things), 2 * k if flips else k
    answer, rows = necklace_count(n, k, flips), picks(things, k, order=True, repeat=True)
    uneven = _("Did you divide as if every ring had as many positions? How many has one that is the same all round?")
    errors = [
        TURNS_COUNTED(rows),
        _about_mirrors(
            _once_each(necklace_count(n, k, not flips), lambda: every_row(things, k), flips=not flips), flips=flips
        ),
        mistakes.UNEVEN_GROUPS(rows / moves, uneven),
    ]
    is_prime = all(gcd(turn, k) == 1 for turn in range(1, k))
    if not flips:
        plain = listed(n, lambda: ([thing] * k for thing in things))
        if is_prime:
            errors.append(
                mistakes.CASE_MISSED(
                    (rows - plain) / k, _("Did you set aside those that are the same all round? Did you put them back?")
                )
            )
        else:
            errors.append(SHORT_TURNS_MISSED((rows - plain) / k + plain))
    return Count(
        text=text,
        answer=answer,
        outcomes=lambda: dict.fromkeys(map(_flipped if flips else _turned, every_row(things, k))),
        working=[
            _held_still(f"{power(n, k)} = {n**k}"),
            *(_by_setting_aside(n, k) if is_prime and not flips else _by_burnside(n, k, flips)),
        ],
        nudge=_("Hold the ring still, and count. Which rings look the same after a move that you may make?"),
        errors=errors,
        same=_flipped if flips else _turned,
        look=look,
        things=[things],
        example=(*[things[0]] * (k - 2), things[1], things[1]),
        key=key,
    )


def _by_setting_aside(n: int, k: int) -> list[str]:
    """For a prime k, only a ring that is the same all round looks the same after a turn."""
    aside = _(
        "Set aside the {n} that are the same all round. Each of the others is counted {k} times, once for each turn."
    )
    return [aside.format(n=n, k=k), f"({n**k} − {n}) ÷ {k} + {n} = {necklace_count(n, k, False)}."]


def _by_burnside(n: int, k: int, flips: bool) -> list[str]:
    turns = [n ** gcd(turn, k) for turn in range(k)]
    mirrors = [n ** (k // 2 + 1 if k % 2 or at % 2 else k // 2) for at in range(k)] if flips else []
    steps = [
        _("By Burnside's lemma, the answer is the mean number of those that a move leaves unchanged."),
        _("The {k} turns, starting with no turn at all, leave {working} unchanged.").format(k=k, working=_added(turns)),
    ]
    if flips:
        steps.append(_("The {k} flips leave {working} unchanged.").format(k=k, working=_added(mirrors)))
    total = f"({sum(turns)} + {sum(mirrors)})" if flips else sum(turns)
    return [*steps, f"{total} ÷ {len(turns + mirrors)} = {necklace_count(n, k, flips)}."]


def _added(numbers: list[int]) -> str:
    return f"{' + '.join(map(str, numbers))} = {sum(numbers)}"


def _table_rule() -> str:
    return _("All that matters is who sits immediately to each person's left, and not which seat anyone has.")


@SKILL.setting("table", {1: {"n": span(4, 9)}, 2: {"n": span(9, 12)}}, {"n": span(3, 4)})
def table(n: int) -> Count:
    text = _("In how many different ways can {n} people sit at a round table with {n} seats?").format(n=n)
    return _all_different(f"{text} {_table_rule()}", letters(n), n, _("Each letter is a person."))


@SKILL.setting(
    "dance",
    {1: {"n": span(5, 10), "k": span(3, 4)}, 2: {"n": span(8, 14), "k": span(4, 6)}},
    {"n": span(4, 5), "k": [3]},
    "partition",
)
def dance(n: int, k: int) -> Count:
    text = _(
        "At a party, {n} children split up: {k} of them dance in a ring, facing inwards, and the rest watch. All that "
        "matters is who dances, and who is immediately to each dancer's left. How many different rings are possible?"
    )
    return _all_different(
        text.format(n=n, k=k), letters(n), k, _("Each letter is a person. The picture shows who dances.")
    )


@SKILL.setting(
    "bracelet",
    {1: {"n": span(5, 9), "k": span(4, 6)}, 2: {"n": span(8, 14), "k": span(5, 8)}},
    {"n": span(4, 5), "k": [4]},
)
def bracelet(n: int, k: int) -> Count:
    text = _(
        "You have {n} different beads, and make a bracelet by threading {k} of them on a loop with no clasp. Turning "
        "the loop or flipping it over does not make a new bracelet. How many different bracelets can you make?"
    )
    return _all_different(text.format(n=n, k=k), letters(n), k, _("Each letter is a bead."), flips=True)


@SKILL.setting("different-corners", {1: {"top": span(3, 12)}}, {"top": span(2, 3)})
def different_corners(top: int) -> Count:
    text = _(
        "A triangular tile has three different numbers from 0 to {top}, one in each corner. Turning it does not make a "
        "new tile, but it cannot be flipped over: a mirror image is different, unless a turn gives it too. How many "
        "different tiles are possible?"
    )
    return _on_tiles(_all_different(text.format(top=top), span(0, top), 3, look=tile), (0, 2, 1))


@SKILL.setting("any-corners", {2: {"top": span(2, 12)}}, {"top": span(1, 2)})
def any_corners(top: int) -> Count:
    text = _(
        "A triangular tile has a number from 0 to {top} in each corner. Numbers may repeat. Turning it does not make a "
        "new tile, but it cannot be flipped over: a mirror image is different, unless a turn gives it too. How many "
        "different tiles are possible?"
    )
    return _on_tiles(_with_repeats(text.format(top=top), span(0, top), 3, look=tile), (0, 1, 1))


def _on_tiles(model: Count, example: Outcome) -> Count:
    asked = _("Can you turn 0-1-2 into 0-2-1, without flipping it?")
    errors = [replace(error, question=asked) if error.id == MIRRORS_MERGED.id else error for error in model.errors]
    return replace(model, errors=errors, example=example)


@SKILL.setting(
    "wheel",
    {2: {"n": span(2, 8), "k": [3, 5]}, 3: {"n": span(2, 7), "k": [4, 6, 7]}},
    {"n": span(2, 3), "k": span(3, 4)},
    "distribution",
)
def wheel(n: int, k: int) -> Count:
    text = _(
        "A wheel has {k} equal sectors, and you give each sector one of {n} colours. Colours may repeat, even side by "
        "side, and you need not use them all. Turning the wheel does not make a new design, but it cannot be flipped "
        "over: a mirror image is different, unless a turn gives it too. How many different designs are there?"
    )
    return _with_repeats(text.format(n=n, k=k), letters(n), k, _("Each letter is a colour."))


@SKILL.setting("necklace", {3: {"n": span(3, 8), "k": span(4, 7)}}, {"n": span(2, 3), "k": span(3, 4)})
def necklace(n: int, k: int) -> Count:
    text = _(
        "A necklace is made of {k} beads on a loop with no clasp. You have plenty of beads in {n} colours, and need "
        "not use every colour. Beads of one colour are identical. Turning the loop or flipping it over does not make a "
        "new necklace. How many different necklaces can you make?"
    )
    return _with_repeats(text.format(n=n, k=k), letters(n), k, _("Each letter is a colour."), flips=True)


@SKILL.setting(
    "family",
    {2: {"n": span(5, 9), "k": span(2, 3)}, 3: {"n": span(8, 12), "k": span(3, 6)}},
    {"n": span(4, 5), "k": span(2, 3)},
)
def family(n: int, k: int) -> Count:
    need(k < n - 1)
    text = _(
        "There are {n} people at a round table with {n} seats, and {k} of the people belong to one family. The family "
        "sits together, in any order, with nobody else between them. In how many different ways can everyone sit?"
    )
    kin, others = span(1, k), letters(n - k)
    seatings, answer = orders(kin) * orders(others), factorial(k) * factorial(n - k)

    def is_together(each: Outcome) -> bool:
        return sum(each[at - 1] in kin and each[at] in kin for at in range(n)) == k - 1

    outside = _("Treat the family as one block, and hold it still. The others can sit in {working} orders.")
    as_row = _(
        "Did you arrange the block and the others as if in a row? What happens when everyone moves on by one place?"
    )
    return Count(
        text=f"{text.format(n=n, k=k)} {_table_rule()}",
        answer=answer,
        outcomes=lambda: dict.fromkeys(_turned(each) for each in permutations([*kin, *others]) if is_together(each)),
        working=[
            outside.format(working=f"{n - k}! = {factorial(n - k)}"),
            inside_block(k),
            f"{factorial(n - k)} × {factorial(k)} = {answer}.",
        ],
        nudge=block_nudge(),
        errors=[
            BLOCK_FROZEN(listed(1, lambda: [kin]) * orders(others)),
            TURNS_COUNTED(seatings * (n - k + 1), as_row),
            mistakes.CONDITION_IGNORED(listed(1, lambda: [kin[:1]]) * orders([*kin[1:], *others])),
        ],
        same=_turned,
        look=ring,
        things=[kin, others],
        example=(*kin, *reversed(others)),
        key=_("Numbers are the family, and letters are the others."),
    )
