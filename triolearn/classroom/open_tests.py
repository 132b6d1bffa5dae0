"""The tests that a device is in the middle of. Meanwhile it is offered no lessons, practice or solutions."""

from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Engine

from triolearn.classroom.assignments import assignments_of, orders_in
from triolearn.coursework.sitting import SITTING, Sitting
from triolearn.storage.classes import SavedClass
from triolearn.storage.classes.assignment import slots_of_device
from triolearn.storage.database import owner_of
from triolearn.storage.watching import look_again_in


class OpenTest(NamedTuple):
    code: str  # The class's.
    assignment_id: str


def open_tests(engine: Engine, token: str) -> list[OpenTest]:
    found, now = [], datetime.now(UTC)
    for row in slots_of_device(engine, owner_of(token), SITTING):
        sitting = Sitting.read(row.state)
        if sitting.started and not sitting.finished and not sitting.is_closed(orders_in(row)):
            given = next((each for each in assignments_of(SavedClass(engine, row.class_id)) if each.id == row.id), None)
            if given and not given.damage and sitting.stage(given.work, given.orders, now) == "open":
                found.append(OpenTest(row.code, row.id))
                if left := sitting.seconds_left(given.work, now):
                    look_again_in(left + 0.01)
    return found
