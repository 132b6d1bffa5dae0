"""The teacher's Assign tab: what she can add on one side, and the work that she is building on the other."""

import streamlit as st

from triolearn.classroom.teacher import Desk
from triolearn.web.teach.builder import given, giving, items, sources
from triolearn.web.teach.builder.binding import bench_of


def show(desk: Desk) -> None:
    bench = bench_of(desk)
    draft = bench.draft()
    with st.container():
        given.show(desk)
    adding, built = st.columns(2, gap="large")
    with adding:
        sources.show(bench, draft)
    with built, st.container(border=True, key="draft", gap="xsmall"):
        giving.show(bench, draft)
        items.show(bench, draft)
