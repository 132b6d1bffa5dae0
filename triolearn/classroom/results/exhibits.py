"""Answers side by side on the projector. Nothing here says whose they are, or whether they are right."""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from triolearn.classroom.assignments import Assignment, assignments_of, undamaged
from triolearn.classroom.register import Register
from triolearn.classroom.teacher import Desk
from triolearn.coursework import Task
from triolearn.engine.errors import TriolearnError
from triolearn.storage.classes import Record, SavedClass, in_utc
from triolearn.storage.classes.assignment import SavedAssignment, exhibits_of, take_down
from triolearn.storage.watching import has_passed

MOST_SHOWN = 6
_LASTS = timedelta(hours=1)  # So that the next lesson begins with the class's code.


class Exhibition(NamedTuple):
    assignment: Assignment
    task: Task
    answers: dict[str, str]  # By student, in the order that she chose them.


def is_secret(saved: SavedClass, assignment: Assignment) -> bool:
    """A test is, while anybody is answering, and until its feedback is out for the whole class."""
    if not assignment.work.is_test:
        return False
    register = Register(lambda: saved, assignment)
    stages = register.stages().values()
    if assignment.work.feedback == "release":
        return "open" in stages or not register.orders().is_released
    return "open" in stages or "waiting" in stages


def exhibition(saved: SavedClass) -> Exhibition | None:
    if not (found := _lasting(exhibits_of(saved))):
        return None
    last = found[-1]
    for assignment in undamaged(assignments_of(saved)):
        for task in assignment.tasks if assignment.id == last.assignment_id else ():
            if task.part == last.part and not is_secret(saved, assignment):
                return Exhibition(assignment, task, {row.student_id: str(row.answer) for row in found})
    return None


def put_up(desk: Desk, assignment: Assignment, part: str, student_id: str, answer: str) -> None:
    """The text is kept as she read it, so its student cannot change what is on the wall."""
    saved = desk.saved()
    if is_secret(saved, assignment):
        raise TriolearnError("test_is_secret")
    others = [row for row in _lasting(exhibits_of(saved)) if (row.assignment_id, row.part) == (assignment.id, part)]
    if student_id in [row.student_id for row in others]:
        return
    if len(others) >= MOST_SHOWN:
        raise TriolearnError("projector_full", limit=MOST_SHOWN)
    if not others:
        take_down(saved)
    SavedAssignment(saved, assignment.id).exhibit(student_id, part, answer)


def clear(desk: Desk, student_id: str | None = None) -> None:
    """One student's answer, or all."""
    take_down(desk.saved(), **({"student_id": student_id} if student_id else {}))


def _lasting(found: Collection[Record]) -> list[Record]:
    return [] if not found or has_passed(max(in_utc(row.shown_at) for row in found) + _LASTS) else list(found)
