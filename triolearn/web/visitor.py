"""Who is at this browser: a random token in a cookie, with no account.

The token is never in the address, so sharing a link shares no game.
"""

import re
import secrets
from datetime import UTC, date, datetime, timedelta

import streamlit as st
from sqlalchemy import Engine

from triolearn.play.pace import Pace
from triolearn.storage.database import open_database
from triolearn.storage.lessons import SavedLessons
from triolearn.storage.matches import SavedMatches
from triolearn.storage.puzzles import SavedPuzzles
from triolearn.web.elements import sent

_COOKIE = "triolearn_visitor"
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)

# Streamlit reads cookies only on connecting. So the browser has the last word: it keeps a token that
# it already holds, which another tab may have written since, and reports it.
_SCRIPT = """
export default function ({ data, setTriggerValue }) {
  const held = document.cookie.match(new RegExp(`(?:^|; )${data.name}=(${data.pattern})(?:;|$)`))?.[1];
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `${data.name}=${held ?? data.token}; path=/; max-age=34560000; SameSite=Lax${secure}`;
  if (held && held !== data.token) setTriggerValue("token", held);
}
"""
_cookie = st.components.v2.component("triolearn_visitor", js=_SCRIPT)
_pace = Pace()


def remember() -> None:
    if "token" not in st.session_state:
        _adopt(st.context.cookies.get(_COOKIE))
    data = {"name": _COOKIE, "pattern": _TOKEN.pattern, "token": st.session_state["token"]}
    _cookie(key="visitor", data=data, on_token_change=lambda: _adopt(sent("visitor", "token")))


def who() -> tuple[str, str]:
    """The token, and the network address that it comes from."""
    return st.session_state["token"], st.context.ip_address or ""


def may_start(kind: str) -> None:
    """Refuse a visitor who makes matches, classes or packs far faster than a person would."""
    _pace.allow(kind, *who())


def saved_matches() -> SavedMatches:
    return SavedMatches(database(), st.session_state["token"])


def saved_puzzles() -> SavedPuzzles:
    return SavedPuzzles(database(), st.session_state["token"], today)


def saved_lessons() -> SavedLessons:
    return SavedLessons(database(), st.session_state["token"], today)


def today() -> date:
    """By the visitor's own clock."""
    return (datetime.now(UTC) - timedelta(minutes=st.context.timezone_offset or 0)).date()


def _adopt(token: object) -> None:
    is_valid = isinstance(token, str) and _TOKEN.fullmatch(token)
    st.session_state["token"] = token if is_valid else secrets.token_urlsafe(32)
    for kept in "game", "review", "attempt", "editor", "lesson", "class_attempt", "table":
        st.session_state.pop(kept, None)


@st.cache_resource(show_spinner=False)
def database() -> Engine:
    return open_database()
