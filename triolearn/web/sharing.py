"""The invitation of `pages/sharing.py`, in Streamlit's own elements."""

import streamlit as st

from triolearn.pages import sharing
from triolearn.pages.page import address
from triolearn.web import visitor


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
