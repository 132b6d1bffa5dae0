"""Connections to PostgreSQL that notice a server which has gone, restarted or frozen, and wait for a slow one."""

import time
from collections.abc import Callable, Generator
from functools import partial
from typing import Any

import psycopg
from sqlalchemy import URL, Dialect, Engine, create_engine, event

from triolearn.storage.failures import reason_for_no_connection

_CONNECT_SECONDS = 3
_USUAL: dict[str, Any] = {"connect_timeout": _CONNECT_SECONDS, "application_name": "triolearn"}
_AT_WORK = "SELECT 1 FROM pg_stat_activity WHERE pid = %s AND state = 'active'"


def postgres_engine(url: URL, patience: float, **options: Any) -> Engine:
    engine = create_engine(url, pool_pre_ping=True, pool_size=10, max_overflow=10, pool_timeout=patience, **options)
    longest_query = max(60, 10 * patience)
    limits = {
        "lock_timeout": patience,
        "statement_timeout": longest_query,
        # So that a process which freezes in mid-write does not hold its locks for ever.
        "idle_in_transaction_session_timeout": 20 + patience * 4,
    }

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: Dialect, _record: object, arguments: list[Any], settings: dict[str, Any]) -> _Connection:
        settings["client_encoding"] = "utf8"
        another = partial(_Connection.connect, *arguments, **_USUAL | settings)
        connection = another()
        for name, seconds in limits.items():
            connection.execute("SELECT set_config(%s, %s, false)", [name, f"{seconds}s"])
        connection.commit()
        connection.longest_silence, connection.longest_query = patience + 1, longest_query
        connection.is_at_work = partial(_is_at_work, another, connection.info.backend_pid)
        return connection

    return engine


def _is_at_work(connect: Callable[[], "_Connection"], process: int) -> bool:
    """A slow query is as silent as a dead server, so a second connection asks which it is."""
    try:
        with connect() as asking:
            return asking.execute(_AT_WORK, [process]).fetchone() is not None
    except psycopg.Error as error:
        return reason_for_no_connection(str(error)) == "storage_crowded"


class _Connection(psycopg.Connection[Any]):
    """The driver would wait for ever for an answer that never comes."""

    longest_silence: float = _CONNECT_SECONDS
    longest_query: float = 0
    is_at_work: Callable[[], bool] | None = None

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        return super().wait(self._in_time(gen), *arguments, **options)

    def _in_time(self, exchange: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        """The driver resumes an exchange ten times a second, with nothing ready if the server is silent."""
        heard_at = asked_at = time.monotonic()
        try:
            wanted = next(exchange)
            while True:
                ready = yield wanted
                if not ready and time.monotonic() - asked_at > self.longest_silence:
                    is_overdue = asked_at - heard_at > self.longest_query
                    is_alive = not is_overdue and self.is_at_work and self.is_at_work()
                    asked_at, ready = time.monotonic(), (yield wanted)  # The answer may have come meanwhile.
                    if not (ready or is_alive):
                        self.close()
                        raise psycopg.OperationalError("the server does not answer")
                if ready:
                    heard_at = asked_at = time.monotonic()
                wanted = exchange.send(ready)
        except StopIteration as finished:
            return finished.value
