"""Hearing of what other processes write: another server, a notebook, or a command such as `restore`."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from threading import Event, Lock, Thread
from typing import Any, Final

from sqlalchemy import Connection, Engine, PoolProxiedConnection, func, select
from sqlalchemy.exc import SQLAlchemyError

from triolearn.storage.engines import file_of
from triolearn.storage.watching import Writes, tell
from triolearn.storage.watching.footprints import Footprint

_CHANNEL: Final = "triolearn"
_THIS_PROCESS: Final = token_hex(8)
_LONGEST_NOTICE: Final = 7900  # PostgreSQL allows 8,000 bytes.
_FILE_CHECK, _SERVER_CHECK, _RETRY = 0.25, 4, 1  # Seconds.

_logs: dict[Engine, "_Log"] = {}
_heard: set[Engine] = set()


def listen(engine: Engine) -> Callable[[], None]:
    """In the background, until what it gives is called."""
    done = Event()
    thread = Thread(target=_follow_file if file_of(engine.url) else _follow_server, args=(engine, done), daemon=True)
    thread.start()
    return done.set


def is_heard(engine: Engine) -> bool:
    """Whether this process is being told of every write."""
    return engine in _heard


def hear_now() -> bool:
    """True if every write so far has now been told. A server's notices may still be on their way."""
    logs = list(_logs.values())
    for log in logs:
        log.tell_news()
    return bool(logs)


def commit(connection: Connection, writes: Writes) -> None:
    """So that other processes hear of it."""
    if writes and connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_notify(_CHANNEL, _notice(writes))))
    as_our_own(connection.engine, connection.connection, connection.commit)


def as_our_own(engine: Engine, writer: PoolProxiedConnection, commit: Callable[[], None]) -> None:
    """A commit that this process must not take for another's."""
    log.commit(writer.driver_connection, commit) if (log := _logs.get(engine)) else commit()


def _notice(writes: Writes) -> str:
    whole = json.dumps([_THIS_PROCESS, list(writes)], default=list)
    return whole if len(whole) <= _LONGEST_NOTICE else json.dumps([_THIS_PROCESS, None])


def _hear(notice: str) -> None:
    try:
        sender, listed = json.loads(notice)
        writes = {
            Footprint(table, tuple(map(tuple, keys)), columns and frozenset(columns), is_quiet)
            for table, keys, columns, is_quiet in listed
        }
    except (ValueError, TypeError):  # It was too long, or is from another version.
        return tell(None)
    if sender != _THIS_PROCESS:
        tell(writes)


@contextmanager
def _hearing(engine: Engine) -> Iterator[None]:
    _heard.add(engine)
    tell(None)  # Of whatever was written while nobody listened.
    try:
        yield
    finally:
        _heard.remove(engine)
        tell(None)  # Pages then find out, and say, if the database has gone.


def _follow_server(engine: Engine, done: Event) -> None:
    import psycopg

    while not done.is_set():
        with suppress(SQLAlchemyError, psycopg.Error), ExitStack() as stack:
            pooled = engine.raw_connection()
            stack.callback(pooled.invalidate)  # So that it never goes back to the pool.
            connection: Any = pooled.driver_connection
            connection.autocommit = True
            connection.execute(f"LISTEN {_CHANNEL}")
            stack.enter_context(_hearing(engine))
            while not done.is_set():
                for notice in connection.notifies(timeout=_SERVER_CHECK):
                    _hear(notice.payload)
                connection.execute("SELECT 1")  # A connection that the network has dropped is only silent.
        done.wait(_RETRY)


def _follow_file(engine: Engine, done: Event) -> None:
    """SQLite has no way to tell another process. It has a counter in shared memory, which one thread reads for all."""
    with closing(_Log(file_of(engine.url) or Path())) as log:
        _logs[engine] = log
        with _hearing(engine):
            while not done.wait(_FILE_CHECK):
                log.tell_news()
        del _logs[engine]


class _Log:
    """A connection's `data_version` changes when any other connection commits."""

    def __init__(self, file: Path) -> None:
        self._connection = sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", 0, uri=True, check_same_thread=False)
        self._lock, self._was_passed = Lock(), False
        self._known = _version(self._connection)

    def tell_news(self) -> None:
        with self._lock:
            known, self._known = self._known, _version(self._connection)
            was_passed, self._was_passed = self._was_passed, False
            if was_passed or known != self._known:
                tell(None)

    def commit(self, writer: Any, commit: Callable[[], None]) -> None:
        """Another's commit shows on the watching connection if it came before, and on the writing one if just after."""
        with self._lock:
            self._was_passed |= _version(self._connection) != self._known
            before = _version(writer)
            commit()
            self._known = _version(self._connection)
            self._was_passed |= _version(writer) != before

    def close(self) -> None:
        with self._lock:
            self._connection.close()


def _version(connection: Any) -> int | None:
    try:
        return int(connection.execute("PRAGMA data_version").fetchone()[0])
    except sqlite3.Error:
        return None
