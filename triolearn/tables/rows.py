"""Between a shared table's rows and the values that the game uses."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from itertools import groupby
from json import dumps, loads
from typing import Any

from triolearn import bots
from triolearn.engine.document import member
from triolearn.engine.errors import TriolearnError
from triolearn.engine.record import read_rules, write_rules
from triolearn.engine.tiles import is_int
from triolearn.play.match.seats import Seat, named
from triolearn.storage.classes import Record, SavedClass, in_utc
from triolearn.storage.tables import SavedTables
from triolearn.storage.watching import has_passed
from triolearn.tables.table import ABSENT_AFTER, TURN_LIMITS, Chair, Scores, Table, Terms
from triolearn.text import _
from triolearn.text.names import MAX_NAME

Clock = Callable[[], datetime]


def utc_now() -> datetime:
    return datetime.now(UTC)


def write_terms(terms: Terms, size: int) -> dict[str, Any]:
    """Refuses terms that a table of this size could not play."""
    terms.rules.hand_size(size)
    bots.get(terms.spare_bot)
    if terms.turn_limit not in (None, *TURN_LIMITS):
        raise TriolearnError("bad_turn_limit", choices=TURN_LIMITS)
    return terms._asdict() | {"rules": write_rules(terms.rules)}


def table_of(rows: Sequence[Record], reader: str | None, now: datetime, is_paused: bool = False) -> Table:
    """The reader is a student's id, or the hash of a visitor's token."""
    if not rows:
        raise TriolearnError("table_gone")
    head, resumed_at = rows[0], in_utc(rows[0].resumed_at)
    try:
        terms, scores = _read_terms(dumps(head.setup), len(rows)), _read_scores(head, len(rows))
        seats = _seats(rows, terms.spare_bot)
    except (ValueError, TypeError, LookupError) as error:
        raise TriolearnError("damaged_match") from error
    chairs = tuple(
        Chair(
            place=row.place,
            sitter=row.student_id or row.owner,
            seat=seat,
            has_stand_in=row.has_stand_in,
            ready_at=row.ready_at and in_utc(row.ready_at),
            is_absent=bool(row.name) and not is_paused and _has_gone(max(in_utc(row.seen_at), resumed_at), now),
            seen_at=in_utc(row.seen_at),
        )
        for row, seat in zip(rows, seats, strict=True)
    )
    return Table(
        id=head.id,
        code=head.code,
        number=head.number,
        terms=terms,
        chairs=chairs,
        own=next((seat for seat, chair in enumerate(chairs) if reader and chair.sitter == reader), None),
        is_started=head.is_started,
        is_paused=is_paused,
        position=(head.match_number, head.step_count),
        scores=scores,
        moved_at=in_utc(head.moved_at),
        resumed_at=resumed_at,
        edition=head.edition,
        now=now,
    )


def tables_of_class(saved: SavedClass, now: datetime, is_paused: bool = False) -> list[Table]:
    """A damaged table is left out."""
    found = []
    for _id, chairs in groupby(SavedTables(saved.engine).of_class(saved.id), key=lambda row: row.id):
        with suppress(TriolearnError):
            found.append(table_of(list(chairs), None, now, is_paused))
    return found


def best_seated(saved: SavedClass, *student_ids: str) -> str | None:
    """Of one student's names, whose seat to keep: the one with more wins, or else the one last sat in."""
    claims = [
        (table.scores.wins[seat] if table.scores else 0, chair.seen_at, chair.sitter)
        for table in tables_of_class(saved, utc_now())
        for seat, chair in enumerate(table.chairs)
        if chair.sitter in student_ids
    ]
    return max(claims)[-1] if claims else None


def _has_gone(seen_at: datetime, now: datetime) -> bool:
    return has_passed(seen_at + ABSENT_AFTER, now)


@lru_cache(maxsize=64)  # Every look reads them, and checking rules is slow beside the rest of it.
def _read_terms(text: str, size: int) -> Terms:
    setup = loads(text)
    terms = Terms(**setup | {"rules": read_rules(member(setup, "rules", dict))})
    write_terms(terms, size)
    return terms


def _read_scores(head: Record, size: int) -> Scores | None:
    """None only before the first deal, or else damage would deal a new match over the old."""
    if (head.match_number, head.step_count) == (0, 0):
        return None
    scores = Scores(**head.scores)
    numbers = head.match_number, head.step_count, scores.round, *scores.totals, *scores.wins
    seats = [seat for seat in (scores.mover, scores.winner) if seat is not None]
    is_sound = all(map(is_int, [*numbers, *seats])) and all(0 <= seat < size for seat in seats)
    if not (is_sound and len(scores.totals) == len(scores.wins) == size):
        raise TriolearnError("damaged_match")
    return scores


def _seats(rows: Sequence[Record], spare_bot: str) -> list[Seat]:
    """Two with one name are numbered, as in a class's list."""
    seen: Counter[str] = Counter()
    seats = []
    for seat in named([_seat(row, len(rows), spare_bot) for row in rows]):
        seen[seat.name.casefold()] += 1
        count = seen[seat.name.casefold()]
        seats.append(replace(seat, name=f"{seat.name[: MAX_NAME - 4]} ({count})") if count > 1 else seat)
    return seats


def _seat(row: Record, size: int, spare_bot: str) -> Seat:
    """A bot plays on for a removed student, but what the seat has won is not the bot's."""
    if row.name:
        return Seat(row.name)
    # The only bot that a class seats is the partner of a student who would be alone.
    was_a_students = row.class_id and (row.has_stand_in or (row.place, size) != (1, 2))
    return Seat(_("Removed student")) if was_a_students else Seat("", spare_bot)
