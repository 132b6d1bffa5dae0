"""The lesson, as `triolearn notebooks` opens it in real JupyterLab."""

import sys

from playwright.sync_api import expect

from tests.browser.harness import Server
from tests.puzzles.solving import solutions
from triolearn.puzzles.pack import stock


def test_the_slider_a_puzzle_and_a_match_work_in_jupyterlab(visit, tmp_path):
    command = sys.executable, "-m", "triolearn", "notebooks", "--no-browser", "--port"
    own = {name: str(tmp_path / name) for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")}
    with Server(tmp_path, command, JUPYTER_TOKEN="test", **own) as server:
        player = visit({"viewport": {"width": 1300, "height": 1100}}, at=server).open("?token=test")
        page = player.page
        expect(page.get_by_text("Python 3 (ipykernel) | Idle")).to_be_visible(timeout=90_000)
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('.lm-Menu-item[data-command="runmenu:run-all"]').click()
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

        player.root = boards.first
        player.action("hint").click()
        expect(player.find(".tl-advice")).to_contain_text("Look here")
        player.lay_freely(solutions(stock()["hexagon-1-001"])[0][0])
        expect(player.find(".tl-lead")).to_have_text("Solved!")
        expect(page.get_by_text("official Jupyter news")).to_have_count(0)

        page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollTo(0, 400)")
        expect(page.get_by_text("20 tiles", exact=True)).to_be_visible()
        page.locator(".noUi-handle").press("ArrowRight")
        expect(page.get_by_text("35 tiles", exact=True)).to_be_visible()
