"""A teacher marks written answers, shows two of them, sets practice, and exports with her own identifiers."""

import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.desk import press
from tests.browser.harness import choose
from tests.browser.test_desk import WALL
from tests.browser.test_desk import school as school
from tests.classroom.results.pupils import OWN, answer
from tests.coursework.samples import ORDER


def test_from_the_answers_to_the_gradebook(visit, server, school):
    own, (al, bo, cy) = school.assign(OWN), map(school.student, ["Al", "Bo", "Cy"])
    answer(al, own, 2, "336", "56")
    answer(al, own, 3, "A hand has six orders.")
    answer(bo, own, 3, "Because <b>six</b>.")
    teacher = visit(WALL)
    teacher.page.context.add_cookies([{"name": "triolearn_teacher", "value": school.key, "url": server.url}])
    page = teacher.open("teach").page
    press(page, "Marking 2")
    expect(page.locator(".pile li").first).to_be_focused()
    page.keyboard.type("3cSay why")
    answer(cy, own, 3, "An answer that arrives while she types.")
    expect(page.get_by_text("arrives while she types")).to_be_visible()
    page.keyboard.type(".\n1")
    page.get_by_role("group", name="Mark for Cy").get_by_role("button", name="0").click()
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    expect(page.get_by_text("All saved")).to_be_visible()
    remarks = [member.marks(own)["question:3"].remark[:2] for member in (al, bo, cy)]
    assert remarks == [(3, ""), (1, "Say why."), (0, "")]

    for button in page.get_by_role("button", name="Show it on the projector").all()[:2]:
        button.click()
    assert violations(page) == []
    wall = page.context.new_page()
    wall.goto(f"{server.url}/projector?code={school.info.code}")
    expect(wall.locator(".card p")).to_have_text(["A hand has six orders.", "Because <b>six</b>."])
    press(page, "Clear the projector")
    expect(wall.get_by_text("3 have joined")).to_be_visible()
    wall.close()

    press(page, "Skills")
    expect(page.get_by_text(f"Commonest error: {ORDER}")).to_be_visible()
    press(page, "Assign practice to 1 student")
    expect(page.get_by_role("button", name="Practice is assigned")).to_be_disabled()
    assert [len(member.assignments()) for member in (al, bo)] == [2, 1]

    press(page, "Students")
    page.get_by_label("Paste names").fill("Name\tID number\nAl Ruiz\t007\nBo\t008\nDi\t009")
    press(page, "Preview")
    choose(page, re.escape("to match your gradebook?"), "2. ID number")
    expect(page.get_by_text("Al = Al Ruiz")).to_be_visible()
    press(page, "Keep the identifiers, and add nobody")
    expect(page.get_by_label("Identifier of Bo")).to_have_value("008")
    press(page, "Results")
    with page.expect_download() as saved:
        press(page, "CSV with commas")
    assert saved.value.path().read_bytes().splitlines()[1] == b"Al,007,5,,0,2,3,,3,"
