"""Install the last commit in each way that people do, outside the checkout, and use what was installed.

python -m tools.check_install                    every way: clone, wheel, git and lowest
python -m tools.check_install wheel git          some of them
python -m tools.check_install --python PROGRAM   under another Python
python -m tools.check_install --quick            `lowest` runs a few tests, and not most of the suite

It needs the internet, git and a browser, and `lowest` needs uv. Every folder has a space and an accent in its name.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from playwright.sync_api import Browser, expect, sync_playwright
from pypdf import PdfReader

from tests.browser.harness import DESKTOP, ROOT, Player, Server, launch_browser

Command = Sequence[str | Path]
Check = Callable[[Command, Path, dict[str, str], Browser], None]

_UTF8 = {"PYTHONIOENCODING": "utf-8"}
# As on a bare server, with the output of a Western European Windows.
_NO_UTF8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "cp1252"}
_QUICK_TESTS = [
    "tests/test_architecture.py",
    "tests/browser/test_board.py::test_a_wrong_place_says_why_and_changes_nothing",
    "tests/notebooks/test_every_notebook.py::test_untouched_it_runs_to_the_end_and_passes_no_check[sums]",
]
_LESSON = "lesson-05-why-that-many.ipynb"
_SLOW = 180_000  # Milliseconds. A new environment compiles each module as it first loads it.


class Trial:
    """One way of installing, in a folder of its own."""

    def __init__(self, folder: Path, python: str, browser: Browser, is_quick: bool) -> None:
        self._folder, self._python, self._browser, self._is_quick = folder, python, browser, is_quick
        self._clone, self._venv = folder / "triolearn (1)", folder / "entorno"
        run(["git", "clone", "--quiet", ROOT, self._clone], folder)

    def clone(self) -> None:
        start: Command = [self._python, self._clone / "start.py"]
        run([*start, "test", "-n", "0", *_QUICK_TESTS], self._folder, _NO_UTF8)
        self._use(start, _UTF8)
        self._use(start, _NO_UTF8)

    def wheel(self) -> None:
        """Built from an sdist, so that it shows what either leaves out."""
        run([sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", self._folder], self._clone)
        run([self._python, "-m", "venv", self._venv], self._folder)
        self._pip("wheel", "--no-deps", next(self._folder.glob("*.tar.gz")))
        wheel = next(self._folder.glob("*.whl"))
        _require_every_file(wheel, self._clone)
        self._pip("install", wheel)
        self._use([self._program("triolearn")], _UTF8, _marking, _site)
        self._use([self._program("triolearn")], _NO_UTF8, _marking)

    def git(self) -> None:
        run([self._python, "-m", "venv", self._venv], self._folder)
        self._pip("install", f"git+{self._clone.as_uri()}")
        self._use([self._program("triolearn")], _UTF8)

    def lowest(self) -> None:
        """The oldest release that pyproject.toml allows of each package that it names."""
        run(["uv", "venv", "--python", self._python, self._venv], self._folder)
        run(["uv", "pip", "install", "-p", self._venv, "--resolution", "lowest-direct", ".[test]"], self._clone)
        self._use([self._program("triolearn")], _UTF8, _marking, _site)
        most = [["--ignore", "tests/browser"], ["tests/browser/test_jupyter.py"]]
        for tests in [["-n", "0", *_QUICK_TESTS]] if self._is_quick else most:
            run([self._program("python"), "-m", "pytest", *tests], self._clone)

    def _program(self, name: str) -> Path:
        return self._venv / ("Scripts" if os.name == "nt" else "bin") / name

    def _pip(self, *arguments: str | Path) -> None:
        run([self._program("python"), "-m", "pip", *arguments], self._folder)

    def _use(self, triolearn: Command, settings: dict[str, str], *more: Check) -> None:
        use(triolearn, self._folder / f"datos de Iñaki {settings['PYTHONIOENCODING']}", settings, self._browser, *more)


def use(triolearn: Command, home: Path, settings: dict[str, str], browser: Browser, *more: Check) -> None:
    home.mkdir()
    settings = settings | {"TRIOLEARN_HOME": str(home), "TRIOLEARN_DATABASE_URL": "", "TRIOLEARN_LANGUAGE": "en"}
    for check in _commands, _app, _notebooks, *more:
        print(f"  {check.__name__[1:]}, with output in {settings['PYTHONIOENCODING']}", flush=True)
        check(triolearn, home, settings, browser)


def _commands(triolearn: Command, home: Path, settings: dict[str, str], _browser: Browser) -> None:
    _require("worksheet", run([*triolearn, "print", "--help"], home, settings))
    simulated = run(
        [*triolearn, "simulate", "--bots", "expert,keen,bold,greedy", "--matches", "4", "--jobs", "2"], home, settings
    )
    _require("4 matches", simulated)
    for language, arguments, words in (
        ("eu", ["rules"], "fitxa"),
        ("es", ["worksheet", "1"], "ficha"),
        ("fr", ["puzzles", "bridge-2"], "pont"),
        ("en", ["test", "permutations", "combinations"], "Version 1"),
    ):
        out = home / f"página {language}.pdf"
        run([*triolearn, "print", *arguments, "--out", out], home, settings | {"TRIOLEARN_LANGUAGE": language})
        _require(words, PdfReader(out).pages[0].extract_text())


def _app(triolearn: Command, home: Path, settings: dict[str, str], browser: Browser) -> None:
    with Server(home, [*triolearn, "--no-browser", "--port"], **settings) as server:
        with browser.new_context(**DESKTOP, color_scheme="dark") as context:
            player = Player(context.new_page(), server).open()
            player.page.get_by_role("button", name="Play against a bot").click(timeout=_SLOW)
            expect(player.page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(24, 64, 58)")
            expect(player.find(".tl-lead")).to_contain_text("Your turn", timeout=_SLOW)
            player.take_turn()
            expect(player.open("puzzles").find(".tl-task")).to_contain_text("hexagon")
            player.open("teach").page.get_by_role("button", name="Make a class").click(timeout=_SLOW)
            expect(player.page.get_by_role("button", name="Save my key")).to_be_visible(timeout=_SLOW)
        with browser.new_context(**DESKTOP, locale="eu") as context:
            expect(Player(context.new_page(), server).open("puzzles").find(".tl-task")).to_contain_text("exagono")
        run([*triolearn, "backup", home / "cópia 1.sqlite3"], home, settings)
        _require("Matches: 1", run([*triolearn, "restore", home / "cópia 1.sqlite3"], home, settings))
    _require_no_traceback(server)


def _notebooks(triolearn: Command, home: Path, settings: dict[str, str], browser: Browser) -> None:
    """With another Python's kernel installed under the usual name, as Anaconda leaves one."""
    other = home / "other" / "kernels" / "python3"
    other.mkdir(parents=True)
    (other / "kernel.json").write_text(json.dumps({"argv": ["elsewhere"], "display_name": "Other"}), "utf-8")
    own = {name: str(home / name) for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")}
    settings = settings | own | {"JUPYTER_TOKEN": "test", "JUPYTER_PATH": str(home / "other")}
    with (
        Server(home, [*triolearn, "notebooks", "--no-browser", "--port"], **settings) as server,
        browser.new_context(viewport={"width": 1300, "height": 6000}) as context,
    ):
        page = Player(context.new_page(), server).open(f"lab/tree/{_LESSON}?token=test").page
        expect(page.get_by_text("Python 3 (ipykernel) | Idle")).to_be_visible(timeout=_SLOW)
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('.lm-Menu-item[data-command="runmenu:run-all"]').click()
        # An older JupyterLab hides the cells that are out of view.
        expect(page.get_by_text("This cell needs choices").first).to_be_attached(timeout=_SLOW)
        page.get_by_role("button", name="Sort the rest").click()
        expect(page.get_by_text("Still to sort")).to_have_count(0)
    _require("triolearn-work", (home / "triolearn-lessons" / "triolearn-work" / "lesson-2.json").read_text("utf-8"))
    for notebook in (ROOT / "notebooks").glob("*.ipynb"):
        _require(notebook.name, " ".join(path.name for path in (home / "triolearn-lessons").iterdir()))


def _marking(triolearn: Command, home: Path, settings: dict[str, str], _browser: Browser) -> None:
    """One student has done the first task, in a notebook that `_notebooks` handed out."""
    untouched = (home / "triolearn-lessons" / _LESSON).read_text("utf-8")
    with ZipFile(handed_in := home / "3º B.zip", "w") as archive:
        mended = untouched.replace("choices = combinations(", "choices = combinations_with_replacement(")
        archive.writestr("Iñaki Etxeberria_7_assignsubmission_file/work.ipynb", mended)
    run([*triolearn, "mark", handed_in, "--seconds", "180"], home, settings)
    name, total, *_ = list(load_workbook(home / "marks.xlsx").worksheets[0].values)[1]
    _require("Iñaki Etxeberria has 1 right", f"{name} has {total} right")


def _site(triolearn: Command, home: Path, settings: dict[str, str], browser: Browser) -> None:
    run([*triolearn, "site", site := home / "página web"], home, settings)
    with (
        Server(home, [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "--directory", site]) as host,
        browser.new_context(**DESKTOP) as context,
    ):
        player = Player(context.new_page(), host).open("?puzzle=hexagon-1-001")
        expect(player.find(".tl-task")).to_contain_text("hexagon", timeout=_SLOW)


def run(command: Command, folder: Path, settings: dict[str, str] = _UTF8) -> str:
    done = subprocess.run(command, cwd=folder, env=os.environ | settings, capture_output=True, check=False)
    output = (done.stdout + done.stderr).decode(settings["PYTHONIOENCODING"], "replace")
    if done.returncode:
        sys.exit(f"{output}\nFailed: {' '.join(map(str, command))}")
    return output


def _require(words: str, text: str) -> None:
    if words not in text:
        sys.exit(f"{text}\nFailed: {words!r} is not in that.")


def _require_every_file(wheel: Path, clone: Path) -> None:
    """Scripts, fonts and data as well as Python. The catalogues are shipped compiled."""
    with ZipFile(wheel) as archive:
        shipped = {name.removeprefix("triolearn/_shipped/") for name in archive.namelist()}
    tracked = run(["git", "ls-files", "triolearn", "notebooks", "puzzles"], clone).splitlines()
    if missing := {name.removesuffix(".po") + ".mo" if name.endswith(".po") else name for name in tracked} - shipped:
        sys.exit(f"Failed: the wheel lacks {', '.join(sorted(missing))}.")


def _require_no_traceback(server: Any) -> None:
    if "Traceback" in server.output():
        sys.exit(f"{server.output()}\nFailed: the server logged a traceback.")


def main() -> None:
    ways = {"clone": Trial.clone, "wheel": Trial.wheel, "git": Trial.git, "lowest": Trial.lowest}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ways", nargs="*", default=list(ways), metavar="WAY")
    parser.add_argument("--python", default=sys.executable, metavar="PROGRAM")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    os.environ.pop("PYTHONPATH", None)  # It could put the checkout in place of what was installed.
    if unknown := set(options.ways) - set(ways):
        parser.error(f"There is no way called {unknown.pop()}.")
    if "lowest" in options.ways and not shutil.which("uv"):
        parser.error("`lowest` needs uv on the PATH: pip install uv")
    with sync_playwright() as playwright:
        browser = launch_browser(playwright) or sys.exit("No Chromium, Chrome or Edge was found.")
        for way in options.ways:
            print(way, flush=True)
            with TemporaryDirectory(prefix="año 1 ", ignore_cleanup_errors=True) as folder:
                ways[way](Trial(Path(folder), options.python, browser, options.quick))
    print("All of them work.")


if __name__ == "__main__":
    main()
