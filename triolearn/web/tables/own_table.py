"""On every page: the visitor's seat at a shared table is held, and there is a way back to it."""

from contextlib import suppress
from html import escape

import streamlit as st

from triolearn.classroom.attendance import Attendance
from triolearn.engine.errors import TriolearnError
from triolearn.tables.screen import call_to_table, is_short_of_time
from triolearn.text import _
from triolearn.web import visitor
from triolearn.web.elements import POLL_SECONDS, kept

_ONLY_FOR_READING = "rules", "about"  # Nothing is lost when one of these gives way to the board.


def follow(path: str) -> None:
    """Call it before the page at this path is drawn."""
    with st.container(key="own_table"), suppress(TriolearnError):  # The page itself says what is wrong.
        if path == "tables" or (path == "class" and not attendance().is_with_friends):
            _come_back(path)
            return
        attendance().step_out()
        if attendance().needs_polling:
            _hold_seat(path)


def attendance() -> Attendance:
    token = st.session_state["token"]
    return kept("attendance", token, lambda: Attendance(visitor.database(), token))


def _come_back(path: str) -> None:
    """A change of page empties the address, and with it the code."""
    attendance().come_in()
    found = None if {"code", "another"} & set(st.query_params) else attendance().table()
    if found and found.page == path:
        st.query_params["code"] = found.code
    elif found and path == "tables":
        open_with_code(found.page, found.code)


@st.fragment(run_every=POLL_SECONDS)
def _hold_seat(path: str) -> None:
    with suppress(TriolearnError):
        found = attendance().hold_seat()
        if found and (call := call_to_table(found.table)):
            with st.container(key="table_call", horizontal=True, vertical_alignment="center", wrap=False):
                st.html(f'<p role="alert">{escape(call)}</p>')
                is_asked = st.button(_("Back to the table"), type="primary")
            if is_asked or (path in _ONLY_FOR_READING and is_short_of_time(found.table)):
                open_with_code(found.page, found.code)


def open_with_code(path: str, code: str) -> None:
    # Streamlit knows a page by its path alone.
    st.switch_page(st.Page(lambda: None, title=code, url_path=path), query_params={"code": code})
