"""The puzzle pack file."""

from functools import cache
from os import PathLike
from typing import Any

from triolearn import shipped
from triolearn.engine.board import Board
from triolearn.engine.deal import distinct_mask
from triolearn.engine.document import check_header, member, number_in, read_tiles
from triolearn.engine.errors import TriolearnError, located
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import TileSet
from triolearn.files import read_json
from triolearn.puzzles.goals import read_goal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text.errors import quoted

FORMAT = "triolearn-puzzles"
VERSION = 1


def load_pack(path: str | PathLike[str]) -> list[Puzzle]:
    """The puzzles of a pack file, in order."""
    document = read_json(path)
    check_header(document, FORMAT, VERSION)
    puzzles: dict[str, Puzzle] = {}
    for number, written in enumerate(member(document, "puzzles", list), 1):
        with located(puzzle=number):
            name = member(written, "id", str)
        if name in puzzles:
            raise TriolearnError("id_twice", value=name)
        with located(puzzle=quoted(name)):
            puzzles[name] = _read_puzzle(name, written)
    return list(puzzles.values())


@cache
def stock() -> dict[str, Puzzle]:
    """The shipped puzzles by id, easiest first."""
    puzzles = [puzzle for path in sorted(shipped.PUZZLES.glob("*.json")) for puzzle in load_pack(path)]
    return {puzzle.id: puzzle for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.level)}


def _read_puzzle(name: str, written: Any) -> Puzzle:
    laid, written_goal = member(written, "board", list), member(written, "goal", dict)
    hand = TileSet(read_tiles(member(written, "hand", list), "hand"))
    with located(field="board"):
        board = Board(map(Placement.from_corners, laid))
    with located(field="hand"):
        distinct_mask([*hand, *(placement.tile for placement in board if placement.tile)], board.rules)
    with located(field="goal"):
        goal = read_goal(written_goal)
    return Puzzle(name, number_in(written, "level", 1, 4), board, hand, goal)
