"""Telling whether two puzzles are one, after turning, moving, or shifting the numbers."""

from collections.abc import Hashable
from itertools import product

from triolearn.engine.grid import corners_of, xy_of
from triolearn.puzzles.goals import ShapeGoal
from triolearn.puzzles.puzzle import Puzzle

_NUMBERS = 6
_EMPTY = -1


def likeness(puzzle: Puzzle) -> Hashable:
    """Equal for twins. A target is left out, since shifting the numbers changes the scores."""
    cells = [placement.corners for placement in puzzle.board]
    if isinstance(puzzle.goal, ShapeGoal):
        cells += [tuple((*xy_of(point), _EMPTY) for point in corners_of(cell)) for cell in puzzle.goal.cells]
    forms = []
    for _, shift in product(range(6), range(_NUMBERS)):
        if shift == 0:
            cells = [tuple((-y, x + y, number) for x, y, number in cell) for cell in cells]
            left, low = min(((x, y) for cell in cells for x, y, _ in cell), default=(0, 0))
        shape = (
            tuple(sorted((x - left, y - low, n if n == _EMPTY else (n + shift) % _NUMBERS) for x, y, n in cell))
            for cell in cells
        )
        hand = (tuple(sorted((number + shift) % _NUMBERS for number in tile)) for tile in puzzle.hand)
        forms.append((tuple(sorted(shape)), tuple(sorted(hand))))
    return puzzle.goal.type, min(forms)
