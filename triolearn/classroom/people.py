"""A class and its students, as plain values."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from triolearn.classroom.roster.limits import MAX_STUDENTS
from triolearn.engine.errors import TriolearnError
from triolearn.play.seats import MAX_NAME, tidy
from triolearn.storage.classes import Record, SavedClass, in_utc

PAUSE_LASTS = timedelta(hours=1)  # So that a pause left on at the bell does not block the homework.


@dataclass(frozen=True)
class ClassInfo:
    id: str
    code: str
    name: str
    is_open: bool
    hides_names: bool
    is_paused: bool

    @classmethod
    def of(cls, row: Record) -> "ClassInfo":
        is_paused = row.paused_at is not None and datetime.now(UTC) - in_utc(row.paused_at) < PAUSE_LASTS
        return cls(row.id, row.code, row.name, row.is_open, row.hides_names, is_paused)


@dataclass(frozen=True)
class Pupil:
    id: str
    name: str
    label: str  # The name, numbered if an earlier student has it too.
    has_joined: bool


def pupils_of(saved: SavedClass) -> list[Pupil]:
    seen: Counter[str] = Counter()
    pupils = []
    for row in saved.students():
        seen[row.name.casefold()] += 1
        count = seen[row.name.casefold()]
        pupils.append(Pupil(row.id, row.name, f"{row.name} ({count})" if count > 1 else row.name, row.has_joined))
    return pupils


def checked_name(typed: str) -> str:
    name = tidy(typed)
    if not any(letter.isprintable() and not letter.isspace() for letter in name):
        raise TriolearnError("name_empty")
    if len(name) > MAX_NAME:
        raise TriolearnError("long_name", limit=MAX_NAME)
    return name


def check_room(saved: SavedClass, names: Sequence[str]) -> None:
    if len(saved.students()) + len(names) > MAX_STUDENTS:
        raise TriolearnError("class_full", limit=MAX_STUDENTS)
