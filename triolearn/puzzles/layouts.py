"""Random raw material for the generator: a board, and a line of placements to hide."""

from collections.abc import Sequence
from random import Random

from triolearn.engine.board import FIRST_CELL, Board
from triolearn.engine.grid import Cell, bordering, cells_around, corners_of
from triolearn.engine.placement import Placement
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.engine.scoring import contact_with
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.covering import Line, coverings, playing_order
from triolearn.puzzles.goals import BridgeGoal, HexagonGoal
from triolearn.puzzles.sites import order_for

Shape = tuple[list[Cell], list[Cell]]  # The cells of the board, and those of the line.

_NUMBERING_STEPS = 4000


def grown(cells: Sequence[Cell], size: int, rng: Random, *, roundness: int, avoid: Sequence[Cell] = ()) -> list[Cell]:
    """Add cells one at a time. The higher the roundness, the more they fill in corners."""
    shape = list(cells)
    while len(shape) < size:
        touched = [point for cell in shape for point in corners_of(cell)]
        choices = [cell for cell in bordering(shape) if cell not in avoid]
        if not choices:
            break
        weights = [sum(map(touched.count, corners_of(cell))) ** roundness for cell in choices]
        shape += rng.choices(choices, weights)
    return shape


def hexagon_shape(goal: HexagonGoal, tiles: int, rng: Random) -> Shape | None:
    centres = rng.sample(corners_of(FIRST_CELL), goal.count)
    ring = list(dict.fromkeys(cell for point in centres for cell in cells_around(point)))
    gaps = [FIRST_CELL]
    while len(gaps) < goal.moves:
        gaps.append(rng.choice([cell for cell in bordering(gaps) if cell in ring]))
    board = grown([cell for cell in ring if cell not in gaps], tiles, rng, roundness=1, avoid=gaps)
    order = order_for(board, gaps, goal)
    return (board, order) if order else None


def bridge_shape(goal: BridgeGoal, tiles: int, rng: Random) -> Shape | None:
    board = grown([FIRST_CELL], tiles, rng, roundness=0)
    for _ in range(30):
        line = [rng.choice(bordering(board))]
        while len(line) < goal.moves and (
            onward := [cell for cell in bordering(line[-1:]) if cell not in board + line]
        ):
            line.append(rng.choice(onward))
        bridges = [goal.is_met_by(contact_with(board + line[:at], cell)) for at, cell in enumerate(line)]
        if bridges == [False] * (goal.moves - 1) + [True]:
            return board, line
    return None


def holed_shape(moves: int, tiles: int, rng: Random) -> Shape:
    """A compact shape with a hole in it, which may cut the given tiles apart."""
    cells = grown([FIRST_CELL], tiles + moves, rng, roundness=4)
    gaps = [rng.choice(cells)]
    while len(gaps) < moves:
        gaps.append(rng.choice([cell for cell in bordering(gaps) if cell in cells]))
    return [cell for cell in cells if cell not in gaps], gaps


def numbered(shape: Shape, rng: Random, *, connected: bool) -> tuple[Board, Line] | None:
    """Fill a shape at random from the whole set. A connected board lists its tiles in an order of legal play."""
    given, hidden = shape
    order = playing_order((), given) if connected else given
    if order is None:
        return None
    ways = coverings(Board(), DEFAULT_RULES.set_mask, given + hidden, Budget(_NUMBERING_STEPS), rng)
    by_cell: dict[Cell, Placement] = {placement.cell: placement for placement in next(ways, ())}
    if not by_cell:
        return None
    return Board(by_cell[cell] for cell in order), tuple(by_cell[cell] for cell in hidden)
