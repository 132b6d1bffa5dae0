"""The Tables page: joining or opening a table whose players are each on their own device."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from triolearn import bots
from triolearn.engine.errors import TriolearnError
from triolearn.files import dump_json
from triolearn.join_codes import CLASS_CODE, tidy_code
from triolearn.play.match.words import bot_with_level
from triolearn.tables.game import SharedGame
from triolearn.tables.guests import Guest, Visitor
from triolearn.tables.shared_match import SharedMatch
from triolearn.tables.table import STAND_IN, Table
from triolearn.text import _
from triolearn.text.names import MAX_NAME
from triolearn.text.scores import number
from triolearn.web import sharing, visitor
from triolearn.web.elements import ACROSS_PAGES, in_this_language, kept, show_error, showing_errors
from triolearn.web.play.play_page import download
from triolearn.web.rules.rules_in_play import note_table
from triolearn.web.tables.lobby import lobby
from triolearn.web.tables.own_table import attendance, open_with_code
from triolearn.web.tables.table_parts import house_rules_button, live_board, terms_form
from triolearn.web.workers import shared_workers

_TABLES_LISTED = 8


@dataclass
class _Visit:
    """What a code led to. It is kept, because looking a code up counts as a guess."""

    guest: Guest | None
    game: SharedGame | None = None


def page() -> None:
    code = tidy_code(st.query_params.get("code", ""))
    if len(code) == CLASS_CODE:
        open_with_code("class", code)
    visit = _visit(code, lambda: sharing.look_up(code, _visitor().with_code) if code else None)
    if visit.guest is None:
        _front(code)
    elif visit.game is None and not (table := visit.guest.wait()).is_started:
        lobby(visit.guest, table, _leave)
    else:
        visit.game = visit.game or visit.guest.game(shared_workers())
        _match(visit.game)


def _visit(code: str, find: Callable[[], Guest | None]) -> _Visit:
    return kept("table", (st.session_state["token"], code), lambda: _Visit(find()))


def _visitor() -> Visitor:
    return Visitor(visitor.database(), st.session_state["token"])


def _enter(code: str, guest: Guest | None = None) -> None:
    st.session_state.pop("table", None)
    if guest:
        _visit(code, lambda: guest)
    st.query_params["code"] = code
    st.rerun()


def _leave(game: SharedGame | None = None) -> None:
    with showing_errors():
        attendance().leave()
        if game:
            game.leave()
    st.query_params.clear()


def _match(game: SharedGame) -> None:
    toolbar = st.container(key="toolbar", horizontal=True, gap="small")
    live_board(game)
    with toolbar:
        st.button(_("Leave"), on_click=_leave, args=(game,))
        house_rules_button(game.table.terms)
        with st.popover(_("More")):  # A phone has no room for two more buttons in every language.
            if game.viewer is not None:
                download(game.saved)
                _earlier_downloads(game.saved)
            st.caption(_("The seats are taken, so whoever joins now will watch."))
            sharing.invitation("tables", game.table.code or "")


def _earlier_downloads(saved: SharedMatch) -> None:
    def match_file(played: int) -> bytes:
        return dump_json(saved.earlier(played).finished_record(), depth=4)

    for played in reversed(range(1, saved.number)):
        st.download_button(
            _("Download match {number}").format(number=played),
            in_this_language(partial(match_file, played)),
            file_name=f"triolearn-match-{played}.json",
            mime="application/json",
            on_click="ignore",
        )


def _front(wrong_code: str) -> None:
    note_table(None)
    st.title(_("Play with friends"))
    st.write(_("Everyone plays on their own phone or computer, and sees only their own tiles."))
    own = _own_tables()
    left, right = st.columns(2, gap="large")
    with left:
        with st.form("join"):
            st.subheader(_("Join a table"))
            with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
                typed = st.text_input(_("Code"), wrong_code, autocomplete="off")
                is_sent = st.form_submit_button(_("Join"), type="primary")
            if is_sent and tidy_code(typed):
                _enter(tidy_code(typed))
            if is_sent:
                st.error(_("Type the table's code first."))
            elif wrong_code:
                show_error(TriolearnError("no_such_table", value=wrong_code))
        _list(own)
    with right, st.container(border=True):
        _open_table()


def _open_table() -> None:
    st.subheader(_("Open a table"))
    name = st.text_input(_("Your name"), max_chars=MAX_NAME, key="host_name", persist_state=ACROSS_PAGES)
    chosen = terms_form("table", size=4, limit=None, is_short=False)
    bot = st.selectbox(
        _("Bot for any spare seats"),
        bots.names(),
        index=bots.names().index(STAND_IN),
        format_func=bot_with_level,
        key="table_bot",
        persist_state=ACROSS_PAGES,
    )
    if st.button(_("Open the table"), type="primary", width="stretch", disabled=not chosen) and chosen:
        terms, size = chosen
        with showing_errors():
            guest = _visitor().open_table(name, terms._replace(spare_bot=bot), size)
            _enter(guest.look().code or "", guest)


def _own_tables() -> list[tuple[Guest, Table]]:
    found = []
    for guest in _visitor().own_tables(_TABLES_LISTED):
        with showing_errors():
            found.append((guest, guest.look()))
    return found


def _list(own: list[tuple[Guest, Table]]) -> None:
    if own:
        st.subheader(_("Your tables"))
    for guest, table in own:
        code, scores = table.code or "", table.scores
        players = [chair.seat.name for chair in table.people]
        if scores:
            players = [f"{seat.name} {number(total)}" for seat, total in zip(table.seats, scores.totals, strict=True)]
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            label = _("See the result") if scores and scores.winner is not None else _("Continue")
            chosen = st.button(label, key=table.id)
            st.text(" · ".join([code, *players]), width="stretch")
        if chosen:
            _enter(code, guest)
