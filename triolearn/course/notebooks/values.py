"""What a student's function gives, as plain data: so any fair way to write a value is the same, and no object judges
its own equality."""

import sys
from collections.abc import Iterable, Mapping, Set
from fractions import Fraction
from itertools import islice
from math import isclose
from numbers import Integral, Rational, Real
from typing import Any

from triolearn.engine.tiles import name_of

Plain = Any  # None, a bool, an int, a Fraction, a float, a str, or a tuple or a dict of these.

_MOST_ITEMS = 200_000  # A generator may never end.
_LONGEST_SHOWN = 70


class Blank(Exception):
    """A `...` is still there."""


def plain(value: Any) -> Plain:
    if value is ...:
        raise Blank
    if value is None or type(value) in (bool, int, str):
        return value
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, Real):
        return float(value)
    if "sympy" in sys.modules and isinstance(value, sys.modules["sympy"].Basic):
        return _from_sympy(value)
    if hasattr(value, "tolist"):  # NumPy's arrays and truth values, and SymPy's matrices.
        return plain(value.tolist())
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, Iterable):
        items = tuple(map(plain, islice(value, _MOST_ITEMS)))
        return in_order(items) if isinstance(value, Set) else items
    return f"<{type(value).__name__}>"


def _from_sympy(value: Any) -> Plain:
    """A formula is multiplied out, so that two forms of it are one text."""
    import sympy

    if value in (sympy.true, sympy.false):
        return bool(value)
    if not isinstance(value, sympy.Expr | sympy.Poly):
        return str(value)
    value = sympy.expand_func(value.as_expr().doit())
    if value.free_symbols:
        value = sympy.nsimplify(value, rational=True)
        value = sympy.expand(value if value.is_polynomial() else sympy.cancel(sympy.combsimp(value)))
    if isinstance(value, Real):
        return plain(value)
    return float(value) if value.is_number and value.is_real else str(value)


def in_order(items: Iterable[Plain]) -> tuple[Plain, ...]:
    listed = list(items)
    try:
        return tuple(sorted(listed))
    except TypeError:
        return tuple(sorted(listed, key=repr))


def is_number(value: Plain) -> bool:
    return isinstance(value, int | Fraction | float)


def is_same(got: Plain, wanted: Plain, within: float = 0) -> bool:
    if is_number(got) and is_number(wanted):
        if got == wanted or not (within or isinstance(got, float) or isinstance(wanted, float)):
            return bool(got == wanted)
        # A count must be the very number, however large it is.
        slack = 1e-14 if isinstance(wanted, int) else 1e-9
        return abs(got) < sys.float_info.max and isclose(got, wanted, rel_tol=slack, abs_tol=within or 1e-12)
    if isinstance(got, tuple) and isinstance(wanted, tuple):
        return len(got) == len(wanted) and all(is_same(*pair, within) for pair in zip(got, wanted, strict=True))
    if isinstance(got, dict) and isinstance(wanted, dict):  # As in a Counter, what is absent counts 0.
        return all(is_same(got.get(key, 0), wanted.get(key, 0), within) for key in got | wanted)
    return bool(got == wanted)


def is_triangle(value: Plain) -> bool:
    return isinstance(value, tuple) and len(value) == 3 and all(type(n) is int and 0 <= n < 100 for n in value)


def written(value: Plain, as_tiles: bool = False) -> str:
    text = _written(value, as_tiles)
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"


def _written(value: Plain, as_tiles: bool) -> str:
    if as_tiles and is_triangle(value):
        return name_of(value)
    if isinstance(value, tuple):
        return f"({', '.join(_written(item, as_tiles) for item in value[:_LONGEST_SHOWN])})"
    if isinstance(value, dict):
        pairs = islice(value.items(), _LONGEST_SHOWN)
        return f"{{{', '.join(f'{_written(key, as_tiles)}: {_written(item, as_tiles)}' for key, item in pairs)}}}"
    if isinstance(value, int | Fraction) and max(abs(value.numerator), value.denominator) > 10**1000:
        return "…"  # Python refuses to write out a very long int.
    return f"{value:.10g}" if isinstance(value, float) else repr(value) if isinstance(value, str) else str(value)
