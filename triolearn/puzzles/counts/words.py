"""A method in words, with the puzzle's own numbers: its steps, its hints, and a question for each usual mistake."""

from collections.abc import Iterable, Iterator
from math import prod
from typing import NamedTuple

from triolearn.engine.errors import TriolearnError
from triolearn.engine.grid import Cell
from triolearn.puzzles.counts.method import Case, Factor, Gap, Method
from triolearn.puzzles.covering import Line
from triolearn.text import N_, _, all_of, any_of, ngettext
from triolearn.text.scores import as_sum

_STARTS = {
    "product": N_("Take one gap at a time. How many of your tiles fit this one?"),
    "corner": N_("This gap shares its free corner. Make one case for each number that can go there."),
    "side": N_("Make one case for each pair of numbers on the side that the gaps share. Leave turning for last."),
    "middle": N_("Make one case for each tile that can lie in the middle. Leave turning for last."),
}

_QUESTIONS = {
    "added": N_("Did you add the gaps' choices? Keep one tile in one gap: how many ways go with that tile alone?"),
    "tile_twice": N_("Does one of your ways use the same tile twice? Look for a tile that fits more than one gap."),
    "no_turns": N_("Take one of your ways, and turn the whole picture. Have you counted the way that you get?"),
    "all_turned": N_(
        "Does turning give new ways in every case? Look at one with the same number wherever the gaps meet."
    ),
    "cases_multiplied": N_("Did you multiply the cases? Can one way belong to two cases at once?"),
    "clash": N_("In each of your ways, do the tiles agree wherever the gaps meet, with no tile flipped?"),
    "one_case": N_("Is that just one case? Which other numbers could go where the gaps meet?"),
}


class Remark(NamedTuple):
    text: str
    cell: Cell | None = None
    shown: Line = ()


class Miscount(TriolearnError):
    """A wrong count that a usual mistake gives. It has the reason of any other, and asks about the mistake."""

    def __str__(self) -> str:
        question = _(_QUESTIONS[self.facts["slip"]])
        return _("It is not {count}. {question}").format(count=self.facts["count"], question=question)


def hints(method: Method) -> list[Remark]:
    """They stop short of the answer."""
    first, start = method.cases[0], Remark(_(_STARTS[method.kind]), method.cell)
    if method.kind != "product":
        return [start, Remark(_cases(method), method.cell), *_case(method, first)]
    counts = _("The gaps have {counts} choices.").format(counts=all_of(len(gap.choices) for gap in first.gaps))
    if rivals := next((factor for factor in first.factors if factor.kind != "alone"), None):
        asked = _("If {tile} lies here, how many choices has each other gap?").format(tile=rivals.shared[0])
        move = rivals.gaps[0].choices[rivals.shared[0]]
        last = Remark(f"{counts} {asked}", move.cell, (move,))
    else:
        last = Remark(counts + " " + _("Each choice in one gap goes with every choice in another."))
    return [start, _choices(next(gap for gap in first.gaps if gap.cell == method.cell)), last]


def stop_listing() -> str:
    return _("There are too many ways to lay them all. Take your tiles back, and count the choices instead.")


def solution(method: Method) -> Iterator[Remark]:
    if method.kind == "product":
        (case,) = method.cases
        for factor in case.factors:
            yield from map(_choices, factor.gaps)
            if factor.kind != "alone":
                yield Remark(_rivalry(factor))
        if len(case.factors) > 1:
            told = _("No other tile fits two gaps, so multiply: {product}")
            told = told if method.rivalries else _("No tile fits two gaps, so multiply: {product}")
            yield Remark(told.format(product=_product(factor.ways for factor in case.factors)))
        return
    yield Remark(f"{_(_STARTS[method.kind])} {_cases(method)}", method.cell)
    for case in method.cases:
        yield from _case(method, case)
    yield Remark(_("No way is in two cases, so add them up: {sum}").format(sum=as_sum(c.ways for c in method.cases)))


def _choices(gap: Gap) -> Remark:
    count = len(gap.choices)
    told = ngettext("This gap has {count} choice: {tiles}.", "This gap has {count} choices: {tiles}.", count)
    mirrors = [_("A tile with its numbers the wrong way round does not fit.")] * gap.has_mirrors
    return Remark(" ".join([told.format(count=count, tiles=any_of(gap.choices)), *mirrors]), gap.cell)


def _rivalry(factor: Factor) -> str:
    shared = len(factor.shared)
    if factor.kind == "alike":
        told = _("The same tiles fit {count} gaps, and each one laid leaves one fewer: {product}.")
        return told.format(count=len(factor.gaps), product=_product(range(shared, shared - len(factor.gaps), -1)))
    a, b = (len(gap.choices) for gap in factor.gaps)
    return ngettext(
        "{tiles} fits two gaps but cannot lie in both, so take away that pair: {working}.",
        "{tiles} each fit two gaps but cannot lie in both, so take away those pairs: {working}.",
        shared,
    ).format(tiles=all_of(factor.shared), working=_unbroken(f"{a} × {b} − {shared} = {factor.ways}"))


def _cases(method: Method) -> str:
    names = (case.laid[0].tile if method.kind == "middle" else _numbers(case) for case in method.cases)
    return _("The shape can be filled only with {cases} there.").format(cases=any_of(names))


def _numbers(case: Case) -> str:
    return "-".join(map(str, case.numbers))


def _case(method: Method, case: Case) -> list[Remark]:
    """Its choices, and then its working, on one picture."""
    cell, shown = method.cell if case.laid else None, case.laid or _example(case)
    return [Remark(" ".join(told), cell, shown) for told in (_setting(method, case), _working(method, case))]


def _setting(method: Method, case: Case) -> list[str]:
    if method.kind == "side":
        told = [_("Put {numbers} on the shared side, as in this example.").format(numbers=_numbers(case))]
    elif method.kind == "middle":
        told = [_("Lay {tile} in the middle, like this.").format(tile=case.laid[0].tile)]
    else:
        told = [
            _("With {number} at the corner, {tile} lies here.").format(number=_numbers(case), tile=case.laid[0].tile)
        ]
    for number, gap in enumerate(case.gaps):
        if method.kind == "side":
            takes = _("The other takes {tiles}.") if number else _("One gap takes {tiles}.")
        else:
            takes = _("A gap beside {numbers} takes {tiles}.")
        told.append(takes.format(numbers=all_of(gap.known), tiles=any_of(gap.choices)))
    return told


def _working(method: Method, case: Case) -> list[str]:
    told = [_rivalry(factor) for factor in case.factors if factor.kind != "alone"]
    if len(case.factors) > 1:
        told.append(_("Multiply: {product}.").format(product=_product(factor.ways for factor in case.factors)))
    if case.turns > 1:
        turned = _("Each can be turned to lie in {turns} ways: {product}.")
        told.append(turned.format(turns=case.turns, product=_product([case.unturned, case.turns])))
    elif method.kind != "corner":
        told.append(_("Their turned copies are among these already."))
    return told or [ngettext("There is {count} way.", "There are {count} ways.", case.ways).format(count=case.ways)]


def _example(case: Case) -> Line:
    one, other = (gap.choices for gap in case.gaps)
    return next((one[first], other[second]) for first in one for second in other if first != second)


def _product(factors: Iterable[int]) -> str:
    given = list(factors)
    return _unbroken(f"{' × '.join(map(str, given))} = {prod(given)}")


def _unbroken(working: str) -> str:
    return working.replace(" ", "\N{NO-BREAK SPACE}")
