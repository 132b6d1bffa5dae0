"""A match at a table with friends, as a player or a spectator sees it."""

from collections.abc import Mapping
from functools import partial

from triolearn.files import dump_json
from triolearn.pages.controls import board, button
from triolearn.pages.page import File, Page, Parts, address, go
from triolearn.pages.parts import heading, menu, text
from triolearn.pages.play.downloads import download_parts
from triolearn.pages.sharing import invitation
from triolearn.pages.tables.own_table import attendance
from triolearn.pages.tables.table_parts import house_rules_menu, sit_at
from triolearn.pages.visitor import Visitor
from triolearn.tables.guests import Guest
from triolearn.text import _, pgettext


class SharedMatchPage(Page):
    place, layout = "", "board"

    def __init__(self, visitor: Visitor, query: Mapping[str, str], guest: Guest) -> None:
        super().__init__(visitor, query)
        self._game = sit_at(visitor, guest.game(visitor.host.thinker))

    def title(self) -> str:
        return _("Table {code}").format(code=self._game.table.code)

    def parts(self) -> Parts:
        return [board("board", self._game, self.visitor)]

    def tools(self) -> Parts:
        game = self._game
        yield button("leave", _("Leave"), self._leave)
        yield house_rules_menu(game.table.terms)
        yield menu(
            pgettext("table", "Share"),
            heading(self.title(), 2),
            *(self._downloads() if game.viewer is not None else ()),
            text(_("The seats are taken, so whoever joins now will watch."), "quiet"),
            invitation(self.visitor, "tables", game.table.code or ""),
            key="share",
        )

    def _downloads(self) -> Parts:
        yield from download_parts(self._game.saved)
        for played in reversed(range(1, self._game.saved.number)):
            label = _("Download match {number}").format(number=played)
            yield button(f"download_{played}", label, partial(self._earlier_file, played))

    def _earlier_file(self, played: int) -> File:
        record = dump_json(self._game.saved.earlier(played).finished_record(), depth=4)
        return File(f"triolearn-match-{played}.json", "application/json", record)

    def _leave(self) -> None:
        self._game.leave()
        attendance(self.visitor).leave()
        go(address("tables", another=1))
