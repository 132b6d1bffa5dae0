"""A match with its seats, kept in step with a journal. Nothing is shown that has not been stored."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from random import Random
from typing import Any, Protocol

from triolearn.engine.deal import Deal
from triolearn.engine.document import member
from triolearn.engine.errors import TriolearnError
from triolearn.engine.match import Match, Step
from triolearn.engine.record import (
    read_deal,
    read_rules,
    read_step,
    steps_of,
    write_record,
    write_rules,
    write_step,
)
from triolearn.engine.rules import Rules
from triolearn.engine.tiles import is_int
from triolearn.play.match.seats import Seat, named, unnamed


class Journal(Protocol):
    """Where matches are kept, as JSON: a setup, then numbered steps.

    Steps are only ever added, until a backup is restored. That begins a new edition.
    """

    def create(self, setup: Any, first_steps: Sequence[Any]) -> str: ...
    def setup(self, match_id: str) -> Any: ...
    def news(self, match_id: str, since: int) -> tuple[str | None, list[Any]]: ...
    def append(self, match_id: str, number: int, step: Any, edition: str | None) -> None: ...


class MemoryJournal:
    """For a notebook, where a match lasts as long as its kernel."""

    def __init__(self) -> None:
        self._matches: dict[str, tuple[Any, list[Any]]] = {}

    def create(self, setup: Any, first_steps: Sequence[Any]) -> str:
        match_id = str(len(self._matches))
        self._matches[match_id] = setup, list(first_steps)
        return match_id

    def setup(self, match_id: str) -> Any:
        return self._matches[match_id][0]

    def steps(self, match_id: str, since: int) -> list[Any]:
        return self._matches[match_id][1][since:]

    def news(self, match_id: str, since: int) -> tuple[str | None, list[Any]]:
        return None, self.steps(match_id, since)

    def append(self, match_id: str, number: int, step: Any, edition: str | None = None) -> None:
        steps = self._matches[match_id][1]
        if number == len(steps):
            steps.append(step)


class SavedMatch:
    def __init__(self, journal: Journal, match_id: str) -> None:
        """Open a stored match."""
        self.journal, self.id = journal, match_id
        self._open()

    def _open(self) -> None:
        setup, (edition, steps) = self.journal.setup(self.id), self.journal.news(self.id, 0)
        with _as_damage():
            seats = named([Seat(**seat) for seat in member(setup, "seats", list)])
            rules = read_rules(member(setup, "rules", dict))
            self.match = Match.begin(rules, [seat.name for seat in seats], read_deal(steps[0]))
        self.seats, self.edition = seats, edition
        self.is_practice = setup.get("practice") is True
        self.revision = 1  # The number of steps in the journal, so an undo raises it too.
        self._earlier: tuple[Match, ...] = ()  # In practice: the match before each action of this round.
        self._follow(steps[1:])

    @classmethod
    def deal(
        cls, journal: Journal, rules: Rules, seats: Sequence[Seat], rng: Random, practice: bool = False
    ) -> SavedMatch:
        deal = Deal.shuffled(rules, len(seats), rng)
        return cls.resume(journal, Match.begin(rules, [seat.name for seat in seats], deal), seats, practice)

    @classmethod
    def resume(cls, journal: Journal, match: Match, seats: Sequence[Seat], practice: bool = False) -> SavedMatch:
        """Store a match as far as it has gone, with these seats. In practice, moves can be undone."""
        setup: dict[str, Any] = {"rules": write_rules(match.rules), "seats": list(map(asdict, unnamed(seats)))}
        if practice:
            setup["practice"] = True
        return cls(journal, journal.create(setup, [write_step(step) for step in steps_of(match)]))

    def again(self, seats: Sequence[Seat], rng: Random) -> SavedMatch:
        """A new match like this one."""
        return SavedMatch.deal(self.journal, self.match.rules, seats, rng, self.is_practice)

    @property
    def people(self) -> list[int]:
        """The seats that are played on this device."""
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    def play(self, step: Step) -> None:
        """Check a step, store it, and then follow the journal: another tab may have moved first."""
        self.match.apply(step)
        self._store(write_step(step))

    @property
    def can_undo(self) -> bool:
        return self._actions_to_undo() > 0

    def undo(self) -> None:
        """Take back the last action of a person in this round, and the bots' replies. The journal only grows."""
        if count := self._actions_to_undo():
            self._store({"undo": count})

    def catch_up(self) -> None:
        edition, steps = self.journal.news(self.id, self.revision)
        before = vars(self).copy()
        try:
            if edition == self.edition:
                self._follow(steps)
            else:
                self._open()
        except TriolearnError:
            vars(self).update(before)  # The last good position stays on show.
            raise

    def finished_record(self) -> dict[str, Any] | None:
        """The match file of the finished rounds. A round in play is left out: its deal is still a secret."""
        finished = [played for played in self.match.rounds if played.over]
        return write_record(self.match, finished) if finished else None

    def _actions_to_undo(self) -> int:
        movers = (self.seats[match.round.seat] for match in reversed(self._earlier))
        return next((count for count, seat in enumerate(movers, 1) if seat.bot is None), 0)

    def _store(self, written: Any) -> None:
        self.journal.append(self.id, self.revision, written, self.edition)
        self.catch_up()

    def _follow(self, steps: Sequence[Any]) -> None:
        with _as_damage():
            for written in steps:
                if isinstance(written, dict) and "undo" in written:
                    self._go_back(written["undo"])
                else:
                    self._go_on(read_step(written))
                self.revision += 1

    def _go_on(self, step: Step) -> None:
        before, self.match = self.match, self.match.apply(step)
        if isinstance(step, Deal):
            self._earlier = ()
        elif self.is_practice:
            self._earlier += (before,)

    def _go_back(self, count: object) -> None:
        if not (is_int(count) and 1 <= count <= len(self._earlier)):
            raise TriolearnError("damaged_match")
        self.match, self._earlier = self._earlier[-count], self._earlier[:-count]


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (TriolearnError, TypeError, LookupError) as error:
        raise TriolearnError("damaged_match") from error
