"""The lessons with no code."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, Server
from tests.course.lessons import LESSONS
from tests.puzzles.solving import solutions
from triolearn.course.answers import Choice, Marked, Question
from triolearn.course.outline import Task


def box(page, label):
    return page.locator(f".st-key-question_{label}")


def answer(page, label, text):
    box(page, label).get_by_role("textbox").fill(text)
    box(page, label).get_by_role("button").click()
    return box(page, label).locator(".tl-reply")


def test_a_student_on_a_phone_builds_tiles_answers_and_comes_back_after_a_restart(visit, tmp_path):
    with Server(tmp_path) as server:
        player = visit(PHONE, at=server).open("explore")
        page = player.page
        expect(page.get_by_text("Why that many?")).to_be_visible()
        page.get_by_role("button", name="Start").first.tap()
        expect(answer(page, "1a", "about 100")).to_contain_text("Your guess is kept")
        expect(answer(page, "1b", "000, 111")).to_contain_text("there is more")
        page.get_by_role("button", name="Next: Build them").tap()
        expect(page.get_by_role("heading", name="Build them")).to_be_in_viewport()
        page.get_by_role("button", name="Add this tile").tap()
        expect(page.get_by_text("You have found 1 tile")).to_be_visible()
        page.get_by_role("button", name="Add this tile").tap()
        expect(page.locator(".tl-reply").get_by_text("Which corner could you change?")).to_be_visible()
        page.locator(".st-key-1_0_build_right_0").get_by_text("1", exact=True).tap()
        expect(page.get_by_role("img", name="0-1-1")).to_be_visible()
        page.get_by_role("button", name="Add this tile").tap()
        expect(page.get_by_text("You have found 2 tiles")).to_be_visible()
        expect(answer(page, "2a", "11")).to_contain_text("right up to turning")
        expect(answer(page, "2b", "<b>By</b> **smallest**")).to_contain_text("Kept.")
        assert "56" not in page.locator("body").inner_text()
        server.kill()
        server.__enter__()
        page.reload()
        expect(page.get_by_text("You have found 2 tiles")).to_be_visible()
        expect(box(page, "2a").locator(".tl-reply")).to_contain_text("right up to turning")
        expect(box(page, "2b").get_by_role("textbox")).to_have_value("<b>By</b> **smallest**")
        expect(answer(page, "2a", "C(5,3)")).to_contain_text("Right.")

        page.get_by_role("button", name="Projector").tap()
        expect(page.get_by_text("You have found 0 tiles")).to_be_visible()
        expect(answer(page, "2a", "27")).to_contain_text("Is that a new tile?")
        page.get_by_role("button", name="Clear").tap()
        expect(box(page, "2a").get_by_role("textbox")).to_have_value("")
        expect(player.open("explore").page.get_by_text("Done: 3 of 11")).to_be_visible()
        expect(player.open("puzzles").find(".tl-task")).to_contain_text("hexagon")
    assert "Traceback" not in server.output()


@pytest.mark.parametrize(
    "lesson",
    [pytest.param(each, id=each.stem, marks=() if each.number in (2, 6) else pytest.mark.long) for each in LESSONS[:7]],
)
def test_a_lesson_can_be_finished(visit, lesson):
    player = visit().open(f"explore?lesson={lesson.number}")
    page = player.page
    for step in lesson.steps:
        expect(page.get_by_role("heading", name=step.title)).to_be_visible()
        for block in step.shown_without_code():
            if isinstance(block, Task):
                _solve(player, block.puzzle())
            elif isinstance(block, Choice):
                choice = box(page, lesson.label_of(block))
                choice.get_by_text(block.lettered()[block.model_answer()], exact=True).click()
                expect(choice.locator(".tl-right")).to_be_visible()
            elif isinstance(block, Question):
                reply = answer(page, lesson.label_of(block), block.model_answer() if isinstance(block, Marked) else "1")
                expect(reply).to_have_class(re.compile("tl-right" if block.is_marked else "tl-kept"))
        page.get_by_role("button", name=re.compile("^(Next:|Finish)")).click()
    expect(page.get_by_text(re.compile(r"Done: (\d+) of \1$"))).to_be_visible()
    expect(page.locator(f".st-key-lesson_{lesson.number}").get_by_role("button")).to_have_text("Look again")


def test_a_lesson_with_only_a_wrong_try_has_been_begun(visit):
    player = visit(PHONE).open("explore?lesson=1")
    expect(answer(player.page, "1b", "1) 0-0-0 2) 1-1-1")).to_contain_text("there is more")
    page = player.open("explore").page
    expect(page.locator(".st-key-lesson_1").get_by_role("button")).to_have_text("Continue")
    expect(page.locator(".st-key-lesson_2").get_by_role("button")).to_have_text("Start")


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

    page.route_web_socket(re.compile("stream"), hold_replies)
    player.open("explore?lesson=3&step=2")
    turn = page.get_by_role("button", name="Turn", exact=True)
    expect(turn).to_be_visible()
    held.append(lambda: None)
    for _ in range(2):
        turn.click()
        page.wait_for_timeout(700)
    while held:
        held.pop(0)()
    expect(page.get_by_text("Different pictures so far: 3")).to_be_visible()


def test_a_wrong_address_says_what_there_is(visit):
    player = visit()
    expect(player.open("explore?lesson=8").page.get_by_role("alert")).to_contain_text("There is no lesson 8")
    expect(player.open("explore?lesson=1&step=x").page.get_by_role("alert")).to_contain_text("1, 2, 3, 4 or 5")
