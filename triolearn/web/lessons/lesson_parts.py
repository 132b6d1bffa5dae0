"""The blocks of a lesson's step, in Streamlit. An answer, a toy or a board redraws nothing else."""

from collections.abc import Callable
from functools import cache, partial
from itertools import groupby
from typing import Any, Literal

import streamlit as st

from triolearn.course.answers import Choice, Question, Sentence
from triolearn.course.markup import card_html, laid_out, reply_html, unbroken
from triolearn.course.outline import Lesson, Picture, Step, Task
from triolearn.course.toy import Buttons, Pick, Slider, Toy
from triolearn.course.work import Work
from triolearn.text import _, spoken
from triolearn.text.languages import Language
from triolearn.web import preferences
from triolearn.web.elements import acting, board, entered, fragment, literal, showing

Kind = Literal["primary", "secondary"]


def show(lesson: Lesson, step: Step, work: Work, prefix: str, is_wide: bool) -> None:
    """On a wide screen, what is looked at stays beside what is asked."""
    blocks = step.shown_without_code()
    has_two_sides = is_wide and any(isinstance(block, Picture | Toy | Task) for block in blocks)
    words, things = st.columns(2, gap="medium") if has_two_sides else [st.container()] * 2
    opened = f"opened_{prefix}_{lesson.steps.index(step)}"
    shown = blocks if st.session_state.get(opened) else work.in_reach(step)
    for block in shown:
        with words if isinstance(block, str | Question) else things:
            if isinstance(block, str):
                st.markdown(unbroken(block))
            elif isinstance(block, Picture):
                st.html(_picture(block, preferences.current().pips, spoken()))
            elif isinstance(block, Question):
                holds_back = block is shown[-1] and len(shown) < len(blocks)
                _question(block, lesson.label_of(block), work, f"{prefix}_{block.name}", holds_back)
            elif isinstance(block, Toy):
                _toy(block, work, f"{prefix}_{block.name}")
            else:
                _task(block, work, f"task_{prefix}_{block.name}")
    if len(shown) < len(blocks):
        with words, st.container(horizontal=True, vertical_alignment="center"):
            st.caption(_("There is more in this step, once you have had a go."), width="stretch")
            st.button(_("Show it now"), on_click=st.session_state.update, kwargs={opened: True})


@cache
def _picture(picture: Picture, pips: bool, _language: Language) -> str:
    return card_html([picture.draw()], pips)


@fragment()
def _question(question: Question, label: str, work: Work, key: str, holds_back: bool) -> None:
    @acting
    def save() -> None:
        text = entered(key) or ""
        # For an option that it does not know, Streamlit passes on whatever the page sent.
        if not isinstance(question, Choice) or text in question.lettered():
            work.answer(question, text)

    typed, prompt = work.typed(question), f"**{label}.** {unbroken(question.prompt)}"
    if typed and holds_back:
        st.rerun()  # To show the rest of the step.
    with st.container(border=True, key=f"question_{label}"):
        if isinstance(question, Choice):
            options = question.lettered()
            chosen = list(options).index(typed) if typed in options else None
            st.radio(prompt, options, chosen, format_func=options.__getitem__, key=key, on_change=save)
            was_pressed = False
        elif isinstance(question, Sentence):
            # Saved on leaving the box too, so that a long sentence is not lost for want of a button.
            st.text_area(prompt, typed, height=80, max_chars=question.longest, key=key, on_change=save)
            was_pressed = st.button(_("Keep it"), key=f"{key}_button", on_click=save)
        else:
            st.text_input(prompt, typed, key=key, on_change=save, autocomplete="off")
            action = _("Check") if question.is_marked else _("Keep it")
            was_pressed = st.button(action, key=f"{key}_button", on_click=save)
        if typed or was_pressed:
            st.html(reply_html(question.mark(typed)))


@fragment()
def _toy(toy: Toy, work: Work, key: str) -> None:
    def set_value(name: str, value: object) -> None:
        # A poll that was on its way as the step changed brings the old value again, and Streamlit takes it for new.
        if value != work.state(toy)[name]:
            work.move(toy, name, value)

    with st.container(key=f"toy_{toy.name}", gap="xsmall"):
        state, pips = work.state(toy), preferences.current().pips
        for is_pick, parts in groupby(laid_out(toy.parts(state), pips), key=lambda part: isinstance(part, Pick)):
            with st.container(horizontal=is_pick, gap="xsmall"):
                for part in parts:
                    if isinstance(part, str):
                        st.html(part)
                    elif isinstance(part, Buttons):
                        _buttons(part, key, partial(work.move, toy))
                    else:
                        _control(part, showing(f"{key}_{part.name}", state[part.name], partial(set_value, part.name)))


def _buttons(row: Buttons, prefix: str, press: Callable[[str], None]) -> None:
    with st.container(horizontal=True, gap="xxsmall", key=f"row_{prefix}_{row.name}"):
        for button in row.buttons:
            kind: Kind = "primary" if button.is_main else "secondary"
            pressed = acting(partial(press, button.name))
            st.button(literal(button.label), f"{prefix}_{button.name}", type=kind, on_click=pressed)


def _control(control: Slider | Pick, binding: dict[str, Any]) -> None:
    if isinstance(control, Slider):
        st.slider(control.label, control.low, control.high, **binding)
    else:
        options = control.options
        st.segmented_control(
            control.label, list(options), format_func=options.__getitem__, required=True, wrap=True, **binding
        )


@fragment()
def _task(task: Task, work: Work, key: str) -> None:
    board(work.attempt(task), key)
