"""A layout as the start of a puzzle."""

from triolearn.engine.board import Board
from triolearn.engine.tiles import TileSet
from triolearn.play.sandbox.layout import Layout
from triolearn.puzzles.goals import read_goal, write_cell
from triolearn.puzzles.puzzle import Puzzle

_LIFTED = 4


def puzzle_from(layout: Layout) -> Puzzle:
    """The last few tiles go into the hand, and the task is to fill their places. So it has an answer at once."""
    laid = Board(layout.board).placements  # Refuses a tile that is not in the box.
    kept = max(len(laid) - _LIFTED, len(laid) // 2)
    hand = TileSet(sorted(each.tile for each in laid[kept:] if each.tile))
    goal = read_goal({"type": "fill", "cells": [write_cell(each.cell) for each in laid[kept:]]})
    return Puzzle("", 1, Board(laid[:kept]), hand, goal)
