"""Downloads on a slow network, while pages go on rerunning."""

from io import BytesIO

import openpyxl
from playwright.sync_api import expect

from tests.browser.test_class import make_class, press
from triolearn.classroom.teacher import KEY

# Holds back a request for a file, but no other message, until `release()`.
HOLD_REQUESTS = """{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) {
        if (!window.isHolding) return send.call(this, data);
        const isRerun = new TextDecoder().decode(data).includes("$$ID-");
        if (isRerun) send.call(this, data);
        else window.release = () => send.call(this, data);
    };
}"""


def test_the_key_is_saved_though_its_button_has_gone_and_the_tabs_stay_where_they_are(visit):
    teacher = visit()
    page = teacher.page
    page.add_init_script(HOLD_REQUESTS)
    make_class(teacher.open("teach").page)
    tab = page.get_by_role("button", name="Students", exact=True).element_handle()
    page.evaluate("window.isHolding = true")
    press(page, "Save my key")
    expect(page.get_by_text("Save it now")).to_have_count(0)
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    with page.expect_download() as saved:
        page.evaluate("window.isHolding = false; release()")
    assert KEY.search(saved.value.path().read_text())
    assert tab.evaluate("tab => tab.isConnected")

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
