"""The Play page: the visitor's match, or else the way to start one."""

from random import Random, SystemRandom

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.files import dump_json
from triolearn.play.game import Game
from triolearn.play.table import Table
from triolearn.text import _, ngettext
from triolearn.web import visitor
from triolearn.web.elements import POLL_SECONDS, board, show_error
from triolearn.web.start import start_screen


def page() -> None:
    if "game" not in st.session_state:
        _come_back()
    game = st.session_state["game"]
    if game is None:
        start_screen(_sit_at)
    else:
        _table(game)


def _come_back() -> None:
    journal = visitor.saved_matches()
    last = journal.recent(1)
    st.session_state["game"] = None
    try:
        if last:
            _sit_at(Table(journal, last[0]))
    except TriolearnError as error:
        show_error(error)


def _sit_at(table: Table) -> None:
    st.session_state["game"] = Game(table, SystemRandom(), Random())


@st.fragment(run_every=POLL_SECONDS)
def _table(game: Game) -> None:
    with st.container(key="toolbar", horizontal=True, gap="small"):
        if st.button(_("New match")):
            st.session_state["game"] = None
            st.rerun()
        with st.popover(_("Download")):
            _download(game.table)
    board(game)


def _download(table: Table) -> None:
    finished = sum(played.over for played in table.match.rounds)
    label = ngettext("Download {count} finished round", "Download {count} finished rounds", finished)
    if finished:
        st.download_button(
            label.format(count=finished),
            lambda: dump_json(table.finished_record(), depth=4),
            file_name="triolearn-match.json",
            mime="application/json",
            on_click="ignore",
        )
    if not table.match.round.over:
        st.caption(
            _(
                "A match file shows every hand, so a round can be downloaded once it is over. "
                "Until then, each move is saved here for you."
            )
        )
