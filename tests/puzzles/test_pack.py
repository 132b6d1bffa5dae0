import json

import pytest

from tests.positions import cases
from triolearn import Placement, TriolearnError, puzzles, shipped, tile_set
from triolearn.engine.tiles import turns
from triolearn.puzzles.pack import write_pack

DOUBLE = cases("moves")[1]
GAP = [corner[:2] for corner in DOUBLE["move"]]
CLOSER = Placement.from_corners(DOUBLE["move"])


@pytest.fixture
def load(tmp_path):
    def load(*changes):
        entry = {"id": "a", "level": 1, "board": DOUBLE["board"], "hand": ["1-5-5", "0-0-2"], "author": "kept apart"}
        entry["goal"] = {"type": "hexagon", "count": 2, "moves": 1}
        pack = {"format": "triolearn-puzzles", "version": 1, "puzzles": [entry | change for change in changes]}
        (tmp_path / "pack.json").write_text(json.dumps(pack), encoding="utf-8")
        return puzzles.load_pack(tmp_path / "pack.json")

    return load


def test_a_wrong_answer_says_why(load):
    (puzzle,) = load({})
    other = puzzle.board.legal_placements(puzzle.hand[1:])[0]
    stranger = next(move for move in puzzle.board.legal_placements(tile_set()) if move.tile not in puzzle.hand)
    misturned = CLOSER._replace(numbers=turns(CLOSER.numbers)[1])
    answers = [], [other], [other, CLOSER], [stranger], [misturned], "impossible", 3, [DOUBLE["move"]]
    checks = [puzzle.check(answer) for answer in answers]
    assert [check.reason for check in checks] == [
        "too_few_hexagons", "too_few_hexagons", "too_many_moves", "not_in_hand", "corner_mismatch",
        "needs_placements", "needs_placements", "not_a_placement",
    ]  # fmt: skip
    assert all(check.message and not check.solved for check in checks)


def test_any_valid_answer_is_accepted_in_any_order(load):
    (puzzle,) = load({"goal": {"type": "hexagon", "count": 1, "moves": 2}})
    other = puzzle.board.legal_placements(puzzle.hand[1:])[0]
    assert all(puzzle.check(answer).solved for answer in ([CLOSER], [CLOSER, other], (other, CLOSER)))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ([{"level": 5}], 'Puzzle "a": "level" must be from 1 to 4'),
        ([{"hand": ["0-2-1"]}], 'Puzzle "a", in "hand": 0-2-1 is the mirror image'),
        ([{"hand": ["5-5-5"]}], 'in "hand": The tile 5-5-5 appears twice'),
        ([{"board": DOUBLE["board"] * 2}], 'in "board": 5-5-5 is on the board already'),
        ([{"goal": {"type": "star"}}], 'in "goal": There is no goal called "star"'),
        ([{"goal": {"type": "bridge"}}], 'in "goal": "moves" is missing'),
        ([{}, {"id": 7}], 'Puzzle 2: "id" must be text'),
        ([{"goal": {"type": "fill", "cells": [GAP, GAP]}}], 'in "goal": The cell .* is listed twice'),
        ([{"goal": {"type": "fill", "cells": [[[0, 1], [1, 0], [1, 1]]]}}], "already has a tile"),
        ([{"goal": {"type": "count", "cells": []}}], "from 1 to 56 cells"),
        ([{"goal": {"type": "count", "cells": [[1, 2, 3]]}}], "A cell is three corners"),
        ([{"id": "a\nb"}], "Puzzle 1: An id is one line"),
        ([{}, {}], 'Two puzzles have the id "a"'),
    ],
)
def test_a_bad_pack_names_the_puzzle_and_the_field(load, changes, words):
    with pytest.raises(TriolearnError, match=words):
        load(*changes)


def test_a_score_is_met_by_any_line_that_reaches_it(load):
    (puzzle,) = load({"goal": {"type": "score", "points": 71, "moves": 2}})
    other = puzzle.board.legal_placements(puzzle.hand[1:])[0]
    assert puzzle.check([CLOSER]).solved
    assert puzzle.check([other, CLOSER]).solved
    assert puzzle.check([other]).message == "That scores 2, but the target is 71."


def test_a_fill_is_exact_and_impossible_only_when_it_is(load):
    goal = {"type": "fill", "cells": [GAP]}
    possible, impossible = load({"goal": goal}, {"id": "b", "goal": goal, "hand": ["0-0-2"]})
    outside = possible.board.legal_placements(possible.hand[1:])[0]
    answers = [CLOSER], "impossible", [], [outside], 1
    assert [possible.check(answer).reason for answer in answers] == [
        None, "is_possible", "not_covered", "outside_shape", "needs_filling",
    ]  # fmt: skip
    assert impossible.check(" Impossible ").solved


def test_a_count_is_a_whole_number_and_is_not_given_away(load):
    (puzzle,) = load({"goal": {"type": "count", "cells": [GAP]}})
    answers = 1, 0, 5, True, [CLOSER]
    assert [puzzle.check(answer).reason for answer in answers] == [
        None, "count_too_low", "count_too_high", "needs_count", "needs_count",
    ]  # fmt: skip
    assert "1" not in puzzle.check(5).message


def test_a_pack_is_written_back_unchanged():
    for path in shipped.PUZZLES.glob("*.json"):
        assert write_pack(puzzles.load_pack(path)) == json.loads(path.read_bytes())
