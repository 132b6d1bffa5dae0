"""A match as one device sees it: whose hand is showing, and what each message does."""

from collections.abc import Sequence
from functools import partial
from random import Random

from triolearn.bots.ladder import SEARCHING, after
from triolearn.bots.simple import Bot
from triolearn.coach.judging import Hint, hints
from triolearn.coach.outlook import Standing
from triolearn.engine.board import Board
from triolearn.engine.errors import IllegalMove, TriolearnError
from triolearn.engine.placement import Action, Call
from triolearn.engine.view import View
from triolearn.play.activity import Activity
from triolearn.play.match import ladder
from triolearn.play.match.coach_screen import ASK_AGAIN, counting_aside, with_hint
from triolearn.play.match.results import who
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.screen import game_screen
from triolearn.play.match.seats import Seat
from triolearn.play.review.bookmark import Bookmark, Setting
from triolearn.play.review.review import Review
from triolearn.play.screen import Json
from triolearn.play.thinking import PATIENCE, Job, Thinker
from triolearn.text import _

_FOR_NEWCOMERS = {"random", "greedy"}


class Game(Activity):
    _review: Review | None

    def __init__(self, saved: SavedMatch, dealing: Random, thinking: Random, thinker: Thinker | None = None) -> None:
        super().__init__()
        self.saved = saved
        self._dealing, self._thinking, self._thinker = dealing, thinking, thinker or Thinker()
        # Never stored, so that after a refresh a shared device asks again who is holding it.
        self._revealed_turn: tuple[str, int, int] | None = None
        self._is_counting = False
        self._bookmarks: Setting | None = None
        self._position = self.revision, saved.edition
        self._forget_position()

    @property
    def revision(self) -> str:
        return f"{self.saved.id}:{self.saved.revision}"

    @property
    def board(self) -> Board:
        return self.saved.match.round.board

    @property
    def viewer(self) -> int | None:
        """The seat whose hand may be shown."""
        people = self.saved.people
        if len(people) == 1:
            return people[0]
        return self.saved.match.round.seat if self._revealed_turn == self._turn() else None

    def keep_review_in(self, setting: Setting, *, reopen: bool = True) -> None:
        """A review's place is stored there from now on. One that was left open at this position can open again."""
        is_new, self._bookmarks = self._bookmarks is None, setting
        if is_new and reopen and self.saved.match.round.over and Bookmark(setting, self.revision).place():
            self._open_review()

    def _open_review(self) -> None:
        match, bookmark = self.saved.match, Bookmark(self._bookmarks, self.revision)
        if self._review is None:
            self._review = Review(match, self._seats_in_review(), self._thinker, len(match.rounds) - 1, bookmark)
        self._take_detour(self._review)
        self._review.mark_place()

    def _turn(self) -> tuple[str, int, int]:
        """Names the turn in play. Draws are within a turn, and do not change it."""
        match = self.saved.match
        return (
            self.saved.id,
            len(match.rounds),
            sum(move.action is not Call.DRAW for move in match.round.moves),
        )

    def _catch_up(self) -> None:
        try:
            self.saved.catch_up()
        finally:
            if self._position != (position := (self.revision, self.saved.edition)):
                self._position = position
                self._forget_position()

    def _forget_position(self) -> None:
        self._bot_job: Job[Action] | None = None
        self._bot_is_late = False
        self._hint_job: Job[list[Hint]] | None = None
        self._hints: list[Hint] | None = None
        self._wants_a_tile = False
        self._review = None

    def _screen(self) -> Json:
        state, viewer = self.saved.match.round, self.viewer
        screen = game_screen(self.saved, viewer, counting=self._is_counting)
        if state.over:
            return screen
        screen |= self._think_ahead()
        if viewer is not None and self._is_counting:
            screen["aside"] = counting_aside(state.view(viewer))
        if viewer is not None and self._hint_job:
            players = [who(self.saved, seat) for seat in range(len(self.saved.seats))]
            screen = with_hint(screen, state.view(viewer), players, self._hints, self._wants_a_tile)
        if self._is_overdue():
            screen["prompt"] = _("The computer is taking longer than usual to think. The game will go on in a moment.")
        return screen

    def _is_overdue(self) -> bool:
        return any(job and job.is_overdue for job in (self._bot_job, self._hint_job))

    def _think_ahead(self) -> Json:
        """A worker can think during the pause before a bot's move. Gives any change to that pause."""
        if bot := self.saved.seats[self.saved.match.round.seat].bot:
            self._bots_move(bot)
        return {"auto": ASK_AGAIN} if self._bot_is_late else {}

    def _seats_in_review(self) -> Sequence[Seat]:
        return self.saved.seats

    def _act(self, action: str, message: Json) -> None:
        saved, state = self.saved, self.saved.match.round
        if action in ("place", *Call):
            self._own_view()
            saved.play(self._placement(message) if action == "place" else Call(action))
        elif action == "advance":
            self._advance()
        elif action == "reveal" and not saved.seats[state.seat].bot:
            self._revealed_turn = self._turn()
        elif action == "hint":
            self._ask_for_hint(message.get("to"))
        elif action in ("count", "uncount"):
            self._is_counting = action == "count"
        elif action == "undo" and saved.can_undo:
            saved.undo()
        elif action == "next":
            saved.play(saved.match.next_deal(self._dealing))
        elif action == "review" and state.over:
            self._open_review()
        elif action == "rematch" and saved.match.winner is not None:
            self.saved = saved.again(saved.seats, self._dealing)
        elif action == "climb" and (bot := ladder.other_level(saved)):
            self.saved = saved.again(ladder.at_level(saved.seats, bot), self._dealing)
        else:
            raise TriolearnError("bad_message")

    def _own_view(self) -> View:
        state = self.saved.match.round
        if state.over:
            raise IllegalMove("round_over")
        if self.viewer != state.seat:
            raise IllegalMove("not_your_turn")
        return state.view(state.seat)

    def _ask_for_hint(self, which: object) -> None:
        if self._hint_job is None:
            self._hint_job = self._thinker.start(partial(hints, self._own_view(), Standing.of(self.saved.match)))
        # Drawing on purpose is not needed to beat these, and to a newcomer such advice looks like a fault.
        rivals = {seat.bot for seat in self.saved.seats if seat.bot}
        self._wants_a_tile = which == "tile" or (which != "best" and bool(rivals) and rivals <= _FOR_NEWCOMERS)
        self._advance()

    def _advance(self) -> None:
        """Wait a moment for whoever is thinking: the coach, or a bot."""
        state = self.saved.match.round
        if self._hint_job:
            self._hints = self._hints or self._hint_job.result(PATIENCE)
        elif state.over or not (bot := self.saved.seats[state.seat].bot):
            raise TriolearnError("bad_message")
        elif move := self._bots_move(bot).result(PATIENCE):
            self.saved.play(move)
        else:
            self._bot_is_late = True

    def _bots_move(self, bot: str) -> Job[Action]:
        if self._bot_job is None:
            state = self.saved.match.round
            player = after(bot, [seat.bot for seat in self.saved.seats[: state.seat]])
            work = partial(_choose, player, state.view(state.seat), self._thinking.getrandbits(64))
            self._bot_job = self._thinker.start(work) if bot in SEARCHING else Job(work)
        return self._bot_job


def _choose(bot: Bot, view: View, seed: int) -> Action:
    return bot.choose(view, Random(seed))
