"""Mixed work on a student's phone, and in the teacher's preview."""

import subprocess
import sys
from dataclasses import replace

import pytest

from tests.classroom.school import School
from tests.coursework.samples import MIXED, NUMBER, ORDER, a_test
from tests.pages.tab import Tab
from tests.pages.test_class import solve
from tests.pages.test_sitting import answer, box, hand_in, item, joined, student_id
from tests.storage.inside import contents
from triolearn.coursework import Coursework, Step
from triolearn.pages.student.preview import end_preview, preview_of


@pytest.fixture
def school():
    return School()


def test_a_student_goes_through_only_what_was_chosen_and_reads_the_comments(engine):
    school = School(engine)
    work, tab = school.assign(MIXED), joined(school)
    assert box(tab)["label"] == "1a" and "The whole box" in tab.text
    assert "outside the mark" in tab.use("next_step").text and box(tab)["label"] == "2a"
    assert "The product rule" in solve(tab.use("next_step")).move("next").text
    tab.use("Step 5: Question 5")
    assert "&lt;b&gt;" in tab.text and tab.all("picture") and box(tab)["counted"]
    assert ORDER in answer(tab, 336).text and "counts each hand" in answer(tab, 56).text
    assert "Your teacher will read it." in answer(tab.use("next_step").use("next_step"), "Six orders.").text
    assert "Done: 3 of 10" in tab.use("Finish").text
    assert "Mark: 3 out of 10" in tab.use("Marks").text and "At the first try: 1 out of 10" in tab.text
    school.desk.register(work).remark(student_id(school, tab), "question:7", 2, "Which six?")
    assert "Mark: 5 out of 10" in tab.poll().text and "Which six?" in tab.text
    assert "Your teacher · 2 out of 3" in tab.use("Question 7 ✓").text
    assert tab.use("My work").part("Marks and comments")


def test_two_lessons_that_use_one_name_keep_their_answers_apart(school):
    tab = joined(school)
    work = school.assign(Coursework("Guesses", "explore", (Step(1, 1), Step(2, 1), Step(3, 1), Step(4, 1))))
    answer(item(tab.poll(), 2), 40)
    assert [own.task.number for own in school.desk.marks(work)[student_id(school, tab)].values() if own.is_begun] == [2]
    assert [box(item(tab, number))["value"] for number in (1, 2, 3)] == ["", "40", ""]


def test_work_for_some_students_reaches_only_them(school):
    bo, cy = joined(school), joined(school, "Cy")
    work = school.desk.assign("For Bo", MIXED, only=[student_id(school, bo)])
    assert "The whole box" in bo.poll().text
    assert "You are in." in cy.go(f"{cy.address}&work={work}").text


@pytest.mark.parametrize("language", ["en", "eu"])
def test_every_page_of_a_preview_opens(school, language):
    for work in MIXED, a_test():
        tab = Tab(school.engine, token="teacher", language=language).go(preview_of(school.desk, "teacher", work))
        if work.is_test:
            tab.use("start")
        for number in range(1, len(work.items) + 1):
            assert tab.go(f"preview?item={number}").all("question") or tab.all("board")


def test_a_preview_stores_nothing_and_is_only_for_the_browser_that_made_it(school):
    address = preview_of(school.desk, "teacher", a_test(minutes=5))
    before, tab = contents(school.engine), Tab(school.engine, address, "teacher")
    hand_in(answer(item(tab.use("Start the test"), 3), 56))
    assert "Mark: 2 out of 9" in tab.use("Preview the feedback").text
    assert tab.use("Preview: start again").part("Start the test") and contents(school.engine) == before
    assert "nothing to preview" in Tab(school.engine, address).text
    preview_of(school.desk, "teacher", Coursework("Unfinished", "explore", (replace(NUMBER, answer=""),)))
    assert "Item 1: Give the right answer." in tab.reloaded().text


def test_a_preview_ends_with_its_class_or_when_she_leaves_the_computer(school):
    for token in "hers", "shared":
        address = preview_of(school.desk, token, a_test())
    end_preview(school.engine, "shared")
    assert "nothing to preview" in Tab(school.engine, address, "shared").text
    assert Tab(school.engine, address, "hers").part("Start the test")
    school.desk.delete_class()
    assert "nothing to preview" in Tab(school.engine, address, "hers").text
    assert NUMBER.prompt not in str(contents(school.engine))


def test_the_pages_of_work_need_no_class_and_no_database():
    code = "import sys, triolearn.pages.student.doing; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"sqlalchemy", "triolearn.classroom"} & set(loaded)
