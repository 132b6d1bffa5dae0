"""The sandbox: its choice of tables and challenges, and one table."""

from collections.abc import Mapping
from contextlib import suppress

from triolearn.drawing.scene import tiles_scene
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import tile_set
from triolearn.pages.controls import board
from triolearn.pages.page import Page, Part, Parts, address
from triolearn.pages.parts import card, fold, group, heading, link, picture, text
from triolearn.pages.sandbox.cards import challenge_card, layout_picture, table_slot
from triolearn.pages.sandbox.sharing import share_menu
from triolearn.pages.visitor import Visitor
from triolearn.play.sandbox.challenges import CHALLENGES, Challenge, challenge_called
from triolearn.play.sandbox.layout import BOX, SETS, Layout, read_layout
from triolearn.play.sandbox.table import Sandbox
from triolearn.text import _, ngettext


def sandbox_page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    return (TablePage if query.keys() & {"set", "challenge", "layout"} else ChoicePage)(visitor, query)


class ChoicePage(Page):
    place, layout = "puzzles", "wide"

    def title(self) -> str:
        return _("Sandbox")

    def parts(self) -> Parts:
        yield heading(self.title())
        yield group("halves", self._free_table(), group("column", self._other_sets(), _best_known()))
        yield heading(_("Open challenges"), 2)
        yield group("cards", *map(self._challenge, CHALLENGES.values()))

    def _challenge(self, challenge: Challenge) -> Part:
        best = challenge.best_in(table_slot(self.visitor, challenge.name).read()[1])
        return challenge_card(self.visitor, challenge, address("sandbox", challenge=challenge.name), best)

    def _free_table(self) -> Part:
        image = picture(tiles_scene(tile_set()[::6], 5), self.visitor.preferences.pips)
        with suppress(TriolearnError):
            own = read_layout(str(table_slot(self.visitor, f"set {BOX}").read()[1].get("layout")))
            image = layout_picture(self.visitor, own) if own.board else image
        words = text(_("Lay, turn and take back any tile. Your layout is saved as you go."), "quiet")
        return card(_("Free table"), address("sandbox", set=BOX), words, image=image)

    def _other_sets(self) -> Part:
        def to_set(largest: int) -> Part:
            count = len(tile_set(largest))
            words = ngettext("0 to {largest}: {count} tile", "0 to {largest}: {count} tiles", count)
            return link(words.format(largest=largest, count=count), address("sandbox", set=largest))

        links = (to_set(largest) for largest in SETS if largest != BOX)
        return fold(_("A set of another size"), group("row", *links))


def _best_known() -> Part:
    def to_layout(challenge: Challenge) -> Part:
        to = address("sandbox", challenge=challenge.name, layout=challenge.best_known.code)
        return link(f"{challenge.title} · {challenge.result(challenge.best_known)}", to)

    return fold(_("See the best known layouts"), group("row", *map(to_layout, CHALLENGES.values())))


class TablePage(Page):
    """Each set, challenge and link has a table of its own, so opening one never disturbs another."""

    place, layout = "puzzles", "board"

    def open(self) -> None:
        challenge = challenge_called(self.query["challenge"]) if "challenge" in self.query else None
        if "layout" in self.query:
            start = read_layout(self.query["layout"])
            name, challenge = f"link {start.digest}", challenge if start.largest == BOX and start.board else None
        elif challenge:
            start, name = Layout(), challenge.name
        elif (largest := self.number("set")) in SETS:
            start, name = Layout(largest=int(largest)), f"set {largest}"
        else:
            raise TriolearnError("bad_argument", name="set", low=SETS[0], high=SETS[-1], value=largest)
        self._table = Sandbox(table_slot(self.visitor, name), start, challenge)
        back = self.query.get("back", "")
        self._back = back if back.startswith("explore?") else None
        self.place = "learn" if self._back else self.place

    def title(self) -> str:
        return self._table.challenge.title if self._table.challenge else _("Sandbox")

    def parts(self) -> Parts:
        yield group("unseen", heading(self.title()))
        yield board("table", self._table, self.visitor)

    def tools(self) -> Parts:
        yield link(_("Back to the lesson"), self._back) if self._back else link(_("Sandbox"), "sandbox")
        yield share_menu(self.visitor, self._table)
