"""Looking into a database, and doing to it what the product never would."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
from sqlalchemy import event, select

from triolearn import TriolearnError
from triolearn.storage import schema
from triolearn.storage.columns import in_utc
from triolearn.storage.engines import engine_for, url_of
from triolearn.storage.sqlite.prepared import Prepared
from triolearn.storage.transactions import rows

FULL_BACKUP = Path(__file__).parents[1] / "released" / "0.1.0" / "triolearn.sqlite3"

only_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
only_postgres = pytest.mark.parametrize("database", ["postgres"], indirect=True)


def contents(engine):
    """Every row that is somebody's data, by table."""
    return {
        table.name: sorted(
            (
                [in_utc(v).timestamp() if hasattr(v, "tzinfo") else v for v in row]
                for row in rows(engine, select(table))
            ),
            key=repr,
        )
        for table in schema.metadata.sorted_tables
        if table is not schema.edition
    }


def contents_of_file(path):
    engine = engine_for(url_of(path))
    try:
        return contents(engine)
    finally:
        engine.dispose()


def run_sql(engine, *statements):
    with engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def run_in_file(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def back_to_version_one():
    later = [table.name for table in reversed(schema.metadata.sorted_tables) if table.name not in ("matches", "steps")]
    return [*(f"DROP TABLE {name}" for name in later), "UPDATE alembic_version SET version_num = '1'"]


@contextmanager
def locked(engine):
    """As by another program that is in the middle of a long change."""
    with engine.connect() as connection:
        every_table = ", ".join(schema.metadata.tables)
        is_sqlite = engine.dialect.name == "sqlite"
        connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else f"LOCK {every_table} IN EXCLUSIVE MODE")
        yield


@contextmanager
def statements(engine):
    """Each that is run, with its values, through SQLAlchemy or past it."""
    seen, run = [], Prepared.run

    def note(_connection, _cursor, statement, values, _context, is_many):
        seen.append((statement, values[0] if is_many else values))

    def run_noted(prepared, connection, values):
        seen.append((prepared._compiled.string, dict.fromkeys(prepared._fixed, "")))
        return run(prepared, connection, values)

    event.listen(engine, "before_cursor_execute", note)
    with patch.object(Prepared, "run", run_noted):
        yield seen
    event.remove(engine, "before_cursor_execute", note)


def refused(reason, action, *arguments, **options):
    """Gives the sentence."""
    with pytest.raises(TriolearnError) as caught:
        action(*arguments, **options)
    assert caught.value.reason == reason
    assert "\n" not in str(caught.value)
    return str(caught.value)


def command(*arguments):
    line = [sys.executable, "-m", "triolearn", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True, timeout=90)
