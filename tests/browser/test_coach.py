"""The coach, the levels and practice, in the real page."""

import json

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, PHONE, Server
from tests.browser.test_board import box_of, inside, still
from tests.browser.test_match import upload
from tests.coach.rounds import bonus_moves, round_between, with_a_missed_bonus
from tests.play.driving import SOLO
from tests.positions import can_place, first_match, hoarding, mid_round
from triolearn import Rules
from triolearn.coach.gaps import count
from triolearn.coach.moments import states_of
from triolearn.engine.record import write_record
from triolearn.play.match.first_game import tips
from triolearn.play.match.seats import Seat


def test_a_hint_and_the_counting_by_keyboard_alone(visit):
    def has_choice(match):
        return match.round.seat == 0 and len(match.round.board) > 5 and len(match.round.actions()) > 2

    match = first_match(has_choice, rules=Rules(draw_by_choice=False))
    player = visit(still(DESKTOP)).sit_at(match, SOLO)
    keys, counted = player.page.keyboard, count(match.round.view(0))
    keys.press("c")
    expect(player.find(".tl-unseen")).to_have_count(len(counted.unseen))
    expect(player.find(".tl-links a").first).to_have_attribute("href", "/explore?lesson=the-deal")
    gap = min((gap for gap in counted.gaps if gap.fitting), key=lambda gap: gap.chance)
    player.find(f'[data-cell="{gap.cell}"]').focus()
    keys.press("Enter")
    expect(player.find(".tl-chance")).to_contain_text(f"3 draws: {gap.chance}, or ")
    assert [tile.get_attribute("aria-label") for tile in player.find(".tl-wanted svg").all()] == [
        *map(str, gap.fitting)
    ]
    keys.press("Escape")
    expect(player.find(".tl-aside")).to_be_hidden()

    keys.press("h")
    expect(player.find(".tl-cell.tl-advised")).to_be_focused()
    expect(player.find(".tl-coached")).to_be_visible()
    advice, cell = player.find(".tl-advice").inner_text(), player.find(":focus").get_attribute("data-cell")
    player.moving(lambda: keys.press("Enter"))
    laid = player.stored().match.round.moves[len(match.round.moves)].action
    assert (str(laid.cell), advice[:18]) == (cell, f"Lay {laid.tile}. Scores ")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_move_needs_no_scrolling_with_49_tiles_a_hint_and_the_counting(visit, device):
    player = visit(still(device)).sit_at(hoarding(), SOLO, practice=True)
    player.action("hint").click()
    expect(player.find(".tl-advised").first).to_be_visible()
    player.action("count").click()
    expect(player.find(".tl-aside")).to_be_visible()
    window = {"x": 0, "y": 0, "w": device["viewport"]["width"], "h": device["viewport"]["height"]}
    assert all(inside(box_of(button), window) for button in player.find(".tl-button").all())
    assert all(inside(box_of(tile), box_of(player.find(".tl-rack"))) for tile in player.find(".tl-hand-tile").all())
    player.take_turn()


def test_a_tip_covers_nothing_and_comes_once_and_skipping_ends_them_all(visit):
    match = first_match(
        lambda m: m.round.seat == 0 and len(tips(m.round.view(0))["offered"]) == 3 and can_place(m.round)
    )
    player = visit(still(PHONE)).sit_at(match, SOLO)
    tip = player.find(".tl-tip")
    expect(tip).to_contain_text("Match two corners.")
    board, own, rack = (box_of(player.find(name)) for name in (".tl-stage", ".tl-tip", ".tl-rack"))
    assert board["y"] + board["h"] <= own["y"] < own["y"] + own["h"] <= rack["y"]
    expect(player.find(".tl-tip-corner")).to_have_count(2)
    player.page.reload()
    expect(tip).to_contain_text("A bridge earns 40 more.")
    player.find(".tl-skip").click()
    expect(tip).to_be_hidden()
    assert box_of(player.find(".tl-rack")) == rack
    player.page.reload()
    expect(player.find(".tl-lead")).to_have_text("Your turn.")
    expect(tip).to_be_hidden()


def test_undo_survives_a_refresh_and_a_double_click_undoes_once(visit):
    match = mid_round()
    player = visit().sit_at(match, SOLO, practice=True)
    player.moving(lambda: player.action("draw").click())
    player.take_turn()
    player.moving(lambda: player.action("undo").dblclick(delay=150))
    player.page.reload()
    expect(player.find(".tl-turn .tl-sum")).to_contain_text("Drew 1")
    assert player.stored().match.round.moves[:-1] == match.round.moves


def test_a_review_of_a_file_and_its_puzzle_on_a_phone(visit):
    match, at = with_a_missed_bonus()
    player = visit(still(PHONE)).open("play?new=1")
    page = player.page
    upload(page, json.dumps(write_record(match, match.rounds) | {"players": ["Ana", "Greedy bot"]}).encode())
    page.get_by_role("button", name="Review this match").click()
    expect(player.find(".tl-chart polyline")).to_have_count(2)
    moment = player.action("moment").filter(has_text=f"Move {at + 1}: missed")
    expect(moment).to_be_visible(timeout=90_000)
    player.moving(moment.click)
    player.moving(lambda: page.keyboard.press("ArrowLeft"))
    expect(player.find(".tl-lead")).to_contain_text(f"Move {at} of")
    page.reload()
    expect(moment).to_be_visible(timeout=90_000)
    expect(player.find(".tl-lead")).to_contain_text(f"Move {at} of")
    player.moving(player.action("forward").click)
    player.moving(player.action("compare").click)
    expect(player.find(".tl-coached")).to_be_visible()
    tile = player.find(".tl-hand-tile.tl-advised").get_attribute("data-tile")
    player.moving(player.action("try").click)
    player.lay_freely(next(m for m in bonus_moves(states_of(match.round)[at].view(0)) if str(m.tile) == tile))
    expect(player.find(".tl-lead")).to_have_text("Solved!")
    player.moving(player.action("close").click)
    player.action("close").click()
    expect(page.get_by_role("button", name="Start this match")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="Start this match")).to_be_visible()


def test_the_expert_plays_on_when_its_workers_die_and_they_end_with_the_server(visit, tmp_path):
    def workers():
        return [
            child for child in psutil.Process(server.process.pid).children() if "spawn_main" in str(child.cmdline())
        ]

    match = next(m for m in round_between(["greedy", "hoarder"], 3) if m.round.seat == 1 and m.round.view(1).draws == 3)
    with Server(tmp_path) as server:
        player = visit(at=server).sit_at(match, [Seat(""), Seat("", "expert")])
        expect(player.find(".tl-lead")).to_have_text("Your turn.")
        player.action("why").click()
        expect(player.find(".tl-aside")).to_contain_text("Expert bot may draw on purpose")
        first = workers()
        for worker in first:
            worker.kill()
        while player.stored().match.round.seat == 0:
            player.take_turn()
        expect(player.find(".tl-lead")).to_have_text("Your turn.", timeout=60_000)
        second = workers()
        assert first and second and not set(first) & set(second)
        server.kill()
        # One that has ended stays listed until something reaps it.
        assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in psutil.wait_procs(second, timeout=5)[1])
    assert "Traceback" not in server.output()
