"""Choosing with conditions: from two kinds, by cases, by the opposite, and into teams."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations, permutations
from math import comb, factorial, prod
from operator import add

from triolearn.course.practice import mistakes
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Count, need
from triolearn.course.practice.pictures import bag, beside, split
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.skills.choosing_a_hand.combinations import GROUPS_NAMED
from triolearn.course.practice.skills.find_every_tile.listing import EDGE_MISSED
from triolearn.course.practice.skills.in_order.restricted_arrangements import DIVIDED_BY_COUNT, USED_AGAIN
from triolearn.course.practice.ways import (
    Outcome,
    Things,
    Ways,
    letters,
    listed,
    one_of,
    orders,
    subsets,
    triples_and_others,
)
from triolearn.text import N_, _

SKILL = Skill("committees", N_("Teams with conditions"), "choosing-a-hand", 2, WORDINGS)

EXACTLY = Mistake(
    "exactly",
    N_("Counted only the case on the boundary"),
    N_("That counts the case with exactly that many. Which other numbers does the question allow?"),
)
RESERVED_FIRST = Mistake(
    "reserved-first",
    N_("Met the condition first, and then chose the rest freely"),
    N_("Did you choose some to meet the condition, and then any others? Can two such choices end in the same group?"),
)


@dataclass(frozen=True)
class _Kinds:
    """Choose k from things of two kinds. A case is how many come from the first kind."""

    first: Things
    second: Things
    k: int

    @property
    def everything(self) -> Things:
        return [*self.first, *self.second]

    @property
    def possible(self) -> range:
        return span(max(0, self.k - len(self.second)), min(self.k, len(self.first)))

    def case(self, taken: int) -> Ways:
        return subsets(self.first, taken) * subsets(self.second, self.k - taken)

    def cases(self, is_wanted: Callable[[int], bool]) -> Ways:
        return reduce(add, (self.case(taken) for taken in self.possible if is_wanted(taken)), listed(0, list))

    def written(self, taken: int) -> str:
        parts = (len(self.first), taken), (len(self.second), self.k - taken)
        return f"{' × '.join(f'C({n}, {k})' for n, k in parts if k)} = {self.case(taken).value}"

    def reserved(self, ways: Ways, size: int) -> Ways:
        """Those, and then any others."""

        def entries() -> Iterable[Outcome]:
            for start, _weight in ways.weighed():
                left = [thing for thing in self.everything if thing not in start]
                yield from (start + rest for rest in combinations(left, self.k - size))

        return listed(ways.value * comb(len(self.everything) - size, self.k - size), entries)

    def model(
        self, text: str, is_wanted: Callable[[int], bool], cases_by: str, errors: Sequence[Error], key: str = ""
    ) -> Count:
        """`cases_by` names what a case is. The working counts the wanted cases, or the others if they are fewer."""
        wanted = [taken for taken in self.possible if is_wanted(taken)]
        others = [taken for taken in self.possible if not is_wanted(taken)]
        need(wanted and others)
        answer, everything = self.cases(is_wanted).value, subsets(self.everything, self.k)
        counted = others if len(others) < len(wanted) else wanted
        values = [str(self.case(taken).value) for taken in counted]
        steps = [_("With {count}: {working}.").format(count=taken, working=self.written(taken)) for taken in counted]
        if counted is others:
            whole = f"C({len(self.everything)}, {self.k}) = {everything.value}"
            start = _("With no condition, there would be {working} ways. Take away the cases that are not allowed.")
            working = [
                start.format(working=whole),
                cases_by,
                *steps,
                f"{' − '.join([str(everything.value), *values])} = {answer}.",
            ]
        else:
            working = [cases_by, *steps, *[f"{' + '.join(values)} = {answer}."] * (len(values) > 1)]
        known = [
            *errors,
            mistakes.CONDITION_IGNORED(everything),
            mistakes.OPPOSITE(self.cases(lambda taken: taken in others)),
        ]
        taken = wanted[len(wanted) // 2]
        return Count(
            text=text,
            answer=answer,
            outcomes=lambda: (
                each for each in combinations(self.everything, self.k) if is_wanted(len({*each} & {*self.first}))
            ),
            working=working,
            nudge=_("How many of each kind could there be? Count each case by itself."),
            errors=[error for error in known if error.value],
            same=lambda each: tuple(sorted(each, key=self.everything.index)),
            look=bag,
            things=[self.first, self.second],
            example=(*self.first[:taken], *self.second[: self.k - taken]),
            key=key,
        )


def _by_adults() -> str:
    return _("Sort the possibilities by how many adults they have.")


def _adults_key() -> str:
    return _("Letters are adults, and numbers are children.")


@SKILL.setting(
    "exactly",
    {
        1: {"a": span(3, 7), "b": span(3, 7), "i": span(1, 2), "j": [2]},
        2: {"a": span(6, 10), "b": span(6, 10), "i": span(2, 4), "j": span(2, 4)},
    },
    {"a": span(2, 4), "b": span(3, 4), "i": span(1, 2), "j": [2]},
)
def exactly(a: int, b: int, i: int, j: int) -> Count:
    need(i < a)
    text = _(
        "A club has {a} adults and {b} children. It chooses a committee of {i} of the adults and {j} of the "
        "children, all with the same role. How many different committees are there?"
    )
    adults, children = letters(a), span(1, b)
    errors = [
        mistakes.ADDED(subsets(adults, i) + subsets(children, j)),
        mistakes.ORDER_COUNTED(orders(adults, i) * orders(children, j)),
        mistakes.CONDITION_IGNORED(subsets([*adults, *children], i + j)),
    ]
    model = _Kinds(adults, children, i + j).model(
        text.format(a=a, b=b, i=i, j=j), lambda taken: taken == i, "", errors, _adults_key()
    )
    return replace(
        model,
        working=[
            _("Choose the adults: {working} ways.").format(working=f"C({a}, {i}) = {comb(a, i)}"),
            _("Whichever they are, choose the children: {working} ways.").format(working=f"C({b}, {j}) = {comb(b, j)}"),
            f"{comb(a, i)} × {comb(b, j)} = {model.answer}.",
        ],
        nudge=_("In how many ways can the adults be chosen? For each of those, in how many ways can the children?"),
        errors=errors,
    )


@SKILL.setting("star-player", {1: {"n": span(6, 14), "k": span(3, 5)}}, {"n": span(4, 6), "k": span(2, 3)})
def star_player(n: int, k: int) -> Count:
    text = _(
        "A coach picks a team of {k} from {n} players. Player A, who is one of the {n}, must be in it. Everyone in the "
        "team has the same role. How many different teams are there?"
    )
    others = letters(n - 1, 1)
    errors = [
        USED_AGAIN(one_of("A") * subsets(letters(n), k - 1)),
        mistakes.ORDER_COUNTED(
            one_of("A") * orders(others, k - 1),
            _("Pick B and then C. Now pick C and then B. Is the team any different?"),
        ),
    ]
    model = _Kinds("A", others, k).model(text.format(n=n, k=k), bool, "", errors, _("Each letter is a person."))
    left = _("A takes one place. Places left: {k}. Players left: {n}.").format(n=n - 1, k=k - 1)
    return replace(
        model,
        things=[letters(n)],
        working=[left, _("Choose those in no order."), f"C({n - 1}, {k - 1}) = {model.answer}."],
        nudge=_("Put A in the team first. How many places are left, and how many players?"),
    )


@SKILL.setting(
    "one-kind",
    {1: {"a": span(4, 8), "b": span(4, 8), "k": span(2, 3)}},
    {"a": span(3, 4), "b": span(3, 4), "k": [2]},
)
def one_kind(a: int, b: int, k: int) -> Count:
    text = _(
        "A club has {a} adults and {b} children. It sends a group of {k} to a show: either {k} adults or {k} children. "
        "All that matters is who goes. How many different groups could it send?"
    )
    adults, children = letters(a), span(1, b)
    errors = [
        mistakes.MULTIPLIED(subsets(adults, k) * subsets(children, k)),
        mistakes.ORDER_COUNTED(orders(adults, k) + orders(children, k)),
        mistakes.CASE_MISSED(subsets(adults, k)),
    ]
    return _Kinds(adults, children, k).model(
        text.format(a=a, b=b, k=k), lambda taken: taken in (0, k), _by_adults(), errors, _adults_key()
    )


@SKILL.setting(
    "hand",
    {1: {"t": span(2, 4), "b": span(3, 8), "k": [2]}, 2: {"t": span(2, 6), "b": span(7, 14), "k": span(3, 5)}},
    {"t": span(2, 3), "b": span(2, 3), "k": [2]},
)
def hand(t: int, b: int, k: int) -> Count:
    text = _(
        "A triple is a tile with three equal numbers. A bag holds {n} different tiles, and exactly {t} of them are "
        "triples. You take a hand of {k} tiles. How many different hands have at least one triple? The order in a hand "
        "does not matter."
    )
    kinds = _Kinds(*triples_and_others(t, b), k)
    errors = [RESERVED_FIRST(kinds.reserved(one_of(kinds.first), 1)), mistakes.EXACTLY_ONE(kinds.case(1))]
    return kinds.model(
        text.format(n=t + b, t=t, k=k), bool, _("Sort the possibilities by how many triples they have."), errors
    )


@SKILL.setting(
    "at-least",
    {
        2: {"a": span(4, 7), "b": span(4, 7), "k": span(3, 4), "m": [2]},
        3: {"a": span(6, 9), "b": span(6, 10), "k": span(5, 7), "m": span(2, 4)},
    },
    {"a": span(3, 4), "b": span(2, 3), "k": [3], "m": [2]},
)
def at_least(a: int, b: int, k: int, m: int) -> Count:
    text = _(
        "A club has {a} adults and {b} children. It chooses a committee of {k} people, all with the same role. The "
        "committee must have at least {m} adults. How many different committees are there?"
    )
    kinds = _Kinds(letters(a), span(1, b), k)
    errors = [
        RESERVED_FIRST(kinds.reserved(subsets(kinds.first, m), m)),
        EXACTLY(kinds.case(m)),
        EDGE_MISSED(
            kinds.cases(lambda taken: taken > m),
            _("Does “at least” allow exactly that many? Have you counted that case?"),
        ),
    ]
    return kinds.model(text.format(a=a, b=b, k=k, m=m), lambda taken: taken >= m, _by_adults(), errors, _adults_key())


@SKILL.setting(
    "at-most",
    {
        2: {"a": span(3, 6), "b": span(5, 8), "k": span(3, 5), "m": [1]},
        3: {"a": span(5, 8), "b": span(7, 10), "k": span(5, 7), "m": span(2, 3)},
    },
    {"a": span(2, 3), "b": span(3, 4), "k": span(2, 3), "m": [1]},
)
def at_most(a: int, b: int, k: int, m: int) -> Count:
    text = _(
        "An exam has {a} long questions and {b} short ones. You choose exactly {k} of its questions, with at most {m} "
        "of the long ones. The order in which you answer does not matter. How many different selections can you make?"
    )
    kinds = _Kinds(letters(a), span(1, b), k)
    errors = [
        EXACTLY(kinds.case(m)),
        EDGE_MISSED(
            kinds.cases(lambda taken: taken < m),
            _("Does “at most” allow exactly that many? Have you counted that case?"),
        ),
        mistakes.CASE_MISSED(
            kinds.cases(lambda taken: 0 < taken <= m),
            _("Does “at most” allow none at all? Have you counted that case?"),
        ),
    ]
    by = _("Sort the possibilities by how many long questions they have.")
    return kinds.model(
        text.format(a=a, b=b, k=k, m=m),
        lambda taken: taken <= m,
        by,
        errors,
        _("Letters are long questions, and numbers are short ones."),
    )


@SKILL.setting(
    "tickets",
    {2: {"a": span(3, 7), "b": span(4, 8), "k": [3]}, 3: {"a": span(6, 10), "b": span(6, 10), "k": span(4, 6)}},
    {"a": span(2, 3), "b": span(3, 4), "k": [3]},
    "distribution",
)
def tickets(a: int, b: int, k: int) -> Count:
    text = _(
        "You have {k} identical tickets, and share them all among {a} adults and {b} children. Nobody gets more than "
        "one. At least one adult and at least one child must get a ticket. In how many ways can you do it?"
    )
    kinds = _Kinds(letters(a), span(1, b), k)
    one_side = _("Does your count leave out both the groups with no adult and the groups with no child?")
    errors = [
        RESERVED_FIRST(kinds.reserved(one_of(kinds.first) * one_of(kinds.second), 2)),
        mistakes.CASE_MISSED(kinds.cases(bool), one_side),
        mistakes.EXACTLY_ONE(kinds.case(1)),
    ]
    key = f"{_adults_key()} {_('The picture shows who gets a ticket.')}"
    return kinds.model(text.format(a=a, b=b, k=k), lambda taken: 0 < taken < k, _by_adults(), errors, key)


@SKILL.setting("rivals", {2: {"n": span(7, 14), "k": span(3, 6)}}, {"n": span(4, 6), "k": span(2, 3)}, "partition")
def rivals(n: int, k: int) -> Count:
    need(k < n - 1)
    text = _(
        "At a camp, {n} friends split into two groups: {k} will cook, and the other {rest} will wash up. Two of the "
        "friends, A and B, must be in different groups. In how many ways can the cooks be chosen?"
    )
    kinds, one = _Kinds("AB", letters(n - 2, 2), k), comb(n - 2, k - 1)
    errors = [
        mistakes.CASE_MISSED(
            one_of("A") * subsets(kinds.second, k - 1),
            _("Which of A and B cooks, in your count? Could it be the other?"),
        )
    ]
    key = _("Each letter is a person. The cooks are on the left.")
    return replace(
        kinds.model(text.format(n=n, k=k, rest=n - k), lambda taken: taken == 1, "", errors, key),
        working=[
            _("Exactly one of A and B cooks: 2 ways."),
            _("Choose the other cooks from everyone but A and B: {working} ways.").format(
                working=f"C({n - 2}, {k - 1}) = {one}"
            ),
            f"2 × {one} = {2 * one}.",
        ],
        nudge=_("Place A and B first. Who is left, and how many more cooks are needed?"),
        look=split(letters(n)),
        things=[letters(n)],
    )


@SKILL.setting("teams", {3: {"g": span(3, 5), "k": span(2, 5)}}, {"g": span(2, 3), "k": [2]}, "partition")
def teams(g: int, k: int) -> Count:
    need(g * k <= 16)
    text = _(
        "For a game, {n} players split into {g} teams of {k}. The teams have no names or colours: "
        "all that matters is who is together. In how many ways can they split?"
    )
    n, people, left = g * k, letters(g * k), range(g * k, k - 1, -k)
    in_turn = prod(comb(count, k) for count in left)

    def cut(each: Outcome) -> list[Outcome]:
        return [tuple(sorted(each[at : at + k])) for at in range(0, len(each), k)]

    def unnamed(each: Outcome) -> Outcome:
        return tuple(person for team in sorted(cut(each)) for person in team)

    named = listed(in_turn, lambda: (each for each in permutations(people) if each == sum(cut(each), ())))
    twice = _("The same teams can be chosen in {working} orders, so that counts each split as many times.")
    return Count(
        text=text.format(n=n, g=g, k=k),
        answer=in_turn // factorial(g),
        outcomes=lambda: dict.fromkeys(map(unnamed, permutations(people))),
        working=[
            _("Choose the teams one after another: {working} ways.").format(
                working=f"{' × '.join(f'C({count}, {k})' for count in left)} = {in_turn}"
            ),
            twice.format(working=f"{g}! = {factorial(g)}"),
            f"{in_turn} ÷ {factorial(g)} = {in_turn // factorial(g)}.",
        ],
        nudge=_("Choose the teams one after another. How many times does that give each split?"),
        errors=[
            GROUPS_NAMED(named, _("Choose the same teams again, in another order. Is that another way to split them?")),
            *[
                DIVIDED_BY_COUNT(
                    named / g, _("You divided by the number of teams. In how many orders can the teams be chosen?")
                )
            ]
            * (g > 2),
            mistakes.CASE_MISSED(
                subsets(people, k), _("That chooses one team. In how many ways can the others split up?")
            ),
        ],
        same=unnamed,
        look=lambda each: reduce(beside, map(bag, cut(each))),
        things=[people],
        example=unnamed(tuple(person for at in range(g) for person in people[at::g])),
        key=_("Each letter is a person."),
    )
