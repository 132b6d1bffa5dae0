"""The one choice of rules that every page uses."""

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import PRESETS, Rules
from triolearn.play.house_rules import Choice
from triolearn.storage.settings import SavedSetting
from triolearn.text import _
from triolearn.text.rules import preset_name, preset_summary
from triolearn.web import visitor
from triolearn.web.elements import acting, show_error


def chosen_rules() -> Rules:
    """The visitor's choice, or its preset while the choice is refused."""
    choice = Choice.read(_setting().read())
    try:
        return choice.rules()
    except TriolearnError:
        return Rules.preset(choice.preset)


def rules_picker(key: str) -> Rules | None:
    """The preset, and the way into the form. None, with the reason shown, while the choice is refused.

    It has callbacks and buttons, so it cannot go inside `st.form`.
    """
    choice, name = Choice.read(_setting().read()), f"{key}_preset"
    st.session_state[name] = choice.preset
    keep = acting(lambda: _setting().write(choice.with_preset(st.session_state[name]).written()))
    st.selectbox(_("Rules"), list(PRESETS), format_func=preset_name, key=name, on_change=keep)
    st.caption(preset_summary(choice.preset))
    try:
        return choice.rules()
    except TriolearnError as error:
        show_error(error)
        return None


def _setting() -> SavedSetting:
    return SavedSetting(visitor.database(), st.session_state["token"], "rules")
