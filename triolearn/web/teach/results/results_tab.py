"""The teacher's Results tab: students by assignment, and the exports."""

from functools import partial

import streamlit as st

from triolearn.classroom import export
from triolearn.classroom.results import grids, piles
from triolearn.classroom.results.summary import summaries
from triolearn.classroom.teacher import Desk
from triolearn.text import _, ngettext
from triolearn.web.elements import in_this_language, literal, show_error
from triolearn.web.live import live
from triolearn.web.teach.results import parts

_GRID = "results_grid"


def show(desk: Desk) -> None:
    # Translators: the name of a file, with no spaces.
    name = _("results-{code}").format(code=desk.info().code)
    with st.container(horizontal=True):
        for label, make, file in (
            (_("Excel workbook"), partial(export.xlsx_file, desk, parts.her_zone()), f"{name}.xlsx"),
            (_("CSV with commas"), partial(export.csv_file, desk), f"{name}.csv"),
            (_("CSV with semicolons"), partial(export.csv_file, desk, ";"), f"{name}.csv"),
        ):
            st.download_button(label, in_this_language(make), file, on_click="ignore")
    _marks(desk)


@live
def _marks(desk: Desk) -> None:
    all_work, kept = summaries(desk), desk.identifiers()
    with st.container(gap="xsmall"):
        told = _("To match your gradebook without names, keep an identifier from your roster, under Students.")
        if kept:
            told = _("The files have the column {heading}.").format(heading=kept.heading)
            if lacking := len(desk.pupils()) - len(kept.by_student):
                told += " " + _("Students who have none: {count}.").format(count=lacking)
        st.caption(literal(told))
        for damage in filter(None, (assignment.damage for assignment in desk.assignments())):
            show_error(damage)
        if count := sum(each.answers for each in piles.waiting(desk)):
            waits = ngettext(
                "{count} answer is waiting for your mark, so these marks may change.",
                "{count} answers are waiting for your mark, so these marks may change.",
                count,
            )
            st.warning(waits.format(count=count))
    if chosen := parts.grid(_GRID, grids.by_assignment(desk, all_work, parts.her_zone())).column:
        parts.unpick(_GRID)
        st.session_state["watching"] = chosen
        parts.open_tab("live")
