"""The teacher's desk and the projector, while the class changes elsewhere."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.harness import choose
from tests.browser.test_class import press
from tests.classroom.school import School
from tests.classroom.test_tables import TERMS
from triolearn.classroom import tables
from triolearn.puzzles.pack import stock
from triolearn.storage.database import open_database

WALL = {"viewport": {"width": 1280, "height": 720}}
_OFF_THE_SCREEN = """nodes => nodes.filter(node => {
    const box = node.getBoundingClientRect();
    const isCut = node.matches(".names *") && node.scrollWidth > node.clientWidth;
    return box.bottom > innerHeight || box.right > innerWidth || isCut;
}).map(node => node.textContent)"""


@pytest.fixture
def school(server, monkeypatch):
    monkeypatch.setenv("TRIOLEARN_HOME", str(server.home))
    engine = open_database()
    yield School(engine)
    engine.dispose()


def test_the_desk_follows_the_class_and_keeps_what_is_being_typed(visit, school):
    school.desk.add_roster(["Al", "O'Neill", "![x](http://127.0.0.1:9/x.png)", "Bo"])
    al, _oneill, _odd, bo = school.desk.pupils()
    page = visit().open("teach").page
    page.get_by_text("I have a key").click()
    page.get_by_role("textbox", name=re.compile("key", re.IGNORECASE)).fill(school.key)
    press(page, "Open my classes")
    press(page, "Students")
    page.get_by_label("Paste names").fill("Pasted Name")
    page.get_by_text("One student is here under two names").click()
    choose(page, "Move the work of", "Bo")
    box = page.get_by_role("textbox", name="Name of O'Neill", exact=True)
    box.fill("Seán O'")

    school.student("D'Arcy")
    school.desk.remove(al.id)
    school.desk.rename(bo.id, "Bob")
    expect(page.get_by_label("Name of D'Arcy")).to_be_visible()
    expect(page.get_by_label("Name of Bob")).to_have_value("Bob")
    expect(page.get_by_label("Name of Al")).to_have_count(0)
    expect(page.get_by_label("Paste names")).to_have_value("Pasted Name")
    expect(box).to_have_value("Seán O'")
    page.keyboard.type("Neill\n")
    expect(page.get_by_label("Name of Seán O'Neill")).to_be_visible()
    assert [pupil.name for pupil in school.desk.pupils()][::2] == ["Seán O'Neill", "Bob"]
    assert page.locator("img[src*='x.png'], [aria-label*='\\\\'], [title*='\\\\']").count() == 0

    press(page, "Assign")
    press(page, "Add the whole lesson")
    page.get_by_role("spinbutton", name=re.compile("^year")).fill("2001")
    press(page, "Set as homework")
    expect(page.get_by_text("That due date has passed").first).to_be_visible()
    assert school.desk.assignments() == []

    page.goto(page.url.partition("teach")[0] + "explore?lesson=1&step=1")
    expect(page.get_by_role("textbox", name=re.compile(r"^1a\.? How many"))).to_be_visible()


def test_the_projector_follows_the_name_and_shows_everyone(visit, school):
    page = visit(WALL).open(f"projector?code={school.info.code}").page
    press(page, "Ask to be the projector")
    expect(page.get_by_text("Ask your teacher")).to_be_visible()
    school.desk.approve(school.desk.requests()[0])
    expect(page.get_by_text("0 have joined")).to_be_visible()
    for number in range(40):
        school.student(f"María Guadalupe Etxeberria Olano {number}")
    school.assign([stock()["count-1-001"]])
    school.desk.pause(True)
    school.desk.rename_class("Year 10")
    expect(page.get_by_role("heading", name="Year 10")).to_be_visible()
    expect(page.locator(".names bdi")).to_have_count(40)
    assert page.locator(".names bdi, .code").evaluate_all(_OFF_THE_SCREEN) == []
    for size in 2, 3, 4:
        tables.split(school.desk, TERMS, size, Random(1))
        expect(page.locator(".standings section")).to_have_count(-(-40 // size))
        assert page.locator(".standings section").evaluate_all(_OFF_THE_SCREEN) == []
