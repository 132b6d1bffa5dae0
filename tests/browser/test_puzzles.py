"""Puzzles, their map and their editor, by clicking."""

import json
import re
from operator import ge
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.harness import DESKTOP, PHONE, Server
from tests.positions import tiles
from triolearn import Board
from triolearn.engine.tiles import turns
from triolearn.play.puzzle.attempt import Attempt
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.pack import stock
from triolearn.puzzles.solver import first_solutions
from triolearn.text import speaking
from triolearn.text.languages import language

NUMERALS = Path(__file__).with_name("numerals.js").read_text(encoding="utf-8")
CALM = {"reduced_motion": "reduce"}
IMPOSSIBLE = next(puzzle for puzzle in stock().values() if puzzle.level == 2 and puzzle.check("impossible").solved)
FILL = next(name for name, p in stock().items() if name.startswith("fill-4") and not p.check("impossible").solved)


def solution(puzzle):
    return next(iter(first_solutions(puzzle, Budget(), 1)), ())


def solve(player, line):
    for move in line:
        player.moving(lambda move=move: player.lay_freely(move))
    expect(player.find(".tl-lead")).to_have_text("Solved!")


def take_hints(player):
    for marks in ".tl-look, .tl-site", ".tl-look", ".tl-look":
        player.moving(player.action("hint").click)
        expect(player.find(".tl-advice")).not_to_be_empty()
        expect(player.find(marks).first).to_be_visible()


def test_the_first_puzzle_teaches_the_controls_and_leads_on(visit):
    first, second = list(stock().values())[:2]
    (move,), player = solution(first), visit().open("puzzles")
    status = player.find(".tl-status")
    expect(status).to_contain_text(f"First, tap {move.tile}")
    player.find(f'[data-tile="{move.tile}"]').click()
    expect(status).to_contain_text("Now tap the marked gap")
    player.click_cell(player.find(f'[data-cell="{move.cell}"]'))
    expect(status).to_contain_text("Press Turn")
    player.action("turn").click()
    player.action("place").click()
    player.action("next").click()
    expect(player.page).to_have_url(re.compile(f"puzzle={second.id}$"))
    player.open("puzzles")
    expect(player.page).to_have_url(re.compile(f"puzzle={second.id}$"))


@pytest.mark.parametrize(
    ("name", "device"),
    [("hexagon-3-001", DESKTOP), ("bridge-2-001", PHONE), ("score-3-001", DESKTOP), (FILL, PHONE)],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_solve_with_a_wrong_try_and_hints_and_then_the_reasoning(visit, name, device):
    puzzle = stock()[name]
    line, player = solution(puzzle), visit(device | CALM).open(f"puzzles?puzzle={name}")
    right = next(
        m for m in puzzle.board.legal_placements(puzzle.hand) if m.cell == line[0].cell and not m.tile.is_triple
    )
    player.lay_freely(right, turn=(turns(right.tile.numbers).index(right.numbers) + 1) % 3)
    expect(player.find(".tl-refused")).to_contain_text("must match")
    expect(player.find(".tl-fault")).to_be_visible()
    take_hints(player)  # With the refused tile still in its place.
    expect(player.find(".tl-suggested")).to_be_visible()
    solve(player, line)
    player.moving(player.action("forward").click)
    player.moving(player.action("forward").click)
    expect(player.find(".tl-lead")).to_contain_text("Step 2 of")


def test_an_impossible_fill(visit):
    player = visit().open(f"puzzles?puzzle={FILL}")
    player.action("impossible").click()
    expect(player.find(".tl-refused")).to_contain_text("can be filled")
    player.open(f"puzzles?puzzle={IMPOSSIBLE.id}")
    take_hints(player)
    player.action("impossible").click()
    expect(player.find(".tl-lead")).to_have_text("Solved!")


def test_a_count(visit):
    ways = first_solutions(stock()["count-1-001"], Budget(), 99)
    player = visit(PHONE | CALM).open("puzzles?puzzle=count-1-001")
    take_hints(player)
    player.lay_freely(ways[0][0])
    expect(player.find(".tl-event")).to_have_text("You have found 1 way.")
    player.find("input").fill("1")
    player.action("answer").click()
    expect(player.find(".tl-refused")).to_contain_text("more ways than 1")
    player.find("input").fill(str(len(ways)))
    player.find("input").press("Enter")
    expect(player.find(".tl-lead")).to_have_text("Solved!")


@pytest.mark.long
def test_a_half_finished_attempt_and_progress_survive_a_restart(visit, tmp_path):
    puzzle = stock()["bridge-3-001"]
    first, *rest = solution(puzzle)
    with Server(tmp_path) as server:
        player = visit(at=server).open(f"puzzles?puzzle={puzzle.id}")
        player.moving(lambda: player.lay_freely(first))
        server.kill()
        with server:
            player.open("puzzles")
            expect(player.find(".tl-tile")).to_have_count(len(puzzle.board) + 1)
            solve(player, rest)
            player.page.get_by_role("link", name="All puzzles").click()
            player.page.get_by_role("link", name="Bridge Solved: 1 of 60").click()
            player.page.get_by_role("link", name="Bridge, level 3, number 1: solved").click()
            expect(player.find(".tl-lead")).to_have_text("Solved!")


def test_a_puzzle_is_made_on_a_phone_saved_downloaded_and_opened(visit):
    maker = visit(PHONE | CALM).open("make")
    page = maker.page
    page.get_by_role("button", name="Save").tap()
    expect(page.get_by_role("alert")).to_contain_text("proved answer")
    expect(maker.action("hand")).to_be_in_viewport(ratio=1)
    maker.moving(lambda: page.get_by_label("Goal").select_option(label="Score"))
    maker.moving(lambda: maker.lay_freely(Board().legal_placements(tiles("012"))[0]))
    maker.moving(maker.action("hand").click)
    maker.moving(maker.find('[data-tile="0-2-2"]').click)
    expect(maker.find(".tl-task")).to_have_text("One solution, at level 1.")
    page.get_by_role("button", name="Save").tap()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the pack").tap()
    assert violations(page) == []
    page.get_by_role("link", name="Puzzles", exact=True).tap()
    expect(page.get_by_role("link", name="Your pack")).to_be_visible()
    assert violations(page) == []
    page.get_by_label("Open a pack file").set_input_files(download.value.path())
    expect(page.get_by_role("link", name="Score, level 1, number 1")).to_be_visible()
    assert violations(page) == []


def room_needed(screen):
    """All that a numeral's size depends on, but for the words."""
    xs, ys = zip(
        *(xy for name in ("tiles", "cells", "areas") for each in screen[name] for xy in each["points"]), strict=True
    )
    return round(max(xs) - min(xs), 1), round(max(ys) - min(ys), 1), len(screen["rack"])


def tightest_screens():
    """Of each kind, those of the shipped puzzles that no other exceeds in width, height and hand together."""
    screens = {}
    for puzzle in stock().values():
        screen = Attempt(puzzle).screen()
        screens[puzzle.goal.type, *room_needed(screen)] = screen
    return [
        screen
        for own, screen in screens.items()
        if not any(other != own and other[0] == own[0] and all(map(ge, other, own)) for other in screens)
    ]


def test_numerals_are_14_px_in_every_shipped_puzzle_on_a_phone(visit):
    with speaking(language("eu")):
        screens = json.dumps(tightest_screens())
    player = visit(PHONE | CALM).open("puzzles")
    expect(player.find(".tl-tile").first).to_be_visible()
    whole_screen = player.root.evaluate(NUMERALS, screens)
    assert [each["hidden"] for each in whole_screen] == [0] * len(whole_screen)
    player.page.set_viewport_size({"width": 390, "height": 664})  # What a browser's own bars leave.
    for each in whole_screen + player.root.evaluate(NUMERALS, screens):
        assert 14 <= each["board"] < 40
        assert 14 <= each["rack"] < 40
