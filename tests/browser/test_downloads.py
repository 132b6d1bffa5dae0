"""Downloads on a slow network, while pages go on rerunning."""

from io import BytesIO

import openpyxl
from playwright.sync_api import expect

from tests.browser.harness import SLOW_LINK, Server
from tests.browser.test_class import make_class, press
from tests.browser.tour import settle
from tests.postgres import PASSWORD
from triolearn.classroom.teacher import KEY

# Holds back a request for a file, but no other message, until `release()`.
HOLD_REQUESTS = """{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) {
        if (!window.isHolding || this.url.endsWith("/channel")) return send.call(this, data);
        const isRerun = new TextDecoder().decode(data).includes("$$ID-");
        if (isRerun) send.call(this, data);
        else window.release = () => send.call(this, data);
    };
}"""
COUNT_TAB_BARS = """
    window.mostTabBars = 0;
    new MutationObserver(() => {
        mostTabBars = Math.max(mostTabBars, document.querySelectorAll(".st-key-tab_students").length);
    }).observe(document, { childList: true, subtree: true });
"""


def test_the_key_is_saved_though_its_button_has_gone_and_the_tabs_are_shown_once(visit):
    teacher = visit()
    page = teacher.page
    page.add_init_script(HOLD_REQUESTS)
    page.add_init_script(path=SLOW_LINK)
    page.add_init_script(COUNT_TAB_BARS)
    make_class(teacher.open("teach").page)
    settle(page)
    page.evaluate("window.isHolding = true")
    press(page, "Save my key")
    expect(page.get_by_text("Save it now")).to_have_count(0)
    settle(page)
    with page.expect_download() as saved:
        page.evaluate("window.isHolding = false; release()")
    assert KEY.search(saved.value.path().read_text())
    assert page.evaluate("mostTabBars") == 1

    # Any visitor's run can sweep away a file that has been made, and not fetched yet.
    press(page, "Results")
    with page.expect_download() as saved:
        press(page, "Excel workbook")
    for name, words in ("Invite", "Joined: 0"), ("Students", "0 students"), ("Live", "Assign something"):
        press(page, name)
        expect(page.get_by_text(words)).to_be_visible()
    late = page.request.get(saved.value.url)
    assert late.status == 200
    assert "Marks" in openpyxl.load_workbook(BytesIO(late.body()))


def test_a_download_in_an_outage_says_so_and_works_afterwards(visit, cluster, postgres_url, tmp_path):
    with Server(tmp_path, TRIOLEARN_DATABASE_URL=postgres_url) as server:
        page = visit(at=server).open("teach").page
        make_class(page)
        press(page, "Results")
        expect(page.get_by_role("columnheader", name="Name")).to_be_visible()
        cluster.stop()
        try:
            press(page, "Excel workbook")
            expect(page.get_by_text("The file could not be made. Try again in a moment.")).to_be_visible()
        finally:
            cluster.start()
        with page.expect_download() as saved:
            press(page, "Excel workbook")
        assert "Marks" in openpyxl.load_workbook(BytesIO(saved.value.path().read_bytes()))
    assert PASSWORD not in server.output()
