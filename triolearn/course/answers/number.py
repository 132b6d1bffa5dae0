"""Questions whose answer is a number or a formula."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from triolearn.answer_reader import Qualifier, Reading, Unreadable, Wanted, doubt, not_a_chance, readings, typeset
from triolearn.course.answers.question import Marked, Reply, Slip
from triolearn.text import _

FLOAT_ERROR = Fraction(1, 10**9)
_USUAL_FIGURES = 2
_SIZES_TRIED = range(4, 14)
_A_FORMULA = Wanted("formula")


@dataclass(frozen=True, kw_only=True)
class Number(Marked):
    """It wants a chance if it says so, a count if its answer is whole, and otherwise any value."""

    answer: int | Fraction
    nudge: str  # For a wrong answer that is no known slip.
    slips: Sequence[Slip] = ()
    is_chance: bool = False
    out_of: Sequence[int] = ()  # The totals that a count may come with, as in "40 out of 76".
    qualifier: Qualifier | None = None  # If the question says "at most", so may the answer.
    term: str = ""  # Such as x², if the answer is its coefficient.
    within: int | Fraction = 0  # For a question that asks "about how many".
    figures: int = _USUAL_FIGURES  # More where the exact chance is wanted, so that a simulation's figure will not do.
    asks_for_working: bool = False

    takes_calculations = True

    @property
    def wanted(self) -> Wanted:
        is_whole = Fraction(self.answer).denominator == 1
        return Wanted(
            "chance" if self.is_chance else "count" if is_whole else "value",
            (*self.out_of,),
            self.qualifier,
            (*re.findall("[0-9]+", self.prompt),),
            self.term,
        )

    def model_answer(self) -> str:
        return str(self.answer)

    def as_read(self, typed: str) -> str:
        return typeset(typed, self.wanted)

    def _meaning(self, typed: str) -> Hashable:
        found = readings(typed, self.wanted)
        return self.answer if any(map(self._is_right, found)) else found[0].value

    def _mark(self, typed: str) -> Reply:
        try:
            found = readings(typed, self.wanted)
        except Unreadable:
            if asked := doubt(typed, self.wanted, self._would_be_right):
                return _query(asked)
            raise
        if right := [reading for reading in found if self._is_right(reading)]:
            return self._right_or_rounded(right[0])
        if asked := doubt(typed, self.wanted, self._would_be_right):
            return _query(asked)
        for slip in self.slips:
            if any(_stands_for(reading, Fraction(slip.value)) for reading in found):
                return Reply(slip.tone, slip.question)
        if self.wanted.kind != "count" and any(abs(value - Fraction(self.answer)) < unit for value, unit in found):
            closer = _("That is close. Can you give another decimal place, or the exact fraction?")
            return _query(_not_exact() if self.figures > _USUAL_FIGURES else closer)
        if self.is_chance and not any(0 <= value <= 1 for value, _unit in found):
            return Reply("wrong", not_a_chance())
        return Reply("wrong", _("Not yet. {nudge}").format(nudge=self.nudge))

    def _right_or_rounded(self, reading: Reading) -> Reply:
        value, unit = reading
        if value != self.answer:
            if unit and abs(value) < unit * 10 ** (self.figures - 1):
                return _query(_not_exact())
            if any(abs(value - Fraction(slip.value)) < unit for slip in self.slips):
                return _query(_("Two different methods round to that. Can you type your calculation?"))
        if self.asks_for_working:
            total = _("That is the right total. Only the total is checked, so compare your method with this. {because}")
            return Reply("right", total.format(because=self.because))
        return self._right()

    def _is_right(self, reading: Reading) -> bool:
        return abs(reading.value - Fraction(self.answer)) <= self.within or _stands_for(reading, self.answer)

    def _would_be_right(self, typed: str) -> bool:
        return any(map(self._is_right, readings(typed, self.wanted)))


def _query(question: str) -> Reply:
    return Reply("close", question, is_query=True)


def _not_exact() -> str:
    return _("That is close, but this asks for the exact chance. Can you give the fraction, or your calculation?")


def _stands_for(reading: Reading, exact: int | Fraction) -> bool:
    """Equal, or a fraction written as a decimal: rounded to two figures, or cut off after three."""
    value, unit = reading
    error = abs(value - Fraction(exact))
    if not unit or error <= FLOAT_ERROR:
        return error <= (FLOAT_ERROR if unit else 0)
    figures = abs(value) / unit
    is_near = (figures >= 10 and error <= unit / 2) or (figures >= 100 and 0 < abs(Fraction(exact)) - abs(value) < unit)
    return Fraction(exact).denominator != 1 and is_near


@dataclass(frozen=True, kw_only=True)
class Formula(Marked):
    """Any formula in n that gives the same values is right."""

    answer: str
    nudge: str
    slips: Sequence[Slip] = ()

    takes_calculations = True

    def model_answer(self) -> str:
        return self.answer

    def as_read(self, typed: str) -> str:
        return typeset(typed, _A_FORMULA, _SIZES_TRIED[0])

    def _meaning(self, typed: str) -> Hashable:
        return _values(self.answer if self._is_right(typed) else typed)

    def _is_right(self, typed: str) -> bool:
        tries = zip(_SIZES_TRIED, _values(self.answer), strict=True)
        return all(right in [reading.value for reading in readings(typed, _A_FORMULA, n)] for n, right in tries)

    def _mark(self, typed: str) -> Reply:
        if self._is_right(typed):
            return self._right()
        if asked := doubt(typed, _A_FORMULA, self._is_right):
            return _query(asked)
        given, wanted = _values(typed), _values(self.answer)
        for slip in self.slips:
            if given == _values(str(slip.value)):
                return Reply(slip.tone, slip.question)
        if len(set(given)) == 1:
            return Reply("wrong", _("That is one number. Can you write a formula that works for every n?"))
        n, value = next((n, got) for n, got, right in zip(_SIZES_TRIED, given, wanted, strict=True) if got != right)
        tried = _("For n = {n} your formula gives {value}, which is not right. {nudge}")
        return Reply("wrong", tried.format(n=n, value=str(value)[:30], nudge=self.nudge))


@lru_cache(maxsize=256)
def _values(formula: str) -> tuple[Fraction, ...]:
    return tuple(readings(formula, _A_FORMULA, n)[0].value for n in _SIZES_TRIED)
