"""Which table a visitor is at, so that a look at another page neither loses the table nor gives up the seat."""

from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Engine

from triolearn.classroom.member import Member, classes_joined
from triolearn.classroom.tables import seat_of
from triolearn.storage.database import owner_of
from triolearn.storage.tables import SavedTable, last_table
from triolearn.storage.watching import has_passed
from triolearn.tables.presence import stay_seen
from triolearn.tables.rows import Clock, table_of, utc_now
from triolearn.tables.table import IDLE_AFTER, Table

SEAT_HELD_FOR = timedelta(minutes=5)  # On other pages. After that, the player has gone to do something else.


class OwnTable(NamedTuple):
    table: Table
    page: str  # The path and the code of the address that shows it.
    code: str


class Attendance:
    """Lasts as long as a page is open. After a refresh, it begins at the table where the visitor has just been seen."""

    def __init__(self, engine: Engine, token: str, clock: Clock = utc_now) -> None:
        self._engine, self._token, self._clock = engine, token, clock
        self._table_id: str | None = None
        self._left: str | None = None
        self._is_student = self._is_elsewhere = self._has_stepped_out = False
        self._look_for_seat()

    @property
    def may_have_a_seat(self) -> bool:
        """A student can be given a seat at any time."""
        return self._table_id is not None or self._is_student

    @property
    def is_with_friends(self) -> bool:
        rows = SavedTable(self._engine, self._table_id).chairs() if self._table_id else []
        return bool(rows) and rows[0].class_id is None

    def arrive(self, table_id: str) -> bool:
        """The table is on show. True if the visitor has come from another page."""
        had_stepped_out, self._has_stepped_out = self._has_stepped_out, False
        self._table_id, self._left, self._shown_at = table_id, None, self._clock()
        return had_stepped_out

    def leave(self) -> None:
        self._table_id, self._left = None, self._table_id or self._left

    def step_out(self) -> None:
        """Another page is on show."""
        if not self._is_elsewhere:
            self._is_student = bool(classes_joined(self._engine, self._token))
            self._is_elsewhere, self._has_stepped_out, self._shown_at = True, True, self._clock()

    def come_in(self) -> None:
        """A page is on show that would show the table, and that looks after the seat itself."""
        self._is_elsewhere = False

    def table(self) -> OwnTable | None:
        found = self._found()
        if found is None:
            self._look_for_seat()
            found = self._found()
        return found

    def hold_seat(self) -> OwnTable | None:
        """Say from another page that the player is still there. Gives the table, for as long as that is done."""
        found = self.table()
        if found is None or has_passed(self._shown_at + SEAT_HELD_FOR, found.table.now):
            return None
        table, saved = found.table, SavedTable(self._engine, found.table.id)
        if (chair := table.own_chair) and not table.is_paused:
            if chair.is_playing and table.has_stopped:
                saved.resume(table.now)
            stay_seen(saved, chair, table.now)
        return found

    def _look_for_seat(self) -> None:
        self._shown_at = self._clock()
        table_id = last_table(self._engine, owner_of(self._token), self._shown_at - IDLE_AFTER)
        self._table_id = None if table_id == self._left else table_id

    def _found(self) -> OwnTable | None:
        rows = SavedTable(self._engine, self._table_id).chairs() if self._table_id else []
        if not rows:
            return None
        if rows[0].class_id is None:
            return OwnTable(table_of(rows, owner_of(self._token), self._clock()), "tables", rows[0].code)
        member = Member(self._engine, rows[0].class_id, self._token)
        if seat_of(member, self._clock) != self._table_id:  # It was left at the bell, or is another device's now.
            return None
        info = member.info()
        return OwnTable(table_of(rows, member.student_id(), self._clock(), info.is_paused), "class", info.code)
