"""Pieces that several pages use."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Final, TypeVar

import streamlit as st

from triolearn.drawing import interactive
from triolearn.drawing.shapes import Scene, described
from triolearn.drawing.svg import to_svg
from triolearn.engine.errors import TriolearnError
from triolearn.play.activity import Activity
from triolearn.text import _, speaking, spoken
from triolearn.web import preferences

ACROSS_PAGES: Final = "session"  # A look at another tab must not clear a form.

T = TypeVar("T")

_board = st.components.v2.component("triolearn_board", js=interactive.script(), css=interactive.styles())


def sent(key: str, name: str) -> Any:
    """What a component has sent. Its callback can come after the page has dropped it, and then there is nothing."""
    return st.session_state.get(key, {}).get(name)


def board(activity: Activity, key: str) -> None:
    # In a callback, because a message read from the return value is lost when a run is interrupted.
    def receive() -> None:
        activity.handle(sent(key, "message"))

    chosen = preferences.current()
    data = activity.screen() | {"lang": chosen.language, "pips": chosen.pips}
    _board(key=key, data=data, on_message_change=acting(receive))


def picture(scene: Scene, width: int | None = None) -> None:
    st.image(
        to_svg(scene, pips=preferences.current().pips, stands_alone=True),
        width=width or "content",
        alt=described(scene),
    )


def keep_place() -> None:
    """Stands in for something that comes and goes.

    Streamlit knows an element by its place. One that moves may be shown twice until the run ends, or be made anew and
    lose the focus.
    """
    st.empty()


def page_start(count: int, listed: int) -> int:
    """Where to begin in a list of puzzles that may be too long to show at once."""
    if count <= listed:
        keep_place()
        return 0
    return st.selectbox(_("From puzzle"), range(0, count, listed), format_func=lambda at: str(at + 1))


def go(**where: object) -> None:
    """Change the address, which names what a page shows."""
    st.query_params.from_dict({name: str(value) for name, value in where.items() if value})


def kept(name: str, identity: object, make: Callable[[], T]) -> T:
    """One object that lasts from run to run, until another identity is asked for."""
    if name not in st.session_state or st.session_state[name][0] != identity:
        st.session_state[name] = identity, make()
    found: T = st.session_state[name][1]
    return found


def entered(key: str) -> Any:
    """Asking by key would let a tap on Next stop this run, and the next run would see no change to save."""
    return st.session_state.to_dict().get(key)


def bound(name: str, stored: object, store: Callable[[Any], object]) -> dict[str, Any]:
    """The key and callback of a widget for a stored value. If that is changed elsewhere, the widget is made anew.

    A request on its way brings the old value, which Streamlit takes for a choice. So the old widget is not heard.
    """
    made = st.session_state.setdefault("remade", Counter())
    if st.session_state.get(f"{name}_{made[name]}", stored) != stored:
        made[name] += 1
    number, key = made[name], f"{name}_{made[name]}"

    def changed() -> None:
        if made[name] == number and key in st.session_state.to_dict():
            store(entered(key))

    return {"key": key, "on_change": acting(changed)}


def showing(name: str, stored: object, store: Callable[[Any], object]) -> dict[str, Any]:
    """As `bound`, for a widget that is given no default."""
    binding = bound(name, stored, store)
    st.session_state[binding["key"]] = stored
    return binding


def in_this_language(make: Callable[[], T]) -> Callable[[], T]:
    """For a download, which is made later, in a thread that belongs to no visitor."""
    language = spoken()

    def later() -> T:
        with speaking(language):
            return make()

    return later


def acting(action: Callable[[], object]) -> Callable[[], None]:
    """A callback that says why, if it is refused."""

    def callback() -> None:
        try:
            action()
        except TriolearnError as error:
            st.toast(literal(str(error)), duration="long")

    return callback


def literal(text: str) -> str:
    """Text for a place where Streamlit reads Markdown, such as a label or an alert."""
    escaped = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)
    # Emoji codes, bare addresses and arrows are found after unescaping, so a word joiner must break them.
    return re.sub(r"(\\[:@<>-])|(?<=www)(?=\\\.)", "\\g<0>\u2060", escaped)


@contextmanager
def showing_errors() -> Iterator[None]:
    try:
        yield
    except TriolearnError as error:
        show_error(error)


def show_error(error: TriolearnError) -> None:
    st.error(literal(str(error)))
