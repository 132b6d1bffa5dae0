"""A class's results as spreadsheets. An absent student is blank."""

from collections.abc import Iterator
from functools import cache

from triolearn.classroom.assignments import undamaged
from triolearn.classroom.challenges import results
from triolearn.classroom.progress import as_read
from triolearn.classroom.roster.workbook import DETAILS_SHEET
from triolearn.classroom.spreadsheet import Row, Tab, Value, as_csv, as_xlsx
from triolearn.classroom.teacher import Desk
from triolearn.classroom.words import status_name
from triolearn.course.answers import Question
from triolearn.text import _


def marks(desk: Desk) -> list[list[Value]]:
    """A row for each student: the mark for each assignment, and then 1 or 0 for each of its marked tasks.

    A challenge has no mark, so its column holds the best result.
    """
    pupils = desk.pupils()
    totals: list[list[Value]] = [[name] for name in (_("Name"), *(pupil.label for pupil in pupils))]
    each: list[list[Value]] = [[] for _row in totals]
    for assignment in undamaged(desk.assignments()):
        if assignment.challenge:
            best = results(desk.saved(), assignment)
            totals[0].append(_("{title} (best result)").format(title=assignment.title))
            for row, pupil in enumerate(pupils, 1):
                totals[row].append(best.get(pupil.id))
            continue
        tasks, solved = [task for task in assignment.tasks if task.is_marked], desk.saved().solved(assignment.id)
        totals[0].append(_("{title} (out of {count})").format(title=assignment.title, count=len(tasks)))
        each[0] += [f"{assignment.title}: {task.label}" for task in tasks]
        for row, pupil in enumerate(pupils, 1):
            own = solved.get(pupil.id)
            scores = [None if own is None else int(task.part in own) for task in tasks]
            totals[row].append(None if own is None else scores.count(1))
            each[row] += scores
    return [first + rest for first, rest in zip(totals, each, strict=True)]


def details(desk: Desk) -> Iterator[Row]:
    yield _("Name"), _("Assignment"), _("Task"), _("Question"), _("Status"), _("Tries"), _("Hints"), _("Last answer")
    pupils, status_of = desk.pupils(), cache(status_name)
    for assignment in undamaged(desk.assignments()):
        sheets = desk.sheets(assignment)
        for pupil in (pupil for pupil in pupils if pupil.id in sheets):
            for task in assignment.tasks:
                cell, asked = sheets[pupil.id][task.part], task.subject
                answer = as_read(asked, cell.said[-1]) if cell.said and isinstance(asked, Question) else cell.result
                status = status_of(cell.status, task.is_marked)
                yield pupil.label, assignment.title, task.label, task.prompt, status, cell.tries, cell.hints, answer


def csv_file(desk: Desk, separator: str = ",") -> bytes:
    return as_csv(marks(desk), separator)


def xlsx_file(desk: Desk) -> bytes:
    return as_xlsx([Tab(_("Marks"), marks(desk)), Tab(_("Details"), list(details(desk)), DETAILS_SHEET)])
