"""Finding the database, and meeting one from another version."""

import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import date

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect

from tests.browser.harness import free_port
from tests.play.driving import game_at
from tests.positions import mid_round
from tests.postgres import PASSWORD
from tests.storage.inside import (
    FULL_BACKUP,
    back_to_version_one,
    contents,
    only_postgres,
    only_sqlite,
    refused,
    run_sql,
)
from triolearn.play.match.saved_match import SavedMatch
from triolearn.storage.backup import back_up, restore
from triolearn.storage.database import open_database
from triolearn.storage.matches import SavedMatches
from triolearn.storage.puzzles import SavedPuzzles
from triolearn.storage.schema import metadata


def test_the_migrations_build_the_schema(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@only_postgres
def test_there_is_no_sequence_for_a_restore_to_leave_behind(engine):
    assert inspect(engine).get_sequence_names() == []


def test_any_text_can_be_stored_and_looked_for(engine):
    saved, odd = SavedPuzzles(engine, "ana", date.today), "a\0b\ud83d😀"
    assert [saved.pack(odd), saved.pack("x" * 999)] == [None, None]
    saved.slot(odd, "é" * 100).write(0, {"tries": [odd]}, False)
    assert saved.slot(odd, "é" * 100).read() == (1, {"tries": [odd]})
    assert saved.slot(odd, "é" * 101).read() == (0, {})


@only_sqlite
def test_an_upgrade_first_copies_the_file(engine, data_folder):
    table = game_at(mid_round(), journal=SavedMatches(engine, "ana")).saved
    assert not (data_folder / "copies").exists()
    run_sql(engine, *back_to_version_one())
    assert SavedMatch(SavedMatches(open_database(), "ana"), table.id).revision == table.revision
    assert contents(open_database())["slots"] == []
    [copy] = (data_folder / "copies").iterdir()
    with closing(sqlite3.connect(copy)) as connection:
        found = connection.execute("SELECT version_num, (SELECT count(*) FROM steps) FROM alembic_version").fetchall()
    assert found == [("1", table.revision)]


@only_sqlite
def test_no_upgrade_is_made_without_its_copy(engine, data_folder):
    run_sql(engine, *back_to_version_one())
    (data_folder / "copies").write_text("in the way")
    refused("storage_read_only", open_database)
    assert not inspect(engine).has_table("slots")


def test_a_newer_database_is_refused_by_every_command(engine, tmp_path):
    restore(FULL_BACKUP)
    run_sql(engine, "UPDATE alembic_version SET version_num = '999'")
    before = contents(engine)
    for action, *arguments in (open_database,), (back_up, tmp_path / "file"), (restore, FULL_BACKUP):
        refused("newer_database", action, *arguments)
    assert contents(engine) == before


@only_sqlite
@pytest.mark.parametrize("was_killed", [False, True])
def test_a_newer_file_is_left_byte_for_byte(engine, data_folder, tmp_path, monkeypatch, was_killed):
    run_sql(engine, "UPDATE alembic_version SET version_num = '999'")
    if not was_killed:
        engine.dispose()
    left = shutil.copytree(data_folder, tmp_path / "año 100% #1?"[: -1 if sys.platform == "win32" else None])
    monkeypatch.setenv("TRIOLEARN_HOME", str(left))

    def files():
        return {path.name: path.read_bytes() for path in left.iterdir() if not path.name.endswith("-shm")}

    before = files()
    assert len(before) == 1 + was_killed
    refused("newer_database", open_database)
    assert files() == before


def test_a_file_that_is_no_database_is_refused_untouched(data_folder):
    data_folder.mkdir()
    (data_folder / "triolearn.sqlite3").write_bytes(b"shopping list" * 99)
    assert "triolearn restore" in refused("storage_damaged", open_database)
    assert (data_folder / "triolearn.sqlite3").read_bytes() == b"shopping list" * 99


def test_the_data_folder_may_have_any_name(tmp_path, monkeypatch):
    monkeypatch.setenv("TRIOLEARN_HOME", str(tmp_path / "año 100% #1"))
    open_database().dispose()
    assert (tmp_path / "año 100% #1" / "triolearn.sqlite3").exists()


def test_a_wrong_address_is_explained_without_its_password(postgres_url, monkeypatch, caplog):
    for reason, url in [
        ("storage_refused", postgres_url.replace(PASSWORD, f"{PASSWORD}2")),
        ("storage_refused", f"{postgres_url}_misspelt"),
        ("storage_unreachable", f"postgres://school:{PASSWORD}@127.0.0.1:{free_port()}/school"),
        ("bad_database_url", postgres_url.replace(PASSWORD, f"x@{PASSWORD}")),
        ("bad_database_url", f"postgresql://school:{PASSWORD}/school"),
        ("bad_database_url", postgres_url.replace("postgresql", "mysql")),
        ("bad_database_url", f"password={PASSWORD}"),
        ("bad_database_url", "sqlite://"),
    ]:
        monkeypatch.setenv("TRIOLEARN_DATABASE_URL", url)
        assert PASSWORD not in refused(reason, open_database) + caplog.text


def test_a_missing_driver_says_what_to_install(monkeypatch):
    monkeypatch.setenv("TRIOLEARN_DATABASE_URL", f"postgresql://127.0.0.1:{free_port()}/school")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "triolearn.storage.postgres", raising=False)
    assert "pip install" in refused("no_postgres_driver", open_database)
