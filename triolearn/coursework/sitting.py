"""One student at a test. Nothing that is done here depends on whether an answer is right, unless the test says so."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any, Literal, NamedTuple

from triolearn.course import practice
from triolearn.course.answers import Question
from triolearn.coursework.items import Generated
from triolearn.coursework.marks import dealt_in, draft_in, reply_to, said_in_test
from triolearn.coursework.piece import Coursework, Task
from triolearn.coursework.watched import texts_in
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import is_int
from triolearn.play.screen import Json
from triolearn.play.slot import Slot
from triolearn.storage.flushing import flushed_later

SITTING = "sitting"  # Its slot.
FEWEST_REOPENED = 5  # Minutes.
_MOST_RACES = 5
_LAST_SECOND = 10**10
IN_FLIGHT = 3  # Seconds for which an answer is still taken, since it may have been sent in time.

Stage = Literal["waiting", "open", "over", "missed"]


def utc_now() -> datetime:
    return datetime.now(UTC)


class Orders(NamedTuple):
    """What the teacher has decided for the whole class."""

    closed_at: datetime | None = None
    is_released: bool = False


@dataclass(frozen=True)
class Sitting:
    """A student's clock. Its moments are seconds since 1970, and 0 is never."""

    started: float = 0
    finished: float = 0
    reopened: float = 0
    extra_minutes: int = 0
    added_seconds: float = 0  # For pauses, and on reopening.
    paused_until: float = 0
    extra_tries: int = 0

    @classmethod
    def read(cls, state: Any) -> Sitting:
        """Whatever is damaged counts as nothing."""
        held = state if isinstance(state, dict) else {}
        numbers = {name: value for name, value in held.items() if is_int(value) or isinstance(value, float)}
        known = cls.__dataclass_fields__
        sound: Json = {name: value for name, value in numbers.items() if name in known and abs(value) < _LAST_SECOND}
        return cls(**sound | {name: int(sound.get(name, 0)) for name in ("extra_minutes", "extra_tries")})

    def state(self) -> Json:
        return asdict(self)

    def minutes(self, work: Coursework) -> int | None:
        return work.minutes and work.minutes + self.extra_minutes

    def seconds_left(self, work: Coursework, now: datetime) -> float | None:
        """None with no time limit, and negative once it has passed."""
        if not (minutes := self.minutes(work)):
            return None
        used = max(now.timestamp(), self.paused_until) - self.started if self.started else 0
        return 60 * minutes + self.added_seconds - used

    def is_closed(self, orders: Orders) -> bool:
        return orders.closed_at is not None and self.reopened < orders.closed_at.timestamp()

    def stage(self, work: Coursework, orders: Orders, now: datetime) -> Stage:
        is_closed = self.is_closed(orders)
        if not self.started:
            return "missed" if is_closed else "waiting"
        left = self.seconds_left(work, now)
        return "over" if is_closed or self.finished or (left is not None and left <= 0) else "open"

    def shows_feedback(self, work: Coursework, orders: Orders, now: datetime) -> bool:
        """Not while an answer could still be taken."""
        is_over = self.stage(work, orders, now - timedelta(seconds=IN_FLIGHT)) == "over"
        return is_over and (orders.is_released or work.feedback != "release")

    def paused(self, until: datetime, now: datetime) -> Sitting:
        """The clock stands still until then. A pause is ended early by pausing until now."""
        longer = until.timestamp() - max(now.timestamp(), self.paused_until)
        return replace(self, paused_until=until.timestamp(), added_seconds=self.added_seconds + longer)

    def again(
        self, work: Coursework, closed_at: datetime | None, now: datetime, minutes: int | None, *, another_try: bool
    ) -> Sitting:
        """Reopened, with so many minutes from now; or else with the time that was left, and at least a few minutes."""
        opened = replace(self, finished=0, reopened=now.timestamp(), extra_tries=self.extra_tries + another_try)
        if not (work.minutes and self.started):
            return opened
        closed = closed_at.timestamp() if closed_at and self.reopened < closed_at.timestamp() else 0
        ended = datetime.fromtimestamp(min(filter(None, [self.finished, closed, now.timestamp()])), UTC)
        wanted = 60 * minutes if minutes else max(self.seconds_left(work, ended) or 0, 60 * FEWEST_REOPENED)
        opened = replace(opened, paused_until=0)
        return replace(opened, added_seconds=self.added_seconds + wanted - (opened.seconds_left(work, now) or 0))


class Paper(NamedTuple):
    """One question, as a student has it."""

    question: Question
    dealt: practice.Question | None
    tries: list[str]
    draft: str
    tries_left: int | None  # A written answer can always be changed.


class Candidate:
    """Every action reads the slots again, so a stale tab, a second device or a restart changes nothing."""

    def __init__(
        self,
        work: Coursework,
        slot: Callable[[str], Slot],
        place: int,
        orders: Callable[[], Orders] = Orders,
        clock: Callable[[], datetime] = utc_now,
    ) -> None:
        self.work, self.orders, self.clock = work, orders, clock
        self._slot, self._place = slot, place

    def sitting(self) -> Sitting:
        return Sitting.read(self._slot(SITTING).read()[1])

    def stage(self) -> Stage:
        return self.sitting().stage(self.work, self.orders(), self.clock())

    def start(self) -> None:
        """The questions are stored before the clock starts."""
        if self.stage() == "waiting":
            with flushed_later():  # With the stamp. A class that starts together would wait seconds for the disk.
                for task in self.work.tasks:
                    self._deal(task)
            self._stamp("started")

    def finish(self) -> None:
        if self.stage() == "open":
            self._stamp("finished")

    def answered(self) -> set[int]:
        """By their numbers."""
        return {task.number for task in self.work.tasks if said_in_test(self._slot(task.part).read()[1])}

    def paper(self, task: Task) -> Paper:
        state = self._deal(task)[1]
        dealt = dealt_in(task.subject, state) if isinstance(task.subject, Generated) else None
        question, tries = dealt.number(task.part) if dealt else task.subject, texts_in(state, "tries")
        assert isinstance(question, Question)
        left = max(0, self.work.tries + self.sitting().extra_tries - len(tries)) if task.is_marked else None
        if self.work.feedback == "answer" and tries and reply_to(task, tries[-1], dealt).tone == "right":
            left = 0
        return Paper(question, dealt, tries, draft_in(state), left)

    def answer(self, task: Task, typed: str) -> None:
        """What cannot be read is no try, and stays as the draft."""
        count, state, paper = self._to_write(task)
        kept = typed[: paper.question.longest + 1]
        if paper.tries_left is None:
            self._store(task, count, state, tries=[kept] if kept.strip() else [], draft="")
        elif paper.tries[-1:] == [kept]:  # It was sent twice.
            self._store(task, count, state, draft="")
        elif not paper.tries_left:
            raise TriolearnError("no_tries_left")
        elif not kept.strip() or paper.question.why_unread(kept):
            self._store(task, count, state, draft=kept)
        else:
            self._store(task, count, state, tries=[*paper.tries, kept], draft="")

    def keep_draft(self, task: Task, typed: str) -> None:
        count, state, paper = self._to_write(task)
        if paper.tries_left is None:
            self.answer(task, typed)
        elif paper.tries_left:
            kept = typed[: paper.question.longest + 1]
            with flushed_later():  # It is shown as not saved, and is half of all that a class writes.
                self._store(task, count, state, draft="" if paper.tries[-1:] == [kept] else kept)

    def _to_write(self, task: Task) -> tuple[int, Json, Paper]:
        just_now = self.clock() - timedelta(seconds=IN_FLIGHT)
        if self.sitting().stage(self.work, self.orders(), just_now) != "open":
            raise TriolearnError("test_over")
        return *self._deal(task), self.paper(task)

    def _store(self, task: Task, count: int, state: Json, **changes: object) -> None:
        if (changed := state | changes) != state:
            self._slot(task.part).write(count, changed, bool(texts_in(changed, "tries")))

    def _deal(self, task: Task) -> tuple[int, Json]:
        """A damaged question is dealt again, with the same numbers."""
        slot = self._slot(task.part)
        count, state = slot.read()
        if isinstance(task.subject, Generated) and not dealt_in(task.subject, state):
            slot.write(count, state | {"question": self._own_questions[task.number].to_json()}, False)
        elif not count:
            slot.write(count, {"tries": []}, False)
        else:
            return count, state
        return slot.read()

    @cached_property
    def _own_questions(self) -> dict[int, practice.Question]:
        return self.work.dealt(self._place)

    def _stamp(self, moment: str) -> None:
        """The first time stands."""
        stamp: Json = {moment: self.clock().timestamp()}
        change_sitting(self._slot(SITTING), lambda old: old if getattr(old, moment) else replace(old, **stamp))


def change_sitting(slot: Slot, change: Callable[[Sitting], Sitting]) -> None:
    """The student and the teacher both write here, so it is done again if the other was first."""
    for _try in range(_MOST_RACES):
        count, state = slot.read()
        changed = change(Sitting.read(state))
        slot.write(count, changed.state(), False)
        if Sitting.read(slot.read()[1]) == changed:
            return
    raise TriolearnError("storage_busy")
