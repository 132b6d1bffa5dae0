"""Opening the database, and bringing it up to date."""

import time
from functools import lru_cache
from hashlib import sha256

from sqlalchemy import URL, Engine

from triolearn.engine.errors import TriolearnError
from triolearn.storage.copies import copy_aside
from triolearn.storage.engines import COMMAND_PATIENCE, PAGE_PATIENCE, database_url, engine_for, file_of
from triolearn.storage.failures import plain_failures
from triolearn.storage.sqlite.erasing import erase_deleted
from triolearn.storage.transactions import reading, writing
from triolearn.storage.versions import known_versions, migrate, version_of


@lru_cache(maxsize=1024)
def owner_of(token: str) -> str:
    """What is stored in place of a visitor's token."""
    return sha256(token.encode(errors="surrogatepass")).hexdigest()


def open_database(patience: float = PAGE_PATIENCE) -> Engine:
    """The database that the environment names, with its tables brought up to date."""
    url = database_url()
    if not file_of(url):
        _check_encoding(url)
    if stored_version(url) != known_versions()[0]:
        _upgrade(url)
    engine = engine_for(url, patience)
    if file_of(url):
        _keep_a_log(engine)
        erase_deleted(engine)  # In case the last process ended before it could.
    return engine


def stored_version(url: URL) -> str | None:
    """Found without changing a byte, so that a newer version's database is refused untouched."""
    if file := file_of(url):
        with plain_failures():
            if not file.exists():
                return None
            if file.with_name(f"{file.name}-wal").exists():  # Closing would otherwise fold the log into the file.
                url = URL.create("sqlite", database=file.resolve().as_uri(), query={"mode": "ro", "uri": "true"})
    engine = engine_for(url)
    try:
        with reading(engine) as connection:
            return version_of(connection)
    finally:
        engine.dispose()


def _check_encoding(url: URL) -> None:
    """Any other would refuse some student's name, in the middle of a lesson. A backup can still be made of it."""
    engine = engine_for(url)
    try:
        with reading(engine) as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    finally:
        engine.dispose()
    if encoding != "UTF8":
        raise TriolearnError("database_not_utf8", encoding=encoding)


def _upgrade(url: URL) -> None:
    if file := file_of(url):
        with plain_failures():
            file.parent.mkdir(parents=True, exist_ok=True)
    engine = engine_for(url, COMMAND_PATIENCE)
    try:
        with writing(engine, alone=True) as connection:
            version = version_of(connection)  # Again, since another process may have been first.
            if file and version not in (None, known_versions()[0]):
                copy_aside(engine, "before-upgrade")
            migrate(connection)
    finally:
        engine.dispose()


def _keep_a_log(engine: Engine) -> None:
    """So that readers never wait for a writer. SQLite does not wait for the lock that this needs."""
    for tries_left in reversed(range(10)):
        try:
            with reading(engine) as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        except TriolearnError as error:
            if error.reason != "storage_busy" or not tries_left:
                engine.dispose()
                raise
        time.sleep(0.2)
