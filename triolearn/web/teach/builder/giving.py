"""The draft's title and terms, and the buttons that give it to the class."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

import streamlit as st

from triolearn.classroom import tables
from triolearn.classroom.building.bench import Bench, due_day, in_a_week
from triolearn.classroom.building.draft import Draft
from triolearn.coursework.piece import MOST_MINUTES, MOST_TRIES
from triolearn.pages.student.preview import preview_of
from triolearn.text import _, date_pattern, ngettext, pgettext
from triolearn.text.names import MAX_NAME
from triolearn.web import visitor
from triolearn.web.callbacks import next_deed
from triolearn.web.elements import acting, bound, keep_place, showing_errors
from triolearn.web.teach import printing
from triolearn.web.teach.builder import handing_on
from triolearn.web.teach.builder.binding import holding, numbers, select, show_source
from triolearn.web.teach.builder.words import feedback_names, terms_told


def show(bench: Bench, draft: Draft) -> None:
    title = holding("title", draft.title, _putter(bench, "title"))
    st.text_input(_("Title"), max_chars=MAX_NAME, placeholder=draft.suggested_title(), autocomplete="off", **title)
    _buttons(bench, draft)
    with st.container(gap="xsmall"):
        with showing_errors():
            due_day(draft, visitor.today())
        if draft.items and draft.writing.is_unsaved:
            st.warning(_("The question that you are writing is not in the work yet."))
        if tables.standings(bench.desk.saved()):
            st.warning(_("Assigning for now ends the class's tables, and their scores are not kept."))
    _terms(bench, draft)


def _putter(bench: Bench, name: str, convert: Callable[[Any], object] = lambda value: value) -> Callable[[Any], None]:
    return lambda value: bench.put(**{name: convert(value)})


def _buttons(bench: Bench, draft: Draft) -> None:
    deed, today, is_empty = next_deed("assign"), visitor.today(), not draft.items

    def assign(is_homework: bool) -> None:
        st.session_state["watching"] = deed.do(partial(bench.assign, today, is_homework=is_homework))
        show_source(None)
        st.query_params["tab"] = "live"

    def keep_preview(shown: Draft) -> str:
        return preview_of(bench.desk, visitor.who()[0], shown.work()) if shown.items else "preview"

    with st.container(horizontal=True, gap="xsmall"):
        now = acting(partial(assign, False))
        st.button(_("Assign for now"), type="primary", width="stretch", disabled=is_empty, on_click=now)
        # Kept again at the click, in case she has since looked at another class's draft.
        again = acting(lambda: keep_preview(bench.draft()))
        if is_empty:  # A link that is only greyed out is still read out as a link.
            st.button(_("Preview"), disabled=True)
        else:
            st.link_button(_("Preview"), keep_preview(draft), key="draft_preview", on_click=again)
        with st.popover(
            pgettext("button", "Share"), key="draft_share", on_change="rerun", disabled=is_empty
        ) as sharing:
            if sharing.open and draft.items:
                as_homework = partial(deed.do, partial(bench.assign, today, is_homework=True))
                handing_on.show(bench.desk, draft.work(), "draft", as_homework)
        if draft.is_test:
            _on_paper(draft)
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        # With no bounds, since the browser would keep back a day outside them, and the last one would be set.
        due = holding("due", draft.due or in_a_week(today), _putter(bench, "due"))
        st.date_input(_("Due"), min_value=date.min, max_value=date.max, format=date_pattern(), width=170, **due)
        st.button(_("Set as homework"), disabled=is_empty, on_click=acting(partial(assign, True)))


def _on_paper(draft: Draft) -> None:
    with st.popover(_("Print"), key="draft_print", on_change="rerun", disabled=not draft.items) as paper:
        if paper.open and draft.items:
            with showing_errors():
                draft.work().check()
                printing.built_test_downloads(draft.work(), "draft")


def _terms(bench: Bench, draft: Draft) -> None:
    labels = {pupil.id: pupil.label for pupil in bench.desk.pupils()}

    def students(label: str, name: str, placeholder: str) -> None:
        chosen = [each for each in getattr(draft, name) if each in labels]
        binding = bound(f"draft_{name}", chosen, _putter(bench, name, tuple))
        binding |= {"placeholder": placeholder, "select_all": False}
        st.multiselect(label, list(labels), chosen, lambda id: labels.get(id, ""), **binding)

    told = terms_told(draft.work()) if draft.is_test else []
    if draft.is_test and draft.minutes and (extra := len(labels.keys() & set(draft.extra_for))):
        told.append(_("Extra time for {count}").format(count=extra))
    only = len(labels.keys() & set(draft.only))
    for_some = ngettext("For {count} student", "For {count} students", only).format(count=only)
    told.append(for_some if only else _("For the whole class"))
    # Not in the label, since an expander closes when that changes.
    st.caption(" · ".join(told))
    with st.expander(_("Tries, time, feedback and students") if draft.is_test else _("Choose students")):
        if draft.is_test:
            _test_terms(bench, draft, partial(students, _("Extra time for"), "extra_for", _("Nobody")))
        else:
            keep_place()
        students(_("Only for"), "only", _("The whole class"))


def _test_terms(bench: Bench, draft: Draft, students: Callable[[], None]) -> None:
    with st.container(gap="xsmall"):
        with st.container(horizontal=True, gap="xsmall"):
            select(_("Tries"), numbers(1, MOST_TRIES), "tries", draft.tries, _putter(bench, "tries"), width=90)
            minutes = bound("draft_minutes", draft.minutes, _putter(bench, "minutes"))
            st.session_state.setdefault(minutes["key"], draft.minutes)  # With no default, the box can be emptied.
            st.number_input(_("Minutes"), 1, MOST_MINUTES, None, placeholder=_("No limit"), width=150, **minutes)
            select(_("Feedback"), feedback_names(), "feedback", draft.feedback, _putter(bench, "feedback"))
        if draft.minutes:
            with st.container(horizontal=True, gap="xsmall"):
                students()
                extra = holding("extra_minutes", draft.extra_minutes, _putter(bench, "extra_minutes"))
                st.number_input(_("Extra minutes"), 1, MOST_MINUTES, width=150, **extra)
