"""The solver against known fillings from one full set, and against its budget."""

from dataclasses import replace

import pytest

from triolearn import Board, tile_set
from triolearn.engine.grid import cells_around, down, point_at, up
from triolearn.engine.tiles import mask_of
from triolearn.puzzles.budget import PAGE_STEPS, Budget, OutOfBudget
from triolearn.puzzles.gaps import Gaps
from triolearn.puzzles.goals import CountGoal, FillGoal, HexagonGoal, ScoreGoal
from triolearn.puzzles.pack import stock
from triolearn.puzzles.proof import prove
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.reasoning import reason
from triolearn.puzzles.solver import first_solutions
from triolearn.puzzles.techniques import LEVEL_OF, deduce

RING = [(0, 0), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]


def around(*centres):
    return tuple({cell for centre in centres for cell in cells_around(point_at(*centre))})


def triangle(side):
    ups = [up(x, y) for x in range(side) for y in range(side - x)]
    return (*ups, *(down(x, y) for x in range(side - 1) for y in range(side - 1 - x)))


STAR = (*around((0, 0)), down(0, 0), up(-1, 1), down(-2, 0), up(-1, -1), down(0, -2), up(1, -1))


def whole_set(goal):
    return Puzzle("", 1, Board(), tile_set(), goal)


@pytest.mark.parametrize(
    ("cells", "ways"),
    [
        (triangle(1), 156),
        (triangle(2), 4446),
        (around((0, 0)), 3996),
        (triangle(3), 62658),
        (around((0, 0), (1, 0)), 13776),
        (around((0, 0), (1, 0), (0, 1)), 15720),
        (around((0, 0), (1, 0), (0, 1), (1, 1)), 7344),
    ],
)
def test_known_counts(cells, ways):
    assert whole_set(CountGoal(cells)).check(ways).solved


@pytest.mark.parametrize("cells", [STAR, triangle(4), triangle(5)], ids=len)
def test_shapes_that_can_be_filled(cells):
    puzzle = whole_set(FillGoal(cells))
    assert puzzle.check(first_solutions(puzzle, Budget(), 1)[0]).solved


def test_the_hexagon_of_side_two_is_impossible_but_only_a_finished_search_says_so():
    puzzle = whole_set(FillGoal(around(*RING)))
    assert prove(puzzle, Budget(PAGE_STEPS)).outcome == "unknown"
    with pytest.raises(OutOfBudget, match="does not know"):
        puzzle.verify("impossible", Budget(PAGE_STEPS))
    assert puzzle.check("impossible").solved


@pytest.mark.parametrize("goal", [HexagonGoal(3, 20), ScoreGoal(900, 12)])
def test_a_huge_puzzle_is_unknown(goal):
    start = stock()["bridge-1-001"].board
    hand = tuple(tile for tile in tile_set() if tile not in {move.tile for move in start})
    assert prove(Puzzle("", 1, start, hand, goal), Budget(PAGE_STEPS)).outcome == "unknown"


def test_none_one_or_several():
    puzzle = stock()["hexagon-2-001"]
    proofs = [prove(replace(puzzle, goal=HexagonGoal(1, puzzle.goal.moves + more)), Budget()) for more in (-1, 0, 2)]
    assert [proof.outcome for proof in proofs] == ["none", "one", "several"]
    assert proofs[2].fewer_moves == puzzle.goal.moves


def test_a_fills_level_is_the_lowest_whose_techniques_finish_it():
    def finishes(puzzle, level):
        findings, left = deduce(Gaps.of(puzzle.board, mask_of(puzzle.hand), puzzle.goal.cells, Budget()), level)
        return not left.options or bool(findings and findings[-1].move is None)

    for puzzle in stock().values():
        if puzzle.goal.type == "fill":
            assert [finishes(puzzle, level) for level in range(1, 5)] == [n >= puzzle.level for n in range(1, 5)]


def test_the_stock_uses_every_technique():
    used = {step.technique for p in stock().values() if p.goal.type == "fill" for step in reason(p, Budget()).steps}
    assert used >= set(LEVEL_OF)
