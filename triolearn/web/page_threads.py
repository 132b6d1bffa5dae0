"""Pages are worked on off the event loop, and one at a time while each is quick.

Threads share one core, and hand it over at every row that they read. A dozen at once take a third longer in all.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

T = TypeVar("T")

_MOST_THREADS: Final = 12  # Fewer than the database's connections.
_TURN: Final = 0.025  # Seconds, after which slow work no longer holds up the next.


class PageThreads:
    def __init__(self, at_once: int) -> None:
        self._turns = asyncio.Semaphore(at_once)
        self._idle = asyncio.LifoQueue[ThreadPoolExecutor]()  # The last one used is still in the core's cache.
        for _thread in range(_MOST_THREADS):
            self._idle.put_nowait(ThreadPoolExecutor(1, "page"))

    async def run(self, work: Callable[[], T]) -> T:
        """Once begun it is waited for, even if cancelled, so that a tab's next work cannot start in the middle."""
        loop, done, turn_over = asyncio.get_running_loop(), asyncio.Event(), asyncio.Event()

        def finish() -> None:
            self._idle.put_nowait(thread)
            done.set()
            turn_over.set()

        running = None
        try:
            async with self._turns:
                thread = await self._idle.get()
                timer, running = loop.call_later(_TURN, turn_over.set), thread.submit(work)
                running.add_done_callback(lambda _running: loop.call_soon_threadsafe(finish))
                await turn_over.wait()
                timer.cancel()
            await done.wait()
        finally:
            if running:
                await done.wait()
        return running.result()
