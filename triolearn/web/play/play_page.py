"""The Play page: the visitor's match, or else the way to start one."""

from random import Random, SystemRandom

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.engine.record import check_length
from triolearn.files import dump_json
from triolearn.play.match.game import Game
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.review.review import Review
from triolearn.text import _, ngettext
from triolearn.text.errors.machine import is_outage
from triolearn.web import visitor
from triolearn.web.elements import POLL_SECONDS, board, fragment, show_error
from triolearn.web.play.new_match import start_screen
from triolearn.web.play.reviews import bookmarks, uploaded_match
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
        _toolbar(game.saved)
        _board(game, _progress(game.saved))


def _come_back() -> None:
    journal = visitor.saved_matches()
    last = journal.recent(1)
    try:
        st.session_state["review"] = uploaded_match().left_open()
        if last and not st.session_state["review"]:
            _sit_at(SavedMatch(journal, last[0]), is_back=True)
    except TriolearnError as error:
        if is_outage(error):
            raise  # The page is tried again, and then finds the match.
        show_error(error)
    st.session_state.setdefault("game", None)


def _sit_at(saved: SavedMatch, is_back: bool = False) -> None:
    game = Game(saved, SystemRandom(), Random(), shared_workers())
    game.keep_review_in(bookmarks(), reopen=is_back)
    st.session_state["game"] = game


def _toolbar(saved: SavedMatch) -> None:
    with st.container(key="toolbar", horizontal=True, gap="small"):
        st.button(_("New match"), on_click=st.session_state.update, kwargs={"game": None})
        with st.popover(_("Download")):
            download(saved)


# A move reruns only the board: every other element would add to the time from click to picture.
@fragment(run_every=POLL_SECONDS)
def _board(game: Game, in_toolbar: tuple[str, int, bool]) -> None:
    board(game)
    if game.fault and game.fault.reason == "no_such_match":  # It was begun after a backup that has been restored.
        del st.session_state["game"]
        st.rerun()
    if _progress(game.saved) != in_toolbar:
        st.rerun()


@fragment(run_every=POLL_SECONDS)
def _review(review: Review) -> None:
    board(review)
    if review.closed:
        uploaded_match().forget()
        st.session_state.pop("review", None)
        st.rerun()


def _progress(saved: SavedMatch) -> tuple[str, int, bool]:
    return saved.id, len(saved.match.rounds), saved.match.round.over


def _warn_if_too_long(saved: SavedMatch) -> None:
    finished = [played for played in saved.match.rounds if played.over]
    try:
        check_length(len(finished), sum(len(played.moves) for played in finished))
    except TriolearnError as error:
        st.warning(_("This file could not be opened again. {reason}").format(reason=error))


def download(saved: SavedMatch) -> None:
    # Taken now, since an undo in another tab could reopen the round before the click.
    record = saved.finished_record()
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
        _warn_if_too_long(saved)
    if not saved.match.round.over:
        st.caption(
            _(
                "A match file shows every hand, so a round can be downloaded once it is over. "
                "Until then, each move is saved here for you."
            )
        )
