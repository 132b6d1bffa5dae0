"""A test is built, previewed, set, run and handed on."""

import re

from playwright.sync_api import expect

from tests.browser.desk import pick, press
from tests.browser.harness import choose
from tests.browser.tables import database
from tests.classroom.school import School
from triolearn.coursework import OwnQuestion, read_coursework
from triolearn.files import read_json

PROMPT = "How many *hands* of <b>3</b>?"


def test_a_test_is_built_across_a_reload_and_then_set_run_and_used_again(visit, server):
    school = School(database(server))
    school.desk.add_roster(["Ana", "Bo"])
    other = school.teacher.make_class("9C")
    teacher = visit()
    teacher.page.context.add_cookies([{"name": "triolearn_teacher", "value": school.key, "url": server.url}])
    page = teacher.open(f"teach?class={school.info.code}&tab=assign").page

    pick(page, "Test")
    page.get_by_text("Choosing without order", exact=True).click()
    expect(page.get_by_text("10 items · 10 marks")).to_be_visible()
    pick(page, "My own question")
    page.get_by_label("The question", exact=True).fill(PROMPT)
    page.get_by_label("The right answer").fill("8!/(3!5!)")
    expect(page.locator(".read-back:has(mfrac) b")).to_have_text("56")
    page.reload()
    expect(page.get_by_label("The question", exact=True)).to_have_value(PROMPT)
    page.get_by_text("Replies to wrong answers").click()
    page.get_by_label("Wrong answer 1").fill("336")
    page.get_by_label("Reply 1").fill("Does order matter?")
    press(page, "Add the question")
    press(page, "Move item 11 up")
    expect(page.locator(".draft-item span").nth(9)).to_have_text(PROMPT)
    page.get_by_text("Tries, time, feedback and students").click()
    page.get_by_label("Minutes", exact=True).fill("20")
    page.keyboard.press("Enter")
    choose(page, "Extra time for", "Bo")
    expect(page.get_by_text("20 minutes · Feedback when I release it · Extra time for 1")).to_be_visible()
    page.keyboard.press("Escape")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Preview").click()
    expect(opened.value.get_by_role("button", name="Start the test")).to_be_visible()
    opened.value.close()

    press(page, "Assign for now")
    press(page, "Release feedback")
    press(page, "Close the test and release")
    expect(page.get_by_text("The test is closed · Missed it: 2")).to_be_visible()
    page.get_by_text("One student: extra time, or reopen").click()
    expect(page.get_by_text("Bo (+10)")).to_be_visible()
    choose(page, "Student", "Ana")
    press(page, "Reopen")
    expect(page.get_by_text("Not started: 1 · Missed it: 1")).to_be_visible()
    [given] = school.desk.assignments()
    assert given.orders.is_released and given.work.minutes == 20
    assert given.work.items[9] == OwnQuestion("number", PROMPT, "8!/(3!5!)", wrong=(("336", "Does order matter?"),))

    press(page, "Assign")
    page.get_by_text("Work that you have set").click()
    press(page, "Use again")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save as a file").click()
    assert read_coursework(read_json(saved.value.path())) == given.work
    press(page, "Copy to 9C")
    expect(page).to_have_url(re.compile(other.code))
    press(page, "Remove item 11")
    expect(page.get_by_text("10 items · 10 marks")).to_be_visible()
    pick(page, "A file")
    page.locator("input[type=file]").set_input_files(saved.value.path())
    expect(page.get_by_text("11 items · 11 marks")).to_be_visible()
