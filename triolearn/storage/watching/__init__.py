"""Being told that what was read has changed, or that a moment has come. No query or write needs to ask for it.

Each query in a `Watch` is noted before it runs, and each write is told after it commits, so none falls in between.
`footprints.py` does the noting, so that a page in a browser can import this with no SQLAlchemy.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from threading import Lock
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakSet, ref

from triolearn.storage.watching.index import Index

if TYPE_CHECKING:
    from triolearn.storage.watching.footprints import Footprint

T = TypeVar("T")
Writes = set["Footprint"]

RETRY = 2  # Seconds after a failure.

_KEPT_FOR = 12  # Looks.

_watch: ContextVar[Watch | None] = ContextVar("watch", default=None)
_writes: ContextVar[Writes | None] = ContextVar("writes", default=None)
_is_quiet = ContextVar("is_quiet", default=False)
_lock = Lock()
_watches: WeakSet[Watch] = WeakSet()
_readers: defaultdict[str, Index[_Reads]] = defaultdict(Index)  # By table.


@dataclass(eq=False)
class _Query:
    reads: list[Footprint]
    rows: list[Any] | None = None
    is_spoiled: bool = False  # By a write.
    idle_for: int = 0  # Looks that have not needed it.


class _Reads:
    """One watch's, of one table."""

    def __init__(self, watch: Watch, first: Footprint) -> None:
        self.watch = ref(watch)
        self.each: list[tuple[Footprint, _Query]] = []
        self._shared = first.keys  # Those that all have.
        self._filed = _readers[first.table].add(self, first.keys)

    def add(self, read: Footprint, query: _Query) -> None:
        self.each.append((read, query))
        if (shared := tuple(key for key in self._shared if key in read.keys)) != self._shared:
            self._shared, self._filed = shared, _readers[read.table].add(self, shared)

    def spoil(self, write: Footprint | None) -> bool:
        """True if the last look is out of date."""
        spoiled = [query for read, query in self.each if write is None or read.meets(write)]
        for query in spoiled:
            query.is_spoiled = True
        return not (write and write.is_quiet) and any(not query.idle_for for query in spoiled)


class Watch:
    """What one look depends on. It wakes once, in any thread, and then not until the next look."""

    def __init__(self, wake: Callable[[], object] = lambda: None) -> None:
        self.wake = wake
        self.due = math.inf  # When to look again, by `time.monotonic`.
        self._is_waiting = False
        self._by_table: dict[str, _Reads] = {}
        self._kept: dict[Hashable, _Query] = {}
        self._latest: _Query | None = None
        with _lock:
            _watches.add(self)

    @property
    def is_due(self) -> bool:
        return monotonic() >= self.due

    def looking(self) -> AbstractContextManager[None]:
        with _lock:
            self.due, self._is_waiting = math.inf, True
            self._age()
        return self.recalling()

    @contextmanager
    def recalling(self) -> Iterator[None]:
        """Between looks, such as to act on what the last one showed."""
        outer = _watch.set(self)
        try:
            yield
        finally:
            _watch.reset(outer)

    def stop(self) -> None:
        """Until the next look."""
        self._is_waiting = False

    def forget(self) -> None:
        """The next look asks the database for everything."""
        self._kept = {}

    def ring(self) -> None:
        with _lock:
            was_waiting, self._is_waiting, self.due = self._is_waiting, False, -math.inf
        if was_waiting:
            self.wake()

    def recall(self, key: Hashable, run: Callable[[], list[T]]) -> list[T]:
        """A query's rows from a recent look, if nothing has written to them since."""
        with _lock:
            if (query := self._kept.get(key)) and query.rows is not None and not query.is_spoiled:
                query.idle_for = 0
                return list(query.rows)
        self._latest = None
        found = run()
        if self._latest:
            self._latest.rows, self._kept[key] = list(found), self._latest
        return found

    def _add(self, query: _Query) -> None:
        for read in query.reads:
            if read.table not in self._by_table:
                self._by_table[read.table] = _Reads(self, read)
            self._by_table[read.table].add(read, query)

    def _age(self) -> None:
        for query in self._kept.values():
            query.idle_for += 1
        self._kept = {
            key: each for key, each in self._kept.items() if each.idle_for < _KEPT_FOR and not each.is_spoiled
        }
        kept = set(self._kept.values())
        for table, reads in list(self._by_table.items()):
            reads.each = [pair for pair in reads.each if pair[1] in kept]
            if not reads.each:
                del self._by_table[table]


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
    """For a write that changes nothing on show. It wakes nobody, and is seen at the next look."""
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
        if writes is None:
            touched: set[Watch | None] = set(_watches)
            for reads in (reads for watch in _watches for reads in watch._by_table.values()):
                reads.spoil(None)
        else:
            near = [(reads, write) for write in writes for reads in _readers[write.table].near(write.keys)]
            touched = {reads.watch() for reads, write in near if reads.spoil(write)}
        waiting = [watch for watch in touched if watch and watch._is_waiting]
    for watch in waiting:
        watch.ring()


def note_reads(found: list[Footprint]) -> None:
    if watch := _watch.get():
        query = watch._latest = _Query(found)
        with _lock:
            watch._add(query)


def writes_to_tell() -> Writes | None:
    return _writes.get()


def is_quiet() -> bool:
    return _is_quiet.get()
