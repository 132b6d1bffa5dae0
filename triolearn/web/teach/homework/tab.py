"""Work going out on one side, and hand-ins coming back on the other."""

import streamlit as st

from triolearn.classroom.teacher import Desk
from triolearn.text import _
from triolearn.web.teach.homework import collecting, giving


def show(desk: Desk) -> None:
    out, back = st.columns(2, gap="large")
    with out, st.container(key="homework_out"):
        st.subheader(_("Give it out"))
        giving.show(desk)
    with back, st.container(key="homework_back"):
        st.subheader(_("Take it in"))
        collecting.show(desk)
