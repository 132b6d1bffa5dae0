"""When a backup is restored, every open page loads itself again, since all that it shows may have changed."""

from contextlib import suppress

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.storage.transactions import EDITION, rows
from triolearn.web import visitor

_POLL_SECONDS = 5

_reload = st.components.v2.component("triolearn_reload", js="export default () => location.reload();")


def follow() -> None:
    with st.container(key="restores"):
        _watch()


@st.fragment(run_every=_POLL_SECONDS)
def _watch() -> None:
    with suppress(TriolearnError):  # The page itself says what is wrong.
        edition = [row.stamp for row in rows(visitor.database(), EDITION)]
        if st.session_state.setdefault("edition", edition) != edition:
            _reload(key="reload")
