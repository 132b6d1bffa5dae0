"""The work that a class has been set: to print, use again or withdraw."""

from functools import partial

import streamlit as st

from triolearn import course
from triolearn.classroom.assignments import Assignment
from triolearn.classroom.teacher import Desk
from triolearn.classroom.words import due_on
from triolearn.coursework import Step
from triolearn.text import _, ngettext
from triolearn.web.elements import acting
from triolearn.web.teach import printing
from triolearn.web.teach.builder import handing_on
from triolearn.web.teach.builder.words import kind_names


def show(desk: Desk) -> None:
    if not (assignments := desk.assignments()):
        return
    with st.expander(_("Work that you have set"), key="work_set", on_change="rerun") as listing:
        for assignment in reversed(assignments if listing.open else []):
            with st.container(key=f"set_{assignment.id}", horizontal=True, vertical_alignment="center", gap="xsmall"):
                st.text(" · ".join(_facts(assignment)), width="stretch")
                if not assignment.damage:
                    _uses(desk, assignment)
                _withdrawing(desk, assignment)


def _facts(assignment: Assignment) -> list[str]:
    facts = [f"{assignment.title}"]
    if not assignment.damage:
        facts.append(kind_names()[assignment.work.kind])
    if only := len(assignment.only or ()):
        facts.append(ngettext("For {count} student", "For {count} students", only).format(count=only))
    return [*facts, due_on(assignment.due)] if assignment.due else facts


def _uses(desk: Desk, assignment: Assignment) -> None:
    def watch() -> None:
        st.session_state["watching"] = assignment.id
        st.query_params["tab"] = "live"

    work, key = assignment.work, assignment.id
    if work.is_test:
        st.button(_("Run the test"), f"run_{key}", on_click=watch)
    lessons = list(dict.fromkeys(item.lesson for item in work.items if isinstance(item, Step)))
    if lessons or assignment.puzzles or work.is_test:
        with st.popover(_("Print"), key=f"print_{key}", on_change="rerun") as paper:
            if paper.open:
                _on_paper(assignment, lessons)
    with st.popover(_("Use again"), key=f"reuse_{key}", on_change="rerun") as reusing:
        if reusing.open:
            edit = acting(partial(handing_on.open_in, desk.info(), work))
            st.button(_("Edit as a new piece"), f"edit_{key}", width="stretch", on_click=edit)
            handing_on.show(desk, work, key, lambda: assignment.id)


def _on_paper(assignment: Assignment, lessons: list[int]) -> None:
    if assignment.work.is_test:
        printing.built_test_downloads(assignment.work, assignment.id)
    for number in lessons:
        st.text(course.lesson(number).listed_title)
        printing.lesson_downloads(number, f"{assignment.id}_{number}")
    if assignment.puzzles:
        st.text(_("Puzzles"))
        printing.puzzle_downloads(assignment.title, assignment.puzzles, assignment.id)


def _withdrawing(desk: Desk, assignment: Assignment) -> None:
    with st.popover(_("Withdraw"), key=f"ask_{assignment.id}"):
        st.text(_("The students' work on {title} will be deleted, with its marks.").format(title=assignment.title))
        withdraw = acting(partial(desk.withdraw, assignment.id))
        st.button(_("Withdraw it for good"), key=f"withdraw_{assignment.id}", on_click=withdraw)
