"""The one choice of rules that every page uses. `rules_form.py` is where it is changed."""

from collections.abc import Collection

import streamlit as st

from triolearn.engine.rules import MIN_PLAYERS, Rules
from triolearn.play.rules.conflicts import dealing_refusal, refusal
from triolearn.play.rules.house_rules import Choice
from triolearn.play.rules.words import preset_summary
from triolearn.text import _
from triolearn.web.rules import rules_form


def chosen_rules() -> Rules:
    """The visitor's choice, or its preset while the choice cannot be dealt."""
    choice = rules_form.stored_choice()
    return Rules.preset(choice.preset) if dealing_refusal(choice) else choice.rules()


def rules_picker(key: str) -> Rules | None:
    """The preset, and the way into the form. None, with the reason shown, while the choice cannot be dealt.

    It has callbacks and buttons, so it cannot go inside `st.form`. Ask `can_play` once the players are known.
    """
    choice = rules_form.stored_choice()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        rules_form.preset_box(choice, key)
        rules_form.opener(key)
    rules_form.show_any_failure()
    st.caption(preset_summary(choice.preset))
    _list_differences(choice)
    if refused := dealing_refusal(choice):
        rules_form.show_refusal(refused, key)
        return None
    return choice.rules()


def can_play(rules: Rules, players: Collection[int] = (MIN_PLAYERS,), *, key: str) -> bool:
    """Whether each of these numbers of players can be dealt to, and can finish. If not, it shows why."""
    if refused := refusal(Choice.of(rules), players):
        rules_form.show_refusal(refused, f"{key}_players")
    return refused is None


def show_house_rules(rules: Rules) -> None:
    _list_differences(Choice.of(rules).but_for_length())


def _list_differences(choice: Choice) -> None:
    if lines := choice.described():
        listed = "\n".join(f"- {line}" for line in lines)
        st.markdown(f"**{_('House rules')}**\n\n{listed}")
