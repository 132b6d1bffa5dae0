"""The Puzzles page. The address names the puzzle, so each has its own link."""

from functools import partial

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.play.puzzle.attempt import Attempt
from triolearn.play.puzzle.progress import is_last_unsolved, next_unsolved
from triolearn.text import _
from triolearn.text.errors.machine import is_outage
from triolearn.web import visitor
from triolearn.web.elements import POLL_SECONDS, acting, board, fragment, kept, show_error
from triolearn.web.puzzles import packs, puzzle_map


def page() -> None:
    pack = st.query_params.get("pack", packs.STOCK)
    try:
        if "map" in st.query_params:
            puzzle_map.show(pack)
            return
        attempt = _attempt(pack, st.query_params.get("puzzle"))
    except TriolearnError as error:
        if is_outage(error):
            raise  # The site says so, and tries again.
        show_error(error)
        st.button(_("All puzzles"), on_click=packs.go_to_map, args=(packs.STOCK,))
        return
    pack = st.query_params.get("pack", packs.STOCK)
    with st.container(key="toolbar", horizontal=True, gap="small"):
        st.button(_("All puzzles"), on_click=packs.go_to_map, args=(pack,))
        st.button(_("Skip"), on_click=acting(partial(_go_on, pack, attempt)))
    _board(pack, attempt)


def _attempt(pack: str, name: str | None) -> Attempt:
    if name is None:
        pack, name = _where_to_open(pack)
        packs.go_to(pack, name)

    def begin() -> Attempt:
        puzzles = packs.puzzles_in(pack)
        if name not in puzzles:
            raise TriolearnError("unknown_puzzle", value=name)
        return Attempt(puzzles[name], visitor.saved_puzzles().slot(pack, name), has_next=True)

    return kept("attempt", (pack, name), begin)


def _where_to_open(pack: str) -> tuple[str, str]:
    """The puzzle that was left half finished, or else the one after the last that was solved."""
    progress = visitor.saved_puzzles().progress()
    started = [key for key in progress if key != packs.DRAFT and pack in (packs.STOCK, key[0])]
    if started and not progress[started[-1]] and started[-1][1] in packs.puzzles_in(started[-1][0]):
        return started[-1]
    last = next((name for in_pack, name in reversed(started) if in_pack == pack), None)
    names = list(packs.puzzles_in(pack))
    if not names:
        raise TriolearnError("empty_pack")
    return pack, next_unsolved(names, packs.solved_in(pack, progress), last)


def _go_on(pack: str, attempt: Attempt) -> None:
    if packs.is_generated(pack):
        packs.go_to_fresh(attempt.puzzle.level)
        return
    names, solved = list(packs.puzzles_in(pack)), packs.solved_in(pack, visitor.saved_puzzles().progress())
    if is_last_unsolved(names, solved, attempt.puzzle.id):
        packs.go_to_map(pack)
    else:
        packs.go_to(pack, next_unsolved(names, solved, attempt.puzzle.id))


@fragment(run_every=POLL_SECONDS)
def _board(pack: str, attempt: Attempt) -> None:
    board(attempt)
    if attempt.wants_next:
        attempt.wants_next = False
        _go_on(pack, attempt)
        st.rerun()
