"""A family's rules, from the form to the board, the Rules page and a shared table."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.harness import PHONE, choose
from triolearn import Rules


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def test_a_number_is_kept_however_the_form_is_closed(visit):
    page = visit(PHONE).open().page
    form = page.get_by_role("dialog")
    ways = (
        lambda: page.keyboard.press("Escape"),
        lambda: form.get_by_role("button", name="Close").tap(),
        lambda: page.touchscreen.tap(3, 300),
    )
    for bonus, close in enumerate(ways, 21):
        press(page, "House rules")
        expect(form.get_by_role("button", name="Done")).to_be_attached()
        form.get_by_label("Bonus for a hexagon").fill(str(bonus))
        close()
        expect(page.get_by_text(f"Bonus for a hexagon: {bonus}. The preset has: 50.")).to_be_visible()
        expect(form).to_have_count(0)


def test_house_rules_are_mended_remembered_and_followed(visit):
    player = visit().open()
    page, form = player.page, player.page.get_by_role("dialog")
    press(page, "House rules")
    choose(page, "Largest number on a tile", "2 (10 tiles)")
    expect(form.get_by_text("Changed. The preset has: 5 (56 tiles)")).to_be_visible()
    expect(form.get_by_role("alert")).to_have_text("2 hands of 7 need 14 tiles, but the set has only 10.")
    assert violations(page, '[role="dialog"]') == []
    press(form, "Deal smaller hands")
    expect(form.get_by_role("alert")).to_have_count(0)
    expect(form.get_by_label("Tiles each, with 2 players").first).to_have_value("3")
    expect(form.get_by_label("Tiles each, with 2 players")).to_have_count(1)
    hexagon = form.get_by_label("Bonus for a hexagon")
    hexagon.fill("33")
    hexagon.press("Enter")
    expect(form.get_by_text("Changed. The preset has: 50")).to_be_visible()
    expect(hexagon).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_text("Rules: Default, with 5 house rules")).to_be_visible()

    page.reload()
    choose(page, "Players", "4")
    expect(page.get_by_role("alert")).to_contain_text("With 4 players, a round earns so little")
    expect(page.get_by_role("button", name="Start this match")).to_be_disabled()
    press(page, "Play 3 rounds")
    expect(page.get_by_role("button", name="Start this match")).to_be_enabled()
    press(page, "Play against a bot")
    expect(player.find(".tl-hand-tile")).to_have_count(3)
    rules = Rules(max_number=2, hand_sizes=(3, 2, 2), hexagon_bonuses=(33, 60, 70), rounds=3)
    assert player.stored().match.rules == rules

    page.get_by_role("link", name="Tables").click()
    page.get_by_label("Your name").fill("Ana")
    press(page, "Open the table")
    code = page.locator(".invitation .code").inner_text()
    guest = visit(PHONE).open(f"tables?code={code}").page
    ours = guest.get_by_text("Bonus for a hexagon: 33. The preset has: 50.")
    expect(ours).to_be_visible()
    expect(guest.get_by_text("Default, with 5 house rules · 3 rounds")).to_be_visible()
    press(page, "Start with 3 bots")
    guest.get_by_role("button", name="Rules").tap()
    expect(ours).to_be_visible()

    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_role("radio", name="Your table")).to_be_checked()
    expect(page.get_by_role("heading", name="Hexagon! 0 + 1 + 2 + 33 = 36")).to_be_visible()
    page.get_by_text("Your next match").click()
    press(page, "House rules")
    press(form, "Back to the preset")
    expect(form.get_by_text("Changed.")).to_have_count(0)
    press(form, "Done")
    expect(page.get_by_text("Double hexagon! 1 + 5 + 5 + 60 = 71")).to_be_visible()
