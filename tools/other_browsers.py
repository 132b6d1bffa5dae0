"""The main paths in Firefox and in WebKitGTK, which Playwright cannot drive as Debian builds them.

python -m tools.other_browsers firefox             needs firefox-esr and geckodriver on the PATH
xvfb-run python -m tools.other_browsers webkit     needs webkit2gtk-driver

Both need `pip install -e ".[bench]"`. With `--pictures FOLDER`, each path leaves a screenshot.
With `--site`, the paths are those of the browser edition, which is written first.
"""

import argparse
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import Server
from tests.browser.tables import database
from tests.browser.tour import Tour
from tests.classroom.school import School
from tests.puzzles.solving import solutions
from tests.site.hosting import StaticHost
from triolearn.engine.tiles import turns
from triolearn.puzzles.pack import stock
from triolearn.site.addresses import location_of
from triolearn.site.build.folder import write_site

_FIND = """const [selector, words] = arguments, root = window.triolearnSite?.page.root;
return [...root?.querySelectorAll(selector) ?? [], ...document.querySelectorAll(selector)]
  .find(node => (node.getAttribute("aria-label") + node.textContent).includes(words)) ?? null"""
# WebKit's driver calls anything in a shadow root covered, so the pointer is sent to a place.
_MIDDLE = """arguments[0].scrollIntoView({block: "nearest"});
const box = arguments[0].getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]"""


class User:
    def __init__(self, driver: Any, server: Any) -> None:
        self.driver, self.server = driver, server

    def open(self, address: str) -> None:
        path = f"site/{location_of(address)}" if isinstance(self.server, StaticHost) else address
        self.driver.get(f"{self.server.url}/{path}")

    def sees(self, selector: str, words: str = "") -> Any:
        found = WebDriverWait(self.driver, 40, 0.1)
        return found.until(lambda driver: driver.execute_script(_FIND, selector, words), f"No {selector} {words}")

    def clicks(self, selector: str, words: str = "") -> None:
        self.sees(selector, words)
        webdriver.ActionChains(self.driver).pause(0.6).perform()  # The camera, or a piece, may still be moving.
        x, y = self.driver.execute_script(_MIDDLE, self.sees(selector, words))
        actions: Any = webdriver.ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(int(x), int(y)).click()
        actions.perform()

    def types(self, selector: str, text: str) -> None:
        self.clicks(selector)
        webdriver.ActionChains(self.driver).send_keys(text).perform()


def a_match(user: User) -> None:
    user.open("")
    user.clicks("button", "Play against a bot")
    user.sees(".tl-status", "Your turn")
    if user.driver.execute_script(_FIND, ".tl-fits", ""):
        if not user.driver.execute_script(_FIND, ".tl-target", ""):
            user.clicks(".tl-fits")
        user.clicks(".tl-target .tl-reach")
    else:
        user.clicks('[data-action="draw"]')
    user.sees(".tl-tile")
    user.driver.refresh()
    user.sees(".tl-tile")


def a_puzzle(user: User) -> None:
    user.clicks(".pg-places a", "Puzzles")
    user.clicks(".pg-card", "Next puzzle")
    for move in solutions(stock()["hexagon-1-001"])[0]:
        user.clicks(f'[data-tile="{move.tile}"]')
        user.clicks(f'[data-cell="{move.cell}"] .tl-reach')
        if not move.tile.is_triple:
            for _ in range(turns(move.tile.numbers).index(move.numbers)):
                user.clicks('[data-action="turn"]')
            user.clicks('[data-action="place"]')
    user.sees(".tl-root", "Solved")


def a_lesson(user: User) -> None:
    user.open("explore?lesson=2&step=3")
    user.types(".pg-question input", "(n+2)C3")
    user.sees(".pg-reading math")
    user.clicks("a", "Next")
    user.sees("h1", "pyramid")
    user.driver.back()
    user.sees(".pg-right")
    user.clicks(".pg-more summary")
    user.clicks("label", "Euskara")
    user.sees(".pg-places a", "Ikasi")
    user.clicks("label", "English")
    user.clicks(".pg-more summary")


def a_toy(user: User) -> None:
    user.open("explore?lesson=1&step=2")
    user.clicks("[data-piece] > .pg-reach")
    user.clicks("button", "Add this tile")
    user.sees(".pg-toy", "New!")


def a_class(user: User) -> None:
    user.open(f"class?code={Tour(user.server).code}")
    user.types(".pg-field input", "Mikel" + webdriver.Keys.ENTER)
    user.sees(".tl-task", "hexagon")


def the_desk(user: User) -> None:
    user.open("teach")
    user.clicks("button", "Make a class")
    user.sees(".invitation .code")
    user.clicks("button", "Students")
    user.sees("label", "Paste names")
    user.driver.refresh()
    user.sees("label", "Paste names")


def two_tabs(user: User) -> None:
    user.open("explore?lesson=1&step=2")
    user.sees("button", "Add this tile")
    first = user.driver.current_window_handle
    user.driver.switch_to.new_window("tab")
    user.open("scores")
    user.types(".pg-field input", "Maite")
    user.clicks("button", "Start keeping score")
    user.sees(".pg-main", "Maite")
    user.driver.close()
    user.driver.switch_to.window(first)
    user.clicks(".pg-more summary")
    user.clicks("a", "Scores")
    user.sees(".pg-main", "Maite")


def no_network(user: User) -> None:
    WebDriverWait(user.driver, 40).until(lambda it: it.execute_script("return !!navigator.serviceWorker.controller"))
    user.server.is_cut = True
    user.open("puzzles?puzzle=hexagon-1-001")
    user.sees(".tl-root", "Solved")
    user.open("play")
    user.sees(".tl-tile")


def homework(user: User) -> None:
    """The desk is on a server of its own, and files are downloaded to the host's folder."""
    folder, driver, user.server.is_cut = Path(user.server.folder), user.driver, False
    with Server(folder) as server:
        school = School(database(server))
        school.desk.add_roster(["Zoë Roy"])
        school.assign(1)
        school.teacher.set_site(f"{user.server.url}/site")
        teacher = User(driver, server)
        teacher.open("about")
        driver.add_cookie({"name": "triolearn_teacher", "value": school.key})
        teacher.open("teach?tab=homework")
        driver.get(teacher.sees("a", "Try the link").get_attribute("href"))
        user.clicks(".pg-card", "The whole box")
        user.types(".pg-question input", "7C2" + webdriver.Keys.ENTER)
        user.sees(".pg-right")
        WebDriverWait(driver, 40).until(lambda it: it.execute_script("return !!navigator.serviceWorker.controller"))
        user.server.is_cut = True
        driver.get(driver.current_url)  # The driver's own refresh goes round a service worker.
        user.sees(".pg-right")
        for name in "All tasks", "Hand in":
            user.clicks("a", name)
        user.types(".pg-field input", "zoe roy" + webdriver.Keys.ENTER)
        file = folder / "zoe-roy-Work.txt"
        WebDriverWait(driver, 40).until(lambda _driver: file.exists() and file.stat().st_size)
        teacher.open("teach?tab=homework")
        teacher.sees("input[type=file]").send_keys(str(file))
        teacher.sees("tr", "Zoë Roy1 / 6")


SITE_PATHS: list[Callable[[User], None]] = [a_match, a_puzzle, a_lesson, a_toy, two_tabs, no_network]
PATHS: list[Callable[[User], None]] = [a_match, a_puzzle, a_lesson, a_toy, a_class, the_desk]


def _driver(name: str, downloads: str) -> Any:
    if name == "webkit":
        return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", downloads)
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver") or "geckodriver"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("browser", choices=["firefox", "webkit"])
    parser.add_argument("--pictures", type=Path)
    parser.add_argument("--site", action="store_true")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as home,
        StaticHost(home, is_careless=True) if options.site else Server(home) as server,
        _driver(options.browser, home) as driver,
    ):
        if options.site:
            write_site(Path(home, "site"))
        driver.set_window_size(900, 900)
        with_files = [homework] if options.browser == "firefox" else []  # Only its downloads are given a folder.
        for path in [*SITE_PATHS, *with_files] if options.site else PATHS:
            try:
                path(User(driver, server))
            finally:
                if options.pictures:
                    webdriver.ActionChains(driver).pause(1).perform()
                    driver.save_screenshot(options.pictures / f"{options.browser}-{path.__name__}.png")
            print(f"{path.__name__}: passed", flush=True)


if __name__ == "__main__":
    main()
