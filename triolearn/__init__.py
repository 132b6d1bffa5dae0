"""Learn counting with Tri-ominos, and play it. docs/python.md lists what is public."""

from triolearn import bots, counting, puzzles
from triolearn.engine.board import Board
from triolearn.engine.errors import IllegalMove, TriolearnError
from triolearn.engine.placement import DRAW, PASS, Placement
from triolearn.engine.record import replay
from triolearn.engine.round import Round
from triolearn.engine.rules import Rules
from triolearn.engine.tiles import Tile, TileSet, tile_set
from triolearn.text import set_language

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
    "puzzles",
    "replay",
    "set_language",
    "tile_set",
]
