"""The teacher's Live tab: students by tasks, and beside it one student's work, one task, or the commonest mistakes."""

import streamlit as st

from triolearn.classroom.assignments import Assignment
from triolearn.classroom.progress import Cell
from triolearn.classroom.results import grids
from triolearn.classroom.teacher import Desk
from triolearn.text import _
from triolearn.web.elements import literal
from triolearn.web.live import live
from triolearn.web.teach import live_challenge, running_test
from triolearn.web.teach.results import beside_grid, parts

_GRID = "grid"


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
    pupils, sheets = {pupil.id: pupil for pupil in desk.pupils()}, desk.live_sheets(assignment)
    grid, side = st.columns(
        [2, 1] if len(assignment.tasks) > 12 else [3, 2] if len(assignment.tasks) > 6 else 2, gap="medium"
    )
    with side, st.container(key="beside_grid", gap="xsmall"):
        with st.container():
            is_hidden = _hides_verdicts(desk, assignment)
        with grid:
            data = grids.by_task(desk, assignment, sheets, parts.her_zone(), hides_verdicts=is_hidden)
            picked = parts.grid(_GRID, data)
        task = next((task for task in assignment.tasks if task.part == picked.column), None)
        pupil = pupils.get(picked.student)
        if task:
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                title = f"{pupil.label} · {task.label}" if pupil else task.label
                st.markdown(f"**{literal(title)}**", width="stretch")
                st.button(_("Close"), on_click=parts.unpick, args=(_GRID,))
        if is_hidden:
            st.caption(_("Answers are hidden while the test runs, in case students can see your screen."))
        elif task is None:
            beside_grid.mistakes(assignment, sheets)
        elif pupil:
            beside_grid.one_student(desk, assignment, pupil, task, sheets.get(pupil.id, {}).get(task.part, Cell()))
        else:
            beside_grid.one_task(assignment, task, sheets, {name: each.label for name, each in pupils.items()})


def _hides_verdicts(desk: Desk, assignment: Assignment) -> bool:
    """Her laptop may be mirrored on the wall."""
    if not (assignment.work.is_test and {"open", "waiting"} & set(desk.register(assignment).stages().values())):
        return False
    return not st.toggle(_("Show right and wrong"), key=f"verdicts_{assignment.id}")
