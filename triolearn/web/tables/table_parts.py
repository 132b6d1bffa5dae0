"""Pieces that the Tables page and a class's tables both use."""

from dataclasses import replace

import streamlit as st

from triolearn.engine.rules import MIN_PLAYERS, Rules
from triolearn.play.rules.house_rules import Choice
from triolearn.play.screen import Json
from triolearn.tables.game import POLL_EVERY, SharedGame
from triolearn.tables.table import TURN_LIMITS, Terms
from triolearn.tables.words import table_terms, turn_limit
from triolearn.text import _
from triolearn.web.elements import ACROSS_PAGES, board
from triolearn.web.play.reviews import bookmarks
from triolearn.web.rules.house_rules import can_play, rules_picker, show_house_rules
from triolearn.web.rules.rules_in_play import note_table
from triolearn.web.tables.own_table import attendance

_TIMES_SENT = 2  # Under load, one poll's output can be replaced by the next. The board then has to ask.
_HAND_TO_BOARD = """
export default function ({ data }) {
  window.triolearnNews = data;
  window.dispatchEvent(new Event("triolearn-news"));
}
"""
_news = st.components.v2.component("triolearn_table_news", js=_HAND_TO_BOARD)


def live_board(game: SharedGame) -> None:
    note_table(game.saved.match.rules)
    if attendance().arrive(game.table.id):
        game.come_back()
    game.keep_review_in(bookmarks())
    _board(game)
    with st.container(key="table_watch"):
        _watch(game, game.stage, [])


def terms_form(key: str, *, size: int, limit: int | None, is_short: bool) -> tuple[Terms, int] | None:
    """The terms and the number of seats, or None while they are refused. The arguments are what is offered first."""
    with st.container():
        rules = rules_picker(key)
    if rules is None:
        return None
    limits, sizes = [None, *TURN_LIMITS], range(MIN_PLAYERS, rules.max_players + 1)
    size = min(size, rules.max_players)
    with st.container(horizontal=True, wrap=False):
        size = st.selectbox(_("Seats"), sizes, index=sizes.index(size), key=f"{key}_size", persist_state=ACROSS_PAGES)
        seconds = st.selectbox(
            _("Time for a move"),
            [seconds or 0 for seconds in limits],
            index=limits.index(limit),
            format_func=lambda seconds: turn_limit(seconds or None),
            key=f"{key}_limit",
            persist_state=ACROSS_PAGES,
        )
    if rules.rounds != 1 and st.checkbox(
        _("Short game: one round"), is_short, f"{key}_short", persist_state=ACROSS_PAGES
    ):
        rules = replace(rules, rounds=1)
    # A table may start with seats to spare.
    return (Terms(rules, seconds or None), size) if can_play(rules, range(MIN_PLAYERS, size + 1), key=key) else None


def terms_line(terms: Terms) -> str:
    return table_terms(Choice.of(_but_for_length(terms.rules)).name, terms.rules, terms.turn_limit)


def show_terms(terms: Terms) -> None:
    st.caption(terms_line(terms))
    show_house_rules(_but_for_length(terms.rules))


def house_rules_button(terms: Terms) -> None:
    """For a toolbar, so that nobody has to leave the board to learn what is different here."""
    if has_house_rules(terms):
        with st.popover(_("Rules")):
            show_terms(terms)


def has_house_rules(terms: Terms) -> bool:
    return bool(Choice.of(_but_for_length(terms.rules)).differences())


def _but_for_length(rules: Rules) -> Rules:
    """The terms and the board both say how long a match is, and a short game is no house rule."""
    preset = Rules.preset(rules.based_on)
    return replace(rules, rounds=preset.rounds, target=preset.target)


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
