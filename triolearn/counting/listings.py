"""Arrangements, selections and necklaces. Inside, a thing is its rank: its place among the different things given."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, combinations_with_replacement, islice, product
from math import comb
from sys import maxsize
from typing import Any

from triolearn.counting import formulas, listing_display
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import is_int

MOST_THINGS = 10_000

Ranks = tuple[int, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Listing(Collection[tuple[Any, ...]]):
    """Tuples that are counted by a formula, and listed only when asked. `size` is `len()` with no upper limit."""

    size: int
    _name: str
    _things: tuple[Any, ...]
    _k: int
    _list: Callable[[], Iterable[Ranks]]
    _copies: Sequence[int] | None = None  # Of each thing, unless they may repeat freely.

    def __len__(self) -> int:
        if self.size > maxsize:
            raise TriolearnError("too_many_for_len")
        return self.size

    def __bool__(self) -> bool:
        return self.size > 0

    def __iter__(self) -> Iterator[tuple[Any, ...]]:
        return (tuple(self._things[rank] for rank in ranks) for ranks in self._list())

    def __contains__(self, outcome: object) -> bool:
        """However it is written: a selection in any order, and a necklace from any bead."""
        if not isinstance(outcome, Iterable):
            return False
        given = list(islice(outcome, self._k + 1))
        if len(given) != self._k or any(thing not in self._things for thing in given):
            return False
        used = Counter(map(self._things.index, given))
        return self._copies is None or all(count <= self._copies[rank] for rank, count in used.items())

    def __repr__(self) -> str:
        return listing_display.as_text(self._name, self.size, self)

    def _repr_html_(self) -> str:
        return listing_display.as_html(self._name, self.size, self, self._things)


def arrangements(things: Iterable[Any], k: int | None = None, repeat: bool = False) -> Listing:
    """Rows of k things, or of them all. Order matters, and equal things are alike: "BANANA" has 60."""
    kinds, copies = _sorted_out(things)
    length = sum(copies) if k is None else _checked(k)
    if _switch("repeat", repeat):
        n = len(kinds)
        return Listing(n**length, "arrangements", kinds, length, lambda: product(range(n), repeat=length))
    size = formulas.arrangement_count(copies, length)
    return Listing(size, "arrangements", kinds, length, lambda: _drawn(copies, length, rising=False), copies)


def selections(things: Iterable[Any], k: int, repeat: bool = False) -> Listing:
    """Choices of k things. Order does not matter: `selections(range(6), 3, repeat=True)` has the 56 tiles."""
    (kinds, copies), k = _sorted_out(things), _checked(k)
    if _switch("repeat", repeat):
        size = comb(len(kinds) + k - 1, k) if k else 1
        return Listing(size, "selections", kinds, k, lambda: combinations_with_replacement(range(len(kinds)), k))
    size = formulas.selection_count(copies, k)
    return Listing(size, "selections", kinds, k, lambda: _drawn(copies, k, rising=True), copies)


def necklaces(things: Iterable[Any], k: int, flips: bool = False) -> Listing:
    """Rings of k things, which may repeat. A ring is the same when turned, and with `flips` when turned over."""
    (kinds, _copies), k = _sorted_out(things), _checked(k)
    size = formulas.necklace_count(len(kinds), k, _switch("flips", flips))

    def rings() -> Iterator[Ranks]:
        for ring in _rings(len(kinds), k):
            back = ring[::-1]
            if not flips or all(ring <= back[at:] + back[:at] for at in range(k)):
                yield ring

    return Listing(size, "necklaces", kinds, k, rings)


def _sorted_out(things: Iterable[Any]) -> tuple[tuple[Any, ...], list[int]]:
    """The different things in the order given, and how many there are of each."""
    if not isinstance(things, Iterable):
        raise TriolearnError("not_things", value=things)
    given = list(islice(things, MOST_THINGS + 1))
    if len(given) > MOST_THINGS:
        raise TriolearnError("too_many_things", limit=MOST_THINGS)
    if isinstance(things, Set):  # It has no order of its own, and a listing should be the same each time.
        given.sort(key=repr)
        with suppress(TypeError):
            given = sorted(given)
    try:
        counted = Counter(given)
    except TypeError:  # Lists, say, which can only be compared.
        kinds = tuple(thing for at, thing in enumerate(given) if given.index(thing) == at)
        return kinds, list(map(given.count, kinds))
    return tuple(counted), list(counted.values())


def _checked(k: Any) -> int:
    whole = k if isinstance(k, bool) or not hasattr(k, "__index__") else k.__index__()  # NumPy's numbers too.
    if not (is_int(whole) and 0 <= whole <= MOST_THINGS):
        raise TriolearnError("bad_argument", name="k", low=0, high=MOST_THINGS, value=k)
    return whole


def _switch(name: str, value: object) -> bool:
    """Refuses `repeat=3`, which means something else to itertools."""
    if value not in (True, False):
        raise TriolearnError("not_a_switch", name=name, value=value)
    return bool(value)


def _drawn(copies: Sequence[int], k: int, *, rising: bool) -> Iterator[Ranks]:
    """Each way to draw k with none put back, in dictionary order. If `rising`, ranks never fall."""
    left, row, rank, total = list(copies), list[int](), 0, sum(copies)
    beyond = [total - so_far for so_far in accumulate(copies)]
    while k <= total:
        if len(row) == k:
            yield tuple(row)
        elif rank < len(left) and (not rising or left[rank] + beyond[rank] >= k - len(row)):
            if left[rank]:
                left[rank] -= 1
                row.append(rank)
                rank = rank if rising else 0
            else:
                rank += 1
            continue
        if not row:
            return
        rank = row.pop()
        left[rank] += 1
        rank += 1


def _rings(n: int, k: int) -> Iterator[Ranks]:
    """Each ring as its smallest turn, in dictionary order: the Lyndon words whose length divides k, repeated."""
    if not k:
        yield ()
    word = [0] if n and k else []
    while word:
        period, word = len(word), (word * (k // len(word) + 1))[:k]
        if k % period == 0:
            yield tuple(word)
        while word and word[-1] == n - 1:
            word.pop()
        if word:
            word[-1] += 1
