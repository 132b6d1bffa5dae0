"""Reading and writing, alike on both databases. A failure is a plain error, and leaves nothing half written."""

import sqlite3
import time
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from threading import Lock
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from sqlalchemy import Connection, Engine, Executable, PoolProxiedConnection, Row, select
from sqlalchemy.exc import IntegrityError

from triolearn.engine.errors import TriolearnError
from triolearn.storage.failures import plain_failures
from triolearn.storage.flushing import must_flush
from triolearn.storage.schema import edition
from triolearn.storage.sqlite.prepared import Prepared
from triolearn.storage.watching import (
    RETRY,
    current_watch,
    is_quiet,
    look_again_in,
    note_reads,
    telling,
    writes_to_tell,
)
from triolearn.storage.watching.other_processes import as_our_own, commit, is_heard
from triolearn.text.errors.machine import is_outage

_Closable = TypeVar("_Closable", Connection, PoolProxiedConnection)

# What a page holds of a match is good only while this stays the same.
EDITION = select(edition.c.stamp).limit(1)

_WHOLE_DATABASE = 0x7472696F  # Names PostgreSQL's advisory lock.
_SLOW_FAILURE, _RESPITE, _LONGEST_QUEUE = 2, 3, 0.5  # Seconds.
_writer = Lock()
_silent_until: WeakKeyDictionary[Engine, float] = WeakKeyDictionary()


def reading(engine: Engine) -> AbstractContextManager[Connection]:
    return _connected(engine, engine.connect)


@contextmanager
def _connected(engine: Engine, connect: Callable[[], _Closable]) -> Iterator[_Closable]:
    """A page asks many questions, and must not wait for a silent server at each of them."""
    began = time.monotonic()
    if began < _silent_until.get(engine, began):
        look_again_in(RETRY)
        raise TriolearnError("storage_unreachable")
    try:
        with plain_failures(), closing(connect()) as connection:
            yield connection
    except TriolearnError as error:
        if is_outage(error):
            look_again_in(RETRY)  # Nothing tells of a fault that has passed.
        if error.reason == "storage_unreachable" and time.monotonic() - began > _SLOW_FAILURE:
            _silent_until[engine] = time.monotonic() + _RESPITE
        raise


@contextmanager
def writing(engine: Engine, *, alone: bool = False) -> Iterator[Connection]:
    """One transaction. An upgrade or a restore is `alone`: it waits for every other writer, and they for it."""
    with _in_turn(engine), telling() as writes, reading(engine) as connection, connection.begin():
        if engine.dialect.name == "sqlite":
            _set_flushing(connection.connection)
            # The driver would begin only at the first change of a row, after what that change was based on.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock{'' if alone else '_shared'}({_WHOLE_DATABASE})")
        yield connection
        if connection.in_transaction():
            commit(connection, writes)


@contextmanager
def _in_turn(engine: Engine) -> Iterator[None]:
    """SQLite's waiting writers sleep ever longer, and newcomers pass them. So this process's own queue up first."""
    has_turn = engine.dialect.name == "sqlite" and _writer.acquire(timeout=_LONGEST_QUEUE)
    try:
        yield
    finally:
        if has_turn:
            _writer.release()


def _set_flushing(connection: PoolProxiedConnection) -> None:
    """On PostgreSQL, writers wait for the disk side by side."""
    if connection.info.get("flushes", True) != (flushes := must_flush()):
        connection.cursor().execute(f"PRAGMA synchronous={'FULL' if flushes else 'NORMAL'}")
        connection.info["flushes"] = flushes


@contextmanager
def unless_taken(engine: Engine) -> Iterator[Connection]:
    """A transaction that is dropped whole if somebody else got there first."""
    with writing(engine) as connection:
        try:
            yield connection
        except IntegrityError:
            connection.rollback()


def rows(engine: Engine, query: Executable | Prepared, **values: Hashable) -> list[Row[Any]]:
    """The values are for a query that is built once, since building one takes longer than running it.

    A page may be given the rows that it had before, since it is woken when they change.
    """
    watch = current_watch()
    if watch and is_heard(engine) and writes_to_tell() is None:  # A transaction must see what it has waited for.
        return watch.recall((query, *values.items()), lambda: _fetched(engine, query, values))
    return _fetched(engine, query, values)


def _fetched(engine: Engine, query: Executable | Prepared, values: Mapping[str, Any]) -> list[Row[Any]]:
    if isinstance(query, Prepared) and engine.name == "sqlite":
        note_reads(query.footprints(values))
        with _connected(engine, engine.raw_connection) as pooled:
            return query.rows(pooled, values)
    with reading(engine) as connection:
        return list(connection.execute(_plain(query), values).all())


def change(engine: Engine, statement: Executable | Prepared, **values: object) -> None:
    """If another tab has inserted the same row first, that one stands."""
    if isinstance(statement, Prepared) and engine.name == "sqlite":
        with _in_turn(engine), telling() as writes, _connected(engine, engine.raw_connection) as pooled:
            _set_flushing(pooled)
            with suppress(sqlite3.IntegrityError):
                if statement.run(pooled, values).rowcount:
                    writes.update(each._replace(is_quiet=is_quiet()) for each in statement.footprints(values))
                    as_our_own(engine, pooled, pooled.commit)
        return
    with unless_taken(engine) as connection:
        connection.execute(_plain(statement), values)


def _plain(statement: Executable | Prepared) -> Executable:
    return statement.statement if isinstance(statement, Prepared) else statement
