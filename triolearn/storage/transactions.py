"""Reading and writing, alike on both databases. A failure is a plain error, and leaves nothing half written."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import Connection, Engine, Executable, Row, select
from sqlalchemy.exc import IntegrityError

from triolearn.engine.errors import TriolearnError
from triolearn.storage.failures import plain_failures
from triolearn.storage.flushing import must_flush
from triolearn.storage.schema import edition
from triolearn.storage.watching import RETRY, current_watch, look_again_in, telling, writes_to_tell
from triolearn.storage.watching.other_processes import commit, is_heard
from triolearn.text.errors.machine import is_outage

# What a page holds of a match is good only while this stays the same.
EDITION = select(edition.c.stamp).limit(1)

_WHOLE_DATABASE = 0x7472696F  # Names PostgreSQL's advisory lock.
_SLOW_FAILURE, _RESPITE, _LONGEST_QUEUE = 2, 3, 0.5  # Seconds.
_writer = Lock()
_silent_until: WeakKeyDictionary[Engine, float] = WeakKeyDictionary()


@contextmanager
def reading(engine: Engine) -> Iterator[Connection]:
    """A page asks many questions, and must not wait for a silent server at each of them."""
    began = time.monotonic()
    if began < _silent_until.get(engine, began):
        look_again_in(RETRY)
        raise TriolearnError("storage_unreachable")
    try:
        with plain_failures(), engine.connect() as connection:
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
            _set_flushing(connection)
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


def _set_flushing(connection: Connection) -> None:
    """On PostgreSQL, writers wait for the disk side by side."""
    if connection.info.get("flushes", True) != (flushes := must_flush()):
        connection.exec_driver_sql(f"PRAGMA synchronous={'FULL' if flushes else 'NORMAL'}")
        connection.info["flushes"] = flushes


@contextmanager
def unless_taken(engine: Engine) -> Iterator[Connection]:
    """A transaction that is dropped whole if somebody else got there first."""
    with writing(engine) as connection:
        try:
            yield connection
        except IntegrityError:
            connection.rollback()


def rows(engine: Engine, query: Executable, **values: object) -> list[Row[Any]]:
    """The values are for a query that is built once, since building one takes longer than running it.

    A page may be given the rows that it had before, since it is woken when they change.
    """

    def run() -> list[Row[Any]]:
        with reading(engine) as connection:
            return list(connection.execute(query, values).all())

    watch = current_watch()
    if watch and is_heard(engine) and writes_to_tell() is None:  # A transaction must see what it has waited for.
        return watch.recall((query, *values.items()), run)
    return run()


def change(engine: Engine, statement: Executable, **values: object) -> None:
    """If another tab has inserted the same row first, that one stands."""
    with unless_taken(engine) as connection:
        connection.execute(statement, values)
