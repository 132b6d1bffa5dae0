"""A puzzle, and its checker."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from triolearn.engine.board import Board, Verdict
from triolearn.engine.errors import IllegalMove, TriolearnError, located
from triolearn.engine.pictures import Shown
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import TileSet, is_int, mask_of
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.counts.method import Method, method_for
from triolearn.puzzles.counts.words import Miscount
from triolearn.puzzles.covering import Line, coverings
from triolearn.puzzles.goals import BridgeGoal, CountGoal, FillGoal, Goal, ScoreGoal, ShapeGoal

IMPOSSIBLE = "impossible"

Answer = Iterable[Placement] | str | int


@dataclass(frozen=True)
class Check:
    """What a puzzle says of an answer. If it is not solved, `reason` is a code and `message` a sentence."""

    solved: bool
    reason: str | None = None
    message: str = ""


@dataclass(frozen=True)
class Puzzle(Shown):
    id: str
    level: int
    board: Board
    hand: TileSet
    goal: Goal
    tutorial: bool = False

    def __repr__(self) -> str:
        return f"<Puzzle {self.id}, level {self.level}>"

    def check(self, answer: Answer) -> Check:
        """Judge a list of placements, "impossible", or a count."""
        try:
            self.verify(answer, Budget())
        except TriolearnError as fault:
            return Check(False, fault.reason, str(fault))
        return Check(True)

    def verify(self, answer: Any, budget: Budget) -> None:
        """Raise the reason why this is not an answer."""
        if isinstance(self.goal, CountGoal):
            if not is_int(answer):
                raise TriolearnError("needs_count", value=answer)
            ways = self.ways(budget)
            if answer != ways:
                raise self._miscount(answer, "count_too_low" if answer < ways else "count_too_high")
        elif isinstance(self.goal, FillGoal) and isinstance(answer, str) and answer.strip().lower() == IMPOSSIBLE:
            if next(self.coverings(budget), None) is not None:
                raise TriolearnError("is_possible")
        elif isinstance(answer, str | Placement) or not isinstance(answer, Iterable):
            raise TriolearnError(
                "needs_filling" if isinstance(self.goal, FillGoal) else "needs_placements", value=answer
            )
        elif fault := self.shortfall(tuple(answer)):
            raise fault

    @cached_property
    def method(self) -> Method | None:
        """How to work out a count that has too many ways to list."""
        return method_for(self.board, mask_of(self.hand), self.goal.cells) if isinstance(self.goal, CountGoal) else None

    def _miscount(self, count: int, reason: str) -> TriolearnError:
        slip = self.method and self.method.slip(count)
        return Miscount(reason, count=count, slip=slip) if slip else TriolearnError(reason, count=count)

    def shortfall(self, line: Line) -> TriolearnError | None:
        """Play placements through the engine, and say how they miss the goal. An illegal one raises."""
        goal, board, contacts, points = self.goal, self.board, [], 0
        if len(line) > goal.moves:
            raise TriolearnError("too_many_moves", count=len(line), moves=goal.moves)
        for number, placement in enumerate(line, 1):
            with located(placement=number):
                before, board = board, self.lay(board, placement)
            contacts.append(before.admit(placement)[1])
            points += before.judge(placement).points or 0
        if isinstance(goal, ShapeGoal):
            return TriolearnError("not_covered") if len(line) < goal.moves else None
        if isinstance(goal, ScoreGoal):
            return TriolearnError("too_few_points", points=points, target=goal.points) if points < goal.points else None
        if any(map(goal.is_met_by, contacts)):
            return None
        if isinstance(goal, BridgeGoal):
            return TriolearnError("no_bridge")
        return TriolearnError("no_hexagon" if goal.count == 1 else "too_few_hexagons", count=goal.count)

    def lay(self, board: Board, placement: Placement) -> Board:
        """The board after one more tile from the hand."""
        after = board.place(placement)
        if placement.tile not in self.hand:
            raise IllegalMove("not_in_hand", tile=placement.tile)
        if isinstance(self.goal, ShapeGoal) and placement.cell not in self.goal.cells:
            raise IllegalMove("outside_shape")
        return after

    def after(self, line: Line) -> Puzzle:
        """The puzzle that is left once these placements have been made."""
        goal, board, points = self.goal, self.board, 0
        for placement in line:
            points += board.judge(placement).points or 0
            board = self.lay(board, placement)
        if isinstance(goal, ShapeGoal):
            goal = replace(goal, cells=tuple(cell for cell in goal.cells if cell not in board.cells))
        elif isinstance(goal, ScoreGoal):
            goal = ScoreGoal(goal.points - points, goal.moves - len(line))
        else:
            goal = replace(goal, moves=goal.moves - len(line))
        laid = {placement.tile for placement in line}
        return replace(self, board=board, hand=TileSet(tile for tile in self.hand if tile not in laid), goal=goal)

    def verdicts(self, line: Line) -> list[Verdict]:
        """What each placement of a legal line earns."""
        return [self.after(line[:at]).board.judge(move) for at, move in enumerate(line)]

    def ways(self, budget: Budget) -> int:
        return sum(1 for _ in self.coverings(budget))

    def coverings(self, budget: Budget) -> Iterator[Line]:
        assert isinstance(self.goal, ShapeGoal)
        return coverings(self.board, mask_of(self.hand), self.goal.cells, budget)
