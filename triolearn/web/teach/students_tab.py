"""The teacher's Students tab: the class list, and adding a roster to it."""

from functools import partial

import streamlit as st

from triolearn.classroom import identifiers
from triolearn.classroom.people import Pupil
from triolearn.classroom.roster.limits import MAX_CELL_LENGTH
from triolearn.classroom.teacher import Desk, Identifiers
from triolearn.text import _, ngettext
from triolearn.web.callbacks import name_box, next_deed
from triolearn.web.elements import acting, entered, literal, showing, showing_errors
from triolearn.web.teach import roster_form


def show(desk: Desk) -> None:
    listing, adding = st.columns(2, gap="large")
    with listing:
        _class_list(desk)
    with adding, st.container(), showing_errors():  # So that a preview does not move, and close, what is below.
        roster_form.show(desk)
    with adding, st.expander(_("One student is here under two names")):
        _merging(desk)


def _class_list(desk: Desk) -> None:
    pupils = desk.pupils()
    st.subheader(ngettext("{count} student", "{count} students", len(pupils)).format(count=len(pupils)))
    is_open = showing("is_open", desk.info().is_open, desk.let_in_new_names)
    st.checkbox(_("Students may type a name that is not on the list"), **is_open)
    with st.container(horizontal=True, vertical_alignment="center"):
        if kept := desk.identifiers():
            st.caption(literal(_("Beside each name: {heading}").format(heading=kept.heading)), width="stretch")
            with st.popover(_("Stop keeping it")):
                st.text(_("Every student's identifier will be erased."))
                st.button(_("Erase them"), on_click=acting(desk.forget_identifiers))
    for pupil in pupils:
        # Keyed, so that a name that is being typed stays in its box when a row above it goes.
        with st.container(
            key=f"pupil_{pupil.id}", horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False
        ):
            label = _unseen(_("Name of {name}").format(name=pupil.label))
            name_box(label, pupil.id, pupil.name, partial(desk.rename, pupil.id), label_visibility="collapsed")
            if kept:
                _identifier(desk, pupil, kept)
            note = _("joined") if pupil.has_joined else _("not yet")
            st.caption(literal(f"{pupil.label.removeprefix(pupil.name)} {note}".strip()), width=84)
            with st.popover(_("Remove"), key=f"ask_{pupil.id}"):
                st.text(_("All the work of {name} will be deleted.").format(name=pupil.label))
                st.button(_("Remove for good"), f"remove_{pupil.id}", on_click=acting(partial(desk.remove, pupil.id)))


def _identifier(desk: Desk, pupil: Pupil, kept: Identifiers) -> None:
    name_box(
        _unseen(_("Identifier of {name}").format(name=pupil.label)),
        f"identifier_{pupil.id}",
        kept.by_student.get(pupil.id, ""),
        partial(identifiers.correct, desk, pupil.id),
        longest=MAX_CELL_LENGTH,
        label_visibility="collapsed",
        width=150,
    )


def _unseen(label: str) -> str:
    """A screen reader gets a box's label as it is, backslashes too. Of hidden Markdown, only a picture matters."""
    return label.replace("![", "!\N{WORD JOINER}[")


def _merging(desk: Desk) -> None:
    labels = {pupil.id: pupil.label for pupil in desk.pupils()}
    turn, deed = st.session_state.get("merges", 0), next_deed("merge")
    keys = f"extra_{turn}", f"proper_{turn}"  # New keys empty the boxes.

    def merge() -> None:
        extra, proper = map(entered, keys)  # Either may have changed since the button was drawn.
        deed.do(partial(desk.merge, extra, proper))
        st.session_state["merges"] = turn + 1

    chosen = [
        st.selectbox(label, list(labels), None, lambda id: labels.get(id, ""), key, placeholder=_("Choose a student"))
        for label, key in zip([_("Move the work of"), _("To the student")], keys, strict=True)
    ]
    st.caption(_("The name whose work is moved is then removed. A task that either has solved stays solved."))
    st.button(_("Merge them"), f"merge_{turn}", disabled=not all(chosen), on_click=acting(merge))
