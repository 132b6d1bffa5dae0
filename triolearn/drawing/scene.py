"""A picture as plain shapes, with y downwards and a cell's side as the unit."""

from __future__ import annotations

from cmath import rect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil, dist, radians, sqrt

from triolearn.drawing import look
from triolearn.engine.board import FIRST_CELL, Board
from triolearn.engine.grid import XY, Cell, corners_of, xy_of
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import Numbers, Tile, TileSet, name_of, turns
from triolearn.text import _, ngettext
from triolearn.text.places import Places

Spot = tuple[float, float]

HEIGHT = sqrt(3) / 2
_MARGIN = 0.15
_CASING = 0.1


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


@dataclass(frozen=True)
class Numeral(Text):
    """The number in a tile's corner, which can be shown as pips."""

    degrees: float = 0  # Anticlockwise. Only paper turns a numeral.

    def at(self, dx: float, dy: float) -> Spot:
        spot = complex(*self.centre) + complex(dx, dy) * rect(1, -radians(self.degrees))
        return spot.real, spot.imag


@dataclass(frozen=True)
class Dot:
    centre: Spot
    radius: float

    @property
    def points(self) -> Sequence[Spot]:
        return [self.centre]


Shape = Polygon | Line | Sector | Text | Dot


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

    @property
    def needs_white_ground(self) -> bool:
        """Tiles and their outlines show on any page. A diagram's words and lines would be lost on a dark one."""
        return not all(map(_shows_on_any_page, self.shapes))

    def drawn(self, pips: bool = False) -> Iterator[Shape]:
        """The shapes, with each numeral as pips, or else with the line that tells a 6 from a 9."""
        for shape in self.shapes:
            if not isinstance(shape, Numeral):
                yield shape
            elif pips:
                radius, spots = look.PIPS[int(shape.text)]
                yield from (Dot(shape.at(*spot), radius) for spot in spots)
            elif int(shape.text) in look.UNDERLINED:
                yield replace(shape, centre=shape.at(0, -look.RAISED * shape.size))
                yield Polygon([shape.at(x * shape.size, y * shape.size) for x, y in look.UNDERLINE], look.INK)
            else:
                yield shape


def _shows_on_any_page(shape: Shape) -> bool:
    if isinstance(shape, Polygon):
        is_a_moves_outline = shape.stroke == look.GOLD or (shape.stroke, shape.width) == (look.INK, _CASING)
        is_plain = shape.fill in (None, look.IVORY) and shape.stroke in (None, look.FELT, look.MID_GREY)
        return is_plain or is_a_moves_outline
    return isinstance(shape, Sector | Numeral)


def described(scene: Scene) -> str:
    """Text to stand in for a picture: what it is, and the tiles in it that this does not name."""
    numbers = [int(shape.text) for shape in scene.shapes if isinstance(shape, Numeral)]
    readings = zip(numbers[::3], numbers[1::3], numbers[2::3], strict=False)
    unnamed = [min(ways) for ways in map(turns, readings) if not any(name_of(way) in scene.description for way in ways)]
    if not unnamed:
        return scene.description
    # Translators: text that stands in for a picture. {names} is like "1-2-4, 2-2-4".
    words = _("{picture}. Tiles: {names}.")
    return words.format(picture=scene.description.rstrip("."), names=", ".join(map(name_of, unnamed)))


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
        shapes += [Polygon(outline, stroke=look.INK, width=_CASING), Polygon(outline, stroke=look.GOLD, width=0.055)]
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
        left, top = column * 1.1, row * (HEIGHT + 0.14)
        shapes += face([(left + 0.5, top), (left + 1, top + HEIGHT), (left, top + HEIGHT)], (a, b, c))
    names = ", ".join(map(name_of, tiles))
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
    if isinstance(shape, Text | Dot):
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
        shapes.append(Numeral(_towards(at, centre, look.NUMERAL_DISTANCE), str(number)))
    return [*shapes, Polygon(points, stroke=look.FELT)]


def _centre(points: Sequence[Spot]) -> Spot:
    return sum(x for x, _y in points) / len(points), sum(y for _x, y in points) / len(points)


def _shrunk(triangle: Sequence[Spot]) -> list[Spot]:
    centre = _centre(triangle)
    return [_towards(centre, point, dist(centre, point) * look.TILE_SCALE) for point in triangle]


def _towards(start: Spot, goal: Spot, distance: float) -> Spot:
    share = distance / dist(start, goal)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share
