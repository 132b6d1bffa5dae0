import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.half_drawn import wait_out_doubles
from tests.browser.harness import DESKTOP, SLOW_LINK, Player, Server, launch_browser

# A test's page is closed before the slowest compiler, or collecting its garbage, would pay off.
SHORT_LIVED = "--js-flags=--no-turbofan --min-semi-space-size=64"


# For each module, because Playwright's event loop would get in the way of other tests.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = launch_browser(playwright, SHORT_LIVED)
        if browser is None:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("No Chromium, Chrome or Edge was found. Install one, or give its path in TRIOLEARN_BROWSER.")
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("app")) as running:
        yield running
    assert "Traceback" not in running.output()


@pytest.fixture
def visit(browser, request, monkeypatch):
    """Makes a new visitor. The test fails if a page raises an error or asks for anything from outside."""
    contexts, faults = [], []
    wait_out_doubles(monkeypatch)

    def check_address(outgoing):
        if not outgoing.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(outgoing.url)

    def visit(device=DESKTOP, at=None):
        context = browser.new_context(**device)
        contexts.append(context)
        if request.config.getoption("--slow-link"):
            context.add_init_script(path=SLOW_LINK)
        context.on("request", check_address)
        context.on("weberror", lambda error: faults.append(error.error))
        return Player(context.new_page(), at or request.getfixturevalue("server"))

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
