"""A table before it starts: the invitation, who has sat down, and the host's button."""

from collections.abc import Mapping
from functools import partial

from triolearn.drawing import look
from triolearn.pages.controls import button
from triolearn.pages.forms import Form
from triolearn.pages.page import Page, Part, Parts, address, go
from triolearn.pages.parts import group, heading, notice, text
from triolearn.pages.sharing import invitation
from triolearn.pages.tables.own_table import attendance
from triolearn.pages.tables.table_parts import terms_parts
from triolearn.pages.visitor import Visitor
from triolearn.tables import words
from triolearn.tables.guests import Guest
from triolearn.tables.screen import status
from triolearn.tables.table import Chair
from triolearn.text import _


class Lobby(Page):
    place, layout = "", "wide"

    def __init__(self, visitor: Visitor, query: Mapping[str, str], guest: Guest) -> None:
        super().__init__(visitor, query)
        self._guest, self._table, self._name = guest, guest.look(), Form("guest_name", guest.sit)
        attendance(visitor).arrive(self._table.id)

    def title(self) -> str:
        return _("Table {code}").format(code=self._table.code)

    def news(self) -> object:
        return self.unless_shown(self._guest.wait(), self._table)

    def parts(self) -> Parts:
        table = self._table = self._guest.wait()
        if table.is_started:
            go(address("tables", code=table.code))
        chairs = group("column", *(self._chair(seat, chair) for seat, chair in enumerate(table.chairs)), key="chairs")
        invited = group("box", invitation(self.visitor, "tables", table.code or ""))
        yield group("column", heading(self.title()), *terms_parts(table.terms))
        yield group("halves", group("stack", self._sitting(), chairs, self._starting()), invited)
        yield group("row", button("leave", _("Back to the tables"), self._leave))

    def _sitting(self) -> Part | None:
        if self._table.own is not None:
            return None
        if len(self._table.people) == len(self._table.chairs):
            return notice(_("Every seat is taken. Stay here to watch the match."), "waiting")
        return self._name.part(_("Your name"), _("Take a seat"))

    def _chair(self, seat: int, chair: Chair) -> Part:
        table, badge = self._table, {"type": "prose", "html": seat_badge(seat)}
        if chair.sitter is None:
            return group("chair free", badge, text(_("Free seat"), "quiet"))
        is_own = chair is table.own_chair
        notes = [_("you") if is_own else "", _("host") if chair is table.host else "", status(chair)]
        may_free = is_own or (table.own is not None and table.host is table.own_chair)
        # Keyed by name, so that a click meant for one who has left cannot remove the next.
        key, label = f"free_{seat}_{chair.seat.name}", _("Stand up") if is_own else _("Remove")
        return group(
            "chair",
            badge,
            text(chair.seat.name, "strong"),
            text(" · ".join(filter(None, notes)), "quiet"),
            button(key, label, partial(self._guest.free, chair)) if may_free else None,
        )

    def _starting(self) -> Part | None:
        table = self._table
        if table.host is None:
            return None
        if table.host is not table.own_chair:
            return notice(_("Waiting for {name} to start the match.").format(name=table.host.seat.name), "waiting")
        free, has_company = len(table.chairs) - len(table.people), len(table.people) > 1
        without = button("start_without", _("Start without bots"), partial(self._guest.start, with_bots=False))
        start = button("start_table", words.start_label(free), self._guest.start, primary=has_company)
        return group("row filled", start, without if free and has_company else None, key="starting")

    def _leave(self) -> None:
        attendance(self.visitor).leave()
        go(address("tables", another=1))


def seat_badge(seat: int) -> str:
    colour, symbol = look.SEAT_COLOURS[seat], look.SEAT_SYMBOLS[seat]
    return f'<span class="seat-badge" aria-hidden="true" style="background: {colour}">{symbol}</span>'
