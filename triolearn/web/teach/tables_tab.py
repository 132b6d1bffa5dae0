"""A class at tables, on the teacher's desk."""

from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom

import streamlit as st

from triolearn.classroom import tables
from triolearn.classroom.people import pupils_of
from triolearn.classroom.teacher import Desk
from triolearn.engine.rules import MIN_PLAYERS
from triolearn.storage.classes import SavedClass
from triolearn.tables.table import TURN_LIMITS, Table, Terms
from triolearn.tables.words import but_for_length, terms_line, turn_limit
from triolearn.text import _, all_of, ngettext
from triolearn.web.elements import ACROSS_PAGES, showing_errors
from triolearn.web.live import live
from triolearn.web.teach.rules_choice import can_play, rules_picker, show_house_rules
from triolearn.web.teach.standings import standings_html

_KEY = "class_tables"
_USUAL_SIZE, _USUAL_LIMIT = 3, 60


def show(desk: Desk) -> None:
    split = _split_of(tables.standings(desk.saved()))
    actions, below = st.container(horizontal=True), st.container()
    with st.expander(_("Rules, table size and time")):
        chosen = _terms_form()
    with actions:
        _actions(desk, split, chosen)
    with below:
        if chosen is None:
            st.warning(_('New tables cannot play these rules. Open "Rules, table size and time" to put them right.'))
        _live(desk, split, chosen)


def _terms_form() -> tuple[Terms, int] | None:
    """The terms and the number of seats, or None while they are refused."""
    with st.container():
        rules = rules_picker(_KEY)
    if rules is None:
        return None
    limits, sizes = [0, *TURN_LIMITS], range(MIN_PLAYERS, rules.max_players + 1)
    with st.container(horizontal=True, wrap=False):
        usual = sizes.index(min(_USUAL_SIZE, rules.max_players))
        size = st.selectbox(_("Seats"), sizes, index=usual, key=f"{_KEY}_size", persist_state=ACROSS_PAGES)
        seconds = st.selectbox(
            _("Time for a move"),
            limits,
            index=limits.index(_USUAL_LIMIT),
            format_func=lambda seconds: turn_limit(seconds or None),
            key=f"{_KEY}_limit",
            persist_state=ACROSS_PAGES,
        )
    if rules.rounds != 1 and st.checkbox(_("Short game: one round"), True, f"{_KEY}_short", persist_state=ACROSS_PAGES):
        rules = replace(rules, rounds=1)
    # A table may start with seats to spare.
    return (Terms(rules, seconds or None), size) if can_play(rules, range(MIN_PLAYERS, size + 1), key=_KEY) else None


def _show_terms(terms: Terms) -> None:
    st.caption(terms_line(terms))
    show_house_rules(but_for_length(terms.rules))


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


@live
def _live(desk: Desk, split: str | None, chosen: tuple[Terms, int] | None) -> None:
    saved = desk.saved()
    found = tables.standings(saved)
    waiting = tables.unseated(saved, found)
    if _split_of(found) != split:
        st.rerun()
    if not found:
        if chosen:
            st.write(_offer(len(waiting), chosen[1]))
            _show_terms(chosen[0])
        return
    _show_terms(found[0].terms)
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
