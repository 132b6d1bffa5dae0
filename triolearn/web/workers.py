"""The server's one pool of thinking processes."""

import streamlit as st

from triolearn.play.thinking import Workers


@st.cache_resource(show_spinner=False, on_release=Workers.close)
def shared_workers() -> Workers:
    return Workers()
