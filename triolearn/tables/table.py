"""A shared table as it stands at one moment: who sits where, who is there, and what is due."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from triolearn.engine.match import Match
from triolearn.engine.rules import Rules
from triolearn.play.match.seats import Seat
from triolearn.storage.watching import has_passed

TURN_LIMITS = 20, 30, 60, 120  # Seconds.
STAND_IN = "greedy"  # Leaving must not be a way to win.

SEEN_EVERY = timedelta(seconds=5)  # How often an open page says so.
STOPPED_AFTER = timedelta(seconds=9)
ABSENT_AFTER = timedelta(seconds=15)
IDLE_AFTER = timedelta(seconds=90)
RESULTS_STAY = timedelta(seconds=30)  # From when the first player is ready to go on.


class Terms(NamedTuple):
    """What is chosen when a table is opened."""

    rules: Rules
    turn_limit: int | None = None
    spare_bot: str = STAND_IN


class Scores(NamedTuple):
    """What anyone may know of the match."""

    round: int
    totals: list[int]
    wins: list[int]  # Over all the matches at this table.
    mover: int | None  # None between rounds.
    winner: int | None

    @classmethod
    def of(cls, match: Match, before: Scores | None) -> Scores:
        wins = before.wins if before else [0] * len(match.players)
        wins = [count + (seat == match.winner) for seat, count in enumerate(wins)]
        mover = None if match.round.over else match.round.seat
        return cls(len(match.rounds), list(match.totals), wins, mover, match.winner)


@dataclass(frozen=True)
class Chair:
    place: int  # Its key in storage. A seat is an index into the chairs, which may have gaps between their places.
    sitter: str | None  # A student's id, or the hash of a visitor's token.
    seat: Seat
    has_stand_in: bool
    ready_at: datetime | None
    is_absent: bool
    seen_at: datetime = field(compare=False)

    @property
    def is_playing(self) -> bool:
        return self.sitter is not None and not self.has_stand_in


@dataclass(frozen=True)
class Table:
    """Two are equal if they would look the same."""

    id: str
    code: str | None
    number: int | None
    terms: Terms
    chairs: tuple[Chair, ...]
    own: int | None  # The reader's seat.
    is_started: bool
    is_paused: bool
    position: tuple[int, int]  # The match's number, and how many steps it has.
    scores: Scores | None
    moved_at: datetime
    resumed_at: datetime
    edition: str | None  # Changes when a backup is restored.
    now: datetime = field(compare=False)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(chair.seat for chair in self.chairs)

    @property
    def people(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.sitter]

    @property
    def own_chair(self) -> Chair | None:
        return None if self.own is None else self.chairs[self.own]

    @property
    def mover(self) -> Chair | None:
        return None if self.scores is None or self.scores.mover is None else self.chairs[self.scores.mover]

    @property
    def host(self) -> Chair | None:
        """The first player who is there, so that a table outlives whoever opened it."""
        return next((chair for chair in self.chairs if chair.is_playing and not chair.is_absent), None)

    @property
    def is_driver(self) -> bool:
        """Only a player's page moves the table on, so with none of them there, it waits."""
        return self.own_chair is not None and self.own_chair.is_playing and not self.is_paused

    @property
    def has_stopped(self) -> bool:
        seen = [chair.seen_at for chair in self.chairs if chair.is_playing]
        return self.now - max([self.resumed_at, *seen]) > STOPPED_AFTER

    @property
    def waited(self) -> timedelta:
        """For the next step, since the table last moved or resumed."""
        return self.now - max(self.moved_at, self.resumed_at)

    def has_waited(self, span: timedelta) -> bool:
        return self.has_run_out(span - self.waited)

    def has_run_out(self, left: timedelta | None) -> bool:
        """If it has not, the page is woken when it does."""
        return left is not None and has_passed(self.now + left, self.now)

    @property
    def time_left(self) -> timedelta | None:
        """For the move of a person whom another is waiting for."""
        others = [chair for chair in self.chairs if chair.is_playing and chair is not self.mover]
        if self.terms.turn_limit and self.mover and self.mover.is_playing and others and not self.is_paused:
            return timedelta(seconds=self.terms.turn_limit) - self.waited
        return None

    @property
    def can_hand_over(self) -> bool:
        """Whether the reader may give the seat that everyone is waiting for to a bot."""
        mover = self.mover
        if not (self.is_driver and mover and mover.is_playing and mover is not self.own_chair):
            return False
        return mover.is_absent or (self.terms.turn_limit is None and self.has_waited(IDLE_AFTER))

    @property
    def unready(self) -> list[Chair]:
        """Those who may still be reading a round's results."""
        return [chair for chair in self.people if not (chair.ready_at or chair.is_absent)]

    @property
    def results_left(self) -> timedelta | None:
        """Until the next deal, once somebody has asked for it."""
        asked = [chair.ready_at for chair in self.people if chair.ready_at]
        if not asked or self.is_paused:
            return None
        return max(min(asked), self.resumed_at) + RESULTS_STAY - self.now if self.unready else timedelta()
