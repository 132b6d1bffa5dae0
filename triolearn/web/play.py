"""The Play page: the visitor's match, or else the way to start one."""

from random import Random, SystemRandom

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.files import dump_json
from triolearn.play.game import Game
from triolearn.play.review import Review
from triolearn.play.table import Table
from triolearn.text import _, ngettext
from triolearn.text.machine_errors import is_outage
from triolearn.web import visitor
from triolearn.web.elements import POLL_SECONDS, board, fragment, show_error
from triolearn.web.start import start_screen
from triolearn.web.workers import shared_workers


def page() -> None:
    if "game" not in st.session_state:
        _come_back()
    game = st.session_state["game"]
    if review := st.session_state.get("review"):
        _review(review)
    elif game is None:
        start_screen(_sit_at)
    else:
        _toolbar(game.table)
        _board(game, _progress(game.table))


def _come_back() -> None:
    journal = visitor.saved_matches()
    last = journal.recent(1)
    try:
        if last:
            _sit_at(Table(journal, last[0]))
    except TriolearnError as error:
        if is_outage(error):
            raise  # The page is tried again, and then finds the match.
        show_error(error)
    st.session_state.setdefault("game", None)


def _sit_at(table: Table) -> None:
    st.session_state["game"] = Game(table, SystemRandom(), Random(), shared_workers())


def _toolbar(table: Table) -> None:
    with st.container(key="toolbar", horizontal=True, gap="small"):
        st.button(_("New match"), on_click=st.session_state.update, kwargs={"game": None})
        with st.popover(_("Download")):
            download(table)


# A move reruns only the board: every other element would add to the time from click to picture.
@fragment(run_every=POLL_SECONDS)
def _board(game: Game, in_toolbar: tuple[str, int, bool]) -> None:
    board(game)
    if game.fault and game.fault.reason == "no_such_match":  # It was begun after a backup that has been restored.
        del st.session_state["game"]
        st.rerun()
    if _progress(game.table) != in_toolbar:
        st.rerun()


@fragment(run_every=POLL_SECONDS)
def _review(review: Review) -> None:
    board(review)
    if review.closed:
        st.session_state.pop("review", None)
        st.rerun()


def _progress(table: Table) -> tuple[str, int, bool]:
    return table.id, len(table.match.rounds), table.match.round.over


def download(table: Table) -> None:
    # Taken now, since an undo in another tab could reopen the round before the click.
    record = table.finished_record()
    finished = len(record["rounds"]) if record else 0
    label = ngettext("Download {count} finished round", "Download {count} finished rounds", finished)
    if finished:
        st.download_button(
            label.format(count=finished),
            lambda: dump_json(record, depth=4),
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
