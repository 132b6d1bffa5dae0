"""The lessons with no code: what only a browser can show. `tests/pages/test_lessons.py` has the rest."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.harness import PHONE, Server
from tests.puzzles.solving import solutions
from triolearn import course
from triolearn.course.answers import Choice, Marked, Question
from triolearn.course.outline import Task

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}


def question(page, label):
    return page.locator(f'.pg-question[data-label="{label}"]')


def answer(page, label, text):
    question(page, label).get_by_role("textbox").fill(text)
    question(page, label).get_by_role("button", name=re.compile("Check|Keep it")).click()
    return question(page, label).locator(".pg-reply")


def test_a_student_on_a_phone_answers_with_the_keys_and_comes_back_after_a_restart(visit, tmp_path):
    with Server(tmp_path) as server:
        page = visit(PHONE, at=server).open("explore").page
        page.get_by_role("link", name=re.compile("^Find every tile")).tap()
        expect(answer(page, "1a", "about 100")).to_contain_text("Your guess is kept")
        expect(answer(page, "1b", "000, 111")).to_be_in_viewport()
        expect(page.locator(".pg-root > [aria-live]")).to_contain_text("there is more")
        page.get_by_role("link", name="Next: Build them").tap()
        expect(page.get_by_role("heading", name="Build them")).to_be_in_viewport()
        page.get_by_role("button", name="Add this tile").tap()
        expect(answer(page, "2b", "<b>By</b> **smallest**")).to_contain_text("Kept.")

        asked = question(page, "2a")
        box = asked.get_by_role("textbox")
        box.tap()
        asked.get_by_role("button", name="Combinations").tap()
        page.keyboard.type("5,3)")
        for name in "Divided by", "Open bracket", "Close bracket":
            asked.get_by_role("button", name=name).tap()
        page.keyboard.press("ArrowLeft")
        page.keyboard.type("1")
        asked.get_by_role("button", name="Factorial").tap()
        expect(box).to_have_value("C(5,3)/(1!)")
        expect(box).to_be_focused()
        expect(asked.locator("math")).to_have_text("(53)1!")
        expect(asked.locator(".pg-reply")).to_be_empty()
        assert "56" not in page.locator(".pg-main").inner_text()

        server.kill()
        server.__enter__()
        page.reload()
        expect(page.get_by_text("You have found 1 tile").first).to_be_visible()
        expect(question(page, "2b").get_by_role("textbox")).to_have_value("<b>By</b> **smallest**")
        expect(asked.locator("math")).to_have_text("(53)1!")
        expect(asked.locator(".pg-reply")).to_be_empty()
        box.press("Enter")
        expect(asked.locator(".pg-reply")).to_contain_text("Right.")
        page.get_by_role("link", name="All lessons").tap()
        expect(page.get_by_text("Done: 3 of 11")).to_be_visible()
    assert "Traceback" not in server.output()


def test_a_projector_shows_the_board_beside_its_question_and_clears_both(visit):
    player = visit(PROJECTOR).open("explore?lesson=6&step=3&projector=1")
    page = player.page
    for whole in player.root, question(page, "3a"), page.get_by_role("link", name="Next:"):
        expect(whole).to_be_in_viewport(ratio=0.99)
    assert (
        question(page, "3a").bounding_box()["x"] < PROJECTOR["viewport"]["width"] / 3 < player.root.bounding_box()["x"]
    )
    _solve(player, next(block for block in course.lesson(6).steps[2].blocks if isinstance(block, Task)).puzzle())
    question(page, "3a").get_by_role("textbox").fill("27")
    page.get_by_role("button", name="Clear").click()
    expect(question(page, "3a").get_by_role("textbox")).to_have_value("")
    expect(player.find("[data-tile]")).to_have_count(10)

    player.open("explore?lesson=3&step=4&projector=1")
    page.get_by_role("button", name="Show it now").click()
    expect(page.locator(".pg-seen > .pg-picture").nth(1)).to_be_in_viewport(ratio=0.9)
    assert violations(page) == []


@pytest.mark.parametrize(
    "lesson",
    [
        pytest.param(each, id=each.stem, marks=() if each.number == 6 else pytest.mark.long)
        for each in map(course.lesson, course.NUMBERS)
    ],
)
def test_a_lesson_can_be_finished(visit, lesson):
    player = visit().open(f"explore?lesson={lesson.number}")
    page = player.page
    for step in lesson.steps:
        expect(page.get_by_role("heading", name=step.title)).to_be_visible()
        for block in step.blocks:
            if isinstance(block, Task):
                _solve(player, block.puzzle())
            elif isinstance(block, Question):
                label = lesson.label_of(block)
                if isinstance(block, Choice):
                    question(page, label).locator(f'[value="{block.model_answer()}"]').click()
                else:
                    answer(page, label, block.model_answer() if isinstance(block, Marked) else "1")
                expect(question(page, label)).to_have_attribute("data-tone", "right" if block.is_marked else "kept")
        page.get_by_role("link", name=re.compile("^(Next|Finish)")).click()
    player.open("explore")
    expect(page.get_by_role("link", name=re.compile(r"Done: (\d+) of \1 Look again"))).to_be_visible()


def _solve(player, puzzle):
    found = solutions(puzzle)
    for move in found[0] if found else ():
        player.moving(lambda move=move: player.lay_freely(move))
    if not found:
        player.action("impossible").click()
    expect(player.find(".tl-lead")).to_have_text("Solved!")


def test_a_second_tap_before_the_reply_does_not_turn_the_tile_back(visit):
    player, held = visit(), []
    page = player.page

    def hold_replies(socket):
        server = socket.connect_to_server()
        server.on_message(lambda message: held.append(lambda: socket.send(message)) if held else socket.send(message))

    page.route_web_socket(re.compile("channel"), hold_replies)
    player.open("explore?lesson=3&step=2")
    turn = page.locator('[data-piece="tile"] > .pg-reach')
    expect(turn).to_be_visible()
    held.append(lambda: None)
    for _ in range(2):
        turn.click()
    while held:
        held.pop(0)()
    expect(page.get_by_text("Different pictures so far: 3").first).to_be_visible()
