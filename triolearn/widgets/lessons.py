"""A lesson as a notebook uses it: checks for its questions, and its pictures, toys and puzzles."""

from functools import partial
from pathlib import Path

from triolearn import course
from triolearn.course.answers import Exercise
from triolearn.course.feedback import Feedback, as_typed
from triolearn.course.outline import Picture, Task
from triolearn.course.toy import Toy
from triolearn.course.work import Work
from triolearn.drawing.figure import to_figure
from triolearn.engine.errors import TriolearnError
from triolearn.widgets.board import BoardWidget
from triolearn.widgets.toys import ToyWidget
from triolearn.widgets.work_file import FileSlot


class NotebookLesson:
    def __init__(self, number: int | str) -> None:
        self._lesson = course.lesson(number)
        self._work = Work(partial(FileSlot, Path("triolearn-work", f"lesson-{self._lesson.number}.json").resolve()))

    def check(self, name: str, answer: object = "") -> Feedback:
        """Mark an answer: text, a number, tiles, or a function where one is asked for. Nothing is stored."""
        questions = {question.name: question for question in self._lesson.questions()}
        if name not in tuple(questions):
            raise TriolearnError("unknown_part", value=name, choices=tuple(questions))
        question = questions[name]
        if isinstance(question, Exercise) and callable(answer):
            return Feedback(question.try_out(answer))
        return Feedback(question.mark(as_typed(answer, question)))

    def show(self, name: str) -> object:
        """A picture, something to move, or a puzzle. Moves are kept in a file beside the notebook."""
        shown = {block.name: block for block in self._lesson.blocks() if isinstance(block, Picture | Toy | Task)}
        if name not in tuple(shown):
            raise TriolearnError("unknown_part", value=name, choices=tuple(shown))
        block = shown[name]
        if isinstance(block, Picture):
            return to_figure(block.draw())
        return ToyWidget(block, self._work) if isinstance(block, Toy) else BoardWidget(self._work.attempt(block))

    def __repr__(self) -> str:
        return f"<Lesson: {self._lesson.listed_title}>"


def lesson(number: int | str) -> NotebookLesson:
    """A lesson by its name, such as "why-that-many", or by its number."""
    return NotebookLesson(number)
