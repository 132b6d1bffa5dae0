"""The Explore page: the lessons with no code, a step at a time. The address names the lesson and the step."""

from functools import partial

import streamlit as st

from triolearn import course
from triolearn.course.outline import Lesson
from triolearn.course.work import Work
from triolearn.engine.errors import TriolearnError
from triolearn.text import _
from triolearn.text.errors.machine import is_outage
from triolearn.web import visitor
from triolearn.web.elements import acting, go, kept, number_in_address, show_error, stay_awake
from triolearn.web.lessons import lesson_view


def page() -> None:
    lesson_view.scroll_with_address()
    try:
        if "lesson" in st.query_params:
            _lesson(course.lesson(number_in_address("lesson"), course.WITHOUT_CODE))
            return
    except TriolearnError as error:
        if is_outage(error):
            raise  # The site says so, and tries again.
        show_error(error)
    _contents()


def _contents() -> None:
    st.title(_("Explore"))
    st.write(_("Seven lessons on counting, with things to move and questions that answer back. Your work is saved."))
    for lesson in map(course.lesson, course.WITHOUT_CODE):
        done = visitor.saved_lessons().done(str(lesson.number))
        is_begun = bool(done) or visitor.saved_lessons().is_begun(str(lesson.number))
        parts = {name for step in lesson.steps for name in step.to_do()}
        with st.container(border=True, horizontal=True, vertical_alignment="center", wrap=False):
            with st.container(gap=None):
                st.markdown(f"**{lesson.number}\\. {lesson.listed_title}**")
                progress = _("Done: {done} of {count}").format(done=len(done & parts), count=len(parts))
                st.caption(progress if is_begun else lesson.hook)
            st.button(
                _("Look again") if done >= parts else _("Continue") if is_begun else _("Start"),
                key=f"lesson_{lesson.number}",
                on_click=partial(go, lesson=lesson.number, step=lesson.first_unfinished_step(done)),
            )


def _lesson(lesson: Lesson) -> None:
    is_projected = "projector" in st.query_params
    # The projector has a sheet of its own, so that a teacher's own answers are not on show.
    sheet = f"{lesson.number}-projector" if is_projected else str(lesson.number)
    here = partial(go, lesson=lesson.number, step=lesson_view.step_in_address(lesson))
    with st.container(key="toolbar", horizontal=True, gap="small"):
        if is_projected:
            st.button(
                _("Clear"), on_click=acting(partial(_clear, sheet)), help=_("Clear this lesson for the next class")
            )
            st.button(_("Leave"), on_click=here)
        else:
            st.button(_("All lessons"), on_click=go)
            st.button(_("Projector"), on_click=partial(here, projector=1))
    prefix = f"{sheet}_{st.session_state.get('cleared', 0)}"
    work = kept("lesson", prefix, lambda: Work(partial(visitor.saved_lessons().slot, sheet)))
    lesson_view.show(lesson, work, prefix, go, is_projected=is_projected)
    stay_awake()


def _clear(sheet: str) -> None:
    visitor.saved_lessons().clear(sheet)
    st.session_state["cleared"] = st.session_state.get("cleared", 0) + 1  # New keys empty the boxes.
