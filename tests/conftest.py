import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["TRIOLEARN_LANGUAGE"] = "en"  # Whatever this computer speaks.

settings.register_profile(
    "seeded", derandomize=True, max_examples=8, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test may touch the user's own saved games."""
    monkeypatch.setenv("TRIOLEARN_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("TRIOLEARN_DATABASE_URL", raising=False)
    return tmp_path / "home"
