"""Backing up and restoring, while the app runs."""

import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from uuid import uuid4

from sqlalchemy import Connection, Engine, delete, func, insert, inspect, select

from triolearn.engine.errors import TriolearnError
from triolearn.storage import schema
from triolearn.storage.copies import copy_aside, move_rows, place_aside, tables_in, write_copy
from triolearn.storage.database import open_database, stored_version
from triolearn.storage.engines import COMMAND_PATIENCE, database_url, engine_for, file_of, url_of
from triolearn.storage.failures import plain_failures
from triolearn.storage.sqlite.erasing import erase_deleted
from triolearn.storage.transactions import reading, writing
from triolearn.storage.versions import migrate, version_of

_SQLITE_MARK = b"SQLite format 3\0"
_HEADER_BYTES = 100
_WITH_ITS_LOG = "", "-wal", "-shm"


class Restored(NamedTuple):
    classes: int
    students: int
    matches: int
    kept_at: Path  # What was there before.
    was_damaged: bool  # Then the file itself has been replaced, which a running app does not notice.


def back_up(path: Path, *, replace: bool = False) -> None:
    """An older version's database is copied as it is, and not upgraded."""
    url = database_url()
    if stored_version(url) is None:
        raise TriolearnError("nothing_to_back_up", place=str(file_of(url) or url.database))
    engine = engine_for(url, COMMAND_PATIENCE)
    try:
        _refuse_if_in_use(path)
        if path.is_dir():
            raise TriolearnError("backup_is_folder", path=str(path))
        if path.exists() and not (replace and path.is_file()):
            raise FileExistsError
        write_copy(engine, path, replace=replace)
    except FileExistsError:
        raise TriolearnError("backup_exists", path=str(path)) from None
    except OSError as error:
        raise TriolearnError("unwritable_folder", path=str(path.parent), cause=error.strerror) from None
    except TriolearnError as error:
        raise TriolearnError("backup_no_room", path=str(path)) if error.reason == "storage_full" else error from None
    finally:
        engine.dispose()


def restore(path: Path) -> Restored:
    """All or nothing, after the file has been checked and what was there has been copied."""
    with plain_failures(), _checked(path) as backup:
        with reading(backup) as source:
            counted = schema.classes, schema.students, schema.matches
            classes, students, matches = (source.scalar(select(func.count()).select_from(t)) or 0 for t in counted)
        try:
            return Restored(classes, students, matches, _replace_rows(backup), was_damaged=False)
        except TriolearnError as error:
            if error.reason != "storage_damaged" or not (file := file_of(database_url())):
                raise
        return Restored(classes, students, matches, _replace_file(backup, file), was_damaged=True)


def _replace_rows(backup: Engine) -> Path:
    engine = open_database(COMMAND_PATIENCE)
    try:
        with reading(backup) as source, writing(engine, alone=True) as target:
            if engine.dialect.name == "sqlite" and not _is_whole(target):
                raise TriolearnError("storage_damaged")
            kept_at = copy_aside(engine, "before-restore")  # Under the lock, so that it misses no move.
            tables = tables_in(source)
            for table in reversed(tables):
                target.execute(delete(table))
            for table in tables:
                move_rows(table, source, target)
            _new_edition(target)
        erase_deleted(engine, COMMAND_PATIENCE)
    finally:
        engine.dispose()
    return kept_at


def _replace_file(backup: Engine, file: Path) -> Path:
    kept_at = place_aside(file, "damaged")
    _copy_with_log(file, kept_at)
    with writing(backup) as connection:
        _new_edition(connection)
    with TemporaryDirectory(dir=file.parent) as folder:
        write_copy(backup, ready := Path(folder, file.name))
        for ending in _WITH_ITS_LOG[1:]:
            Path(f"{file}{ending}").unlink(missing_ok=True)
        ready.replace(file)
    return kept_at


def _new_edition(connection: Connection) -> None:
    connection.execute(delete(schema.edition))
    connection.execute(insert(schema.edition).values(stamp=uuid4().hex))


@contextmanager
def _checked(path: Path) -> Iterator[Engine]:
    """A private copy of the backup, found whole and brought up to date."""
    _check_outside(path)
    with TemporaryDirectory() as folder:
        _copy_with_log(path, copy := Path(folder, "backup.sqlite3"))
        engine = engine_for(url_of(copy))
        try:
            _check_inside(engine, path)
            yield engine
        finally:
            engine.dispose()


def _check_outside(path: Path) -> None:
    try:
        _refuse_if_in_use(path)
        found = path.stat()
        if not stat.S_ISREG(found.st_mode):
            raise TriolearnError("not_a_backup", path=str(path))
        with path.open("rb") as file:
            header = file.read(_HEADER_BYTES)
    except FileNotFoundError:
        raise TriolearnError("no_such_file", path=str(path)) from None
    except OSError as error:
        raise TriolearnError("unreadable_file", path=str(path), cause=error.strerror) from None
    if not header:
        raise TriolearnError("file_empty")
    if not _SQLITE_MARK.startswith(header[: len(_SQLITE_MARK)]):
        raise TriolearnError("not_a_backup", path=str(path))
    page_bytes, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    if found.st_size < max(page_bytes * pages, _HEADER_BYTES):  # SQLite would fill a cut last page with zeros.
        raise TriolearnError("backup_cut", path=str(path))


def _check_inside(engine: Engine, path: Path) -> None:
    try:
        with writing(engine) as connection:
            if not _is_whole(connection) or connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise TriolearnError("storage_damaged")
            if not inspect(connection).has_table(schema.steps.name) or version_of(connection) is None:
                raise TriolearnError("not_a_backup", path=str(path))
            migrate(connection)
            found = {table.name: set(table.c.keys()) for table in tables_in(connection)}
            wanted = {name: set(table.c.keys()) for name, table in schema.metadata.tables.items()}
            if found | {schema.edition.name: wanted[schema.edition.name]} != wanted:
                raise TriolearnError("storage_damaged")
    except TriolearnError as error:
        about_the_file = dict.fromkeys(["storage_damaged", "storage_failed"], "backup_damaged")
        if reason := (about_the_file | {"newer_database": "newer_backup"}).get(error.reason):
            raise TriolearnError(reason, path=str(path)) from error
        raise


def _is_whole(connection: Connection) -> bool:
    return bool(connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok")


def _copy_with_log(file: Path, to: Path) -> None:
    """The file of an app that was killed has its latest changes in the log beside it."""
    for ending in _WITH_ITS_LOG[:2]:
        if Path(f"{file}{ending}").exists():
            shutil.copyfile(f"{file}{ending}", f"{to}{ending}")


def _refuse_if_in_use(path: Path) -> None:
    file = file_of(database_url())
    if file and path.resolve() in [Path(f"{file.resolve()}{ending}") for ending in _WITH_ITS_LOG]:
        raise TriolearnError("backup_is_database", path=str(path))
