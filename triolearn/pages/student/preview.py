"""A teacher's draft, as a student would have it. Its answers last only until the page is loaded again."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from random import randrange

from sqlalchemy import Engine

from triolearn.classroom.teacher import Desk, previewed
from triolearn.coursework import Coursework, Marks, mark, read_coursework, write_coursework
from triolearn.coursework.sitting import Orders
from triolearn.engine.errors import TriolearnError
from triolearn.pages.controls import button
from triolearn.pages.page import Page, Parts, address, go
from triolearn.pages.parts import group
from triolearn.pages.student.binder import Binder
from triolearn.pages.student.doing import work_page
from triolearn.pages.visitor import Visitor
from triolearn.play.slot import MemorySlot
from triolearn.storage.settings import SavedSetting
from triolearn.text import _

_PATH = "preview"
_A_CLASS = 36


def preview_of(desk: Desk, token: str, work: Coursework) -> str:
    """Keep the draft with its class, point this browser at it, and give the address that shows it."""
    saved = desk.saved()
    for setting, value in (
        (previewed(saved.engine, saved.id), write_coursework(work)),
        (SavedSetting(saved.engine, token, _PATH), {"class": saved.id}),
    ):
        if setting.read() != value:
            setting.write(value)
    return _PATH


def end_preview(engine: Engine, token: str) -> None:
    """A preview shows the answers, so it must not wait for the next person at a shared computer."""
    SavedSetting(engine, token, _PATH).delete()


@dataclass(eq=False)
class _Pretender:
    slots: defaultdict[str, MemorySlot] = field(default_factory=lambda: defaultdict(MemorySlot))
    place: int = field(default_factory=lambda: randrange(_A_CLASS))
    orders: Orders = field(default_factory=Orders)


def preview_page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    class_id = visitor.setting(_PATH).read().get("class", "")
    if not (document := previewed(visitor.engine, class_id).read()):
        raise TriolearnError("no_preview")
    work, student = visitor.remembered(_PATH, document, lambda: (read_coursework(document), _Pretender()))

    def marks() -> Marks:
        return mark(work, {part: slot.read()[1] for part, slot in student.slots.items() if slot.read()[0]})

    def again() -> None:
        del visitor.memory[_PATH]
        go(_PATH)

    def tools() -> Parts:
        return [button("again", _("Preview: start again"), again)]

    def ending() -> Parts:
        release = partial(setattr, student, "orders", Orders(is_released=True))
        if work.is_test and work.feedback == "release" and not student.orders.is_released:
            yield group("row", button("release", _("Preview the feedback"), release, primary=True))

    slot, to = student.slots.__getitem__, partial(address, _PATH)
    binder = Binder(work, student, slot, marks, to, student.place, tools, ending, lambda: student.orders)
    return work_page(visitor, query, binder)
