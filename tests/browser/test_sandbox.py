"""A challenge, from the teacher's desk to a phone and on to the projector."""

import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.desk import pick, press
from tests.browser.harness import PHONE, choose
from tests.browser.test_desk import WALL, school  # noqa: F401 - a fixture.

DOUBLE_TAP = 400  # Milliseconds, within which the board takes a second tap for a slip.


def test_a_challenge_is_assigned_built_by_touch_and_projected(visit, school):  # noqa: F811
    teacher = visit().open("teach").page
    teacher.get_by_text("I have a key").click()
    teacher.get_by_role("textbox", name=re.compile("key", re.IGNORECASE)).fill(school.key)
    press(teacher, "Open my classes")
    press(teacher, "Assign")
    pick(teacher, "Challenge")
    choose(teacher, "Challenge", "The highest score from ten tiles")
    expect(teacher.get_by_text("Best known: 220")).to_be_visible()
    press(teacher, "Add the challenge")
    press(teacher, "Assign for now")

    student = visit(PHONE).open(f"class?code={school.info.code}")
    student.page.get_by_role("textbox").fill("Ane")
    student.page.keyboard.press("Enter")

    def tap(target):
        student.page.wait_for_timeout(DOUBLE_TAP)
        student.click_cell(target) if target.get_attribute("data-cell") else target.tap()

    score, rack = student.find(".tl-main dd"), student.find(".tl-hand-tile")
    tap(student.find('[data-tile="5-5-5"]'))
    expect(score).to_have_text("15")
    tap(student.find(".tl-offered").first)
    expect(rack).to_have_count(5)
    tap(rack.last)
    expect(score).to_have_text("29")
    tap(student.find('[data-tile="3-5-5"]'))
    tap(student.find(".tl-target").first)
    expect(score).to_have_text("42")
    tap(student.find(".tl-taken").first)
    expect(student.action("remove")).to_be_visible()
    tap(student.action("remove"))
    expect(student.find(".tl-note")).to_contain_text("Join the pieces")
    expect(student.find(".tl-note")).to_be_visible()
    student.page.reload()
    tap(student.action("undo"))
    expect(score).to_have_text("42")
    assert violations(student.page) == []

    expect(teacher.get_by_role("row", name="Ane 42")).to_be_visible()
    teacher.set_viewport_size(WALL["viewport"])
    teacher.goto(f"{student.server.url}/projector?code={school.info.code}")
    expect(teacher.locator(".record")).to_contain_text("The class's best: 42Ane")
    expect(teacher.get_by_alt_text("A board with 3 tiles")).to_be_in_viewport(ratio=1)
    school.desk.hide_names(True)
    expect(teacher.get_by_text("Ane", exact=True)).to_have_count(0)
