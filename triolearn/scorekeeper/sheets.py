"""A visitor's score sheets, as they are stored: the sheet, the changes that can be undone, and the last message."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol
from uuid import uuid4

from triolearn.engine.document import member, number_in
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import Rules
from triolearn.engine.sheet import MOST_ITEMS, Entry, Sheet, read_entry, read_sheet, write_entry, write_sheet
from triolearn.engine.tally import Tally
from triolearn.play.match.seats import Seat, check_distinct, named
from triolearn.play.screen import Json
from triolearn.play.slot import Slot
from triolearn.text.names import isolated, tidy

MOST_SHEETS = 20
MOST_UNDOS = 100


class SheetStore(Protocol):
    def slot(self, name: str) -> Slot: ...

    def recent(self) -> Sequence[Any]:
        """The `name` and `written_at` of each sheet, the last written first."""

    def remove(self, name: str) -> None: ...


class Splice(NamedTuple):
    """At a place on the sheet, so many entries give way to these."""

    at: int
    removed: int
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class StoredSheet:
    sheet: Sheet
    undo: tuple[Splice, ...] = ()
    nonce: str = ""  # So that a message repeated after a restart is known to have been entered.

    @classmethod
    def read(cls, state: Json) -> "StoredSheet":
        if not state:
            raise TriolearnError("sheet_gone")
        try:
            sheet = read_sheet(state)
            undo = tuple(_read_splice(splice, len(sheet.players)) for splice in member(state, "undo", list))
            return cls(sheet, undo, member(state, "nonce", str))
        except TriolearnError as error:
            raise TriolearnError("sheet_newer" if error.reason == "newer_file" else "sheet_damaged") from error

    def written(self) -> Json:
        undo = [
            {"at": at, "removed": removed, "entries": list(map(write_entry, entries))}
            for at, removed, entries in self.undo[-MOST_UNDOS:]
        ]
        return write_sheet(self.sheet) | {"undo": undo, "nonce": self.nonce}


def _read_splice(written: Any, players: int) -> Splice:
    entries = tuple(read_entry(entry, players) for entry in member(written, "entries", list))
    return Splice(number_in(written, "at", 0, MOST_ITEMS), number_in(written, "removed", 0, 1), entries)


def blank_sheet(names: Sequence[str], rules: Rules) -> Sheet:
    """A missing name stays empty, and is worded when it is shown."""
    check_distinct(named([Seat(name) for name in names]))
    return Sheet(rules, tuple(map(tidy, names)))


def shown_names(sheet: Sheet) -> list[str]:
    return [isolated(seat.name) for seat in named([Seat(name) for name in sheet.players])]


def begin(store: SheetStore, sheet: Sheet, name: str | None = None, nonce: str = "") -> str:
    """Store a new sheet beside the others, and give its name."""
    name = name or uuid4().hex
    store.slot(name).write(0, StoredSheet(sheet, nonce=nonce).written(), False)
    others = [row.name for row in store.recent() if row.name != name]
    if len(others) >= MOST_SHEETS:
        others.sort(key=lambda other: _how_spare(store.slot(other).read()[1]))
        for other in others[MOST_SHEETS - 1 :]:
            store.remove(other)
    return name


def _how_spare(state: Json) -> int:
    """Blank sheets give way first, and then finished ones, so that neither pushes out a match under way."""
    try:
        stored = StoredSheet.read(state)
    except TriolearnError:
        return 0
    if not (stored.sheet.entries or stored.undo):
        return 2
    return int(Tally(stored.sheet).winner is not None)
