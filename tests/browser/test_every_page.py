"""axe-core in light and dark, and no clipped words at any size, on every page."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.harness import PHONE
from tests.browser.tour import Tour, clipped, travel

GROUNDS = {"light": "rgb(246, 243, 233)", "dark": "rgb(24, 64, 58)"}
# A small phone and a tablet, each upright and sideways; a laptop at 200% zoom; and WCAG's narrowest.
SIZES = (360, 740), (740, 360), (820, 1180), (1180, 820), (683, 384), (320, 568)
AXE_AT = {360: "light", 1180: "dark"}
LONGEST_WORDS = "eu"
_WIDEST_CODES = "codes => codes.forEach(code => { code.textContent = 'W'.repeat(code.textContent.length) })"


def faults_of(page):
    page.locator(".invitation .code").evaluate_all(_WIDEST_CODES)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        if scheme := AXE_AT.get(width):
            page.emulate_media(color_scheme=scheme)
            expect(page.get_by_test_id("stApp")).to_have_css("background-color", GROUNDS[scheme])
            yield from (f"{scheme}: {fault}" for fault in violations(page))
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        yield from (f"{width} px: {words}" for words in clipped(page))


def test_every_page_can_be_read_and_used_by_all(visit, server):
    tour = Tour(server)
    player = tour.admit(visit(PHONE | {"locale": LONGEST_WORDS, "reduced_motion": "reduce"}))
    faults = []
    for name, address in tour.stops():
        travel(player, address)
        faults += [f"{name}, {fault}" for fault in faults_of(player.page)]
    assert not faults, "\n".join(faults)
