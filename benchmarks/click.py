"""Milliseconds from a click to the frame that shows the new picture: on a board with 40 tiles down, and on a toy.

Given another checkout, it times that too, click for click in the same browser, and prints the ratios.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import DESKTOP, ROOT, Player, Server, launch_browser
from tests.positions import mid_round
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat

LOOKING = 1000  # Milliseconds, as a person looks before moving.

# A task queued from inside an animation frame runs once that frame has been painted.
STOPWATCH = """holder => {
    const picture = () => holder.querySelector("img, svg");
    const shown = () => holder.dataset.revision ?? picture()?.src ?? picture()?.textContent;
    const before = shown();
    window.elapsed = new Promise(resolve => {
        let clicked;
        holder.addEventListener("click", event => { clicked = event.timeStamp; }, {capture: true, once: true});
        const observer = new MutationObserver(async () => {
            if (!shown() || shown() === before) return;
            observer.disconnect();
            await picture().decode?.();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - clicked)));
        });
        observer.observe(holder, {subtree: true, childList: true, attributes: true, characterData: true});
        setTimeout(() => resolve(null), 30000);
    });
}"""


class Checkout:
    """One tree's server, and a visitor to it."""

    def __init__(self, folder: Path, browser: Any, stack: ExitStack) -> None:
        self._has_pages = (folder / "triolearn" / "pages").is_dir()  # The first release has none.
        self._address = "play" if self._has_pages else ""
        home = stack.enter_context(TemporaryDirectory())
        server = stack.enter_context(Server(home, PYTHONPATH=str(folder)))
        self._player = Player(browser.new_page(**DESKTOP), server).open()
        self._page = self._player.page
        self._page.get_by_role("button", name="Play against a bot").click(timeout=120_000)
        expect(self._player.root).to_be_visible()

    def board(self) -> float:
        def reopen() -> None:
            for name in "New match", "Continue":
                self._page.get_by_role("link" if self._has_pages else "button", name=name).first.click()

        return self._move(reopen)

    def board_after_a_refresh(self) -> float:
        return self._move(lambda: self._player.open(self._address))

    def toy(self) -> float:
        """Change a corner of the tile that lesson 1 builds."""
        if "explore" not in self._page.url:
            self._player.open("explore?lesson=1&step=2")
        if self._has_pages:
            toy = self._page.locator('[data-key="toy build"]')
            return self._timed(toy, toy.locator('[data-piece="top"]'))
        toy = self._page.locator(".st-key-toy_build")
        return self._timed(toy, toy.get_by_role("radio", checked=False).first)

    def _move(self, reopen: Callable[[], object]) -> float:
        player = self._player
        fresh = SavedMatch.resume(player.stored().journal, mid_round(40), [Seat(""), Seat("", "greedy")])
        reopen()
        expect(player.root).to_have_attribute("data-revision", f"{fresh.id}:{fresh.revision}")
        player.find(".tl-fits").first.click()
        taken = self._timed(player.root, player.find(".tl-target text").first)
        expect(player.find(".tl-lead")).to_have_text("Your turn.")  # The bot must not move during the next timing.
        return taken

    def _timed(self, holder: Any, control: Any) -> float:
        control.hover()
        self._page.wait_for_timeout(LOOKING)
        control.hover()  # The view may have glided.
        holder.evaluate(STOPWATCH)
        self._page.mouse.down()
        self._page.mouse.up()
        return float(self._page.evaluate("window.elapsed"))


TRIALS = {"board": Checkout.board, "refreshed": Checkout.board_after_a_refresh, "toy": Checkout.toy}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path, help="another checkout, to compare with")
    parser.add_argument("--clicks", type=int, default=30)
    parser.add_argument("--only", choices=TRIALS)
    asked = parser.parse_args()
    if asked.clicks < 2 or (asked.other and not (asked.other / "triolearn").is_dir()):
        parser.error("It needs two clicks or more, and a checkout is a folder that holds triolearn/.")
    with sync_playwright() as playwright, ExitStack() as stack:
        browser = launch_browser(playwright)
        folders = {"this tree": ROOT} | ({"the other": asked.other.resolve()} if asked.other else {})
        trees = {name: Checkout(folder, browser, stack) for name, folder in folders.items()}
        for trial in [asked.only] if asked.only else TRIALS:
            rounds = [[TRIALS[trial](tree) for tree in trees.values()] for _ in range(asked.clicks)]
            medians = []
            for name, times in zip(trees, zip(*rounds, strict=True), strict=True):
                medians.append(median(times))
                slowest = quantiles(times, n=20, method="inclusive")[-1]
                print(f"{trial:10} {name}: median {medians[-1]:.0f} ms, 95th percentile {slowest:.0f} ms", flush=True)
            if asked.other:
                print(f"{trial:10} ratio of the medians: {medians[0] / medians[1]:.2f}", flush=True)


if __name__ == "__main__":
    main()
