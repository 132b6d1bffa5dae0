"""The Puzzles page."""

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.play.attempt import Attempt
from triolearn.puzzles.pack import stock
from triolearn.text import _
from triolearn.web.elements import POLL_SECONDS, board


def page() -> None:
    ids = list(stock())
    current = st.query_params.get("puzzle") or st.session_state.get("puzzle", ids[0])
    if current not in ids:
        raise TriolearnError("unknown_puzzle", value=current)
    st.session_state["puzzle"] = current
    attempts = st.session_state.setdefault("attempts", {})
    if current not in attempts:
        attempts[current] = Attempt(stock()[current])
    place = ids.index(current)
    with st.container(key="toolbar", horizontal=True, vertical_alignment="center", gap="small"):
        st.text(_("{number} of {count}").format(number=place + 1, count=len(ids)))
        for label, step in (_("Previous"), -1), (_("Next puzzle"), 1):
            st.button(label, on_click=_go_to, args=(ids[(place + step) % len(ids)],))
    _board(attempts[current])


def _go_to(puzzle_id: str) -> None:
    st.query_params["puzzle"] = puzzle_id


@st.fragment(run_every=POLL_SECONDS)
def _board(attempt: Attempt) -> None:
    board(attempt)
