"""The rules of what this visitor is playing, for the Rules page."""

from contextlib import suppress
from typing import NamedTuple

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import Rules
from triolearn.play.match.saved_match import SavedMatch
from triolearn.web import visitor
from triolearn.web.tables.own_table import attendance

_AT_TABLE = "rules_at_table"


class _Noted(NamedTuple):
    rules: Rules | None
    own_match: str | None  # Its revision then. If that has moved on, the visitor has gone back to it.


def note_table(rules: Rules | None) -> None:
    """The visitor is at a shared table with these rules, or has left it."""
    st.session_state[_AT_TABLE] = _Noted(rules, _own_revision())


def in_play() -> dict[str, Rules]:
    """Under "match" and "table", the one last played first."""
    noted = st.session_state.get(_AT_TABLE) or _Noted(_recent_table(), _own_revision())
    found = [("table", noted.rules), ("match", _own_match())]
    if noted.own_match != _own_revision():
        found.reverse()
    return {where: rules for where, rules in found if rules}


def _own_revision() -> str | None:
    game = st.session_state.get("game")
    return game.revision if game else None


def _own_match() -> Rules | None:
    if "game" in st.session_state:
        game = st.session_state["game"]
        return game.saved.match.rules if game else None
    # After a refresh, it is the match to which Play will return.
    journal = visitor.saved_matches()
    with suppress(TriolearnError):
        for match_id in journal.recent(1):
            match = SavedMatch(journal, match_id).match
            return match.rules if match.winner is None else None
    return None


def _recent_table() -> Rules | None:
    """For a refresh, or a second tab."""
    with suppress(TriolearnError):
        if found := attendance().table():
            return found.table.terms.rules
    return None
