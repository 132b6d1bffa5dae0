"""What a notebook calls `lesson`: checks for its tasks, and the lesson's questions, pictures, toys and puzzles."""

import sys
from collections.abc import Mapping
from functools import partial
from itertools import takewhile
from pathlib import Path
from types import CodeType, FunctionType
from typing import TypeVar

from IPython.display import display

from triolearn import course
from triolearn.course import notebooks
from triolearn.course.answers import Question, Reply
from triolearn.course.feedback import Feedback, as_typed
from triolearn.course.notebooks import released
from triolearn.course.notebooks.tasks import Function
from triolearn.course.outline import Lesson, Picture, Task
from triolearn.course.toy import Toy
from triolearn.course.work import Work
from triolearn.drawing.figure import to_figure
from triolearn.engine.errors import TriolearnError
from triolearn.pages.lessons.question import Asking
from triolearn.pages.lessons.toy import toy_part
from triolearn.pages.parts import group
from triolearn.text import _
from triolearn.widgets.board import BoardWidget
from triolearn.widgets.parts import PartsWidget
from triolearn.widgets.work_file import FileSlot

T = TypeVar("T")


class NotebookTasks:
    """For a notebook with no lesson behind it, such as a project."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._tasks = {task.name: task for task in notebooks.tasks_of(name)}

    def check(self, name: str, answer: object = "") -> Feedback:
        """Try a task's function. Nothing is stored."""
        task = _named(self._tasks, name)
        feedback = task.check(answer)
        if feedback.correct or feedback.is_waiting or not isinstance(answer, FunctionType):
            return feedback
        for earlier in takewhile(lambda each: each is not task, self._tasks.values()):
            used = answer.__globals__.get(earlier.function)
            if earlier.function in _names_in(answer.__code__) and not earlier.check(used).correct:
                words = _("{name} uses {earlier}, from task {number}, which is not right yet. Start there.")
                said = words.format(name=task.function, earlier=earlier.function, number=self._number(earlier))
                return Feedback(Reply("waiting", said))
        return feedback

    def ready(self, *names: str) -> bool:
        """Whether the functions of these tasks give results yet, right or wrong. If not, it says which to write."""
        defined = sys._getframe(1).f_globals
        for task in (_named(self._tasks, name) for name in names):
            if not task.runs(defined.get(task.function)):
                words = _("This cell needs {name}, from task {number}. When that works, run this cell again.")
                said = words.format(name=task.function, number=self._number(task))
                display(Feedback(Reply("waiting", said)))  # type: ignore[no-untyped-call]
                return False
        return True

    def _number(self, task: Function) -> int:
        return list(self._tasks).index(task.name) + 1

    def __repr__(self) -> str:
        return f"<Notebook: {self._name}>"


class NotebookLesson(NotebookTasks):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.slug)
        self._lesson = lesson
        self._questions = {question.name: question for question in lesson.questions()}
        self._work = Work(partial(FileSlot, Path("triolearn-work", f"lesson-{lesson.number}.json").resolve()))

    def check(self, name: str, answer: object = "") -> Feedback:
        """Try a task's function, or mark an answer to a question: text, a number or tiles. Nothing is stored."""
        checked: dict[str, Function | Question] = {**self._tasks, **self._questions}
        if (old := released.TASKS.get(self._name)) and name == old.name:
            return old.check(answer)
        found = _named(checked, name)
        return (
            Feedback(found.mark(as_typed(answer, found)))
            if isinstance(found, Question)
            else super().check(name, answer)
        )

    def ask(self, *names: str) -> PartsWidget:
        """Some of the lesson's questions, each with its box. Answers are kept in a file beside the notebook."""
        questions = {name: _named(self._questions, name) for name in names}
        asked = [Asking(each, self._lesson.label_of(each), self._work) for each in questions.values()]
        return PartsWidget(self._name, lambda _visitor: [group("flow", *(each.part(False) for each in asked))])

    def show(self, name: str) -> object:
        """A picture, something to move, or a puzzle. Moves are kept in the same file."""
        shown = {block.name: block for block in self._lesson.blocks() if isinstance(block, Picture | Toy | Task)}
        block = _named(shown, name)
        if isinstance(block, Picture):
            return to_figure(block.draw())
        if isinstance(block, Task):
            return BoardWidget(self._work.attempt(block))
        return PartsWidget(self._name, lambda visitor: [toy_part(block, self._work, visitor)])

    def __repr__(self) -> str:
        return f"<Lesson: {self._lesson.listed_title}>"


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def _named(parts: Mapping[str, T], name: str) -> T:
    if name not in tuple(parts):  # A tuple, since what was given may be a list.
        raise TriolearnError("unknown_part", value=name, choices=tuple(parts))
    return parts[name]


def lesson(number: int | str) -> NotebookTasks:
    """A lesson by its name, such as "why-that-many", or by its number; or another notebook by its name."""
    if number in tuple(notebooks.handed_out()) and number not in course.NAMES.values():
        return NotebookTasks(str(number))
    return NotebookLesson(course.lesson(number))
