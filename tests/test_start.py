"""start.py, on a tiny project that builds with no network. CI runs it on the real one."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

START = Path(__file__).parents[1] / "start.py"

BACKEND = """
import pathlib, zipfile

def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    if pathlib.Path("cut-off").exists():
        raise SystemExit("The connection dropped.")
    name, info = "triolearn-1-py3-none-any.whl", "triolearn-1.dist-info/"
    with zipfile.ZipFile(pathlib.Path(wheel_directory, name), "w") as wheel:
        wheel.writestr("triolearn.py", "import sys; print('started with', sys.argv[1:])")
        wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\\nName: triolearn\\nVersion: 1\\n")
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr(info + "RECORD", "")
    return name
"""


@pytest.fixture
def start():
    spec = importlib.util.spec_from_file_location("start", START)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_it_recovers_from_a_failed_install_and_then_starts_at_once(tmp_path):
    project = tmp_path / "año 1"
    project.mkdir()
    shutil.copy(START, project)
    (project / "backend.py").write_text(BACKEND)
    (project / "pyproject.toml").write_text('[build-system]\nrequires=[]\nbuild-backend="backend"\nbackend-path=["."]')

    def run():
        command = [sys.executable, project / "start.py", "--port", "1"]
        return subprocess.run(
            command, cwd=tmp_path, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": ""}
        )

    (project / "cut-off").touch()
    failed = run()
    assert (failed.returncode, "run this again" in failed.stderr, "Traceback" in failed.stdout) == (1, True, False)
    (project / "cut-off").unlink()
    installed = run().stdout
    assert "Installing" in installed
    assert installed.endswith("started with ['--port', '1']\n")
    assert run().stdout == "started with ['--port', '1']\n"


def test_with_no_new_enough_python_it_says_where_to_get_one(start, monkeypatch):
    monkeypatch.setattr(start, "NEEDED", (3, 99))
    with pytest.raises(SystemExit, match=r"needs Python 3\.99 or later.*python\.org"):
        start.main([])


def test_without_venv_it_names_the_package(start, monkeypatch, tmp_path):
    (tmp_path / "ensurepip.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(start, "VENV", str(tmp_path / ".venv"))
    monkeypatch.setattr(start, "STAMP", str(tmp_path / "stamp"))
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        start.make_environment()
