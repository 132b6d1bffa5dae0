"""The lessons, as `triolearn notebooks` opens them in real JupyterLab."""

import sys
from pathlib import PurePosixPath

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.harness import Server
from tests.browser.typist import heard, listen
from tests.marking.handing_in import STEM
from tests.puzzles.solving import solutions
from triolearn.marking.handed_in import File
from triolearn.marking.submission import read_submission
from triolearn.puzzles.pack import stock

BOARDS = "from triolearn import widgets\nwidgets.puzzle('hexagon-1-001')", "widgets.game(seed=3, pips=True)"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    home = tmp_path_factory.mktemp("lab")
    (home / "triolearn-lessons").mkdir()
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    boards = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, BOARDS)), metadata=kernel)
    nbformat.write(boards, home / "triolearn-lessons" / "boards.ipynb")
    command = sys.executable, "-m", "triolearn", "notebooks", "--no-browser", "--port"
    own = {name: str(home / name) for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")}
    with Server(home, command, JUPYTER_TOKEN="test", **own) as server:
        yield server


def run_all(visit, lab, path, height):
    player = visit({"viewport": {"width": 1300, "height": height}}, at=lab).open(f"{path}?token=test")
    expect(player.page.get_by_text("Python 3 (ipykernel) | Idle")).to_be_visible(timeout=90_000)
    player.page.get_by_role("menuitem", name="Run", exact=True).click()
    player.page.locator('.lm-Menu-item[data-command="runmenu:run-all"]').click()
    return player


def test_a_beginner_works_through_a_notebook_and_the_marker_finds_their_words(visit, lab):
    page = run_all(visit, lab, f"lab/workspaces/lesson/tree/{STEM}.ipynb", 8000).page
    expect(page.get_by_text("This cell needs choices, from task 5.")).to_be_visible(timeout=90_000)
    expect(page.get_by_text("official Jupyter news")).to_have_count(0)

    page.get_by_role("button", name="Next tile").press("Enter")
    expect(page.get_by_text("which is number 26").first).to_be_visible()
    question = page.locator('.pg-question[data-label="1b"]')
    question.get_by_role("textbox").press_sequentially("6 x 5\n")  # To Jupyter, "x" means: cut this cell.
    expect(question).to_have_attribute("data-tone", "right")

    def retype(words, text):
        cell = page.locator(".jp-Cell", has_text=words)
        cell.locator(".jp-InputArea").dblclick()
        cell.locator(".cm-content").fill(text)
        page.keyboard.press("Shift+Enter")

    retype("Your name:", "Léa Dupont")
    retype("Your answer 2:", "They pair off.")
    retype("def choices", 'def choices(n, k):\n    return 1\nlesson.check("any-corners", choices)')
    expect(page.get_by_text("choices(2, 3) gives 1, but should give 4.")).to_be_visible()
    with page.expect_response(lambda response: response.request.method == "PUT" and "/contents/" in response.url):
        page.keyboard.press("ControlOrMeta+s")
    saved = (lab.home / "triolearn-lessons" / f"{STEM}.ipynb").read_bytes()
    submission = read_submission(File(PurePosixPath("work.ipynb"), saved))
    assert (submission.student.name, submission.answers) == ("Léa Dupont", ["", "They pair off.", ""])


def test_a_puzzle_and_a_match_work_in_jupyterlab(visit, lab):
    player = run_all(visit, lab, "lab/workspaces/boards/tree/boards.ipynb", 1600)
    page = player.page
    boards = page.locator(".tl-root")
    expect(boards).to_have_count(2, timeout=90_000)

    player.root = boards.last
    expect(player.find(".tl-lead")).to_have_text("Your turn.")
    player.take_turn()
    expect(player.find(".tl-lead")).to_have_text("Your turn.")
    player.find(".tl-hand-tile").first.click()
    for _ in range(2):  # To Jupyter, "d" twice means: delete this cell.
        player.moving(lambda: page.keyboard.press("d"))
    expect(boards).to_have_count(2)
    keys = listen(player)
    keys.press("ArrowRight")
    keys.take_turn()
    assert any(line.startswith("You ") for line in heard(player))
    expect(player.find(".tl-pip").first).to_be_visible()

    player.root = boards.first
    keys = listen(player)
    for _ in range(40):
        if player.find(":focus").count():
            break
        keys.press("Shift+Tab")
    keys.move("h")
    expect(player.find(".tl-advice")).to_contain_text("Look here")
    keys.lay_freely(solutions(stock()["hexagon-1-001"])[0][0])
    assert "Solved!" in heard(player)

    expect(player.root).to_have_css("color-scheme", "light")
    for name in "Settings", "Theme", "JupyterLab Dark":
        page.locator(".lm-MenuBar-itemLabel, .lm-Menu-itemLabel").get_by_text(name, exact=True).click()
    expect(player.root).to_have_css("color-scheme", "dark")
