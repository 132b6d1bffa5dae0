from dataclasses import replace

import pytest

from tests.play.driving import lay, send
from triolearn import TriolearnError, tile_set
from triolearn.play.puzzle.editor import Editor
from triolearn.play.slot import MemorySlot
from triolearn.puzzles.pack import stock


@pytest.mark.parametrize("name", ["hexagon-2-001", "bridge-3-001", "score-2-001", "fill-3-001", "count-2-001"])
def test_a_stock_puzzle_can_be_built_touch_by_touch(name):
    puzzle, slot = stock()[name], MemorySlot()
    editor = Editor(slot)
    cells = getattr(puzzle.goal, "cells", ())

    editor.start_from(replace(puzzle, hand=(), goal=replace(puzzle.goal, cells=()) if cells else puzzle.goal))
    last = puzzle.board.placements[-1]
    send(editor, "lift", cell=str(last.cell))
    assert len(editor.board) == len(puzzle.board) - 1
    assert lay(editor, last)["refusal"] is None
    for tile in puzzle.hand:
        send(editor, "hold", tile=str(tile))
    send(editor, "shape")
    while missing := [cell for cell in cells if cell not in editor._shape]:
        offered = [cell["id"] for cell in editor.screen()["cells"]]
        send(editor, "outline", cell=next(str(cell) for cell in missing if str(cell) in offered))
    assert f"at level {puzzle.level}" in editor.screen()["task"]
    assert replace(Editor(slot).finished(), id=name) == puzzle


def test_the_verdict_follows_each_change():
    puzzle, editor = stock()["hexagon-1-001"], Editor(MemorySlot())
    assert editor.screen()["task"] == "Lay a board, and choose a hand."
    editor.start_from(puzzle)
    assert editor.screen()["task"] == "One solution, at level 1."
    editor.set_goal(count=3)
    assert editor.screen()["task"] == "No solution."
    with pytest.raises(TriolearnError, match="proved answer"):
        editor.finished()
    spare = set(tile_set()) - {move.tile for move in puzzle.board}
    editor.start_from(replace(puzzle, hand=sorted(spare)))
    editor.set_goal(moves=3)
    assert editor.screen()["task"].startswith("Several solutions")
    editor.set_goal(type="score", moves=12)
    assert "does not know" in editor.screen()["task"]


def test_clearing_can_be_undone():
    puzzle, editor = stock()["fill-2-001"], Editor(MemorySlot())
    editor.start_from(puzzle)
    editor.start_from(None)
    send(editor, "undo")
    assert replace(editor.finished(), id=puzzle.id) == puzzle


def test_a_clash_is_refused_and_changes_nothing():
    puzzle, editor = stock()["hexagon-1-001"], Editor(MemorySlot())
    editor.start_from(puzzle)
    move = next(move for move in puzzle.board.legal_placements(tile_set()) if len(set(move.numbers)) == 3)
    assert "must match" in lay(editor, move._replace(numbers=(*move.numbers[1:], move.numbers[0])))["refusal"]["text"]
    assert editor.board == puzzle.board
