"""An answer given in Python, and the reply to it as a notebook shows it."""

from dataclasses import dataclass

from triolearn.course.answers import Question, Reply
from triolearn.course.markup import reply_html


@dataclass(frozen=True, repr=False)
class Feedback:
    _reply: Reply
    _more_html: str = ""

    @property
    def correct(self) -> bool:
        return self._reply.tone == "right"

    @property
    def is_waiting(self) -> bool:
        return self._reply.tone == "waiting"

    @property
    def message(self) -> str:
        return self._reply.text

    def _repr_html_(self) -> str:
        return reply_html(self._reply) + self._more_html

    def __repr__(self) -> str:
        return self.message


def as_typed(answer: object, question: Question) -> str:
    try:
        return _written(answer)
    except (ValueError, RecursionError):  # Too long for Python to write out, and so too long to answer.
        return "9" * (question.longest + 1)


def _written(answer: object) -> str:
    if answer is None or answer is ...:
        return ""
    if isinstance(answer, list | tuple | set | frozenset):
        return ", ".join(map(_written, answer))
    if isinstance(answer, float) and "e" in str(answer):
        return f"{answer:.20f}"
    return str(answer)
