"""Backing up and restoring, on both databases and from one to the other."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from threading import Event

import pytest

from tests.play.driving import PAIR, game_at, next_message, send
from tests.positions import mid_round
from tests.storage.inside import (
    FULL_BACKUP,
    back_to_version_one,
    command,
    contents,
    contents_of_file,
    only_postgres,
    only_sqlite,
    refused,
    run_in_file,
    run_sql,
)
from tests.tables.seating import Clock, lobby, move, mover, steps, table
from triolearn import DRAW
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.puzzle.attempt import Attempt
from triolearn.puzzles.pack import stock
from triolearn.storage.backup import back_up, restore
from triolearn.storage.database import open_database
from triolearn.storage.matches import SavedMatches
from triolearn.storage.puzzles import SavedPuzzles

NEW_TABLES = {"exhibits", "hand_ins", "remarks"}  # Since the backup was made.


def empty_tables(engine):
    return {name for name, rows in contents(engine).items() if not rows}


@pytest.fixture
def file(tmp_path):
    (tmp_path / "año 100%").mkdir()
    return tmp_path / "año 100%" / "monday's #1"


@pytest.fixture
def game(engine):
    return game_at(mid_round(), journal=SavedMatches(engine, "ana"))


def test_every_row_goes_in_and_comes_out_again_and_what_was_there_is_kept(engine, game, file):
    before, original = contents(engine), FULL_BACKUP.read_bytes()
    done = restore(FULL_BACKUP)
    assert done[:3] == (1, 3, 2)
    assert empty_tables(engine) == NEW_TABLES
    back_up(file)
    assert list(file.parent.iterdir()) == [file]
    assert contents_of_file(file) == contents(engine)
    assert FULL_BACKUP.read_bytes() == original
    again = restore(done.kept_at)
    assert contents(engine) == before
    assert contents_of_file(again.kept_at) == contents_of_file(file)


def test_a_school_moves_to_postgres_with_the_commands_and_even_its_damage(postgres_url, file, monkeypatch):
    laptop = open_database()
    restore(FULL_BACKUP)
    before = contents(laptop)
    run_sql(laptop, "UPDATE slots SET state = '{broken' WHERE pack = 'editor'")
    assert command("backup", file).stdout == f"The backup is at {file}.\n"
    monkeypatch.setenv("TRIOLEARN_DATABASE_URL", postgres_url.replace("postgresql:", "postgres:"))
    said = command("restore", file).stdout
    assert said.startswith("Restored. Classes: 1. Students: 3. Matches: 2.\nWhat was there before is kept at ")
    moved = contents(open_database())
    assert [row[4] for row in moved["slots"] if row[1] == "editor"] == ["{broken"]
    assert moved | {"slots": None} == before | {"slots": None}
    twice = command("backup", file)
    assert (twice.returncode, twice.stdout, twice.stderr.count("\n")) == (2, "", 1)


def test_a_backup_during_play_is_of_one_moment(engine, file):
    done = Event()

    def open_tables():
        for number in range(10_000):
            lobby(engine, Clock(), [f"Host {number}"], 2)
            if done.is_set():
                return

    lobby(engine, Clock(), ["Ana"], 2)
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(open_tables)
        try:
            back_up(file)
        finally:
            done.set()
        playing.result()
    copied = contents_of_file(file)
    assert len(copied["chairs"]) == 2 * len(copied["shared_tables"]) > 0


def test_an_open_match_follows_a_restore_and_cannot_write_over_it(engine, game, file):
    journal, start = game.saved.journal, game.screen()
    back_up(file)
    send(game, "draw")
    asleep, late = SavedMatch(journal, game.saved.id), SavedMatch(journal, game.saved.id)
    newer = game_at(mid_round(), PAIR, journal)
    restore(file)
    late.play(DRAW)  # It was checked against the old match, and has waited for the restore's lock.
    assert (late.revision, game.screen()["rack"]) == (game.saved.revision, start["rack"])
    assert send(game, **next_message(start))["refusal"] is None
    asleep.catch_up()  # There are as many steps as it knows of, but the last is another.
    assert asleep.match.round.moves == game.saved.match.round.moves
    assert "not among your saved matches" in send(newer, "reveal")["refusal"]["text"]


def test_an_open_puzzle_and_table_follow_a_restore(engine, file):
    puzzle, clock = stock()["count-1-001"], Clock()
    asleep, awake = (Attempt(puzzle, SavedPuzzles(engine, "ana", date.today).slot("stock", puzzle.id)) for _ in "12")
    games, hosts = table(engine, clock, ["Ana", "Bo"]), lobby(engine, clock, ["Cy", "Di"])
    back_up(file)
    hosts[0].start()
    too_early = hosts[0].game()
    assert send(asleep, "hint")["advice"]
    for _ in range(3):
        move(mover(games))
    restore(file)
    send(awake, "reset")
    assert not asleep.screen().get("advice")
    assert [steps(game) for game in games] == [1, 1]
    move(mover(games))
    assert [(steps(game), len(game.board)) for game in games] == [(2, 1)] * 2
    assert too_early.screen()["refusal"]["text"] == "This table has not started yet."


@only_sqlite
def test_a_bad_file_is_refused_and_nothing_changes(engine, game, file, data_folder):
    whole, before = FULL_BACKUP.read_bytes(), contents(engine)
    refused("no_such_file", restore, file)
    refused("not_a_backup", restore, file.parent)
    refused("backup_is_database", restore, data_folder / "triolearn.sqlite3")
    for reason, data in [
        ("file_empty", b""),
        ("not_a_backup", b'{"format": "triolearn-match"}'),
        *(("backup_cut", whole[:end]) for end in (7, 99, 4096, len(whole) // 2, -1)),
        ("backup_damaged", whole[:8192] + bytes(8192) + whole[16384:]),
    ]:
        file.write_bytes(data)
        refused(reason, restore, file)
    for reason, data, script in [
        ("not_a_backup", b"", "CREATE TABLE recipes (name)"),
        ("not_a_backup", b"", "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('ab')"),
        ("newer_backup", whole, "UPDATE alembic_version SET version_num = '999'"),
        ("backup_damaged", whole, "DROP TABLE slots"),
        ("backup_damaged", whole, "DELETE FROM classes"),
    ]:
        file.write_bytes(data)
        run_in_file(file, script)
        refused(reason, restore, file)
    assert contents(engine) == before
    assert not (data_folder / "copies").exists()


@only_postgres
def test_a_restore_that_fails_half_way_changes_nothing(engine, game, file):
    before = contents(engine)
    shutil.copy(FULL_BACKUP, file)
    run_in_file(file, f"UPDATE work SET part = part || '{'x' * 200}'")  # Only PostgreSQL minds, and at the last table.
    refused("storage_failed", restore, file)
    assert contents(engine) == before


def test_an_older_database_is_backed_up_as_it_is_and_restored_up_to_date(engine, game, file):
    before = contents(engine)
    run_sql(engine, *back_to_version_one())
    back_up(file)
    assert b"CREATE TABLE slots" not in file.read_bytes()
    restore(file)
    assert contents(engine) == before


@only_sqlite
def test_a_backup_overwrites_only_when_told_and_never_the_database(database, file, data_folder):
    refused("nothing_to_back_up", back_up, file)
    assert not data_folder.exists()
    open_database().dispose()
    file.write_text("mine")
    assert "--replace" in refused("backup_exists", back_up, file)
    refused("backup_is_folder", back_up, file.parent, replace=True)
    refused("backup_is_database", back_up, data_folder / "triolearn.sqlite3", replace=True)
    refused("unwritable_folder", back_up, file.parent / "missing" / "file")
    assert file.read_text() == "mine"
    back_up(file, replace=True)
    assert (list(file.parent.iterdir()), file.read_bytes()[:6]) == ([file], b"SQLite")


@pytest.mark.parametrize("spoiled", [slice(0, 100), slice(8192, 30000)])
def test_a_damaged_database_can_be_restored_and_is_kept_too(data_folder, spoiled):
    data_folder.mkdir()
    damaged = bytearray(FULL_BACKUP.read_bytes())
    damaged[spoiled] = b"?" * (spoiled.stop - spoiled.start)
    (data_folder / "triolearn.sqlite3").write_bytes(damaged)
    done = restore(FULL_BACKUP)
    assert done.was_damaged
    assert done.kept_at.read_bytes()[100:] == damaged[100:]
    assert empty_tables(open_database()) == NEW_TABLES
