"""Short codes for joining a class or a table, and slowing anyone who guesses at them."""

import secrets
import time
import unicodedata
from collections.abc import Callable

from triolearn.rate_limits import RecentEvents

# No two that look alike, and no vowels, so that no code spells a word.
ALPHABET = "CDFHJKMNPRTWXY3479"
CLASS_CODE, TABLE_CODE = 6, 5  # Lengths. They differ so that one box can take either.

_FREE_FOR_A_VISITOR, _FREE_FOR_AN_ADDRESS = 3, 60
_LONGEST_WAIT = 8.0
_MOST_COUNTED = 200


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def tidy_code(typed: str) -> str:
    """As people type it: in lower case, with spaces or hyphens, or as the whole link."""
    text = unicodedata.normalize("NFKC", typed[-200:]).rpartition("code=")[2].partition("&")[0]
    return "".join(filter(str.isalnum, text.upper()))[:20]


class Guesses:
    """Wrong codes earn a wait before each later answer, right or wrong, so the wait tells a guesser nothing.

    Nobody is refused: a class behind the same address as a guesser waits a few seconds, and gets in.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._misses = RecentEvents(_MOST_COUNTED, clock)

    def wait_for(self, visitor: str, address: str) -> float:
        own, shared = self._misses.recent(visitor, address)
        return min(_LONGEST_WAIT, max(0, own - _FREE_FOR_A_VISITOR, (shared - _FREE_FOR_AN_ADDRESS) / 10))

    def missed(self, visitor: str, address: str) -> None:
        self._misses.add(visitor, address)
