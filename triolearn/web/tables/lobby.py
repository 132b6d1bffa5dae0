"""A table before it starts: the invitation, who has sat down, and the host's button."""

from collections.abc import Callable
from html import escape
from typing import Literal

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.tables import words
from triolearn.tables.guests import Guest
from triolearn.tables.screen import status
from triolearn.tables.table import Chair, Table
from triolearn.text import _
from triolearn.text.names import MAX_NAME
from triolearn.web import sharing
from triolearn.web.elements import keep_place, literal, showing_errors
from triolearn.web.rules.rules_in_play import note_table
from triolearn.web.tables.own_table import attendance
from triolearn.web.tables.standings import seat_badge
from triolearn.web.tables.table_parts import show_terms

_POLL_SECONDS = 1


def lobby(guest: Guest, table: Table, leave: Callable[[], None]) -> None:
    note_table(table.terms.rules)
    attendance().arrive(table.id)
    with st.container(key="lobby"):
        st.title(_("Table {code}").format(code=table.code))
        show_terms(table.terms)
    left, right = st.columns(2, gap="medium")
    with left:
        if table.own is None:
            _sit_down(guest, table)
        else:
            keep_place()
        with st.container(key="chairs", gap="xsmall"):
            for seat, chair in enumerate(table.chairs):
                _chair(guest, table, seat, chair)
        _start(guest, table)
    with right:
        sharing.invitation("tables", table.code or "")
        st.button(_("Back to the tables"), on_click=leave, type="tertiary")
    with st.container(key="table_watch"):
        _watch(guest, table)


@st.fragment(run_every=_POLL_SECONDS)
def _watch(guest: Guest, shown: Table) -> None:
    try:
        has_changed = guest.wait() != shown
    except TriolearnError:
        return  # The next poll tries again, and a click would say what is wrong.
    if has_changed:
        st.rerun()


def _sit_down(guest: Guest, table: Table) -> None:
    if len(table.people) == len(table.chairs):
        st.info(_("Every seat is taken. Stay here to watch the match."))
        return
    with st.form("sit", border=False):
        name = st.text_input(_("Your name"), max_chars=MAX_NAME, key="guest_name")
        if st.form_submit_button(_("Take a seat"), type="primary", width="stretch"):
            with showing_errors():
                guest.sit(name)
                st.rerun()


def _chair(guest: Guest, table: Table, seat: int, chair: Chair) -> None:
    is_own = chair is table.own_chair
    with st.container(key=f"chair_{seat}", horizontal=True, vertical_alignment="center", wrap=False):
        if chair.sitter is None:
            st.html(f'<div class="chair free">{seat_badge(seat)}{escape(_("Free seat"))}</div>')
            return
        notes = [_("you") if is_own else "", _("host") if chair is table.host else "", status(chair)]
        about = escape(" · ".join(filter(None, notes)))
        st.html(
            f'<div class="chair">{seat_badge(seat)}<bdi>{escape(chair.seat.name)}</bdi><small>{about}</small></div>'
        )
        may_free = is_own or (table.own is not None and table.host is table.own_chair)
        # Keyed by name, so that a click meant for one who has left cannot remove the next.
        label, key = _("Stand up") if is_own else _("Remove"), f"free_{seat}_{chair.seat.name}"
        if may_free and st.button(label, key=key, type="tertiary"):
            with showing_errors():
                guest.free(chair)
                st.rerun()


def _start(guest: Guest, table: Table) -> None:
    if table.host is None:
        return
    if table.host is not table.own_chair:
        st.write(literal(_("Waiting for {name} to start the match.").format(name=table.host.seat.name)))
        return
    free, can_do_without = len(table.chairs) - len(table.people), len(table.people) > 1
    with st.container(horizontal=True):
        kind: Literal["primary", "secondary"] = "primary" if can_do_without else "secondary"
        with_bots = st.button(words.start_label(free), key="start_table", type=kind, width="stretch")
        without = bool(free) and can_do_without and st.button(_("Start without bots"), width="stretch")
    if with_bots or without:
        with showing_errors():
            guest.start(with_bots)
            st.rerun()
