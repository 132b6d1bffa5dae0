import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tests.play.driving import game_at, next_message, send
from tests.positions import mid_round
from triolearn import TriolearnError
from triolearn.play.game import Game
from triolearn.play.table import Table
from triolearn.storage.database import open_database
from triolearn.storage.matches import SavedMatches
from triolearn.storage.schema import metadata


@pytest.fixture
def engine():
    engine = open_database()
    yield engine
    engine.dispose()


@pytest.fixture
def game(engine):
    return game_at(mid_round(), journal=SavedMatches(engine, "ana's token"))


def run_sql(folder, statement):
    with closing(sqlite3.connect(folder / "triolearn.sqlite3")) as connection, connection:
        return connection.execute(statement).fetchall()


def test_the_migrations_build_the_schema(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_move_is_there_after_opening_the_database_again(game):
    screen = send(game, **next_message(game.screen()))
    journal = SavedMatches(open_database(), "ana's token")
    assert Game(Table(journal, journal.recent(1)[0]), Random(), Random()).screen() == screen | {"reply": None}


def test_another_visitor_can_neither_read_nor_change_a_match(engine, game, data_folder):
    other, match_id = SavedMatches(engine, "bo's token"), game.table.id
    assert other.recent(9) == []
    for call, *rest in (other.setup,), (other.steps, 0), (other.append, 99, "draw"), (other.bring_forward,):
        with pytest.raises(TriolearnError, match="not among your saved matches"):
            call(match_id, *rest)
    assert "token" not in str(run_sql(data_folder, "SELECT * FROM matches"))


def test_tabs_that_move_at_once_make_one_move(game):
    before = game.table.revision
    tabs = [Table(game.table.journal, game.table.id) for _ in range(6)]
    actions = game.table.match.round.actions()
    with ThreadPoolExecutor(len(tabs)) as pool:
        list(pool.map(lambda n: tabs[n].play(actions[n % len(actions)]), range(len(tabs))))
    assert {tab.revision for tab in tabs} == {before + 1}
    assert len({tab.match.round.moves[-1] for tab in tabs}) == 1


def test_a_move_that_cannot_be_stored_is_not_shown(game, data_folder):
    before = game.screen()
    run_sql(data_folder, "CREATE TRIGGER no BEFORE INSERT ON steps BEGIN SELECT abs(-9223372036854775808); END")
    after = send(game, **next_message(before))
    assert "nothing has changed" in after["refusal"]["text"]
    assert (after["revision"], after["tiles"]) == (before["revision"], before["tiles"])


@pytest.mark.parametrize("step", ["'\"pass\"'", "'{broken'", "'7'"])
def test_a_damaged_match_harms_no_other(game, data_folder, step):
    other = game_at(mid_round(), journal=game.table.journal).table
    run_sql(data_folder, f"UPDATE steps SET step = {step} WHERE number = 2 AND match_id = '{game.table.id}'")
    with pytest.raises(TriolearnError, match="damaged"):
        Table(other.journal, game.table.id)
    assert Table(other.journal, other.id).revision == other.revision


def test_the_match_opened_last_comes_first(game):
    journal = game.table.journal
    newer = game_at(mid_round(), journal=journal).table.id
    assert journal.recent(2) == [newer, game.table.id]
    journal.bring_forward(game.table.id)
    assert journal.recent(2) == [game.table.id, newer]


def test_a_first_version_database_is_upgraded_whole(game, data_folder):
    later = [f"DROP TABLE {name}" for name in metadata.tables if name not in ("matches", "steps")]
    for statement in *later, "UPDATE alembic_version SET version_num = '1'":
        run_sql(data_folder, statement)
    assert Table(SavedMatches(open_database(), "ana's token"), game.table.id).revision == game.table.revision
    assert run_sql(data_folder, "SELECT * FROM slots") == []


def test_a_newer_database_is_refused(engine, data_folder):
    run_sql(data_folder, "UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(TriolearnError, match="newer triolearn"):
        open_database()
    assert run_sql(data_folder, "SELECT * FROM alembic_version") == [("999",)]


def test_a_file_that_is_no_database_is_refused_untouched(data_folder):
    data_folder.mkdir()
    (data_folder / "triolearn.sqlite3").write_bytes(b"shopping list" * 99)
    with pytest.raises(TriolearnError, match="not a database"):
        open_database()
    assert (data_folder / "triolearn.sqlite3").read_bytes() == b"shopping list" * 99


def test_the_data_folder_may_have_any_name(tmp_path, monkeypatch):
    monkeypatch.setenv("TRIOLEARN_HOME", str(tmp_path / "año 100% #1"))
    open_database().dispose()
    assert (tmp_path / "año 100% #1" / "triolearn.sqlite3").exists()
