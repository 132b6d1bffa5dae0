"""Pieces that the Tables page and a class's tables both use."""

from functools import cache
from pathlib import Path
from typing import Final

import streamlit as st

from triolearn.engine.rules import Rules
from triolearn.play.shared_game import POLL_EVERY, SharedGame
from triolearn.play.sitting import TURN_LIMITS, Terms
from triolearn.text import _
from triolearn.text.tables import turn_limit
from triolearn.web.elements import board, preset_picker

KEPT: Final = "session"  # A look at the Rules page must not clear a form.


def load_styles() -> None:
    st.html(_styles())


def live_board(game: SharedGame) -> None:
    _board(game)
    with st.container(key="table_watch"):
        _watch(game, _stage(game))


def terms_form(key: str, *, size: int, limit: int | None, is_short: bool) -> tuple[Terms, int]:
    """The terms, and the number of seats. The arguments are what is offered first."""
    with st.container(horizontal=True):
        preset = preset_picker(key=f"{key}_preset", persist_state=KEPT)
    rules, limits = Rules.preset(preset), [None, *TURN_LIMITS]
    sizes = range(2, rules.max_players + 1)
    with st.container(horizontal=True, wrap=False):
        size = st.selectbox(_("Seats"), sizes, index=sizes.index(size), key=f"{key}_size", persist_state=KEPT)
        seconds = st.selectbox(
            _("Time for a move"),
            [seconds or 0 for seconds in limits],
            index=limits.index(limit),
            format_func=lambda seconds: turn_limit(seconds or None),
            key=f"{key}_limit",
            persist_state=KEPT,
        )
    if rules.rounds is None and st.checkbox(_("Short game: one round"), is_short, f"{key}_short", persist_state=KEPT):
        rules = Rules.preset(preset, rounds=1)
    return Terms(rules, seconds or None), size


@st.fragment
def _board(game: SharedGame) -> None:
    board(game)


# Apart from the board, which would be sent whole to every phone at every poll.
@st.fragment(run_every=POLL_EVERY)
def _watch(game: SharedGame, stage: object) -> None:
    if game.poll() or _stage(game) != stage:
        st.rerun()


def _stage(game: SharedGame) -> object:
    """The reader's own move reruns only the board, but the end of a round changes what can be downloaded."""
    return game.table.id, game.table.match.round.over


@cache
def _styles() -> str:
    return f"<style>{Path(__file__).with_name('tables.css').read_text(encoding='utf-8')}</style>"
