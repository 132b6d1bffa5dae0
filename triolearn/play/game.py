"""A table as one device sees it: whose hand is showing, and what each message does."""

from random import Random

from triolearn import bots
from triolearn.engine.board import Board
from triolearn.engine.errors import IllegalMove, TriolearnError
from triolearn.engine.placement import Call
from triolearn.play.activity import Activity
from triolearn.play.game_screen import game_screen
from triolearn.play.screen import Json
from triolearn.play.table import Table


class Game(Activity):
    def __init__(self, table: Table, dealing: Random, thinking: Random) -> None:
        super().__init__()
        self.table = table
        self._dealing, self._thinking = dealing, thinking
        # Never stored, so that after a refresh a shared device asks again who is holding it.
        self._revealed_turn: tuple[str, int, int] | None = None

    @property
    def revision(self) -> str:
        return f"{self.table.id}:{self.table.revision}"

    @property
    def board(self) -> Board:
        return self.table.match.round.board

    @property
    def viewer(self) -> int | None:
        """The seat whose hand may be shown."""
        people = self.table.people
        if len(people) == 1:
            return people[0]
        return self.table.match.round.seat if self._revealed_turn == self._turn() else None

    def _turn(self) -> tuple[str, int, int]:
        """Names the turn in play. Draws are within a turn, and do not change it."""
        match = self.table.match
        return (
            self.table.id,
            len(match.rounds),
            sum(move.action is not Call.DRAW for move in match.round.moves),
        )

    def _catch_up(self) -> None:
        self.table.catch_up()

    def _screen(self) -> Json:
        return game_screen(self.table, self.viewer)

    def _act(self, action: str, message: Json) -> None:
        table, state = self.table, self.table.match.round
        bot = table.seats[state.seat].bot
        if action == "next":
            table.play(table.match.next_deal(self._dealing))
        elif action == "rematch" and table.match.winner is not None:
            self.table = Table.deal(table.journal, table.match.rules, table.seats, self._dealing)
        elif action == "advance" and bot:
            table.play(bots.get(bot).choose(state.view(state.seat), self._thinking))
        elif action == "reveal" and not bot:
            self._revealed_turn = self._turn()
        elif action in ("place", *Call):
            if self.viewer != state.seat:
                raise IllegalMove("not_your_turn")
            table.play(self._placement(message) if action == "place" else Call(action))
        else:
            raise TriolearnError("bad_message")
