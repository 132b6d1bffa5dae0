"""What a visitor has chosen for every page: the language, and pips or numerals.

They are kept in a cookie and not in the database, so that even a failure of the database is told in the right language.
"""

from dataclasses import dataclass
from weakref import WeakValueDictionary

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from triolearn import text
from triolearn.text import _, languages

_LANGUAGE_COOKIE, _PIPS_COOKIE = "triolearn_language", "triolearn_pips"


@dataclass
class Preferences:
    language: str = languages.ENGLISH
    pips: bool = False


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
        wishes = st.context.cookies.get(_LANGUAGE_COOKIE), st.context.locale, st.context.headers.get("Accept-Language")
        language = languages.best_of(",".join(filter(None, wishes)).split(","))
        chosen = Preferences(language, st.context.cookies.get(_PIPS_COOKIE) == "1")
        st.session_state["preferences"] = _by_session[run.session_id] = chosen


def cookies() -> dict[str, str]:
    """Only what was chosen at this page, so that until then the language goes on following the browser."""
    chosen: dict[str, str] = st.session_state.get("chosen_cookies", {})
    return chosen


def menu() -> None:
    now, codes = current(), languages.codes()
    with st.container(key="preferences"), st.popover(now.language.upper(), key="preferences_menu", width="stretch"):
        index = codes.index(now.language)
        st.radio(_("Language"), codes, index, format_func=languages.own_name, key="language", on_change=_set_language)
        st.checkbox(_("Dots in place of numerals"), now.pips, key="pips", on_change=_set_pips)


def _set_language() -> None:
    current().language = st.session_state["language"]
    if st.session_state.get("game"):
        del st.session_state["game"]  # It is opened again, with its bots' names in this language.
    st.session_state["chosen_cookies"] = cookies() | {_LANGUAGE_COOKIE: current().language}


def _set_pips() -> None:
    current().pips = st.session_state["pips"]
    st.session_state["chosen_cookies"] = cookies() | {_PIPS_COOKIE: str(int(current().pips))}
