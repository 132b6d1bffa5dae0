"""Asking for the teacher's code, at the desk."""

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.text import _
from triolearn.web import visitor
from triolearn.web.elements import acting, entered, literal
from triolearn.web.sign_in import teacher_code

_tries = teacher_code.Tries()


def _sign_in() -> teacher_code.SignIn:
    return teacher_code.SignIn(visitor.database(), st.session_state["token"])


def _is_needed() -> bool:
    return teacher_code.is_needed(st.get_option("server.address"), st.context.headers)


def is_teacher() -> bool:
    try:
        return not _is_needed() or _sign_in().holds()
    except TriolearnError as error:
        if error.reason != "teacher_code_short":  # That must not shut her out of the classes that she has.
            raise
        return False


def insist() -> None:
    """For a callback, which can come from a page that was drawn before she signed out."""
    if not is_teacher():
        raise TriolearnError("teacher_code_needed")


def admits(key: str) -> bool:
    """Whether this is a teacher. If not, it draws the way to show it."""
    if is_teacher():
        return True
    try:
        if not teacher_code.from_environment():
            raise TriolearnError("teacher_code_unset", least=teacher_code.SHORTEST)
    except TriolearnError as error:
        st.warning(literal(str(error)))
    else:
        _ask(f"teacher_code_{key}")
    return False


def _ask(key: str) -> None:
    def enter() -> None:
        try:
            _tries.check(st.session_state["token"], entered(key) or "")
            _sign_in().begin()
        except TriolearnError as error:
            st.session_state["code_refusal"] = str(error)

    st.write(_("Making a class and printing answers need the teacher's code."))
    with st.form(f"{key}_form", clear_on_submit=True, border=False, width=420):
        st.text_input(_("The teacher's code"), type="password", key=key, autocomplete="off")
        st.form_submit_button(_("Sign in"), type="primary", on_click=enter)
    if refusal := st.session_state.pop("code_refusal", ""):
        st.error(literal(refusal), width=420)
    st.caption(_("It is in the window where triolearn was started. On a school's server, ask whoever runs it."))


def sign_out() -> None:
    _sign_in().end()


def sign_out_button() -> None:
    if is_teacher() and _is_needed():
        st.button(_("Sign out"), on_click=acting(sign_out))
