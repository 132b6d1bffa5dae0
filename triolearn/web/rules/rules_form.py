"""The house rules form. Each answer is stored as it is given, so there is nothing to submit and nothing to lose."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import MIN_PLAYERS, PRESETS
from triolearn.play.rules import form_words as words
from triolearn.play.rules.conflicts import Refusal, dealing_refusal, refusal
from triolearn.play.rules.house_rules import GROUPS, Choice, Question
from triolearn.play.rules.words import preset_name
from triolearn.storage.settings import SavedSetting
from triolearn.text import _, spoken
from triolearn.web import visitor
from triolearn.web.elements import bound, keep_place, literal, show_error, showing_errors

_OPEN = "house_rules_open"  # The key of the picker that opened the form, so that a rerun of the page keeps it open.
_FAILED = "house_rules_failed"
_FORM = "house_form"
_MOST_RADIOS = 3

# A number is sent when its box loses the focus, which it does not when Escape closes the form.
_SEND_ON_ESCAPE = """
export default function () {
  const send = ({ key, target }) => key === "Escape" && target.type === "number" && target.blur();
  window.addEventListener("keydown", send, true);
  return () => window.removeEventListener("keydown", send, true);
}
"""
_send_on_escape = st.components.v2.component("triolearn_send_on_escape", js=_SEND_ON_ESCAPE)


def stored_choice() -> Choice:
    return Choice.read(_setting().read())


def preset_box(choice: Choice, key: str) -> None:
    bound = _bound(f"{key}_preset", choice.preset, Choice.with_preset)
    st.selectbox(
        _("Rules"),
        list(PRESETS),
        list(PRESETS).index(choice.preset),
        format_func=preset_name,
        filter_mode=None,
        **bound,
    )


def show_any_failure() -> None:
    if error := st.session_state.pop(_FAILED, None):
        st.toast(literal(str(error)), duration="long")


def opener(key: str) -> None:
    st.button(_("House rules"), key=f"{key}_open", on_click=st.session_state.update, args=({_OPEN: key},))
    if st.session_state.get(_OPEN) == key:
        st.dialog(_("House rules"), width="medium", on_dismiss=_close)(_form)()


def show_refusal(refused: Refusal, key: str) -> None:
    show_error(refused.error)
    with st.container(horizontal=True):
        for field, value in refused.fixes.items():
            mend = partial(_change, Choice.with_values, {field: value})
            st.button(words.fix_label(field, value), key=f"{key}_mend_{field}", on_click=mend)


def _form() -> None:
    if _OPEN not in st.session_state:  # Closing that comes together with a typed number reruns only the form.
        st.rerun()
    with showing_errors(), st.container(key=_FORM):
        _send_on_escape(key="house_escape")
        choice = stored_choice()
        with st.container(horizontal=True, vertical_alignment="bottom"):
            preset_box(choice, _FORM)
            # Never disabled, which would drop the keyboard's focus.
            st.button(_("Back to the preset"), on_click=partial(_change, Choice.without_changes))
        st.write(_("Change what your family plays differently. Each change is saved at once."))
        usual = {each.question: each.usual for each in choice.differences()}
        for group, questions in GROUPS.items():
            st.subheader(words.group_name(group), anchor=False)
            with st.container(key=f"house_group_{group}"):
                for question in questions:
                    _question(choice, question, usual)
            # Always there, so that what follows keeps its place, and the focus.
            with st.container(key=f"house_check_{group}"):
                _check(choice, group)
        show_any_failure()
        st.button(_("Done"), type="primary", width="stretch", on_click=_close)


def _question(choice: Choice, question: Question, usual: dict[Question, Any]) -> None:
    given = question.answer(choice.values)
    if given is None:
        keep_place()
        return
    label, options = words.question(question.name), question.options
    said = partial(words.answer, question.name)
    bound = _bound(f"{_FORM}_{question.name}", given, lambda now, answer: now.with_answer(question, answer))
    with st.container(key=f"house_question_{question.name}", gap="xsmall"):
        if not options:
            st.number_input(label, *question.bounds, value=given, **bound)
        elif len(options) > _MOST_RADIOS:
            st.selectbox(label, options, options.index(given), format_func=said, filter_mode=None, **bound)
        else:
            st.radio(label, options, options.index(given), format_func=said, **bound)
        if question in usual:
            with st.container(key=f"house_changed_{question.name}"):
                st.markdown(words.changed(None if usual[question] is None else said(usual[question])))


def _check(choice: Choice, group: str) -> None:
    """Beside the answers at fault. Whether more than two could finish is slow to learn, so that waits."""
    players = range(MIN_PLAYERS, MIN_PLAYERS + len(choice.values["hand_sizes"]))
    undealt = dealing_refusal(choice, players)
    if group == "tiles" and undealt:
        show_refusal(undealt, _FORM)
    elif group == "match" and not undealt and (endless := refusal(choice, [MIN_PLAYERS])):
        show_refusal(endless, _FORM)


def _bound(name: str, value: Any, change: Callable[[Choice, Any], Choice]) -> dict[str, Any]:
    """The key and callback of a widget whose default is the stored value.

    Setting its state would not do: when that run is interrupted, the browser shows the default, and sends it back.
    """
    name += f"_{spoken().code}"  # The browser names an option by its label.
    return bound(name, value, partial(_change, change))


def _change(change: Callable[..., Choice], *arguments: object) -> None:
    try:
        _setting().write(change(stored_choice(), *arguments).written())
    except TriolearnError as error:
        st.session_state[_FAILED] = error  # A dialog's callback must draw nothing.


def _close() -> None:
    st.session_state.pop(_OPEN, None)


def _setting() -> SavedSetting:
    return SavedSetting(visitor.database(), st.session_state["token"], "rules")
