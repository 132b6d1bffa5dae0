"""All the saved work as one file, and adding such a file to what is here. docs/formats.md has the format."""

import json
from datetime import date
from hashlib import sha256
from typing import Any

from triolearn.engine.document import check_header, member, number_in
from triolearn.engine.errors import TriolearnError
from triolearn.files import parse_json
from triolearn.play.screen import Json
from triolearn.puzzles.pack import read_pack, write_pack
from triolearn.site.in_browser import MATCH, OWN_PACK, PACK, SLOT
from triolearn.site.records import Key, Records

FORMAT, VERSION = "triolearn-saved-work", 1

_KEY_LENGTHS = {MATCH: 2, PACK: 2, SLOT: 4}
_LATEST = 10**14  # Far beyond today, and within the dates that Python has.


def exported(records: Records) -> bytes:
    rows = [{"key": key, "at": records.time_of(key), "value": records.get(key)} for key in records.under()]
    return json.dumps({"format": FORMAT, "version": VERSION, "records": rows}, separators=(",", ":")).encode()


def take_in(records: Records, data: bytes) -> int:
    """Gives how many records changed. A file that is refused changes none."""
    document = parse_json(data)
    check_header(document, FORMAT, VERSION)
    rows = [_checked(row) for row in member(document, "records", list)]
    changes = [change for row in rows if (change := _merged(records, *row))]
    for change in changes:
        records.put(*change)
    return len(changes)


def _checked(row: Any) -> tuple[Key, Json, int]:
    try:
        key, value = tuple(member(row, "key", list)), member(row, "value", dict)
        if not all(isinstance(part, str) for part in key) or len(key) != _KEY_LENGTHS[key[0]]:
            raise TriolearnError("saved_work_damaged")
        if key[0] == MATCH:
            member(value, "setup", dict), member(value, "steps", list)
        elif key[0] == PACK:
            read_pack(value)
        else:
            number_in(value, "count", 1, _LATEST), member(value, "state", dict)
            if value["solved"] is not None:
                date.fromisoformat(value["solved"])
        return key, value, number_in(row, "at", 0, _LATEST)
    except (TriolearnError, LookupError, TypeError, ValueError) as error:
        raise TriolearnError("saved_work_damaged") from error


def _merged(records: Records, key: Key, theirs: Json, at: int) -> tuple[Key, Json, int] | None:
    mine = records.get(key)
    if mine is None:
        return key, theirs, at
    if key[0] == MATCH:
        return _merged_match(records, key, theirs, at)
    if key == (PACK, OWN_PACK):
        own = read_pack(mine)
        both = write_pack(dict.fromkeys([*own, *read_pack(theirs)]))
        return (key, both, at) if len(read_pack(both)) > len(own) else None
    if key[0] == SLOT and (bool(theirs["solved"]), at) > (bool(mine["solved"]), records.time_of(key)):
        first_solved = min(filter(None, [mine["solved"], theirs["solved"]]), default=None)
        return key, theirs | {"count": max(mine["count"], theirs["count"]) + 1, "solved": first_solved}, at
    return None


def _merged_match(records: Records, key: Key, theirs: Json, at: int) -> tuple[Key, Json, int] | None:
    """The one that has gone further. If it was played on in two ways, both are kept."""
    mine, steps = records.get(key)["steps"], theirs["steps"]
    if steps == mine[: len(steps)]:
        return None
    if mine == steps[: len(mine)]:
        return key, theirs, max(at, records.time_of(key))
    parting = next(number for number, pair in enumerate(zip(mine, steps, strict=False)) if pair[0] != pair[1])
    name = sha256(json.dumps([key, parting, steps[parting]]).encode()).hexdigest()[:32]
    return _merged(records, (MATCH, name), theirs, at)
