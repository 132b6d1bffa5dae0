"""Column types that behave alike in SQLite and PostgreSQL, and let one damaged value spoil no query."""

import json
import re
from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import Any

from sqlalchemy import Date, DateTime, Dialect, String, TypeDecorator

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


class Words(TypeDecorator[str]):
    """PostgreSQL refuses a NUL, and both refuse half a character. Either can come in an address."""

    impl, cache_ok = String, True

    def process_bind_param(self, value: Any, dialect: Dialect) -> Any:
        return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value) if isinstance(value, str) else value


class Moment(TypeDecorator[datetime]):
    """Always in UTC, since SQLite forgets the zone."""

    impl, cache_ok = DateTime(timezone=True), True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and in_utc(value).astimezone(UTC)

    def result_processor(self, dialect: Dialect, coltype: object) -> Callable[[Any], Any] | None:
        return _from_text(datetime.fromisoformat, _LONG_AGO) if dialect.name == "sqlite" else None


class Day(TypeDecorator[date]):
    impl, cache_ok = Date, True

    def result_processor(self, dialect: Dialect, coltype: object) -> Callable[[Any], Any] | None:
        return _from_text(date.fromisoformat, _LONG_AGO.date()) if dialect.name == "sqlite" else None


def in_utc(moment: datetime) -> datetime:
    """SQLite forgets the zone of what was stored, which is always UTC."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def json_or_none(text: str | bytes) -> Any:
    """Whoever reads the value checks its shape, and so finds the damage."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _from_text(parse: Callable[[str], date], otherwise: date) -> Callable[[Any], date | None]:
    def read(stored: Any) -> date | None:
        try:
            return None if stored is None else parse(stored)
        except (ValueError, TypeError):
            return otherwise

    return read
