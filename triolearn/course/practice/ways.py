"""A method of counting: the number that it gives, and what it would list on the way, each with the weight it gets."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, combinations, combinations_with_replacement, permutations, product
from math import comb, perm
from typing import Any

from triolearn.engine.tiles import Numbers, tile_set

Value = int | Fraction
Outcome = tuple[Any, ...]
Things = Sequence[Any]


@dataclass(frozen=True)
class Ways:
    """Methods combine as their formulas do: * is one choice and then another, + is cases, and - takes away."""

    value: Value
    weighed: Callable[[], Iterable[tuple[Outcome, Value]]]  # Only ever called for small numbers.

    def __add__(self, other: Ways) -> Ways:
        return Ways(self.value + other.value, lambda: chain(self.weighed(), other.weighed()))

    def __sub__(self, other: Ways) -> Ways:
        return self + other * -1

    def __mul__(self, other: Ways | Value) -> Ways:
        then = other if isinstance(other, Ways) else Ways(other, lambda: [((), other)])
        return Ways(
            self.value * then.value,
            lambda: ((a + b, x * y) for (a, x), (b, y) in product(self.weighed(), then.weighed())),
        )

    def __truediv__(self, divisor: int) -> Ways:
        return self * Fraction(1, divisor)

    def read_as(self, outcome_of: Callable[[Outcome], Outcome]) -> Ways:
        """Say which outcome each entry stands for."""
        return Ways(self.value, lambda: ((outcome_of(entry), weight) for entry, weight in self.weighed()))


def listed(value: Value, entries: Callable[[], Iterable[Iterable[Any]]]) -> Ways:
    """Any other method: its formula's value, and what it counts. An entry that comes twice is counted twice."""
    return Ways(value, lambda: ((tuple(entry), 1) for entry in entries()))


def those(value: int, among: Ways, test: Callable[[Outcome], object]) -> Ways:
    """The entries of another method that pass a test."""
    return listed(value, lambda: (each for each, _weight in among.weighed() if test(each)))


def one_of(things: Things) -> Ways:
    return picks(things, 1, order=True, repeat=True)


def picks(things: Things, k: int, *, order: bool, repeat: bool) -> Ways:
    """The four-way table. Things that look equal are taken as different."""
    n = len(things)
    if order and repeat:
        return listed(n**k, lambda: product(things, repeat=k))
    if order:
        return listed(perm(n, k), lambda: permutations(things, k))
    if repeat:
        return listed(comb(n + k - 1, k), lambda: combinations_with_replacement(things, k))
    return listed(comb(n, k), lambda: combinations(things, k))


def orders(things: Things, k: int | None = None) -> Ways:
    """P(n, k), or n! for all of them."""
    return picks(things, len(things) if k is None else k, order=True, repeat=False)


def subsets(things: Things, k: int) -> Ways:
    """C(n, k)."""
    return picks(things, k, order=False, repeat=False)


def every_row(things: Things, k: int) -> Iterator[Outcome]:
    """All rows of k things, with no formula and no cleverness: what a plain listing starts from."""
    if k == 0:
        yield ()
    else:
        yield from ((*start, thing) for start in every_row(things, k - 1) for thing in things)


def all_different(outcome: Outcome) -> bool:
    return len(set(outcome)) == len(outcome)


def unordered(outcome: Outcome) -> Outcome:
    return tuple(sorted(outcome))


def signed(value: object) -> str:
    """With a true minus sign."""
    return str(value).replace("-", "−")


def letters(count: int, start: int = 0) -> str:
    """Names for things: A, B, C and so on, and small letters after Z."""
    return "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"[start : start + count]


def some_tiles(count: int) -> list[Numbers]:
    """Different tiles, from all over the set."""
    tiles = tile_set()
    return sorted(tiles[(7 + 23 * at) % len(tiles)].numbers for at in range(count))


def triples_and_others(triples: int, others: int) -> tuple[list[Numbers], list[Numbers]]:
    """Different tiles of each kind."""
    rest = [tile.numbers for tile in tile_set() if len(set(tile)) > 1]
    spread = sorted(rest[(5 + 17 * at) % len(rest)] for at in range(others))
    return [(number, number, number) for number in range(triples)], spread
