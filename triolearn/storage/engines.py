"""Where the database is, and how to connect to it so that a fault shows in seconds."""

import os
import sqlite3
import sys
from functools import partial
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from triolearn.engine.errors import TriolearnError
from triolearn.storage.columns import json_or_none

PAGE_PATIENCE, COMMAND_PATIENCE = 4, 60  # Seconds to wait for a lock.

_POSTGRES = "postgres", "postgresql", "postgresql+psycopg", "postgresql+psycopg2"


def data_folder() -> Path:
    home = os.environ.get("TRIOLEARN_HOME")
    return Path(home).expanduser() if home else user_data_path("triolearn", appauthor=False)


def database_url() -> URL:
    given = os.environ.get("TRIOLEARN_DATABASE_URL", "").strip()
    if not given:
        return url_of(data_folder() / "triolearn.sqlite3")
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        raise TriolearnError("bad_database_url") from None  # The cause would quote the password.
    if url.drivername in _POSTGRES and "@" not in (url.host or ""):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername in ("sqlite", "sqlite+pysqlite") and url.database not in (None, "", ":memory:") and not url.host:
        return url
    raise TriolearnError("bad_database_url")


def url_of(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def file_of(url: URL) -> Path | None:
    """None for PostgreSQL."""
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def engine_for(url: URL, patience: float = PAGE_PATIENCE) -> Engine:
    """Nothing is opened yet."""
    options = {"hide_parameters": True, "json_deserializer": json_or_none}
    if file_of(url):
        # No limit, so that pages which wait for a lock do not keep out those that only read.
        # The last one used is taken first, since a connection drops its cache when another writes.
        pool = {"pool_size": 16, "max_overflow": -1, "pool_use_lifo": True}
        engine = create_engine(url, connect_args={"timeout": patience}, **pool, **options)
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    try:
        from triolearn.storage.postgres import postgres_engine
    except ImportError:
        raise TriolearnError("no_postgres_driver", python=sys.executable) from None
    return postgres_engine(url, patience, **options)


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")  # A deleted name must not linger in the file.
