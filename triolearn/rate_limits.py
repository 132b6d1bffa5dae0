"""How often each visitor, and each network address, has lately done something. Each process keeps its own count."""

import time
from collections import OrderedDict, deque
from collections.abc import Callable
from threading import Lock

from triolearn.engine.errors import TriolearnError

MINUTES = 10
# The most in that time for one visitor, and for one address, which a whole school may share.
LIMITS = {"match": (60, 3000), "class": (30, 300), "pack": (120, 6000)}

_MOST_REMEMBERED = 10_000


class RecentEvents:
    def __init__(self, most: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._most, self._clock, self._lock = most, clock, Lock()
        self._moments: OrderedDict[tuple[str, str], deque[float]] = OrderedDict()

    def add(self, visitor: str, address: str) -> None:
        with self._lock:
            for key in ("visitor", visitor), ("address", address):
                self._moments.setdefault(key, deque(maxlen=self._most)).append(self._clock())
                self._moments.move_to_end(key)
            while len(self._moments) > _MOST_REMEMBERED:
                self._moments.popitem(last=False)

    def recent(self, visitor: str, address: str) -> tuple[int, int]:
        with self._lock:
            return self._count("visitor", visitor), self._count("address", address)

    def _count(self, kind: str, name: str) -> int:
        since = self._clock() - 60 * MINUTES
        return sum(moment > since for moment in self._moments.get((kind, name), ()))


class RateLimits:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._made = {kind: RecentEvents(max(limits), clock) for kind, limits in LIMITS.items()}

    def allow(self, kind: str, visitor: str, address: str) -> None:
        """Count one more of this kind, or refuse it."""
        counts = self._made[kind].recent(visitor, address)
        if any(count >= limit for count, limit in zip(counts, LIMITS[kind], strict=True)):
            raise TriolearnError("too_fast", minutes=MINUTES)
        self._made[kind].add(visitor, address)
