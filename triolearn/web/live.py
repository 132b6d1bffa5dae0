"""Pieces of the desk and the projector that are drawn again when what they have read changes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from time import monotonic, thread_time
from typing import ParamSpec

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.storage.watching import RETRY, Watch, look_again_in
from triolearn.text import speaking, spoken
from triolearn.text.errors.machine import is_outage
from triolearn.web import run_queue
from triolearn.web.elements import literal, showing_errors

P = ParamSpec("P")

# A class writes many times a second. After each drawing a piece rests, for longer if it is costly.
_SHORTEST_REST, _LONG_REST = 1, 3  # Seconds.
_USUAL_SHARE, _MOST_SHARE = 0.005, 0.1  # Of a core. The second is for a piece that has had the long rest.

_last_costs: dict[str, float] = {}  # Seconds of CPU, by piece.


def live(draw: Callable[P, None]) -> Callable[P, None]:
    """A fragment that follows whatever it reads from storage. It reruns alone, and so shows its own errors."""

    @wraps(draw)
    def watched(*arguments: P.args, **options: P.kwargs) -> None:
        with _watching(f"{draw.__module__}.{draw.__qualname__}"), showing_errors():
            draw(*arguments, **options)

    return st.fragment(watched)


@st.fragment
def rerun_on_change(news: Callable[[], object], known: object) -> None:
    """Follow something cheap, and draw the page again only when it is no longer what the page was drawn from."""
    with _watching("news"):
        try:
            has_changed = news() != known
        except TriolearnError as error:
            has_changed = not is_outage(error)  # Drawing the page would empty a box that is being typed in.
            if not has_changed:
                st.toast(literal(str(error)), duration=RETRY)
    if has_changed:
        st.rerun()


def try_again_soon() -> None:
    """Draw the whole page again in a moment, when the fault that stopped it may have passed."""
    due = monotonic() + RETRY

    def is_time() -> bool:
        look_again_in(due - monotonic())
        return monotonic() >= due

    rerun_on_change(is_time, False)


@st.fragment(run_every="20d")
def rerun_on_reconnecting() -> None:
    """After a break, Streamlit's page asks to be drawn again only if it has a timer, however slow."""


@contextmanager
def _watching(piece: str) -> Iterator[None]:
    watch, began = Watch(), thread_time()
    try:
        with watch.looking(), speaking(spoken()):  # Asking Streamlit for the language at each sentence is slow.
            yield
    finally:
        latest = thread_time() - began
        cost, _last_costs[piece] = min(latest, _last_costs.get(piece, 0)), latest  # One slow drawing was only loading.
        rest = max(_SHORTEST_REST, min(cost / _USUAL_SHARE, _LONG_REST), cost / _MOST_SHARE)
        run_queue.rerun_when_due(watch, rest)
