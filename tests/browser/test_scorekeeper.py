"""A match at a real table, kept on a small phone."""

import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.harness import Server

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
OVERFLOW = "root => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]"


def test_a_match_is_kept_by_touch_through_a_correction_a_refresh_and_a_restart(visit, tmp_path):
    with Server(tmp_path) as server:
        page = visit(SMALL_PHONE, server).open("scores").page
        pad = page.locator(".scorepad")

        def key(name):
            return pad.get_by_role("button", name=re.compile(f"^{name}")).first

        def tap(*names):
            for name in names:
                key(name).tap()

        def digits(numbers):
            for number in numbers:
                pad.get_by_role("button", name=number, exact=True).tap()

        def totals_are(*totals):
            expect(pad.locator(".players b")).to_have_text(list(totals))
            assert page.locator(".pg-root").evaluate(OVERFLOW) == [0, 0]

        page.get_by_label("Player 1").fill("Ana")
        page.get_by_label("Player 2").fill("<b>Bo")
        page.get_by_role("button", name="Start keeping score").tap()
        tap("Ana")
        # No turn waits for the one before it to be saved.
        for numbers in "444", "414":
            digits(numbers)
            tap("Enter$")
        totals_are("22", "9")
        tap("Draw", "Draw", "Bridge")
        digits("421")
        key("Enter$").dblclick()
        totals_are("59", "9")
        expect(pad.get_by_role("status")).to_contain_text("−10 + 1 + 2 + 4 + 40 = 37")
        expect(key("<b>Bo")).to_have_attribute("aria-pressed", "true")
        assert violations(page) == []

        digits("144")
        tap("Enter$")
        expect(pad.locator(".doubts")).to_contain_text("<b>Bo placed 1-4-4 in turn 2")
        tap("Go to that entry")
        digits("244")
        tap("Save")
        totals_are("59", "10")

        page.reload()
        totals_are("59", "10")
        expect(pad.get_by_role("img", name="1-4-4")).to_be_visible()
        server.kill()
        tap("Enter$")
        expect(pad.locator(".prompt")).to_contain_text("Not saved yet")
        totals_are("59", "10")
        server.__enter__()
        totals_are("59", "19")

        key("Draw").focus()
        page.keyboard.type("550\n")
        totals_are("69", "19")
        expect(key("Enter$")).to_be_focused()
        for numbers in "001", "002", "003", "004", "005", "011", "012", "013", "014":
            expect(pad.locator(".body")).to_have_attribute("aria-busy", "false")
            page.keyboard.type(numbers + "\n")
        expect(pad.get_by_role("heading", name="What is left in Ana's hand?")).to_be_visible()
        digits("555455")
        tap("Enter$")
        totals_are("81", "70")

        tap("Entries", "Adjust a score", "Ana")
        digits("400")
        tap("Save")
        expect(pad.locator(".entry")).to_have_count(16)
        page.emulate_media(color_scheme="dark")
        assert violations(page) == []
        tap("Back")
        expect(pad.get_by_role("heading", name="Ana wins with 481 points!")).to_be_visible()
        tap("New match")
        totals_are("0", "0")
        page.get_by_text("Sheets", exact=True).tap()
        page.get_by_role("link", name="New or earlier sheet").tap()
        page.get_by_role("button", name="See the result").tap()
        totals_are("481", "70")
    assert "Traceback" not in server.output()
