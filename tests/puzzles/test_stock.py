"""Every shipped puzzle is proved twice: by the solver, and by brute force through the public interface."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from tests.puzzles.solving import best_score, fillings, solutions
from triolearn import Board, Placement, Tile, TileSet
from triolearn.puzzles.budget import PAGE_STEPS, Budget
from triolearn.puzzles.generator import fresh, make_stock
from triolearn.puzzles.pack import stock
from triolearn.puzzles.proof import prove
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.reasoning import reason
from triolearn.puzzles.reasoning_words import sentence
from triolearn.puzzles.twins import likeness

PUZZLES = list(stock().values())


def each(*kinds):
    chosen = [puzzle for puzzle in PUZZLES if not kinds or puzzle.goal.type in kinds]
    return pytest.mark.parametrize("puzzle", chosen, ids=lambda puzzle: puzzle.id)


def test_there_are_enough_of_everything():
    kinds = Counter(puzzle.goal.type for puzzle in PUZZLES)
    assert kinds >= Counter(hexagon=80, bridge=60, score=30, fill=50, count=60)
    assert Counter(p.goal.count for p in PUZZLES if p.goal.type == "hexagon") >= Counter({2: 15, 3: 8})
    assert Counter(puzzle.level for puzzle in PUZZLES) >= Counter(dict.fromkeys(range(1, 5), 30))
    assert sum(puzzle.check("impossible").solved for puzzle in PUZZLES) >= 8
    assert [puzzle for puzzle in PUZZLES if puzzle.tutorial] == PUZZLES[:1]


def test_no_two_are_twins():
    assert len(set(map(likeness, PUZZLES))) == len(PUZZLES)


@each("hexagon")
def test_a_turned_moved_and_renumbered_puzzle_is_a_twin(puzzle):
    def changed(move):
        return Placement.from_corners([(7 - y, x + y - 3, (n + 2) % 6) for x, y, n in move.corners])

    hand = TileSet(Tile(*((n + 2) % 6 for n in tile)) for tile in puzzle.hand)
    assert likeness(Puzzle("", 1, Board(map(changed, puzzle.board)), hand, puzzle.goal)) == likeness(puzzle)


@each()
def test_the_solver_proves_it_at_its_level_and_each_step_is_true(puzzle):
    proof = prove(puzzle, Budget(PAGE_STEPS))
    assert (proof.has_answer, proof.level, proof.fewer_moves) == (True, puzzle.level, None)
    assert puzzle.check(proof.ways or proof.line or "impossible").solved
    steps = reason(puzzle, Budget(PAGE_STEPS)).steps
    assert {step.move for step in steps if step.move} == set(proof.line or ())
    for step in steps:
        assert step.technique != "search"
        assert "{" not in sentence(step.technique, step.says, step.facts)
        assert len(Board([*puzzle.board, *step.shown])) == len(puzzle.board) + len(step.shown)
        if step.technique == "mirror_image":
            assert {move.tile for move in step.shown if move.cell != step.cell}.isdisjoint(step.facts.get("others", ()))
        if step.technique == "keep_back":
            (later,) = (other for other in steps if other.move and other.move.tile == step.facts["other"])
            assert sum(part.points for part in later.facts["parts"]) > step.facts["points"]


@each("hexagon", "bridge", "score", "fill")
def test_no_tile_is_shown_before_its_own_sentence(puzzle):
    before = set()
    for step in reason(puzzle, Budget(PAGE_STEPS)).steps:
        if new := set(step.shown) - before:
            assert [move.cell for move in new] == [step.cell]
            assert str(new.pop().tile) in sentence(step.technique, step.says, step.facts)
        # A tile that was supposed, or forced by one, is taken back with its case.
        before = set(step.shown)


@each("hexagon", "bridge", "score", "count")
def test_legal_play_reaches_its_board(puzzle):
    board = Board()
    for placement in puzzle.board:
        board = board.place(placement)
    assert board == puzzle.board


@each("hexagon", "bridge")
def test_it_has_one_solution_which_needs_every_move_and_its_decoys_are_near_misses(puzzle):
    (line,) = solutions(puzzle)
    assert len(line) == puzzle.goal.moves
    decoys = set(puzzle.hand) - {move.tile for move in line}
    assert decoys
    assert all(any((Counter(decoy) & Counter(move.tile)).total() == 2 for move in line) for decoy in decoys)


@each("score")
def test_its_target_is_the_maximum_and_greed_misses_it(puzzle):
    position = puzzle.board, puzzle.hand, puzzle.goal.moves
    assert best_score(*position, greedy=True) < best_score(*position) == puzzle.goal.points


@each("fill")
def test_a_fill_has_one_way_or_is_impossible_with_tiles_enough(puzzle):
    assert len(fillings(puzzle)) == (0 if puzzle.check("impossible").solved else 1)
    assert len(puzzle.hand) >= len(puzzle.goal.cells)


@each("count")
def test_a_count_is_small_or_has_a_method_and_its_explanation_adds_up(puzzle):
    ways = len(fillings(puzzle))
    assert ways > 16 if puzzle.method else 2 <= ways <= 16
    assert puzzle.check(ways).solved
    last = reason(puzzle, Budget()).steps[-1]
    assert sentence(last.technique, last.says, last.facts).rstrip(".").split()[-1] == str(ways)


def test_the_seeded_generator_makes_the_stock_again():
    assert [puzzle for puzzle in islice(make_stock(), 65) if puzzle != stock()[puzzle.id]] == []


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_fresh_puzzles_are_proved_at_the_level_asked_for(level):
    made = [fresh(level, Random(seed)) for seed in range(6)]
    assert [prove(puzzle, Budget(PAGE_STEPS)).level for puzzle in made] == [level] * 6
    assert made[0] == fresh(level, Random(0))
