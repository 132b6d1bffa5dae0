"""Milliseconds from one player's click to the frame that shows the move on another's page.

Two students of a class play in Chromium. Its other students play at their own tables, on bare websockets.
"""

import asyncio
import secrets
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

from playwright.sync_api import expect, sync_playwright

from benchmarks.bare_tab import BareTab
from benchmarks.load.log import Log
from benchmarks.load.seated import SEATS, TERMS, Tables
from tests.browser.harness import DESKTOP, PHONE, Player, Server, launch_browser
from tests.browser.tables import database, give_token
from triolearn.classroom import tables
from triolearn.classroom.member import Member
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.tables.table import Table

MOVES = 30
OTHERS = 33

# A task queued from inside an animation frame runs once that frame has been painted.
STOPWATCH = """root => {
    root.addEventListener("click", () => { window.clickedAt = Date.now(); }, true);
    new MutationObserver(() => {
        const { revision } = root.dataset;
        requestAnimationFrame(() => setTimeout(() => { window.shownAt[revision] ??= Date.now(); }));
    }).observe(root, {attributeFilter: ["data-revision"]});
    window.shownAt = {};
}"""


async def keep_playing(port: int, tokens: list[str], code: str, log: Log, stop: Event) -> Tables:
    pages = [BareTab(port, f"class?code={code}", {"triolearn_visitor": token}) for token in tokens]
    await asyncio.gather(*(page.open() for page in pages))
    others, done = Tables(log, Random(1)), asyncio.Event()
    playing = asyncio.gather(*(others.play(page, done) for page in pages))
    await asyncio.to_thread(stop.wait)
    done.set()
    await playing
    for page in pages:
        page.drop()
    return others


def time_move(players: list[Any], look: Callable[[], Table]) -> float:
    while (table := look()).mover is None:
        for player in players:
            player.page.get_by_role("button", name="Next round").click()
        expect(players[0].root).not_to_have_attribute("data-revision", "{}-{}:{}".format(table.id, *table.position))
    for player in players:
        expect(player.root).to_have_attribute("data-revision", "{}-{}:{}".format(table.id, *table.position))
    mover, other = players if table.mover is table.chairs[0] else reversed(players)
    mover.page.wait_for_timeout(500 + secrets.randbelow(1000))
    mover.take_turn()
    shown = other.page.wait_for_function("revision => window.shownAt[revision]", arg=mover.revision, polling=100)
    return float(shown.json_value() - mover.page.evaluate("window.clickedAt"))


def measure(browser: Any, others: int) -> list[float]:
    with TemporaryDirectory() as home, Server(home) as server, ThreadPoolExecutor(1) as pool:
        players = [give_token(Player(browser.new_page(**device), server)) for device in (DESKTOP, PHONE)]
        expect(players[0].open("tables").page.get_by_label("Code")).to_be_visible()  # It makes the database.
        engine, tokens = database(server), [secrets.token_urlsafe(32) for _ in range(others)]
        teacher = Teacher(engine, new_key())
        info = teacher.make_class("9B")

        desk, log, done = teacher.desk(info.id), Log(), Event()
        for group in [player.token for player in players], tokens:
            for token in group:
                Member(engine, info.id, token).join_as_new("Student")
            tables.seat_the_rest(desk, TERMS, SEATS, Random(1))
        job = pool.submit(asyncio.run, keep_playing(server.port, tokens, info.code, log, done))
        try:
            for player in players:
                player.open(f"class?code={info.code}").root.evaluate(STOPWATCH)
            times = [time_move(players, lambda: tables.standings(desk.saved())[0]) for _ in range(MOVES)]
        finally:
            done.set()
        job.result().check(tables.standings(desk.saved())[1:])
        assert not log.faults
        for player in players:
            player.page.close()
        return times


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch_browser(playwright)
        for others in map(int, sys.argv[1:]) if sys.argv[1:] else (0, OTHERS):
            times = measure(browser, others)
            middle, high = median(times), quantiles(times, n=20, method="inclusive")[-1]
            print(f"{others + 2:2} pages: median {middle:.0f} ms, 95th percentile {high:.0f}, slowest {max(times):.0f}")


if __name__ == "__main__":
    main()
