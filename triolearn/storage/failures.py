"""Turning a failure of the disk or the database into one plain sentence."""

import errno
import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from sqlalchemy import exc

from triolearn.engine.errors import TriolearnError

_BY_SQLITE_CODE = {
    sqlite3.SQLITE_BUSY: "storage_busy",
    sqlite3.SQLITE_LOCKED: "storage_busy",
    sqlite3.SQLITE_FULL: "storage_full",
    sqlite3.SQLITE_IOERR: "storage_full",  # A quota, or no room for the log's index, is reported so.
    sqlite3.SQLITE_CANTOPEN: "storage_read_only",
    sqlite3.SQLITE_READONLY: "storage_read_only",
    sqlite3.SQLITE_PERM: "storage_read_only",
    sqlite3.SQLITE_CORRUPT: "storage_damaged",
    sqlite3.SQLITE_NOTADB: "storage_damaged",
}
# By the start of an SQLSTATE.
_BY_POSTGRES_CODE = {
    "storage_full": ("53100",),
    "storage_busy": ("55P03", "57014", "40", "53"),
    "storage_unreachable": ("08", "57P", "25P03"),
    "storage_read_only": ("25006", "42501"),
    "storage_damaged": ("XX001", "XX002"),
}
_BY_ERRNO = dict.fromkeys([errno.ENOSPC, errno.EDQUOT, errno.EFBIG], "storage_full") | dict.fromkeys(
    [errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOTDIR, errno.EEXIST], "storage_read_only"
)
# A failure to connect carries no code, only words. The first that match count.
_BY_WORDS = [
    ("storage_crowded", ("too many clients", "too many connections", "connection slots")),
    ("storage_no_login", ("not permitted to log in", "not currently accepting", "permission denied for database")),
    ("storage_failed", ("certificate", "SSL was required", "invalid ")),
    ("storage_refused", ("password", "authentication", "pg_hba.conf", "does not exist")),
    ("storage_unreachable", ("the database system is", "terminating connection")),
    ("storage_failed", ("FATAL",)),  # It did answer, perhaps in another language, so it is quoted.
]

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # A command says one sentence. The server adds a handler of its own.


@contextmanager
def plain_failures() -> Iterator[None]:
    try:
        yield
    except (exc.SQLAlchemyError, sqlite3.Error, OSError) as error:
        original = getattr(error, "orig", None) or error
        cause = str(original).partition("\n")[0]
        _report(cause, int(time.monotonic() / 60))
        raise TriolearnError(_reason(error, original), cause=cause) from error


def _reason(error: Exception, original: Exception) -> str:
    if code := getattr(original, "sqlite_errorcode", None):
        return _BY_SQLITE_CODE.get(code & 0xFF, "storage_failed")
    if state := getattr(original, "sqlstate", None):
        return next((name for name, codes in _BY_POSTGRES_CODE.items() if state.startswith(codes)), "storage_failed")
    if isinstance(error, OSError):
        return _BY_ERRNO.get(error.errno or 0, "storage_failed")
    if isinstance(error, exc.TimeoutError):
        return "storage_busy"
    return reason_for_no_connection(str(original)) if isinstance(error, exc.OperationalError) else "storage_failed"


def reason_for_no_connection(message: str) -> str:
    return next((name for name, signs in _BY_WORDS if any(sign in message for sign in signs)), "storage_unreachable")


@lru_cache(maxsize=16)
def _report(cause: str, _minute: int) -> None:
    """Once a minute, since every open page meets the same fault again and again."""
    _log.warning("The database failed: %s", cause)
