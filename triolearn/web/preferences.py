"""What a visitor has chosen for every page: the language, and pips or numerals.

They are kept in a cookie and not in the database, so that even a failure of the database is told in the right language.
"""

from dataclasses import dataclass
from weakref import WeakValueDictionary

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from triolearn import text
from triolearn.text import _, languages
from triolearn.web.cookies import LANGUAGE, PIPS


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
        wishes = st.context.cookies.get(LANGUAGE), st.context.locale, st.context.headers.get("Accept-Language")
        language = languages.best_of(",".join(filter(None, wishes)).split(","))
        chosen = Preferences(language, st.context.cookies.get(PIPS) == "1")
        st.session_state["preferences"] = _by_session[run.session_id] = chosen


def cookies() -> dict[str, str]:
    """Only what was chosen at this page, so that until then the language goes on following the browser."""
    chosen: dict[str, str] = st.session_state.get("chosen_cookies", {})
    return chosen


def needs_reload() -> bool:
    """A browser sends a list's choice back as its label, so an open page cannot safely change its language."""
    return cookies().get(LANGUAGE, current().language) != current().language


def menu() -> None:
    now = current()
    with st.container(key="preferences"), st.popover(now.language.upper(), key="preferences_menu", width="stretch"):
        with st.container(key="languages", gap="xsmall"):
            for code in languages.codes():
                st.button(
                    languages.own_name(code),
                    f"language_{code}",
                    on_click=_keep,
                    args=(LANGUAGE, code),
                    type="primary" if code == now.language else "secondary",
                    width="stretch",
                )
        st.checkbox(_("Dots in place of numerals"), now.pips, key="pips", on_change=_set_pips)


def _keep(name: str, value: str) -> None:
    st.session_state["chosen_cookies"] = cookies() | {name: value}


def _set_pips() -> None:
    current().pips = st.session_state.get("pips", current().pips)
    _keep(PIPS, str(int(current().pips)))
