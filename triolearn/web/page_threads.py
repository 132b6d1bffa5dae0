"""Pages are worked on off the event loop, and one at a time while each is quick.

Threads share one core, and hand it over at every row that they read. A dozen at once take a third longer in all.
"""

import asyncio
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Final, Generic, TypeVar

T = TypeVar("T")

_MOST_THREADS: Final = 12  # Fewer than the database's connections.
_TURN: Final = 0.025  # Seconds, after which slow work no longer holds up the next.

_Inbox = SimpleQueue[Callable[[], None]]


class PageThreads:
    """An executor's locks and futures would add to the CPU of every action."""

    def __init__(self, at_once: int) -> None:
        self._turns = asyncio.Semaphore(at_once)
        self._idle = asyncio.LifoQueue[_Inbox]()  # The last one used is still in the core's cache.
        for _thread in range(_MOST_THREADS):
            self._idle.put_nowait(inbox := _Inbox())
            Thread(target=_serve, args=(inbox,), name="page", daemon=True).start()

    async def run(self, work: Callable[[], T]) -> T:
        """Once begun it is waited for, even if cancelled, so that a tab's next work cannot start in the middle."""
        job = None
        try:
            async with self._turns:
                inbox = await self._idle.get()
                inbox.put(job := _Job(work, lambda: self._idle.put_nowait(inbox)))
                await job.wait(_TURN)
            await job.wait()
        finally:
            if job:
                await job.wait()
        return job.result()


class _Job(Generic[T]):
    def __init__(self, work: Callable[[], T], when_done: Callable[[], None]) -> None:
        self._work, self._when_done, self._loop = work, when_done, asyncio.get_running_loop()
        self._waiter: asyncio.Future[None] | None = None
        self._error: BaseException | None = None
        self._is_done = False

    def __call__(self) -> None:
        try:
            self._value = self._work()
        except BaseException as error:
            self._error = error
        self._loop.call_soon_threadsafe(self._finish)

    async def wait(self, seconds: float | None = None) -> None:
        if not self._is_done:
            self._waiter = self._loop.create_future()
            timer = seconds and self._loop.call_later(seconds, self._wake)
            try:
                await self._waiter
            finally:
                if timer:
                    timer.cancel()

    def result(self) -> T:
        if self._error:
            raise self._error
        return self._value

    def _finish(self) -> None:
        self._is_done = True
        self._when_done()
        self._wake()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)


def _serve(inbox: _Inbox) -> None:
    while True:
        inbox.get()()
