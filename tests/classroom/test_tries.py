"""What counts as a try, and what the teacher is shown of it."""

import pytest

from tests.classroom.school import attempt_of, send
from tests.course.lessons import part
from triolearn.classroom import export
from triolearn.classroom.progress import commonest
from triolearn.course.work import Work
from triolearn.play.puzzle.attempt import Attempt
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.pack import stock

FOUR_WAYS = next(each for name, each in stock().items() if name.startswith("count") and each.ways(Budget()) == 4)


def answered(school, number, name, *students):
    """Each student's cell, and the rows of the teacher's list."""
    assignment = school.assign(number)
    for at, answers in enumerate(students):
        work = Work(school.student(f"Student {at}").slots(assignment))
        for typed in answers:
            work.answer(part(number, name), typed)
    sheets = school.desk.sheets(assignment)
    task = next(task for task in assignment.tasks if task.part == name)
    cells = [sheets[pupil.id][name] for pupil in school.desk.pupils()]
    return cells, sorted((common.students, common.reply.tone) for common in commonest(task, sheets.values()))


@pytest.mark.parametrize(
    ("name", "answers", "tone"),
    [("zero-and-one", ["000 111", "1-1-1, 0-0-0"], "close"), ("row-formula", ["n^2", "n*n"], "wrong")],
)
def test_one_mistake_in_two_spellings_is_one_row(school, name, answers, tone):
    _cells, common = answered(school, 1, name, *([typed] for typed in answers))
    assert common == [(2, tone)]


def test_what_follows_the_right_answer_is_practice(school):
    [cell], common = answered(school, 1, "box", ["216", "56", "120", "fifty-six", "20"])
    assert (cell.status, cell.tries, common) == ("solved", 2, [(1, "right"), (1, "wrong")])
    assert ("Solved", 2, 0, "56") in [row[4:8] for row in export.details(school.desk)]


def test_a_query_costs_no_try(school):
    queried = ["56!", "sqrt 56", "56 or 57", "8*7*6/3*2*1"]
    cells, common = answered(school, 1, "box", queried, [*queried, "56"])
    assert [(cell.status, cell.tries) for cell in cells] == [("working", 0), ("solved", 1)]
    assert (cells[0].said, common) == (tuple(queried), [(1, "right")])


def test_an_answer_that_the_first_release_accepted_stays_solved(school):
    assignment = school.assign(5)
    school.student("Ana").slots(assignment)("nobody").write(0, {"tries": ["1/6", "16%", "1/2"]}, True)
    assert ("Solved", 2, 0, "16%") in [row[4:8] for row in export.details(school.desk)]


@pytest.mark.parametrize(
    "typed", ["four", "2x2", "2²", "cuatro maneras", "quatre façons", "lau modu", "2 + 2 = 4 ways.", "4,000", "C(4,1)"]
)
def test_a_count_puzzle_reads_what_a_lesson_reads(typed):
    attempt = Attempt(FOUR_WAYS)
    send(attempt, "answer", text=typed)
    assert attempt.solved


def test_a_count_puzzle_asks_what_a_lesson_asks_and_counts_no_try(school):
    assignment, ana = school.assign([FOUR_WAYS]), school.student("Ana")
    attempt = attempt_of(ana, assignment)
    asked = {"not 4": "“not”", "4 or 5": "Which one", "4!": "factorial", "4.5": "whole number", "": "whole number"}
    for typed, said in asked.items():
        assert said in send(attempt, "answer", text=typed)["refusal"]["text"]
    assert "fewer ways than 5" in send(attempt, "answer", text="five")["refusal"]["text"]
    assert ana.sheet(assignment)[FOUR_WAYS.id].tries == 1
