"""Joining a class: its code, then a name, and the wait if the teacher must approve."""

from functools import partial

import streamlit as st

from triolearn.classroom.member import Member, class_with_code
from triolearn.classroom.people import ClassInfo, Pupil
from triolearn.play.codes import TABLE_CODE, tidy_code
from triolearn.play.seats import MAX_NAME
from triolearn.text import _
from triolearn.web import sharing, visitor
from triolearn.web.elements import acting, go, kept, literal, rerun_on_change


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
        st.session_state.pop("looked_up", None)
        go(code=tidy_code(st.session_state["typed_code"]))

    st.title(title)
    with st.form("code", border=False, width=360):
        st.text_input(_("The class code"), key="typed_code", autocomplete="off")
        st.form_submit_button(_("Continue"), type="primary", on_click=submit)


def choose_name(member: Member) -> None:
    info, listed = member.info(), member.names()
    st.title(literal(info.name))
    if (typed := st.session_state.get("namesake")) and (namesakes := member.namesakes(typed)):
        _which_one(member, typed, namesakes)
        return
    if free := [pupil for pupil in listed if not pupil.has_joined]:
        st.subheader(_("Tap your name"))
        _names(member, free)
    if info.is_open:
        with st.form("name", border=False, width=360):
            label = _("Not there? Type your name") if free else _("Your name")
            st.text_input(label, key="typed_name", max_chars=MAX_NAME, autocomplete="off")
            st.form_submit_button(_("Join"), type="primary", on_click=acting(partial(_join, member)))
    if joined := [pupil for pupil in listed if pupil.has_joined]:
        with st.expander(_("I have joined before, or somebody has picked my name")):
            st.caption(_("Tap your name. Your teacher will be asked, and then you get your work back."))
            _names(member, joined)


def _names(member: Member, pupils: list[Pupil]) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for pupil in sorted(pupils, key=lambda pupil: pupil.name.casefold()):
            st.button(literal(pupil.label), key=f"pick_{pupil.id}", on_click=acting(partial(member.pick, pupil.id)))


def _join(member: Member) -> None:
    typed = st.session_state["typed_name"]
    namesakes = member.namesakes(typed)
    if not namesakes:
        member.join_as_new(typed)
    elif len(namesakes) == 1 and not namesakes[0].has_joined:
        member.pick(namesakes[0].id)
    else:
        st.session_state["namesake"] = typed


def _which_one(member: Member, typed: str, namesakes: list[Pupil]) -> None:
    def choose(student_id: str | None) -> None:
        st.session_state.pop("namesake", None)
        if student_id:
            member.pick(student_id)
        else:
            member.join_as_new(typed)

    st.write(literal(_("Somebody called {name} is already in this class.").format(name=namesakes[0].name)))
    for pupil in namesakes:
        label = _("I am {name}, on another device") if pupil.has_joined else _("I am {name}")
        st.button(literal(label.format(name=pupil.label)), pupil.id, on_click=acting(partial(choose, pupil.id)))
    st.button(_("I am somebody else with that name"), on_click=acting(partial(choose, None)))
    st.button(_("Back"), on_click=st.session_state.pop, args=("namesake", None))


def wait(member: Member, ticket: str) -> None:
    st.title(_("Ask your teacher"))
    st.write(_("Your teacher must approve this device. Show or tell them this number."))
    st.html(f'<div class="invitation"><strong class="code">{int(ticket)}</strong></div>')
    st.button(_("Cancel"), on_click=acting(member.leave))
    rerun_on_change(member.standing)
