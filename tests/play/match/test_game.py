import json
import re
from dataclasses import replace
from random import Random

import pytest

from tests.play.driving import PAIR, SOLO, game_at, next_message, screens, send
from tests.positions import first_match, greedy_states, hoarding, mid_round
from triolearn import Placement, Rules, Tile, TriolearnError, replay, tile_set
from triolearn.engine.match import Match
from triolearn.engine.rules import PRESETS
from triolearn.engine.tiles import flipped, turns
from triolearn.play.match.seats import Seat, check_distinct, guess_bot, named, reseated

SUM = re.compile(r"(−?\d+(?: [+−] \d+)+) = (−?\d+)")


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("seats", [SOLO, [*PAIR, Seat("", "random")], [Seat("", "greedy")] * 2])
def test_through_a_whole_match_no_hidden_tile_is_shown_and_every_sum_is_right(preset, seats):
    game = game_at(next(greedy_states(3, len(seats), Rules.preset(preset, target=150))), seats)
    for screen in screens(game):
        state, text = game.saved.match.round, json.dumps(screen, ensure_ascii=False)
        known = {move.tile for move in state.board} | {state.view(0).shown}
        for seat, hand in enumerate(state.hands):
            if state.over or game.saved.people == [seat] or (screen.get("active") and seat == state.seat):
                known |= set(hand)
        written = re.findall(r"\b(\d)-(\d)-(\d)\b", text) + re.findall(r'"numbers": \[(\d), (\d), (\d)\]', text)
        assert {Tile(*map(int, numbers)) for numbers in written} <= known
        for terms, result in SUM.findall(text):
            assert eval(terms.replace("−", "-")) == int(result.replace("−", "-"))
        assert screen["note"]
        assert screen.get("lead") or screen["panel"]["title"]
    assert [line["values"][-1] for line in screen["panel"]["chart"]["series"]] == list(game.saved.match.totals)
    assert replay(game.saved.finished_record()).winner == game.saved.match.winner


def test_the_screen_does_not_depend_on_hidden_tiles():
    match = next(greedy_states(2, rules=Rules.preset("goliath")))
    deal = replace(match.round.dealt, first=0)
    swapped = replace(deal, hands=(deal.hands[0], deal.pool[:9]), pool=(*deal.pool[:8:-1], *deal.hands[1]))
    first, second = (game_at(Match.begin(match.rules, "ab", each)).screen() for each in (deal, swapped))
    assert first == second


def test_a_repeated_message_makes_one_move():
    game = game_at(mid_round())
    before = game.saved.revision
    message = {"action": "draw", "revision": game.revision}
    game.handle(message)
    game.handle(message)
    assert (game.saved.revision, game.screen()["refusal"]) == (before + 1, None)


def test_a_shared_device_hides_the_hand_until_its_owner_asks():
    game = game_at(mid_round(), PAIR)
    assert "rack" not in game.screen()
    assert send(game, "draw")["refusal"]
    assert send(game, "reveal")["lead"] == "Ana's turn."
    screen = send(game, "draw")
    assert [tile["id"] for tile in screen["rack"] if tile["fresh"]] == [str(mid_round().round.pool[0])]
    screen = send(game, **next_message(screen))
    assert ("rack" not in screen, screen["panel"]["title"]) == (True, "Pass the device to Bo.")


def test_a_person_cannot_move_for_a_bot_nor_a_bot_for_a_person():
    game = game_at(mid_round())
    assert send(game, "advance")["refusal"]
    send(game, **next_message(game.screen()))
    assert send(game, "draw")["refusal"]["text"] == "It is another player's turn."


@pytest.mark.parametrize(
    "change",
    [{"action": "win"}, {"action": "next"}, {"action": "rematch"}, {"action": "pass"}, {"tile": "0-2-1"},
     {"tile": None}, {"cell": "x"}, {"cell": []}, {"turn": 3}, {"turn": "0"}],
)  # fmt: skip
def test_a_bad_message_is_refused_and_changes_nothing(change):
    game = game_at(mid_round())
    before = game.revision
    assert send(game, **next_message(game.screen()) | change)["refusal"]["text"]
    assert game.revision == before


def test_a_tile_whose_mirror_image_would_fit_is_told_so():
    game = game_at(hoarding())
    send(game, **next_message(game.screen()))
    send(game, **next_message(game.screen()))
    while not game.screen().get("active"):
        send(game, "advance")
    board, told = game.board, set()
    for tile in game.saved.match.round.hands[0]:
        for cell in board.bordering_cells():
            if not any(move.cell == cell for move in board.legal_placements([tile])):
                refusal = send(game, "place", tile=str(tile), cell=str(cell), turn=None)["refusal"]
                mirror_fits = any(not board.clashes(Placement(cell, way)) for way in turns(flipped(tile.numbers)))
                assert ("mirror image" in refusal["text"]) == mirror_fits
                assert refusal["corner"] in refusal["tile"]["points"]
                told.add(mirror_fits)
    assert told == {True, False}


def test_each_other_players_last_tile_is_marked():
    match = first_match(lambda m: m.round.seat == 0 and [x.seat for x in m.round.moves[-3:]] == [0, 1, 2], 3)
    screen = game_at(match, [*SOLO, Seat("", "random")]).screen()
    assert [tile["id"] for tile in screen["tiles"] if tile["mark"]] == [
        str(m.action.cell) for m in match.round.moves[-2:]
    ]


def test_a_rematch_keeps_the_seats_and_the_old_match():
    game = game_at(first_match(lambda match: match.winner is not None))
    old = game.saved
    send(game, "rematch")
    assert (game.saved.seats, game.saved.match.totals) == (old.seats, (0, 0))
    assert len(old.journal.steps(old.id, 0)) == old.revision


def test_a_download_leaves_out_the_round_in_play():
    assert game_at(next(greedy_states(0))).saved.finished_record() is None
    match = first_match(lambda match: len(match.rounds) == 3)
    assert replay(game_at(match).saved.finished_record()).round_scores == match.round_scores[:2]


def test_the_largest_set_has_a_colour_for_every_number():
    game = game_at(next(greedy_states(0, rules=Rules(max_number=9))))
    assert len(set(game.screen()["look"]["colours"])) == max(tile_set(9)[-1]) + 1


def test_seats_are_named_and_bots_are_known_again():
    seats = named([Seat(" Jose\u0301\n\x00Ma "), Seat(""), Seat("", "greedy"), Seat("", "greedy"), Seat("", "random")])
    assert [seat.name for seat in seats] == ["José Ma", "Player 2", "Greedy bot 1", "Greedy bot 2", "Random bot"]
    assert [guess_bot(seat.name) for seat in seats] == [seat.bot for seat in seats]
    assert [seat.name for seat in reseated([Seat("You"), Seat("Greedy bot")])] == ["Player 1", "Player 2"]
    assert named([Seat("greedy"), Seat("Bo")])[0].name == "greedy"
    with pytest.raises(TriolearnError, match='Two seats are called "ana"'):
        check_distinct([Seat("Ana"), Seat("ana")])


def test_bots_and_deals_use_separate_streams():
    def second_deal(thinking):
        game = game_at(next(greedy_states(0)), [Seat("", "random")] * 2)
        game._thinking = Random(thinking)
        return next(game.saved.match.round.dealt for _ in screens(game) if len(game.saved.match.rounds) == 2)

    assert second_deal(1) == second_deal(2)
