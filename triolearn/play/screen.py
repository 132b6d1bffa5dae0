"""The screen: plain JSON that tells the interactive board what to show. docs/code.md lists its keys."""

from collections.abc import Iterable
from typing import Any

from triolearn.drawing import look
from triolearn.drawing.scene import Plane
from triolearn.engine.board import Board
from triolearn.engine.grid import Cell, corners_of, xy_of
from triolearn.engine.placement import Placement
from triolearn.engine.scoring import Parts
from triolearn.engine.tiles import Tile
from triolearn.text import _
from triolearn.text.scores import bonus_of

Json = dict[str, Any]

_LOOK = {
    "colours": look.NUMBER_COLOURS,
    "tileScale": look.TILE_SCALE,
    "cornerRadius": look.CORNER_RADIUS,
    "numeralDistance": look.NUMERAL_DISTANCE,
    "numeralSize": look.NUMERAL_SIZE,
}


def board_screen(board: Board, marks: dict[Cell, Json], cells: Iterable[Cell] | None = None) -> Json:
    """The part that every screen has: the tiles, the empty cells beside them, and the board's own words."""
    plane = Plane(board)
    return {
        "look": _LOOK,
        "words": {
            "board": _("Board"),
            "rack": _("Your tiles"),
            "zoomIn": _("Zoom in"),
            "zoomOut": _("Zoom out"),
            "fit": _("Show the whole board"),
            "turn": _("Turn"),
            "place": _("Place"),
            "turnPrompt": _("Turn the tile as you like, then place it."),
            "pickFirst": _("First tap one of your tiles."),
            "offline": _("No answer yet. If triolearn has been stopped, start it again."),
        },
        "tiles": [laid_tile(plane, placement) | {"mark": marks.get(placement.cell)} for placement in board],
        "cells": [
            {"id": cell_id(cell), "points": plane.triangle(cell), "label": _cell_label(board, cell)}
            for cell in (board.bordering_cells() if cells is None else cells)
        ],
    }


def cell_id(cell: Cell) -> str:
    return str(cell)  # Text, because JavaScript would round so large a number.


def laid_tile(plane: Plane, placement: Placement) -> Json:
    return {
        "id": cell_id(placement.cell),
        "points": plane.triangle(placement.cell),
        "numbers": placement.numbers,
        "label": str(placement.tile),
    }


def area(plane: Plane, cell: Cell, kind: str) -> Json:
    """A marked cell: part of a puzzle's "shape", of a "site" under discussion, or the one to "look" at."""
    return {"points": plane.triangle(cell), "kind": kind}


def seat_mark(seat: int) -> Json:
    return {"colour": look.SEAT_COLOURS[seat], "badge": look.SEAT_SYMBOLS[seat]}


def rack_tile(tile: Tile) -> Json:
    return {"id": str(tile), "numbers": tile.numbers}


def button(action: str, label: str, *, primary: bool = False, key: str | None = None) -> Json:
    return {"id": action, "label": label, "primary": primary, "key": key}


def celebration(board: Board, placement: Placement, parts: Parts) -> Json | None:
    """Where to draw the eye after a bonus: the points that the last tile has ringed, or else its corners."""
    if bonus_of(parts) in (None, "opening"):
        return None
    plane, corners = Plane(board), corners_of(placement.cell)
    ringed = [point for point in corners if board.tiles_at(point) == 6]
    return {"cell": cell_id(placement.cell), "rings": [plane.spot(xy_of(point)) for point in ringed]}


def _cell_label(board: Board, cell: Cell) -> str:
    return _("Empty place with corners {corners}, clockwise").format(
        corners=_corner_list(board.number_at(point) for point in corners_of(cell))
    )


def _corner_list(numbers: Iterable[int | None]) -> str:
    return ", ".join(_("free") if number is None else str(number) for number in numbers)
