"""Overwriting what has been deleted. SQLite keeps the old pages until its log is emptied, which any reader prevents."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from threading import Lock, Thread

from sqlalchemy import Engine

from triolearn.storage.engines import file_of

_A_SHORT_READ = 0.05  # Seconds. Writers wait for as long as an attempt waits for readers.
_BETWEEN_TRIES = 0.5

_lock = Lock()
_waiting: dict[Path, Thread] = {}


def erase_deleted(engine: Engine, patience: float = 0) -> None:
    """At once, or else in the background when the last reader has gone. A command that is about to end can wait."""
    if file := file_of(engine.url):
        with _lock:
            if file not in _waiting and _is_held_up(file):
                _waiting[file] = Thread(target=_keep_trying, args=[file], name="erasing", daemon=True)
                _waiting[file].start()
            trying = _waiting.get(file)
        if trying:
            trying.join(patience)


def _keep_trying(file: Path) -> None:
    while True:
        time.sleep(_BETWEEN_TRIES)
        with _lock:
            if not _is_held_up(file):
                del _waiting[file]
                return


def _is_held_up(file: Path) -> bool:
    """Tries to empty the log. After a failure of the disk the change still stands, and the next start tries again."""
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", _A_SHORT_READ, uri=True)) as connection:
            return bool(connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])
    except sqlite3.Error as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
