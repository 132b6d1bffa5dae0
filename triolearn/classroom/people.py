"""A class and its students, as plain values."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import chain, count

from triolearn.classroom.roster.limits import MAX_STUDENTS
from triolearn.engine.errors import TriolearnError
from triolearn.storage.classes import Record, SavedClass, in_utc
from triolearn.storage.watching import has_passed
from triolearn.text.names import as_name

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
        is_paused = row.paused_until is not None and not has_passed(in_utc(row.paused_until))
        return cls(row.id, row.code, as_name(row.name), row.is_open, row.hides_names, is_paused)


@dataclass(frozen=True)
class Pupil:
    id: str
    name: str
    label: str  # The name, numbered if an earlier student has it too.
    has_joined: bool


def pupils_of(saved: SavedClass) -> list[Pupil]:
    rows = saved.students()
    labels = numbered(row.name for row in rows)
    return [Pupil(row.id, row.name, label, row.has_joined) for row, label in zip(rows, labels, strict=True)]


def numbered(names: Iterable[str]) -> list[str]:
    """All different: a name that has come before gets a number."""
    labels: dict[str, str] = {}
    for name in names:
        tries = chain([name], (f"{name} ({number})" for number in count(2)))
        label = next(label for label in tries if label.casefold() not in labels)
        labels[label.casefold()] = label
    return list(map(as_name, labels.values()))


def may_be_one_person(name: str, other: str) -> bool:
    """Whether one is the other, or a part of it, apart from accents and the order of the words."""
    return is_part_of(name, other) or is_part_of(other, name)


def is_part_of(name: str, other: str) -> bool:
    return bool(words := _words(name)) and words <= _words(other)


def in_alphabetical_order(pupils: Iterable[Pupil]) -> list[Pupil]:
    return sorted(pupils, key=lambda pupil: _folded(pupil.name))


def _words(name: str) -> set[str]:
    return set(re.split(r"[\s,.-]+", _folded(name))) - {""}


def _folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name)
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).casefold()


def check_room(saved: SavedClass, names: Sequence[str]) -> None:
    if len(saved.students()) + len(names) > MAX_STUDENTS:
        raise TriolearnError("class_full", limit=MAX_STUDENTS)
