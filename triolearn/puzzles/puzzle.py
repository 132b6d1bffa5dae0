"""A puzzle, and its checker."""

from collections.abc import Iterable
from dataclasses import dataclass

from triolearn.engine.board import Board, Verdict
from triolearn.engine.errors import IllegalMove, TriolearnError, located
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import TileSet
from triolearn.puzzles.goals import Goal


@dataclass(frozen=True)
class Check:
    """What a puzzle says of an answer. If it is not solved, `reason` is a code and `message` a sentence."""

    solved: bool
    reason: str | None = None
    message: str = ""


@dataclass(frozen=True)
class Puzzle:
    id: str
    level: int
    board: Board
    hand: TileSet
    goal: Goal

    def check(self, answer: Iterable[Placement] | str | int) -> Check:
        try:
            fault = self.goal.shortfall(self._verdicts(answer))
        except TriolearnError as error:
            fault = error
        return Check(False, fault.reason, str(fault)) if fault else Check(True)

    def lay(self, board: Board, placement: Placement) -> Board:
        """The board after one more tile from the hand."""
        after = board.place(placement)
        if placement.tile not in self.hand:
            raise IllegalMove("not_in_hand", tile=placement.tile)
        return after

    def _verdicts(self, answer: Iterable[Placement] | str | int) -> list[Verdict]:
        if isinstance(answer, str | Placement) or not isinstance(answer, Iterable):
            raise TriolearnError("needs_placements", value=answer)
        placements = list(answer)
        if len(placements) > self.goal.moves:
            raise TriolearnError("too_many_moves", count=len(placements), moves=self.goal.moves)
        board, verdicts = self.board, []
        for number, placement in enumerate(placements, 1):
            with located(placement=number):
                verdicts.append(board.judge(placement))
                board = self.lay(board, placement)
        return verdicts
