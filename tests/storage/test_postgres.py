"""A PostgreSQL server that is alive is not said to be silent."""

from contextlib import ExitStack, suppress

import psutil
import psycopg
import pytest
from sqlalchemy import text

from tests.classroom.school import School
from tests.postgres import PASSWORD, Cluster
from tests.storage.inside import refused
from triolearn.storage.backup import back_up
from triolearn.storage.database import open_database
from triolearn.storage.engines import database_url, engine_for
from triolearn.storage.failures import reason_for_no_connection
from triolearn.storage.transactions import reading, rows, writing
from triolearn.storage.versions import migrate


@pytest.fixture
def guest(cluster, monkeypatch):
    """Makes an ordinary user and a database of its own, which the environment names."""

    def make(encoding="UTF8", options=""):
        cluster.run(f"CREATE ROLE guest LOGIN PASSWORD '{PASSWORD}'")
        cluster.run(f"CREATE DATABASE own OWNER guest ENCODING '{encoding}' TEMPLATE template0")
        url = f"postgresql://guest:{PASSWORD}@127.0.0.1:{cluster.port}/own{options}"
        monkeypatch.setenv("TRIOLEARN_DATABASE_URL", url)
        return url

    yield make
    cluster.run("DROP DATABASE own WITH (FORCE)")
    cluster.run("DROP ROLE guest")


@pytest.mark.parametrize(
    ("change", "reason", "words"),
    [
        ("ALTER ROLE guest CONNECTION LIMIT 0", "storage_crowded", "too many connections"),
        ("ALTER DATABASE own CONNECTION LIMIT 0", "storage_crowded", "too many connections"),
        ("ALTER ROLE guest NOLOGIN", "storage_no_login", "not allowed to log in"),
        ("ALTER DATABASE own ALLOW_CONNECTIONS false", "storage_no_login", "not allowed to log in"),
        ("REVOKE CONNECT ON DATABASE own FROM guest, PUBLIC", "storage_no_login", "not allowed to log in"),
        ("ALTER ROLE guest VALID UNTIL '2001-01-01'", "storage_refused", "the password"),
    ],
)
def test_a_refusal_names_its_cause(guest, cluster, change, reason, words):
    guest()
    cluster.run(change)
    assert words in refused(reason, open_database)


@pytest.mark.usefixtures("cluster")
def test_a_server_with_no_connection_left(monkeypatch):
    """It has a server to itself, since an earlier test's connection may close at any moment."""
    with Cluster() as own, ExitStack() as others:
        own.run(f"CREATE ROLE guest LOGIN PASSWORD '{PASSWORD}'")
        monkeypatch.setenv("TRIOLEARN_DATABASE_URL", f"postgresql://guest:{PASSWORD}@127.0.0.1:{own.port}/postgres")
        with suppress(psycopg.OperationalError):
            while True:
                others.enter_context(psycopg.connect(own.url))
        refused("storage_crowded", open_database)


@pytest.mark.parametrize(("option", "words"), [("sslmode=require", "SSL"), ("sslmode=maybe", "invalid sslmode")])
def test_an_option_that_cannot_be_met_is_quoted(guest, option, words):
    guest(options=f"?{option}")
    assert words in refused("storage_failed", open_database)


def test_a_refusal_in_another_language_is_not_silence():
    assert reason_for_no_connection("FATAL:  lo siento, ya tenemos demasiados clientes") == "storage_failed"


@pytest.mark.parametrize("connections", [1, 5])
def test_a_slow_query_is_waited_for(guest, cluster, connections):
    guest()
    cluster.run(f"ALTER ROLE guest CONNECTION LIMIT {connections}")
    assert rows(engine_for(database_url(), patience=0.1), text("SELECT 7 FROM pg_sleep(1.6)")) == [(7,)]


def test_a_connection_that_has_gone_silent_on_a_healthy_server_is_given_up(guest):
    def ask():
        with reading(engine_for(database_url(), patience=0.1)) as connection:
            process = psutil.Process(connection.scalar(text("SELECT pg_backend_pid()")))
            process.suspend()
            try:
                connection.execute(text("SELECT 1"))
            finally:
                process.resume()

    guest()
    refused("storage_unreachable", ask)


@pytest.mark.parametrize("encoding", ["WIN1252", "SQL_ASCII"])
def test_another_encoding_is_refused_untouched_and_can_be_backed_up(guest, encoding, tmp_path):
    guest(encoding)
    assert encoding in refused("database_not_utf8", open_database)
    engine = engine_for(database_url())
    assert rows(engine, text("SELECT * FROM pg_tables WHERE schemaname = 'public'")) == []
    with writing(engine) as connection:
        migrate(connection)
    School(engine).student("Zoë")
    back_up(tmp_path / "copy")
    assert "Zoë".encode() in (tmp_path / "copy").read_bytes()


def test_the_address_cannot_narrow_the_encoding(guest):
    guest(options="?client_encoding=latin1")
    school = School()
    school.student("Łucja")
    assert [pupil.name for pupil in school.desk.pupils()] == ["Łucja"]
