"""What a visitor can do at a table that anyone may open. Its code lets them watch; only their token holds a seat."""

from datetime import timedelta
from random import Random, SystemRandom

from sqlalchemy import Engine

from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import MIN_PLAYERS
from triolearn.join_codes import TABLE_CODE, new_code
from triolearn.play.thinking import Thinker
from triolearn.storage.database import owner_of
from triolearn.storage.tables import SavedTable, SavedTables
from triolearn.tables.game import SharedGame
from triolearn.tables.presence import stay_seen
from triolearn.tables.rows import Clock, table_of, utc_now, write_terms
from triolearn.tables.table import Chair, Table, Terms
from triolearn.text.names import checked_name

KEPT_FOR = timedelta(days=30)
_MOST_IN_AN_HOUR = 30


def expire_tables(engine: Engine, clock: Clock = utc_now) -> None:
    SavedTables(engine).close_unused(clock() - KEPT_FOR)


class Visitor:
    def __init__(self, engine: Engine, token: str, clock: Clock = utc_now) -> None:
        self._engine, self._owner, self._clock = engine, owner_of(token), clock
        self._saved = SavedTables(engine)

    def open_table(self, typed_name: str, terms: Terms, size: int) -> "Guest":
        name, setup, now = checked_name(typed_name), write_terms(terms, size), self._clock()
        if self._saved.count_opened(self._owner, now - timedelta(hours=1)) >= _MOST_IN_AN_HOUR:
            raise TriolearnError("too_many_tables", limit=_MOST_IN_AN_HOUR)
        while (table_id := self._saved.open(new_code(TABLE_CODE), setup, size, self._owner, name, now)) is None:
            pass
        return self._at(table_id)

    def with_code(self, code: str) -> "Guest | None":
        table_id = self._saved.with_code(code)
        return self._at(table_id) if table_id else None

    def own_tables(self, limit: int) -> list["Guest"]:
        return list(map(self._at, self._saved.sat_at(self._owner, limit)))

    def _at(self, table_id: str) -> "Guest":
        return Guest(SavedTable(self._engine, table_id), self._owner, self._clock)


class Guest:
    """A visitor at one table."""

    def __init__(self, saved: SavedTable, owner: str, clock: Clock) -> None:
        self._saved, self._owner, self._clock = saved, owner, clock

    def look(self) -> Table:
        return table_of(self._saved.chairs(), self._owner, self._clock())

    def wait(self) -> Table:
        """Look, and let the others in the lobby know that this page is open."""
        table = self.look()
        if (chair := table.own_chair) and not table.is_started and stay_seen(self._saved, chair, table.now):
            return self.look()
        return table

    def sit(self, typed_name: str) -> None:
        name, table = checked_name(typed_name), self.look()
        if table.own is not None:
            return
        if name.casefold() in [chair.seat.name.casefold() for chair in table.people]:
            raise TriolearnError("name_at_table", value=name)
        self._saved.sit(self._owner, name, table.now)
        if self.look().own is None:
            raise TriolearnError("table_full")

    def free(self, chair: Chair) -> None:
        """Before the start, anyone may free their own chair, and the host any."""
        if chair.sitter != self._owner:
            self._as_host()
        if chair.sitter:
            self._saved.free(chair.place, chair.sitter, self._clock())

    def start(self, with_bots: bool = True) -> None:
        table = self._as_host()
        self._saved.start(len(table.chairs) if with_bots else MIN_PLAYERS, table.now)

    def game(self, thinker: Thinker | None = None, dealing: Random | None = None) -> SharedGame:
        return SharedGame(self._saved, self.look, dealing or SystemRandom(), Random(), thinker)

    def _as_host(self) -> Table:
        table = self.wait()
        if table.own is None or table.host is not table.own_chair:
            raise TriolearnError("not_the_host")
        return table
