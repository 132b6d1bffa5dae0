"""Adding a roster to a class, on the teacher's Students tab."""

import streamlit as st

from triolearn.classroom.roster import preview
from triolearn.classroom.teacher import Desk
from triolearn.text import _, ngettext
from triolearn.web.elements import acting, literal


def show(desk: Desk) -> None:
    st.subheader(_("Add a list of names"))
    turn = st.session_state.get("rosters_added", 0)  # New keys empty the boxes.
    pasted = st.text_area(_("Paste names, one to a line"), key=f"pasted_{turn}")
    upload = st.file_uploader(_("Or open a spreadsheet, or an export from Moodle or Classroom"), key=f"roster_{turn}")
    data = upload.getvalue() if upload else pasted
    if not upload and not pasted.strip():
        st.button(_("Preview"))  # Pressing it sends what has been pasted.
        return
    found = preview(data)
    if found.is_ambiguous:
        st.warning(_("This list can be read in more than one way. Check the names before you add them."))
    if found.readings:
        chosen = st.selectbox(_("How should it be read?"), list(found.readings), format_func=found.readings.__getitem__)
        found = preview(data, chosen)
    for note in found.notes:
        st.caption(literal(note))
    names = [student.name for student in found.students]
    new = desk.not_yet_listed(names)
    if len(new) < len(names):
        st.caption(_("In the class already, and not added again: {count}").format(count=len(names) - len(new)))

    def add() -> None:
        desk.add_roster(names)
        st.session_state["rosters_added"] = turn + 1

    label = ngettext("Add {count} student", "Add these {count} students", len(new)).format(count=len(new))
    st.button(label, type="primary", disabled=not new, on_click=acting(add))
    st.text("\n".join(f"{number}. {name}" for number, name in enumerate(new, 1)))
