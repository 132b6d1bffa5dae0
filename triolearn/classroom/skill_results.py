"""How a class has done in each skill of an assignment, and who has made each named error."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from triolearn.classroom.assignments import Assignment, Task
from triolearn.classroom.progress import Sheet
from triolearn.course.mastery.errors import error_name
from triolearn.course.mastery.record import Record
from triolearn.course.practice import Skill
from triolearn.coursework import SkillGoal


class MadeError(NamedTuple):
    name: str
    students: list[str]  # Their ids.


class SkillResult(NamedTuple):
    task: Task
    skill: Skill
    met: int  # Students who have reached the goal.
    right_first: int  # Questions, over the whole class.
    tried: int
    errors: list[MadeError]  # The one that most students have made comes first.


def skill_results(assignment: Assignment, sheets: Mapping[str, Sheet]) -> list[SkillResult]:
    found = []
    for task in assignment.tasks:
        if isinstance(task.subject, SkillGoal):
            cells = {student: sheet[task.part] for student, sheet in sheets.items()}
            records = {student: cell.record for student, cell in cells.items() if cell.record}
            met = sum(cell.status == "solved" for cell in cells.values())
            right_first = sum(record.right_first for record in records.values())
            tried, skill = sum(record.tried_count for record in records.values()), task.subject.skill
            found.append(SkillResult(task, skill, met, right_first, tried, errors_made(skill, records)))
    return found


def errors_made(skill: Skill, records: Mapping[str, Record]) -> list[MadeError]:
    """Of two that as many have made, the one that was more often a first try comes first, and then the commoner."""
    first: Counter[str] = Counter()
    later: Counter[str] = Counter()
    makers: dict[str, list[str]] = {}
    for student, record in records.items():
        first.update(record.first_errors)
        later.update(record.later_errors)
        for error in record.first_errors | record.later_errors:
            makers.setdefault(error, []).append(student)
    ranked = sorted(makers, key=lambda error: (-len(makers[error]), -first[error], -later[error], error))
    return [MadeError(error_name(skill, error), makers[error]) for error in ranked]
