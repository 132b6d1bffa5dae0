"""A score sheet: what people say happened at a real table. It holds no score, since every score follows from it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from triolearn.engine.document import check_header, member, number_in
from triolearn.engine.errors import TriolearnError
from triolearn.engine.record import read_rules, write_rules
from triolearn.engine.rules import Rules
from triolearn.engine.scoring import BRIDGE, HEXAGONS, TWO_SIDES
from triolearn.engine.tiles import TILE_BY_INDEX, Tile, is_int

FORMAT = "triolearn-sheet"
VERSION = 1

BONUSES = BRIDGE, TWO_SIDES, *HEXAGONS
MOST_POINTS = 9999  # In a hand given as its total, or in an adjustment.
MOST_ITEMS = 5000  # Entries and left-over tiles together. A match to 400 has a few hundred.

Hand = tuple[Tile, ...] | int | None  # Its tiles, their total, or not given.

_THREE_NUMBERS = re.compile("([0-9])-([0-9])-([0-9])")


@dataclass(frozen=True)
class Turn:
    seat: int
    draws: int = 0
    tile: Tile | None = None  # None for a pass.
    bonus: str | None = None
    accepted: tuple[str, ...] = ()  # The doubts about it that the table has overruled.


@dataclass(frozen=True)
class End:
    seat: int | None  # Who went out, or None for a blocked round.
    hands: tuple[Hand, ...]
    accepted: tuple[str, ...] = ()


@dataclass(frozen=True)
class Adjustment:
    """Points that the table gives or takes for reasons of its own."""

    seat: int
    points: int
    accepted: tuple[str, ...] = ()


Entry = Turn | End | Adjustment


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    players: tuple[str, ...]
    entries: tuple[Entry, ...] = ()

    def __post_init__(self) -> None:
        self.rules.hand_size(len(self.players))
        left_over = [tile for entry in self.entries if isinstance(entry, End) for tile in tiles_named(entry)]
        if len(self.entries) + len(left_over) > MOST_ITEMS:
            raise TriolearnError("sheet_full")
        for entry in self.entries:
            for _, tile in tiles_named(entry):
                if not tile.bit & self.rules.set_mask:
                    raise TriolearnError("mirror_image", numbers=tile.numbers, largest=self.rules.max_number)

    def spliced(self, at: int, count: int, entries: tuple[Entry, ...]) -> "Sheet":
        """With these entries in place of `count` of its own."""
        return Sheet(self.rules, self.players, self.entries[:at] + entries + self.entries[at + count :])


def tiles_named(entry: Entry) -> Iterator[tuple[int, Tile]]:
    """Each tile in an entry, with the seat that laid or held it."""
    if isinstance(entry, Turn) and entry.tile:
        yield entry.seat, entry.tile
    elif isinstance(entry, End):
        yield from ((seat, tile) for seat, hand in enumerate(entry.hands) if isinstance(hand, tuple) for tile in hand)


def read_sheet(written: Any) -> Sheet:
    check_header(written, FORMAT, VERSION)
    players = tuple(member(written, "players", list))
    for name in players:
        if not isinstance(name, str):
            raise TriolearnError("bad_player", value=name)
    entries = tuple(read_entry(entry, len(players)) for entry in member(written, "entries", list))
    return Sheet(read_rules(member(written, "rules", dict)), players, entries)


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": write_rules(sheet.rules),
        "players": list(sheet.players),
        "entries": list(map(write_entry, sheet.entries)),
    }


def read_entry(written: Any, players: int) -> Entry:
    kind = member(written, "kind", str)
    accepted = written.get("accepted", [])
    if not (isinstance(accepted, list) and all(isinstance(reason, str) for reason in accepted)):
        raise TriolearnError("bad_entry")
    is_blocked = kind == "end" and written.get("seat") is None
    seat = None if is_blocked else number_in(written, "seat", 0, players - 1)
    if kind == "end":
        hands = tuple(map(_read_hand, member(written, "hands", list)))
        if len(hands) == players and (seat is None or hands[seat] is None):
            return End(seat, hands, tuple(accepted))
    elif kind == "turn" and seat is not None:
        tile, bonus = None if written.get("tile") is None else _read_tile(written["tile"]), written.get("bonus")
        if bonus is None or (tile and bonus in BONUSES):
            return Turn(seat, number_in(written, "draws", 0, len(TILE_BY_INDEX)), tile, bonus, tuple(accepted))
    elif kind == "adjustment" and seat is not None:
        return Adjustment(seat, number_in(written, "points", -MOST_POINTS, MOST_POINTS), tuple(accepted))
    raise TriolearnError("bad_entry")


def write_entry(entry: Entry) -> dict[str, Any]:
    written: dict[str, Any]
    if isinstance(entry, Turn):
        written = {"kind": "turn", "draws": entry.draws, "tile": entry.tile and str(entry.tile), "bonus": entry.bonus}
    elif isinstance(entry, End):
        hands = [list(map(str, hand)) if isinstance(hand, tuple) else hand for hand in entry.hands]
        written = {"kind": "end", "hands": hands}
    else:
        written = {"kind": "adjustment", "points": entry.points}
    return written | {"seat": entry.seat} | ({"accepted": list(entry.accepted)} if entry.accepted else {})


def _read_tile(written: Any) -> Tile:
    """In any order: a tile on a real table cannot be a mirror image, so its numbers are enough."""
    found = _THREE_NUMBERS.fullmatch(written) if isinstance(written, str) else None
    if found is None:
        raise TriolearnError("bad_tile", value=written)
    return Tile(*sorted(map(int, found.groups())))


def _read_hand(written: Any) -> Hand:
    if written is None or (is_int(written) and 0 <= written <= MOST_POINTS):
        return written
    if isinstance(written, list) and 0 < len(written) <= len(TILE_BY_INDEX):
        return tuple(map(_read_tile, written))
    raise TriolearnError("bad_entry")
