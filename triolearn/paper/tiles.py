"""Tiles to cut out. Neighbours share their sides, and every cut runs straight across the sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import atan2, degrees

from reportlab.platypus import Flowable, PageBreak, Spacer

from triolearn.drawing import look
from triolearn.drawing.scene import HEIGHT, face
from triolearn.drawing.shapes import Line, Numeral, Scene, Sector, Shape, Spot
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.engine.tiles import Tile, tile_set
from triolearn.paper.document import pdf
from triolearn.paper.ink import Figure
from triolearn.paper.prose import SMALL, words
from triolearn.paper.sizes import MM, TILE_MM, TILE_SIDE, Paper
from triolearn.text import _

_IN_A_ROW, _ROWS = 8, 7
_BLANKS_FOR_A_PAIR = 24


def tiles_pdf(paper: Paper, max_number: int = DEFAULT_RULES.max_number, *, pips: bool = False) -> bytes:
    tiles, story = tile_set(max_number), list[Flowable]()
    for start in range(0, len(tiles), _IN_A_ROW * _ROWS):
        on_sheet = tiles[start : start + _IN_A_ROW * _ROWS]
        triangles = strips(len(on_sheet))
        faces = [shape for pair in zip(triangles, on_sheet, strict=True) for shape in _cut_face(*pair)]
        story += [_advice(), _sheet(triangles, faces, pips), PageBreak()]
    return pdf(_("Tiles with the numbers 0 to {largest}").format(largest=max_number), story, paper)


def blanks_pdf(paper: Paper) -> bytes:
    """Two pairs' worth. A full sheet would have just as many as the box, which lesson 1 asks for."""
    first, second = (_sheet(strips(_BLANKS_FOR_A_PAIR), []) for _pair in range(2))
    return pdf(_("Blank tiles"), [_advice(), first, Spacer(0, 12 * MM), second], paper)


def _advice() -> Flowable:
    told = _("Cut along the straight lines, strips first. Printed at 100%, each side is {size} mm.")
    return words(told.format(size=TILE_MM), SMALL)


def strips(count: int) -> list[list[Spot]]:
    """Triangles that point up and down in turn, each clockwise from its tip."""
    found = []
    for place in range(count):
        row, column = divmod(place, _IN_A_ROW)
        left, top, bottom = column / 2, row * HEIGHT, (row + 1) * HEIGHT
        if (row + column) % 2:
            found.append([(left + 0.5, bottom), (left, top), (left + 1, top)])
        else:
            found.append([(left + 0.5, top), (left + 1, bottom), (left, bottom)])
    return found


def _sheet(triangles: Sequence[Sequence[Spot]], faces: Sequence[Shape], pips: bool = False) -> Figure:
    sides = {
        (min(corners[at - 1], corners[at]), max(corners[at - 1], corners[at]))
        for corners in triangles
        for at in range(3)
    }
    cuts = [Line(side, look.INK, 0.006) for side in sorted(sides)]
    figure = Figure(Scene([*faces, *cuts], ""), TILE_SIDE, _ROWS * TILE_SIDE, pips=pips)
    figure.hAlign = "LEFT"
    return figure


def _cut_face(triangle: Sequence[Spot], tile: Tile) -> Iterator[Shape]:
    """A loose tile has no top, so each numeral stands with its head in its corner."""
    shapes = face(triangle, tile.numbers)
    yield from (shape for shape in shapes if isinstance(shape, Sector))
    for (x, y), numeral in zip(triangle, (shape for shape in shapes if isinstance(shape, Numeral)), strict=True):
        turn = degrees(atan2(numeral.centre[0] - x, numeral.centre[1] - y))
        yield replace(numeral, degrees=turn)
