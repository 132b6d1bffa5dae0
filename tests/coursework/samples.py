"""Pieces of work, and a student with no database."""

from collections import defaultdict
from random import Random

from triolearn.course.mastery.goal import Goal
from triolearn.course.practice import skill_called
from triolearn.coursework import Coursework, Generated, OwnQuestion, SkillGoal, Step, WrongAnswer, mark
from triolearn.play.slot import MemorySlot
from triolearn.puzzles.pack import stock

ORDER = "Does the order of the three matter?"
NUMBER = OwnQuestion(
    "number",
    "How many hands of 3 from 8 <b>different</b> *tiles*?",
    "C(8,3)",
    wrong=(WrongAnswer("336", ORDER),),
    solution="8 × 7 × 6 counts each hand 6 times.",
    picture="1502HfdM4HfdcD",
    skill="combinations",
    out_of=2,
)
FORMULA = OwnQuestion("formula", "How many pairs among n?", "n(n-1)/2", wrong=(WrongAnswer("n(n-1)", "AB and BA?"),))
CHOICE = OwnQuestion("choice", "Which is larger?", "4!", ("2^4", "4!"), (WrongAnswer("2^4", "Work both out."),))
WRITTEN = OwnQuestion("written", "Why do we divide by 6?", solution="Each hand has 6 orders.", out_of=3)
PUZZLE = stock()["hexagon-1-001"]
SKILL = SkillGoal(skill_called("product-rule"), Goal(2))

MIXED = Coursework("Mixed", "explore", (Step(1, 4), Step(2, 5, True), PUZZLE, SKILL, NUMBER, CHOICE, WRITTEN))


def a_test(**terms):
    generated = Generated.several("combinations", 2, 2, Random(1))
    return Coursework("Test", "test", (*generated, NUMBER, FORMULA, CHOICE, WRITTEN), **terms)


def practice_of(skill_ids, goal):
    return Coursework("Practice", "practice", tuple(SkillGoal(skill_called(name), goal) for name in skill_ids))


class Folder(defaultdict):
    """Slots by their part."""

    def __init__(self):
        super().__init__(MemorySlot)

    __call__ = defaultdict.__getitem__

    def answers(self):
        return {part: slot.read()[1] for part, slot in self.items() if slot.read()[0]}

    def marks(self, work):
        return mark(work, self.answers())
