import doctest
import re
import subprocess
import sys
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


def test_the_manual_names_everything_public_and_every_rule():
    manual = "".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md"))
    rules = [name for name in triolearn.Rules.__dataclass_fields__ if name != "based_on"]
    assert [name for name in [*triolearn.__all__, *rules] if f"`{name}" not in manual] == []


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 0
    assert result.failed == 0
