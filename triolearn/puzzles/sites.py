"""Where a hexagon or a bridge could be made, going by shape alone."""

from collections.abc import Callable, Collection, Iterator
from itertools import combinations

from triolearn.engine.board import Board
from triolearn.engine.grid import Cell, bordering, cells_around, corners_of, touching
from triolearn.engine.scoring import contact_with
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.covering import playing_order
from triolearn.puzzles.goals import BonusGoal, HexagonGoal

Site = tuple[Cell, ...]


def sites(board: Board, goal: BonusGoal, usable: Callable[[Cell], bool], budget: Budget) -> list[Site]:
    """The least sets of cells that would meet the goal, smallest first.

    A bridge can be approached in very many ways, so its approach keeps to cells that are `usable`.
    """
    filled = frozenset(board.cells)
    shapes = _rings(filled, goal) if isinstance(goal, HexagonGoal) else _spans(filled, goal, usable, budget)
    found: list[frozenset[Cell]] = []
    for shape in sorted(set(shapes), key=lambda shape: (len(shape), sorted(shape))):
        budget.spend(1 + len(found) // 8)
        if not any(smaller <= shape for smaller in found):
            found.append(shape)
    return [tuple(sorted(shape)) for shape in found]


def order_for(filled: Collection[Cell], cells: Collection[Cell], goal: BonusGoal) -> list[Cell] | None:
    """An order in which to play these cells so that the last one meets the goal."""
    for last in cells:
        others = [cell for cell in cells if cell != last]
        if goal.is_met_by(contact_with({*filled, *others}, last)):
            order = playing_order(filled, others)
            if order is not None:
                return [*order, last]
    return None


def _rings(filled: frozenset[Cell], goal: HexagonGoal) -> Iterator[frozenset[Cell]]:
    for last in touching(filled):
        for centres in combinations(corners_of(last), goal.count):
            empty = frozenset(cell for point in centres for cell in cells_around(point)) - filled
            if len(empty) <= goal.moves and order_for(filled, empty, goal):
                yield empty


def _spans(
    filled: frozenset[Cell], goal: BonusGoal, usable: Callable[[Cell], bool], budget: Budget
) -> Iterator[frozenset[Cell]]:
    approaches: set[frozenset[Cell]] = {frozenset()}
    for _ in range(goal.moves):
        longer = set()
        for approach in approaches:
            shape = filled | approach
            # A cell that touches nothing new was already judged with a shorter approach.
            touched = {point for cell in approach for point in corners_of(cell)}
            budget.spend(3 * len(shape))
            for cell in bordering(shape):
                is_new = not approach or not touched.isdisjoint(corners_of(cell))
                if is_new and goal.is_met_by(contact_with(shape, cell)):
                    yield approach | {cell}
                elif usable(cell):
                    longer.add(approach | {cell})
        approaches = longer
