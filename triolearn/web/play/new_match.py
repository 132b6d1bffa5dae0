"""The first screen: one button to play, and beside it every other way to begin."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from random import SystemRandom
from typing import Any, NamedTuple

import streamlit as st

from triolearn import bots
from triolearn.drawing.scene import board_scene
from triolearn.engine.errors import TriolearnError
from triolearn.engine.record import replay
from triolearn.engine.rules import DEFAULT_RULES, MIN_PLAYERS, Rules
from triolearn.files import parse_json
from triolearn.play.match.ladder import level_for, manner_of
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat, check_distinct, guess_bot, named, reseated
from triolearn.play.match.words import bot_with_level, level_name
from triolearn.play.rules import examples
from triolearn.play.rules.conflicts import refusal
from triolearn.play.rules.house_rules import Choice
from triolearn.text import _, spoken
from triolearn.text.names import MAX_NAME, tidy
from triolearn.text.scores import number
from triolearn.web import visitor
from triolearn.web.elements import ACROSS_PAGES, bound, keep_place, literal, picture, show_error, showing_errors
from triolearn.web.play.reviews import uploaded_match
from triolearn.web.rules.house_rules import can_play, rules_picker, show_house_rules
from triolearn.web.rules.rules_form import stored_choice

SitAt = Callable[[SavedMatch], None]

_PERSON, _AT_LEVEL = "person", "level"
_MATCHES_LISTED = 8


class _Options(NamedTuple):
    """Each is asked once, and holds for both ways to start."""

    level: str
    is_short: bool
    is_practice: bool

    def applied_to(self, choice: Choice) -> Choice:
        return choice.with_values({"rounds": 1}) if self.is_short else choice


def start_screen(sit_at: SitAt) -> None:
    recent = _recent_matches()
    level = level_for([saved for saved in recent if isinstance(saved, SavedMatch)])
    left, right = st.columns([6, 5], gap="large")
    with left:
        st.title(_("Tri-ominos"))
        st.write(_("Dominoes with triangles. Match the corners, build bridges, close hexagons."))
        options = _quick_play(sit_at, level)
        with st.container(key="hero", horizontal_alignment="center"):
            picture(board_scene(examples.example("triple_hexagon", DEFAULT_RULES).after()), width=300)
        _saved_matches(sit_at, recent)
    with right:
        with st.container(border=True):
            _own_table(sit_at, options)
        with st.expander(_("Open a match file")):
            _open_file(sit_at)


@contextmanager
def _then_play() -> Iterator[None]:
    with showing_errors():
        yield
        st.rerun()


def _quick_play(sit_at: SitAt, level: str) -> _Options:
    pressed = st.button(_("Play against a bot"), key="quick_play", type="primary", width="stretch")
    # The level is in the key, so that a win moves the choice up.
    bot = st.segmented_control(
        _("Level"),
        bots.names(),
        default=level,
        required=True,
        format_func=level_name,
        key=f"level_from_{level}",
        on_change=_unseat_bots,
        label_visibility="collapsed",
        width="stretch",
        persist_state=ACROSS_PAGES,
    )
    captions = st.container()
    is_short = st.checkbox(_("Short game: one round"), key="short", persist_state=ACROSS_PAGES)
    is_practice = st.checkbox(_("Practice game: moves can be undone"), key="practice", persist_state=ACROSS_PAGES)
    options = _Options(bot, is_short, is_practice)
    with captions:
        rules = _quick_rules(options)
        st.caption(manner_of(bot, rules))
    if pressed:
        _deal(sit_at, rules, [Seat(""), Seat("", bot)], is_practice)
    return options


def _quick_rules(options: _Options) -> Rules:
    """One press always plays: rules that are refused give way to their preset, and it says so."""
    stored = stored_choice()
    choice = options.applied_to(stored)
    if refused := refusal(choice, [MIN_PLAYERS]):
        choice = options.applied_to(Choice(choice.preset))
        said = _("Rules: {name}, since your house rules cannot be played. {reason}")
        st.caption(said.format(name=choice.name, reason=refused.error))
    elif stored.values != Choice().values:  # Ticking a box must not move it.
        st.caption(_("Rules: {name}").format(name=choice.name))
    else:
        keep_place()
    return choice.rules()


def _deal(sit_at: SitAt, rules: Rules, seats: list[Seat], practice: bool) -> None:
    with _then_play():
        check_distinct(named(seats))
        visitor.may_start("match")
        sit_at(SavedMatch.deal(visitor.saved_matches(), rules, seats, SystemRandom(), practice))


def _own_table(sit_at: SitAt, options: _Options) -> None:
    st.subheader(_("Or set the table"))
    with st.container():
        rules = rules_picker("play")
    if rules is None:
        return
    count = st.selectbox(
        _("Players"), range(MIN_PLAYERS, rules.max_players + 1), key="players", persist_state=ACROSS_PAGES
    )
    seats = [_seat(place, options.level) for place in range(count)]
    rules = options.applied_to(Choice.of(rules)).rules()
    ticked = {
        _("Short game: one round"): options.is_short,
        _("Practice game: moves can be undone"): options.is_practice,
    }
    with st.container():  # Always there, so that the button keeps its place.
        if any(ticked.values()):
            st.caption("  \n".join(label for label, is_ticked in ticked.items() if is_ticked))
        is_playable = can_play(rules, [count], key="play")
    if st.button(_("Start this match"), width="stretch", disabled=not is_playable):
        _deal(sit_at, rules, seats, options.is_practice)


def _chosen_seats() -> dict[int, str]:
    chosen: dict[int, str] = st.session_state.setdefault("chosen_seats", {})
    return chosen


def _unseat_bots() -> None:
    """A level is for every bot at the table, until a seat is given another."""
    chosen = _chosen_seats()
    for place in [place for place, player in chosen.items() if player != _PERSON]:
        chosen[place] = _AT_LEVEL


def _seat(place: int, level: str) -> Seat:
    chosen = _chosen_seats().get(place, _AT_LEVEL if place else _PERSON)
    player = level if chosen == _AT_LEVEL else chosen
    # The browser names an option by its label, so each language has its own box.
    binding = bound(f"seat_{place}_{spoken().code}", player, partial(_chosen_seats().__setitem__, place))
    with st.container(horizontal=True, wrap=False):
        bot = _played_by(_("Seat {number}").format(number=place + 1), player, **binding)
        if bot:
            return Seat("", bot)
        label = _("Name for seat {number}").format(number=place + 1)
        return Seat(
            st.text_input(
                label, max_chars=MAX_NAME, placeholder=_("Optional"), key=f"name_{place}", persist_state=ACROSS_PAGES
            )
        )


def _played_by(label: str, player: str | None, person: str | None = None, **widget: Any) -> str | None:
    choices = [_PERSON, *bots.names()]
    choice = st.selectbox(
        label,
        choices,
        index=choices.index(player or _PERSON),
        format_func=lambda choice: (person or _("A person")) if choice == _PERSON else bot_with_level(choice),
        **widget,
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
    if match.rules != DEFAULT_RULES:
        st.caption(_("Rules: {name}").format(name=Choice.of(match.rules).name))
    show_house_rules(match.rules)
    if match.winner is None and (refused := refusal(Choice.of(match.rules), [len(match.players)])):
        st.warning(literal(str(refused.error)))
    seats = []
    for place, name in enumerate(match.players):
        label = _("Who plays seat {number}?").format(number=place + 1)
        person = _("{name} (a person)").format(name=tidy(name))
        seats.append(Seat(name, _played_by(label, guess_bot(name), person, key=f"{upload.file_id}_{place}")))
    with st.container(horizontal=True):
        to_play = st.button(_("Open this match"), type="primary")
        to_review = st.button(_("Review this match"), disabled=not match.rounds[0].moves)
    if to_play:
        with _then_play():
            visitor.may_start("match")
            sit_at(SavedMatch.resume(visitor.saved_matches(), match, reseated(seats)))
    if to_review:
        with _then_play():
            visitor.may_start("match")
            st.session_state["review"] = uploaded_match().review(match, reseated(seats))


def _recent_matches() -> list[SavedMatch | TriolearnError]:
    journal = visitor.saved_matches()
    found: list[SavedMatch | TriolearnError] = []
    for match_id in journal.recent(_MATCHES_LISTED):
        try:
            found.append(SavedMatch(journal, match_id))
        except TriolearnError as error:
            found.append(error)
    return found


def _saved_matches(sit_at: SitAt, recent: Sequence[SavedMatch | TriolearnError]) -> None:
    if recent:
        st.subheader(_("Your matches"))
    for saved in recent:
        if isinstance(saved, TriolearnError):
            show_error(saved)
            continue
        match = saved.match
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            chosen = st.button(_("Continue") if match.winner is None else _("See the result"), key=saved.id)
            st.text(" · ".join(f"{n} {number(t)}" for n, t in zip(match.players, match.totals, strict=True)))
        if chosen:
            with _then_play():
                visitor.saved_matches().bring_forward(saved.id)
                sit_at(saved)
