"""A match on three devices, with one dropping out."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect
from sqlalchemy import update

from tests.browser.harness import DESKTOP, PHONE, Server
from tests.browser.tables import database, give_token, guest, whose_turn
from tests.browser.test_class import overheard
from triolearn import Tile
from triolearn.storage.schema import chairs, shared_tables

CALM = {"reduced_motion": "reduce"}
NAMES = ["Ana", "**Bo** <img>", "Cy"]


def listening(player):
    player.frames = overheard(player)
    return give_token(player)


def tiles_sent(player):
    received = b"".join(player.frames)
    named = re.findall(rb'"(\d)-(\d)-(\d)"| (\d)-(\d)-(\d)[ .:,]|"numbers": ?\[(\d), ?(\d), ?(\d)\]', received)
    return {Tile(*map(int, filter(None, found))) for found in named}


def press(player, name):
    player.page.get_by_role("button", name=name, exact=True).click()


def needs_no_scrolling(player):
    dock = player.find(".tl-dock").bounding_box()
    return dock["y"] + dock["height"] <= player.page.viewport_size["height"]


def has_been_gone_a_minute(server, seat):
    then = datetime.now(UTC) - timedelta(minutes=1)
    with database(server).begin() as connection:
        connection.execute(update(chairs).where(chairs.c.place == seat).values(seen_at=then))
        connection.execute(update(shared_tables).values(resumed_at=then))


def skip_to_the_last_move(players, code):
    while True:
        table = guest(players[0], code).game().saved
        action = table.match.round.actions()[0]
        if table.match.apply(action).round.over:
            return
        table.play(action)


def open_and_fill_a_table(players):
    host, by_link, by_code = players
    host.open("tables").page.get_by_label("Your name").fill(NAMES[0])
    host.page.get_by_label("Time for a move").select_option(label="120 seconds")
    host.page.get_by_text("Short game").click()
    press(host, "Open the table")
    code = host.page.locator(".invitation .code").inner_text()
    by_link.page.goto(host.page.locator(".pg-code").inner_text().strip())
    by_code.open("tables").page.get_by_label("Code", exact=True).fill(code.lower())
    press(by_code, "Join")
    for player, name in (by_link, NAMES[1]), (by_code, NAMES[2]):
        expect(player.page.get_by_role("button", name="Take a seat")).to_be_visible()
        player.page.get_by_label("Your name").fill(name)
        press(player, "Take a seat")
        expect(host.page.locator(".pg-chair .pg-strong").last).to_have_text(name)
    press(host, "Start without bots")
    expect(host.find(".tl-name")).to_have_text(["Ana (you)", *NAMES[1:]])
    return code


def test_a_match_on_three_devices_with_one_dropping_out(visit, tmp_path):
    with Server(tmp_path) as server:
        *players, watcher = [listening(visit(device | CALM, server)) for device in (DESKTOP, PHONE, PHONE, DESKTOP)]
        code = open_and_fill_a_table(players)
        watcher.open(f"tables?code={code}")
        for _ in range(3):
            player = whose_turn(players, code)
            expect(player.find(".tl-clock")).to_contain_text("s left for this move")
            assert needs_no_scrolling(player)
            player.take_turn()
        expect(watcher.find(".tl-prompt")).to_have_text("You are watching.")
        expect(watcher.find(".tl-hand-tile, .tl-button")).to_have_count(0)

        dropped = whose_turn(players, code)
        seat, other = players.index(dropped), players[players.index(dropped) - 1]
        dropped.page.goto("about:blank")
        has_been_gone_a_minute(server, seat)
        other.moving(other.action("hand_over").click)
        expect(watcher.find(".tl-absence")).to_have_text("bot stands in")
        expect(other.find(".tl-turn")).not_to_contain_text(NAMES[seat])
        dropped.open(f"tables?code={code}")
        expect(dropped.find(".tl-name").nth(seat)).to_have_text(f"{NAMES[seat]} (you)")
        expect(watcher.find(".tl-absence")).to_have_count(0)
        whose_turn(players, code)

        state = guest(watcher, code).game().saved.match.round
        seen = {move.tile for move in state.board} | {state.view(0).shown}
        assert tiles_sent(watcher) - seen == set()
        for place, player in enumerate(players):
            expect(player.find(".tl-hand-tile")).to_have_count(len(state.hands[place]))
            assert tiles_sent(player) - seen == set(state.hands[place]) - seen
        assert not any(player.token.encode() in b"".join(watcher.frames) for player in players)
        watcher.page.close()

        host = players[0]
        host.page.get_by_role("link", name="Play", exact=True).click()
        expect(host.root).to_have_count(0)
        host.page.get_by_role("link", name="Back to the table").first.click()
        expect(host.find(".tl-name").first).to_have_text("Ana (you)")

        server.kill()
        skip_to_the_last_move(players, code)
        with server:
            while player := whose_turn(players, code):
                player.take_turn()
            for player in players:
                expect(player.find(".tl-shown")).to_have_count(3)
            onward = "next" if guest(other, code).look().scores.winner is None else "rematch"  # A tie plays on.
            players[0].action(onward).click()
            expect(players[2].find(".tl-notice")).to_have_text("Ready to go on: Ana.")
            for player in players[1:]:
                player.action(onward).click()
            for player in players:
                expect(player.find(".tl-hand-tile")).to_have_count(7)
            assert len({player.revision for player in players}) == 1
        assert "Traceback" not in server.output()
