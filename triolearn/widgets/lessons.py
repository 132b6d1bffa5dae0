"""A lesson as a notebook uses it: checks for its questions, and its pictures, toys and puzzles."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from triolearn import course
from triolearn.course.answers import Exercise, Reply
from triolearn.course.markup import reply_html
from triolearn.course.outline import Picture, Task
from triolearn.course.toy import Toy
from triolearn.course.work import Work
from triolearn.drawing.figure import to_figure
from triolearn.engine.errors import TriolearnError
from triolearn.widgets.board import BoardWidget
from triolearn.widgets.toys import ToyWidget
from triolearn.widgets.work_file import FileSlot


@dataclass(frozen=True, repr=False)
class Feedback:
    _reply: Reply

    @property
    def correct(self) -> bool:
        return self._reply.tone == "right"

    def _repr_html_(self) -> str:
        return reply_html(self._reply)

    def __repr__(self) -> str:
        return self._reply.text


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
        try:
            typed = _as_typed(answer)
        except (ValueError, RecursionError):  # Too long for Python to write out, and so too long to answer.
            typed = "9" * (question.longest + 1)
        return Feedback(question.mark(typed))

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


def _as_typed(answer: object) -> str:
    if answer is None or answer is ...:
        return ""
    if isinstance(answer, list | tuple | set | frozenset):
        return ", ".join(map(_as_typed, answer))
    if isinstance(answer, float) and "e" in str(answer):
        return f"{answer:.20f}"
    return str(answer)
