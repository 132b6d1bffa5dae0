"""A test on a student's phone, while the teacher is at her desk."""

import json
import multiprocessing
import re
from dataclasses import replace
from datetime import date
from time import monotonic

import pytest

from tests.classroom.school import School
from tests.coursework.samples import CHOICE, FORMULA, NUMBER, ORDER, a_test, practice_of
from tests.pages.tab import Tab
from tests.storage.test_outages import no_file_may_grow
from triolearn.classroom import export
from triolearn.course.markup import unbroken
from triolearn.course.mastery.goal import UNTIL_SECURE
from triolearn.coursework import Coursework
from triolearn.coursework.sitting import SITTING, change_sitting
from triolearn.storage.database import open_database


@pytest.fixture
def school():
    school = School()
    yield school
    school.engine.dispose()


def joined(school, name="Bo"):
    return Tab(school.engine, f"class?code={school.info.code}").use("name", name)


def started(school, work, name="Bo"):
    school.work = school.assign(work)
    school.register = school.desk.register(school.work)
    return joined(school, name).use("Start the test")


def box(tab):
    return tab.all("question")[0]


def answer(tab, typed):
    tab.use(box(tab)["key"], str(typed))
    return tab.use("Save") if box(tab)["kind"] == "options" else tab


def item(tab, number):
    return tab.go(re.sub(r"&(item|step)=\d+", "", tab.address) + f"&item={number}")


def hand_in(tab):
    return tab.use("All questions").use("Hand in the test")


def student_id(school, tab):
    return school.device(tab.token).student_id()


def marks(school, tab):
    return school.desk.marks(school.work)[student_id(school, tab)]


def rewind(school, tab, minutes):
    """As if the test had been started so much earlier."""
    slot = school.desk.saved().slot(school.work.id, student_id(school, tab), SITTING, date.today)
    change_sitting(slot, lambda old: replace(old, started=old.started - 60 * minutes))


def seconds(tab):
    return tab.all("clock")[0]["seconds"]


def all_that_is_sent(school, work, number, tries):
    """Every screen from the first try to the list of work, without the ids of its class."""
    school = School(school.engine)
    tab, sent = item(started(school, work), number), []
    for typed in tries(school, tab):
        if box(tab)["kind"] != "options":
            sent.append(tab.use(box(tab)["key"], {"read": typed}).screen)
        sent += [answer(tab, typed).screen, tab.reloaded().screen]
    school.register.remark(student_id(school, tab), f"question:{number}", 1, "Well done.")
    sent += [tab.poll().screen, tab.use("All questions").screen, tab.use("Hand in the test").screen]
    sent += [item(tab, number).screen, tab.use("My work").screen]
    text = json.dumps(sent).replace(school.info.code, "CODE").replace(school.work.id, "WORK")
    return text, marks(school, tab)[f"question:{number}"].automatic


@pytest.mark.parametrize(
    ("question", "other_answer", "tries"),
    [
        (NUMBER, "57", ["336", "8*7*6/3*2*1", "56!", "C(3,8)", "56 or so what", "56"]),
        (NUMBER, "57", ["56", "55", "56"]),
        (replace(NUMBER, answer="1/6", wrong=()), "1/7", ["0.2", "16.7", "1 to 5", "1:5", "1/6"]),
        (FORMULA, "n^2", ["n(n-1)", "n(n-1)/2!!", "C(2,n)", "7", "C(n,2)"]),
        (replace(CHOICE, wrong=()), "2^4", ["A", "B"]),
    ],
)
def test_what_is_sent_is_the_same_whether_an_answer_is_right_or_wrong(school, question, other_answer, tries):
    """The same keys are pressed in two tests, which differ only in the right answer."""
    works = [Coursework("Test", "test", (each,), 5) for each in (question, replace(question, answer=other_answer))]
    (right, earned), (wrong, missed) = (all_that_is_sent(school, work, 1, lambda *_: tries) for work in works)
    assert right == wrong
    assert (earned, missed) == (question.out_of, 0)
    assert "Well done" not in right and ORDER not in right and "counts each hand" not in right


def test_so_it_is_for_a_generated_question_but_for_the_students_own_text(school):
    def sent_after(pick):
        typed = []

        def tries(school, tab):
            typed.append(f"{pick(marks(school, tab)['question:1'].dealt)}.000")
            return typed

        text, earned = all_that_is_sent(school, a_test(tries=2), 1, tries)
        return text.replace(typed[0], "TYPED"), earned

    right, wrong = sent_after(lambda dealt: dealt.answer), sent_after(lambda dealt: dealt.model.errors[0].value)
    assert (right[0] == wrong[0], right[1], wrong[1]) == (True, 1, 0)


def test_a_whole_test_from_its_terms_to_its_feedback(engine):
    school = School(engine)
    school.work = school.assign(a_test(minutes=20))
    register, tab = school.desk.register(school.work), joined(school)
    register.give_extra_time(student_id(school, tab), 5)
    assert (
        "6 questions · 9 marks" in tab.poll().text and "25 minutes" in tab.text and not school.desk.marks(school.work)
    )
    assert 1490 < seconds(tab.use("Start the test")) <= 1500
    dealt = marks(school, tab)["question:1"].dealt
    assert "That cost no try." in answer(tab, "what?").text and not box(tab)["closed"]
    assert "<math" in answer(tab, f"{dealt.answer}*1").screen["parts"][0]["parts"][1]["parts"][-1]["reading"]["mathml"]
    assert f"Saved: {dealt.answer}*1" in tab.text and box(tab)["closed"]
    assert "no tries left" in answer(tab, 1).alert
    assert "&lt;b&gt;different&lt;/b&gt; *tiles*" in answer(item(tab, 3), 336).text
    item(tab, 5).use("question_question:5", "A").use("question_question:5", "B")  # A tap is no try.
    answer(answer(item(tab, 6), "A draft"), "Six orders.")
    assert "2 questions have no answer." in tab.use("Check and hand in").text and "counts as it is: 4!" in tab.text
    assert "Answered: 4 of 6" in tab.use("Hand in the test").text
    register.release_feedback()
    for words in "Mark: 2 out of 9", "still to mark 1 answer", ORDER, "The right answer: C(8,3)", dealt.working[-1]:
        assert unbroken(words) in tab.poll().text
    register.remark(student_id(school, tab), "question:6", 2.5, "Say *which* six.")
    assert "Mark: 4.5 out of 9" in tab.poll().text and "Say *which* six." in tab.text
    assert "Mark: 4.5 out of 9" in tab.use("My work").text
    register.release_feedback(False)
    assert "out of" not in tab.poll().text


def test_a_student_is_told_the_value_of_her_answer_and_that_she_overruled_a_mark(school):
    tab = hand_in(answer(item(started(school, a_test(feedback="finish")), 3), 336))
    assert "C(8,3) = 56" in " ".join(tab.text.split()) and "Your teacher ·" not in tab.text
    school.register.remark(student_id(school, tab), "question:3", 1, "")
    assert "Your teacher · 1 out of 2" in tab.poll().text
    statuses = [row[4] for row in export.details(school.desk)]
    assert statuses[1:] == ["No answer", "No answer", "Wrong", "No answer", "No answer", "No answer"]


def test_practice_that_only_opened_by_itself_is_blank_in_the_marks_and_not_zero(school):
    school.assign(practice_of(["product-rule"], UNTIL_SECURE))
    tab = joined(school)
    assert box(tab) and export.marks(school.desk)[1][1:] == [None] * 3
    answer(tab, 987654)
    assert export.marks(school.desk)[1][1:] == [0] * 3


def test_neighbours_get_other_numbers_and_a_new_device_or_a_restart_the_same(school):
    tab = answer(started(school, a_test(minutes=20)), 7)
    assert box(joined(school, "Cy").use("Start the test"))["html"] != box(tab)["html"]
    rewind(school, tab, 5)
    engine = open_database()
    other = Tab(engine, f"class?code={school.info.code}").use("name", "bo").use("I am Bo, on another device")
    school.desk.approve(school.desk.requests()[0])
    assert box(other.poll().use("Question 1")) == box(tab) and 890 < seconds(other) <= 900
    assert not tab.poll().all("question")
    engine.dispose()


def test_time_runs_out_by_itself_and_the_teacher_reopens_one_test(school):
    tab = started(school, a_test(minutes=20, feedback="finish"))
    rewind(school, tab, 19.9)
    item(tab, 3).use("question_question:3", {"read": "56"})
    assert 0 < tab.visit.watch.due - monotonic() < 7
    rewind(school, tab, 1)
    assert "Mark: 2 out of 9" in tab.poll().text
    assert school.register.stages() == {student_id(school, tab): "over"}
    school.register.reopen(student_id(school, tab), 10)
    assert "out of" not in tab.poll().text and 590 < seconds(tab) <= 600
    school.desk.pause(True)
    assert tab.poll().all("clock")[0]["still"] and 590 < seconds(tab) <= 600
    school.desk.pause(False)
    assert not tab.poll().all("clock")[0]["still"] and 590 < seconds(tab) <= 600


def test_one_who_was_away_sees_no_solution_and_can_sit_it_later(school):
    first = started(school, a_test())
    late = joined(school, "Cy")
    school.register.end_test(), school.register.release_feedback()
    assert "Worked solution" in first.poll().text
    assert "This test has ended." in item(late, 1).text and "Question" not in late.text
    school.register.reopen(student_id(school, late))
    assert "right" not in answer(late.poll().use("Start the test"), 1).text.lower()
    assert "Worked solution" in hand_in(late).text


def test_feedback_after_each_try_ends_at_the_right_one(school):
    tab = item(started(school, a_test(tries=3, feedback="answer")), 3)
    assert f"{ORDER} You have 2 tries left." in answer(tab, 336).text
    assert "Right." in answer(tab, 56).text and box(tab)["closed"]
    assert "At the first try: 0 out of 9" in hand_in(tab).text and "Mark: 2 out of 9" in tab.text


def test_while_a_test_is_open_the_device_offers_nothing_that_could_help(school):
    lesson = school.assign(1, due=date.today())
    school.work = school.assign(a_test())
    tab = joined(school)
    test, elsewhere = tab.address, f"class?code={school.info.code}&work={lesson.id}&step=1"
    places = "practice?skill=combinations", "explore?lesson=choosing-a-hand", "puzzles", "preview", elsewhere, "class"
    before = [tab.reloaded().go(place) for place in places]
    assert all(each.address != test for each in before)
    tab.use("Start the test")
    assert {each.poll().address for each in before} == {tab.reloaded().go(place).address for place in places} == {test}
    assert Tab(school.engine, "practice").address == "practice"
    school.assign(2)
    assert box(tab.poll())
    assert hand_in(tab).go("practice").address == "practice"


def test_a_full_disk_shows_no_answer_as_saved_and_costs_no_try(school):
    tab = answer(item(started(school, a_test()), 3), 56)
    item(tab, 4)
    with no_file_may_grow():
        answer(tab, "n")
        assert "is full" in tab.alert and "Saved" not in tab.text
        assert "Saved: 56" in item(tab, 3).text
    assert "Saved: C(n,2)" in answer(item(tab, 4), "C(n,2)").text
    assert marks(school, tab).first == 3


def keep_answering(address, token, shown):
    tab = Tab(open_database(), address, token)
    for count in range(10_000):
        if "Saved." in answer(tab, f"Draft {count}").text:
            shown.send(count)


def test_a_kill_loses_no_answer_that_was_shown_as_saved(engine):
    school = School(engine)
    tab = item(answer(started(school, a_test(minutes=20)), 7), 6)
    context = multiprocessing.get_context("spawn")
    heard, shown = context.Pipe(duplex=False)
    app = context.Process(target=keep_answering, args=(tab.address, tab.token, shown))
    app.start()
    shown.close()
    while (last := heard.recv()) < 5:
        pass
    app.kill()
    app.join()
    with pytest.raises(EOFError):
        while True:
            last = heard.recv()
    assert box(tab.reloaded())["value"] in (f"Draft {last}", f"Draft {last + 1}")
    assert "Saved: 7" in item(tab, 1).text
