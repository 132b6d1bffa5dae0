"""The screen: plain JSON that tells the interactive board what to show.

revision, reply, scene        the position; the last message answered; a name that changes when the camera should reset
tiles, cells                  the board, and the empty cells beside it
rack, active, free            the viewer's tiles; whether they can be laid; whether places are left to the student
areas, ghosts                 marked cells, and a hint's tiles
seats, task, facts, note, event, advice, lead, prompt, refusal, words        text, already translated
buttons, ask, panel           actions; a box for a number; the hand-over or the results
tools, suggested, aside, why, progress        the coach: its buttons, a hint's move, and its card
log, readings, marked, keys, pips, lang       for screen readers, the list of keys, and the visitor's choices
tips                          what a first game may explain now
clock                         the time for a move, at a shared table
auto                          milliseconds until the page should ask for a bot's next action, or the coach's answer

A message back has an `action`, the `revision` that it was made on, and a `nonce`.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from triolearn.drawing import look
from triolearn.drawing.in_words import Places, how_it_lies
from triolearn.drawing.scene import Plane
from triolearn.engine.board import Board
from triolearn.engine.grid import Cell, corners_of, xy_of
from triolearn.engine.placement import Placement
from triolearn.engine.scoring import Parts
from triolearn.engine.tiles import Tile, turns
from triolearn.play.board_words import board_words, keys_card
from triolearn.text import speaking, spoken
from triolearn.text.languages import Language
from triolearn.text.scores import bonus_of

Json = dict[str, Any]

LOOK = {
    "colours": look.NUMBER_COLOURS,
    "tileScale": look.TILE_SCALE,
    "cornerRadius": look.CORNER_RADIUS,
    "numeralDistance": look.NUMERAL_DISTANCE,
    "numeralSize": look.NUMERAL_SIZE,
    "underline": {"numbers": look.UNDERLINED, "raised": look.RAISED, "points": look.UNDERLINE},
    "dots": look.PIPS,
}


def board_screen(
    board: Board, marks: dict[Cell, Json], cells: Iterable[Cell] | None = None, *, free: bool = False
) -> Json:
    """The part that every screen has: the tiles, the empty cells beside them, and the board's own words.

    With `free`, the player may try any cell, so each is described.
    """
    drawn = _drawn(board.placements, board, None if cells is None else tuple(cells), free, spoken())
    return drawn | {
        "tiles": [tile | {"mark": marks.get(laid.cell)} for laid, tile in zip(board, drawn["tiles"], strict=True)],
        "cells": list(map(dict, drawn["cells"])),  # Callers add to them.
    }


@lru_cache(maxsize=256)  # A draw or a hint leaves the board as it was, and a class sees the same positions.
def _drawn(_order: object, board: Board, given: tuple[Cell, ...] | None, free: bool, language: Language) -> Json:
    cells = list(board.bordering_cells() if given is None else given)
    plane, places = Plane(board), Places(board, cells)
    with speaking(language):  # Asks for the reader's language once, and not for each of some hundred sentences.
        return _own_words(language) | {
            "look": LOOK,
            "tiles": [laid_tile(plane, placement) for placement in board],
            "readings": [places.tile(placement) for placement in board],
            "cells": [
                {"id": cell_id(cell), "points": plane.triangle(cell), **({"label": places.gap(cell)} if free else {})}
                for cell in cells
            ],
            "free": free,
        }


@cache
def _own_words(_language: Language) -> Json:
    return {"words": board_words(), "keys": keys_card()}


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
    """A marked cell: part of a puzzle's "shape", of a "site" under discussion, one to "look" at, or to "aim" for."""
    return {"points": plane.triangle(cell), "kind": kind}


def seat_mark(seat: int) -> Json:
    return {"colour": look.SEAT_COLOURS[seat], "badge": look.SEAT_SYMBOLS[seat]}


def rack_tile(tile: Tile) -> Json:
    return {"id": str(tile), "numbers": tile.numbers}


def turnable_tile(tile: Tile) -> Json:
    """For a tile that the player turns: how it reads after each turn."""
    return rack_tile(tile) | {"lies": [how_it_lies(numbers) for numbers in turns(tile.numbers)]}


def add_to_labels(screen: Json, cells: Iterable[Cell], sentence: str) -> None:
    """Say first, of each of these cells, what the eye would see first."""
    ids = set(map(cell_id, cells))
    for cell in screen["cells"]:
        if cell["id"] in ids:
            cell["label"] = f"{sentence} {cell['label']}"


def button(action: str, label: str, *, primary: bool = False, key: str | None = None) -> Json:
    return {"id": action, "label": label, "primary": primary, "key": key}


def celebration(board: Board, placement: Placement, parts: Parts) -> Json | None:
    """Where to draw the eye after a bonus: the points that the last tile has ringed, or else its corners."""
    if bonus_of(parts) in (None, "opening"):
        return None
    plane, corners = Plane(board), corners_of(placement.cell)
    ringed = [point for point in corners if board.tiles_at(point) == 6]
    return {"cell": cell_id(placement.cell), "rings": [plane.spot(xy_of(point)) for point in ringed]}
