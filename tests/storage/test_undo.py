"""A practice game, in a real database."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.play.driving import game_at, next_message, send, settled
from tests.positions import first_match, greedy_states, mid_round
from triolearn import Rules, TriolearnError, replay
from triolearn.play.match.game import Game
from triolearn.play.match.saved_match import SavedMatch
from triolearn.storage.matches import SavedMatches


@pytest.fixture
def journal(engine):
    return SavedMatches(engine, "ana's token")


@pytest.fixture
def game(journal):
    return game_at(mid_round(), journal=journal, practice=True)


def position(screen):
    return {key: value for key, value in screen.items() if key not in ("revision", "reply")}


def test_undo_takes_back_a_move_with_its_replies_and_the_journal_only_grows(game, journal):
    start, drawn = game.screen(), send(game, "draw")
    send(game, **next_message(drawn))
    settled(game)
    stored = journal.news(game.saved.id, 0)[1]
    assert position(send(game, "undo")) == position(drawn)
    assert position(send(game, "undo")) == position(start)
    assert journal.news(game.saved.id, 0)[1][:-2] == stored
    assert position(Game(SavedMatch(journal, game.saved.id), Random(), Random()).screen()) == position(start)


def test_a_repeated_or_stale_message_does_nothing_after_an_undo(game):
    draw = {"action": "draw", "revision": game.revision}
    game.handle(draw)
    undo = {"action": "undo", "revision": game.revision}
    for message in undo, undo, draw:
        game.handle(message)
    assert game.saved.match.round.moves == mid_round().round.moves


def test_tabs_that_undo_and_move_at_once_make_one_step(game, journal):
    send(game, "draw")
    before = game.saved.revision
    tabs = [SavedMatch(journal, game.saved.id) for _ in range(6)]
    move = game.saved.match.round.actions()[0]
    with ThreadPoolExecutor(len(tabs)) as pool:
        list(pool.map(lambda n: tabs[n].undo() if n % 2 else tabs[n].play(move), range(len(tabs))))
    assert {tab.revision for tab in tabs} == {before + 1}
    assert len({tuple(tab.match.round.moves) for tab in tabs}) == 1


def test_a_match_with_many_undos_gives_a_valid_file(journal):
    game = game_at(next(greedy_states(0, rules=Rules(rounds=2))), journal=journal, practice=True)
    rng, undone = Random(0), 0
    while game.saved.match.winner is None:
        is_undo = game.saved.can_undo and rng.random() < 0.15
        screen = send(game, "undo") if is_undo else send(game, **next_message(game.screen()))
        assert screen["refusal"] is None
        undone += is_undo
    assert undone > 5
    assert replay(game.saved.finished_record()).round_scores == game.saved.match.round_scores


def test_undo_reopens_a_finished_round_but_stops_at_a_deal(journal):
    game = game_at(first_match(lambda match: match.round.over), journal=journal, practice=True)
    assert (send(game, "undo")["active"], game.saved.finished_record()) == (True, None)
    game = game_at(first_match(lambda match: len(match.rounds) == 2), journal=journal, practice=True)
    assert send(game, "undo")["refusal"]


def test_only_practice_allows_undo(journal):
    game = game_at(mid_round(), journal=journal)
    assert [tool["id"] for tool in game.screen()["tools"]] == ["hint", "count"]
    assert send(game, "undo")["refusal"]
    assert game.saved.match.round.moves == mid_round().round.moves


@pytest.mark.parametrize("count", [0, 999, "1", None])
def test_an_undo_that_makes_no_sense_is_damage(game, journal, count):
    journal.append(game.saved.id, game.saved.revision, {"undo": count})
    with pytest.raises(TriolearnError, match="damaged"):
        SavedMatch(journal, game.saved.id)
