"""Pieces that several pages use."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import streamlit as st

from triolearn.drawing import interactive
from triolearn.drawing.scene import Scene
from triolearn.drawing.svg import to_svg
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import PRESETS
from triolearn.play.activity import Activity
from triolearn.text import _
from triolearn.text.rules import preset_name

# Without a timed rerun, an open page would not notice that the server had restarted.
POLL_SECONDS = 3

_board = st.components.v2.component("triolearn_board", js=interactive.script(), css=interactive.styles())


def board(activity: Activity, key: str = "board") -> None:
    """Under the usual key, it fills the page."""

    # In a callback, because a message read from the return value is lost when a run is interrupted.
    def receive() -> None:
        activity.handle(st.session_state[key].get("message"))

    _board(key=key, data=activity.screen(), on_message_change=receive)


def picture(scene: Scene, width: int | None = None) -> None:
    st.image(to_svg(scene), width=width or "content")


def preset_picker(**options: Any) -> str:
    preset: str = st.selectbox(_("Rules"), list(PRESETS), format_func=preset_name, **options)
    return preset


def literal(text: str) -> str:
    """Text for a place where Streamlit reads Markdown, such as a label or an alert."""
    escaped = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)
    # Emoji codes, bare addresses and arrows are found after unescaping, so a word joiner must break them.
    return re.sub(r"(\\[:@<>-])|(?<=www)(?=\\\.)", "\\g<0>\u2060", escaped)


@contextmanager
def showing_errors() -> Iterator[None]:
    try:
        yield
    except TriolearnError as error:
        show_error(error)


def show_error(error: TriolearnError) -> None:
    st.error(literal(str(error)))
