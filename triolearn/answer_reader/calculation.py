"""Reading a typed number or formula. It is parsed, within limits, and never run as code."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from itertools import product
from math import comb, factorial, perm
from typing import NamedTuple

from triolearn.answer_reader.notation import meanings, tidied
from triolearn.text import _

LONGEST = 300
_DEEPEST = 30
_MOST_BITS = 4000
_LARGEST_FACTORIAL = 400

_COUNTERS: dict[str, Callable[[int, int], int]] = {
    "cr": lambda among, taken: comb(among + taken - 1, taken) if among else 0,  # With repetition.
    **dict.fromkeys(["binomial", "binom", "choose", "combin", "comb", "ncr", "c"], comb),
    "vr": pow,  # Spanish and Basque variations, with repetition and without, and French arrangements.
    **dict.fromkeys(["permut", "perm", "npr", "p", "v", "a"], perm),
}
_COUNTER = "|".join(_COUNTERS)


class Unreadable(ValueError):
    """Holds a sentence for the student."""


class Reading(NamedTuple):
    value: Fraction
    unit: Fraction = Fraction(0)  # Of the last decimal place typed, or 0 if nothing can have been rounded.


def readings(typed: str, n: int | None = None) -> list[Reading]:
    """What the text may mean, most likely first: 4,446 is two numbers, by the writer's country."""
    if len(typed) > LONGEST:
        raise Unreadable(_("An answer can have up to {limit} characters.").format(limit=LONGEST))
    plain, found, faults = tidied(typed, is_formula=n is not None), [], []
    if "..." in plain:
        raise Unreadable(_("Can you write that without the dots?"))
    for text, (point, grouping) in product(meanings(plain), [(".", ","), (",", ".")]):
        try:
            found.append(_Parser(text, point, grouping, n).whole())
        except Unreadable as fault:
            faults.append(fault)
    if not found:
        raise faults[0]
    return list(dict.fromkeys(found))


class _Parser:
    def __init__(self, text: str, point: str, grouping: str, n: int | None) -> None:
        self._text, self._at, self._n = text, 0, n
        self._depth = self._open_calls = 0
        self._unit = Fraction(0)
        self._percent = False
        decimals = rf"(?:{re.escape(point)}((?:\d{{3}} (?=\d))*\d+))?"
        self._number = rf"(?=\d|{re.escape(point)}\d)([1-9]\d{{0,2}}(?:[ '{grouping}]\d{{3}})+(?!\d)|\d*){decimals}"

    def whole(self) -> Reading:
        first = self._side()
        while self._take("="):
            other = self._side()
            if other.value != first.value and abs(other.value - first.value) >= max(first.unit, other.unit):
                raise Unreadable(_("The two sides of your = are not equal. Which one do you mean?"))
            first = min(first, other, key=lambda side: side.unit)
        if self._text[self._at :].strip():
            raise self._stuck()
        return first

    def _side(self) -> Reading:
        self._unit, self._percent = Fraction(0), False
        value = self._sum()
        return Reading(value, (self._unit or 1) / Fraction(100) if self._percent else self._unit)

    def _sum(self) -> Fraction:
        value = self._product()
        while sign := self._take("[-+]"):
            value = _sized(value + self._product() * (1 if sign[0].strip() == "+" else -1))
        return value

    def _product(self) -> Fraction:
        value = self._choice()
        while True:
            if self._take("/"):
                value = _divided(value, self._factors())
            elif self._take("[*x]") or self._factor_follows():
                value = _sized(value * self._choice())
            else:
                return value

    def _factors(self) -> Fraction:
        """A divisor. On paper, 8!/3!5! has both factorials under the line."""
        value = self._choice()
        while self._text[: self._at].endswith("!") and self._factor_follows():
            value = _sized(value * self._choice())
        return value

    def _factor_follows(self) -> bool:
        ahead = self._text[self._at :].lstrip()
        after_bracket = self._text[: self._at].endswith((")", "!", "n"))
        return bool(re.match(rf"\(|n|(?:{_COUNTER}) ?\(", ahead) or (after_bracket and ahead[:1].isdigit()))

    def _choice(self) -> Fraction:
        """As on a calculator: 8C3."""
        value = self._signed()
        if name := self._take(rf"(?:{_COUNTER})(?= ?\d)"):
            return _counted(name[0].strip(), value, self._signed())
        return value

    def _signed(self) -> Fraction:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise Unreadable(_("That has too many brackets or signs inside each other."))
        if sign := self._take("[-+]"):
            value = self._signed() * (1 if sign[0].strip() == "+" else -1)
        else:
            value = self._suffixed()
            if self._take(r"\^"):
                value = _power(value, self._signed())
        self._depth -= 1
        return value

    def _suffixed(self) -> Fraction:
        value = self._atom()
        if self._take("!"):
            return Fraction(factorial(_counting_number(value)))
        if self._take("%"):
            self._percent = True
            return value / 100
        return value

    def _atom(self) -> Fraction:
        if self._take(r"\("):
            return self._closed(self._sum())
        if self._take(r"factorial ?\("):
            return Fraction(factorial(_counting_number(self._closed(self._sum()))))
        if name := self._take(rf"({_COUNTER}) ?\("):
            self._open_calls += 1
            among = self._sum()
            if not self._take("[,;]"):
                raise self._stuck()
            taken = self._closed(self._sum())
            self._open_calls -= 1
            return _counted(name[1], among, taken)
        if self._n is not None and self._take("n"):
            return Fraction(self._n)
        if mixed := self._take(r"(\d+) ([1-9]\d?)/(\d+)"):
            return int(mixed[1]) + _divided(Fraction(mixed[2]), Fraction(mixed[3]))
        # Between the brackets of C(8,3), a comma only separates.
        if number := self._take(r"(\d+)()" if self._open_calls else self._number):
            decimals = (number[2] or "").replace(" ", "")
            if decimals:
                self._unit = max(self._unit, Fraction(1, 10 ** len(decimals)))
            return Fraction(int(re.sub(r"\D", "", number[1]) + decimals), 10 ** len(decimals))
        raise self._stuck()

    def _closed(self, value: Fraction) -> Fraction:
        if not self._take(r"\)"):
            raise self._stuck()
        return value

    def _take(self, pattern: str) -> re.Match[str] | None:
        found = re.compile(f" ?(?:{pattern})").match(self._text, self._at)
        if found:
            self._at = found.end()
        return found

    def _stuck(self) -> Unreadable:
        rest = self._text[self._at :].strip()
        if not rest:
            return Unreadable(_("That stops short. Is a number or a closing bracket missing?"))
        if self._n is None:
            advice = _("I cannot read “{rest}”. Type one number, or a calculation such as 9*8/2 or C(9,2).")
        else:
            advice = _("I cannot read “{rest}”. Type a formula in n, such as n(n-1)/2 or C(n,2).")
        return Unreadable(advice.format(rest="".join(filter(str.isprintable, rest[:20]))))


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
    if _bits(base) * abs(exponent) > _MOST_BITS or abs(exponent) > _MOST_BITS:
        raise _too_large()
    raised = base ** abs(exponent.numerator)
    return raised if exponent >= 0 else _divided(Fraction(1), raised)


def _counting_number(value: Fraction) -> int:
    if value.denominator != 1 or value < 0:
        raise Unreadable(_("A factorial or a C( , ) needs whole numbers, from 0 up."))
    if value > _LARGEST_FACTORIAL:
        raise _too_large()
    return value.numerator


def _counted(name: str, among: Fraction, taken: Fraction) -> Fraction:
    return _sized(Fraction(_COUNTERS[name](_counting_number(among), _counting_number(taken))))
