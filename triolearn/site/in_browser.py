"""The visitor's saved work as records, with the same behaviour as `storage/` has in a database."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

from triolearn.engine.errors import TriolearnError
from triolearn.play.screen import Json
from triolearn.site.records import Key, Records

MATCH, PACK, SLOT = "match", "pack", "slot"  # The first part of a key.
OWN_PACK = "own"
MOST_MATCHES = 100  # All are read at each start, and only the latest few are ever listed.


@dataclass
class _InRecords:
    records: Records
    today: Callable[[], date]

    def _slot(self, *name: str) -> "RecordSlot":
        return RecordSlot(self.records, self.today, (SLOT, *name))


@dataclass
class RecordSlot(_InRecords):
    key: Key

    def read(self) -> tuple[int, Json]:
        held = self.records.get(self.key)
        return (held["count"], held["state"]) if held else (0, {})

    def write(self, count: int, state: Json, solved: bool) -> None:
        held = self.records.get(self.key) or {"count": 0, "solved": None}
        if held["count"] == count:
            day = held["solved"] or (self.today().isoformat() if solved else None)
            self.records.put(self.key, {"count": count + 1, "state": state, "solved": day})


@dataclass
class _Matches:
    records: Records

    def create(self, setup: Any, first_steps: Sequence[Any]) -> str:
        match_id = secrets.token_hex(16)
        self.records.put((MATCH, match_id), {"setup": setup, "steps": list(first_steps)})
        for key in self.records.under(MATCH)[:-MOST_MATCHES]:
            self.records.remove(key)
        return match_id

    def setup(self, match_id: str) -> Any:
        return self._held(match_id)["setup"]

    def news(self, match_id: str, since: int) -> tuple[str | None, list[Any]]:
        return None, self._held(match_id)["steps"][since:]

    def append(self, match_id: str, number: int, step: Any, edition: str | None = None) -> None:
        held, key = self._held(match_id), (MATCH, match_id)
        if number == len(held["steps"]):
            self.records.put(key, held | {"steps": [*held["steps"], step]}, self.records.time_of(key))

    def bring_forward(self, match_id: str) -> None:
        held = self._held(match_id)
        if self.recent(1) != [match_id]:
            self.records.put((MATCH, match_id), held)

    def recent(self, limit: int) -> list[str]:
        return [key[1] for key in self.records.under(MATCH)[::-1][:limit]]

    def _held(self, match_id: str) -> Json:
        held: Json | None = self.records.peek((MATCH, match_id))
        if held is None:
            raise TriolearnError("no_such_match")
        return held


class _Puzzles(_InRecords):
    def slot(self, pack: str, puzzle: str) -> RecordSlot:
        return self._slot("puzzle", pack, puzzle)

    def progress(self) -> dict[tuple[str, str], date | None]:
        days = {(key[2], key[3]): self.records.get(key)["solved"] for key in self.records.under(SLOT, "puzzle")}
        return {name: day and date.fromisoformat(day) for name, day in days.items()}

    def pack(self, pack_id: str) -> Any:
        return self.records.get((PACK, pack_id))

    def add_pack(self, document: Any, pack_id: str | None = None) -> str:
        pack_id = pack_id or secrets.token_hex(16)
        if self.pack(pack_id) is None:
            self.records.put((PACK, pack_id), document)
        return pack_id

    def own_pack_id(self) -> str | None:
        return OWN_PACK if self.records.under(PACK, OWN_PACK) else None

    def save_own_pack(self, document: Any) -> None:
        self.records.put((PACK, OWN_PACK), document)


class _Lessons(_InRecords):
    def slot(self, sheet: str, part: str) -> RecordSlot:
        return self._slot("lesson", sheet, part)

    def done(self, sheet: str) -> set[str]:
        return {key[-1] for key in self._keys(sheet) if self.records.get(key)["solved"]}

    def states(self, sheet: str) -> dict[str, Any]:
        return {key[-1]: self.records.get(key)["state"] for key in self._keys(sheet)}

    def is_begun(self, sheet: str) -> bool:
        return bool(self._keys(sheet))

    def clear(self, sheet: str) -> None:
        for key in self._keys(sheet):
            self.records.remove(key)

    def _keys(self, sheet: str) -> list[Key]:
        return self.records.under(SLOT, "lesson", sheet)


class _Sheet(NamedTuple):
    name: str
    written_at: datetime


class _Sheets(_InRecords):
    def slot(self, name: str) -> RecordSlot:
        return self._slot("scores", "", name)

    def recent(self) -> list[_Sheet]:
        keys = self.records.under(SLOT, "scores")[::-1]
        return [_Sheet(key[-1], datetime.fromtimestamp(self.records.time_of(key) / 1000, UTC)) for key in keys]

    def remove(self, name: str) -> None:
        self.records.remove(self.slot(name).key)


@dataclass
class _Setting:
    slot: RecordSlot

    def read(self) -> Json:
        return self.slot.read()[1]

    def write(self, value: Json) -> None:
        self.slot.write(self.slot.read()[0], value, solved=False)


class InBrowser(_InRecords):
    def matches(self, cause: str = "") -> _Matches:
        """A worker is never sent a message twice, so the cause is not needed."""
        return _Matches(self.records)

    def puzzles(self) -> _Puzzles:
        return _Puzzles(self.records, self.today)

    def lessons(self) -> _Lessons:
        return _Lessons(self.records, self.today)

    def sheets(self) -> _Sheets:
        return _Sheets(self.records, self.today)

    def setting(self, name: str) -> _Setting:
        return _Setting(self._slot("setting", "", name))

    def edition(self) -> object:
        """There is only one: an import adds to the work, and never takes a match or a count of writes back."""
        return []
