"""What only a browser shows of practice: the focus, and that leaving the box is no try."""

from datetime import date

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.tables import database
from triolearn.course.mastery.record import Record
from triolearn.course.practice import Question
from triolearn.storage.lessons import SavedLessons


def test_enter_checks_and_enter_goes_on_and_leaving_the_box_is_no_try(visit, server):
    page = visit().open("practice").page
    page.get_by_role("link", name="The product rule").click()
    box = page.get_by_role("textbox")
    expect(box).to_be_focused()
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "triolearn_visitor")

    def stored():
        return Record.read(SavedLessons(database(server), token, date.today).states("practice")["product-rule"])

    def enter(typed, then):
        page.keyboard.type(str(typed))
        page.keyboard.press("Enter")
        expect(then).to_be_focused()

    enter(Question.from_json(stored().turn.question).answer, page.get_by_role("button", name="Next question"))
    enter("", box)
    expect(box).to_have_value("")
    page.keyboard.type("98765")
    page.get_by_role("button", name="Try a smaller one").click()
    expect(page.get_by_role("heading", name="A smaller one")).to_be_visible()
    assert (stored().run, stored().turn.tries) == (1, ())
    page.get_by_role("button", name="Show the solution").press("Enter")
    expect(page.get_by_role("button", name="Next step")).to_be_focused()
    assert violations(page) == []
