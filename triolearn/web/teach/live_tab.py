"""The teacher's Live tab: students by tasks, and beside it one board, one task, or the commonest mistakes."""

import streamlit as st

from triolearn.classroom.assignments import Assignment, Task
from triolearn.classroom.people import Pupil
from triolearn.classroom.progress import Cell, Common, Sheet, as_read, commonest, mark_of, reply_to
from triolearn.classroom.skill_results import skill_results
from triolearn.classroom.teacher import Desk
from triolearn.classroom.words import mistake_name, status_name
from triolearn.course.answers import Question, Reply
from triolearn.course.mastery.record import Record
from triolearn.coursework import SkillGoal
from triolearn.drawing import interactive
from triolearn.play.screen import Json
from triolearn.text import _, pgettext
from triolearn.web.elements import board, literal, sent
from triolearn.web.live import live
from triolearn.web.teach import live_challenge, practice, running_test
from triolearn.web.teach.plain_table import plain_table

_SIGNS = {"new": "", "working": "…", "stuck": "!", "solved": "✓"}
_MISTAKES_LISTED = 8

_grid = st.components.v2.component(
    "triolearn_grid",
    js=interactive.script("streamlit/grid/grid.js"),
    css=interactive.sheets("streamlit/grid"),
)


def show(desk: Desk) -> None:
    assignments = {assignment.id: assignment for assignment in reversed(desk.assignments())}
    if not assignments:
        st.info(_("Assign something, and the students' progress will show here."))
        return
    if st.session_state.get("watching") not in assignments:
        st.session_state["watching"] = next(iter(assignments))
    chosen = st.selectbox(
        _("Assignment"),
        list(assignments),
        format_func=lambda name: assignments[name].title,
        key="watching",
        label_visibility="collapsed",
        width=420,
    )
    assignment = assignments[chosen]
    running_test.show(desk, assignment)
    if assignment.challenge:
        live_challenge.show(desk, assignment, assignment.challenge)
    else:
        _live(desk, assignment)


@live
def _live(desk: Desk, assignment: Assignment) -> None:
    def pick() -> None:
        picked = sent("grid", "picked")
        st.session_state["picked"] = picked if isinstance(picked, dict) else {}

    pupils, sheets, picked = desk.pupils(), desk.live_sheets(assignment), st.session_state.get("picked", {})
    task = next((task for task in assignment.tasks if task.part == picked.get("task")), None)
    pupil = next((pupil for pupil in pupils if pupil.id == picked.get("student")), None)
    grid, side = st.columns([3, 2] if len(assignment.tasks) > 8 else 2, gap="medium")
    with grid:
        _grid(key="grid", data=_grid_data(assignment, pupils, sheets), on_picked_change=pick)
    with side, st.container(key="beside_grid", gap="xsmall"):
        if task is None:
            (practice.by_skill if assignment.skills else _commonest_mistakes)(assignment, sheets)
            return
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.markdown(f"**{literal(f'{pupil.label} · {task.label}' if pupil else task.label)}**", width="stretch")
            st.button(_("Close"), on_click=st.session_state.pop, args=("picked", None))
        if pupil:
            _one_cell(desk, assignment, pupil, task, sheets[pupil.id][task.part] if pupil.id in sheets else Cell())
        elif isinstance(task.subject, SkillGoal):
            result = next(each for each in skill_results(assignment, sheets) if each.task == task)
            practice.one_skill(result, {each.id: each.label for each in pupils})
        else:
            st.text(task.prompt)
            _counted([(task, common) for common in commonest(task, sheets.values())])


def _grid_data(assignment: Assignment, pupils: list[Pupil], sheets: dict[str, Sheet]) -> Json:
    def row(pupil: Pupil) -> Json:
        sheet = sheets.get(pupil.id)
        return {
            "id": pupil.id,
            "name": pupil.label,
            "here": pupil.has_joined,
            "mark": "" if sheet is None else str(mark_of(assignment, sheet)),
            "cells": [_cell_data(task, sheet[task.part] if sheet else Cell()) for task in assignment.tasks],
        }

    counts = _("Small numbers: tries, then hints")
    if assignment.skills:
        counts = _("Small numbers: right at the first try, out of questions tried")
    return {
        "tasks": [{"id": task.part, "label": task.label, "prompt": task.prompt} for task in assignment.tasks],
        "rows": list(map(row, pupils)),
        "words": {"name": _("Name"), "mark": _("Mark"), "counts": counts},
        "legend": [{"status": status, "sign": sign, "name": status_name(status)} for status, sign in _SIGNS.items()],
    }


def _cell_data(task: Task, cell: Cell) -> Json:
    counts = f"{cell.tries}·{cell.hints}" if cell.hints else str(cell.tries or "")
    if cell.record and cell.tries:
        counts = f"{cell.record.right_first}/{cell.tries}"
    return {"status": cell.status, "sign": _SIGNS[cell.status], "counts": counts, "told": _told(task, cell)}


def _told(task: Task, cell: Cell) -> str:
    if isinstance(task.subject, SkillGoal):
        return f"{status_name(cell.status)}. {practice.told(cell.record or Record())}"
    told = _("{status}. Tries: {tries}. Hints: {hints}.")
    return told.format(status=status_name(cell.status, task.is_marked), tries=cell.tries, hints=cell.hints)


def _one_cell(desk: Desk, assignment: Assignment, pupil: Pupil, task: Task, cell: Cell) -> None:
    st.caption(_told(task, cell))
    asked = task.subject
    if isinstance(asked, SkillGoal):
        practice.one_student(asked.skill, cell.record or Record())
        return
    if isinstance(asked, Question):
        st.text(task.prompt)
        rows = [
            [as_read(asked, typed), _verdict(reply_to(task, typed) or asked.mark(typed))]
            for typed in reversed(cell.said)
        ]
        st.html(plain_table([_("Answers, the latest first"), _("Reply")], rows))
        return
    board(desk.board_of(assignment, pupil.id, task), f"task_{pupil.id}")
    if cell.said:
        st.caption(_("Latest mistake: {mistake}").format(mistake=mistake_name(cell.said[-1])))


def _commonest_mistakes(assignment: Assignment, sheets: dict[str, Sheet]) -> None:
    st.markdown(_("**The most common mistakes**"))
    marked = [task for task in assignment.tasks if task.is_marked]
    found = [(task, common) for task in marked for common in commonest(task, sheets.values())]
    wrong = [(task, common) for task, common in found if not (common.reply and common.reply.tone == "right")]
    _counted(sorted(wrong, key=lambda pair: -pair[1].students)[:_MISTAKES_LISTED])
    st.caption(_("Tap a square to see that student's work, or a task's heading to see the whole class's answers."))


def _counted(found: list[tuple[Task, Common]]) -> None:
    if not found:
        st.caption(_("None yet."))
        return
    rows = [[task.label, common.students, common.text, _verdict(common.reply)] for task, common in found]
    st.html(plain_table([_("Task"), _("Students"), pgettext("heading", "Answer"), _("Reply")], rows))


def _verdict(reply: Reply | None) -> str:
    """For a wrong answer, the question that the student was asked: it names the thought."""
    return "" if reply is None or reply.tone == "kept" else "✓" if reply.tone == "right" else reply.text
