"""A challenge that is assigned: each student's best layout, and the class's."""

from typing import NamedTuple

from triolearn.classroom.assignments import Assignment
from triolearn.play.sandbox.layout import Layout
from triolearn.storage.classes import SavedClass


class ClassBest(NamedTuple):
    layout: Layout
    result: int
    makers: list[str]  # The students who have reached that result. The layout is the first one's.


def best_layouts(saved: SavedClass, assignment: Assignment) -> dict[str, Layout]:
    """By student, the best first. One with no layout that counts is left out."""
    if not (challenge := assignment.challenge):
        return {}
    rows = sorted(saved.work(assignment.id, [challenge.part]), key=lambda row: row.student_id)
    found = {row.student_id: best for row in rows if (best := challenge.best_in(row.state))}
    return dict(sorted(found.items(), key=lambda each: challenge.rank(each[1]), reverse=True))


def results(saved: SavedClass, assignment: Assignment) -> dict[str, int]:
    challenge, layouts = assignment.challenge, best_layouts(saved, assignment)
    return {student: result for student, best in layouts.items() if challenge and (result := challenge.result(best))}


def class_best(saved: SavedClass, assignment: Assignment) -> ClassBest | None:
    challenge, layouts = assignment.challenge, best_layouts(saved, assignment)
    best = next(iter(layouts.values()), None)
    if not (challenge and best and (result := challenge.result(best))):
        return None
    return ClassBest(best, result, [student for student, own in layouts.items() if challenge.result(own) == result])
