"""The browser edition: its size, its start beside bare Pyodide's, and a move's answer beside Streamlit's.

Cold is a new browser profile. Warm is the next visit with that profile, in a new browser. Both end when a board that
can be played on has been painted: cold, after a tap on the home page's button; warm, after a tap on it or a reload.
"""

import gzip
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import expect, sync_playwright

from benchmarks.click import LOOKING, STOPWATCH
from tests.browser.harness import DESKTOP, Player, Server, launch_browser
from tests.positions import mid_round
from tests.site.hosting import StaticHost, wait_until_kept
from triolearn.engine.record import write_record
from triolearn.files import dump_json
from triolearn.site.build.folder import write_site
from triolearn.site.build.pins import PYODIDE

# As its makers ship it, in a worker, until it has worked out one sum.
_BARE = {
    "index.html": b'<script>new Worker("bare.js", {type: "module"}).onmessage = () => window.done()</script>',
    "bare.js": b'import {loadPyodide} from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1 + 1"))',
}
_BARE_FILES = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"
_CLOCK = """window.taken = new Promise(resolve => window.done = () => resolve(performance.now()));
const look = () => {
    const root = window.triolearnSite?.page.root;
    if (root?.querySelector(".tl-root[data-revision]")) return setTimeout(window.done);
    if (!window.hasTapped && root?.querySelector("[data-key=quick_play]")) {
        window.hasTapped = true;
        root.querySelector("[data-key=quick_play]").click();
    }
    requestAnimationFrame(look);
};
requestAnimationFrame(look);"""


def _start(playwright: Any, profile: Path, url: str) -> float:
    with launch_browser(playwright, profile=profile) as context:
        context.add_init_script(_CLOCK)
        page = context.new_page()
        page.wait_for_timeout(500)  # The browser's own start is not counted.
        page.goto(url)
        taken = float(page.evaluate("window.taken"))
        if "/site/" in url:
            wait_until_kept(page)
        return taken


def _move(player: Any) -> float:
    """On a board with 40 tiles down."""
    page, match = player.page, mid_round(40)
    file = {"name": "match.json", "mimeType": "application/json"}
    page.get_by_role("link", name="New match").or_(page.get_by_role("link", name="More ways to play")).click()
    page.locator(".pg-upload input").set_input_files(file | {"buffer": dump_json(write_record(match, match.rounds), 1)})
    page.get_by_label("Who plays seat 2?").select_option("greedy")
    page.get_by_role("button", name="Open this match").click()
    player.find(".tl-fits").first.click()
    target = player.find(".tl-target text").first
    target.hover()
    page.wait_for_timeout(LOOKING)
    target.hover()
    player.root.evaluate(STOPWATCH)
    page.mouse.down()
    page.mouse.up()
    taken = float(page.evaluate("window.elapsed"))
    expect(player.find(".tl-lead")).to_have_text("Your turn.")
    return taken


def _compare_starts(playwright: Any, host: Any, count: int) -> None:
    runs: defaultdict[str, list[list[float]]] = defaultdict(list)
    for _run in range(count):
        with TemporaryDirectory() as profiles:
            for visit, query in {"cold": "", "warm": "", "warm, at a match": "?page=play"}.items():
                urls = {name: f"{host.url}/{name}/{query}" for name in ("site", "bare")}
                runs[visit].append([_start(playwright, Path(profiles, name), url) for name, url in urls.items()])
    for visit, pairs in runs.items():
        mine, theirs = (median(times) / 1000 for times in zip(*pairs, strict=True))
        print(
            f"{visit}: a board in {mine:.2f} s, bare Pyodide in {theirs:.2f} s, ratio {mine / theirs:.2f}", flush=True
        )


def _compare_moves(playwright: Any, host: Any, count: int) -> None:
    with TemporaryDirectory() as home, Server(home) as server, launch_browser(playwright) as browser:
        players = [Player(browser.new_page(**DESKTOP), at).open(path) for at, path in ((host, "site/"), (server, ""))]
        mine, theirs = map(median, zip(*([_move(each) for each in players] for _run in range(count)), strict=True))
    print(f"a move: {mine:.0f} ms, through Streamlit on this computer {theirs:.0f} ms, ratio {mine / theirs:.2f}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--moves", type=int, default=20)
    asked = parser.parse_args()
    with TemporaryDirectory() as name, StaticHost(name) as host, sync_playwright() as playwright:
        size = write_site(site := Path(name, "site"))
        compressed = sum(len(gzip.compress(path.read_bytes(), 6)) for path in site.rglob("*.*"))
        print(f"size: {size / 1e6:.2f} MB, or {compressed / 1e6:.2f} MB from a host that compresses", flush=True)
        Path(name, "bare").mkdir()
        for path, data in (PYODIDE.files(*_BARE_FILES) | _BARE).items():
            Path(name, "bare", path).write_bytes(data)
        if asked.starts:
            _compare_starts(playwright, host, asked.starts)
        if asked.moves:
            _compare_moves(playwright, host, asked.moves)


if __name__ == "__main__":
    main()
