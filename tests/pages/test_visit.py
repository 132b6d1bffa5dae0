import logging

import pytest
from sqlalchemy import insert

from tests.pages.tab import Tab
from triolearn import TriolearnError
from triolearn.pages import routes
from triolearn.pages.controls import button, choice, field
from triolearn.pages.page import Page, go
from triolearn.pages.parts import text
from triolearn.pages.visit import Visit
from triolearn.storage.database import open_database
from triolearn.storage.schema import edition
from triolearn.storage.transactions import change


class Trial(Page):
    fault = None

    def title(self):
        return "Trial"

    def parts(self):
        if Trial.fault:
            raise Trial.fault
        notes, step = self.visitor.memory.setdefault("notes", []), self.number("step")
        yield text(f"Step {step}: {notes}")
        yield button("next", "Next", lambda: go(f"about?step={step + 1}"))
        yield field("box", "Box", "", notes.append, longest=5)
        yield choice("pick", "Pick", {1: "One"}, None, notes.append)


@pytest.fixture
def tab(monkeypatch):
    monkeypatch.setattr(routes, "maker_at", lambda _path: Trial)
    monkeypatch.setattr(Trial, "fault", None)
    engine = open_database()
    yield Tab(engine, "about")
    engine.dispose()


def test_a_late_tap_is_dropped_and_late_text_is_not(tab):
    tab.use("next").use("next", at="about").use("box", "late", at="about", typed=True)
    assert "Step 2: ['late']" in tab.text


def test_an_action_gets_only_what_was_on_offer(tab):
    for key, value in ("pick", "2"), ("pick", ["1"]), ("box", 7), ("pick", "1"), ("box", "\ud83d and more"):
        tab.use(key, value)
    assert tab.visitor.memory["notes"] == [1, "? and"]


def test_in_an_outage_the_page_stays_and_says_why_and_then_carries_on(tab):
    Trial.fault = TriolearnError("storage_busy")
    assert tab.look().alert == str(Trial.fault)
    assert tab.part("box")
    Trial.fault = None
    assert tab.poll().alert is None
    assert not tab.visit.poll()


def test_a_fault_of_ours_is_logged_and_not_shown(tab, caplog):
    Trial.fault = KeyError("a hidden hand")
    with caplog.at_level(logging.ERROR):
        screen = str(Visit(tab.visitor, "about").screen())
    assert "Something went wrong" in screen
    assert "a hidden hand" in caplog.text and "a hidden hand" not in screen


def test_a_restore_starts_the_page_again(tab):
    tab.use("box", "gone")
    change(tab.visitor.engine, insert(edition).values(stamp="another"))
    assert "Step 1: []" in tab.poll().text
