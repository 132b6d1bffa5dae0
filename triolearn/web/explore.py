"""The Explore page: the lessons with no code, a step at a time. The address names the lesson and the step."""

from functools import partial

import streamlit as st

from triolearn import course
from triolearn.course.outline import Lesson, Step, Task
from triolearn.course.questions import Question
from triolearn.course.work import Work
from triolearn.engine.errors import TriolearnError
from triolearn.text import _
from triolearn.web import lesson_parts, visitor
from triolearn.web.elements import POLL_SECONDS, show_error

# Streamlit keeps the scroll position when a page changes under it.
_TO_TOP = """
export default function () {
  document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
}
"""
_to_top = st.components.v2.component("triolearn_to_top", js=_TO_TOP)


def page() -> None:
    _to_top(key="to_top", data=st.query_params.to_dict())
    try:
        if "lesson" in st.query_params:
            _lesson(course.lesson(_number("lesson"), course.WITHOUT_CODE))
            return
    except TriolearnError as error:
        show_error(error)
    _contents()


def _number(name: str) -> int | str:
    given = st.query_params.get(name, "1")
    return int(given) if given.isdecimal() and len(given) < 4 else given


def _go(**where: object) -> None:
    st.query_params.from_dict({name: str(value) for name, value in where.items() if value})


def _to_do(step: Step) -> set[str]:
    return {block.name for block in step.shown_without_code() if isinstance(block, Question | Task)}


def _contents() -> None:
    st.title(_("Explore"))
    st.write(_("Seven lessons on counting, with things to move and questions that answer back. Your work is saved."))
    for lesson in map(course.lesson, course.WITHOUT_CODE):
        done = visitor.saved_lessons().done(str(lesson.number))
        left = [number for number, step in enumerate(lesson.steps, 1) if _to_do(step) - done]
        parts = set().union(*map(_to_do, lesson.steps))
        with st.container(border=True, horizontal=True, vertical_alignment="center", wrap=False):
            with st.container(gap=None):
                st.markdown(f"**{lesson.number}\\. {lesson.listed_title}**")
                progress = _("Done: {done} of {count}").format(done=len(done & parts), count=len(parts))
                st.caption(progress if done else lesson.hook)
            st.button(
                _("Continue") if done else _("Start"),
                key=f"lesson_{lesson.number}",
                on_click=partial(_go, lesson=lesson.number, step=left[0] if left else 1),
            )


def _lesson(lesson: Lesson) -> None:
    steps, number = range(1, len(lesson.steps) + 1), _number("step")
    if not isinstance(number, int) or number not in steps:
        raise TriolearnError("unknown_part", value=number, choices=tuple(steps))
    is_projected = "projector" in st.query_params
    # The projector has a sheet of its own, so that a teacher's own answers are not on show.
    sheet = f"{lesson.number}-projector" if is_projected else str(lesson.number)
    go = partial(_go, lesson=lesson.number, step=number, projector=int(is_projected))
    step = lesson.steps[number - 1]
    with st.container(key="toolbar", horizontal=True, gap="small"):
        if is_projected:
            st.button(_("Clear"), on_click=_clear, args=(sheet,), help=_("Clear this lesson for the next class"))
            st.button(_("Leave"), on_click=partial(go, projector=0))
        else:
            st.button(_("All lessons"), on_click=_go)
            st.button(_("Projector"), on_click=partial(go, projector=1))
    with st.container(key="projector" if is_projected else "lesson"):
        with st.container(key="steps", horizontal=True, gap="xsmall", vertical_alignment="center"):
            st.markdown(_("Lesson {number}: {title}").format(number=lesson.number, title=lesson.title), width="stretch")
            with st.container(horizontal=True, gap="xsmall", wrap=False, width="content"):
                for each in steps:
                    kind: lesson_parts.Kind = "primary" if each == number else "secondary"
                    st.button(str(each), key=f"step_{each}", type=kind, on_click=partial(go, step=each))
        st.header(step.title)
        lesson_parts.show(lesson, step, _work(sheet), f"{sheet}_{st.session_state.get('cleared', 0)}", is_projected)
        with st.container(horizontal=True, horizontal_alignment="right"):
            if number > 1:
                st.button(_("Back"), on_click=partial(go, step=number - 1))
            if number < len(steps):
                onward = _("Next: {title}").format(title=lesson.steps[number].title)
                st.button(onward, key="next_step", type="primary", on_click=partial(go, step=number + 1))
            else:
                st.button(_("Finish"), type="primary", on_click=_go)
    _stay_awake()


def _work(sheet: str) -> Work:
    kept: tuple[str, Work] | None = st.session_state.get("lesson")
    if kept is None or kept[0] != sheet:
        kept = st.session_state["lesson"] = sheet, Work(partial(visitor.saved_lessons().slot, sheet))
    return kept[1]


def _clear(sheet: str) -> None:
    visitor.saved_lessons().clear(sheet)
    del st.session_state["lesson"]
    st.session_state["cleared"] = st.session_state.get("cleared", 0) + 1  # New keys empty the boxes.


@st.fragment(run_every=POLL_SECONDS)
def _stay_awake() -> None:
    """Its timed rerun is all that it is for."""
