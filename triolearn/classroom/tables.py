"""A class at tables. A seat belongs to the student, and so follows them to another device."""

from collections.abc import Sequence
from math import ceil
from random import Random, SystemRandom

from triolearn.classroom.member import ABANDONED, Member
from triolearn.classroom.people import ClassInfo, Pupil, pupils_of
from triolearn.classroom.teacher import Desk
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import MIN_PLAYERS
from triolearn.play.thinking import Thinker
from triolearn.storage.classes import SavedClass
from triolearn.storage.tables import SavedTable, SavedTables
from triolearn.tables.game import SharedGame
from triolearn.tables.rows import Clock, table_of, tables_of_class, utc_now, write_terms
from triolearn.tables.table import Table, Terms


def seat_of(member: Member, clock: Clock = utc_now) -> str | None:
    """The id of the student's table, if they have one."""
    student_id = member.standing().student_id
    return SavedTables(member.engine).of_student(student_id, clock() - ABANDONED) if student_id else None


def game_of(member: Member, thinker: Thinker | None = None, clock: Clock = utc_now) -> SharedGame:
    if (table_id := seat_of(member, clock)) is None:
        raise TriolearnError("table_gone")
    saved = SavedTable(member.engine, table_id)

    def look() -> Table:
        # Asked each time, since the teacher may have paused the class or given the seat to another device.
        return table_of(saved.chairs(), member.standing().student_id, clock(), member.info().is_paused)

    return SharedGame(saved, look, SystemRandom(), Random(), thinker)


def split(desk: Desk, terms: Terms, size: int, rng: Random, clock: Clock = utc_now) -> None:
    """New tables of at most this size, for everyone who has joined."""
    write_terms(terms, size)  # Before anything is ended.
    if not any(pupil.has_joined for pupil in desk.pupils()):
        raise TriolearnError("nobody_to_seat")
    end_tables(desk)
    seat_the_rest(desk, terms, size, rng, clock)


def seat_the_rest(desk: Desk, terms: Terms, size: int, rng: Random, clock: Clock = utc_now) -> None:
    """More tables, for those who have none, or a damaged one."""
    saved = desk.saved()
    stored = {row.id for row in SavedTables(saved.engine).of_class(saved.id)}
    sound = standings(saved, clock)
    for table_id in stored - {table.id for table in sound}:
        SavedTables(saved.engine).close(table_id)
    waiting = [pupil.id for pupil in unseated(saved, sound)]
    SavedTables(saved.engine).seat_students(saved.id, _groups(waiting, size, rng), write_terms(terms, size), clock())


def end_tables(desk: Desk) -> None:
    saved = desk.saved()
    SavedTables(saved.engine).end_class(saved.id)


def standings(saved: SavedClass, clock: Clock = utc_now) -> list[Table]:
    """Every table, as somebody without a seat sees it. No hand is read. A damaged one is left out."""
    row = saved.row()
    return tables_of_class(saved, clock(), row is not None and ClassInfo.of(row).is_paused)


def unseated(saved: SavedClass, tables: Sequence[Table]) -> list[Pupil]:
    seated = {chair.sitter for table in tables for chair in table.chairs}
    return [pupil for pupil in pupils_of(saved) if pupil.has_joined and pupil.id not in seated]


def _groups(students: Sequence[str], size: int, rng: Random) -> list[list[str | None]]:
    """At random, and as even as can be. None is a bot's seat, for a student who would be alone."""
    count, shuffled = ceil(len(students) / size), rng.sample(students, len(students))
    groups = (sorted(shuffled[first::count], key=students.index) for first in range(count))
    return [[*group, *[None] * (MIN_PLAYERS - len(group))] for group in groups]
