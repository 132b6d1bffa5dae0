"""n!: putting everything in order."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise, permutations
from math import factorial, prod
from operator import add, mul

from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import choosing
from triolearn.course.practice.mistakes import Mistake
from triolearn.course.practice.model import Count
from triolearn.course.practice.pictures import Look, row, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.ways import Outcome, Things, letters, one_of, orders, some_tiles
from triolearn.text import N_, _

SKILL = Skill("factorials", N_("Putting everything in order"), "in-order", 1, WORDINGS)

ONE_OF_EACH = Mistake(
    "one-of-each",
    N_("Multiplied the sizes of the groups"),
    N_("That chooses just one from each group. What about the order of the rest?"),
)
_SMALL = {"n": span(2, 4)}


def _all_in_order(text: str, things: Things, why: str, key: str = "", look: Look = row) -> Count:
    n = len(things)
    return choosing(text.format(n=n), things, n, order=True, repeat=False, why=why, key=key, look=look)


@SKILL.setting("queue", {1: {"n": span(4, 8)}, 2: {"n": span(9, 12)}}, _SMALL)
def queue(n: int) -> Count:
    text = _("In how many different orders can {n} people stand in a queue?")
    why = _("Fill the places from the front. Nobody can be in two places.")
    return _all_in_order(text, letters(n), why, _("Each letter is a person."))


@SKILL.setting("rack", {1: {"n": span(4, 8)}, 2: {"n": span(9, 12)}}, {"n": span(2, 3)})
def rack(n: int) -> Count:
    text = _(
        "You put {n} different tiles in a row, from left to right. Only the order of the tiles matters, not which way "
        "each one points. How many different rows can you make?"
    )
    return _all_in_order(text, some_tiles(n), _("Fill the row from the left. No tile can be used twice."))


@SKILL.setting("jobs", {1: {"n": span(4, 9)}, 2: {"n": span(8, 12)}}, _SMALL, "distribution")
def jobs(n: int) -> Count:
    text = _("You give {n} different jobs to {n} people, exactly one job each. In how many ways can you do it?")
    why = _("Choose a person for each job in turn. Nobody is chosen twice.")
    return _all_in_order(
        text, letters(n), why, _("Each letter is a person, under the number of a job."), under(span(1, n))
    )


@SKILL.setting("partners", {2: {"n": span(4, 12)}}, _SMALL, "partition")
def partners(n: int) -> Count:
    text = _(
        "For an exchange, {n} hosts and {n} visitors split into pairs, each of one host and one visitor. "
        "All that matters is who is with whom. In how many ways can they split?"
    )
    why = _("Choose a visitor for each host in turn. Nobody is chosen twice.")
    return _all_in_order(text, letters(n), why, _("Numbers are hosts, and letters are visitors."), under(span(1, n)))


def _groups_in_order(text: str, groups: Sequence[Things], key: str) -> Count:
    """Each group keeps to its own part of the row."""
    everything, each = [thing for group in groups for thing in group], [*map(orders, groups)]
    home = [at for at, group in enumerate(groups) for _thing in group]
    sizes = [len(group) for group in groups]
    answer = prod(map(factorial, sizes))

    def outcomes() -> list[Outcome]:
        found: list[Outcome] = [()]
        for at in home:
            found = [(*start, thing) for start in found for thing in groups[at] if thing not in start]
        return found

    products = " × ".join(f"{size}!" for size in sizes), " × ".join(str(factorial(size)) for size in sizes)
    return Count(
        text=text,
        answer=answer,
        outcomes=outcomes,
        working=[
            _("Put each group in order by itself. A group of n has n! orders."),
            _("Any order of one group can go with any order of another, so multiply."),
            f"{products[0]} = {products[1]} = {answer}.",
        ],
        nudge=_("How many orders does the first group have by itself? In how many ways can each of those be finished?"),
        errors=[
            mistakes.ADDED(reduce(add, each)),
            mistakes.CONDITION_IGNORED(orders(everything), _("That lets anything go anywhere. May the groups mix?")),
            ONE_OF_EACH(reduce(mul, map(one_of, groups))),
        ],
        things=groups,
        example=tuple(thing for group in groups for thing in (*group[1:], group[0])),
        key=key,
    )


@SKILL.setting(
    "concert",
    {1: {"a": span(2, 5), "b": span(2, 5)}, 2: {"a": span(4, 8), "b": span(3, 7)}},
    {"a": span(2, 3), "b": span(2, 3)},
)
def concert(a: int, b: int) -> Count:
    text = _(
        "A band has chosen {a} different songs to play before the interval, and {b} others to play after it. No song "
        "can move to the other half. How many different running orders are there?"
    )
    key = _("Letters are songs before the interval, and numbers are songs after it.")
    return _groups_in_order(text.format(a=a, b=b), [letters(a), span(1, b)], key)


@SKILL.setting(
    "shelf",
    {2: {"a": span(2, 5), "b": span(2, 5), "c": span(2, 4)}, 3: {"a": span(4, 8), "b": span(3, 7), "c": span(2, 6)}},
    {"a": span(2, 3), "b": span(2, 3), "c": [2]},
)
def shelf(a: int, b: int, c: int) -> Count:
    text = _(
        "You put {a} novels, {b} comics and {c} biographies, all different, in a row on a shelf. The novels go on the"
        " left, the comics in the middle, and the biographies on the right. In how many ways can you do it?"
    )
    key = _("Capital letters are novels, numbers are comics, and small letters are biographies.")
    return _groups_in_order(text.format(a=a, b=b, c=c), [letters(a), span(1, b), letters(c).lower()], key)


@SKILL.setting("alternate", {3: {"n": span(3, 8)}}, {"n": span(2, 3)})
def alternate(n: int) -> Count:
    text = _(
        "For a photograph, {n} adults and {n} children stand in one row, with adults and children alternating. The row "
        "may start with an adult or a child. In how many different orders can these people stand?"
    )
    adults, children = letters(n), span(1, n)
    answer = 2 * factorial(n) ** 2

    def woven(each: Outcome) -> Outcome:
        return tuple(person for pair in zip(each[:n], each[n:], strict=True) for person in pair)

    return Count(
        text=text.format(n=n),
        answer=answer,
        outcomes=lambda: [
            each
            for each in permutations([*adults, *children])
            if all((a in children) != (b in children) for a, b in pairwise(each))
        ],
        working=[
            _("The row begins with an adult or with a child: two patterns."),
            _("Put each group in order by itself. A group of n has n! orders."),
            f"2 × {n}! × {n}! = {answer}.",
        ],
        nudge=_("How many orders does the first group have by itself? In how many ways can each of those be finished?"),
        errors=[
            mistakes.CASE_MISSED((orders(adults) * orders(children)).read_as(woven), _("Who can be on the far left?")),
            mistakes.CONDITION_IGNORED(orders([*adults, *children])),
            mistakes.ADDED(orders(adults) + orders(children)),
        ],
        things=[adults, children],
        example=woven((*adults, *reversed(children))),
        key=_("Letters are adults, and numbers are children."),
    )
