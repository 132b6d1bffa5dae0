"""The form for a question of her own."""

from collections.abc import Callable
from functools import partial
from html import escape
from string import ascii_uppercase
from typing import Any, Literal

import streamlit as st

from triolearn.answer_reader import LONGEST
from triolearn.classroom.building.bench import Bench
from triolearn.classroom.building.draft import Draft
from triolearn.classroom.building.writing import EMPTY_ROW, Writing, picture_in, read_back, with_row
from triolearn.course.practice import all_skills
from triolearn.coursework import WrongAnswer
from triolearn.coursework.own import LONGEST_TEXT, MOST_MARKS, MOST_OPTIONS, MOST_WRONG, Form
from triolearn.drawing.scene import board_scene
from triolearn.engine.errors import TriolearnError
from triolearn.pages.sandbox.cards import table_slot
from triolearn.play.sandbox.layout import BOX, read_layout
from triolearn.text import _
from triolearn.web import visitor
from triolearn.web.callbacks import next_deed
from triolearn.web.elements import acting, bound, keep_place, literal, picture, show_error, showing_errors
from triolearn.web.teach.builder.binding import doing, holding, numbers, select
from triolearn.web.teach.builder.words import form_names

_AS_SHE_TYPES: dict[str, Any] = {"live": "600ms", "autocomplete": "off"}

_Rows = Literal["wrong", "options"]


def show(bench: Bench, draft: Draft) -> None:
    writing, forms = draft.writing, form_names()

    def box(name: str) -> dict[str, Any]:
        return holding(f"own_{name}", getattr(writing, name), _writer(bench, name))

    st.text_area(_("The question"), max_chars=LONGEST_TEXT, height=90, **box("prompt"))
    chosen = bound("draft_own_form", writing.form, _writer(bench, "form"))
    st.radio(_("They answer with"), list(forms), list(forms).index(writing.form), forms.get, horizontal=True, **chosen)
    with st.container(gap="xsmall"):
        if writing.form == "choice":
            _options(bench, writing)
        elif writing.form == "written":
            st.caption(_("You read and mark the answers yourself."))
        else:
            example = "C(8,3)" if writing.form == "number" else "n(n-1)/2"
            hint = _("As a student would type it, such as {example}").format(example=example)
            st.text_input(_("The right answer"), max_chars=LONGEST, placeholder=hint, **_AS_SHE_TYPES, **box("answer"))
            _read_back(writing.form, writing.answer, is_right=True)
    if writing.form == "written":
        keep_place()
    else:
        with st.expander(_("Replies to wrong answers"), key="own_replies"):
            (_replies_to_options if writing.form == "choice" else _replies)(bench, writing)
    with st.expander(_("A picture from the sandbox"), key="own_picture"):
        _picture(bench, writing)
    with st.expander(_("Solution, marks and skill"), key="own_more"):
        solution = _("A solution, for students to read afterwards")
        st.text_area(solution, max_chars=LONGEST_TEXT, height=80, **box("solution"))
        with st.container(horizontal=True):
            worth = _writer(bench, "out_of")
            select(_("Worth"), numbers(1, MOST_MARKS), "own_marks", writing.out_of, worth, width=100)
            skills = {"": _("No skill")} | {skill.id: skill.title for skill in all_skills()}
            select(_("It counts towards"), skills, "own_skill", writing.skill, _writer(bench, "skill"))
    _ending(bench, draft)


def _writer(bench: Bench, name: str) -> Callable[[Any], None]:
    return lambda value: bench.write(**{name: value})


def _ending(bench: Bench, draft: Draft) -> None:
    deed, writing = next_deed("question"), draft.writing

    def add() -> None:
        try:
            deed.do(partial(bench.change, Draft.with_question))
        except TriolearnError as error:
            st.session_state["question_refused"] = bench.draft().writing, error

    with st.container(horizontal=True, gap="xsmall"):
        label = _("Keep the changes") if draft.being_edited else _("Add the question")
        st.button(label, "add_question", type="primary", on_click=acting(add))
        is_empty = not (writing.is_unsaved or draft.being_edited)
        st.button(_("Cancel"), "drop_question", disabled=is_empty, on_click=doing(bench, Draft.with_empty_form))
    refused, error = st.session_state.get("question_refused", (None, None))
    if refused == writing:
        show_error(error)


def _read_back(form: Form, typed: str, *, is_right: bool) -> None:
    if not typed.strip():
        keep_place()
        return
    try:
        mathml, value, accepted = read_back(form, typed)
    except TriolearnError as error:
        st.warning(literal(str(error)))
        return
    parts = [f"<small>{escape(_('Read as'))}</small>", mathml, "→" if mathml else "", f"<b>{escape(value)}</b>"]
    note = f"<small>{escape(accepted)}</small>" if is_right else ""
    # `st.html` drops MathML. Inside a block of HTML, Markdown is not read.
    st.markdown(f'<div class="read-back" role="status">{" ".join(parts)}{note}</div>', unsafe_allow_html=True)


def _shown(rows: tuple[WrongAnswer, ...], fewest: int, most: int) -> list[WrongAnswer]:
    """With an empty one at the end, while there is room."""
    used = max((at + 1 for at, row in enumerate(rows) if any(row)), default=0)
    return [*rows, *[EMPTY_ROW] * most][: min(max(used + 1, fewest), most)]


def _cell(bench: Bench, rows: _Rows, at: int, row: WrongAnswer, column: str) -> dict[str, Any]:
    def store(typed: str) -> None:
        bench.write(**{rows: with_row(getattr(bench.draft().writing, rows), at, **{column: typed})})

    longest = LONGEST if column == "answer" else LONGEST_TEXT
    return holding(f"own_{rows}_{at}_{column}", getattr(row, column), store) | _AS_SHE_TYPES | {"max_chars": longest}


def _options(bench: Bench, writing: Writing) -> None:
    filled = {}
    with st.container(gap="xsmall"):
        for at, row in enumerate(_shown(writing.options, 2, MOST_OPTIONS)):
            label, cell = _option_name(at), _cell(bench, "options", at, row, "answer")
            st.text_input(label, placeholder=label, label_visibility="collapsed", **cell)
            if row.answer.strip():
                filled[at] = row.answer
    right = writing.right if writing.right in filled else None
    # Named after the options, since Streamlit knows a choice by its words.
    name = f"draft_own_right_{hash(tuple(filled.items()))}"
    st.selectbox(
        _("The right option"),
        list(filled),
        None if right is None else list(filled).index(right),
        lambda at: f"{ascii_uppercase[at]}. {filled[at]}",
        placeholder=_("Choose one"),
        **bound(name, right, _writer(bench, "right")),
    )


def _option_name(at: int) -> str:
    return _("Option {letter}").format(letter=ascii_uppercase[at])


def _replies_to_options(bench: Bench, writing: Writing) -> None:
    st.caption(_("A question that makes them think again works better than a correction."))
    for at, row in enumerate(writing.options):
        if row.answer.strip() and at != writing.right:
            label = _("Reply to option {letter}").format(letter=ascii_uppercase[at])
            st.text_input(label, **_cell(bench, "options", at, row, "reply"))


def _replies(bench: Bench, writing: Writing) -> None:
    st.caption(_("A question that makes them think again works better than a correction."))
    for at, row in enumerate(_shown(writing.wrong, 1, MOST_WRONG)):
        with st.container(gap="xxsmall"):
            with st.container(horizontal=True, gap="xsmall"):
                label = _("Wrong answer {number}").format(number=at + 1)
                st.text_input(label, width=170, **_cell(bench, "wrong", at, row, "answer"))
                st.text_input(_("Reply {number}").format(number=at + 1), **_cell(bench, "wrong", at, row, "reply"))
            _read_back(writing.form, row.answer, is_right=False)


def _picture(bench: Bench, writing: Writing) -> None:
    def take_table() -> None:
        table = table_slot(visitor.current(), f"set {BOX}").read()[1]
        bench.write(picture=picture_in(str(table.get("layout", ""))))

    def take_link(link: str) -> None:
        bench.write(picture=picture_in(link))

    st.caption(_("Lay tiles on the sandbox's free table, then come back and use them."))
    with st.container(horizontal=True, gap="xsmall"):
        st.link_button(_("Open the sandbox"), f"sandbox?set={BOX}")
        st.button(_("Use what is on my table"), on_click=acting(take_table))
        if writing.picture:
            st.button(_("Remove the picture"), on_click=acting(partial(bench.write, picture="")))
    st.text_input(_("Or paste a link from the sandbox"), autocomplete="off", **holding("own_link", "", take_link))
    if writing.picture:
        with showing_errors():
            scene = board_scene(read_layout(writing.picture).board)
            picture(scene, round(min(320, 180 * scene.bounds()[2] / scene.bounds()[3])))
