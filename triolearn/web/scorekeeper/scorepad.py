"""The scorekeeper's pad: a component that takes taps in the browser, and sends whole entries."""

import streamlit as st

from triolearn.drawing import interactive, look
from triolearn.play.screen import LOOK
from triolearn.scorekeeper.keeper import Scorekeeper
from triolearn.web import preferences
from triolearn.web.elements import sent

_KEY = "scorepad"

_pad = st.components.v2.component(
    "triolearn_scorepad",
    js=interactive.script("scorepad/main.js"),
    css=interactive.sheets("scorepad"),
)


def scorepad(keeper: Scorekeeper) -> None:
    # In a callback, because a message read from the return value is lost when a run is interrupted.
    def receive() -> None:
        keeper.handle(sent(_KEY, "message"))

    tiles = LOOK | {"ivory": look.IVORY, "ink": look.INK, "pips": preferences.current().pips}
    _pad(key=_KEY, data=keeper.screen() | {"look": tiles}, on_message_change=receive)
