"""How a screen becomes a class's projector: the class's code, and the wait for the teacher to approve."""

import time

import streamlit as st

from triolearn.classroom.member import Member, Standing
from triolearn.classroom.people import ClassInfo
from triolearn.join_codes import tidy_code
from triolearn.pages.student.joining import class_in, no_such_class
from triolearn.text import _
from triolearn.web import visitor
from triolearn.web.elements import acting, entered, go, kept, literal
from triolearn.web.live import rerun_on_change


def class_in_address() -> ClassInfo | None:
    """A wrong code gets its message here."""

    def look_up() -> ClassInfo | None:
        found = class_in(who := visitor.current(), code)
        time.sleep(who.delay)
        return found

    code = tidy_code(st.query_params.get("code", ""))
    info = kept("looked_up", code, look_up)  # Each look counts as a guess.
    if code and info is None:
        st.error(literal(no_such_class(code)))
    return info


def code_box() -> None:
    def submit() -> None:
        if (typed := entered("typed_code")) is not None:
            st.session_state.pop("looked_up", None)
            go(code=tidy_code(typed))

    st.title(_("Show a class on this screen"))
    with st.form("code", border=False, width=360):
        st.text_input(_("The class code"), key="typed_code", autocomplete="off")
        st.form_submit_button(_("Continue"), type="primary", on_click=submit)


def wait(member: Member, ticket: str) -> None:
    st.title(_("Ask your teacher"))
    st.write(_("Your teacher must approve this device. Show or tell them this number."))
    st.html(f'<div class="invitation"><strong class="code">{int(ticket)}</strong></div>')
    st.button(_("Cancel"), on_click=acting(member.leave))
    rerun_on_change(member.standing, Standing(ticket=ticket))
