"""A piece of work, and the tasks that its items come to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from triolearn import course
from triolearn.course import outline, practice
from triolearn.course.answers import Choice, Formula, Number, Question, Tiles
from triolearn.course.practice import Skill, skill_called
from triolearn.coursework.items import Generated, Item, SkillGoal, Step
from triolearn.coursework.own import OwnQuestion
from triolearn.engine.errors import TriolearnError, located
from triolearn.play.sandbox.challenges import Challenge
from triolearn.puzzles import words
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import _, spoken
from triolearn.text.languages import Language

Kind = Literal["explore", "practice", "test"]
Feedback = Literal["release", "finish", "answer"]  # When the teacher says; once a test is over; after each try.
KINDS: tuple[Kind, ...] = "explore", "practice", "test"
FEEDBACKS: tuple[Feedback, ...] = "release", "finish", "answer"

MOST_ITEMS, MOST_TRIES, MOST_MINUTES = 40, 5, 300


@dataclass(frozen=True)
class Task:
    """One thing to answer or solve."""

    part: str  # Names its slot.
    label: str  # A column's heading.
    prompt: str
    subject: Puzzle | Question | Challenge | SkillGoal | Generated = field(hash=False)
    number: int = 1  # Of its item, from 1.
    out_of: int = 1  # 0 if it is outside the mark.
    skill: Skill | None = None
    replies: tuple[str, ...] = field(default=(), hash=False)  # To the wrong answers that its author foresaw.

    @cached_property
    def is_marked(self) -> bool:
        """Whether the check can tell right from wrong."""
        return self.subject.is_marked if isinstance(self.subject, Question) else not isinstance(self.subject, Challenge)


@dataclass(frozen=True)
class Coursework:
    title: str
    kind: Kind
    items: tuple[Item, ...]
    # Only a test has these.
    tries: int = 1
    minutes: int | None = None
    feedback: Feedback = "release"

    @property
    def is_test(self) -> bool:
        return self.kind == "test"

    @property
    def tasks(self) -> list[Task]:
        """In the reader's language."""
        if (language := spoken()) not in self._tasks:
            self._tasks[language] = [task for at in range(len(self.items)) for task in self._tasks_of(at + 1)]
        return self._tasks[language]

    @property
    def out_of(self) -> int:
        return sum(task.out_of for task in self.tasks)

    @cached_property
    def only_lesson(self) -> int | None:
        """Its number, if every item is a step of it."""
        lessons = {item.lesson if isinstance(item, Step) else None for item in self.items}
        return lessons.pop() if len(lessons) == 1 else None

    def label(self, number: int) -> str:
        """Steps of one lesson keep the numbers that they have on its worksheet."""
        item = self.items[number - 1]
        return str(item.number if isinstance(item, Step) and self.only_lesson else number)

    def prefix(self, step: Step) -> str:
        """Begins the parts of a step, since two lessons may use one name. The first lesson needs none."""
        first = next(item.lesson for item in self.items if isinstance(item, Step))
        return "" if step.lesson == first else f"{step.lesson}:"

    def dealt(self, place: int) -> dict[int, practice.Question]:
        """One student's own questions, by their number. Where it can be avoided, no two have one answer."""
        found: dict[int, practice.Question] = {}
        for number, item in enumerate(self.items, 1):
            if isinstance(item, Generated):
                found[number] = item.dealt(place, [question.answer for question in found.values()])
        return found

    def check(self) -> None:
        """Refuse what could not be set. `read_coursework` also checks each number's range."""
        if not 1 <= len(self.items) <= MOST_ITEMS:
            raise TriolearnError("assignment_size", count=len(self.items), limit=MOST_ITEMS)
        for number, item in enumerate(self.items, 1):
            with located(item=number):
                if self.is_test and not isinstance(item, Generated | OwnQuestion):
                    raise TriolearnError("not_for_a_test")
                if not self.is_test and isinstance(item, Generated):
                    raise TriolearnError("only_for_a_test")
                if isinstance(item, OwnQuestion):
                    item.check()
        uses = Counter(task.part for task in self.tasks)
        if twice := [task.number for task in self.tasks if uses[task.part] > 1]:
            with located(item=twice[-1]):
                raise TriolearnError("item_twice")

    @cached_property
    def _tasks(self) -> dict[Language, list[Task]]:
        return {}

    def _tasks_of(self, number: int) -> Iterator[Task]:
        item, label, part = self.items[number - 1], self.label(number), f"question:{number}"
        match item:
            case Step():
                yield from self._tasks_in(item, number)
            case Puzzle():
                yield Task(item.id, label, describe(item), item, number)
            case SkillGoal():
                yield Task(item.part, label, f"{item.skill.title} · {item.goal}", item, number, skill=item.skill)
            case Generated():
                yield Task(part, label, item.sample.text, item, number, item.out_of, item.skill)
            case OwnQuestion():
                skill = skill_called(item.skill) if item.skill else None
                replies = tuple(reply for _typed, reply in item.wrong)
                yield Task(part, label, item.prompt, item.question(part), number, item.out_of, skill, replies)
            case Challenge():
                yield Task(item.part, label, item.task, item, number, 0)

    def _tasks_in(self, step: Step, number: int) -> Iterator[Task]:
        lesson, counts = course.lesson(step.lesson), not step.is_extension
        for block in step.outline.blocks:
            if isinstance(block, Question | outline.Task):
                part, label = self.prefix(step) + block.name, self.label(number) + lesson.label_of(block)[-1]
                if isinstance(block, Question):
                    prompt, out_of = block.prompt.replace("*", ""), int(counts and block.is_marked)
                    yield Task(part, label, prompt, block, number, out_of, replies=_foreseen(block))
                else:
                    yield Task(part, label, describe(puzzle := block.puzzle()), puzzle, number, int(counts))


def _foreseen(question: Question) -> tuple[str, ...]:
    if isinstance(question, Choice):
        return tuple(back for _option, back in question.options if back)
    return tuple(slip.question for slip in question.slips) if isinstance(question, Number | Formula | Tiles) else ()


def describe(puzzle: Puzzle) -> str:
    return _("Level {level}. {task}").format(level=puzzle.level, task=words.task_of(puzzle))
