"""Every way that a piece of work leaves its class, for a draft and for work that has been set alike."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from triolearn.classroom.people import ClassInfo
from triolearn.classroom.teacher import Desk
from triolearn.coursework import Coursework, coursework_file
from triolearn.coursework.homework.given import file_stem
from triolearn.text import _
from triolearn.web.elements import acting, go, literal
from triolearn.web.teach import teacher_key
from triolearn.web.teach.builder.binding import bench_of, show_source
from triolearn.web.teach.homework import giving


def show(desk: Desk, work: Coursework, key: str, as_set: Callable[[], str]) -> None:
    """Inside a popover, and only while that is open. `as_set` gives its assignment's id, and sets a draft first."""

    def give() -> None:
        giving.open_at(as_set())
        _close_menus()

    st.button(_("Give it as a link"), f"link_{key}", icon=":material/link:", width="stretch", on_click=acting(give))
    st.caption(_("As homework, with a QR code, or as a SCORM package for Moodle."))
    _as_a_file(work, key)
    for other in teacher_key.teacher().classes():
        if other.id != desk.info().id:
            label = literal(_("Copy to {name}").format(name=other.name))
            st.button(label, f"copy_{key}_{other.id}", width="stretch", on_click=acting(partial(open_in, other, work)))


def open_in(info: ClassInfo, work: Coursework) -> None:
    """As that class's draft, so that she says when it is given there, and who has extra time."""
    bench_of(teacher_key.teacher().desk(info.id)).change(lambda now: now.opened(work))
    _close_menus()
    go(**{"class": info.code, "tab": "assign"})


def _close_menus() -> None:
    show_source(None)
    popovers = [key for key in st.session_state if str(key).startswith(("draft_share", "reuse_"))]
    st.session_state.update(dict.fromkeys([*popovers, "work_set"], False))


def _as_a_file(work: Coursework, key: str) -> None:
    st.download_button(
        _("Save as a file"),
        partial(coursework_file, work),
        f"{file_stem(work.title.lower())}.json",
        "application/json",
        key=f"file_{key}",
        on_click="ignore",
        icon=":material/download:",
        width="stretch",
    )
    st.caption(_("For a colleague. It holds the right answers, and no names."))
