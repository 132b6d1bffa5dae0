"""The puzzle pack file."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from os import PathLike
from typing import Any

from triolearn import shipped
from triolearn.engine.board import Board
from triolearn.engine.deal import distinct_mask
from triolearn.engine.document import check_header, member, number_in, read_tiles
from triolearn.engine.errors import TriolearnError, located
from triolearn.engine.pictures import Rows
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import TileSet
from triolearn.files import dump_json, read_json
from triolearn.puzzles.goals import KINDS, ShapeGoal, read_goal, write_cell, write_goal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text.errors import quoted

FORMAT = "triolearn-puzzles"
VERSION = 1
MOST_PUZZLES = 2000
MOST_PLACES = 20_000  # Tiles on boards and cells of shapes, in all. This keeps the refusal of any file quick.
_LONGEST_ID = 100

# Counts of a single cell. They open by their ids, and are offered nowhere.
_RETIRED = {f"count-{level}-{number:03}" for level in (1, 2) for number in range(3, 9)}


def load_pack(path: str | PathLike[str]) -> list[Puzzle]:
    """The puzzles of a pack file, in order."""
    return read_pack(read_json(path))


def read_pack(document: Any) -> list[Puzzle]:
    check_header(document, FORMAT, VERSION)
    entries = member(document, "puzzles", list)
    if len(entries) > MOST_PUZZLES:
        raise TriolearnError("pack_too_large", limit=MOST_PUZZLES)
    puzzles: dict[str, Puzzle] = {}
    places = 0
    for number, written in enumerate(entries, 1):
        with located(puzzle=number):
            name = member(written, "id", str)
            if not (name.strip() and name.isprintable() and len(name) <= _LONGEST_ID):
                raise TriolearnError("bad_id", value=name, limit=_LONGEST_ID)
        if name in puzzles:
            raise TriolearnError("id_twice", value=name)
        with located(puzzle=quoted(name)):
            puzzle = puzzles[name] = read_puzzle(written)
            places += len(puzzle.board) + (puzzle.goal.moves if isinstance(puzzle.goal, ShapeGoal) else 0)
            if places > MOST_PLACES:
                raise TriolearnError("pack_too_full", limit=MOST_PLACES)
    return Rows(puzzles.values())


def write_pack(puzzles: Iterable[Puzzle]) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, "puzzles": list(map(write_puzzle, puzzles))}


def pack_file(document: Any) -> bytes:
    return dump_json(document, depth=3)


@cache
def stock() -> dict[str, Puzzle]:
    """Every shipped puzzle by its id."""
    return _in_order(puzzle for path in sorted(shipped.PUZZLES.glob("*.json")) for puzzle in load_pack(path))


@cache
def on_offer() -> dict[str, Puzzle]:
    """The shipped puzzles to choose from."""
    return _in_order(puzzle for puzzle in stock().values() if puzzle.id not in _RETIRED)


def _in_order(puzzles: Iterable[Puzzle]) -> dict[str, Puzzle]:
    """The order to solve them: by level, with the kinds taking turns."""
    groups: defaultdict[tuple[int, int], list[Puzzle]] = defaultdict(list)
    for puzzle in puzzles:
        groups[puzzle.level, KINDS.index(puzzle.goal.type)].append(puzzle)
    places = [
        ((level, number / len(group), kind), puzzle)
        for (level, kind), group in groups.items()
        for number, puzzle in enumerate(group)
    ]
    return {puzzle.id: puzzle for _, puzzle in sorted(places, key=lambda pair: pair[0])}


def read_puzzle(written: Any) -> Puzzle:
    laid, written_goal = member(written, "board", list), member(written, "goal", dict)
    hand = TileSet(read_tiles(member(written, "hand", list), "hand"))
    with located(field="board"):
        board = Board(map(Placement.from_corners, laid))
    with located(field="hand"):
        distinct_mask([*hand, *(placement.tile for placement in board if placement.tile)], board.rules)
    with located(field="goal"):
        goal = read_goal(written_goal)
        for cell in (cells := goal.cells if isinstance(goal, ShapeGoal) else ()):
            if cell in board.cells or cells.count(cell) > 1:
                raise TriolearnError("cell_twice", value=write_cell(cell))
    level = number_in(written, "level", 1, 4)
    return Puzzle(member(written, "id", str), level, board, hand, goal, written.get("tutorial") is True)


def write_puzzle(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "id": puzzle.id,
        "level": puzzle.level,
        "board": [placement.to_json() for placement in puzzle.board],
        "hand": list(map(str, puzzle.hand)),
        "goal": write_goal(puzzle.goal),
    } | ({"tutorial": True} if puzzle.tutorial else {})
