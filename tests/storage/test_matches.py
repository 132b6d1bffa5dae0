from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from sqlalchemy import select

from tests.play.driving import game_at, next_message, send
from tests.positions import mid_round
from triolearn import TriolearnError
from triolearn.play.match.game import Game
from triolearn.play.match.saved_match import SavedMatch
from triolearn.storage.database import open_database
from triolearn.storage.matches import SavedMatches
from triolearn.storage.schema import matches
from triolearn.storage.transactions import rows


@pytest.fixture
def game(engine):
    return game_at(mid_round(), journal=SavedMatches(engine, "ana's token"))


def test_a_move_is_there_after_opening_the_database_again(game):
    screen = send(game, **next_message(game.screen()))
    journal = SavedMatches(open_database(), "ana's token")
    assert Game(SavedMatch(journal, journal.recent(1)[0]), Random(), Random()).screen() == screen | {"reply": None}


def test_another_visitor_can_neither_read_nor_change_a_match(engine, game):
    other, match_id = SavedMatches(engine, "bo's token"), game.saved.id
    assert other.recent(9) == []
    for call, *rest in (other.setup,), (other.news, 0), (other.append, 99, "draw"), (other.bring_forward,):
        with pytest.raises(TriolearnError, match="not among your saved matches"):
            call(match_id, *rest)
    assert "token" not in str(rows(engine, select(matches)))


def test_tabs_that_move_at_once_make_one_move(game):
    before = game.saved.revision
    tabs = [SavedMatch(game.saved.journal, game.saved.id) for _ in range(6)]
    actions = game.saved.match.round.actions()
    with ThreadPoolExecutor(len(tabs)) as pool:
        list(pool.map(lambda n: tabs[n].play(actions[n % len(actions)]), range(len(tabs))))
    assert {tab.revision for tab in tabs} == {before + 1}
    assert len({tab.match.round.moves[-1] for tab in tabs}) == 1


def test_the_match_opened_last_comes_first(game):
    journal = game.saved.journal
    newer = game_at(mid_round(), journal=journal).saved.id
    assert journal.recent(2) == [newer, game.saved.id]
    journal.bring_forward(game.saved.id)
    assert journal.recent(2) == [game.saved.id, newer]
