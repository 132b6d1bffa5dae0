"""The solver. It tries every legal line through the engine, and so proves what it reports."""

from collections.abc import Iterator
from itertools import islice

from triolearn.engine.board import Board
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import mask_of
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.covering import Line
from triolearn.puzzles.goals import BonusGoal, ScoreGoal, ShapeGoal
from triolearn.puzzles.puzzle import Puzzle

_STEPS_A_MOVE = 10  # A move on a board costs about this many steps of covering.


def solutions(puzzle: Puzzle, budget: Budget) -> Iterator[Line]:
    """Each set of placements that solves the puzzle, once, in a legal order. The shortest come first."""
    goal, seen = puzzle.goal, set()
    if isinstance(goal, ShapeGoal):
        yield from puzzle.coverings(budget)
        return
    hand = mask_of(puzzle.hand)
    for length in range(1, min(goal.moves, len(puzzle.hand)) + 1):
        if isinstance(goal, ScoreGoal):
            lines = Scorer(hand, budget).lines(puzzle.board, length, goal.points)
        else:
            lines = _bonus_lines(puzzle.board, hand, goal, length, (), set(), budget)
        for line in lines:
            if frozenset(line) not in seen:
                seen.add(frozenset(line))
                yield line


def first_solutions(puzzle: Puzzle, budget: Budget, limit: int = 2) -> list[Line]:
    return list(islice(solutions(puzzle, budget), limit))


def _moves(board: Board, hand: int, budget: Budget) -> list[tuple[int, Placement]]:
    moves = [(points, Placement(cell, way)) for points, _, cell, ways in board.options(hand) for way in ways]
    budget.spend(_STEPS_A_MOVE * (1 + len(moves)))
    return moves


def _bonus_lines(
    board: Board, hand: int, goal: BonusGoal, length: int, laid: Line, tried: set[frozenset[Placement]], budget: Budget
) -> Iterator[Line]:
    for _, move in _moves(board, hand, budget):
        line = (*laid, move)
        if goal.is_met_by(board.admit(move)[1]):
            if len(line) == length:
                yield line
        elif len(line) < length and (position := frozenset(line)) not in tried:
            tried.add(position)
            yield from _bonus_lines(board.place(move), hand, goal, length, line, tried, budget)


class Scorer:
    """The most that a hand can score, remembered for each board."""

    def __init__(self, hand: int, budget: Budget) -> None:
        self._hand, self._budget = hand, budget
        self._best: dict[tuple[frozenset[Placement], int], int] = {}

    def best(self, board: Board, moves: int) -> int:
        if not moves:
            return 0
        key = frozenset(board), moves
        if key not in self._best:
            self._best[key] = max((worth for worth, _, _ in self.ranked(board, moves)), default=0)
        return self._best[key]

    def ranked(self, board: Board, moves: int) -> list[tuple[int, int, Placement]]:
        """Each move: the most that it leads to in so many moves, its own points, and itself."""
        return [
            (points + (self.best(board.place(move), moves - 1) if moves > 1 else 0), points, move)
            for points, move in _moves(board, self._hand, self._budget)
        ]

    def lines(self, board: Board, moves: int, target: int) -> Iterator[Line]:
        """Lines that stop as soon as they reach the target."""
        for worth, points, move in self.ranked(board, moves):
            if points >= target:
                yield (move,)
            elif worth >= target:
                yield from ((move, *rest) for rest in self.lines(board.place(move), moves - 1, target - points))

    def looking_ahead(self, board: Board, moves: int, sight: int) -> int:
        """The most that a player who sees only so many moves ahead can score, with luck in every tie."""
        ranked = self.ranked(board, min(sight, moves)) if moves else []
        top = max((worth for worth, _, _ in ranked), default=0)
        if sight >= moves:
            return top
        chosen = ((points, board.place(move)) for worth, points, move in ranked if worth == top)
        return max((points + self.looking_ahead(after, moves - 1, sight) for points, after in chosen), default=0)
