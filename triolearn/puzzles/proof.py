"""What the solver can say of a puzzle: how many solutions it has, and its level."""

from dataclasses import dataclass, replace
from hashlib import sha256

from triolearn.puzzles import words
from triolearn.puzzles.budget import Budget, OutOfBudget
from triolearn.puzzles.covering import Line
from triolearn.puzzles.goals import CountGoal, FillGoal
from triolearn.puzzles.pack import write_puzzle
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.reasoning import reason
from triolearn.puzzles.solver import first_solutions
from triolearn.puzzles.techniques import HARDEST


@dataclass(frozen=True)
class Proof:
    outcome: str  # "none", "one", "several", "impossible", "counted" or "unknown".
    level: int | None = None
    line: Line | None = None
    ways: int | None = None  # Of a count.
    fewer_moves: int | None = None  # If it can be done in fewer than stated.

    @property
    def has_answer(self) -> bool:
        return self.outcome not in ("none", "unknown")

    def __str__(self) -> str:
        return words.proof(self.outcome, self.level, self.ways, self.fewer_moves)


def graded(puzzle: Puzzle, level: int) -> Puzzle:
    """With its level, under an id that follows from its content."""
    digest = sha256(str(write_puzzle(replace(puzzle, id="", level=level))).encode()).hexdigest()[:8]
    return replace(puzzle, id=f"{puzzle.goal.type}-{level}-{digest}", level=level)


def prove(puzzle: Puzzle, budget: Budget) -> Proof:
    ways, found = None, []
    try:
        if isinstance(puzzle.goal, CountGoal):
            outcome, ways = "counted", puzzle.ways(budget)
        else:
            found = first_solutions(puzzle, budget)
            outcome = ("impossible" if isinstance(puzzle.goal, FillGoal) else "none", "one", "several")[len(found)]
    except OutOfBudget:
        return Proof("unknown")
    if outcome == "none":
        return Proof(outcome)
    line = found[0] if found else None
    try:
        level = reason(puzzle, budget, line).level
    except OutOfBudget:
        level = HARDEST  # Too long to explain.
    return Proof(outcome, level, line, ways, len(line) if line and len(line) < puzzle.goal.moves else None)
