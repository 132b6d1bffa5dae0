"""What docs/python.md and docs/bots.md promise. A name or a parameter may be added here, and never changed."""

import ast
from inspect import signature
from pathlib import Path

import pytest

import triolearn
from triolearn import Board, Placement, Round, Rules, Tile, TriolearnError, bots, puzzles, tile_set, widgets
from triolearn.classroom import read_roster

EXPORTS = {
    "__init__.py": "DRAW PASS Board IllegalMove Placement Round Rules Tile TileSet TriolearnError "
    "bots counting practice puzzles replay set_language shapes tile_set",
    "bots/__init__.py": "get names tournament",
    "classroom/__init__.py": "read_roster",
    "counting/__init__.py": "arrangements necklaces selections",
    "practice.py": "question skills",
    "puzzles/__init__.py": "load_pack",
    "shapes.py": "fillings hexagon parallelogram triangle",
    "widgets/__init__.py": "game lesson puzzle sandbox",
}

PARAMETERS = {
    tile_set: "max_number",
    Tile.parse: "text",
    Placement.from_corners: "corners",
    Board: "placements rules",
    Board.add: "self tile at",
    Board.figure: "self ax",
    Round.random: "seed players rules",
    triolearn.shapes.fillings: "shape tiles",
    triolearn.shapes.hexagon: "side centre",
    triolearn.shapes.parallelogram: "width height",
    triolearn.shapes.triangle: "side",
    widgets.sandbox: "board pips",
    Round.deal: "hands pool rules first",
    triolearn.replay: "record",
    triolearn.set_language: "code",
    bots.get: "name",
    bots.tournament: "players matches seed rules jobs",
    triolearn.counting.arrangements: "things k repeat",
    triolearn.counting.selections: "things k repeat",
    triolearn.counting.necklaces: "things k flips",
    triolearn.practice.question: "skill seed level",
    puzzles.load_pack: "path",
    read_roster: "data sheet columns skip keep",
    widgets.game: "players rules seed practice pips",
    widgets.puzzle: "which pips",
    widgets.lesson: "number",
}


def test_only_the_documented_names_are_exported():
    package = Path(triolearn.__file__).parent
    exported = {
        path.relative_to(package).as_posix(): " ".join(ast.literal_eval(node.value))
        for path in package.rglob("*.py")
        if b"__all__" in (source := path.read_bytes())
        for node in ast.parse(source).body
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__"
    }
    assert exported == EXPORTS


def test_parameters_keep_their_names_and_order():
    assert {function: " ".join(signature(function).parameters) for function in PARAMETERS} == PARAMETERS


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: Board([], "goliath"), "not_rules"),
        (lambda: Round.deal([tile_set()[:7], tile_set()[7:14]], [], "goliath"), "not_rules"),
        (lambda: widgets.game(rules="children"), "not_rules"),
        (lambda: widgets.game("expert"), "not_players"),
        (lambda: widgets.game(Rules()), "not_players"),
        (lambda: widgets.game(["Ana", bots.get("greedy")]), "bad_player"),
        (lambda: widgets.puzzle(["hexagon-1-001"]), "unknown_puzzle"),
    ],
)
def test_a_likely_slip_in_a_notebook_gets_a_sentence(call, reason):
    with pytest.raises(TriolearnError) as raised:
        call()
    assert raised.value.reason == reason
    assert str(raised.value).endswith(".")
