"""The server's pool of processes for slow work, so that no other page waits."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from types import ModuleType

from triolearn.play.thinking import Job, T, Thinker
from triolearn.storage.watching import current_watch, look_again_in

_MOST_WORKERS = 4
_TRIES = 2
_CHECK_AFTER = 1  # Seconds.
_OVERDUE_AFTER, _LOST_AFTER, _SLOWEST_START = 4, 10, 30  # Seconds. The longest search takes a few.


_log = logging.getLogger(__name__)


class Workers(Thinker):
    """A pool of processes, which starts on first use and is replaced if one of them dies or hangs. Work must pickle."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None
        self.answered_at: float | None = None  # When this pool last finished any work.

    def start(self, work: Callable[[], T]) -> Job[T]:
        return _PooledJob(work, self)

    def submit(self, work: Callable[[], T]) -> tuple[ProcessPoolExecutor | None, Future[T]]:
        """The pool that has the work, and its future, which also carries any failure to start."""
        with self._lock, _without_main_script():
            try:
                self._pool = self._pool or _new_pool()
                future = self._pool.submit(work)
                future.add_done_callback(self._note_answer)
                return self._pool, future
            except (RuntimeError, OSError) as error:
                failed: Future[T] = Future()
                failed.set_exception(error)
                return self._pool, failed

    def discard(self, pool: ProcessPoolExecutor | None) -> None:
        with self._lock:
            if pool and pool is self._pool:
                self._pool = self.answered_at = None
                # One that hangs would never end, nor let this process. Python 3.14 has `kill_workers` for this.
                for process in list((pool._processes or {}).values()):
                    process.kill()
                pool.shutdown(wait=False)

    def close(self) -> None:
        self.discard(self._pool)

    def _note_answer(self, future: Future[T]) -> None:
        if not future.exception():
            self.answered_at = time.monotonic()


class _PooledJob(Job[T]):
    def __init__(self, work: Callable[[], T], workers: Workers) -> None:
        super().__init__(work)
        self._workers, self._tries = workers, 0
        self._started_at = time.monotonic()
        self._submit()

    @property
    def is_overdue(self) -> bool:
        is_done = self._result is not None or (self._future.done() and not self._future.exception())
        return not is_done and time.monotonic() - self._started_at > _OVERDUE_AFTER

    def _submit(self) -> None:
        self._tries += 1
        self._pool, self._future = self._workers.submit(self._work)
        self._last_queued = time.monotonic()

    def result(self, patience: float) -> T | None:
        if self._tries > _TRIES:
            return super().result(patience)  # Slower for everyone, but the game goes on.
        try:
            return self._future.result(patience)
        except Exception as error:
            look_again_in(_CHECK_AFTER)  # A worker that hangs tells nobody.
            if isinstance(error, TimeoutError) and not self._is_lost():
                if watch := current_watch():
                    self._future.add_done_callback(lambda _future: watch.ring())
                return None
            _log.warning("A worker failed (%s), so its work is done again.", type(error).__name__)
        self._workers.discard(self._pool)
        if self._tries < _TRIES:
            self._submit()
        else:
            self._tries += 1
        return None

    def _is_lost(self) -> bool:
        """A worker can hang, and a pool can miss the death of one that it has only just started."""
        answered_at = self._workers.answered_at
        if answered_at and not self._future.running():  # A queue is no fault while it moves.
            self._last_queued = max(self._last_queued, answered_at)
        return time.monotonic() - self._last_queued > (_LOST_AFTER if answered_at else _SLOWEST_START)


def _new_pool() -> ProcessPoolExecutor:
    # Spawned, because a fork would copy the server's threads' locks and its sockets.
    count = min(max(2, (os.cpu_count() or 1) - 1), _MOST_WORKERS)
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), initializer=_serve_parent)


@contextmanager
def _without_main_script() -> Iterator[None]:
    """A spawned worker would run the main script again, and so load all of Streamlit for nothing."""
    main, blank = sys.modules["__main__"], ModuleType("__main__")
    sys.modules["__main__"] = blank
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _serve_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends its workers.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A server that is killed cannot end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@cache
def shared_workers() -> Workers:
    return Workers()
