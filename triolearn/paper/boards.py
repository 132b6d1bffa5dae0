"""A puzzle's pictures for paper, made of the same shapes as on a screen."""

from cmath import rect
from collections.abc import Collection, Iterable, Iterator, Sequence
from math import cos, pi, radians, sin

from triolearn.drawing import look
from triolearn.drawing.diagrams import GREY, PALE, note
from triolearn.drawing.scene import Plane, face
from triolearn.drawing.shapes import Line, Polygon, Scene, Sector, Shape, Spot
from triolearn.engine.grid import Cell, bordering, corners_of, surroundings, touching, xy_of
from triolearn.engine.placement import Placement
from triolearn.paper.sizes import MM, TILE_SIDE, WIDTH
from triolearn.puzzles.goals import FillGoal, ShapeGoal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import all_of, ngettext

TRUE_SIZE_HEIGHT = 176 * MM  # What the shorter paper has left, under the task and over the hand.
_ROUNDING = 0.01
_MOVES_IN_ONE_RING = 4  # Longer puzzles get a wider grid.


class Layout:
    """Where one puzzle's cells are drawn."""

    def __init__(self, puzzle: Puzzle, degrees: int = 0) -> None:
        self._puzzle, self._plane, self._turn = puzzle, Plane(puzzle.board), rect(1, radians(degrees))
        self.shape = puzzle.goal.cells if isinstance(puzzle.goal, ShapeGoal) else ()

    def _spot(self, point: int) -> Spot:
        spot = complex(*self._plane.spot(xy_of(point))) * self._turn
        return spot.real, spot.imag

    def triangle(self, cell: Cell) -> list[Spot]:
        return list(map(self._spot, corners_of(cell)))

    def tiles(self, placements: Iterable[Placement]) -> list[Shape]:
        return [shape for laid in placements for shape in face(self.triangle(laid.cell), laid.numbers)]

    def shaded(self, cells: Iterable[Cell]) -> list[Shape]:
        return [Polygon(self.triangle(cell), look.GOLD) for cell in cells]

    def grid(self, cells: Collection[Cell], colour: str = PALE) -> list[Shape]:
        """Each side once, since two dashed lines on top of each other look solid."""
        sides = {side for cell in cells for side, _across in _sides(cell)}
        return [Line(list(map(self._spot, side)), colour, 0.004, dashed=True) for side in sorted(sides)]

    def outline(self) -> list[Shape]:
        edge = [side for cell in self.shape for side, across in _sides(cell) if across not in self.shape]
        return [*self.grid(self.shape, GREY), *(Line(list(map(self._spot, side)), look.INK, 0.035) for side in edge)]

    def scene(self, laid: Iterable[Placement] = (), shaded: Iterable[Cell] = (), *more: Shape) -> Scene:
        shapes = [*self.shaded(shaded), *self.tiles([*self._puzzle.board, *laid]), *self.outline(), *more]
        return Scene(shapes, self._puzzle.id)

    def badge(self, cell: Cell, number: int) -> list[Shape]:
        """White on black, so that it is not read as a fourth number."""
        x, y = (sum(values) / 3 for values in zip(*self.triangle(cell), strict=True))
        disc = [(x + 0.115 * cos(step * pi / 12), y + 0.115 * sin(step * pi / 12)) for step in range(24)]
        return [Polygon(disc, look.INK), note(x, y, number, 0.16 if number < 10 else 0.125, "#ffffff")]


def _sides(cell: Cell) -> Iterator[tuple[tuple[int, ...], Cell]]:
    for corner, across, _touching in surroundings(cell):
        yield tuple(sorted(set(corners_of(cell)) - {corner})), across


def extent(scene: Scene) -> tuple[float, float, float, float]:
    """Left, top, width and height, with no margin."""
    points = [point for shape in scene.shapes if not isinstance(shape, Sector) for point in shape.points]
    xs, ys = zip(*points or [(0, 0), (1, 1)], strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def room_to_draw(puzzle: Puzzle) -> list[Cell]:
    """The cells around the board. They follow from its outline alone, so they hint at nothing."""
    if isinstance(puzzle.goal, ShapeGoal):
        return []
    filled = list(puzzle.board.cells) or puzzle.board.bordering_cells()
    near = [*filled, *touching(filled)]
    if puzzle.goal.moves > _MOVES_IN_ONE_RING:
        near += bordering(near)
    return [cell for cell in near if cell not in puzzle.board.cells]


def to_solve(puzzle: Puzzle) -> Scene:
    layout = Layout(puzzle)
    return Scene([*layout.grid(room_to_draw(puzzle)), *layout.scene().shapes], puzzle.id)


def at_true_size(puzzle: Puzzle) -> Scene | None:
    """A fill that fits a page at the size of the cut-out tiles, if need be turned, or without its far tiles."""
    near = touching(Layout(puzzle).shape)
    for kept in list(puzzle.board), [laid for laid in puzzle.board if laid.cell in near]:
        for layout in (Layout(puzzle, degrees) for degrees in (0, 60, 120, 30, 90, 150)):
            scene = Scene([*layout.tiles(kept), *layout.outline()], puzzle.id)
            _left, _top, across, down = extent(scene)
            if across * TILE_SIDE <= WIDTH + _ROUNDING and down * TILE_SIDE <= TRUE_SIZE_HEIGHT:
                return scene
    return None


def too_large(puzzles: Sequence[Puzzle]) -> str | None:
    """A warning about any fills that cannot be printed at true size, by their numbers on the sheet."""
    fills = {number: puzzle for number, puzzle in enumerate(puzzles, 1) if isinstance(puzzle.goal, FillGoal)}
    numbers = [number for number, puzzle in fills.items() if at_true_size(puzzle) is None]
    if not numbers:
        return None
    return ngettext(
        "Puzzle {numbers} does not fit on a page at the size of the cut-out tiles, so it is drawn smaller.",
        "Puzzles {numbers} do not fit on a page at the size of the cut-out tiles, so they are drawn smaller.",
        len(numbers),
    ).format(numbers=all_of(numbers))
