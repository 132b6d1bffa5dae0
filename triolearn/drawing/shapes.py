"""A picture as plain shapes, with y downwards and a cell's side as the unit."""

from __future__ import annotations

from cmath import rect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import radians

from triolearn.drawing import look
from triolearn.engine.tiles import name_of, turns
from triolearn.text import _

Spot = tuple[float, float]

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
    fill: str = look.INK

    @property
    def points(self) -> Sequence[Spot]:
        return [self.centre]


Shape = Polygon | Line | Sector | Text | Dot


@dataclass(frozen=True)
class Scene:
    shapes: Sequence[Shape]
    description: str

    def bounds(self, margin: float = _MARGIN) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        points = [point for shape in self.shapes if not isinstance(shape, Sector) for point in shape.points]
        xs, ys = zip(*points or [(0, 0)], strict=True)
        left, top = min(xs) - margin, min(ys) - margin
        return left, top, max(xs) + margin - left, max(ys) + margin - top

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
        is_a_moves_outline = shape.stroke == look.GOLD or (shape.stroke, shape.width) == (look.INK, look.CASING)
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
