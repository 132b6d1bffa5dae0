"""A lesson's toy, drawn by the same renderer as the app's pages and carried by anywidget."""

from typing import Any, NoReturn

import traitlets
from anywidget import AnyWidget

from triolearn.course.toy import Toy
from triolearn.course.work import Work
from triolearn.drawing import interactive
from triolearn.engine.errors import TriolearnError
from triolearn.pages.lessons.toy import toy_part
from triolearn.pages.page import Page, Parts
from triolearn.pages.visitor import Host, Visitor
from triolearn.play.screen import Json
from triolearn.text import spoken


class ToyWidget(AnyWidget):
    _esm = interactive.script("page/main.js")
    _css = interactive.page_styles()

    screen = traitlets.Dict().tag(sync=True)

    def __init__(self, toy: Toy, work: Work) -> None:
        self._page = _ToyPage(toy, work)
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
        return self._page.screen() | {"address": "", "words": {}, "preferences": {"language": spoken().code}}

    def __repr__(self) -> str:
        return "<Something to move: run this cell to use it>"


class _ToyPage(Page):
    def __init__(self, toy: Toy, work: Work) -> None:
        self._toy, self._work = toy, work
        super().__init__(Visitor(Host(_no_database), ""), {})

    def title(self) -> str:
        return self._toy.name

    def parts(self) -> Parts:
        return [toy_part(self._toy, self._work, self.visitor)]


def _no_database() -> NoReturn:
    raise NotImplementedError("A notebook keeps its work in a file.")
