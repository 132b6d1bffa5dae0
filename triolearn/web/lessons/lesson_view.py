"""One step of a lesson with the way to the others, for Explore and for a class alike."""

from collections.abc import Callable

import streamlit as st

from triolearn.course.outline import Lesson
from triolearn.course.work import Work
from triolearn.engine.errors import TriolearnError
from triolearn.text import _, pgettext
from triolearn.web.elements import number_in_address
from triolearn.web.lessons import lesson_parts

# Streamlit keeps the scroll position when a page changes under it.
_TO_TOP = """
export default function () {
  document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
}
"""
_to_top = st.components.v2.component("triolearn_to_top", js=_TO_TOP)


def scroll_with_address() -> None:
    _to_top(key="to_top", data=st.query_params.to_dict())


def step_in_address(lesson: Lesson) -> int:
    steps, number = range(1, len(lesson.steps) + 1), number_in_address("step")
    if not isinstance(number, int) or number not in steps:
        raise TriolearnError("unknown_part", value=number, choices=tuple(steps))
    return number


def show(lesson: Lesson, work: Work, prefix: str, finish: Callable[[], None], *, is_projected: bool = False) -> None:
    number, count = step_in_address(lesson), len(lesson.steps)
    with st.container(key="projector" if is_projected else "lesson"):
        with st.container(key="steps", horizontal=True, gap="xsmall", vertical_alignment="center"):
            st.markdown(_("Lesson {number}: {title}").format(number=lesson.number, title=lesson.title), width="stretch")
            with st.container(horizontal=True, gap="xsmall", wrap=False, width="content"):
                for each in range(1, count + 1):
                    kind: lesson_parts.Kind = "primary" if each == number else "secondary"
                    st.button(str(each), key=f"step_{each}", type=kind, on_click=_go_to, args=(each,))
        st.header(lesson.steps[number - 1].title)
        lesson_parts.show(lesson, lesson.steps[number - 1], work, prefix, is_projected)
        with st.container(horizontal=True, horizontal_alignment="right"):
            if number > 1:
                st.button(pgettext("step", "Back"), on_click=_go_to, args=(number - 1,))
            if number < count:
                onward = _("Next: {title}").format(title=lesson.steps[number].title)
                st.button(onward, key="next_step", type="primary", on_click=_go_to, args=(number + 1,))
            else:
                st.button(_("Finish"), type="primary", on_click=finish)


def _go_to(step: int) -> None:
    st.query_params["step"] = str(step)
