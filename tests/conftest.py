import gc
import os
import sys
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, settings

os.environ["TRIOLEARN_LANGUAGE"] = "en"  # Whatever this computer speaks.
gc.set_threshold(50_000)  # Each full collection walks every library that any test has imported.

settings.register_profile(
    "seeded", derandomize=True, max_examples=8, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--slow-link", action="store_true", help="Show every browser test its pages half drawn.")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test may touch the user's own saved games."""
    monkeypatch.setenv("TRIOLEARN_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("TRIOLEARN_DATABASE_URL", raising=False)
    monkeypatch.delenv("TRIOLEARN_TEACHER_CODE", raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def own_main_module(monkeypatch):
    """Streamlit's AppTest leaves its page as `__main__`, which any process spawned later would run."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])


@pytest.fixture(autouse=True)
def seeded_tables(monkeypatch):
    """A shared table's deals repeat, or else a one-round match would now and then be tied. So does practice."""
    seeds = count()
    for module in "classroom.tables", "tables.guests", "pages.practice.own", "pages.student.practice":
        monkeypatch.setattr(f"triolearn.{module}.SystemRandom", lambda: Random(next(seeds)))


@pytest.fixture(scope="session")
def cluster():
    from tests.postgres import Cluster, programs

    if os.name == "nt" or programs() is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("PostgreSQL's initdb was not found. Install PostgreSQL on Linux or macOS, or put it on the PATH.")
    with Cluster() as running:
        yield running


@pytest.fixture
def postgres_url(cluster):
    cluster.empty(keeping_tables=True)
    return cluster.url


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, data_folder, monkeypatch):
    """Runs a test on a database of each kind, which has no rows, and which the environment names."""
    if request.param == "postgres":
        monkeypatch.setenv("TRIOLEARN_DATABASE_URL", request.getfixturevalue("postgres_url"))
    return request.param


@pytest.fixture
def engine(database):
    from triolearn.storage.database import open_database

    engine = open_database()
    yield engine
    engine.dispose()
