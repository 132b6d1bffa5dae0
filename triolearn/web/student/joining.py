"""Joining a class: its code, then a name, and the wait if the teacher must approve."""

from functools import partial

import streamlit as st

from triolearn.classroom.member import Member, Standing, class_with_code
from triolearn.classroom.people import ClassInfo, Pupil, in_alphabetical_order
from triolearn.join_codes import TABLE_CODE, tidy_code
from triolearn.text import _
from triolearn.text.names import MAX_NAME, tidy
from triolearn.web import sharing, visitor
from triolearn.web.elements import acting, entered, go, keep_place, kept, literal, rerun_on_change


def class_in_address() -> ClassInfo | None:
    """A wrong code gets its message here."""
    code = tidy_code(st.query_params.get("code", ""))
    if not code:
        return None
    find = partial(class_with_code, visitor.database())
    found = kept("looked_up", code, lambda: sharing.look_up(code, find))
    if found is None and len(code) == TABLE_CODE:
        st.link_button(_("That looks like a table's code. Go to the table"), f"tables?code={code}")
    elif found is None:
        st.error(literal(_("No class has the code {code}. Check it on the board, and try again.").format(code=code)))
    return found


def code_box(title: str) -> None:
    def submit() -> None:
        if (typed := entered("typed_code")) is not None:
            st.session_state.pop("looked_up", None)
            go(code=tidy_code(typed))

    st.title(title)
    with st.form("code", border=False, width=360):
        st.text_input(_("The class code"), key="typed_code", autocomplete="off")
        st.form_submit_button(_("Continue"), type="primary", on_click=submit)


def choose_name(member: Member) -> None:
    def choices() -> tuple[ClassInfo, bool]:
        """Not the names themselves, which would move under a finger as others join."""
        return member.info(), any(not pupil.has_joined for pupil in member.names())

    with st.container(key="poll"):
        rerun_on_change(choices, choices())
    info, listed = member.info(), member.names()
    st.title(literal(info.name))
    candidates, typed = st.session_state.get("confirming", ((), None))
    if shortlist := [pupil for pupil in listed if pupil.id in candidates]:
        _confirm(member, shortlist, typed)
        return
    if free := [pupil for pupil in listed if not pupil.has_joined]:
        with st.container():
            st.subheader(_("Tap your name"))
            _names(free)
    else:
        keep_place()
    if info.is_open:
        with st.form("name", border=False, width=360):
            label = _("Not there? Type your name") if free else _("Your name")
            st.text_input(label, key="typed_name", max_chars=MAX_NAME, autocomplete="off")
            st.form_submit_button(_("Join"), type="primary", on_click=acting(partial(_join, member)))
    if joined := [pupil for pupil in listed if pupil.has_joined]:
        with st.expander(_("I have joined before, or somebody has picked my name")):
            st.caption(_("Tap your name. Your teacher will be asked, and then you get your work back."))
            _names(joined)


def _names(pupils: list[Pupil]) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for pupil in in_alphabetical_order(pupils):
            ask = partial(st.session_state.update, confirming=([pupil.id], None))
            st.button(literal(pupil.label), key=f"pick_{pupil.id}", on_click=ask)


def _join(member: Member) -> None:
    typed = entered("typed_name")
    if typed is None or member.standing().student_id:  # A second tap, after the first has joined.
        return
    if namesakes := member.namesakes(typed):
        st.session_state["confirming"] = [pupil.id for pupil in namesakes], typed
    else:
        member.join_as_new(typed)


def _confirm(member: Member, shortlist: list[Pupil], typed: str | None) -> None:
    """A slip of the finger would otherwise credit a whole lesson to somebody else."""

    def choose(student_id: str | None) -> None:
        try:
            if student_id:
                member.pick(student_id)
            elif typed:
                member.join_as_new(typed)
        finally:  # Last, since the run may be stopped here.
            st.session_state.pop("confirming", None)

    st.subheader(_("Is this you?"))
    for pupil in shortlist:
        label = literal(
            (_("I am {name}, on another device") if pupil.has_joined else _("I am {name}")).format(name=pupil.label)
        )
        st.button(label, pupil.id, type="primary", on_click=acting(partial(choose, pupil.id)))
    if typed:
        label = literal(_("No, I am new here: {name}").format(name=tidy(typed)))
        st.button(label, on_click=acting(partial(choose, None)))
    st.button(_("Back"), on_click=st.session_state.pop, args=("confirming", None))


def wait(member: Member, ticket: str) -> None:
    st.title(_("Ask your teacher"))
    st.write(_("Your teacher must approve this device. Show or tell them this number."))
    st.html(f'<div class="invitation"><strong class="code">{int(ticket)}</strong></div>')
    st.button(_("Cancel"), on_click=acting(member.leave))
    rerun_on_change(member.standing, Standing(ticket=ticket))
