"""The parts of a screen that send a message. Each checks what it is sent, so an action gets only a value on offer."""

from base64 import b64decode
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar

from triolearn.engine.errors import TriolearnError
from triolearn.files import MAX_MEGABYTES
from triolearn.pages.page import Part
from triolearn.pages.visitor import Visitor
from triolearn.play.activity import Activity
from triolearn.text.names import MAX_NAME

T = TypeVar("T")


def button(key: str, label: str, act: Callable[[], object] | None, *, primary: bool = False) -> Part:
    """It is disabled with no action. An action that gives a `File` downloads it."""
    on = (lambda _value: act()) if act else None
    return {"type": "button", "key": key, "label": format(label), "primary": primary, "disabled": not act, "on": on}


def choice(
    key: str,
    label: str,
    options: Mapping[T, str],
    chosen: T | None,
    choose: Callable[[T], object],
    style: Literal["pills", "list", "select"] = "pills",
) -> Part:
    by_name = {str(value): value for value in options}

    def on(name: Any) -> object:
        return choose(by_name[name]) if isinstance(name, str) and name in by_name else None

    offered = [{"value": name, "label": format(options[value])} for name, value in by_name.items()]
    return {
        "type": "choice",
        "key": key,
        "label": label,
        "options": offered,
        "value": str(chosen),
        "style": style,
        "on": on,
    }


def tick(key: str, label: str, is_ticked: bool, change: Callable[[bool], object]) -> Part:
    return {"type": "tick", "key": key, "label": label, "value": is_ticked, "on": lambda value: change(value is True)}


def field(
    key: str,
    label: str,
    value: str,
    enter: Callable[[str], object],
    *,
    submit: str | None = None,
    longest: int = MAX_NAME,
    hint: str | None = None,
    is_numeric: bool = False,
) -> Part:
    """A line of text, sent on Enter and on leaving it. With `submit`, on Enter and by a button of that name."""

    def on(typed: Any) -> object:
        return enter(sendable(typed[:longest])) if isinstance(typed, str) else None

    options = {"submit": submit, "longest": longest, "hint": hint, "numeric": is_numeric}
    return {"type": "field", "key": key, "label": label, "value": value, "on": on} | options


def sendable(typed: str) -> str:
    """Half of a character, which JSON allows, could be neither stored nor sent back."""
    return typed.encode("utf-8", "replace").decode()


def upload(key: str, label: str, take: Callable[[bytes], object]) -> Part:
    def on(encoded: Any) -> object:
        if encoded == "too large":
            raise TriolearnError("file_too_large", limit=MAX_MEGABYTES)
        try:
            data = b64decode(encoded, validate=True)
        except (TypeError, ValueError):
            raise TriolearnError("bad_message") from None
        return take(data)

    return {"type": "upload", "key": key, "label": label, "most": MAX_MEGABYTES * 2**20, "on": on}


def board(key: str, activity: Activity, visitor: Visitor, after: Callable[[], object] = lambda: None) -> Part:
    """In the layout "board" it fills the page. `after` follows each of its messages."""

    def on(message: Any) -> None:
        activity.handle(message)
        after()

    screen = activity.screen() | {"lang": visitor.preferences.language, "pips": visitor.preferences.pips}
    return {"type": "board", "key": key, "screen": screen, "on": on, "loop": activity}
