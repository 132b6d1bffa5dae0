"""The menu, and the other ways to start the app."""

import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from tests.browser.harness import PHONE, ROOT, Server


def test_the_phone_menu_closes_on_the_page_that_was_chosen(visit):
    page = visit(PHONE).open().page
    page.get_by_text("More", exact=True).tap()
    page.get_by_role("link", name="About").tap()
    expect(page.get_by_text("Allan Cowan")).to_be_visible()
    expect(page.get_by_role("link", name="About")).to_be_hidden()


def test_streamlit_run(visit, tmp_path):
    command = sys.executable, "-m", "streamlit", "run", "app.py", "--server.headless", "true", "--server.port"
    with Server(tmp_path, command, cwd=ROOT) as server:
        player = visit(at=server).open()
        player.page.get_by_role("button", name="Play against a bot").click()
        expect(player.find(".tl-hand-tile")).to_have_count(7)
    assert "URL: http://127.0.0.1:" in server.output()


def test_the_wheel_serves_the_same_app_outside_the_checkout(visit, tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    site = tmp_path / "site año"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    code = (
        "import pathlib; from triolearn.course import handout as h; print(h.__file__, *h.copy_lessons(pathlib.Path()))"
    )
    with Server(tmp_path, cwd=site) as server:
        player = visit(at=server).open("puzzles")
        expect(player.find(".tl-task")).to_contain_text("hexagon")
        expect(player.page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(246, 243, 233)")
        player.open().page.get_by_role("button", name="Play against a bot").click()
        expect(player.find(".tl-hand-tile")).to_have_count(7)
    found = subprocess.check_output([sys.executable, "-X", "utf8", "-c", code], cwd=site, encoding="utf-8")
    assert found.startswith(str(site))
    assert "why-that-many.ipynb" in found
