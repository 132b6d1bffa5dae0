import json

import pytest

from tests.play.driving import send
from tests.positions import cases
from tests.puzzles.solving import solutions
from triolearn import Placement, TriolearnError, puzzles, tile_set
from triolearn.engine.tiles import turns
from triolearn.play.attempt import Attempt
from triolearn.puzzles.pack import stock

DOUBLE = cases("moves")[1]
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


@pytest.mark.parametrize("puzzle", stock().values(), ids=stock())
def test_a_shipped_puzzle_has_one_solution_that_needs_all_its_moves(puzzle):
    (only,) = set(map(frozenset, solutions(puzzle)))
    assert len(only) == puzzle.goal.moves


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
        ([{}, {}], 'Two puzzles have the id "a"'),
    ],
)
def test_a_bad_pack_names_the_puzzle_and_the_field(load, changes, words):
    with pytest.raises(TriolearnError, match=words):
        load(*changes)


def test_an_attempt_shows_no_places_and_can_be_undone(load):
    attempt = Attempt(load({})[0])

    def lay(move):
        turn = turns(move.tile.numbers).index(move.numbers)
        return send(attempt, "place", tile=str(move.tile), cell=str(move.cell), turn=turn)

    assert not any("places" in tile for tile in attempt.screen()["rack"])
    dead_end = lay(attempt.board.legal_placements(attempt.puzzle.hand[1:])[0])
    assert (dead_end["active"], dead_end["prompt"]) == (False, "No placement closed 2 hexagons at once.")
    send(attempt, "undo")
    solved = lay(CLOSER)
    assert (solved["lead"], solved["event"]["text"]) == ("Solved!", "Double hexagon! 1 + 5 + 5 + 60 = 71")
    assert send(attempt, "reset")["active"]
