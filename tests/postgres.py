"""A PostgreSQL cluster of the tests' own, in a temporary folder and on a loopback port."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg

from triolearn.storage.schema import metadata
from triolearn.storage.versions import known_versions

PASSWORD = "s3cret-word"
_USER = "school"


def programs():
    """The folder that holds initdb, or None."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found and found[-1].with_name("postgres").exists() else None


class Cluster:
    def __init__(self):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self._folder = Path(tempfile.mkdtemp(prefix="triolearn-postgres-"))
        self._as = {"user": "nobody"} if os.geteuid() == 0 else {}  # PostgreSQL will not run as root.
        self._server = None

    def __enter__(self):
        if self._as:
            shutil.chown(self._folder, **self._as)
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        options = f"--username={_USER} --pwfile=password --auth=md5 --no-sync --locale=C --encoding=UTF8"
        command = [programs() / "initdb", *options.split(), "data"]
        subprocess.run(command, cwd=self._folder, check=True, stdout=subprocess.DEVNULL, **self._as)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop(signal.SIGQUIT)
        shutil.rmtree(self._folder)

    def start(self):
        # The zone is not UTC, so that a test fails if anything depends on it.
        settings = "listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off", "timezone=Asia/Tokyo"
        command = [programs() / "postgres", "-D", "data", "-p", str(self.port), *(f"--{each}" for each in settings)]
        with (self._folder / "log").open("ab") as log:
            self._server = subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log, **self._as)
        while self._server.poll() is None:
            try:
                return self.run("SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError((self._folder / "log").read_text())

    def stop(self, how=signal.SIGINT):
        """Every connection is dropped."""
        self._server.send_signal(how)
        self._server.wait(30)

    def processes(self):
        server = psutil.Process(self._server.pid)
        return [server, *server.children()]

    @property
    def url(self):
        return f"postgresql://{_USER}:{PASSWORD}@127.0.0.1:{self.port}/postgres"

    def empty(self, keeping_tables=False):
        """Many times quicker than a new database, and more so if the last test's tables will do."""
        self.run("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'triolearn'")
        with suppress(psycopg.errors.UndefinedTable):
            if keeping_tables and self.run("SELECT * FROM alembic_version") == [known_versions()[:1]]:
                return self.run("".join(f"DELETE FROM {name};" for name in metadata.tables))
        self.run("DROP SCHEMA public CASCADE; CREATE SCHEMA public")

    def run(self, statement):
        with psycopg.connect(self.url, autocommit=True) as connection:
            found = connection.execute(statement)
            return found.description and found.fetchall()
