"""A tab's copy of what the browser has stored. `frontend/site/store.js` keeps the two in step."""

import json
import time
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from triolearn.engine.errors import TriolearnError
from triolearn.play.screen import Json

Key = tuple[str, ...]

_parsed = lru_cache(maxsize=4)(json.loads)


class _Record(NamedTuple):
    at: int  # Milliseconds since 1970.
    text: str


class Records:
    """JSON values by key. Each is held as text, so that what is read is what another tab would read."""

    def __init__(self) -> None:
        self.refusal: str | None = None  # While it is set, a change raises the error with this reason.
        self._held: dict[Key, _Record] = {}
        self._before: dict[Key, _Record | None] = {}
        self._latest = 0

    def get(self, key: Key) -> Any:
        return json.loads(self._held[key].text) if key in self._held else None

    def peek(self, key: Key) -> Any:
        """As `get`, for a large value that is read often. It must not be changed."""
        return _parsed(self._held[key].text) if key in self._held else None

    def time_of(self, key: Key) -> int:
        return self._held[key].at

    def under(self, *start: str) -> list[Key]:
        """The keys that begin so, the latest last."""
        return sorted((key for key in self._held if key[: len(start)] == start), key=self.time_of)

    def put(self, key: Key, value: Any, at: int | None = None) -> None:
        if at is None:
            at = max(time.time_ns() // 10**6, self._latest + 1)  # A browser's clock is coarse, and can be put back.
        self._change(key, _Record(at, json.dumps(value, separators=(",", ":"))))

    def remove(self, key: Key) -> None:
        self._change(key, None)

    def begin(self, rows: Iterable[Json]) -> None:
        """Start a turn, with the rows that other tabs have stored since the last."""
        self._before = {}
        for row in rows:
            self._hold(tuple(row["key"]), _Record(row["at"], row["text"]) if "text" in row else None)

    def changes(self) -> list[Json]:
        """This turn's rows. One with no text tells the other tabs of a removal."""
        return [{"key": key} | (self._held[key]._asdict() if key in self._held else {}) for key in self._before]

    def take_back(self) -> None:
        """Undo this turn."""
        for key, record in self._before.items():
            self._hold(key, record)
        self._before = {}

    def _change(self, key: Key, record: _Record | None) -> None:
        if self.refusal:
            raise TriolearnError(self.refusal)
        self._before.setdefault(key, self._held.get(key))
        self._hold(key, record)

    def _hold(self, key: Key, record: _Record | None) -> None:
        if record:
            self._held[key], self._latest = record, max(self._latest, record.at)
        else:
            self._held.pop(key, None)
