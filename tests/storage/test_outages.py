"""A full disk, and a database that is locked, stopped or frozen. Each is real."""

from contextlib import contextmanager, suppress
from unittest.mock import Mock

import psutil
import pytest

from tests.classroom.school import School, attempt_of
from tests.play.driving import game_at, next_message, send
from tests.positions import mid_round
from tests.storage.inside import FULL_BACKUP, contents, locked, only_postgres, only_sqlite, refused
from tests.tables.seating import Clock, mover, table
from triolearn.puzzles.pack import stock
from triolearn.storage import transactions
from triolearn.storage.backup import back_up, restore
from triolearn.storage.database import open_database
from triolearn.storage.matches import SavedMatches


@pytest.fixture
def engine(database):
    engine = open_database(patience=0.1)
    yield engine
    engine.dispose()


@contextmanager
def no_file_may_grow(beyond=0):
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (beyond, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def rides_out(engine, fault, words):
    """A match, a shared table and class work each refuse a move plainly, store none of it, and then take it."""
    school = School(engine)
    work = attempt_of(school.student("Ana"), school.assign([stock()["count-1-001"]]))
    games = game_at(mid_round(), journal=SavedMatches(engine, "ana")), mover(table(engine, Clock(), ["Ana", "Bo"]))
    moves = {game: next_message(game.screen()) for game in games} | {work: {"action": "hint"}}
    before, revisions = contents(engine), [activity.revision for activity in moves]
    with fault:
        shown = [send(activity, **message) for activity, message in moves.items()]
    assert [words in screen["refusal"]["text"] for screen in shown] == [True] * 3
    assert ([screen["revision"] for screen in shown], contents(engine)) == (revisions, before)
    for (activity, message), revision in zip(moves.items(), revisions, strict=True):
        screen = send(activity, **message)
        assert (screen["refusal"], screen["revision"] != revision) == (None, True)


@only_sqlite
def test_a_full_disk(engine):
    rides_out(engine, no_file_may_grow(), "is full")


def test_a_locked_database(engine):
    rides_out(engine, locked(engine), "is busy")


@only_postgres
def test_a_server_that_stops_and_comes_back(engine, cluster):
    @contextmanager
    def stopped():
        cluster.stop()
        try:
            yield
        finally:
            cluster.start()

    rides_out(engine, stopped(), "did not answer")


@only_postgres
def test_a_dropped_connection_is_not_even_noticed(engine, cluster):
    game = game_at(mid_round(), journal=SavedMatches(engine, "ana"))
    cluster.run("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'triolearn'")
    assert send(game, "draw")["refusal"] is None


def test_a_frozen_server_is_given_up_on_and_the_message_goes_when_it_is_back(postgres_url, cluster, monkeypatch):
    monkeypatch.setenv("TRIOLEARN_DATABASE_URL", f"{postgres_url}?connect_timeout=2")
    engine = open_database(patience=0.1)
    game, frozen = game_at(mid_round(), journal=SavedMatches(engine, "ana")), cluster.processes()
    engine.connect = Mock(wraps=engine.connect)
    try:
        for process in frozen:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        assert ["did not answer" in game.screen()["refusal"]["text"] for _ in range(3)] == [True] * 3
    finally:
        for process in frozen:
            with suppress(psutil.NoSuchProcess):
                process.resume()
    assert engine.connect.call_count == 1
    transactions._silent_until.clear()
    assert game.screen()["refusal"] is None


@only_sqlite
def test_a_repeated_message_does_not_wait_for_the_lock_again(engine):
    game = game_at(mid_round(), journal=SavedMatches(engine, "ana"))
    with locked(engine):
        first = send(game, "draw", nonce="one")
    assert send(game, "draw", nonce="one") == first
    assert send(game, "draw", nonce="two")["revision"] != first["revision"]


@only_sqlite
def test_a_full_disk_leaves_no_half_backup_and_no_half_restore(engine, tmp_path):
    game_at(mid_round(), journal=SavedMatches(engine, "ana"))
    before, folder = contents(engine), tmp_path / "stick"
    folder.mkdir()
    (folder / "old").write_text("last week's")
    with no_file_may_grow(beyond=50_000):
        refused("backup_no_room", back_up, folder / "new")
        refused("backup_no_room", back_up, folder / "old", replace=True)
        refused("storage_full", restore, FULL_BACKUP)
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"old": "last week's"}
    assert contents(engine) == before
