"""Learn counting with Tri-ominos, and play it. docs/python.md lists what is public."""

from importlib import import_module
from typing import TYPE_CHECKING

from triolearn import bots, counting, puzzles, shapes
from triolearn.engine.board import Board
from triolearn.engine.errors import IllegalMove, TriolearnError
from triolearn.engine.placement import DRAW, PASS, Placement
from triolearn.engine.record import replay
from triolearn.engine.round import Round
from triolearn.engine.rules import Rules
from triolearn.engine.tiles import Tile, TileSet, tile_set
from triolearn.text import set_language

if TYPE_CHECKING:
    from triolearn import practice

__all__ = [
    "DRAW",
    "PASS",
    "Board",
    "IllegalMove",
    "Placement",
    "Round",
    "Rules",
    "Tile",
    "TileSet",
    "TriolearnError",
    "bots",
    "counting",
    "practice",
    "puzzles",
    "replay",
    "set_language",
    "shapes",
    "tile_set",
]


def __getattr__(name: str) -> object:
    """`practice` brings the course with it, so it is loaded only when it is used."""
    if name == "practice":
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
