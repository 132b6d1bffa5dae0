"""The state of a round as one seat knows it, and what that seat may do. No hidden tile is here."""

from __future__ import annotations

from typing import Any

from triolearn.engine.board import Board
from triolearn.engine.placement import Action
from triolearn.engine.rules import Rules
from triolearn.engine.scoring import Parts
from triolearn.engine.tiles import Tile

# The seat, action and score of the last move, and the log before it: adding a move copies nothing.
Log = tuple[int, Action, Parts, "Log"] | None


def end_of_drawing(rules: Rules, pool_size: int, draws: int) -> str | None:
    """Why a turn with so many draws can have no more. Until there is a reason, nobody may pass."""
    if not pool_size:
        return "pool_empty"
    return "draw_limit" if draws >= rules.scoring.most_draws else None


class Position:
    """Plain fields, for speed. A round changes one only while nobody else holds it."""

    __slots__ = (
        "board", "draws", "hand", "hand_sizes", "log", "passes",
        "playable", "pool_size", "rules", "scores", "seat", "shown",
    )  # fmt: skip

    def __init__(self, board: Board, seat: int, hand: int, playable: int, sizes: list[int], pool: int) -> None:
        self.rules = board.rules
        self.board = board
        self.seat = seat
        self.hand = hand
        self.playable = playable  # The mask of tiles that may be placed if they fit; 0 out of turn.
        self.hand_sizes = sizes
        self.pool_size = pool
        self.scores = [0] * len(sizes)
        self.draws = 0  # In this turn.
        self.passes = 0  # In a row, with an empty pool.
        self.shown: Tile | None = None  # The triple that the opener showed in order to play 0-0-0.
        self.log: Log = None

    def copy(self) -> Position:
        """A copy that shares its board with this one."""
        new = object.__new__(Position)
        new.rules = self.rules
        new.board = self.board
        new.seat = self.seat
        new.hand = self.hand
        new.playable = self.playable
        new.hand_sizes = self.hand_sizes.copy()
        new.pool_size = self.pool_size
        new.scores = self.scores.copy()
        new.draws = self.draws
        new.passes = self.passes
        new.shown = self.shown
        new.log = self.log
        return new

    def history(self) -> list[tuple[int, Action, Parts]]:
        """The log, oldest first."""
        moves, log = [], self.log
        while log:
            moves.append(log[:3])
            log = log[3]
        return moves[::-1]

    def __getstate__(self) -> dict[str, Any]:
        """With a flat log, since pickle would recurse once for each move."""
        return {name: getattr(self, name) for name in self.__slots__} | {"log": self.history()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)
        self.log = None
        for seat, action, parts in state["log"]:
            self.log = seat, action, parts, self.log

    def why_not_draw(self) -> str | None:
        if not self.log:
            return "must_open"
        if reason := end_of_drawing(self.rules, self.pool_size, self.draws):
            return reason
        if not self.rules.draw_by_choice and self.board.any_fits(self.playable):
            return "must_place"
        return None

    def why_not_pass(self) -> str | None:
        if not self.log:
            return "must_open"
        if not end_of_drawing(self.rules, self.pool_size, self.draws):
            return "must_draw"
        everyone_passed = self.passes >= len(self.scores)
        if (everyone_passed or not self.rules.draw_by_choice) and self.board.any_fits(self.playable):
            return "everyone_passed" if everyone_passed else "must_place"
        return None
