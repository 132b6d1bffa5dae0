"""Who is at this browser: a random token in a cookie, with no account.

The token is never in the address, so sharing a link shares no game.
"""

from datetime import UTC, date, datetime, timedelta

import streamlit as st

from triolearn.pages.visitor import Visitor
from triolearn.storage.puzzles import SavedPuzzles
from triolearn.web import cookies, preferences
from triolearn.web.host import database as database
from triolearn.web.host import shared_host


def remember() -> None:
    """A browser that refuses cookies gets a token for as long as its page is open."""
    held = cookies.valid(st.context.cookies).get(cookies.VISITOR)
    st.session_state["token"] = held or st.session_state.get("token") or cookies.new_token()


def who() -> tuple[str, str]:
    """The token, and the network address that it comes from."""
    return st.session_state["token"], st.context.ip_address or ""


def current() -> Visitor:
    """As `pages/` knows them."""
    token, origin = who()
    return Visitor(shared_host(), token, preferences.current(), origin, st.context.url or "")


def may_start(kind: str) -> None:
    """Refuse a visitor who makes matches, classes or packs far faster than a person would."""
    shared_host().limits.allow(kind, *who())


def saved_puzzles() -> SavedPuzzles:
    return SavedPuzzles(database(), st.session_state["token"], today)


def today() -> date:
    """By the visitor's own clock."""
    return (datetime.now(UTC) - timedelta(minutes=st.context.timezone_offset or 0)).date()
