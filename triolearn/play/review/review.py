"""A review of a match's rounds: stepping through the moves, and trying a missed bonus as a puzzle."""

from collections.abc import Sequence
from uuid import uuid4

from triolearn.coach.moments import puzzle_from
from triolearn.coach.outlook import Standing
from triolearn.engine.board import Board
from triolearn.engine.errors import TriolearnError
from triolearn.engine.match import Match
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.engine.tiles import is_int
from triolearn.play.activity import Activity
from triolearn.play.match.seats import Seat
from triolearn.play.puzzle.attempt import Attempt
from triolearn.play.review.analysis import Analysis
from triolearn.play.review.bookmark import Bookmark, Place
from triolearn.play.review.screen import Page, review_screen
from triolearn.play.screen import Json, button
from triolearn.play.thinking import Thinker
from triolearn.text import _


class Review(Activity):
    """It shows every hand, so it is only for rounds that are over, or that came from the reader's own file."""

    def __init__(
        self,
        match: Match,
        seats: Sequence[Seat],
        thinker: Thinker,
        first_round: int = 0,
        bookmark: Bookmark | None = None,
    ) -> None:
        super().__init__()
        self._match, self._seats, self._thinker = match, seats, thinker
        self._rounds = [played for played in match.rounds if played.moves]
        self._name, self._turned = uuid4().hex, 0
        self._analyses: dict[int, Analysis] = {}
        self._bookmark = bookmark or Bookmark()
        place = self._bookmark.place()
        if place and place.round < len(self._rounds) and (place.at or 0) < len(self._rounds[place.round].moves):
            self._open_round(place.round)
            if place.at is not None:
                self._go_to(place.at, better=place.better)
        else:
            self._open_round(first_round)
        self.mark_place()

    @property
    def revision(self) -> str:
        return f"{self._name}:{self._turned}"

    @property
    def board(self) -> Board:
        return self._analysis.states[self._at].board

    def _screen(self) -> Json:
        page = Page(self._round, len(self._rounds), self._at, self._shows_better)
        return review_screen(self._seats, self._analysis, page) | {"scene": f"{self._name}:{self._round}"}

    def _act(self, action: str, message: Json) -> None:
        analysis = self._analysis
        if action == "advance":
            self._think()
        elif action in ("back", "forward"):
            self._go_to(min(max(self._at + (1 if action == "forward" else -1), 0), len(analysis.moves) - 1))
        elif action == "go":
            self._go_to(_index(message, len(analysis.moves)))
        elif action == "moment":
            self._show_moment(_index(message, len(analysis.moves)))
        elif action == "round":
            self._open_round(_index(message, len(self._rounds)))
        elif action == "compare" and analysis.done and (verdict := analysis.verdicts.get(self._at)) and verdict.better:
            self._go_to(self._at, better=not self._shows_better)
        elif action == "try":
            self._try_puzzle()
        elif action == "close":
            self.closed = True
        else:
            raise TriolearnError("bad_message")
        self.mark_place()

    def mark_place(self) -> None:
        at = self._at if self._has_settled else None
        self._bookmark.move_to(None if self.closed else Place(self._round, at, self._shows_better))

    def _open_round(self, number: int) -> None:
        if number not in self._analyses:
            people = [place for place, seat in enumerate(self._seats) if seat.bot is None]
            judged, standing = people or range(len(self._seats)), Standing.before(self._match, number)
            self._analyses[number] = Analysis(self._rounds[number], standing, judged, self._thinker)
        self._round, self._analysis = number, self._analyses[number]
        self._show_first_moment()
        self._has_settled = self._analysis.done  # Until then, or until the reader moves, it waits for the first moment.

    def _think(self) -> None:
        if not self._analysis.done:
            self._analysis.work()
            if self._analysis.done and not self._has_settled:
                self._show_first_moment()

    def _show_first_moment(self) -> None:
        self._show_moment(next((moment.at for moment in self._analysis.moments()), 0))

    def _show_moment(self, at: int) -> None:
        """A missed bonus stays hidden, for the reader to find."""
        self._go_to(
            at, better=any(each.at == at and each.kind in ("slip", "risked") for each in self._analysis.moments())
        )

    def _go_to(self, at: int, *, better: bool = False) -> None:
        self._at, self._shows_better, self._has_settled = at, better, True
        self._turned += 1

    def _try_puzzle(self) -> None:
        verdict = self._analysis.verdicts.get(self._at)
        puzzle = puzzle_from(self._analysis.view(self._at), verdict.missed) if verdict and verdict.missed else None
        if puzzle is None:
            raise TriolearnError("bad_message")
        self._take_detour(_MissedBonus(puzzle))


class _MissedBonus(Attempt):
    def _act(self, action: str, message: Json) -> None:
        if action == "close":
            self.closed = True
        else:
            super()._act(action, message)

    def _screen(self) -> Json:
        screen = super()._screen()
        # The steps of the reasoning are drawn with the usual set of tiles.
        has_steps = self.puzzle.board.rules.max_number <= DEFAULT_RULES.max_number
        buttons = [
            each for each in screen["buttons"] if each["id"] != "reset" and (has_steps or each["id"] != "forward")
        ]
        back = button("close", _("Back to the review"), primary=self.solved, key="x")
        return screen | {"buttons": [*buttons, back], "facts": _("From your match")}


def _index(message: Json, count: int) -> int:
    value = message.get("to")
    if not (is_int(value) and 0 <= value < count):
        raise TriolearnError("bad_message")
    return value
