"""A toy's gestures by touch, by mouse and by keyboard."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.harness import PHONE

# How far from upright and unmirrored the large tile's numerals are.
SLANT = """tile => Math.max(...[...tile.querySelectorAll('text')].map((text) => {
  const { a, b, c, d } = text.getScreenCTM();
  return Math.abs(a - d) + Math.abs(b) + Math.abs(c) + (a < 0);
}))"""
SETTLED = "toy => Promise.allSettled(toy.getAnimations({ subtree: true }).map((motion) => motion.finished))"


def middle(page, selector):
    page.locator(".pg-toy").evaluate(SETTLED)
    target = page.locator(selector).first
    target.evaluate("node => node.closest('svg').scrollIntoView({ block: 'center' })")
    box = target.bounding_box()
    assert min(box["width"], box["height"]) >= 44
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def piece(page, name):
    return middle(page, f'[data-piece="{name}"] > .pg-reach')


def hears(page, words):
    expect(page.locator(".pg-root > [aria-live]")).to_contain_text(words)


def test_pieces_are_tapped_turned_flipped_and_moved_by_touch_mouse_and_keyboard(visit):
    phone = visit(PHONE).open("explore?lesson=3&step=3")
    page = phone.page
    top = piece(page, "top")
    for _ in range(4):
        page.touchscreen.tap(*top)
    hears(page, "4-1-2")
    page.touchscreen.tap(*piece(page, "flip"))
    hears(page, "4-2-1. Different pictures so far: 2")
    page.get_by_role("button", name="Turn 4-2-1").press("Space")
    hears(page, "1-4-2")
    start, end = piece(page, "top"), piece(page, "left")
    assert page.locator('[data-piece="tile"]').evaluate(SLANT) < 0.01
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()
    hears(page, "4-2-1")

    phone.open("explore?lesson=2&step=2")
    page.touchscreen.tap(*piece(page, "thing 0"))
    hears(page, "Picked up")
    assert violations(page, ".is-page") == []
    page.touchscreen.tap(*page.locator('[data-slot="0"]').evaluate(
        "slot => { const box = slot.getBoundingClientRect(); return [box.x + 20, box.y + 20]; }"
    ))  # fmt: skip
    hears(page, "This row is 0-1-4")
    finger, (x, y) = page.context.new_cdp_session(page), piece(page, "thing 7")
    for kind, across in ("touchStart", 0), ("touchMove", 20), ("touchMove", 45):
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x - across, "y": y}]})
    hears(page, "This row is 0-1-5")  # While the finger is still down.
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".pg-slot")).to_have_count(0)
    star = page.locator('[data-piece="thing 2"]')
    star.focus()
    for key in "Enter", "Escape", "Enter", "ArrowLeft", "ArrowLeft", "Enter":
        page.keyboard.press(key)
    hears(page, "This row is 0-1-3")
    expect(star).to_be_focused()

    page.emulate_media(reduced_motion="reduce")
    phone.open("explore?lesson=2&step=4")
    page.get_by_role("slider").press("ArrowRight")
    hears(page, "15 = 35")
    page.mouse.click(*piece(page, "2"))
    hears(page, "Tiles whose largest number is 2: 6")
    assert page.locator(".pg-toy").evaluate("toy => toy.getAnimations({ subtree: true }).length") == 0
