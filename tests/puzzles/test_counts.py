"""Counts that need a method, and the single cells that made room for them."""

import re
from collections import Counter
from itertools import islice, product
from random import Random

import pytest

from tests.pages.tab import Tab
from triolearn import Board, TileSet, tile_set
from triolearn.classroom.assignments import ready_sets
from triolearn.engine.grid import corners_of
from triolearn.play.puzzle.attempt import Attempt
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.counts import words
from triolearn.puzzles.counts.generator import make_counts
from triolearn.puzzles.generator import fresh
from triolearn.puzzles.hints import hints
from triolearn.puzzles.pack import on_offer, stock
from triolearn.puzzles.puzzle import Puzzle

COUNTS = [puzzle for puzzle in on_offer().values() if puzzle.method]


def numberings(puzzle):
    """Every way to write numbers at the free corners such that the gaps read as different tiles of the hand."""
    tile_of = {(*tile, *tile)[at : at + 3]: tile for tile in puzzle.hand for at in range(3)}
    given = {
        at: number for laid in puzzle.board for at, number in zip(corners_of(laid.cell), laid.numbers, strict=True)
    }
    gaps = [corners_of(cell) for cell in puzzle.goal.cells]
    free = sorted({at for gap in gaps for at in gap} - set(given))
    found = 0
    for numbers in product({number for tile in puzzle.hand for number in tile}, repeat=len(free)):
        at = given | dict(zip(free, numbers, strict=True))
        found += len({tile_of.get((at[p], at[q], at[r])) for p, q, r in gaps} - {None}) == len(gaps)
    return found


def test_thirty_need_a_method():
    assert Counter(puzzle.level for puzzle in COUNTS) == {1: 6, 2: 8, 3: 8, 4: 8}
    assert {puzzle.method.kind for puzzle in COUNTS} == {"product", "corner", "side", "middle"}
    assert sum(puzzle.method.ways >= 100 for puzzle in COUNTS) >= 5
    assert [puzzle for puzzle in islice(make_counts(), 5) if puzzle != stock()[puzzle.id]] == []


@pytest.mark.parametrize("puzzle", COUNTS, ids=lambda puzzle: puzzle.id)
def test_the_method_agrees_with_a_listing_and_hints_stop_short(puzzle):
    ways = numberings(puzzle)
    assert puzzle.method.ways == puzzle.ways(Budget()) == ways
    told = [hint.text for hint in hints(puzzle, (), Budget())]
    assert len(set(told)) >= 3
    assert not re.search(rf"\b{ways}\b", " ".join(told))
    for remark in words.solution(puzzle.method):
        for left, right in re.findall(r"(\d+(?: [×+−] \d+)+) = (\d+)", " ".join(remark.text.split())):
            assert eval(left.replace("×", "*").replace("−", "-")) == int(right)


def test_with_any_hand_a_method_agrees_with_the_solver():
    rng, checked = Random(1), Counter()
    for shipped in COUNTS * 12:
        spare = [tile for tile in tile_set() if tile.bit & shipped.board.unused]
        hand = TileSet(sorted({*rng.sample(shipped.hand, len(shipped.hand) - 1), *rng.sample(spare, 4)}))
        puzzle = Puzzle("", 1, shipped.board, hand, shipped.goal)
        if puzzle.method:
            checked[puzzle.method.kind] += 1
            assert puzzle.method.ways == puzzle.ways(Budget())
    assert len(checked) == 4


@pytest.mark.parametrize(
    ("name", "count", "reason", "asked"),
    [
        ("count-1-012", 3 + 5 + 3, "count_too_low", "Did you add"),
        ("count-1-012", 44, "count_too_low", "more ways than 44"),
        ("count-2-011", 5 * 5 * 5, "count_too_high", "same tile twice"),
        ("count-3-010", 6 * 16 * 12, "count_too_high", "multiply the cases"),
        ("count-3-010", 16, "count_too_low", "just one case"),
        ("count-3-010", 100, "count_too_high", "agree wherever the gaps meet"),
        ("count-4-014", 9 + 2 + 3 + 6, "count_too_low", "turn the whole picture"),
        ("count-4-014", 3 * (9 + 2 + 3 + 6), "count_too_high", "new ways in every case"),
    ],
)
def test_a_usual_mistake_gets_a_question(name, count, reason, asked):
    check = stock()[name].check(count)
    assert (check.solved, check.reason) == (False, reason)
    assert asked in check.message


def test_only_an_empty_board_speaks_of_turned_copies():
    assert [("Turned copies" in Attempt(puzzle).screen()["task"]) for puzzle in COUNTS] == [
        puzzle.board == Board() for puzzle in COUNTS
    ]


def test_once_a_tile_is_laid_the_hint_says_to_stop_listing():
    puzzle = stock()["count-2-011"]
    (hint,) = hints(puzzle, next(puzzle.coverings(Budget()))[:1], Budget())
    assert "too many ways" in hint.text


def test_single_cells_are_left_only_as_warm_ups():
    single = [name for name, puzzle in on_offer().items() if puzzle.goal.type == "count" and puzzle.goal.moves == 1]
    assert single == ["count-1-001", "count-1-002", "count-2-002"]
    assert all(puzzle.id in on_offer() for puzzles in ready_sets().values() for puzzle in puzzles)
    assert all(puzzle.method for puzzle in ready_sets()["Counting, from easy to hard"])
    assert all(fresh(level, Random(seed), "count").method for level in range(1, 5) for seed in range(3))


def test_a_retired_count_opens_by_its_link_and_keeps_its_progress(engine):
    tab = Tab(engine, "puzzles?kind=count&puzzle=count-1-003")
    assert tab.board["scene"] == "count-1-003"
    attempt = Attempt(stock()["count-1-003"], tab.visitor.puzzles().slot("stock", "count-1-003"))
    attempt.handle({"action": "answer", "text": "2", "revision": attempt.revision, "nonce": "1"})
    tab = tab.reloaded()
    assert tab.board["lead"] == "Solved!"
    assert tab.use("skip").board["scene"] == "count-1-001"
    assert "count-1-003" not in str(tab.go("puzzles?kind=count&map=1").screen)
