"""The teacher's controls over a test that has been set: for the whole class, and for one student."""

from collections import Counter
from datetime import UTC, datetime
from functools import partial

import streamlit as st

from triolearn.classroom.assignments import Assignment
from triolearn.classroom.register import Register
from triolearn.classroom.teacher import Desk
from triolearn.coursework import Coursework
from triolearn.coursework.piece import MOST_MINUTES
from triolearn.coursework.sitting import FEWEST_REOPENED, Orders, Sitting, Stage
from triolearn.text import _, ngettext
from triolearn.web.callbacks import next_deed
from triolearn.web.elements import acting, bound, entered, keep_place
from triolearn.web.live import live
from triolearn.web.teach.builder.words import minutes_told, terms_told


def show(desk: Desk, assignment: Assignment) -> None:
    """Nothing, unless it is a test."""
    with st.container(key="running_test"):
        if not assignment.damage and assignment.work.is_test:
            _controls(desk, assignment)


def _stage_names() -> dict[Stage, str]:
    return {"waiting": _("Not started"), "open": _("Answering"), "over": _("Handed in"), "missed": _("Missed it")}


@live
def _controls(desk: Desk, assignment: Assignment) -> None:
    register, work = desk.register(assignment), assignment.work
    stages, orders = register.stages(), register.orders()
    counts = Counter(stages.values())
    with st.container(border=True, gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            with st.container(gap=None, width="stretch"):
                _standing(work, orders, counts)
            unfinished = counts["open"] + counts["waiting"]  # Even in a closed test, if she has reopened one.
            if orders.closed_at and not unfinished:
                _opening(register, assignment.id, orders.is_released or work.feedback != "release")
            else:
                _closing(register, assignment.id, counts["open"])
            if work.feedback == "release":
                _releasing(register, assignment.id, orders, unfinished)
        title = _("One student: extra time, or reopen") if work.minutes else _("Reopen one student's test")
        with st.expander(title, key="one_student"):
            _one_student(desk, assignment, stages, orders)


def _standing(work: Coursework, orders: Orders, counts: Counter[Stage]) -> None:
    tally, (tries, minutes, feedback) = _("{stage}: {count}"), terms_told(work)
    told = [tally.format(stage=name, count=counts[each]) for each, name in _stage_names().items() if counts[each]]
    st.text(" · ".join([_("The test is closed") if orders.closed_at else _("The test is open"), *told]))
    st.caption(" · ".join([tries, minutes, _("Feedback is released") if orders.is_released else feedback]))


def _opening(register: Register, key: str, has_shown_feedback: bool) -> None:
    with st.popover(_("Open it again"), key=f"ask_unclose_{key}"):
        st.text(_("Whoever had not handed in can start, or go on while they have time."))
        if has_shown_feedback:
            st.warning(_("They may have seen the right answers already."))
        st.button(_("Open it for everyone"), f"unclose_{key}", on_click=acting(partial(register.end_test, False)))


def _closing(register: Register, key: str, answering: int) -> None:
    with st.popover(_("Close the test"), key=f"ask_close_{key}"):
        still = ngettext("{count} student is still answering.", "{count} students are still answering.", answering)
        st.text(still.format(count=answering) if answering else _("Nobody is answering now."))
        st.text(_("Every test is handed in as it stands, and nobody else can start."))
        st.button(_("Close it now"), f"close_{key}", type="primary", on_click=acting(register.end_test))


def _releasing(register: Register, key: str, orders: Orders, unfinished: int) -> None:
    def both() -> None:
        register.end_test()
        register.release_feedback()

    release = acting(register.release_feedback)
    if orders.is_released:
        st.button(_("Hide feedback"), f"hide_{key}", on_click=acting(partial(register.release_feedback, False)))
    elif orders.closed_at and not unfinished:
        st.button(_("Release feedback"), f"release_{key}", type="primary", on_click=release)
    else:
        with st.popover(_("Release feedback"), key=f"ask_release_{key}"):
            st.text(_("Whoever has handed in will see the answers, and could pass them to those who have not."))
            st.button(_("Close the test and release"), f"both_{key}", type="primary", on_click=acting(both))
            st.button(_("Release, and leave it open"), f"only_{key}", on_click=release)


def _one_student(desk: Desk, assignment: Assignment, stages: dict[str, Stage], orders: Orders) -> None:
    register, work = desk.register(assignment), assignment.work
    labels, sittings = {pupil.id: pupil.label for pupil in desk.pupils() if pupil.id in stages}, register.sittings()
    more = {label: sittings[each].extra_minutes for each, label in labels.items() if each in sittings}
    if extra := ", ".join(f"{label} (+{minutes})" for label, minutes in more.items() if minutes):
        st.text(_("Extra time: {students}").format(students=extra))
    else:
        keep_place()
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        key, hint = f"sitter_{assignment.id}", _("Choose a student")
        student = st.selectbox(
            _("Student"), list(labels), None, lambda id: labels.get(id, ""), key, placeholder=hint, width=260
        )
        if student is None:
            return
        sitting, stage, key = sittings.get(student, Sitting()), stages[student], f"{assignment.id}_{student}"
        if work.minutes and stage != "over":
            given = bound(f"extra_{key}", sitting.extra_minutes, partial(register.give_extra_time, student))
            st.number_input(_("Extra minutes"), 0, MOST_MINUTES, sitting.extra_minutes, 5, width=160, **given)
        if stage in ("over", "missed"):
            _reopening(register, work, student, key, has_begun=stage == "over")
    told = [_stage_names()[stage], *([minutes_told(sitting.minutes(work))] if work.minutes else [])]
    st.caption(" · ".join(told))
    if sitting.shows_feedback(work, orders, datetime.now(UTC)):
        st.warning(_("This student may have seen the right answers already."))


def _reopening(register: Register, work: Coursework, student: str, key: str, *, has_begun: bool) -> None:
    deed = next_deed("reopen")

    def reopen() -> None:
        minutes, another_try = entered(f"again_{key}"), bool(entered(f"try_{key}"))
        deed.do(partial(register.reopen, student, minutes, another_try=another_try))

    if has_begun and work.minutes:
        left = _("What was left, and at least {count}").format(count=FEWEST_REOPENED)
        st.number_input(_("Minutes"), 1, MOST_MINUTES, None, key=f"again_{key}", placeholder=left, width=330)
    if has_begun:
        st.checkbox(_("With one more try at each question"), key=f"try_{key}")
    st.button(_("Reopen"), f"reopen_{key}", type="primary", on_click=acting(reopen))
