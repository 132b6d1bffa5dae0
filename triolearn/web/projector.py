"""The class on the wall: how to join, who has, and how far the class has got. It is never sent the key."""

from collections import Counter
from html import escape

import streamlit as st

from triolearn.classroom import progress
from triolearn.classroom.assignments import Assignment, assignments_of, current_of
from triolearn.classroom.member import Member
from triolearn.classroom.people import ClassInfo, pupils_of
from triolearn.engine.errors import TriolearnError
from triolearn.storage.classes import SavedClass
from triolearn.text import _, ngettext
from triolearn.web import class_tables, joining, sharing, teacher_key, visitor
from triolearn.web.elements import LIVE_SECONDS, acting, fragment, literal


def page() -> None:
    info = joining.class_in_address()
    if info is None:
        joining.code_box(_("Show a class on this screen"))
        return
    member = Member(visitor.database(), info.id, st.session_state["token"])
    if _rows(member, info) is not None:
        with st.container(key="wall"):
            st.title(literal(member.info().name))
            joining_side, class_side = st.columns(2, gap="large")
            with joining_side:
                sharing.invitation("class", info.code, large=True)
            with class_side:
                _class(member, info)
    elif ticket := member.standing().ticket:
        joining.wait(member, ticket)
    else:
        st.title(literal(member.info().name))
        if member.standing().student_id:
            st.write(_("This device is a student of the class, so it cannot be its projector."))
        else:
            st.button(_("Ask to be the projector"), type="primary", on_click=acting(member.ask_to_project))


def _rows(member: Member, info: ClassInfo) -> SavedClass | None:
    """For the teacher's own browser, or one that she has approved."""
    for way in teacher_key.teacher().desk(info.id).saved, member.projected:
        try:
            return way()
        except TriolearnError:
            continue
    return None


@fragment(run_every=LIVE_SECONDS)
def _class(member: Member, info: ClassInfo) -> None:
    saved = _rows(member, info)
    if saved is None:
        st.rerun()
    info, here = member.info(), [pupil for pupil in pupils_of(saved) if pupil.has_joined]
    if info.is_paused:
        st.warning(_("Paused"))
    st.subheader(ngettext("{count} has joined", "{count} have joined", len(here)).format(count=len(here)))
    if current := current_of(assignments_of(saved)):
        st.html(_bars(saved, current, len(here)))
    class_tables.projected_standings(saved, info.hides_names)
    if here and not info.hides_names:
        st.html(f'<div class="names">{"".join(f"<bdi>{escape(pupil.label)}</bdi>" for pupil in here)}</div>')


def _bars(saved: SavedClass, assignment: Assignment, students: int) -> str:
    """How many have solved each task, and not who."""
    sheets = progress.sheets(saved, assignment).values()
    solved = Counter(part for sheet in sheets for part, cell in sheet.items() if cell.status == "solved")
    ems = 4 / max(students, len(sheets), 1)
    bars = "".join(
        f'<div><b>{solved[task.part]}</b><i style="height:{ems * solved[task.part]:.2f}em">'
        f"</i><span>{escape(task.label)}</span></div>"
        for task in assignment.tasks
    )
    title = _("{title}: how many have done each task").format(title=assignment.title)
    return f'<p><bdi>{escape(title)}</bdi></p><div class="bars">{bars}</div>'
