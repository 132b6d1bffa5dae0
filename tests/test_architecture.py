import ast
import doctest
import re
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from collections import Counter
from importlib.metadata import packages_distributions, version
from pathlib import Path

import pytest

import triolearn

ROOT = Path(__file__).parents[1]


def python(code):
    return subprocess.run([sys.executable, "-X", "utf8", "-c", code], cwd=ROOT, capture_output=True, encoding="utf-8")


def test_imports_point_one_way():
    result = python("from importlinter.cli import lint_imports; raise SystemExit(lint_imports(no_cache=True))")
    assert result.returncode == 0, result.stdout + result.stderr


def test_importing_the_package_loads_only_the_standard_library():
    code = "import sys; old = set(sys.modules); import triolearn; print(*set(sys.modules) - old)"
    loaded = {name.partition(".")[0] for name in python(code).stdout.split()}
    assert loaded - sys.stdlib_module_names == {"triolearn"}


def test_every_package_that_we_import_is_declared():
    def plain(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = set(map(plain, project["dependencies"] + project["optional-dependencies"]["postgres"]))
    nodes = [node for path in (ROOT / "triolearn").rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
    imported = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    imported += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    outside = {name.partition(".")[0] for name in imported} - sys.stdlib_module_names - {"triolearn"}
    makers = packages_distributions()
    assert "streamlit" in outside
    assert [name for name in outside if declared.isdisjoint(map(plain, makers.get(name, [name])))] == []


def test_only_the_tested_minor_version_of_streamlit_may_be_installed():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    major, minor = map(int, version("streamlit").split(".")[:2])
    assert f"streamlit>={major}.{minor},<{major}.{minor + 1}" in needs


def test_a_wheel_built_from_the_sdist_holds_every_file_that_the_package_needs(tmp_path):
    build = sys.executable, "-m", "hatchling", "build", "-d", tmp_path, "-t"
    subprocess.run([*build, "sdist"], cwd=ROOT, check=True)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        sdist.extractall(tmp_path / "source", **{"filter": "data"} if hasattr(tarfile, "data_filter") else {})
    subprocess.run([*build, "wheel"], cwd=next((tmp_path / "source").iterdir()), check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        held = {name.removeprefix("triolearn/_shipped/") for name in wheel.namelist()}
    patterns = "triolearn/**/[!.]*.*", "app.py", ".streamlit/config.toml", "notebooks/**/[!.]*.*", "puzzles/*.json"
    needed = {path.relative_to(ROOT).as_posix() for pattern in patterns for path in ROOT.glob(pattern)}
    assert {".js", ".css", ".po", ".json", ".ipynb", ".toml", ".typed"} <= {Path(name).suffix for name in needed}
    assert [name for name in needed - held if "__pycache__" not in name] == []

    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    code = "import sys, triolearn.text as t; t.set_language('eu'); print(t._('Play'), 'babel' in sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], cwd=tmp_path / "installed", capture_output=True, text=True)
    assert ran.stdout.split() == ["Jokatu", "False"]


def test_no_folder_holds_more_than_twenty_python_files():
    counts = Counter(path.parent.relative_to(ROOT) for path in (ROOT / "triolearn").rglob("*.py"))
    assert len(counts) > 20
    assert [folder for folder, count in counts.items() if count > 20] == []


def test_every_file_and_folder_that_the_manual_names_is_there():
    folders = "triolearn", "tests", "tools", "benchmarks"
    there = [path.as_posix() + "/" * path.is_dir() for folder in folders for path in (ROOT / folder).rglob("*")]
    there += [f"/{path.name}" + "/" * path.is_dir() for path in ROOT.iterdir()] + ["/docs/guides/"]
    code = (ROOT / "docs" / "code.md").read_text("utf-8")
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    named = set(re.findall(r"`([\w/]+/)`", code) + re.findall(r"`([\w/]+\.(?:py|js))`", manual))
    assert len(named) > 40
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in there)] == []


def undocumented(names, page):
    """A name counts only whole and as code: `TileSet` does not document `Tile`."""
    text = (ROOT / "docs" / page).read_text("utf-8")
    return [name for name in names if not re.search(rf"`{name}\b", text)]


def test_the_manual_names_everything_public_and_every_rule():
    rules = [name for name in triolearn.Rules.__dataclass_fields__ if name != "based_on"]
    assert undocumented([*triolearn.__all__, "TileS", "tile_se"], "python.md") == ["TileS", "tile_se"]
    assert undocumented(rules, "rules.md") == []


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 0
    assert result.failed == 0
