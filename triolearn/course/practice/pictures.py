"""How outcomes are drawn: square cards where order matters, and discs in a bag where it does not."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import ceil, cos, sin, tau
from typing import Any

from triolearn.course.practice.ways import Outcome, Things, letters
from triolearn.course.stage import WIDTH, rectangle
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, PALE, tile_at
from triolearn.drawing.scene import HEIGHT
from triolearn.drawing.shapes import Dot, Line, Polygon, Scene, Sector, Shape, Spot, Text
from triolearn.engine.tiles import Tile, name_of
from triolearn.text import _

Look = Callable[[Outcome], Sequence[Shape]]  # Anywhere on the page, and best no wider than 2.8.

STEP = 0.46  # From one thing to the next.
_GAP = 0.3
_CURVE = 0.2
_LEAST_SCALE, _LEAST_TEXT = 0.66, 0.17
_MAT, _MATS = "#eef2f5", {ORANGE: "#ffe9dc", BLUE: "#dceefb"}
_MOST_THINGS = 24
_IN_A_LINE = 12
_MORE = "…"


def token(thing: Any, x: float = 0, y: float = 0, *, is_round: bool = False) -> list[Shape]:
    """A letter or a number on its own colour, or a tile, around (x, y)."""
    if _is_tile(thing):
        return tile_at(thing, x - 0.5, y - HEIGHT / 2)
    name, half = str(thing), STEP / 2 - 0.02
    if name == _MORE:
        return [Text((x, y), name, 0.28, GREY)]
    colour = look.NUMBER_COLOURS[(thing if isinstance(thing, int) else ord(name[0]) - ord("A") + 1) % 10]
    square = Polygon(rectangle(x - half, y - half, 2 * half, 2 * half), colour, GREY)
    return [Dot((x, y), half, colour) if is_round else square, Text((x, y), name, 0.28 if len(name) < 2 else 0.22)]


def row(outcome: Outcome) -> list[Shape]:
    return _tokens(outcome, is_round=False)


def bag(outcome: Outcome) -> list[Shape]:
    inside = _tokens(outcome, is_round=True)
    left, top, width, height = _box(inside or token(" "))
    near, far = (left + _CURVE, top + _CURVE), (left + width - _CURVE, top + height - _CURVE)
    corners = far, (near[0], far[1]), near, (far[0], near[1])
    turns = ((spot, tau * (quarter + step / 4) / 4) for quarter, spot in enumerate(corners) for step in range(5))
    reach = _CURVE + (0.09 if any(map(_is_tile, outcome)) else 0.045)
    outline = [(x + reach * cos(angle), y + reach * sin(angle)) for (x, y), angle in turns]
    return [Polygon(outline, PALE, GREY, 0.02), *inside]


def tile(outcome: Outcome) -> list[Shape]:
    """Three numbers as a tile. What a wrong method lists may be no tile at all."""
    return tile_at(outcome) if len(outcome) == 3 else row(outcome)


def ring(outcome: Outcome) -> list[Shape]:
    """Clockwise from the top."""
    radius = max(0.32, len(outcome) * (STEP + 0.08) / tau)

    def spot(share: float) -> Spot:
        return radius * sin(tau * share), -radius * cos(tau * share)

    beads = (token(thing, *spot(at / len(outcome)), is_round=True) for at, thing in enumerate(outcome))
    return [Line([spot(step / 24) for step in range(25)], GREY, 0.03), *(shape for bead in beads for shape in bead)]


def under(heads: Things) -> Look:
    """A row with a small heading over each place."""
    return lambda outcome: [
        *row(outcome),
        *(Text((STEP * at, -0.38), str(head), 0.21, GREY) for at, head in enumerate(heads[: len(outcome)])),
    ]


def boxes(names: Things, contents: Callable[[Outcome], Iterable[Things]]) -> Look:
    """Named boxes side by side, with what the outcome puts in each."""

    def drawn(outcome: Outcome) -> list[Shape]:
        shapes: list[Shape] = []
        left = 0.0
        for name, inside in zip(names, contents(outcome), strict=True):
            held = _tokens(inside, is_round=True, in_a_line=4)
            _left, _top, width, height = _box(held or token(" "))
            shapes += [Polygon(rectangle(left, 0, width + 0.08, height + 0.08), look.WHITE, GREY, 0.02)]
            shapes += [*placed(held, left + 0.04, 0.04), Text((left + width / 2 + 0.04, -0.16), str(name), 0.21, GREY)]
            left += width + 0.14
        return shapes

    return drawn


def sorted_into(names: Things) -> Look:
    """The outcome names a box for A, then one for B, and so on."""
    return boxes(
        names, lambda chosen: ([letters(1, at) for at, box in enumerate(chosen) if box == name] for name in names)
    )


def shared_among(names: Things) -> Look:
    """How often the outcome has each name."""
    return lambda outcome: under(names)(tuple(map(outcome.count, names)))


def split(things: Things) -> Look:
    """Those that are chosen, and the rest."""
    return lambda outcome: beside(bag(outcome), bag(tuple(thing for thing in things if thing not in outcome)))


def beside(first: Sequence[Shape], second: Sequence[Shape]) -> list[Shape]:
    return [*placed(first, 0, 0), *placed(second, _box(first)[2] + 0.1, 0)]


def placed(shapes: Sequence[Shape], left: float, top: float, scale: float = 1) -> list[Shape]:
    """With their top left corner there."""
    from_left, from_top, _width, _height = _box(shapes)

    def move(spot: Spot) -> Spot:
        return left + (spot[0] - from_left) * scale, top + (spot[1] - from_top) * scale

    def moved(shape: Shape) -> Shape:
        if isinstance(shape, Sector):
            return Sector(move(shape.centre), move(shape.start), move(shape.end), shape.fill)
        if isinstance(shape, Text):
            return replace(shape, centre=move(shape.centre), size=shape.size * scale)
        if isinstance(shape, Dot):
            return replace(shape, centre=move(shape.centre), radius=shape.radius * scale)
        return replace(shape, points=list(map(move, shape.points)), width=shape.width * scale)

    return list(map(moved, shapes))


class Sheet:
    """A picture as wide as a phone, filled from the top."""

    def __init__(self) -> None:
        self._shapes: list[Shape] = []
        self._told: list[str] = []
        self._top = 0.0

    def heading(self, words: str, colour: str = GREY) -> None:
        self._shapes.append(Text((WIDTH / 2, self._top + 0.15), words, min(0.25, 9 / len(words)), colour))
        self._told.append(f"{words}:")
        self._top += 0.45

    def cards(self, cards: Sequence[tuple[Sequence[Shape], str]], told: str, colour: str = GREY) -> None:
        """Drawings in a grid, each with a caption that may be empty. Several get a mat each, to keep them apart."""
        sizes = [_box(shapes)[2:] for shapes, _caption in cards]
        wide, high = (max(lengths) for lengths in zip(*sizes, strict=True))
        scale = min(1, WIDTH / wide)
        texts = [shape.size for shapes, _caption in cards for shape in shapes if isinstance(shape, Text)]
        two_abreast = (WIDTH - _GAP) / 2 / wide - 0.01
        if len(cards) > 1 and two_abreast >= max(_LEAST_SCALE, _LEAST_TEXT / min(texts, default=1)):
            scale = min(1, two_abreast)
        across = max(wide * scale, *(0.13 * len(caption) for _shapes, caption in cards)) + _GAP
        down = high * scale + _GAP + 0.28 * any(caption for _shapes, caption in cards)
        columns = _even(len(cards), max(1, int((WIDTH + _GAP) / across)))
        for at, ((shapes, caption), (width, _height)) in enumerate(zip(cards, sizes, strict=True)):
            middle, top = WIDTH / 2 + across * (at % columns - (columns - 1) / 2), self._top + down * (at // columns)
            if len(cards) > 1:
                mat = rectangle(middle - across / 2 + 0.11, top - 0.04, across - 0.22, down - 0.22)
                self._shapes.append(Polygon(mat, _MATS.get(colour, _MAT), _MATS.get(colour, _MAT), 0.12))
            self._shapes += placed(shapes, middle - width * scale / 2, top, scale)
            if caption:
                self._shapes.append(Text((middle, top + high * scale + 0.19), caption, 0.22, colour))
        self._told.append(f"{told}.")
        self._top += down * ceil(len(cards) / columns)

    def scene(self) -> Scene:
        return Scene(self._shapes, " ".join(self._told))


def setting_scene(groups: Sequence[Things], example: Outcome | None, drawn: Look) -> Scene:
    """What there is to choose from, and one outcome. It never shows how many there are."""
    sheet = Sheet()
    for things in groups:
        most = 5 if _is_tile(things[0]) else _MOST_THINGS
        shown = tuple(things) if len(things) <= most else (*things[:3], _MORE, things[-1])
        sheet.cards([(_tokens(shown, is_round=True), "")], said(shown))
    if example is not None:
        sheet.heading(_("One possibility"))
        sheet.cards([(drawn(example), "")], said(example))
    return sheet.scene()


def said(outcome: Outcome) -> str:
    """For somebody who cannot see it."""
    return " ".join(name_of(thing) if _is_tile(thing) else str(thing) for thing in outcome)


def _is_tile(thing: object) -> bool:
    return isinstance(thing, Tile) or (isinstance(thing, tuple) and [*map(type, thing)] == [int] * 3)


def _tokens(things: Things, *, is_round: bool, in_a_line: int = _IN_A_LINE) -> list[Shape]:
    step, most = (1.05, 5) if any(map(_is_tile, things)) else (STEP, in_a_line)
    columns = _even(len(things), most) if things else 1
    spots = ((step * (at % columns), step * (at // columns)) for at in range(len(things)))
    return [
        shape for thing, spot in zip(things, spots, strict=True) for shape in token(thing, *spot, is_round=is_round)
    ]


def _even(count: int, most: int) -> int:
    """Columns that leave the last line as full as it can be."""
    return ceil(count / ceil(count / most))


def _box(shapes: Sequence[Shape]) -> tuple[float, float, float, float]:
    """As `Scene.bounds`, but it takes in the whole of a disc."""
    discs = [shape for shape in shapes if isinstance(shape, Dot)]
    reach = [(dot.centre[0] + way * dot.radius, dot.centre[1] + way * dot.radius) for dot in discs for way in (-1, 1)]
    return Scene([*shapes, Polygon(reach)], "").bounds(0)
