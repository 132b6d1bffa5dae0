"""Seeded damage to good input. `TRIOLEARN_FUZZ=200 pytest tests/fuzz` runs 200 times as many cases."""

import copy
import os
from contextlib import contextmanager
from random import Random

from triolearn import TriolearnError

SCALE = int(os.environ.get("TRIOLEARN_FUZZ", "1"))

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 3, 5, 9, 10, 56, 10**9, -(10**9), 10**30, 0.0, 1.0, 1.5, float("inf")),
    *("", " ", "0", "0-1-2", "0-2-1", "9-9-9", "٣٣٣", "draw", "pass", "fill", "count", "score", "x" * 3000),
    *("\0", "\ud800", "{value}", "%s", "\u202e", "a\nb", [], [[]], [0, 0, 0], [[0, 0], [0, 1], [1, 0]], ["0-1-2"]),
    *([[0, 0, 1], [0, 1, 2], [1, 0, 3]], [[[], [], []]] * 3, [[{}, 0, 0]] * 3, ["abc"] * 3, {}, {"type": []}),
]


def seeds(count):
    return map(Random, range(count * SCALE))


@contextmanager
def refusable(given):
    """Only our own error may come out, and it must be one short sentence that can be shown."""
    try:
        yield
    except TriolearnError as error:
        assert 5 < len(str(error).encode()) < 900 and "\n" not in str(error), ascii(given)[:3000]
    except Exception as error:
        error.add_note(f"Given: {given!a:.3000}")
        raise


def damaged_json(document, rng):
    document = copy.deepcopy(document)
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        holder, key = _somewhere(document, rng)
        other, other_key = _somewhere(document, rng)
        how = rng.random()
        if how < 0.15 and len(holder) > 1:
            del holder[key]
        elif how < 0.25 and isinstance(holder, list):
            holder.insert(key, copy.deepcopy(holder[key]))
        else:
            holder[key] = copy.deepcopy(other[other_key] if how < 0.4 else rng.choice(ODD_VALUES))
    return document


def _somewhere(holder, rng):
    key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    inner = holder[key]
    return _somewhere(inner, rng) if isinstance(inner, dict | list) and inner and rng.random() < 0.8 else (holder, key)


def damaged_bytes(data, rng):
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        patch = rng.choice([b"", rng.randbytes(1), rng.randbytes(3), data[other : other + 20]])
        data = data[:at] + patch + (data[at + rng.randint(0, 3) :] if rng.random() < 0.9 else b"")
    return data


def soup(pieces, rng, most):
    """Now and then a short run is repeated, which is what makes a pattern slow."""
    text = "".join(rng.choices(pieces, k=rng.randint(1, most)))
    return text if rng.random() < 0.9 else text[:8] * rng.randint(5, 35) + text[-8:]
