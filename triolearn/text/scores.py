"""Scores, written as their sums."""

from collections.abc import Iterable

from triolearn.engine.scoring import Parts
from triolearn.text import N_, _

_BONUSES = {
    "bridge": N_("Bridge!"),
    "two_sides": N_("Two sides!"),
    "hexagon": N_("Hexagon!"),
    "double_hexagon": N_("Double hexagon!"),
    "triple_hexagon": N_("Triple hexagon!"),
    "opening": N_("Triple!"),
}


def number(value: int) -> str:
    """With a real minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return number(value) if value < 0 else f"+{value}"


def as_sum(values: Iterable[int]) -> str:
    """For example 1 + 2 + 4 = 7, or just the number if there is only one."""
    first, *rest = list(values) or [0]
    if not rest:
        return number(first)
    terms = "".join(f" − {-value}" if value < 0 else f" + {value}" for value in rest)
    return f"{number(first)}{terms} = {number(first + sum(rest))}"


def gain(values: Iterable[int]) -> str:
    """A sum, or a lone number with its sign."""
    terms = list(values)
    return signed(terms[0]) if len(terms) == 1 else as_sum(terms)


def score_sum(parts: Parts) -> str:
    return as_sum(part.points for part in parts)


def bonus_of(parts: Parts) -> str | None:
    """The kind of bonus in a score, if it has one."""
    return next((part.kind for part in parts if part.kind in _BONUSES), None)


def cheered(parts: Parts, sentence: str) -> str:
    """A sentence about a score, after the name of its bonus if it has one."""
    bonus = bonus_of(parts)
    return f"{_(_BONUSES[bonus])} {sentence}" if bonus else sentence
