"""The scorekeeper's pad: a component that takes taps in the browser, and sends whole entries."""

import streamlit as st

from triolearn.drawing import interactive, look
from triolearn.play.scorekeeper import Scorekeeper
from triolearn.play.screen import Json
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

    _pad(key=_KEY, data=keeper.screen() | {"look": _look()}, on_message_change=receive)


def _look() -> Json:
    return {
        "colours": look.NUMBER_COLOURS,
        "ivory": look.IVORY,
        "ink": look.INK,
        "cornerRadius": look.CORNER_RADIUS,
        "numeralDistance": look.NUMERAL_DISTANCE,
        "numeralSize": look.NUMERAL_SIZE,
        "underlined": look.UNDERLINED,
        "underline": look.UNDERLINE,
        "raised": look.RAISED,
        "pips": look.PIPS if preferences.current().pips else None,
    }
