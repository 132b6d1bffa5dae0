"""What only a browser shows of a test: the clock, what is kept as it is typed, and a restart."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.harness import PHONE, Server
from tests.browser.tables import database, give_token
from tests.classroom.school import School
from tests.coursework.samples import ORDER, a_test


def begin(player, school, name):
    school.student(name, give_token(player).token)
    return start(player.open(f"class?code={school.info.code}").page)


def start(page):
    page.get_by_role("button", name="Start the test").click()
    expect(page.get_by_role("heading", name="Question 1 of 6")).to_be_visible()
    return page


def turn_to(page, number):
    page.get_by_role("link", name=re.compile(f"^Question {number}")).click()
    expect(page.get_by_role("heading", name=f"Question {number} of 6")).to_be_visible()
    return page


def save(page, typed):
    page.get_by_role("textbox").fill(str(typed))
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".pg-reply")).to_contain_text(f"Saved: {typed}")


def seconds(page):
    minutes, rest = page.get_by_role("timer").inner_text().split(":")
    return 60 * int(minutes) + int(rest)


def test_the_clock_counts_down_and_what_is_typed_is_kept_without_using_a_try(visit, server):
    school = School(database(server))
    work = school.assign(a_test(minutes=20))
    page = begin(visit(PHONE), school, "Ana")
    expect(page.get_by_role("timer")).to_have_text(re.compile("19:5"))
    turn_to(page, 3).get_by_role("textbox").fill("C(8,3)")
    turn_to(page, 6).get_by_role("textbox").press_sequentially("Six orders.")
    expect(page.locator(".pg-reply")).to_contain_text("Saved.")
    [marks] = school.desk.marks(work).values()
    assert (marks.final, marks["question:6"].answer) == (2, "Six orders.")
    expect(turn_to(page, 3).locator(".pg-reply")).to_contain_text("Once saved")
    save(page, 336)
    expect(page.get_by_role("textbox")).not_to_be_editable()
    assert violations(page) == []
    register = school.desk.register(work)
    register.end_test(), register.release_feedback()
    expect(page.get_by_text(ORDER)).to_be_visible()
    assert violations(page) == []


@pytest.mark.long
def test_three_phones_of_which_one_guesses_reloads_and_changes_device(visit, tmp_path):
    with Server(tmp_path) as server:
        visit(at=server).open().page.locator(".pg-card").first.wait_for()  # The database is made at the first visit.
        school = School(database(server))
        work = school.assign(a_test(minutes=20))
        ana, bo, cy = (begin(visit(PHONE, server), school, name) for name in ("Ana", "Bo", "Cy"))
        asked = [page.locator(".pg-prompt").inner_text() for page in (ana, bo, cy)]
        assert len(set(asked)) == 3
        ids = [pupil.id for pupil in school.desk.pupils()]
        for page, student in zip((ana, bo), ids, strict=False):
            save(page, school.desk.marks(work)[student]["question:1"].dealt.answer)
        save(cy, 1)
        cy.reload()
        expect(cy.get_by_role("textbox")).not_to_be_editable()
        cy.goto(f"{server.url}/practice?skill=combinations")
        expect(cy.get_by_role("button", name="Hand in the test")).to_be_visible()
        left = seconds(cy)
        server.kill()
    with server:
        other = visit(PHONE, server).open(f"class?code={school.info.code}").page
        other.get_by_role("textbox").fill("Cy")
        other.keyboard.press("Enter")
        other.get_by_role("button", name="I am Cy, on another device").click()
        expect(other.get_by_text("Ask your teacher")).to_be_visible()
        school.desk.approve(school.desk.requests()[0])
        expect(turn_to(other, 1).locator(".pg-prompt")).to_have_text(asked[2])
        expect(other.locator(".pg-reply")).to_contain_text("Saved: 1")
        assert left - 120 < seconds(other) < left
        save(turn_to(ana, 3), 56)
        register = school.desk.register(work)
        register.end_test(), register.release_feedback()
        for page, points in (ana, 3), (bo, 1), (other, 0):
            expect(page.get_by_text(f"Mark: {points} out of 9")).to_be_visible()
    assert "Traceback" not in server.output()
