"""What a question counts. Its answer, its wrong answers and its pictures all come from here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from triolearn.course.practice.mistakes import Error
from triolearn.course.practice.pictures import Look, row
from triolearn.course.practice.ways import Outcome, Things, Value
from triolearn.drawing.shapes import Scene


class Unfit(Exception):
    """These numbers make no question."""


def need(condition: object) -> None:
    if not condition:
        raise Unfit


@dataclass(frozen=True, kw_only=True)
class Model:
    """Its sentences are plain text, in the reader's language."""

    text: str
    answer: Value  # From a formula.
    outcomes: Callable[[], Iterable[Outcome]]  # A plain listing, each once. Only ever called for small numbers.
    working: Sequence[str]
    nudge: str  # For a wrong answer that is no known error. It must make sense before a first try too.
    errors: Sequence[Error]  # Where two give one number, the first is answered.
    worth: Callable[[Outcome], Value] = lambda _outcome: 1
    same: Callable[[Outcome], Outcome] = tuple  # The outcome that an entry of an error's list stands for.
    look: Look = row
    things: Sequence[Things] = ()  # The picture shows each group of things to choose from,
    example: Outcome | None = None  # and one outcome,
    picture: Callable[[], Scene] | None = None  # unless the setting draws its own.
    overview: Callable[[], Scene] | None = None  # Goes above the outcomes of a smaller one.
    key: str = ""  # What the letters or numbers in the pictures stand for.
    term: str = ""  # Such as x², if the answer is its coefficient.
    order_and_repeat: tuple[bool, bool] | None = None  # Its place in the four-way table, if it has one,
    one_choice: str = ""  # and what a choice is there, if the text leaves that open.


class Count(Model):
    """How many outcomes there are; or, given a `worth`, their total."""


class Sift(Count):
    """The outcomes are all there are, and `worth` says whether one is counted."""


class Chance(Model):
    """The outcomes are equally likely, and `worth` says whether one is wanted."""


class Mean(Model):
    """The outcomes are equally likely, and the answer is their mean `worth`."""


class Certainty(Model):
    """The outcomes are all the handfuls that still fail, and the answer is one more than the largest holds."""
