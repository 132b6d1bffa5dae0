"""Positions and matches whose answers come from a separate, brute-force implementation."""

import pytest

from tests.positions import cases
from triolearn import Board, IllegalMove, Placement, replay, tile_set
from triolearn.engine.record import write_record


def board_of(case):
    return Board(map(Placement.from_corners, case["board"]))


@pytest.mark.parametrize("case", cases("moves"), ids=lambda case: case["about"])
def test_a_move_gets_its_verdict(case):
    board, move = board_of(case), Placement.from_corners(case["move"])
    verdict = board.judge(move)
    for name in "reason", "bridge", "hexagons", "points":
        assert getattr(verdict, name) == case[name]
    if case["reason"]:
        with pytest.raises(IllegalMove) as refusal:
            board.place(move)
        assert refusal.value.reason == case["reason"]
    else:
        assert board.place(move).placements == (*board, move)
    assert board == board_of(case)


@pytest.mark.parametrize("case", cases("counts"))
def test_the_whole_set_has_these_placements(case):
    board = board_of(case)
    moves = board.legal_placements(tile_set())
    assert len(moves) == len(set(moves)) == case["placements"]
    assert sum(board.judge(move).points for move in moves) == case["points"]


@pytest.mark.parametrize("case", cases("matches"), ids=lambda case: "+".join(case["shows"]))
def test_a_match_replays_and_is_written_back_unchanged(case):
    match = replay(case["record"])
    assert {"round_scores": match.round_scores, "winner": match.winner} == case["expected"]
    assert write_record(match, match.rounds) == case["record"]
