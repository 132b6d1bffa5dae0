"""The match at a shared table, as one device follows it."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import datetime
from random import Random
from typing import Any, Protocol

from triolearn.engine.deal import Deal
from triolearn.engine.errors import TriolearnError
from triolearn.engine.match import Match, Step
from triolearn.engine.record import write_rules, write_step
from triolearn.play.match.saved_match import SavedMatch
from triolearn.tables.table import Scores, Table

Position = tuple[int, int]


class Store(Protocol):
    """Where a shared table is kept. A change that names a position is dropped if the table has moved on."""

    def steps(self, match_number: int, since: int) -> list[Any]: ...
    def append(
        self, before: Position, after: Position, step: Any, scores: Any, now: datetime, edition: str | None
    ) -> None: ...
    def mark_seen(self, place: int, now: datetime) -> None: ...
    def resume(self, now: datetime) -> None: ...
    def mark_ready(self, place: int, at: Position, now: datetime) -> None: ...
    def hand_over(self, place: int, at: Position) -> None: ...
    def take_back(self, place: int, now: datetime) -> None: ...


def deal_match(store: Store, table: Table, rng: Random) -> None:
    """The first match at a table, or a rematch."""
    rules, names = table.terms.rules, [seat.name for seat in table.seats]
    deal = Deal.shuffled(rules, len(names), rng)
    scores = Scores.of(Match.begin(rules, names, deal), table.scores)
    first_step = table.position[0] + 1, 1
    store.append(table.position, first_step, write_step(deal), scores._asdict(), table.now, table.edition)


class SharedMatch(SavedMatch):
    """It reads no further than its table has, so that the two always agree."""

    def __init__(self, store: Store, table: Table) -> None:
        self._journal = _Journal(store, table)
        super().__init__(self._journal, f"{table.id}-{table.position[0]}")

    @property
    def people(self) -> list[int]:
        own = self._journal.table.own
        return [] if own is None else [own]

    @property
    def number(self) -> int:
        """Of the match, among those played at this table."""
        return self._journal.table.position[0]

    def earlier(self, number: int) -> "SharedMatch":
        """A match that was finished at this table before this one."""
        store, table = self._journal.store, self._journal.table
        if table.scores is None or not 1 <= number < self.number:
            raise TriolearnError("bad_message")
        at_its_end = number, len(store.steps(number, 0))
        return SharedMatch(store, replace(table, position=at_its_end, scores=table.scores._replace(mover=None)))

    def brought_to(self, table: Table) -> "SharedMatch":
        """This match, or a new one if the match or the names have changed."""
        before = self._journal.table
        if (before.position[0], before.seats) != (table.position[0], table.seats):
            return SharedMatch(self._journal.store, table)
        self._journal.table = table
        self.catch_up()
        return self

    def _follow(self, steps: Sequence[Any]) -> None:
        super()._follow(steps)
        state, scores = self.match.round, self._journal.table.scores
        if scores is None or scores.mover != (None if state.over else state.seat):
            raise TriolearnError("damaged_match")

    def play(self, step: Step) -> None:
        self._journal.scores = Scores.of(self.match.apply(step), self._journal.table.scores)
        super().play(step)


class _Journal:
    """Seats come from the table and are not stored with the match, so a name can be changed or removed."""

    def __init__(self, store: Store, table: Table) -> None:
        self.store, self.table, self.scores = store, table, table.scores

    def create(self, setup: Any, first_steps: Sequence[Any]) -> str:
        raise TypeError("A shared table's next match comes from deal_match.")

    def setup(self, match_id: str) -> Any:
        return {"rules": write_rules(self.table.terms.rules), "seats": [asdict(seat) for seat in self.table.seats]}

    def news(self, match_id: str, since: int) -> tuple[str | None, list[Any]]:
        match_number, count = self.table.position
        steps = self.store.steps(match_number, since)[: count - since] if count > since else []
        if since + len(steps) < count:
            raise TriolearnError("damaged_match")
        return self.table.edition, steps

    def append(self, match_id: str, number: int, step: Any, edition: str | None) -> None:
        assert self.scores is not None
        match_number, scores = self.table.position[0], self.scores._asdict()
        self.store.append((match_number, number), (match_number, number + 1), step, scores, self.table.now, edition)
