"""A match, or the review of a match file, on a board that fills the page."""

from collections.abc import Mapping
from random import Random, SystemRandom

from triolearn.engine.errors import TriolearnError
from triolearn.pages.controls import board
from triolearn.pages.page import Page, Parts, address, go
from triolearn.pages.parts import link
from triolearn.pages.play.current import MATCH, NEW_MATCH, current_match
from triolearn.pages.play.downloads import download_menu
from triolearn.pages.play.new_match import NewMatchPage
from triolearn.pages.play.reviews import bookmarks, uploaded_match
from triolearn.pages.visitor import Visitor
from triolearn.play.match.game import Game
from triolearn.play.match.saved_match import SavedMatch
from triolearn.text import _

_GAME = "match"  # In the visitor's memory, so that each tab keeps to its own match.


def play_page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    if "match" in query:
        _go_back_to(visitor, query["match"])
    kind = NewMatchPage if "new" in query else FileReviewPage if "review" in query else MatchPage
    return kind(visitor, query)


def _go_back_to(visitor: Visitor, match_id: str) -> None:
    journal = visitor.matches()
    try:
        if not (match_id.isascii() and match_id.isalnum()):
            go("")
        saved = SavedMatch(journal, match_id)
    except TriolearnError as error:
        if error.reason == "no_such_match":
            go("")
        raise
    journal.bring_forward(match_id)
    _sit_at(visitor, saved)
    go(MATCH)


def _sit_at(visitor: Visitor, saved: SavedMatch) -> None:
    game = Game(saved, SystemRandom(), Random(), visitor.host.thinker)
    game.keep_review_in(bookmarks(visitor))
    visitor.memory[_GAME] = game


class MatchPage(Page):
    place, layout = "", "board"

    def open(self) -> None:
        if _GAME not in self.visitor.memory:
            _sit_at(self.visitor, current_match(self.visitor) or go(""))
        self._game: Game = self.visitor.memory[_GAME]

    def title(self) -> str:
        return _("Play")

    def parts(self) -> Parts:
        shown = board("match", self._game, self.visitor)
        if self._game.fault and self._game.fault.reason == "no_such_match":  # It is newer than a restored backup.
            self.visitor.memory.pop(_GAME, None)
            go(MATCH)
        yield shown

    def tools(self) -> Parts:
        yield link(_("New match"), NEW_MATCH)
        yield link(_("Rules"), address("rules", of="match"))
        yield download_menu(self._game.saved)


class FileReviewPage(Page):
    place, layout = "", "board"

    def open(self) -> None:
        self._review = uploaded_match(self.visitor).left_open() or go(NEW_MATCH)

    def title(self) -> str:
        return _("Review")

    def parts(self) -> Parts:
        yield board("review", self._review, self.visitor, self._leave_if_closed)

    def _leave_if_closed(self) -> None:
        if self._review.closed:
            uploaded_match(self.visitor).forget()
            go(NEW_MATCH)
