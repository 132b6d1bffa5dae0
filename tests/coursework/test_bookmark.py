"""The largest work of each kind, done with answers that cannot be compressed, fits what SCORM keeps."""

from dataclasses import replace
from itertools import product
from random import Random
from string import ascii_letters

import pytest

from tests.coursework.samples import CHOICE, FORMULA, NUMBER, Folder
from triolearn import course
from triolearn.course.answers import Marked
from triolearn.course.mastery.drill import Drill
from triolearn.course.mastery.goal import Goal
from triolearn.course.practice import all_skills
from triolearn.coursework import Coursework, Generated, SkillGoal, mark, steps_of
from triolearn.coursework.homework.bookmark import ROOM, Bookmark, read_bookmark
from triolearn.coursework.homework.given import Homework
from triolearn.coursework.piece import MOST_ITEMS, MOST_TRIES
from triolearn.coursework.sitting import Candidate
from triolearn.play.sandbox.challenges import CHALLENGES
from triolearn.puzzles.pack import stock


def noise(chance, length=300):
    return "".join(chance.choices(ascii_letters, k=length))


def padded(typed, chance):
    """Worth the same, and as long as a box allows."""
    return f"({typed})" + "".join(f"+0*{chance.getrandbits(150)}" for _ in range(5))


def fullest_steps(chance, is_wordy):
    steps = [step for lesson in course.lessons() for step in steps_of(lesson.number)]
    steps.sort(key=lambda step: -len(Coursework("", "explore", (step,)).tasks))
    work, answers = Coursework("Steps", "explore", tuple(steps[:MOST_ITEMS])), {}
    for task in (task for task in work.tasks if hasattr(task.subject, "longest")):
        right = task.subject.model_answer() if isinstance(task.subject, Marked) else "12"
        if is_wordy:
            last = padded(right, chance) if task.is_marked and task.subject.takes_calculations else right
            right = last if task.is_marked and chance.random() < 0.8 else noise(chance, task.subject.longest)
        answers[task.part] = {"tries": ["987"] * chance.randrange(2) + [right]}
    return work, answers | {f"toy {number}": {"held": noise(chance)} for number in range(MOST_ITEMS * is_wordy)}


def every_skill(chance, is_wordy):
    skills, folder = [SkillGoal(skill, Goal(3)) for skill in all_skills()], Folder()
    for each in skills:
        drill = Drill(each.skill, folder(each.part), chance, each.goal)
        for _question in range(chance.randrange(2, 5)):
            drill.go_on()
            record, question = drill.current()
            if chance.random() < 0.3:
                drill.answer(record.turn.number, "987654")
            drill.answer(record.turn.number, padded(question.answer, chance) if is_wordy else str(question.answer))
    best = {each.part: dict.fromkeys(["layout", "best"], each.best_known.code) for each in CHALLENGES.values()}
    return Coursework("Skills", "practice", (*skills, *CHALLENGES.values())), folder.answers() | best


def longest_puzzles(chance, _is_wordy):
    puzzles = sorted(stock().values(), key=lambda puzzle: -puzzle.goal.moves)[:MOST_ITEMS]
    answers = {}
    for puzzle in puzzles:
        laid = [
            [[chance.randrange(-4, 5), chance.randrange(-4, 5), chance.randrange(6)] for _ in "abc"] for _ in range(12)
        ]
        answers |= {puzzle.id: {"moves": laid}, f"tally:{puzzle.id}": {"wrong": chance.randrange(2)}}
    return Coursework("Puzzles", "explore", tuple(puzzles)), answers


def longest_test(chance, is_wordy):
    items = *Generated.several("combinations", 2, 4, chance), *[NUMBER, FORMULA, CHOICE] * 12
    work, folder = Coursework("Test", "test", items, MOST_TRIES), Folder()
    student = Candidate(work, folder, 3)
    student.start()
    for task in work.tasks:
        question = student.paper(task).question
        for turn in range(chance.randrange(MOST_TRIES + 1)):
            typed = question.model_answer() if chance.random() < 0.5 else f"98{turn}"
            student.answer(task, padded(typed, chance) if is_wordy and question.takes_calculations else typed)
    return work, folder.answers()


def verdicts(marks):
    return [(own.first, own.final, own.is_done, own.dealt, own.record and own.record.run) for own in marks.values()]


@pytest.mark.parametrize(
    ("done", "is_wordy"), [*product([fullest_steps, every_skill, longest_test], [False, True]), (longest_puzzles, True)]
)
def test_every_mark_is_kept_and_so_is_every_ordinary_answer(done, is_wordy):
    work, answers = done(Random(1), is_wordy)
    homework, marks = Homework(work), mark(work, answers)
    text = Bookmark(homework, 3).text(answers, ())
    assert read_bookmark(homework, text, 0).is_whole != is_wordy
    for _session in range(2):
        assert len(text) <= ROOM and text.isascii()
        resumed = read_bookmark(homework, text, 0)
        found = resumed.marks(resumed.answers, ())
        assert verdicts(found) == verdicts(marks)
        text = resumed.text(resumed.answers, ())
    if not is_wordy:
        assert [(own.answer, own.result) for own in found.values()] == [(m.answer, m.result) for m in marks.values()]


def test_a_damaged_bookmark_starts_again():
    homework = Homework(Coursework("One", "explore", (NUMBER,)))
    text = Bookmark(homework, 3).text({"question:1": {"tries": ["56"]}}, ())
    assert read_bookmark(replace(homework, id="other"), text, 0).solved == {"question:1"}
    for damaged in "", "{}", text[:-5], text[3:]:
        assert read_bookmark(homework, damaged, 5) == Bookmark(homework, 5)
