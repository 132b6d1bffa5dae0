from functools import reduce
from random import Random

import pytest

from triolearn import Board, Placement
from triolearn.counting import shapes
from triolearn.engine.errors import TriolearnError
from triolearn.engine.grid import corners_of, up
from triolearn.play.sandbox.challenges import CHALLENGES
from triolearn.play.sandbox.layout import SETS, Layout, read_layout
from triolearn.play.sandbox.puzzle import puzzle_from


def random_layout(largest, count, seed):
    rng, board = Random(seed), Layout(largest=largest).board
    while len(board) < count and (moves := board.placements_of(board.unused)):
        board = board.place(rng.choice(moves))
    return Layout(board, largest)


def turned(placement):
    return Placement.from_corners([(-y, x + y, number) for x, y, number in placement.corners])


def test_a_board_counts_its_hexagons_and_its_perimeter():
    best = shapes.best_known_layout()
    assert (len(best), best.hexagons, best.perimeter) == (36, 10, 18)
    assert (Board().hexagons, Board().perimeter) == (0, 0)
    inner = next(each for each in best if all(best.tiles_at(point) == 6 for point in corners_of(each.cell)))
    holed = Board(set(best) - {inner})
    assert (holed.hexagons, holed.perimeter) == (7, 21)


@pytest.mark.parametrize("largest", SETS)
def test_a_code_gives_back_its_layout(largest):
    layout = random_layout(largest, 220, largest)
    again = read_layout(layout.code)
    assert (again.board.placements, again.largest, again.pieces) == (layout.board.placements, largest, 1)
    assert len(layout.code) == 4 + 5 * len(layout.board)


def test_the_documented_code_keeps_its_meaning():
    assert [each.to_json() for each in read_layout("1502HfdM4HfdcD").board] == [
        [[0, 0, 4], [0, 1, 4], [1, 0, 4]],
        [[0, 1, 4], [1, 0, 4], [1, 1, 5]],
    ]


def test_a_link_that_is_cut_or_changed_is_refused_or_legal():
    code, rng = random_layout(5, 12, 1).code, Random(1)
    for length in range(len(code)):
        with pytest.raises(TriolearnError, match="cut short"):
            read_layout(code[:length])
    reasons = set()
    for _try in range(400):
        at = rng.randrange(len(code))
        try:
            layout = read_layout(code[:at] + rng.choice("0279Azz-é\n") + code[at + 1 :])
            assert len(Board(layout.board, layout.board.rules)) == 12
        except TriolearnError as error:
            assert str(error)
            reasons.add(error.reason)
    assert reasons >= {"bad_layout_link", "newer_layout_link", "mirror_image", "corner_mismatch", "tile_used"}


def test_tiles_too_far_apart_for_a_code_are_refused():
    with pytest.raises(TriolearnError, match="255"):
        assert Layout([Placement(up(0, 0), (0, 0, 0)), Placement(up(256, 0), (1, 1, 1))]).code


@pytest.mark.parametrize(("name", "result"), {"hexagons": 10, "perimeter": 40, "strip": 54, "score": 220}.items())
def test_each_best_known_is_a_game_that_the_engine_allows(name, result):
    challenge = CHALLENGES[name]
    board = reduce(Board.place, challenge.best_known.board, Board())
    assert challenge.result(Layout(board)) == result
    assert challenge.record() == f"Best known: {result}"


def test_a_strip_counts_in_each_direction():
    laid = CHALLENGES["strip"].best_known.board.placements[:9]
    for _sixth in range(6):
        laid = [turned(each) for each in laid]
        assert (Layout(laid).strip, Layout(laid[:3] + laid[4:]).strip) == (9, 5)
    assert Layout(shapes.filling(shapes.hexagon(1), 6, 1000)[0]).strip == 3


def test_a_score_is_that_of_a_legal_order_whatever_order_the_tiles_came_in():
    laid = list(CHALLENGES["score"].best_known.board)
    for seed in range(20):
        layout, board, points = Layout(Random(seed).sample(laid, 10)), Board(), 0
        for placement in layout.board:
            points += board.judge(placement).points
            board = board.place(placement)
        assert layout.score == points <= 220


def test_a_layout_counts_only_if_it_meets_the_challenge():
    strip = CHALLENGES["strip"].best_known.board.placements
    assert CHALLENGES["strip"].result(Layout(strip[:3] + strip[4:])) is None
    assert CHALLENGES["score"].result(Layout(strip[:11])) is None
    assert CHALLENGES["perimeter"].result(Layout(strip[:40])) is None
    assert CHALLENGES["strip"].result(Layout(strip[:5], largest=6)) is None
    shortest, loose = CHALLENGES["perimeter"], Layout(shapes.whole_layout(6, Random(1)))
    assert shortest.rank(shortest.best_known) > shortest.rank(loose) > shortest.rank(None)


@pytest.mark.parametrize("count", [1, 2, 5, 30])
def test_a_layout_is_the_answer_to_its_puzzle(count):
    layout = random_layout(5, count, count)
    puzzle = puzzle_from(layout)
    assert puzzle.check(layout.board.placements[len(puzzle.board) :]).solved
