"""Marks follow from answers alone, and a test's clock from what is stored."""

import json
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from tests.classroom.school import lay, send
from tests.coursework.samples import MIXED, ORDER, PUZZLE, SKILL, Folder, a_test
from tests.puzzles.solving import solutions
from tests.storage.inside import refused
from triolearn.course.mastery.drill import Drill
from triolearn.course.work import Work
from triolearn.coursework import Remark, mark
from triolearn.coursework.sitting import SITTING, Candidate, Orders, change_sitting
from triolearn.coursework.watched import WatchedAttempt

NUMBER, WRITTEN = MIXED.tasks[-3], MIXED.tasks[-1]


def practise(folder, *outcomes):
    drill = Drill(SKILL.skill, folder(SKILL.part), Random(1), SKILL.goal)
    for is_right in outcomes:
        record, question = drill.current()
        for typed in [question.model.errors[0].value] * (not is_right) + [question.answer]:
            drill.answer(record.turn.number, str(typed))
        drill.go_on()


def worked():
    folder = Folder()
    for typed in "5 or 6", "336", "1", "56", "2":
        Work(folder).answer(NUMBER.subject, typed)
    Work(folder).answer(WRITTEN.subject, "Six orders.")
    attempt = WatchedAttempt(PUZZLE, PUZZLE.id, folder)
    lay(attempt, solutions(PUZZLE)[0][0])
    send(attempt, "reset")
    practise(folder, False, True, True)
    return json.loads(json.dumps(folder.answers()))


def test_guessing_earns_no_first_try_mark_and_its_error_is_named():
    marks = mark(MIXED, worked())
    own, skill = marks[NUMBER.part], marks[SKILL.part]
    assert (own.first, own.final, own.tries, own.answer, own.task.skill.id) == (0, 2, 3, "56", "combinations")
    assert [error[1:] for error in own.errors] == [(ORDER, 1, 0)]
    assert (skill.first, skill.final, skill.right_first, skill.asked, skill.errors[0].first) == (0, 1, 2, 3, 1)
    assert (marks[PUZZLE.id].first, marks.first, marks.final, marks.out_of) == (1, 1, 4, 10)


def test_the_teachers_mark_goes_on_top_until_the_answer_changes():
    answers = worked()
    assert [part for part, own in mark(MIXED, answers).items() if own.needs_teacher] == [WRITTEN.part]
    remarks = {WRITTEN.part: Remark(2.5, "Good.", "Six orders."), NUMBER.part: Remark(1, "", "56")}
    marks = mark(MIXED, answers, remarks)
    assert (marks.first, marks.final, marks[WRITTEN.part].needs_teacher) == (3.5, 5.5, False)
    assert mark(MIXED, answers | {WRITTEN.part: {"tries": ["Other."]}}, remarks)[WRITTEN.part].needs_teacher


def test_a_claim_to_be_right_is_not_believed():
    answers = worked()
    answers[PUZZLE.id]["solution"] = []
    answers[SKILL.part]["wins"][0][2] = "0"
    answers[NUMBER.part] = {"tries": ["55"], "solved": True}
    assert mark(MIXED, answers).final == 0


def test_damaged_answers_are_marked_as_far_as_they_can_be_read():
    student, _clock = sitting(a_test())
    student.answer(student.work.tasks[0], "3")
    for work, good in (MIXED, worked()), (student.work, student.folder.answers()):
        for part, state in good.items():
            for wrong in None, 7, 1e300, "text", [7], [[7]], [[1, {}, 2]], {"a": 1}:
                for damaged in wrong, *(state | {name: wrong} for name in state):
                    assert mark(work, good | {part: damaged}).final <= work.out_of


class Clock:
    now, orders = datetime(2026, 3, 14, 9, tzinfo=UTC), Orders()

    def wait(self, minutes):
        self.now += timedelta(minutes=minutes)


def sitting(work):
    folder, clock = Folder(), Clock()
    student = Candidate(work, folder, 3, lambda: clock.orders, lambda: clock.now)
    student.folder = folder
    student.start()
    return student, clock


def test_the_last_try_counts_and_what_cannot_be_read_or_is_sent_twice_is_none():
    student, _clock = sitting(work := a_test(tries=2))
    task = work.tasks[0]
    dealt = student.paper(task).dealt
    for typed in "what?", "", *[str(dealt.model.errors[0].value)] * 2, "3 or 4", str(dealt.answer):
        student.answer(task, typed)
    refused("no_tries_left", student.answer, task, "1")
    own = student.folder.marks(work)[task.part]
    assert (own.first, own.final, own.tries, own.errors[0].id) == (0, 1, 2, dealt.model.errors[0].id)
    assert student.folder.answers()[task.part]["question"] == dealt.to_json() != work.items[0].sample.to_json()


@pytest.mark.parametrize(("typed", "final", "is_flagged"), [("56", 2, False), ("56!", 0, True), ("5 6 7", 0, True)])
def test_what_is_left_in_the_box_counts_and_a_doubtful_answer_goes_to_the_teacher(typed, final, is_flagged):
    student, _clock = sitting(work := a_test())
    student.keep_draft(work.tasks[2], typed)
    own = student.folder.marks(work)[work.tasks[2].part]
    assert (own.final, own.needs_teacher) == (final, is_flagged)


def test_the_clock_runs_from_the_start_stops_in_a_pause_and_can_be_reopened():
    student, clock = sitting(work := a_test(minutes=20))

    def left():
        return student.sitting().seconds_left(work, clock.now) / 60

    def change(how):
        change_sitting(student.folder(SITTING), how)

    clock.wait(5)
    student.start()
    change(lambda old: old.paused(clock.now + timedelta(hours=1), clock.now))
    clock.wait(30)
    assert (left(), student.stage()) == (15, "open")
    change(lambda old: old.paused(clock.now, clock.now))
    clock.wait(3)
    student.finish()
    clock.wait(600)
    change(lambda old: old.again(work, None, clock.now, None, another_try=False))
    assert (left(), student.stage()) == (12, "open")
    clock.wait(12.01)
    student.answer(work.tasks[2], "56")  # It was on its way.
    assert not student.sitting().shows_feedback(work, Orders(is_released=True), clock.now)
    clock.wait(0.1)
    refused("test_over", student.answer, work.tasks[3], "n")
    clock.orders = Orders(clock.now, True)
    assert student.sitting().shows_feedback(work, clock.orders, clock.now)
    clock.wait(1)
    change(lambda old: old.again(work, clock.orders.closed_at, clock.now, 7, another_try=True))
    assert (round(left()), student.stage(), student.paper(work.tasks[2]).tries_left) == (7, "open", 1)
    assert not student.sitting().shows_feedback(work, clock.orders, clock.now)
