"""The choice of rules at the teacher's desk. The house rules are changed in the one form, on the Rules page."""

from collections.abc import Callable, Collection
from functools import partial
from html import escape
from urllib.parse import urlencode

import streamlit as st

from triolearn.engine.rules import MIN_PLAYERS, PRESETS, Rules
from triolearn.pages.page import address
from triolearn.play.rules.conflicts import Refusal, dealing_refusal, refusal
from triolearn.play.rules.form_words import fix_label
from triolearn.play.rules.house_rules import Choice
from triolearn.play.rules.words import preset_name, preset_summary
from triolearn.storage.settings import SavedSetting
from triolearn.text import _, spoken
from triolearn.web import visitor
from triolearn.web.elements import acting, bound, show_error


def chosen_rules() -> Rules:
    """The visitor's choice, or its preset while the choice cannot be dealt."""
    choice = _stored()
    return Rules.preset(choice.preset) if dealing_refusal(choice) else choice.rules()


def rules_picker(key: str) -> Rules | None:
    """None, with the reason shown, while the choice cannot be dealt. Ask `can_play` once the players are known."""
    choice, presets = _stored(), list(PRESETS)
    # The browser names an option by its label, so each language has its own box.
    binding = bound(f"{key}_preset_{spoken().code}", choice.preset, partial(_change, Choice.with_preset))
    form = address("rules", back=f"teach?{urlencode(st.query_params.to_dict())}")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox(
            _("Rules"), presets, presets.index(choice.preset), format_func=preset_name, filter_mode=None, **binding
        )
        # Streamlit's own link would open another tab.
        st.html(f'<a class="to-form" href="{escape(form)}">{escape(_("House rules"))}</a>', width="content")
    st.caption(preset_summary(choice.preset))
    _list_differences(choice)
    if refused := dealing_refusal(choice):
        _show_refusal(refused, key)
        return None
    return choice.rules()


def can_play(rules: Rules, players: Collection[int] = (MIN_PLAYERS,), *, key: str) -> bool:
    """Whether each of these numbers of players can be dealt to, and can finish. If not, it shows why."""
    if refused := refusal(Choice.of(rules), players):
        _show_refusal(refused, f"{key}_players")
    return refused is None


def show_house_rules(rules: Rules) -> None:
    _list_differences(Choice.of(rules).but_for_length())


def _list_differences(choice: Choice) -> None:
    if lines := choice.described():
        listed = "\n".join(f"- {line}" for line in lines)
        st.markdown(f"**{_('House rules')}**\n\n{listed}")


def _show_refusal(refused: Refusal, key: str) -> None:
    show_error(refused.error)
    with st.container(horizontal=True):
        for field, value in refused.fixes.items():
            mend = acting(partial(_change, Choice.with_values, {field: value}))
            st.button(fix_label(field, value), key=f"{key}_mend_{field}", on_click=mend)


def _change(change: Callable[..., Choice], *arguments: object) -> None:
    _setting().write(change(_stored(), *arguments).written())


def _stored() -> Choice:
    return Choice.read(_setting().read())


def _setting() -> SavedSetting:
    return SavedSetting(visitor.database(), st.session_state["token"], "rules")
