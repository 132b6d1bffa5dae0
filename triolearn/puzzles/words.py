"""What a puzzle asks, and what the solver says of it."""

from collections.abc import Mapping
from typing import Any

from triolearn.puzzles.goals import CountGoal, write_goal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import N_, _, ngettext

_KINDS = {
    "hexagon": (N_("Hexagon"), N_("A hexagon is six tiles around one point: a full circle of one colour.")),
    "bridge": (N_("Bridge"), N_("A bridge shares just one side, and its opposite corner touches a tile.")),
    "score": (N_("Score"), N_("A tile scores its three numbers. Bridges and hexagons add a bonus.")),
    "fill": (N_("Fill"), N_("Tiles may be left over. Each must share a side with one that is there.")),
    "count": (N_("Counting"), N_("Use each tile at most once. Two ways differ if any corner differs.")),
}

_OUTCOMES = {
    "none": N_("No solution."),
    "unknown": N_("Too large for the solver, so it does not know."),
    "one": N_("One solution, at level {level}."),
    "several": N_("Several solutions, at level {level}."),
    "impossible": N_("No solution, so the answer is “impossible”, at level {level}."),
}


def kind_name(kind: str) -> str:
    return _(_KINDS[kind][0])


def reminder(kind: str) -> str:
    return _(_KINDS[kind][1])


def task_of(puzzle: Puzzle) -> str:
    """With no tile to hold a shape still, it needs saying that it does not turn."""
    asked = task(write_goal(puzzle.goal))
    if isinstance(puzzle.goal, CountGoal) and not puzzle.board:
        return asked + " " + _("Turned copies count as different ways.")
    return asked


def task(goal: Mapping[str, Any]) -> str:
    """For a goal as it is written in a pack."""
    kind, moves = goal["type"], goal.get("moves", 0)
    if kind == "fill":
        return _("Fill the outlined shape, or say that it is impossible.")
    if kind == "count":
        return _("In how many ways can these tiles fill the outlined shape?")
    if kind == "score":
        words = ngettext("Score {points} with one tile.", "Score {points} with at most {moves} tiles.", moves)
    elif kind == "bridge":
        words = ngettext("Make a bridge with one tile.", "Make a bridge within {moves} tiles.", moves)
    elif goal["count"] == 1:
        words = ngettext("Close a hexagon with one tile.", "Close a hexagon within {moves} tiles.", moves)
    else:
        words = ngettext(
            "Close {count} hexagons at once with one tile.",
            "Close {count} hexagons at once, within {moves} tiles.",
            moves,
        )
    return words.format(**goal)


def proof(outcome: str, level: int | None, ways: int | None, fewer_moves: int | None) -> str:
    if ways is not None:
        said = ngettext("{count} way, at level {level}.", "{count} ways, at level {level}.", ways)
    else:
        said = _(_OUTCOMES[outcome])
    if fewer_moves:
        said += " " + ngettext("One tile is enough.", "{fewer} tiles are enough.", fewer_moves)
    return said.format(level=level, count=ways, fewer=fewer_moves)
