"""Pieces that the Tables page and a class's tables both use."""

from functools import cache
from pathlib import Path
from typing import Final

import streamlit as st

from triolearn.engine.rules import Rules
from triolearn.play.screen import Json
from triolearn.play.shared_game import POLL_EVERY, SharedGame
from triolearn.play.sitting import TURN_LIMITS, Terms
from triolearn.text import _
from triolearn.text.tables import turn_limit
from triolearn.web.elements import board, preset_picker

KEPT: Final = "session"  # A look at the Rules page must not clear a form.

_TIMES_SENT = 2  # Under load, one poll's output can be replaced by the next. The board then has to ask.
_HAND_TO_BOARD = """
export default function ({ data }) {
  window.triolearnNews = data;
  window.dispatchEvent(new Event("triolearn-news"));
}
"""
_news = st.components.v2.component("triolearn_table_news", js=_HAND_TO_BOARD)


def load_styles() -> None:
    st.html(_styles())


def live_board(game: SharedGame) -> None:
    _board(game)
    with st.container(key="table_watch"):
        _watch(game, game.stage, [])


def terms_form(key: str, *, size: int, limit: int | None, is_short: bool) -> tuple[Terms, int]:
    """The terms, and the number of seats. The arguments are what is offered first."""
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


@st.fragment(run_every=POLL_EVERY)
def _watch(game: SharedGame, stage: object, unsent: list[Json]) -> None:
    """Neither the board nor the page is rerun for a poll or another's move: a class of phones would be too many."""
    if game.poll():
        unsent[:] = [game.screen()] * _TIMES_SENT
    if game.stage != stage:
        st.rerun()
    _news(key="table_news", data={"order": game.order, "screen": unsent.pop() if unsent else None})


@cache
def _styles() -> str:
    return f"<style>{Path(__file__).with_name('tables.css').read_text(encoding='utf-8')}</style>"
