"""Working out one calculation. It is parsed, within limits, and never run as code."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import comb, factorial, perm
from typing import Literal, NamedTuple

from triolearn.answer_reader.queries import Unreadable, stuck_at
from triolearn.text import _

_MOST_BRACKETS = 30
_MOST_SIGNS = 100
_MOST_BITS = 4000
_LARGEST_FACTORIAL = 400
_PER_CENT = Fraction(1, 100)

_COUNTERS: dict[str, Callable[[int, int], int]] = {
    "cr": lambda among, taken: comb(among + taken - 1, taken) if among else 0,  # With repetition.
    **dict.fromkeys(["binomial", "binom", "choose", "combin", "comb", "ncr", "c"], comb),
    "vr": pow,  # Spanish and Basque variations, with repetition and without, and French arrangements.
    **dict.fromkeys(["permut", "perm", "npr", "p", "v", "a"], perm),
}
COUNTER = "|".join(_COUNTERS)


class Reading(NamedTuple):
    value: Fraction
    unit: Fraction = Fraction(0)  # Of the last decimal place typed, or 0 if nothing can have been rounded.


# "by" multiplies with no sign, as in n(n+1).
Form = Literal[
    "numeral", "n", "mixed", "e", "()", "choose", "counter", "!", "%", "^", "negative", "*", "by", "/", "+", "-"
]


class Term(NamedTuple):
    """A part of a calculation: its value, and how it was put together."""

    value: Fraction
    form: Form
    parts: tuple[Term, ...] = ()
    name: str = ""  # A numeral's digits, or a counter's letters.


def calculated(text: str, point: str, n: int | None = None) -> tuple[Reading, Term]:
    """With this decimal point, and the other mark between thousands."""
    return _Parser(text, point, n).whole()


class _Parser:
    def __init__(self, text: str, point: str, n: int | None) -> None:
        self._text, self._at, self._n = text, 0, n
        self._brackets = self._signs = self._open_calls = 0
        self._unit = Fraction(0)
        grouping, point = "." if point == "," else ",", re.escape(point)
        decimals = rf"(?:{point}((?:\d{{3}} (?=\d))*\d+))?"
        self._number = rf"(?=\d|{point}\d)([1-9]\d{{0,2}}(?:[ '_{grouping}]\d{{3}})+(?!\d)|\d*){decimals}"

    def whole(self) -> tuple[Reading, Term]:
        term = self._sum()
        if self._text[self._at :].strip():
            raise self._stuck()
        return Reading(term.value, self._unit), term

    def _sum(self) -> Term:
        term = self._product()
        while sign := self._take("([-+])"):
            other = self._product()
            value = term.value + other.value if sign[1] == "+" else term.value - other.value
            term = Term(_sized(value), "+" if sign[1] == "+" else "-", (term, other))
        return term

    def _product(self) -> Term:
        """A power of ten moves the last decimal place too."""
        outer, start, unit, scale = self._unit, self._at, Fraction(0), Fraction(1)
        term: Term | None = None
        sign: Form | None = "*"
        while sign:
            self._unit = Fraction(0)
            other = self._factors() if sign == "/" else self._choice()
            factor = _divided(Fraction(1), other.value) if sign == "/" else other.value
            term = Term(_sized(term.value * factor), sign, (term, other)) if term else other
            unit = max(unit, self._unit)
            if not self._unit and re.fullmatch("10*(/10*)?", str(factor)):
                scale *= factor
            sign = "/" if self._take("/") else "*" if self._take("[*x]") else "by" if self._factor_follows() else None
        if scale <= _PER_CENT and re.fullmatch(r" ?\d\d+ ?[*x/] ?10[-\d^()]*", self._text[start : self._at]):
            unit = Fraction(1)  # 16/100 is as rounded as 16%.
        self._unit = max(outer, unit * scale)
        assert term
        return term

    def _factors(self) -> Term:
        """A divisor. On paper, 8!/3!5! has both factorials under the line."""
        term = self._choice()
        while self._text[: self._at].endswith("!") and self._factor_follows():
            other = self._choice()
            term = Term(_sized(term.value * other.value), "by", (term, other))
        return term

    def _factor_follows(self) -> bool:
        ahead = self._text[self._at :].lstrip()
        after_bracket = self._text[: self._at].endswith((")", "!", "n"))
        return bool(re.match(rf"\(|n|(?:{COUNTER}) ?\(", ahead) or (after_bracket and ahead[:1].isdigit()))

    def _choice(self) -> Term:
        """As on a calculator: 8C3, or (n+2)C(n-1)."""
        term = self._signed()
        if not _opens_a_call(self._text[self._at :]) and (name := self._take(rf"({COUNTER})(?= ?(?:[\d(]|n\b))")):
            return _counted(name[1], term, self._signed())
        return term

    def _signed(self) -> Term:
        self._signs += 1
        if self._signs > _MOST_SIGNS:
            raise _too_deep()
        if sign := self._take("([-+])"):
            term = self._signed()
            term = Term(-term.value, "negative", (term,)) if sign[1] == "-" else term
        else:
            term = self._suffixed()
            if self._take(r"\^"):
                exponent = self._signed()
                term = Term(_power(term.value, exponent.value), "^", (term, exponent))
        self._signs -= 1
        return term

    def _suffixed(self) -> Term:
        term = self._atom()
        if self._take("!"):
            return _factorial(term)
        if self._take("%"):
            is_exact = term.value == 100 or term.value.denominator != 1
            self._unit = (self._unit or Fraction(not is_exact)) * _PER_CENT
            return Term(term.value * _PER_CENT, "%", (term,))
        return term

    def _atom(self) -> Term:
        if self._take(r"\("):
            inner = self._up_to(r"\)")
            return Term(inner.value, "()", (inner,))
        if self._take(r"factorial ?\("):
            return _factorial(self._up_to(r"\)"))
        if name := self._take(rf"({COUNTER}) ?\("):
            self._open_calls += 1
            among, taken = self._up_to("[,;]"), self._up_to(r"\)")
            self._open_calls -= 1
            return _counted(name[1], among, taken)
        if self._n is not None and self._take("n"):
            return Term(Fraction(self._n), "n")
        if mixed := self._take(r"(\d+) ([1-9]\d?)/(\d+)"):
            whole, over, under = map(_numeral, mixed.groups())
            return Term(whole.value + _divided(over.value, under.value), "mixed", (whole, over, under))
        # Between the brackets of C(8,3), a comma only separates.
        if number := self._take(r"(\d+)()" if self._open_calls else self._number):
            digits, decimals = re.sub(r"\D", "", number[1]), (number[2] or "").replace(" ", "")
            term = _numeral(f"{digits or 0}.{decimals}".rstrip("."))
            exponent = self._take(r"e([-+]?\d+)")
            unit = _power(Fraction(10), Fraction(exponent[1] if exponent else 0) - len(decimals))
            if decimals or unit < 1:
                self._unit = max(self._unit, unit)
            value = _sized(int(digits + decimals) * unit)
            return Term(value, "e", (term, _numeral(str(int(exponent[1]))))) if exponent else term
        raise self._stuck()

    def _up_to(self, closing: str) -> Term:
        self._brackets += 1
        if self._brackets > _MOST_BRACKETS:
            raise _too_deep()
        term = self._sum()
        if not self._take(closing):
            raise self._stuck()
        self._brackets -= 1
        return term

    def _take(self, pattern: str) -> re.Match[str] | None:
        found = _after_a_space(pattern).match(self._text, self._at)
        if found:
            self._at = found.end()
        return found

    def _stuck(self) -> Unreadable:
        if rest := self._text[self._at :].strip():
            return stuck_at(rest, is_formula=self._n is not None)
        return Unreadable(_("That stops short. Is a number or a closing bracket missing?"))


@cache
def _after_a_space(pattern: str) -> re.Pattern[str]:
    return re.compile(f" ?(?:{pattern})")


def _opens_a_call(text: str) -> bool:
    """Whether it starts with something like C(n,2), whose brackets hold two things."""
    start, depth = re.match(rf" ?(?:{COUNTER}) ?\(", text), 1
    for character in text[start.end() :] if start else "":
        depth += (character == "(") - (character == ")")
        if not depth or (depth == 1 and character in ",;"):
            return bool(depth)
    return False


def _too_deep() -> Unreadable:
    return Unreadable(_("That has too many brackets or signs inside each other."))


def _too_large() -> Unreadable:
    return Unreadable(_("That number is too large to check. No answer here is so large."))


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _sized(value: Fraction) -> Fraction:
    if _bits(value) > _MOST_BITS:
        raise _too_large()
    return value


def _divided(value: Fraction, divisor: Fraction) -> Fraction:
    if not divisor:
        raise Unreadable(_("That divides by zero."))
    return _sized(value / divisor)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1:
        raise Unreadable(_("A power must be a whole number here."))
    if max(_bits(base) - 1, 1) * abs(exponent) > _MOST_BITS:  # Before the work of finding out exactly.
        raise _too_large()
    raised = _sized(base ** abs(exponent.numerator))
    return raised if exponent >= 0 else _divided(Fraction(1), raised)


def _counting_number(value: Fraction) -> int:
    if value.denominator != 1 or value < 0:
        raise Unreadable(_("A factorial or a C( , ) needs whole numbers, from 0 up."))
    if value > _LARGEST_FACTORIAL:
        raise _too_large()
    return value.numerator


def _numeral(digits: str) -> Term:
    return Term(Fraction(digits), "numeral", name=digits)


def _factorial(term: Term) -> Term:
    return Term(Fraction(factorial(_counting_number(term.value))), "!", (term,))


def _counted(name: str, among: Term, taken: Term) -> Term:
    value = _sized(Fraction(_COUNTERS[name](_counting_number(among.value), _counting_number(taken.value))))
    form: Form = "choose" if _COUNTERS[name] is comb else "counter"
    return Term(value, form, (among, taken), name.upper() if len(name) < 3 else "P")
