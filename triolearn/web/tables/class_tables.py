"""A class at tables, on the teacher's page and on a student's."""

from collections.abc import Sequence
from random import SystemRandom

import streamlit as st

from triolearn.classroom import tables
from triolearn.classroom.member import Member
from triolearn.classroom.people import pupils_of
from triolearn.classroom.teacher import Desk
from triolearn.storage.classes import SavedClass
from triolearn.tables.table import Table, Terms
from triolearn.text import _, all_of, ngettext
from triolearn.web.elements import LIVE_SECONDS, keep_place, kept, showing_errors
from triolearn.web.tables.standings import standings_html
from triolearn.web.tables.table_parts import has_house_rules, house_rules_button, live_board, show_terms, terms_form
from triolearn.web.workers import shared_workers


def teacher_tab(desk: Desk) -> None:
    split = _split_of(tables.standings(desk.saved()))
    actions, live = st.container(horizontal=True), st.container()
    with st.expander(_("Rules, table size and time")):
        chosen = terms_form("class_tables", size=3, limit=60, is_short=True)
    with actions:
        _actions(desk, split, chosen)
    with live:
        if chosen is None:
            st.warning(_('New tables cannot play these rules. Open "Rules, table size and time" to put them right.'))
        _live(desk, split, chosen)


def student_table(member: Member) -> None:
    seat = st.session_state["token"], tables.seat_of(member)
    game = kept("table", seat, lambda: tables.game_of(member, shared_workers()))
    if has_house_rules(game.table.terms):
        with st.container(key="toolbar", horizontal=True):
            house_rules_button(game.table.terms)
    else:
        keep_place()
    live_board(game)


def _split_of(found: Sequence[Table]) -> str | None:
    """Changes when the class is split, split again, or its tables are ended."""
    return found[0].id if found else None


def _actions(desk: Desk, split: str | None, chosen: tuple[Terms, int] | None) -> None:
    to_end = False
    if split:
        # The keys change with the tables, which closes the question, and keeps a late answer from the new ones.
        with st.popover(_("Split again"), key=f"split_again_{split}"):
            st.write(_("The matches in play will end, and their scores will be lost."))
            to_split = st.button(_("Make new tables"), f"split_{split}", type="primary", disabled=not chosen)
        with st.popover(_("End the tables"), key=f"ask_end_{split}"):
            st.write(_("The students will go back to their tasks, and the scores will be lost."))
            to_end = st.button(_("End them now"), f"end_{split}", type="primary")
    else:
        to_split = st.button(_("Split the class into tables"), type="primary", disabled=not chosen)
    with showing_errors():
        if to_split and chosen:
            tables.split(desk, *chosen, SystemRandom())
            st.rerun()
        if to_end:
            tables.end_tables(desk)
            st.rerun()


@st.fragment(run_every=LIVE_SECONDS)
def _live(desk: Desk, split: str | None, chosen: tuple[Terms, int] | None) -> None:
    with showing_errors():
        saved = desk.saved()
        found = tables.standings(saved)
        waiting = tables.unseated(saved, found)
        if _split_of(found) != split:
            st.rerun()
        if not found:
            if chosen:
                st.write(_offer(len(waiting), chosen[1]))
                show_terms(chosen[0])
            return
        show_terms(found[0].terms)
        st.html(standings_html(found, _labels(saved)))
        if waiting:
            st.text(_("Without a table: {names}").format(names=all_of(pupil.label for pupil in waiting)))
            if st.button(_("Seat them at new tables"), disabled=not chosen) and chosen:
                tables.seat_the_rest(desk, *chosen, SystemRandom())
                st.rerun()


def _offer(count: int, size: int) -> str:
    if not count:
        return _("Once students have joined, one click seats them at tables, each on their own device.")
    return ngettext(
        "{count} student has joined, and will play against a bot.",
        "{count} students have joined. They will be seated at random, up to {size} at a table.",
        count,
    ).format(count=count, size=size)


def _labels(saved: SavedClass) -> dict[str, str]:
    return {pupil.id: pupil.label for pupil in pupils_of(saved)}
