"""An assignment's marks, cut down to what is needed across all the work of a class."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from triolearn.classroom import progress
from triolearn.classroom.assignments import Assignment, undamaged
from triolearn.classroom.results.topics import Topic, topic_of
from triolearn.classroom.teacher import Desk
from triolearn.coursework import Mark, Marks, NamedError
from triolearn.storage.classes.assignment import SavedAssignment
from triolearn.text import spoken
from triolearn.text.languages import Language


class Evidence(NamedTuple):
    """What one student has shown of one topic."""

    right_first: float = 0  # A mark of the teacher's may be part of a question.
    asked: int = 0
    errors: tuple[NamedError, ...] = ()
    is_secure: bool = False

    def with_earlier(self, other: "Evidence") -> "Evidence":
        return Evidence(
            self.right_first + other.right_first, self.asked + other.asked, self.errors + other.errors, self.is_secure
        )


class Total(NamedTuple):
    first: float
    final: float
    wrong_tries: int
    points: tuple[float | None, ...]  # For each task that counts. None for a written answer that waits for its mark.
    to_mark: tuple[str, ...]  # Parts.
    is_done: bool
    shown: dict[Topic, Evidence]


class Summary(NamedTuple):
    assignment: Assignment
    totals: dict[str, Total]  # By student. One who has not begun is left out.


def summary_of(desk: Desk, assignment: Assignment) -> Summary:
    """For the desk, which asks about all its work after each answer. Only what has changed is marked again."""
    saved = desk.saved()
    stamp = SavedAssignment(saved, assignment.id).stamp(), [row.id for row in saved.students()]
    held = _held(assignment.id, spoken())
    last = held[-1] if held else None
    if last is None or last[0] != stamp:
        last = stamp, summarised(assignment, progress.marks(saved, assignment)).totals
        held[:] = [last]
    return Summary(assignment, last[1])


def summaries(desk: Desk) -> list[Summary]:
    """The oldest first."""
    return [summary_of(desk, assignment) for assignment in undamaged(desk.assignments())]


def summarised(assignment: Assignment, marks: Mapping[str, Marks]) -> Summary:
    topics = {task.part: topic for task in assignment.tasks if (topic := topic_of(assignment.work, task))}
    active = {student: own for student, own in marks.items() if not _was_only_dealt(own)}
    return Summary(assignment, {student: _total(own, topics) for student, own in active.items()})


def _was_only_dealt(marks: Marks) -> bool:
    """Practice opens on a phone by itself and stores its first question. That must not put a 0 in her book."""
    touched = [own for own in marks.values() if own.is_begun or own.remark]
    return bool(touched) and all(own.record and not (own.asked or own.is_done or own.remark) for own in touched)


@lru_cache(maxsize=256)
def _held(_assignment_id: str, _language: Language) -> list[tuple[object, dict[str, Total]]]:
    return []


def _total(marks: Marks, topics: Mapping[str, Topic]) -> Total:
    shown: dict[Topic, Evidence] = {}
    for part, topic in topics.items():
        if (evidence := _evidence(marks[part])).asked:
            shown[topic] = evidence.with_earlier(shown.get(topic, Evidence()))
    counted = [own for own in marks.values() if own.task.out_of]
    return Total(
        marks.first,
        marks.final,
        sum(own.tries - (own.right_first if own.record else own.is_right) for own in counted if own.task.is_marked),
        tuple(None if own.answer and not (own.task.is_marked or is_hers(own)) else own.final for own in counted),
        tuple(part for part, own in marks.items() if own.needs_teacher),
        all(own.is_done for own in counted),
        shown,
    )


def is_hers(own: Mark) -> bool:
    """Whether the teacher has given the mark."""
    return own.remark is not None and own.remark.points is not None


def _evidence(own: Mark) -> Evidence:
    if own.record:
        return Evidence(own.right_first, own.asked, own.errors, own.record.standing == "secure")
    if is_hers(own) and own.task.out_of:
        return Evidence(own.first / own.task.out_of, 1, () if own.first == own.task.out_of else own.errors)
    return Evidence(own.right_first, own.asked, own.errors)
