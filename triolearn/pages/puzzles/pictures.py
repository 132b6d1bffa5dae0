"""Small pictures: of a puzzle, and of what each kind asks for."""

from triolearn.drawing.scene import board_scene, puzzle_scene
from triolearn.drawing.shapes import Scene
from triolearn.engine.board import Board
from triolearn.engine.grid import Cell, corners_of, down, up, xy_of
from triolearn.engine.placement import Placement
from triolearn.puzzles.goals import ShapeGoal
from triolearn.puzzles.puzzle import Puzzle

_ROUND_A_POINT = up(1, 1), down(0, 1), up(0, 1), down(0, 0), up(1, 0), down(1, 0)
_STRIP = up(0, 0), down(0, 0), up(1, 0), down(1, 0)
_ARCH = up(1, 2), down(0, 2), up(0, 2), down(0, 1), up(0, 1), down(0, 0), up(1, 0), down(1, 0)

# The number at each point, by rows from the top. Then the tiles, and the last tile or the gaps.
_EMBLEMS: dict[str, tuple[tuple[str, ...], tuple[Cell, ...], tuple[Cell, ...]]] = {
    "hexagon": (("52.", "553", ".43"), _ROUND_A_POINT[:-1], _ROUND_A_POINT[-1:]),
    "bridge": (("13.", "000", "224", ".25"), _ARCH, (down(1, 1),)),
    "score": (("45.", "455"), _STRIP[:2], _STRIP[2:3]),
    "fill": (("13.", "133", ".22"), _ROUND_A_POINT[1:3], (_ROUND_A_POINT[0], *_ROUND_A_POINT[3:])),
    "count": (("2.", "12"), _STRIP[:1], _STRIP[1:]),
}


def puzzle_picture(puzzle: Puzzle) -> Scene:
    return puzzle_scene(puzzle.board, puzzle.goal.cells if isinstance(puzzle.goal, ShapeGoal) else ())


def emblem(kind: str) -> Scene:
    board, move = emblem_position(kind)
    return board_scene(board, move) if move else puzzle_scene(board, _EMBLEMS[kind][2])


def emblem_position(kind: str) -> tuple[Board, Placement | None]:
    rows, laid, marked = _EMBLEMS[kind]

    def placed(cell: Cell) -> Placement:
        corners = map(xy_of, corners_of(cell))
        return Placement.from_corners([(x, y, int(rows[-1 - y][x])) for x, y in corners])

    return Board(map(placed, laid)), placed(marked[0]) if len(marked) == 1 else None
