"""The visitor's language and pips, for Streamlit's own pages. Those load again when one is changed."""

from weakref import WeakValueDictionary

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from triolearn import text
from triolearn.pages.visitor import Preferences
from triolearn.text import languages
from triolearn.web.cookies import preferences_of

# Fragments and callbacks run without the top of the script, so each sentence asks who is reading. It cannot ask
# st.session_state, where any access may interrupt the run.
_by_session: WeakValueDictionary[str, Preferences] = WeakValueDictionary()


def current() -> Preferences:
    run = get_script_run_ctx(suppress_warning=True)
    return (_by_session.get(run.session_id) if run else None) or Preferences()


def _readers_language() -> languages.Language:
    is_a_page = get_script_run_ctx(suppress_warning=True) is not None
    return languages.language(current().language) if is_a_page else languages.of_this_computer()


def adopt() -> None:
    """Call before anything is worded."""
    text.follow(_readers_language)
    run = get_script_run_ctx()
    if run and "preferences" not in st.session_state:
        chosen = preferences_of(st.context.cookies, st.context.locale, st.context.headers.get("Accept-Language"))
        st.session_state["preferences"] = _by_session[run.session_id] = chosen
