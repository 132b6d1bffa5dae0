"""What only a browser shows of the house rules form: typing, the focus, and the way from the teacher's desk."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.harness import PHONE


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def test_a_number_is_kept_however_the_form_is_left(visit):
    page = visit(PHONE).open("rules").page
    hexagon = page.get_by_label("Bonus for a hexagon")

    def leave_and_return():
        page.get_by_role("link", name="Play", exact=True).tap()
        expect(hexagon).to_have_count(0)
        page.go_back()

    def reload():
        page.reload()
        press(page, "House rules")
        press(page, "Done")

    for bonus, leave in enumerate((leave_and_return, reload, lambda: press(page, "Done")), 21):
        press(page, "House rules")
        hexagon.fill(str(bonus))
        leave()
        expect(page.get_by_text(f"Bonus for a hexagon: {bonus}. The preset has: 50.")).to_be_visible()
    expect(page.get_by_role("button", name="House rules")).to_be_focused()

    page.keyboard.press("Enter")
    page.get_by_label("Largest number on a tile").select_option("2")
    expect(page.get_by_text("2 hands of 7 need 14 tiles, but the set has only 10.")).to_be_in_viewport()
    assert violations(page) == []
    press(page, "Deal smaller hands")
    expect(page.get_by_label("Tiles each, with 2 players")).to_have_value("3")
    hexagon.fill("33")
    hexagon.press("Enter")
    expect(page.get_by_role("heading", name="Hexagon! 0 + 1 + 2 + 33 = 36")).to_be_attached()
    expect(hexagon).to_be_focused()


def test_the_desk_leads_to_the_form_and_back(visit):
    page = visit().open("teach").page
    press(page, "Make a class")
    press(page, "Print")
    expect(page.get_by_role("button", name="Pause everyone")).to_be_visible()
    page.get_by_role("link", name="House rules").click()
    page.get_by_label("Bonus for a hexagon").fill("33")
    press(page, "Done")
    expect(page.get_by_text("Bonus for a hexagon: 33. The preset has: 50.")).to_be_visible()
    expect(page.get_by_role("button", name="Rules on one page")).to_be_visible()
