"""Connections to PostgreSQL that notice a server which has gone, restarted or frozen."""

import time
from collections.abc import Generator
from typing import Any

import psycopg
from sqlalchemy import URL, Dialect, Engine, create_engine, event

_CONNECT_SECONDS = 3
_USUAL: dict[str, Any] = {
    "connect_timeout": _CONNECT_SECONDS,
    "client_encoding": "utf8",
    "application_name": "triolearn",
}


def postgres_engine(url: URL, patience: float, **options: Any) -> Engine:
    engine = create_engine(url, pool_pre_ping=True, pool_size=10, max_overflow=10, pool_timeout=patience, **options)

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: Dialect, _record: object, arguments: list[Any], settings: dict[str, Any]) -> _Connection:
        connection = _Connection.connect(*arguments, **_USUAL | settings)
        connection.longest_wait = patience + 1
        # The second keeps a process that freezes in mid-write from holding its locks for ever.
        for name, seconds in ("lock_timeout", patience), ("idle_in_transaction_session_timeout", 20 + patience * 4):
            connection.execute("SELECT set_config(%s, %s, false)", [name, f"{seconds}s"])
        connection.commit()
        return connection

    return engine


class _Connection(psycopg.Connection[Any]):
    """The driver would wait for ever for an answer that never comes."""

    longest_wait: float = _CONNECT_SECONDS

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        return super().wait(self._in_time(gen), *arguments, **options)

    def _in_time(self, exchange: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        """The driver resumes an exchange ten times a second, with nothing ready if the server is silent."""
        heard_at = time.monotonic()
        try:
            wanted = next(exchange)
            while True:
                if ready := (yield wanted):
                    heard_at = time.monotonic()
                elif time.monotonic() - heard_at > self.longest_wait:
                    self.close()
                    raise psycopg.OperationalError("the server does not answer")
                wanted = exchange.send(ready)
        except StopIteration as finished:
            return finished.value
