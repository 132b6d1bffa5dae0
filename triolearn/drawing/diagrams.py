"""Parts for teaching pictures: lone tiles, shapes of cells, and charts. All are for a white ground."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from triolearn.drawing import look
from triolearn.drawing.scene import HEIGHT, Plane, face
from triolearn.drawing.shapes import Line, Polygon, Scene, Shape, Spot, Text
from triolearn.engine.board import Board
from triolearn.engine.grid import Cell
from triolearn.engine.tiles import name_of

GREY, PALE, BLUE, ORANGE = "#59636e", "#e6e9ed", "#1769aa", "#b8500a"
_PLOT_WIDTH, _PLOT_HEIGHT = 5.0, 2.3
_LABEL = 0.2


def upright(left: float = 0, top: float = 0, side: float = 1) -> list[Spot]:
    """A triangle that points up, clockwise from its top."""
    return [(left + side / 2, top), (left + side, top + side * HEIGHT), (left, top + side * HEIGHT)]


def tile_at(numbers: Iterable[int], left: float = 0, top: float = 0) -> list[Shape]:
    a, b, c = numbers
    return face(upright(left, top), (a, b, c))


def lone(numbers: Iterable[int]) -> Scene:
    reading = tuple(numbers)
    return Scene(tile_at(reading), name_of(reading))


def note(x: float, y: float, words: object, size: float = _LABEL, colour: str = look.INK) -> Text:
    return Text((x, y), str(words), size, colour)


def box(left: float, top: float, width: float, height: float, fill: str) -> Polygon:
    return Polygon([(left, top), (left + width, top), (left + width, top + height), (left, top + height)], fill)


def arrow(start: Spot, end: Spot, colour: str = GREY) -> list[Shape]:
    step = complex(*end) - complex(*start)
    back = -0.14 * step / abs(step)
    head = [complex(*end) + back * turn for turn in (0, 1 + 0.45j, 1 - 0.45j)]
    neck = complex(*end) + back
    return [Line([start, (neck.real, neck.imag)], colour, 0.035), Polygon([(z.real, z.imag) for z in head], colour)]


def empty_cells(cells: Iterable[Cell], marked: Collection[Cell] = (), board: Board | None = None) -> list[Shape]:
    plane = Plane(board or Board())
    # The marked ones come last, so that their heavier outlines are whole.
    return [
        Polygon(plane.triangle(cell), *((look.GOLD, look.INK, 0.05) if cell in marked else (PALE, GREY, 0.02)))
        for cell in sorted(cells, key=lambda cell: cell in marked)
    ]


def bar_chart(heights: Sequence[int], axis: str) -> list[Shape]:
    """A bar for each of 0, 1, 2, …, with its height written on it."""
    step, scale = _PLOT_WIDTH / len(heights), 0.7 * _PLOT_HEIGHT / max(heights)
    shapes: list[Shape] = [note(_PLOT_WIDTH / 2, 0.5, axis, colour=GREY)]
    for at, height in enumerate(heights):
        x, fill = step * at, look.NUMBER_COLOURS[1]
        shapes += [replace(box(x + 0.03, -height * scale, step - 0.06, height * scale, fill), stroke=GREY)]
        shapes += [note(x + step / 2, -height * scale - 0.15, height), note(x + step / 2, 0.18, at, 0.17, GREY)]
    return shapes
