"""Waiting on the event loop for a `Watch`, which may be rung in any thread."""

import asyncio
import math
from contextlib import suppress
from time import monotonic

from triolearn.storage.watching import Watch


class Alarm:
    def __init__(self, watch: Watch) -> None:
        self._loop, self._rung = asyncio.get_running_loop(), asyncio.Event()
        self._set_for = math.inf
        watch.wake = self._ring_from_afar

    async def wait(self, until: float) -> None:
        """Until that time by `monotonic`, or less if it rings."""
        self._rung.clear()
        self._set_for = until
        if until > monotonic():
            with suppress(TimeoutError):
                async with asyncio.timeout(None if until == math.inf else until - monotonic()):
                    await self._rung.wait()

    def ring(self, if_set_after: float = -math.inf) -> None:
        if self._set_for > if_set_after:
            self._rung.set()

    def _ring_from_afar(self) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._rung.set)
