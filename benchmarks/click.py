"""Milliseconds from a click on a place to the frame that shows the new board, with 40 tiles down."""

from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import DESKTOP, Player, Server, launch_browser
from tests.positions import mid_round
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat

CLICKS = 30

# A task queued from inside an animation frame runs once that frame has been painted.
STOPWATCH = """root => {
    window.elapsed = new Promise(resolve => {
        let clicked;
        root.addEventListener("click", event => { clicked = event.timeStamp; }, true);
        new MutationObserver(() => {
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - clicked)));
        }).observe(root, {attributeFilter: ["data-revision"]});
    });
}"""


def time_click(player: Any) -> float:
    player.find(".tl-fits").first.click()
    player.page.wait_for_timeout(1500)  # A person looks before moving.
    player.find(".tl-target text").first.hover()
    player.root.evaluate(STOPWATCH)
    player.page.mouse.down()
    player.page.mouse.up()
    return float(player.page.evaluate("window.elapsed"))


def continue_in_page(player: Any) -> None:
    player.page.get_by_role("button", name="New match").click()
    player.page.get_by_role("button", name="Continue").first.click()


def main() -> None:
    match, seats = mid_round(40), [Seat(""), Seat("", "greedy")]
    with TemporaryDirectory() as home, Server(home) as server, sync_playwright() as playwright:
        player = Player(launch_browser(playwright).new_page(**DESKTOP), server).sit_at(match, seats)
        journal = player.stored().journal
        for name, reopen in ("during play", continue_in_page), ("first after a refresh", Player.open):
            times = []
            for _ in range(CLICKS):
                times.append(time_click(player))
                fresh = SavedMatch.resume(journal, match, seats)
                reopen(player)
                expect(player.root).to_have_attribute("data-revision", f"{fresh.id}:{fresh.revision}")
            print(f"{name:22} median {median(times):.0f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms")


if __name__ == "__main__":
    main()
