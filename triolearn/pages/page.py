"""What every page is: made from a visitor and an address's query, it gives screens and takes messages."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple, NoReturn
from urllib.parse import urlencode

from triolearn.pages.visitor import Visitor
from triolearn.play.message_loop import MessageLoop
from triolearn.play.screen import Json
from triolearn.storage.watching import look_again_in

Part = Json
Parts = Iterable[Part | None]  # None is left out.

_CATCH_UP = 0.5  # Seconds.


class File(NamedTuple):
    name: str
    mime: str
    data: bytes


class Redirect(Exception):
    def __init__(self, to: str) -> None:
        self.to = to


@lru_cache(maxsize=2048, typed=True)  # Each screen of a piece of work links to every item.
def address(path: str = "", **query: Hashable) -> str:
    """Relative to the app. What is empty is left out."""
    asked = urlencode({name: value for name, value in query.items() if value})
    return f"{path}?{asked}" if asked else path


def go(to: str) -> NoReturn:
    """Leave for another address, from any method of a page or any control's action."""
    raise Redirect(to)


class Page(ABC):
    """A control is a part with a `key` and an action. Only those on the last screen can be used."""

    place: str | None = None  # Which of the four places it belongs to.
    layout: Literal["narrow", "wide", "board", "projector"] = "narrow"
    has_menu = True

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        self.visitor, self.query = visitor, query
        self._actions: dict[str, Callable[[Any], object]] = {}
        self._loops: list[MessageLoop] = []
        self.open()

    def open(self) -> None:  # noqa: B027
        """Read the query, and find what the page is about."""

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def parts(self) -> Parts: ...

    def tools(self) -> Parts:
        """A few links or buttons for the bar at the top."""
        return ()

    def news(self) -> object:
        """Something cheap that changes when the screen does.

        It is asked after each screen, when a row that it has read is written, and when a `has_passed` in it comes true.
        """
        return self.unless_shown(any(loop.has_news() for loop in self._loops), False)

    @staticmethod
    def unless_shown(latest: object, shown: object) -> object:
        """For `news`: it differs from any other until the screen has caught up, even if that was taken just before."""
        if latest == shown:
            return None
        look_again_in(_CATCH_UP)
        return object()

    def number(self, name: str) -> int | str:
        """From the query: 1 if it is missing, and as it was given if it is no small number."""
        given = self.query.get(name, "1")
        return int(given) if given.isdecimal() and len(given) < 4 else given

    def screen(self) -> Json:
        controls: list[Part] = []
        parts, tools = _for_sending(self.parts(), controls), _for_sending(self.tools(), controls)
        self._actions = {control["key"]: control["on"] for control in controls}
        assert len(self._actions) == len(controls), "Two controls have one key."
        self._loops = [control["loop"] for control in controls if "loop" in control]
        return {"title": self.title(), "layout": self.layout, "parts": parts, "tools": tools}

    def handle(self, message: Json) -> File | None:
        """A message names a control `to`, and may have a `value`."""
        action = self._actions.get(str(message.get("to")))
        result = action(message.get("value")) if action else None
        return result if isinstance(result, File) else None


def _for_sending(parts: Parts, controls: list[Part]) -> list[Part]:
    sent = []
    for part in filter(None, parts):
        if part.get("on"):
            controls.append(part)
        plain = {name: value for name, value in part.items() if name not in ("on", "loop") and value is not None}
        sent.append(plain | {"parts": _for_sending(part["parts"], controls)} if "parts" in part else plain)
    return sent
