"""Milliseconds from one player's click to the frame that shows the move on another's page.

Two students of a class play in Chromium. Its other students are bare websockets, which are sent every screen, and
whose moves are written straight to the database. So the server draws their boards, but takes none of their clicks.
"""

import secrets
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import DESKTOP, PHONE, Player, Server, launch_browser
from tests.browser.tables import database, give_token
from tests.pages.wire import Wire
from triolearn import Rules
from triolearn.classroom import tables
from triolearn.classroom.member import Member
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.tables.game import SharedGame
from triolearn.tables.table import Terms

MOVES = 30
OTHERS = 33
MOVE_EVERY = 3  # Seconds, at each of the other tables.

# A task queued from inside an animation frame runs once that frame has been painted.
STOPWATCH = """root => {
    root.addEventListener("click", () => { window.clickedAt = Date.now(); }, true);
    new MutationObserver(() => {
        const { revision } = root.dataset;
        requestAnimationFrame(() => setTimeout(() => { window.shownAt[revision] ??= Date.now(); }));
    }).observe(root, {attributeFilter: ["data-revision"]});
    window.shownAt = {};
}"""


def keep_pages_open(server: Server, tokens: list[str], code: str, done: Event) -> None:
    with ExitStack() as stack:
        pages = [stack.enter_context(Wire(server, f"class?code={code}", token)) for token in tokens]
        while not done.wait(0.5):
            for page in pages:
                with suppress(TimeoutError):
                    while True:
                        page.socket.recv(0)


def step(game: SharedGame) -> None:
    game.poll()
    match = game.saved.match
    game.saved.play(match.next_deal(Random()) if match.round.over else match.round.actions()[0])


def keep_playing(members: list[Member], done: Event) -> None:
    games = [tables.game_of(member) for member in {tables.seat_of(member): member for member in members}.values()]
    while games and not done.is_set():
        for game in games:
            step(game)
            done.wait(MOVE_EVERY / len(games))


def time_move(players: list[Any], game: SharedGame) -> float:
    game.poll()
    if game.saved.match.round.over:
        step(game)
        game.poll()
    for player in players:
        expect(player.root).to_have_attribute("data-revision", game.revision)
    mover, other = players if game.saved.match.round.seat == 0 else reversed(players)
    mover.page.wait_for_timeout(500 + secrets.randbelow(1000))  # So that clicks fall anywhere between two polls.
    mover.take_turn()
    shown = other.page.wait_for_function("revision => window.shownAt[revision]", arg=mover.revision, polling=100)
    return float(shown.json_value() - mover.page.evaluate("window.clickedAt"))


def measure(browser: Any, others: int) -> list[float]:
    with TemporaryDirectory() as home, Server(home) as server, ThreadPoolExecutor(2) as pool:
        players = [give_token(Player(browser.new_page(**device), server)) for device in (DESKTOP, PHONE)]
        expect(players[0].open("tables").page.get_by_label("Code")).to_be_visible()  # It makes the database.
        engine, tokens = database(server), [secrets.token_urlsafe(32) for _ in range(others)]
        teacher = Teacher(engine, new_key())
        info = teacher.make_class("9B")

        def seat(group: list[str]) -> list[Member]:
            members = [Member(engine, info.id, token) for token in group]
            for member in members:
                member.join_as_new("Student")
            tables.seat_the_rest(teacher.desk(info.id), Terms(Rules(rounds=20)), 3, Random(1))
            return members

        game, done = tables.game_of(seat([player.token for player in players])[0]), Event()
        try:
            jobs = [pool.submit(keep_playing, seat(tokens), done)]
            jobs.append(pool.submit(keep_pages_open, server, tokens, info.code, done))
            for player in players:
                player.open(f"class?code={info.code}").root.evaluate(STOPWATCH)
            times = [time_move(players, game) for _ in range(MOVES)]
            found = tables.standings(teacher.desk(info.id).saved())
            assert not any(chair.is_absent for table in found for chair in table.chairs), "A page stopped polling."
        finally:
            done.set()
        for job in jobs:
            job.result()
        for player in players:
            player.page.close()
        return times


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch_browser(playwright)
        for others in map(int, sys.argv[1:]) if sys.argv[1:] else (0, OTHERS):
            times = measure(browser, others)
            middle, high = median(times), quantiles(times, n=20)[-1]
            print(f"{others + 2:2} pages: median {middle:.0f} ms, 95th percentile {high:.0f}, slowest {max(times):.0f}")


if __name__ == "__main__":
    main()
