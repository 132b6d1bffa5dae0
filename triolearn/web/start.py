"""The first screen: one button to play, and beside it every other way to begin."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import SystemRandom
from typing import Final

import streamlit as st

from triolearn import bots
from triolearn.drawing.scene import board_scene
from triolearn.engine.errors import TriolearnError
from triolearn.engine.record import replay
from triolearn.engine.rules import DEFAULT_RULES, MIN_PLAYERS, Rules
from triolearn.files import parse_json
from triolearn.play import examples
from triolearn.play.seats import MAX_NAME, Seat, check_distinct, guess_bot, named, reseated, tidy
from triolearn.play.table import Table
from triolearn.text import _
from triolearn.text.game import bot_name
from triolearn.text.rules import preset_summary
from triolearn.text.scores import number
from triolearn.web import visitor
from triolearn.web.elements import picture, preset_picker, show_error, showing_errors

SitAt = Callable[[Table], None]

_PERSON = "person"
_MATCHES_LISTED = 8
_KEPT: Final = "session"  # A look at the Rules page must not clear the form.


def start_screen(sit_at: SitAt) -> None:
    left, right = st.columns([6, 5], gap="large")
    with left:
        st.title(_("Tri-ominos"))
        st.write(_("Dominoes with triangles. Match the corners, build bridges, close hexagons."))
        if st.button(_("Play against a bot"), key="quick_play", type="primary", width="stretch"):
            _deal(sit_at, DEFAULT_RULES, [Seat(""), Seat("", "greedy")])
        with st.container(key="hero", horizontal_alignment="center"):
            picture(board_scene(examples.example("triple_hexagon", DEFAULT_RULES).after()), width=300)
        _saved_matches(sit_at)
    with right:
        with st.container(border=True):
            _own_table(sit_at)
        with st.expander(_("Open a match file")):
            _open_file(sit_at)


@contextmanager
def _then_play() -> Iterator[None]:
    with showing_errors():
        yield
        st.rerun()


def _deal(sit_at: SitAt, rules: Rules, seats: list[Seat]) -> None:
    with _then_play():
        check_distinct(named(seats))
        sit_at(Table.deal(visitor.saved_matches(), rules, seats, SystemRandom()))


def _own_table(sit_at: SitAt) -> None:
    st.subheader(_("Or set the table"))
    rules_column, count_column = st.columns([2, 1])
    with rules_column:
        preset = preset_picker(key="preset", persist_state=_KEPT)
    rules = Rules.preset(preset)
    count = count_column.selectbox(
        _("Players"), range(MIN_PLAYERS, rules.max_players + 1), key="players", persist_state=_KEPT
    )
    st.caption(preset_summary(preset))
    seats = [_seat(place) for place in range(count)]
    is_short = (
        st.checkbox(_("Short game: one round"), key="short", persist_state=_KEPT) if rules.rounds is None else False
    )
    if st.button(_("Start this match"), width="stretch"):
        _deal(sit_at, Rules.preset(preset, rounds=1) if is_short else rules, seats)


def _seat(place: int) -> Seat:
    with st.container(horizontal=True, wrap=False):
        bot = _played_by(_("Seat {number}").format(number=place + 1), "greedy" if place else None, f"seat_{place}")
        if bot:
            return Seat("", bot)
        label = _("Name for seat {number}").format(number=place + 1)
        return Seat(
            st.text_input(
                label, max_chars=MAX_NAME, placeholder=_("Optional"), key=f"name_{place}", persist_state=_KEPT
            )
        )


def _played_by(label: str, bot: str | None, key: str, person: str | None = None) -> str | None:
    choices = [_PERSON, *bots.names()]
    choice = st.selectbox(
        label,
        choices,
        index=choices.index(bot or _PERSON),
        format_func=lambda choice: (person or _("A person")) if choice == _PERSON else bot_name(choice),
        key=key,
        persist_state=_KEPT,
    )
    return None if choice == _PERSON else choice


def _open_file(sit_at: SitAt) -> None:
    upload = st.file_uploader(_("A match that you downloaded"), key="upload")
    if upload is None:
        return
    try:
        match = replay(parse_json(upload.getvalue()))
    except TriolearnError as error:
        show_error(error)
        return
    seats = []
    for place, name in enumerate(match.players):
        label = _("Who plays seat {number}?").format(number=place + 1)
        person = _("{name} (a person)").format(name=tidy(name))
        seats.append(Seat(name, _played_by(label, guess_bot(name), f"{upload.file_id}_{place}", person)))
    if st.button(_("Open this match"), type="primary"):
        with _then_play():
            sit_at(Table.resume(visitor.saved_matches(), match, reseated(seats)))


def _saved_matches(sit_at: SitAt) -> None:
    journal = visitor.saved_matches()
    recent = journal.recent(_MATCHES_LISTED)
    if recent:
        st.subheader(_("Your matches"))
    for match_id in recent:
        try:
            table = Table(journal, match_id)
        except TriolearnError as error:
            show_error(error)
            continue
        match = table.match
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            chosen = st.button(_("Continue") if match.winner is None else _("See the result"), key=match_id)
            st.text(" · ".join(f"{n} {number(t)}" for n, t in zip(match.players, match.totals, strict=True)))
        if chosen:
            with _then_play():
                journal.bring_forward(match_id)
                sit_at(table)
