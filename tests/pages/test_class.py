"""A student's pages, while the teacher works at her desk."""

from datetime import date
from random import Random

import pytest

from tests.classroom.school import School
from tests.classroom.test_tables import TERMS
from tests.pages.tab import Tab
from tests.puzzles.solving import solutions
from triolearn.classroom import tables
from triolearn.engine.tiles import turns
from triolearn.puzzles.pack import stock

PUZZLES = [stock()["hexagon-1-001"], stock()["count-1-001"]]


@pytest.fixture
def school(engine):
    return School(engine)


def at_door(school, more=""):
    return Tab(school.engine, f"class?code={school.info.code}{more}")


def joined(school, name="Bo"):
    return at_door(school).use("name", name)


def has_menu(tab):
    return any(part.get("style") == "places" for part in tab.parts)


def solve(tab):
    [move] = solutions(PUZZLES[0])[0]
    return tab.move(
        "place", tile=str(move.tile), cell=str(move.cell), turn=turns(move.tile.numbers).index(move.numbers)
    )


def test_a_wrong_code_says_why_and_a_tables_code_leads_to_the_table(school):
    tab = Tab(school.engine, "class")
    assert "Type the class code first." in tab.use("code", " ").text
    assert "No class has the code CCCCCC" in tab.use("code", "cccccc").text
    assert tab.part("code")["value"] == "CCCCCC"
    assert tab.use("code", "CCCCC").part("That looks like a table's code. Go to the table")["to"] == "tables?code=CCCCC"
    assert "Your name" in tab.use("code", school.info.code.lower()).text
    assert (tab.use("name", " ").alert, len(tab.all("notice"))) == (None, 1)
    assert "You are Bo." in tab.use("name", "Bo").text
    assert tab.go("class").address == f"class?code={school.info.code}"
    assert "You are Bo." in tab.use("Join another class").use("Go to 9B").text


def test_a_picked_name_is_confirmed_and_a_second_device_waits_for_approval(school):
    school.desk.add_roster(["Al", "Bo"])
    first = at_door(school).use("Al").use("Back").use("Bo").use("I am Bo")
    assert "You are Bo." in first.text
    second = at_door(school).use("name", "bo").use("I am Bo, on another device")
    [request] = school.desk.requests()
    assert request.ticket in second.text and not second.visit.poll()
    school.desk.approve(request)
    assert "You are Bo." in second.poll().text
    assert "Tap your name" in first.poll().text
    assert "You are Bo (2)." in first.use("name", "Bo").use("No, I am new here: Bo").text
    assert "Tap your name" in first.use("Leave on this device").text


def test_names_stay_still_as_others_join(school):
    school.desk.add_roster(["Al", "Bo"])
    tab = at_door(school)
    at_door(school).use("Al").use("I am Al")
    assert not tab.visit.poll()


def test_new_work_opens_once_with_no_menu_and_its_card_shows_the_progress(school):
    tab = joined(school)
    assert has_menu(tab) and "You are in." in tab.text and not tab.visit.poll()
    work = school.assign(PUZZLES)
    assert tab.poll().address == f"class?code={school.info.code}&work={work.id}&puzzle=1"
    assert not has_menu(tab)
    assert "Done: 0 of 2" in tab.use("My work").poll().text
    assert solve(tab.use("Work")).move("next").address.endswith("puzzle=2")
    assert "Done: 1 of 2" in tab.use("Skip").text  # No other is left to go on to.
    assert "<svg" in tab.part("Work")["parts"][0]["svg"]
    assert tab.part("Work")["to"].endswith("puzzle=2")
    assert tab.use("1 ✓").board["lead"] == "Solved!"


def test_homework_waits_on_the_list_and_a_link_to_it_outlasts_joining(school):
    work = school.assign(PUZZLES, due=date.today())
    assert "Homework, due" in joined(school).text
    assert at_door(school, f"&work={work.id}&puzzle=2").use("name", "Cy").address.endswith("puzzle=2")


@pytest.mark.parametrize("change", ["work", "tables"])
def test_what_is_being_typed_outlives_a_pause_and_a_call_elsewhere(school, change):
    tab, lesson = joined(school), school.assign(1)
    typing_at = tab.poll().use("next_step").address
    school.desk.pause(True)
    assert "Paused" in tab.poll().text
    assert "paused" in tab.use("2b", "Half a", typed=True).alert
    if change == "work":
        school.assign(PUZZLES)
    else:
        tables.split(school.desk, TERMS, 2, Random(1))
    school.desk.pause(True)
    assert tab.poll().address == typing_at
    school.desk.pause(False)
    assert tab.poll().board and "Paused" not in tab.text
    tab.visit.handle({"to": "question_sure", "value": "Half a thought", "at": typing_at, "typed": True})
    assert "Half a thought" in str(school.device(tab.token).slots(lesson)("sure").read())


def test_a_phone_that_wakes_to_new_work_is_told_to_keep_what_was_being_typed(school):
    tab = joined(school)
    school.assign(1)
    typing_at = tab.poll().use("next_step").address
    school.assign(PUZZLES)
    woken = tab.reloaded()
    woken.visit.handle({"to": "question_sure", "value": "Half a thought", "at": typing_at, "typed": True})
    assert woken.look().screen["dropped"]
    assert not woken.go(typing_at).use("2b", "Half a thought", typed=True).screen["dropped"]


def test_a_student_goes_to_each_new_table_and_then_back_to_the_same_puzzle(school):
    school.assign(PUZZLES)
    tab = joined(school).use("Skip")
    working_at, seen = tab.address, set()
    for _split in range(2):
        tables.split(school.desk, TERMS, 2, Random(1))
        assert tab.poll().screen["title"] == "Table 1"
        seen.add(tab.board["revision"].partition("-")[0])
    assert len(seen) == 2 and tab.reloaded().screen["title"] == "Table 1"
    tables.end_tables(school.desk)
    assert tab.poll().address == working_at and tab.alert is None


def test_work_a_student_or_a_class_that_has_gone_leaves_no_dead_page(school):
    work, tab = school.assign(PUZZLES), joined(school)
    school.desk.withdraw(work.id)
    assert "You are in." in tab.poll().text
    school.desk.remove(school.desk.pupils()[0].id)
    assert "Your name" in tab.poll().text
    tab.use("name", "Bo")
    school.desk.delete_class()
    assert "has been deleted" in tab.poll().text
