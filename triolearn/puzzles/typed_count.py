"""The answer to a count puzzle, read as a lesson would read it."""

from functools import cache

from triolearn.answer_reader import Unreadable, Wanted, doubt, readings
from triolearn.engine.errors import TriolearnError
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.goals import CountGoal
from triolearn.puzzles.puzzle import Puzzle

_TOO_MANY = 10**12
_A_COUNT = Wanted("count")


def typed_count(puzzle: Puzzle, typed: object, steps: int) -> int:
    """Where the text can mean two counts, the right one. What has to be asked about is refused with the question."""
    if not (isinstance(puzzle.goal, CountGoal) and isinstance(typed, str)):
        raise TriolearnError("bad_message")
    ways = cache(lambda: puzzle.ways(Budget(steps)))  # A search, which a plain number does not need.
    try:
        counts = _counts(typed)
        if right := [count for count in counts if len(counts) > 1 and count == ways()]:
            return right[0]
        asked = doubt(typed, _A_COUNT, lambda mended: ways() in _counts(mended))
        if asked and ways() not in counts:
            raise Unreadable(asked)
    except Unreadable as query:
        raise TriolearnError("queried_count", query=str(query)) from None
    if not counts:
        raise TriolearnError("needs_count", value=typed)
    return counts[0]


def _counts(typed: str) -> list[int]:
    values = [reading.value for reading in readings(typed, _A_COUNT)] if typed.strip() else []
    return [int(value) for value in values if value.denominator == 1 and 0 <= value < _TOO_MANY]
