"""The teacher at one assignment: she runs a test, gives marks and comments, and takes in work done elsewhere."""

import json
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime
from hashlib import sha256
from typing import Literal, NamedTuple

from triolearn.classroom import progress
from triolearn.classroom.assignments import Assignment, assignments_of, orders_in, undamaged
from triolearn.coursework import Answers, Coursework, mark
from triolearn.coursework.homework.hand_in import essentials
from triolearn.coursework.homework.joining import joined
from triolearn.coursework.own import LONGEST_TEXT
from triolearn.coursework.piece import MOST_MINUTES
from triolearn.coursework.sitting import SITTING, Orders, Sitting, Stage, change_sitting
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import is_int
from triolearn.storage.classes import SavedClass, in_utc
from triolearn.storage.classes.assignment import SavedAssignment, Slots, States
from triolearn.storage.watching import look_again_in
from triolearn.text.names import tidy

_LONGEST_HOW = 200

Arrival = Literal["new", "later", "earlier", "repeat"]


class HandIn(NamedTuple):
    how: str
    made_at: datetime  # By the student's own clock.
    arrived_at: datetime


class Register:
    """`saved` checks her key at each call."""

    def __init__(self, saved: Callable[[], SavedClass], assignment: Assignment) -> None:
        self._saved, self._assignment = saved, assignment

    def orders(self) -> Orders:
        return orders_in(self._rows().orders())

    def sittings(self) -> dict[str, Sitting]:
        return progress.sittings(self._saved(), self._assignment)

    def stages(self) -> dict[str, Stage]:
        """For every student that it is for. A live page is woken when somebody's time runs out."""
        work, orders, found, now = self._test(), self.orders(), self.sittings(), datetime.now(UTC)
        for sitting in found.values():
            if sitting.stage(work, orders, now) == "open" and (left := sitting.seconds_left(work, now)):
                look_again_in(left)
        students = [row.id for row in self._saved().students() if self._assignment.is_for(row.id)]
        return {student: found.get(student, Sitting()).stage(work, orders, now) for student in students}

    def end_test(self, is_ended: bool = True) -> None:
        """For everyone, started or not."""
        self._test()
        self._rows().update(closed_at=datetime.now(UTC) if is_ended else None)

    def release_feedback(self, is_released: bool = True) -> None:
        """Each student sees it once their own test is over."""
        self._test()
        self._rows().update(released_at=datetime.now(UTC) if is_released else None)

    def give_extra_time(self, student_id: str, minutes: int) -> None:
        """In all, before the test or during it. 0 takes it back."""
        _check_minutes(minutes, 0)
        self._change(student_id, lambda sitting: replace(sitting, extra_minutes=minutes))

    def reopen(self, student_id: str, minutes: int | None = None, *, another_try: bool = False) -> None:
        """The answers stay. It also lets in one who missed the test."""
        if minutes is not None:
            _check_minutes(minutes, 1)
        work, closed_at, now = self._test(), self.orders().closed_at, datetime.now(UTC)
        self._change(student_id, lambda sitting: sitting.again(work, closed_at, now, minutes, another_try=another_try))

    def remark(
        self, student_id: str, part: str, points: float | None, comment: str = "", read: str | None = None
    ) -> None:
        """It takes the place of her last one. With no points the automatic mark stands.

        `read` is the answer that she had before her, since the student may be changing it.
        """
        task = next((task for task in self._assignment.tasks if task.part == part), None)
        if task is None:
            raise TriolearnError("no_such_task")
        if points is not None and not (0 <= points <= task.out_of and 2 * points % 1 == 0):
            raise TriolearnError("bad_points", value=points, limit=task.out_of)
        if len(comment := comment.strip()) > LONGEST_TEXT:
            raise TriolearnError("text_too_long", value=comment, limit=LONGEST_TEXT)
        if read is None:
            own = progress.marks(self._saved(), self._assignment, student_id).get(student_id)
            read = own[part].answer if own else ""
        self._rows().remark(student_id, part, points, comment, read)

    def hand_ins(self) -> dict[str, list[HandIn]]:
        """By student, the earliest first."""
        found: dict[str, list[HandIn]] = {}
        for row in self._rows().hand_ins():
            found.setdefault(row.student_id, []).append(HandIn(row.how, in_utc(row.made_at), in_utc(row.arrived_at)))
        return found

    def take_in(self, student_id: str, answers: Answers, made_at: datetime, how: str) -> Arrival:
        """The answers are marked again, and added to what the student has done already."""
        work, before, made_at = self._assignment.work, self.hand_ins().get(student_id, []), in_utc(made_at)
        brought = essentials(mark(work, answers), answers, is_test=work.is_test)
        got, made_of = mark(work, brought), {each.arrived_at: each.made_at for each in before}
        digest = sha256(json.dumps(brought, sort_keys=True).encode()).hexdigest()
        row = {"digest": digest, "answers": brought, "how": tidy(how)[:_LONGEST_HOW], "made_at": made_at}

        def to_write(slots: Slots) -> States:
            held = {part: slot.state for part, slot in slots.items()}
            solved = {part for part, slot in slots.items() if slot.solved_on}
            written = {part: in_utc(slot.written_at) for part, slot in slots.items()}
            newer = {part for part, moment in written.items() if made_of.get(moment, moment) > made_at}
            changed = joined(mark(work, held, solved=solved), held, got, brought, newer, is_test=work.is_test)
            now = mark(work, held | changed, solved=solved)
            found = {part: (state, part in now and now[part].is_done) for part, state in changed.items()}
            if work.is_test and not (sitting := Sitting.read(held.get(SITTING))).started:
                moment = made_at.timestamp()
                found[SITTING] = replace(sitting, started=moment, finished=moment).state(), False
            return found

        if not self._rows().hand_in(student_id, row, to_write):
            return "repeat"
        return "new" if not before else "earlier" if made_at < before[-1].made_at else "later"

    def _rows(self) -> SavedAssignment:
        return SavedAssignment(self._saved(), self._assignment.id)

    def _test(self) -> Coursework:
        if not self._assignment.work.is_test:
            raise TriolearnError("not_a_test")
        return self._assignment.work

    def _change(self, student_id: str, change: Callable[[Sitting], Sitting]) -> None:
        self._test()
        self._rows().touch(student_id)  # It refuses a student or an assignment of another class.
        change_sitting(self._saved().slot(self._assignment.id, student_id, SITTING, date.today), change)
        self._rows().touch(student_id)


def stop_clocks(saved: SavedClass, until: datetime, now: datetime) -> None:
    """Those of every test that is running."""
    for given in (each for each in undamaged(assignments_of(saved)) if each.work.minutes):
        for student_id, sitting in progress.sittings(saved, given).items():
            if sitting.stage(given.work, given.orders, now) == "open":
                slot = saved.slot(given.id, student_id, SITTING, date.today)
                change_sitting(slot, lambda old: old.paused(until, now))


def _check_minutes(minutes: object, low: int) -> None:
    if not (is_int(minutes) and low <= minutes <= MOST_MINUTES):
        raise TriolearnError("bad_argument", name="minutes", value=minutes, low=low, high=MOST_MINUTES)
