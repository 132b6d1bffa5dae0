"""start.py and the files to double-click, on a tiny project that builds with no network. CI runs the real one."""

import importlib.util
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
START, WINDOWS, MAC = ROOT / "start.py", ROOT / "Start on Windows.bat", ROOT / "Start on Mac.command"
LAUNCHER = WINDOWS if os.name == "nt" else MAC
NO_UTF8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

# Like the real backend, it writes the project's folder into a .pth file, in UTF-8.
BACKEND = """
import os, pathlib, zipfile

def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    if pathlib.Path("cut-off").exists():
        raise SystemExit("The connection dropped.")
    name, info = "triolearn-1-py3-none-any.whl", "triolearn-1.dist-info/"
    with zipfile.ZipFile(pathlib.Path(wheel_directory, name), "w") as wheel:
        wheel.writestr("_triolearn.pth", os.getcwd())
        wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\\nName: triolearn\\nVersion: 1\\n")
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr(info + "RECORD", "")
    return name
"""
APP = """
import sys
print("started with", sys.argv[1:])
if "--lan" in sys.argv:
    print("running at http://127.0.0.1:8765 (until a line is typed)")
    input()
"""


@pytest.fixture
def start():
    spec = importlib.util.spec_from_file_location("start", START)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("start") / "año [1] (2)"
    folder.mkdir()
    for path in START, LAUNCHER:
        shutil.copy(path, folder)
    (folder / "backend.py").write_text(BACKEND, "utf-8")
    (folder / "triolearn.py").write_text(APP, "utf-8")
    build_system = '[build-system]\nrequires=[]\nbuild-backend="backend"\nbackend-path=["."]'
    (folder / "pyproject.toml").write_text(build_system, "utf-8")
    return folder


@contextmanager
def started(*command):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    env = os.environ | NO_UTF8 | {"PYTHONPATH": "", "PATH": path}
    with subprocess.Popen(command, cwd=ROOT / "docs", env=env, encoding="ascii", errors="replace", **pipes) as process:
        yield process


def finished(*command):
    with started(*command) as process:
        return *process.communicate("\n", timeout=300), process.returncode


def read_until(process, words):
    assert any(words in line for line in process.stdout), process.stderr.read()


def test_it_recovers_from_a_failed_install_installs_once_for_two_windows_and_then_starts_at_once(project):
    command = sys.executable, project / "start.py", "--port", "1"
    (project / ".venv" / "triolearn-installed").unlink(missing_ok=True)
    (project / "cut-off").touch()
    output, errors, status = finished(*command)
    assert (status, "run this again" in errors, "Traceback" in output) == (1, True, False)
    (project / "cut-off").unlink()
    with started(*command) as first:
        read_until(first, "Setting up")
        second = finished(*command)[0]
        assert first.stdout.read().endswith("started with ['--port', '1']\n")
    assert second.endswith("Waiting for it to finish.\nstarted with ['--port', '1']\n")
    assert finished(*command) == ("started with ['--port', '1']\n", "", 0)


def test_a_double_click_lets_phones_in_and_a_second_one_leads_to_the_first(project):
    command = project / LAUNCHER.name, "--no-browser"
    with started(*command) as first:
        read_until(first, "started with ['--lan', '--no-browser']")
        read_until(first, "running at")
        second = finished(*command)[0]
        first.communicate("\n\n")
    assert ("already open" in second, "http://127.0.0.1:8765\n" in second, "started" in second) == (True, True, False)
    assert "started with" in finished(*command)[0]


def test_a_launcher_inside_a_zip_says_so(tmp_path):
    assert "inside a ZIP" in finished(shutil.copy(LAUNCHER, tmp_path))[0]


def test_the_launchers_suit_their_systems_and_ask_for_the_same_python(start):
    windows, mac = WINDOWS.read_bytes().decode("ascii"), MAC.read_bytes().decode("ascii")
    assert windows.count("\n") == windows.count("\r\n")
    assert "\r" not in mac
    for text in windows, mac:
        assert f"< {start.NEEDED}" in text
        assert "Python {}.{} or later".format(*start.NEEDED) in text


@pytest.mark.parametrize(
    ("log", "advice"),
    [
        ("HINT: This error might have occurred since this system does not have Windows Long Path support", "too long"),
        ("  ERROR: Failed building wheel for pyarrow", "not ready-made"),
        ("ERROR: Could not find a version that satisfies the requirement hatchling", "needs the internet"),
    ],
)
def test_a_failed_install_names_its_likely_cause(start, log, advice):
    assert advice in start.advice_on(log)


def test_with_no_new_enough_python_it_says_where_to_get_one(start, monkeypatch):
    monkeypatch.setattr(start, "NEEDED", (3, 99))
    with pytest.raises(SystemExit, match=r"needs Python 3\.99 or later.*python\.org"):
        start.main([])


def test_without_venv_it_names_the_package(start, monkeypatch, tmp_path):
    (tmp_path / "ensurepip.py").write_text("raise ImportError", "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(start, "VENV", str(tmp_path / ".venv"))
    monkeypatch.setattr(start, "STAMP", str(tmp_path / "stamp"))
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        start.make_environment()
