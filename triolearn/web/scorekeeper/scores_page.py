"""The Scores page: a scorekeeper for the boxed game, and the form that starts or changes its sheet."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from typing import Any

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import MIN_PLAYERS, Rules
from triolearn.scorekeeper.keeper import Scorekeeper
from triolearn.scorekeeper.sheets import begin, blank_sheet, shown_names
from triolearn.scorekeeper.words import standings
from triolearn.storage.sheets import SavedSheets
from triolearn.text import _, written_date
from triolearn.text.errors.machine import is_outage
from triolearn.text.names import MAX_NAME
from triolearn.web import visitor
from triolearn.web.callbacks import next_deed
from triolearn.web.elements import POLL_SECONDS, acting, fragment, kept, showing_errors
from triolearn.web.rules.house_rules import can_play, rules_picker
from triolearn.web.scorekeeper.scorepad import scorepad

_NEW, _AMEND = "new", "amend"


class _Place:
    """Where this tab is: at its sheet, or at one of the two forms."""

    def __init__(self, store: SavedSheets) -> None:
        self.store = store
        self.form: str | None = None
        self.keeper: Scorekeeper | None = None
        if recent := store.recent():
            try:
                self.keeper = Scorekeeper(store, recent[0].name)
            except TriolearnError as error:
                # One that cannot be read says why in the list of sheets.
                if is_outage(error):
                    raise

    def open_form(self, form: str | None) -> None:
        self.form = form
        if form and self.keeper:
            names = self.keeper.tally.sheet.players
            st.session_state["sheet_players"] = len(names)
            st.session_state.update({_name_key(seat): name for seat, name in enumerate(names)})

    def start(self, players: int, rules: Rules) -> None:
        sheet = blank_sheet(_typed_names(players), rules)
        visitor.may_start("match")
        self.keeper, self.form = Scorekeeper(self.store, begin(self.store, sheet)), None

    def amend(self, keeper: Scorekeeper, rules: Rules) -> None:
        keeper.amend(_typed_names(len(keeper.tally.totals)), rules)
        self.form = None

    def resume(self, name: str) -> None:
        keeper = Scorekeeper(self.store, name)
        keeper.bring_forward()
        self.keeper, self.form = keeper, None


def page() -> None:
    token = st.session_state["token"]
    place = kept("scorekeeper", token, lambda: _Place(SavedSheets(visitor.database(), token)))
    if place.keeper and not place.form:
        with st.container(key="toolbar"), st.popover(_("Sheets")):
            st.button(_("New or earlier sheet"), on_click=place.open_form, args=(_NEW,), width="stretch")
            st.button(_("Change names or rules"), on_click=place.open_form, args=(_AMEND,), width="stretch")
        _pad(place.keeper)
        return
    with st.container(key="sheet_form"):
        if place.keeper:
            st.button(_("Back to the sheet"), on_click=place.open_form, args=(None,))
        if place.keeper and place.form == _AMEND:
            _amending(place, place.keeper)
        else:
            _starting(place)
            _earlier(place)


# An entry reruns only the pad.
@fragment(run_every=POLL_SECONDS)
def _pad(keeper: Scorekeeper) -> None:
    scorepad(keeper)


def _starting(place: _Place) -> None:
    st.header(_("Keep score"))
    st.write(_("For a game with real tiles. Tap in each turn, and this page does the sums."))
    rules = rules_picker("scores")
    if rules is None:
        return
    counts = range(MIN_PLAYERS, rules.max_players + 1)
    st.session_state["sheet_players"] = min(st.session_state.get("sheet_players") or counts[0], counts[-1])
    chosen = st.segmented_control(_("Players"), counts, required=True, key="sheet_players", width="stretch")
    players = chosen or MIN_PLAYERS
    _name_boxes(players)
    start = acting(partial(next_deed("sheet").do, partial(place.start, players, rules)))
    is_playable = can_play(rules, [players], key="scores")
    st.button(_("Start keeping score"), type="primary", on_click=start, width="stretch", disabled=not is_playable)


def _amending(place: _Place, keeper: Scorekeeper) -> None:
    st.header(_("Change names or rules"))
    st.write(_("Every entry is kept, and scored again under the rules that are chosen here."))
    sheet = keeper.tally.sheet
    _name_boxes(len(sheet.players))
    rules: Rules | None = sheet.rules
    # The picker holds the visitor's latest choice, which a change of name must not bring with it.
    if st.checkbox(_("Change the rules too")):
        rules = rules_picker("scores")
    if rules is not None:
        st.button(_("Save"), type="primary", on_click=acting(partial(place.amend, keeper, rules)), width="stretch")


def _name_boxes(players: int) -> None:
    st.caption(_("Give the names in the order of play."))
    for seat in range(players):
        label = _("Player {number}").format(number=seat + 1)
        st.text_input(
            label,
            max_chars=MAX_NAME,
            placeholder=label,
            key=_name_key(seat),
            label_visibility="collapsed",
            persist_state="session",
        )


def _name_key(seat: int) -> str:
    return f"sheet_name_{seat}"


def _typed_names(players: int) -> Sequence[str]:
    return [st.session_state.get(_name_key(seat), "") for seat in range(players)]


def _earlier(place: _Place) -> None:
    if recent := place.store.recent():
        st.subheader(_("Your score sheets"))
    for row in recent:
        with showing_errors():
            _summary(place, row)


def _summary(place: _Place, row: Any) -> None:
    tally = Scorekeeper(place.store, row.name).tally
    day = (row.written_at - timedelta(minutes=st.context.timezone_offset or 0)).date()
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        label = _("Continue") if tally.winner is None else _("See the result")
        st.button(label, key=f"sheet_{row.name}", on_click=acting(partial(place.resume, row.name)))
        st.text(f"{standings(shown_names(tally.sheet), tally.totals)}\n{written_date(day)}")
