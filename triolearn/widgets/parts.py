"""A lesson's toy or its questions, drawn by the same renderer as the app's pages and carried by anywidget."""

from collections.abc import Callable
from typing import Any, NoReturn

import traitlets
from anywidget import AnyWidget

from triolearn.drawing import interactive
from triolearn.engine.errors import TriolearnError
from triolearn.pages.page import Page, Parts
from triolearn.pages.visitor import Host, Visitor
from triolearn.play.screen import Json
from triolearn.text import spoken


class PartsWidget(AnyWidget):
    _esm = interactive.script("page/main.js")
    _css = interactive.page_styles()

    screen = traitlets.Dict().tag(sync=True)

    def __init__(self, address: str, parts: Callable[[Visitor], Parts]) -> None:
        self._address = address  # The browser keeps half-typed text under it.
        self._page = _PartsPage(parts)
        super().__init__(screen=self._screen())
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        self._page.visitor.message_id = reply = str(message.get("id", ""))
        try:
            self._page.handle(message)
            self.screen = self._screen() | {"reply": reply}
        except TriolearnError as error:  # An error in a callback would show only in Jupyter's log.
            self.screen = self.screen | {"reply": reply, "alert": str(error)}

    def _screen(self) -> Json:
        return self._page.screen() | {"address": self._address, "words": {}, "preferences": {"language": spoken().code}}

    def __repr__(self) -> str:
        return "<Something to move or to answer: run this cell to use it>"


class _PartsPage(Page):
    def __init__(self, parts: Callable[[Visitor], Parts]) -> None:
        self._parts = parts
        super().__init__(Visitor(Host(_no_database), ""), {})

    def title(self) -> str:
        return ""

    def parts(self) -> Parts:
        return self._parts(self.visitor)


def _no_database() -> NoReturn:
    raise NotImplementedError("A notebook keeps its work in a file.")
