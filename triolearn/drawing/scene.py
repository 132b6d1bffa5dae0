"""A picture as plain shapes, with y downwards and a cell's side as the unit."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil, dist, sqrt

from triolearn.drawing import look
from triolearn.engine.board import FIRST_CELL, Board
from triolearn.engine.grid import XY, Cell, corners_of, xy_of
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import Numbers, Tile, TileSet
from triolearn.text import _, ngettext

Spot = tuple[float, float]

HEIGHT = sqrt(3) / 2
_MARGIN = 0.15


@dataclass(frozen=True)
class Polygon:
    points: Sequence[Spot]
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.012
    dashed: bool = False


@dataclass(frozen=True)
class Line:
    points: Sequence[Spot]
    stroke: str
    width: float
    dashed: bool = False


@dataclass(frozen=True)
class Sector:
    """A sixth of a disc, clockwise from `start` to `end`."""

    centre: Spot
    start: Spot
    end: Spot
    fill: str


@dataclass(frozen=True)
class Text:
    centre: Spot
    text: str
    size: float = look.NUMERAL_SIZE
    colour: str = look.INK

    @property
    def points(self) -> Sequence[Spot]:
        """Roughly how far it reaches, without asking a font."""
        (x, y), across = self.centre, 0.31 * self.size * len(self.text)
        return (x - across, y - self.size / 2), (x + across, y + self.size / 2)


Shape = Polygon | Line | Sector | Text


@dataclass(frozen=True)
class Scene:
    shapes: Sequence[Shape]
    description: str

    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        points = [point for shape in self.shapes if not isinstance(shape, Sector) for point in shape.points]
        xs, ys = zip(*points or [(0, 0)], strict=True)
        left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
        return left, top, max(xs) + _MARGIN - left, max(ys) + _MARGIN - top


class Plane:
    """Where a board's lattice is drawn. Its first tile is at the origin, however far out it lies."""

    def __init__(self, board: Board) -> None:
        self._origin = xy_of(next((placement.cell for placement in board), FIRST_CELL))

    def spot(self, xy: XY) -> Spot:
        x, y = xy[0] - self._origin[0], xy[1] - self._origin[1]
        return x + y / 2, round(-y * HEIGHT, 4)

    def triangle(self, cell: Cell) -> list[Spot]:
        return [self.spot(xy_of(point)) for point in corners_of(cell)]


def scene_of(value: object) -> Scene:
    if isinstance(value, Board):
        return board_scene(value)
    if isinstance(value, Tile):
        return tiles_scene([value])
    if isinstance(value, TileSet):
        return tiles_scene(value)
    raise TypeError(value)


def board_scene(board: Board, move: Placement | None = None) -> Scene:
    """A board, with a move outlined on top of it whether or not that move is legal."""
    plane = Plane(board)
    laid = [*board, move] if move else list(board)
    shapes = [shape for placement in laid for shape in face(plane.triangle(placement.cell), placement.numbers)]
    if move:
        outline = plane.triangle(move.cell)
        shapes += [Polygon(outline, stroke=look.INK, width=0.1), Polygon(outline, stroke=look.GOLD, width=0.055)]
    if not laid:
        shapes.append(Polygon(plane.triangle(FIRST_CELL), stroke="#808080", width=0.02, dashed=True))
    description = ngettext("A board with {count} tile", "A board with {count} tiles", len(laid))
    return Scene(shapes, description.format(count=len(laid)))


def puzzle_scene(board: Board, shape: Iterable[Cell]) -> Scene:
    """A board, with the cells that are to be filled outlined."""
    plane, given = Plane(board), board_scene(board)
    gaps = [Polygon(plane.triangle(cell), stroke="#808080", width=0.04) for cell in shape]
    return Scene([*gaps, *(given.shapes if board or not gaps else ())], given.description)


def tiles_scene(tiles: Sequence[Iterable[int]], in_a_row: int = 10) -> Scene:
    """Triangles in rows, each with its first number at the top and the others clockwise."""
    columns = ceil(len(tiles) / ceil(len(tiles) / in_a_row)) if tiles else 1
    shapes: list[Shape] = []
    for place, (a, b, c) in enumerate(tiles):
        row, column = divmod(place, columns)
        left, top = column * 1.1, row * (HEIGHT + 0.14)
        shapes += face([(left + 0.5, top), (left + 1, top + HEIGHT), (left, top + HEIGHT)], (a, b, c))
    names = ", ".join("-".join(map(str, tile)) for tile in tiles)
    return Scene(shapes, _("Tiles: {names}").format(names=names))


def side_by_side(scenes: Sequence[Scene], captions: Sequence[str]) -> Scene:
    shapes: list[Shape] = []
    edge, bottom = 0.0, max(scene.bounds()[3] for scene in scenes) / 2
    for scene, caption in zip(scenes, captions, strict=True):
        left, top, width, height = scene.bounds()
        shapes += [_moved(shape, edge - left, -top - height / 2) for shape in scene.shapes]
        shapes.append(Text((edge + width / 2, bottom + 0.15), caption, 0.26))
        edge += width
    return Scene(shapes, ", ".join(captions))


def _moved(shape: Shape, dx: float, dy: float) -> Shape:
    def move(spot: Spot) -> Spot:
        return spot[0] + dx, spot[1] + dy

    if isinstance(shape, Sector):
        return Sector(move(shape.centre), move(shape.start), move(shape.end), shape.fill)
    if isinstance(shape, Text):
        return replace(shape, centre=move(shape.centre))
    return replace(shape, points=list(map(move, shape.points)))


def face(triangle: Sequence[Spot], numbers: Numbers) -> list[Shape]:
    """A tile in a clockwise triangle. Each number colours its corner, so matching corners join into a disc."""
    points = _shrunk(triangle)
    centre = _centre(points)
    shapes: list[Shape] = [Polygon(points, fill=look.IVORY)]
    for corner, number in enumerate(numbers):
        at = points[corner]
        start, end = (_towards(at, points[(corner + step) % 3], look.CORNER_RADIUS) for step in (1, 2))
        shapes.append(Sector(at, start, end, look.NUMBER_COLOURS[number]))
        shapes.append(Text(_towards(at, centre, look.NUMERAL_DISTANCE), str(number)))
    return [*shapes, Polygon(points, stroke=look.FELT)]


def _centre(points: Sequence[Spot]) -> Spot:
    return sum(x for x, _y in points) / len(points), sum(y for _x, y in points) / len(points)


def _shrunk(triangle: Sequence[Spot]) -> list[Spot]:
    centre = _centre(triangle)
    return [_towards(centre, point, dist(centre, point) * look.TILE_SCALE) for point in triangle]


def _towards(start: Spot, goal: Spot, distance: float) -> Spot:
    share = distance / dist(start, goal)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share
