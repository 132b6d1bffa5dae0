"""Dropping hand-ins on the desk, settling their names, and what became of each."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from triolearn.classroom.homework.dropped import short_path
from triolearn.classroom.homework.tray import LEAVE_OUT, NEW_STUDENT, Taken, Tray, Waiting
from triolearn.classroom.people import in_alphabetical_order
from triolearn.classroom.results.words import written_mark
from triolearn.classroom.teacher import Desk
from triolearn.text import N_, _, all_of
from triolearn.text.errors import quoted
from triolearn.web.elements import acting, entered, kept, literal, showing_errors
from triolearn.web.teach.plain_table import plain_table

_ARRIVALS = {
    "new": N_("Taken in"),
    "later": N_("A later hand-in"),
    "earlier": N_("Older than one that is in"),
    "repeat": N_("A repeat: nothing changed"),
}
_DOUBTS = {
    "unknown": N_("Nobody in the class has just this name."),
    "alike": N_("Several students have a name like this."),
    "sender": N_("In Moodle, it came from {sender}."),
    "other_link": N_("It is the same work, but from another class's link."),
    "two_copies": N_("This name is on work from two devices."),
    "two_names": N_("The same copy of the work was also handed in under another name."),
}
_MOST_LISTED = 100


def show(desk: Desk) -> None:
    turn = st.session_state.get("trays_cleared", 0)  # A new key empties the box.
    key = f"hand_ins_{desk.info().id}_{turn}"
    tray = kept("tray", key, Tray)
    label = _("Drop the students' files here, or a zip of them from Moodle or Classroom")
    uploads = st.file_uploader(label, accept_multiple_files=True, key=key)
    with st.container(), showing_errors(), st.spinner(_("Marking…")):
        tray.drop(desk, {each.file_id: (each.name, each.getvalue()) for each in uploads})
    labels = {pupil.id: pupil.label for pupil in in_alphabetical_order(desk.pupils())}
    with st.container():
        if tray.waiting:
            _settling(desk, tray, labels, key)
    with st.container(key="refused"):
        if tray.refused:
            st.error(_("Not taken in: {count}").format(count=len(tray.refused)))
            rows = [(short_path(path), error) for path, error in tray.refused[:_MOST_LISTED]]
            st.html(plain_table([_("File"), _("Why")], rows))
    with st.container():
        _taken(desk, tray.taken, labels)
    if (tray.taken or tray.refused) and not tray.waiting:
        st.button(_("Clear this list"), on_click=st.session_state.update, kwargs={"trays_cleared": turn + 1})
    elif not tray.waiting:
        st.caption(_("Answers are marked again here, and added to any work done in class. A repeat changes nothing."))


def _settling(desk: Desk, tray: Tray, labels: Mapping[str, str], key: str) -> None:
    keys = {number: f"{key}_whose_{number}" for number in list(tray.waiting)[:_MOST_LISTED]}

    def settle() -> None:
        tray.settle(desk, {number: entered(name) for number, name in keys.items()})

    with st.form(f"{key}_settling"):
        st.markdown("**{}**".format(_("Whose are these?")))
        for number, name in keys.items():
            if waiting := tray.waiting.get(number):
                _whose(waiting, labels, name)
        st.form_submit_button(_("Take these in"), type="primary", on_click=acting(settle))


def _whose(waiting: Waiting, labels: Mapping[str, str], key: str) -> None:
    paper = waiting.papers[0]
    given = paper.assignment
    choices = {student_id: label for student_id, label in labels.items() if given.is_for(student_id)}
    choices |= {NEW_STUDENT: _("Add as a new student")} if given.only is None else {}
    choices |= {LEAVE_OUT: _("Leave it out")}
    index = list(choices).index(waiting.likeliest) if waiting.likeliest in choices else None
    why = _(_DOUBTS[waiting.doubt]).format(sender=quoted(paper.sender))
    with st.container(gap="xxsmall"):
        label, hint = literal(f"{paper.file.name} · {given.title}"), _("Choose a student")
        st.selectbox(label, list(choices), index, choices.__getitem__, key, placeholder=hint)
        st.caption(literal(f"{why} ({paper.path.rpartition('/')[2]})"))


def _taken(desk: Desk, taken: list[Taken], labels: Mapping[str, str]) -> None:
    def watch(assignment_id: str) -> None:
        st.session_state["watching"] = assignment_id
        st.query_params["tab"] = "live"

    for given in reversed(desk.assignments()):
        if not (own := [each for each in taken if each.paper.assignment.id == given.id and each.student_id in labels]):
            continue
        marks, order, rows = desk.marks(given), list(labels), []
        for each in sorted(own, key=lambda each: order.index(each.student_id)):
            total = written_mark(marks[each.student_id].final if each.student_id in marks else 0)
            rows.append((labels[each.student_id], f"{total} / {given.work.out_of}", _(_ARRIVALS[each.arrival])))
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f"**{literal(given.title)}**", width="stretch")
            st.button(_("See the grid"), f"grid_of_{given.id}", on_click=partial(watch, given.id))
        st.html(plain_table([_("Student"), _("Mark so far"), _("File")], rows))
        begun = {*desk.register(given).hand_ins(), *(student for student, each in marks.items() if each.is_begun)}
        if missing := [format(label) for name, label in labels.items() if given.is_for(name) and name not in begun]:
            st.caption(literal(_("Nothing yet from: {names}").format(names=all_of(missing))))
