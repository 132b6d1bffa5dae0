"""A copy of the whole database at one moment. It is an SQLite file, whichever database it came from."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import chain, count
from json import dumps
from pathlib import Path
from typing import Any

from sqlalchemy import JSON, Column, Connection, Date, DateTime, Engine, MetaData, String, Table, Text, cast, select
from sqlalchemy.types import NullType, TypeEngine

from triolearn.storage.columns import Day, Moment, Words, json_or_none
from triolearn.storage.engines import data_folder, engine_for, file_of, url_of
from triolearn.storage.failures import plain_failures
from triolearn.storage.schema import edition
from triolearn.storage.transactions import reading, writing
from triolearn.storage.versions import migrate, version_of

_ROWS_AT_ONCE = 2000
# JSON is moved as the text that it is, so that a damaged value neither stops a copy nor is lost.
_MOVED_AS: dict[type, type[TypeEngine[Any]]] = {JSON: NullType, DateTime: Moment, Date: Day, String: Words}


def write_copy(engine: Engine, path: Path, *, replace: bool = False) -> None:
    """The file appears whole or not at all. Others may go on writing meanwhile."""
    with _unfinished(path) as unfinished:
        with reading(engine) as source:
            if engine.dialect.name == "sqlite":
                source.exec_driver_sql("VACUUM INTO ?", (str(unfinished),))
            else:
                _export(source.execution_options(isolation_level="REPEATABLE READ"), unfinished)
        with unfinished.open("rb+") as file:
            os.fsync(file.fileno())
        if not replace:
            path.touch(exist_ok=False)  # Claims the name. A hard link would too, but not on a USB stick.
        unfinished.replace(path)


def copy_aside(engine: Engine, occasion: str) -> Path:
    with plain_failures():
        path = place_aside(file_of(engine.url), occasion)
        write_copy(engine, path)
    return path


def place_aside(database_file: Path | None, occasion: str) -> Path:
    """A name that is not in use, in the folder of copies."""
    folder = (database_file.parent if database_file else data_folder()).resolve() / "copies"
    folder.mkdir(parents=True, exist_ok=True)
    stem = f"{occasion}-{datetime.now():%Y-%m-%d-%H%M%S}"
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(path for name in names if not (path := folder / f"{name}.sqlite3").exists())


def tables_in(copy: Connection) -> list[Table]:
    """Those that hold people's data, each after those that it refers to, with types that suit both databases."""
    found, portable = MetaData(), MetaData()
    found.reflect(copy)

    def moved_as(column: Column[Any]) -> TypeEngine[Any]:
        return next((new() for old, new in _MOVED_AS.items() if isinstance(column.type, old)), column.type)

    return [
        Table(table.name, portable, *(Column(column.name, moved_as(column)) for column in table.c))
        for table in found.sorted_tables
        if table.name not in ("alembic_version", edition.name)
    ]


def move_rows(table: Table, source: Connection, target: Connection) -> None:
    as_text = [column.name for column in table.c if isinstance(column.type, NullType)]
    query = select(*(cast(column, Text).label(column.name) if column.name in as_text else column for column in table.c))
    for batch in source.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions():
        moved = [dict(row) for row in batch]
        for row in moved if target.dialect.name != "sqlite" else ():
            row.update({name: _valid_json(row[name]) for name in as_text})
        target.execute(table.insert(), moved)


def _valid_json(text: str) -> str:
    """PostgreSQL stores nothing else, so what is damaged goes in quotes."""
    value = json_or_none(text)
    try:
        return dumps(value if value is not None or text == "null" else text, allow_nan=False)
    except ValueError:
        return dumps(text)


def _export(source: Connection, path: Path) -> None:
    engine = engine_for(url_of(path))
    try:
        with writing(engine) as target:
            migrate(target, version_of(source) or "head")
            for table in tables_in(target):
                move_rows(table, source, target)
    finally:
        engine.dispose()


@contextmanager
def _unfinished(path: Path) -> Iterator[Path]:
    """An empty file beside this one, which only its owner can read, since it will hold names."""
    handle, name = tempfile.mkstemp(".part", ".triolearn-", path.parent)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        for leftover in name, f"{name}-journal":
            Path(leftover).unlink(missing_ok=True)
