"""How many arrangements, selections and necklaces there are. `copies` says how many there are of each thing."""

from collections.abc import Callable, Sequence
from math import comb, factorial, gcd, perm, prod


def arrangement_count(copies: Sequence[int], k: int) -> int:
    if k == sum(copies):
        return factorial(k) // prod(map(factorial, copies))
    singles = copies.count(1)
    rows = _from_equal_things(copies, k, comb)
    return sum(ways * comb(k, used) * perm(singles, k - used) for used, ways in enumerate(rows))


def selection_count(copies: Sequence[int], k: int) -> int:
    singles = copies.count(1)
    heaps = _from_equal_things(copies, k, lambda size, taken: 1)
    return sum(ways * comb(singles, k - used) for used, ways in enumerate(heaps))


def _from_equal_things(copies: Sequence[int], k: int, placings: Callable[[int, int], int]) -> list[int]:
    """For each size up to k, the ways that use only things with several copies, brought in one thing at a time."""
    ways = [1]
    for have in (have for have in copies if have > 1):
        grown = [0] * min(len(ways) + have, k + 1)
        for size, before in enumerate(ways):
            for taken in range(min(have, k - size) + 1):
                grown[size + taken] += before * placings(size + taken, taken)
        ways = grown
    return ways


def necklace_count(n: int, k: int, flips: bool) -> int:
    """Burnside's lemma: the mean number of rings that a turn, or a flip, leaves alone."""
    if not k:
        return 1
    turned: int = sum(n ** gcd(turn, k) for turn in range(k))
    if not flips:
        return turned // k
    flipped: int = k * n ** (k // 2 + 1) if k % 2 else k // 2 * (n + 1) * n ** (k // 2)
    return (turned + flipped) // (2 * k)
