"""A real server and a real browser, for the browser tests and the benchmark."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from datetime import date
from pathlib import Path
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect
from sqlalchemy import URL, NullPool, create_engine, make_url

from triolearn.engine.tiles import turns
from triolearn.play.match.saved_match import SavedMatch
from triolearn.storage.matches import SavedMatches
from triolearn.storage.puzzles import SavedPuzzles

ROOT = Path(__file__).resolve().parents[2]
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SLOW_LINK = Path(__file__).with_name("slow_link.js")
# The first loads a page for a third less work.
BROWSERS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
_UNTIL_STILL = """async box => {
  for (let last, still = 0; still < 10; ) {
    await new Promise(requestAnimationFrame);
    const place = box.getBoundingClientRect().top;
    still = place === last && !box.closest("details")?.getAnimations().length ? still + 1 : 0;
    last = place;
  }
}"""

expect.set_options(timeout=20_000)


def launch_browser(playwright, *flags, profile=None):
    """Chromium from TRIOLEARN_BROWSER, the PATH, Playwright's own store, Chrome or Edge; or None."""
    if named := os.environ.get("TRIOLEARN_BROWSER"):
        ways = [{"executable_path": named}]
    else:
        on_path = filter(None, map(shutil.which, BROWSERS))
        ways = [*({"executable_path": path} for path in on_path), {}, {"channel": "chrome"}, {"channel": "msedge"}]
    for way in ways:
        try:
            if profile:
                return playwright.chromium.launch_persistent_context(profile, **way, args=flags)
            return playwright.chromium.launch(**way, args=flags)
        except PlaywrightError:
            continue
    return None


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=5) as response:
        return response.read()


def choose(page, label, option):
    """In a select box of Streamlit's. A scroll closes its list, and an expander scrolls for as long as it opens."""
    box = page.get_by_role("combobox", name=re.compile(label + "$"))
    box.hover()
    box.evaluate(_UNTIL_STILL)
    box.click()
    page.get_by_role("option", name=option, exact=True).click()


class Server:
    """A command that serves on a port of its own, with its data in `home`."""

    def __init__(self, home, command=(sys.executable, "-m", "triolearn", "--no-browser", "--port"), cwd=None, **env):
        self.home, self.port, self.cwd = Path(home), free_port(), cwd or home
        self.command = [*command, str(self.port)]
        self.url = f"http://127.0.0.1:{self.port}"
        own = {"TRIOLEARN_HOME": str(home), "TRIOLEARN_DATABASE_URL": "", "TRIOLEARN_TEACHER_CODE": ""}
        self.env = os.environ | own | env
        self.log = self.home / "server.log"

    def __enter__(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.cwd, env=self.env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                fetch(self.url + "/favicon.ico")
                return self
            except (URLError, OSError) as error:
                if hasattr(error, "code"):
                    return self
                time.sleep(0.1)
        self.process.kill()
        raise RuntimeError(f"The server did not start:\n{self.output()}")

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def journal(self, token):
        return SavedMatches(self._database(), token)

    def puzzles(self):
        return SavedPuzzles(self._database(), "", date.today)

    def _database(self):
        if url := self.env["TRIOLEARN_DATABASE_URL"]:
            return create_engine(make_url(url).set(drivername="postgresql+psycopg"), poolclass=NullPool)
        return create_engine(URL.create("sqlite", database=str(self.home / "triolearn.sqlite3")))


class Player:
    """Somebody at a page, who uses only what the page shows."""

    def __init__(self, page, server=None):
        self.page, self.server = page, server
        self.root = page.locator(".tl-root")

    def open(self, path=""):
        self.page.goto(f"{self.server.url}/{path}")
        return self

    def sit_at(self, match, seats, practice=False):
        """Come back to a match that is already saved."""
        token = os.urandom(32).hex()[:43]
        self.page.context.add_cookies([{"name": "triolearn_visitor", "value": token, "url": self.server.url}])
        SavedMatch.resume(self.server.journal(token), match, seats, practice)
        self.open("play")
        expect(self.root).to_be_visible()
        return self

    def stored(self):
        """The table as the database has it."""
        token = next(c["value"] for c in self.page.context.cookies() if c["name"] == "triolearn_visitor")
        journal = self.server.journal(token)
        return SavedMatch(journal, journal.recent(1)[0])

    def find(self, selector):
        return self.root.locator(selector)

    def action(self, name):
        return self.find(f'[data-action="{name}"]')

    @property
    def revision(self):
        return self.root.get_attribute("data-revision")

    def moving(self, gesture):
        """Do something that makes a move, and wait to see it."""
        before = self.revision
        gesture()
        expect(self.root).not_to_have_attribute("data-revision", before)

    def click_cell(self, cell, **how):
        """Aim at the middle of the triangle, which is not the middle of its box."""
        shape = cell.locator(".tl-reach")
        _, y0, _, y1, _, y2 = map(float, shape.get_attribute("points").replace(",", " ").split())
        share = ((y0 + y1 + y2) / 3 - min(y0, y1, y2)) / (max(y0, y1, y2) - min(y0, y1, y2))
        self.root.evaluate(
            "root => Promise.all(root.querySelector('.tl-world').getAnimations().map(a => a.finished.catch(() => {})))"
        )
        box = shape.bounding_box()
        shape.click(position={"x": box["width"] / 2, "y": box["height"] * share}, **how)

    def take_turn(self):
        """Place the first tile that fits, or else draw or pass."""
        if self.find(".tl-fits").count():
            self.find(".tl-fits").first.click()
            self.moving(self._place)
        else:
            self.moving(self.find(".tl-dock .tl-primary").click)

    def _place(self):
        self.click_cell(self.find(".tl-target").first)
        if self.action("place").count():
            self.action("place").click()

    def lay_freely(self, placement, turn=None):
        """As in a puzzle: pick the tile, pick the cell, turn the tile and place it."""
        self.find(f'[data-tile="{placement.tile}"]').click()
        self.click_cell(self.find(f'[data-cell="{placement.cell}"]'))
        if not placement.tile.is_triple:
            for _ in range(turns(placement.tile.numbers).index(placement.numbers) if turn is None else turn):
                self.action("turn").click()
            self.action("place").click()
