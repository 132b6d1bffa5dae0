"""What a screen reader is given: the places, the tiles and the moves."""

import re

import pytest

from tests.play.driving import PAIR, SOLO, game_at, screens, send
from tests.positions import greedy_states, hoarding, mid_round
from triolearn import Board, Placement, Rules, Tile
from triolearn.drawing.in_words import Places
from triolearn.play.match.words import Who, move_made
from triolearn.play.puzzle.attempt import Attempt
from triolearn.puzzles.pack import stock


def test_a_place_is_named_by_its_neighbour_and_that_tiles_side():
    board = Board([Placement.from_corners([[0, 0, 1], [0, 1, 2], [1, 0, 4]])])
    (move,), places = board.legal_placements([Tile(2, 3, 4)]), Places(board)
    assert places.offer(move.cell, board.judge(move).points) == "Beside 1-2-4, on its 2-4 side, scores 9."
    assert sorted(map(places.gap, board.bordering_cells())) == [
        "Beside 1-2-4, on its 1-2 side. Row 1, column 1, pointing down. "
        "Corners, clockwise from the tip: 1, free, 2. Tiles at each: 1, 0, 1.",
        "Beside 1-2-4, on its 2-4 side. Row 1, column 3, pointing down. "
        "Corners, clockwise from the tip: 4, 2, free. Tiles at each: 1, 1, 0.",
        "Beside 1-2-4, on its 4-1 side. Row 2, column 2, pointing down. "
        "Corners, clockwise from the tip: free, 1, 4. Tiles at each: 0, 1, 1.",
    ]
    assert places.tile(board.placements[0]) == (
        "Tile 1-2-4. Row 1, column 2, pointing up. Clockwise from the tip, it reads 1, 2, 4."
    )


def test_each_place_has_its_own_name_with_its_score_and_the_best_comes_first():
    for tile in game_at(mid_round(20)).screen()["rack"]:
        scores = [int(re.search(r"scores (\d+)", place["label"])[1]) for place in tile["places"]]
        assert scores == sorted((int(place["text"]) for place in tile["places"]), reverse=True)
        assert len({place["label"] for place in tile["places"]}) == len(scores)


@pytest.mark.parametrize("every", [1, 5])
def test_however_seldom_a_page_looks_it_hears_each_move_once(every):
    game, told, said = game_at(next(greedy_states(4, rules=Rules(rounds=1))), SOLO), 0, []
    shown = list(screens(game))
    for screen in [*shown[::every], shown[-1]]:
        said += [entry["says"][0] for entry in screen["log"]["entries"] if entry["at"] > told]
        told = screen["log"]["count"]
    assert said == [move_made(Who("Greedy bot", move.seat == 0), move) for move in game.saved.match.round.moves]


def test_a_long_run_of_draws_is_told_in_one_sentence():
    match = hoarding()
    match = match.apply(match.round.actions()[0])
    draws = len(match.round.moves) - 2
    *_, third, last = game_at(match, SOLO[::-1]).screen()["log"]["entries"]
    assert third["says"] == ["Greedy bot drew a tile: −5"]
    assert last["says"][0] == f"Greedy bot drew {draws - 3} more tiles: −{5 * (draws - 3)}"


def test_only_whoever_drew_a_tile_hears_which():
    game = game_at(mid_round(), PAIR)
    send(game, "reveal")
    drawn = f"The new tile is {mid_round().round.pool[0]}."
    assert send(game, "draw")["log"]["entries"][-1]["says"][-1] == drawn
    assert drawn not in str(game_at(game.saved.match, PAIR).screen())
    assert drawn not in str(game_at(game.saved.match, SOLO[::-1]).screen())


def test_a_one_tile_puzzle_can_be_solved_from_its_words_which_give_nothing_away():
    for puzzle in (each for each in stock().values() if each.goal.type == "hexagon" and each.goal.moves == 1):
        attempt = Attempt(puzzle)
        screen = attempt.screen()
        assert not any(word in cell["label"] for cell in screen["cells"] for word in ("scores", "fits"))
        ((tile, cell, turn),) = {
            (tile["id"], cell["id"], tile["lies"].index(lies))
            for cell in screen["cells"]
            for corners, counts in re.findall(r"tip: (.*)\. Tiles at each: (.*)\.", cell["label"])
            for tile in screen["rack"]
            for lies in tile["lies"]
            if counts.count("5") >= puzzle.goal.count and corners in lies
        }
        assert send(attempt, "place", tile=tile, cell=cell, turn=turn)["lead"] == "Solved!"
