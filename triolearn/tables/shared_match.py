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
from triolearn.play.match.saved_match import Table
from triolearn.tables.table import Scores, Sitting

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


def deal_match(store: Store, sitting: Sitting, rng: Random) -> None:
    """The first match at a table, or a rematch."""
    rules, names = sitting.terms.rules, [seat.name for seat in sitting.seats]
    deal = Deal.shuffled(rules, len(names), rng)
    scores = Scores.of(Match.begin(rules, names, deal), sitting.scores)
    first_step = sitting.position[0] + 1, 1
    store.append(sitting.position, first_step, write_step(deal), scores._asdict(), sitting.now, sitting.edition)


class SharedTable(Table):
    """It reads no further than its sitting has, so that the two always agree."""

    def __init__(self, store: Store, sitting: Sitting) -> None:
        self._saved = _Journal(store, sitting)
        super().__init__(self._saved, f"{sitting.id}-{sitting.position[0]}")

    @property
    def people(self) -> list[int]:
        own = self._saved.sitting.own
        return [] if own is None else [own]

    @property
    def number(self) -> int:
        """Of the match, among those played at this table."""
        return self._saved.sitting.position[0]

    def earlier(self, number: int) -> "SharedTable":
        """A match that was finished at this table before this one."""
        store, sitting = self._saved.store, self._saved.sitting
        if sitting.scores is None or not 1 <= number < self.number:
            raise TriolearnError("bad_message")
        at_its_end = number, len(store.steps(number, 0))
        return SharedTable(store, replace(sitting, position=at_its_end, scores=sitting.scores._replace(mover=None)))

    def brought_to(self, sitting: Sitting) -> "SharedTable":
        """This table, or a new one if the match or the names have changed."""
        before = self._saved.sitting
        if (before.position[0], before.seats) != (sitting.position[0], sitting.seats):
            return SharedTable(self._saved.store, sitting)
        self._saved.sitting = sitting
        self.catch_up()
        return self

    def _follow(self, steps: Sequence[Any]) -> None:
        super()._follow(steps)
        state, scores = self.match.round, self._saved.sitting.scores
        if scores is None or scores.mover != (None if state.over else state.seat):
            raise TriolearnError("damaged_match")

    def play(self, step: Step) -> None:
        self._saved.scores = Scores.of(self.match.apply(step), self._saved.sitting.scores)
        super().play(step)


class _Journal:
    """Seats come from the sitting and are not stored with the match, so a name can be changed or removed."""

    def __init__(self, store: Store, sitting: Sitting) -> None:
        self.store, self.sitting, self.scores = store, sitting, sitting.scores

    def create(self, setup: Any, first_steps: Sequence[Any]) -> str:
        raise TypeError("A shared table's next match comes from deal_match.")

    def setup(self, match_id: str) -> Any:
        return {"rules": write_rules(self.sitting.terms.rules), "seats": [asdict(seat) for seat in self.sitting.seats]}

    def news(self, match_id: str, since: int) -> tuple[str | None, list[Any]]:
        match_number, count = self.sitting.position
        steps = self.store.steps(match_number, since)[: count - since] if count > since else []
        if since + len(steps) < count:
            raise TriolearnError("damaged_match")
        return self.sitting.edition, steps

    def append(self, match_id: str, number: int, step: Any, edition: str | None) -> None:
        assert self.scores is not None
        match_number, scores = self.sitting.position[0], self.scores._asdict()
        self.store.append((match_number, number), (match_number, number + 1), step, scores, self.sitting.now, edition)
