"""The scenes of tiles, boards and puzzles."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil, dist, sqrt

from triolearn.drawing import look
from triolearn.drawing.in_words import Places
from triolearn.drawing.shapes import Numeral, Polygon, Scene, Sector, Shape, Spot, Text
from triolearn.engine import grid
from triolearn.engine.board import FIRST_CELL, Board
from triolearn.engine.grid import XY, Cell, corners_of, xy_of
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import Numbers, Tile, TileSet, name_of, turns
from triolearn.text import _, ngettext, written_number

HEIGHT = sqrt(3) / 2
_TWO_DIGITS_SIZE = 0.19
_MOST_TILES = 300  # Each thousand takes many seconds to draw, and nobody reads them.
_FIRST_ROWS = 6
_ACROSS, _DOWN = 1.1, HEIGHT + 0.14  # From one tile to the next.


class Plane:
    """Where a board's lattice is drawn. Its first tile is at the origin, however far out it lies."""

    def __init__(self, board: Board) -> None:
        self._origin = xy_of(next((placement.cell for placement in board), FIRST_CELL))

    def spot(self, xy: XY) -> Spot:
        return _spot(self._origin, xy)

    def triangle(self, cell: Cell) -> list[Spot]:
        return list(_triangle(self._origin, cell))


def _spot(origin: XY, xy: XY) -> Spot:
    x, y = xy[0] - origin[0], xy[1] - origin[1]
    return x + y / 2, round(-y * HEIGHT, 4)


@lru_cache(maxsize=4096)
def _triangle(origin: XY, cell: Cell) -> tuple[Spot, ...]:
    return tuple(_spot(origin, xy_of(point)) for point in corners_of(cell))


def scene_of(value: object, room: tuple[float, float] | None = None) -> Scene:
    """`room` is the width and height, in sides, within which numerals could be read."""
    if isinstance(value, Board):
        return board_scene(value)
    if isinstance(value, Tile):
        return tiles_scene([value])
    if isinstance(value, TileSet):
        return _set_scene(value, room)
    if isinstance(value, Placement):
        return Scene(face(Plane(Board()).triangle(value.cell & 1), value.numbers), name_of(value.numbers))
    if isinstance(value, grid.Shape):
        return _shape_scene(value)
    raise TypeError(value)


def _shape_scene(shape: grid.Shape) -> Scene:
    plane = Plane(Board())
    cells = [Polygon(plane.triangle(cell), look.IVORY, look.MID_GREY, 0.02) for cell in shape]
    told = ngettext("A shape of {count} cell", "A shape of {count} cells", len(shape))
    return Scene(cells, told.format(count=len(shape)))


def _set_scene(tiles: TileSet, room: tuple[float, float] | None) -> Scene:
    """All the tiles if they can be read, and otherwise the first rows and how many there are."""
    columns, rows = (max(1, int(room[0] / _ACROSS)), max(2, int(room[1] / _DOWN))) if room else (10, _MOST_TILES)
    if len(tiles) <= min(columns * rows, _MOST_TILES):
        return tiles_scene(tiles, max(1, ceil(sqrt(len(tiles) * columns / rows))) if room else columns)
    columns = min(columns, 10)
    shown = columns * min(rows - 1, _FIRST_ROWS)
    told = _("The first {shown} of {count} tiles").format(shown=shown, count=written_number(len(tiles)))
    heading = Text((columns * _ACROSS / 2, -0.45), told, min(0.4, 1.6 * columns * _ACROSS / len(told)))
    return Scene([heading, *tiles_scene(tiles[:shown], columns).shapes], told)


def board_scene(board: Board, move: Placement | None = None) -> Scene:
    """A board, with a move outlined on top of it whether or not that move is legal."""
    plane = Plane(board)
    laid = [*board, move] if move else list(board)
    shapes = [shape for placement in laid for shape in face(plane.triangle(placement.cell), placement.numbers)]
    if move:
        outline = plane.triangle(move.cell)
        shapes += [
            Polygon(outline, stroke=look.INK, width=look.CASING),
            Polygon(outline, stroke=look.GOLD, width=0.055),
        ]
    if not laid:
        shapes.append(Polygon(plane.triangle(FIRST_CELL), stroke=look.MID_GREY, width=0.02, dashed=True))
    told = ngettext("A board with {count} tile", "A board with {count} tiles", len(laid)).format(count=len(laid))
    if move:
        # Translators: {board} is "A board with 3 tiles", and {where} is "Beside 1-2-4, on its 2-4 side."
        words = _("{board}. One is outlined: {tile}. {where}")
        told = words.format(board=told, tile=name_of(min(turns(move.numbers))), where=Places(board).where(move.cell))
    return Scene(shapes, told)


def puzzle_scene(board: Board, shape: Iterable[Cell]) -> Scene:
    """A board, with the cells that are to be filled outlined."""
    plane, given = Plane(board), board_scene(board)
    gaps = [Polygon(plane.triangle(cell), stroke=look.MID_GREY, width=0.04) for cell in shape]
    # Translators: {board} is "A board with 3 tiles".
    words = ngettext("{board}. {count} gap is outlined.", "{board}. {count} gaps are outlined.", len(gaps))
    told = words.format(board=given.description, count=len(gaps)) if gaps else given.description
    return Scene([*gaps, *(given.shapes if board or not gaps else ())], told)


def tiles_scene(tiles: Sequence[Iterable[int]], in_a_row: int = 10) -> Scene:
    """Triangles in rows, each with its first number at the top and the others clockwise."""
    columns = ceil(len(tiles) / ceil(len(tiles) / in_a_row)) if tiles else 1
    shapes: list[Shape] = []
    for place, (a, b, c) in enumerate(tiles):
        row, column = divmod(place, columns)
        left, top = column * _ACROSS, row * _DOWN
        shapes += face([(left + 0.5, top), (left + 1, top + HEIGHT), (left, top + HEIGHT)], (a, b, c))
    names = ", ".join(map(name_of, tiles))
    return Scene(shapes, _("Tiles: {names}").format(names=names))


def face(triangle: Sequence[Spot], numbers: Numbers) -> list[Shape]:
    """A tile in a clockwise triangle. Each number colours its corner, so matching corners join into a disc."""
    points = _shrunk(triangle)
    centre = _centre(points)
    shapes: list[Shape] = [Polygon(points, fill=look.IVORY)]
    for corner, number in enumerate(numbers):
        at = points[corner]
        start, end = (_towards(at, points[(corner + step) % 3], look.CORNER_RADIUS) for step in (1, 2))
        shapes.append(Sector(at, start, end, look.number_colour(number)))
        size = look.NUMERAL_SIZE if number < 10 else _TWO_DIGITS_SIZE
        shapes.append(Numeral(_towards(at, centre, look.NUMERAL_DISTANCE), str(number), size))
    return [*shapes, Polygon(points, stroke=look.FELT)]


def _centre(points: Sequence[Spot]) -> Spot:
    return sum(x for x, _y in points) / len(points), sum(y for _x, y in points) / len(points)


def _shrunk(triangle: Sequence[Spot]) -> list[Spot]:
    centre = _centre(triangle)
    return [_towards(centre, point, dist(centre, point) * look.TILE_SCALE) for point in triangle]


def _towards(start: Spot, goal: Spot, distance: float) -> Spot:
    share = distance / dist(start, goal)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share
