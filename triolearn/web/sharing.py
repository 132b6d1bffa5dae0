"""The invitation of `pages/sharing.py`, in Streamlit's own elements."""

import time
from collections.abc import Callable
from typing import TypeVar

import streamlit as st

from triolearn.join_codes import tidy_code
from triolearn.pages import sharing
from triolearn.pages.page import address
from triolearn.web import visitor
from triolearn.web.host import shared_host

T = TypeVar("T")


def look_up(typed: str, find: Callable[[str], T | None]) -> T | None:
    """What a code leads to. Call it once for each try, and keep the result: guessing is slowed here."""
    who, guesses = visitor.who(), shared_host().guesses
    time.sleep(guesses.wait_for(*who))
    found = find(tidy_code(typed))
    if found is None:
        guesses.missed(*who)
    return found


def addresses(page: str) -> list[str]:
    return sharing.addresses(visitor.current(), page)


def how_to_let_phones_in() -> str:
    return sharing.how_to_let_phones_in(visitor.current())


def invitation(page: str, code: str, *, large: bool = False) -> None:
    who = visitor.current()
    found, base = sharing.addresses(who, page), sharing.whole_link(who, page)
    if len(found) > 1 and not large:
        base = st.session_state["address"] = st.selectbox(sharing.try_the_next(), found)
    elif st.query_params.get("at") in found:
        base = st.query_params["at"]
    st.html(sharing.invitation_markup(base, code, is_reachable=bool(found), large=large))
    if not large:
        st.code(address(base, code=code), language=None, wrap_lines=True)
    if not found:
        st.warning(sharing.how_to_let_phones_in(who))
