"""Being told that what was read has changed, or that a moment has come. No query or write needs to ask for it.

Each query in a `Watch` is noted before it runs, and each write is told after it commits, so none falls in between.
"""

import math
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from threading import Lock
from time import monotonic
from typing import Any
from weakref import ref

from sqlalchemy import Engine, event
from sqlalchemy.sql.compiler import SQLCompiler

from triolearn.storage.footprints import Footprint, footprints

Writes = set[Footprint]

_MOST_ROWS = 20  # More in one statement stand for the whole table.

_watch: ContextVar["Watch | None"] = ContextVar("watch", default=None)
_writes: ContextVar[Writes | None] = ContextVar("writes", default=None)
_is_quiet = ContextVar("is_quiet", default=False)
_lock = Lock()
_waiting: dict[int, "ref[Watch]"] = {}  # Those that have not been woken since they last looked.


class Watch:
    """What one look depends on. It wakes once, in any thread, and then not until the next look."""

    def __init__(self, wake: Callable[[], object] = lambda: None) -> None:
        self.wake = wake
        self.due = math.inf  # When to look again, by `time.monotonic`.
        self._reads: dict[str, set[Footprint]] = {}

    @property
    def is_due(self) -> bool:
        return monotonic() >= self.due

    @contextmanager
    def looking(self) -> Iterator[None]:
        with _lock:
            self._reads, self.due = {}, math.inf
            _waiting[id(self)] = ref(self)
        outer = _watch.set(self)
        try:
            yield
        finally:
            _watch.reset(outer)

    def stop(self) -> None:
        """Until the next look."""
        with _lock:
            _waiting.pop(id(self), None)

    def ring(self) -> None:
        with _lock:
            was_waiting, self.due = _waiting.pop(id(self), None), -math.inf
        if was_waiting:
            self.wake()

    def _depends_on(self, writes: Collection[Footprint]) -> bool:
        for write in writes:
            for read in self._reads.get(write.table, ()):
                if read.meets(write):
                    return True
        return False


def current_watch() -> Watch | None:
    """For what is neither stored nor timed, such as a worker's answer: ring it when that comes."""
    return _watch.get()


def look_again_in(seconds: float) -> None:
    if watch := _watch.get():
        with _lock:
            watch.due = min(watch.due, monotonic() + seconds)


def has_passed(moment: datetime, now: datetime | None = None) -> bool:
    """If it has not, whoever is watching looks again when it has."""
    left = (moment - (now or datetime.now(UTC))).total_seconds()
    if left > 0:
        look_again_in(left + 0.005)  # A timer can fire a little early.
    return left <= 0


@contextmanager
def quietly() -> Iterator[None]:
    """For a write that changes nothing that anyone sees."""
    outer = _is_quiet.set(True)
    try:
        yield
    finally:
        _is_quiet.reset(outer)


@contextmanager
def telling() -> Iterator[Writes]:
    """Round a transaction. One that fails is told too, since its commit may have got through."""
    writes: Writes = set()
    outer = _writes.set(writes)
    try:
        yield writes
    finally:
        _writes.reset(outer)
        if writes:
            tell(writes)


def tell(writes: Writes | None) -> None:
    """None if anything may have changed."""
    with _lock:
        touched = []
        for key, reference in list(_waiting.items()):
            if (watch := reference()) is None:
                del _waiting[key]
            elif writes is None or watch._depends_on(writes):
                touched.append(watch)
    for watch in touched:
        watch.ring()


@event.listens_for(Engine, "before_cursor_execute")
def _note_read(_connection: object, _cursor: object, _sql: str, _values: object, context: Any, _many: bool) -> None:
    if (watch := _watch.get()) and isinstance(context.compiled, SQLCompiler) and not context.is_crud:
        found = footprints(context.compiled, context.compiled_parameters[0])
        with _lock:
            for read in found:
                watch._reads.setdefault(read.table, set()).add(read)


@event.listens_for(Engine, "after_cursor_execute")
def _note_write(_connection: object, cursor: Any, _sql: str, _values: object, context: Any, _many: bool) -> None:
    writes = _writes.get()
    # The rows of a statement that returns some are counted only as they are fetched.
    if writes is not None and context.is_crud and (cursor.rowcount or cursor.description) and not _is_quiet.get():
        each_row = context.compiled_parameters
        for values in each_row if len(each_row) <= _MOST_ROWS else [{}]:
            writes.update(footprints(context.compiled, values))
