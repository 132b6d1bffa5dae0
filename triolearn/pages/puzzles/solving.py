"""A puzzle. The address names it, so each has its own link."""

from collections.abc import Mapping

from triolearn.engine.errors import TriolearnError
from triolearn.pages.controls import board, button
from triolearn.pages.page import Page, Parts, go
from triolearn.pages.parts import group, heading, link, notice
from triolearn.pages.puzzles.links import ALL_PUZZLES, go_to_fresh, map_address, packs_of, puzzle_address
from triolearn.pages.puzzles.maps import AllPuzzlesPage, PackPage
from triolearn.pages.visitor import Visitor
from triolearn.play.puzzle.packs import STOCK, Pack, is_generated
from triolearn.play.puzzle.progress import LEVELS
from triolearn.puzzles.goals import KINDS
from triolearn.text import _
from triolearn.text.errors.machine import is_outage


def page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    """Whichever of the pages about puzzles the query asks for."""
    try:
        return _asked_for(visitor, query)
    except TriolearnError as error:
        if is_outage(error):
            raise  # The visit says so, and tries again.
        return _Missing(visitor, error)


def _asked_for(visitor: Visitor, query: Mapping[str, str]) -> Page:
    packs = packs_of(visitor)
    if query.get("daily", "") in map(str, LEVELS):
        pack = packs.daily(int(query["daily"]))
        go(puzzle_address(pack, pack.up_next()))
    pack = _pack_in(visitor, query)
    is_everything = pack.id == STOCK and not pack.kind
    if "map" in query:
        return AllPuzzlesPage(visitor, query) if is_everything else PackPage(visitor, query, pack)
    if "puzzle" not in query:
        go(puzzle_address(*packs.up_next()) if is_everything else puzzle_address(pack, pack.up_next()))
    return PuzzlePage(visitor, query, pack)


def _pack_in(visitor: Visitor, query: Mapping[str, str]) -> Pack:
    pack = packs_of(visitor).get(query.get("pack", STOCK))
    return pack.of_kind(query["kind"]) if pack.id == STOCK and query.get("kind") in KINDS else pack


class PuzzlePage(Page):
    place = "puzzles"
    layout = "board"

    def __init__(self, visitor: Visitor, query: Mapping[str, str], pack: Pack) -> None:
        super().__init__(visitor, query)
        self._map = ALL_PUZZLES if is_generated(pack.id) else map_address(pack)
        self._attempt = packs_of(visitor).attempt(pack, query["puzzle"])

    def title(self) -> str:
        return _("Puzzles")

    def tools(self) -> Parts:
        return link(_("All puzzles"), self._map), button("skip", _("Skip"), self._go_on)

    def parts(self) -> Parts:
        yield board("board", self._attempt, self.visitor, self._go_on_if_asked)

    def _go_on_if_asked(self) -> None:
        if self._attempt.wants_next:
            self._attempt.wants_next = False
            self._go_on()

    def _go_on(self) -> None:
        pack, puzzle = _pack_in(self.visitor, self.query), self._attempt.puzzle
        if is_generated(pack.id):
            go_to_fresh(self.visitor, puzzle.level)
        following = pack.after(puzzle.id)
        go(puzzle_address(pack, following) if following else self._map)


class _Missing(Page):
    place = "puzzles"

    def __init__(self, visitor: Visitor, error: TriolearnError) -> None:
        super().__init__(visitor, {})
        self._error = error

    def title(self) -> str:
        return _("Puzzles")

    def parts(self) -> Parts:
        yield heading(self.title())
        yield notice(self._error)
        yield group("row", link(_("All puzzles"), ALL_PUZZLES, primary=True))
