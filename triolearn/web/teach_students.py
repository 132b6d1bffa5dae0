"""The teacher's Students tab: the class list, and adding a roster to it."""

from functools import partial

import streamlit as st

from triolearn.classroom.teacher import Desk
from triolearn.play.seats import MAX_NAME
from triolearn.text import _, ngettext
from triolearn.web import teach_roster
from triolearn.web.elements import acting, literal, showing, showing_errors


def show(desk: Desk) -> None:
    listing, adding = st.columns(2, gap="large")
    with listing:
        _class_list(desk)
    with adding, showing_errors():
        teach_roster.show(desk)
    with adding, st.expander(_("One student is here under two names")):
        _merging(desk)


def _class_list(desk: Desk) -> None:
    pupils = desk.pupils()
    st.subheader(ngettext("{count} student", "{count} students", len(pupils)).format(count=len(pupils)))
    is_open = showing("is_open", desk.info().is_open, desk.let_in_new_names)
    st.checkbox(_("Students may type a name that is not on the list"), **is_open)

    def rename(student_id: str, key: str) -> None:
        desk.rename(student_id, st.session_state.pop(key))

    for pupil in pupils:
        key = f"name_{pupil.id}"
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
            label = literal(_("Name of {name}").format(name=pupil.label))
            on_change = acting(partial(rename, pupil.id, key))
            st.text_input(label, pupil.name, MAX_NAME, key=key, on_change=on_change, label_visibility="collapsed")
            note = _("joined") if pupil.has_joined else _("not yet")
            st.caption(literal(f"{pupil.label.removeprefix(pupil.name)} {note}".strip()), width=84)
            with st.popover(_("Remove"), key=f"ask_{pupil.id}"):
                st.text(_("All the work of {name} will be deleted.").format(name=pupil.label))
                st.button(_("Remove for good"), f"remove_{pupil.id}", on_click=acting(partial(desk.remove, pupil.id)))


def _merging(desk: Desk) -> None:
    labels = {pupil.id: pupil.label for pupil in desk.pupils()}
    extra = st.selectbox(
        _("Move the work of"), list(labels), None, labels.__getitem__, placeholder=_("Choose a student")
    )
    proper = st.selectbox(
        _("To the student"), list(labels), None, labels.__getitem__, placeholder=_("Choose a student")
    )
    st.caption(_("The name whose work is moved is then removed. A task that either has solved stays solved."))
    st.button(
        _("Merge them"), disabled=not (extra and proper), on_click=acting(lambda: desk.merge(extra or "", proper or ""))
    )
