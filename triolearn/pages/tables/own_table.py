"""On every other page, the visitor's seat at a shared table is held, and there is a way back to it."""

from contextlib import suppress

from triolearn.classroom.attendance import Attendance
from triolearn.engine.errors import TriolearnError
from triolearn.pages.page import Part, address, go
from triolearn.pages.parts import group, link, notice
from triolearn.pages.visitor import Visitor
from triolearn.tables.screen import call_to_table, is_short_of_time
from triolearn.text import _

_ONLY_FOR_READING = "rules", "about"  # Nothing is lost when one of these gives way to the board.


def attendance(visitor: Visitor) -> Attendance:
    return visitor.remembered("attendance", visitor.token, lambda: Attendance(visitor.engine, visitor.token))


def hold_seat(visitor: Visitor, path: str) -> Part | None:
    """For the news of the page at this path. It gives the call to the table, if somebody is kept waiting."""
    with suppress(TriolearnError):  # The page itself says what is wrong.
        own = attendance(visitor)
        if path == "tables" or (path == "class" and not own.is_with_friends):
            own.come_in()
            return None
        own.step_out()
        found = own.hold_seat() if own.may_have_a_seat else None
        if found and (call := call_to_table(found.table)):
            back = address(found.page, code=found.code)
            if path in _ONLY_FOR_READING and is_short_of_time(found.table):
                go(back)
            return group("row table-call", notice(call), link(_("Back to the table"), back, primary=True), key="call")
    return None
