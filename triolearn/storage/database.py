"""Finding, opening and upgrading the database."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, Executable, Row, create_engine, event
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from triolearn.engine.errors import TriolearnError

_MIGRATIONS = Path(__file__).parent / "migrations"


def data_folder() -> Path:
    home = os.environ.get("TRIOLEARN_HOME")
    return Path(home).expanduser() if home else user_data_path("triolearn", appauthor=False)


def owner_of(token: str) -> str:
    """What is stored in place of a visitor's token."""
    return sha256(token.encode()).hexdigest()


def open_database() -> Engine:
    """The database that the environment names, with its tables brought up to date."""
    with plain_failures():
        engine = create_engine(os.environ.get("TRIOLEARN_DATABASE_URL") or _sqlite_url(), hide_parameters=True)
        is_sqlite = engine.dialect.name == "sqlite"
        if is_sqlite:
            event.listen(engine, "connect", _prepare_sqlite)
        try:
            with engine.begin() as connection:
                if is_sqlite:
                    # The driver starts no transaction for CREATE TABLE, which could leave half an upgrade.
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                _upgrade(connection)
            if is_sqlite:
                with engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL")  # Readers never wait for a writer.
        except BaseException:
            engine.dispose()
            raise
    return engine


@contextmanager
def plain_failures() -> Iterator[None]:
    """Turn a failure of the disk or the database into one sentence."""
    try:
        yield
    except (SQLAlchemyError, OSError, ImportError) as error:
        cause = str(getattr(error, "orig", None) or error).partition("\n")[0]
        raise TriolearnError("storage_failed", cause=cause) from error


def rows(engine: Engine, query: Executable) -> list[Row[Any]]:
    with plain_failures(), engine.connect() as connection:
        return list(connection.execute(query))


def change(engine: Engine, statement: Executable) -> None:
    """If another tab has inserted the same row first, that one stands."""
    with plain_failures(), suppress(IntegrityError), engine.begin() as connection:
        connection.execute(statement)


def erase_deleted(engine: Engine) -> None:
    """SQLite's log keeps old pages until it is emptied."""
    if engine.dialect.name == "sqlite":
        with plain_failures(), engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _sqlite_url() -> URL:
    folder = data_folder()
    folder.mkdir(parents=True, exist_ok=True)
    return URL.create("sqlite", database=str(folder / "triolearn.sqlite3"))


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")  # A deleted name must not linger in the file.


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise TriolearnError("newer_database")
    command.upgrade(config, "head")
