"""Taps, half-typed answers and teachers' keys, which only a browser can lose."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, PHONE, Server
from tests.browser.test_class import press
from triolearn import course


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_typing_and_then_moving_on_at_once_loses_neither(visit, device):
    steps = course.lesson(1).steps
    player = visit(device).open("explore?lesson=1&step=2")
    page = player.page
    touch = (lambda button: button.tap()) if device is PHONE else (lambda button: button.click(delay=250))
    box = page.get_by_role("textbox", name=re.compile("^2b"))
    for typed in "345":
        box.fill(typed)
        touch(page.get_by_role("link", name="Next:"))
        expect(page.get_by_role("heading", name=steps[2].title)).to_be_visible()
        expect(page).to_have_url(re.compile("step=3"))
        touch(page.get_by_role("link", name="Back", exact=True))
        expect(box).to_have_value(typed)

    box.fill("by the smallest")
    touch(page.get_by_role("button", name="Add this tile"))
    expect(page.get_by_text("You have found 1 tile").first).to_be_visible()
    page.reload()
    expect(page.locator('[data-label="2b"] .pg-reply')).to_contain_text("Kept.")
    expect(box).to_have_value("by the smallest")

    # Not sent yet, and still there after a reload.
    box.fill("half a thou")
    page.reload()
    expect(page.get_by_role("heading", name=steps[1].title)).to_be_visible()
    expect(box).to_have_value("half a thou")

    touch(page.get_by_role("link", name=f"Step {len(steps)}:"))
    expect(page.get_by_role("heading", name=steps[-1].title)).to_be_visible()
    page.get_by_role("textbox").first.fill("7")
    touch(page.get_by_role("link", name="Next lesson"))
    expect(page.get_by_role("heading", name=steps[-1].title)).to_have_count(0)
    expect(page).not_to_have_url(re.compile("step="))
    page.go_back()
    expect(page.get_by_role("textbox").first).to_have_value("7")


def test_typing_and_going_back_while_the_server_restarts_loses_neither(visit, tmp_path):
    first, second = (step.title for step in course.lesson(1).steps[:2])
    with Server(tmp_path) as server:
        page = visit(PHONE, at=server).open("explore?lesson=1&step=1").page
        page.get_by_role("link", name="Next:").tap()
        box = page.get_by_role("textbox", name=re.compile("^2b"))
        expect(box).to_be_visible()
        server.kill()
    box.fill("by the smallest")
    page.go_back()
    with server:
        expect(page.get_by_role("heading", name=first)).to_be_visible()
        page.go_forward()
        expect(box).to_have_value("by the smallest")
        page.evaluate("document.title = 'Streamlit'")
        expect(page).to_have_title(re.compile(f"^{second}"))


def test_two_teachers_share_a_computer_and_each_keeps_her_own_classes(visit):
    def teacher_of(name):
        page = visit().open("teach").page
        page.get_by_label("The name of the class").fill(name)
        with page.expect_response(lambda reply: "triolearn_teacher" in (reply.header_value("set-cookie") or "")):
            press(page, "Make a class")
        return page, next(each for each in page.context.cookies() if each["name"] == "triolearn_teacher")

    def classes_at(page):
        press(page, "Classes")
        expect(page.get_by_role("button", name="New class")).to_be_visible()
        return page.get_by_role("button", name=re.compile("^Year")).all_inner_texts()

    (shared, hers), (own, his) = teacher_of("Year 7"), teacher_of("Year 9")
    assert hers["httpOnly"]
    assert "triolearn" not in shared.evaluate("document.cookie")
    assert classes_at(shared) == ["Year 7"]
    press(shared, "I have another key")
    shared.get_by_label("Your teacher's key", exact=True).fill(his["value"])
    with shared.expect_response(lambda reply: "triolearn_teacher" in (reply.header_value("set-cookie") or "")):
        press(shared, "Open my classes")
    shared.reload()
    assert classes_at(shared) == ["Year 9"]
    own.reload()
    assert classes_at(own) == ["Year 9"]

    # She never saved her key, and still gets back in. Another tab follows.
    other_tab = shared.context.new_page()
    other_tab.goto(shared.url)
    expect(other_tab.get_by_role("heading", name="Year 9")).to_be_visible()
    press(shared, "I have another key")
    press(shared, "Go back to the key of Year 7")
    expect(other_tab.get_by_role("heading", name="Year 7")).to_be_visible()
    assert classes_at(shared) == ["Year 7"]
