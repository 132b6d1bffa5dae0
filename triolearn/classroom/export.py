"""A class's results as spreadsheets. An absent student is blank."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from triolearn.classroom.assignments import Task, undamaged
from triolearn.classroom.challenges import results
from triolearn.classroom.progress import as_read
from triolearn.classroom.roster.workbook import DETAILS_SHEET
from triolearn.classroom.skill_results import errors_made
from triolearn.classroom.spreadsheet import Row, Tab, Value, as_csv, as_xlsx
from triolearn.classroom.teacher import Desk
from triolearn.classroom.words import status_name
from triolearn.course.answers import Question
from triolearn.course.mastery.goal import standing_name
from triolearn.coursework import SkillGoal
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
        each[0] += [f"{assignment.title}: {_heading(task)}" for task in tasks]
        for row, pupil in enumerate(pupils, 1):
            own = solved.get(pupil.id)
            scores = [None if own is None else int(task.part in own) for task in tasks]
            totals[row].append(None if own is None else scores.count(1))
            each[row] += scores
    return [first + rest for first, rest in zip(totals, each, strict=True)]


def _heading(task: Task) -> str:
    return task.subject.skill.title if isinstance(task.subject, SkillGoal) else task.label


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


def practice(desk: Desk) -> Iterator[Row]:
    """A row for each skill that a student has begun, with first tries apart from later ones."""
    about = _("Name"), _("Assignment"), _("Skill"), _("Goal"), _("Goal reached"), _("Status")
    yield *about, _("Right at the first try"), _("Right later"), _("Solution shown"), _("Commonest error")
    pupils = desk.pupils()
    for assignment in (each for each in undamaged(desk.assignments()) if each.skills):
        sheets = desk.sheets(assignment)
        for pupil, given in product((pupil for pupil in pupils if pupil.id in sheets), assignment.skills):
            cell = sheets[pupil.id][given.part]
            if record := cell.record:
                goal = str(given.goal), int(cell.status == "solved"), standing_name(record.standing)
                counts = record.right_first, record.right_later, record.given_up
                error = next((error.name for error in errors_made(given.skill, {pupil.id: record})), None)
                yield pupil.label, assignment.title, given.skill.title, *goal, *counts, error


def csv_file(desk: Desk, separator: str = ",") -> bytes:
    return as_csv(marks(desk), separator)


def xlsx_file(desk: Desk) -> bytes:
    tabs = [Tab(_("Marks"), marks(desk)), Tab(_("Details"), list(details(desk)), DETAILS_SHEET)]
    if len(practised := list(practice(desk))) > 1:
        tabs.append(Tab(_("Practice"), practised, f"{DETAILS_SHEET}_practice"))
    return as_xlsx(tabs)
