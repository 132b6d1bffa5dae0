"""The other pages, and the other ways to start the app."""

import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from tests.browser.harness import ROOT, Server
from tests.puzzles.solving import solutions
from triolearn.engine.tiles import turns
from triolearn.puzzles.pack import stock


def test_each_puzzle_can_be_solved_by_clicking(visit):
    player = visit().open("puzzles")
    for puzzle in stock().values():
        expect(player.find(".tl-task")).to_have_text(puzzle.goal.task())
        for move in solutions(puzzle)[0]:
            player.moving(lambda move=move: player.lay_freely(move))
        expect(player.find(".tl-lead")).to_have_text("Solved!")
        player.page.get_by_role("button", name="Next puzzle").click()


def test_a_tile_turned_wrongly_is_refused_at_the_corner(visit):
    (move,) = solutions(stock()["hexagon-1-001"])[0]
    player = visit().open("puzzles?puzzle=hexagon-1-001")
    player.lay_freely(move, turn=(turns(move.tile.numbers).index(move.numbers) + 2) % 3)
    expect(player.find(".tl-refused")).to_contain_text("must match")
    expect(player.find(".tl-fault")).to_be_visible()
    player.action("turn").click()
    player.action("place").click()
    expect(player.find(".tl-lead")).to_have_text("Solved!")


def test_the_rules_page_scores_its_pictures_under_the_chosen_rules(visit):
    page = visit().open("rules").page
    expect(page.get_by_text("Double hexagon! 1 + 5 + 5 + 60 = 71")).to_be_visible()
    expect(page.get_by_test_id("stImage")).to_have_count(9)
    for preset, points in ("Pressman", "1 + 5 + 5 + 100 = 111"), ("Children", "1 + 2 = 3"), ("Goliath", "= 71"):
        page.get_by_role("combobox").click()
        page.get_by_role("option", name=preset).click()
        expect(page.get_by_role("heading", name="Double hexagon!")).to_contain_text(points)
    page.get_by_role("link", name="About").click()
    expect(page.get_by_text("Allan Cowan")).to_be_visible()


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
        "import pathlib; from triolearn import lessons; print(lessons.__file__, *lessons.copy_lessons(pathlib.Path()))"
    )
    with Server(tmp_path, cwd=site) as server:
        player = visit(at=server).open("puzzles")
        expect(player.find(".tl-task")).to_contain_text("hexagon")
        expect(player.page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(24, 64, 58)")
        player.open().page.get_by_role("button", name="Play against a bot").click()
        expect(player.find(".tl-hand-tile")).to_have_count(7)
    found = subprocess.check_output([sys.executable, "-X", "utf8", "-c", code], cwd=site, encoding="utf-8")
    assert found.startswith(str(site))
    assert "why-56.ipynb" in found
