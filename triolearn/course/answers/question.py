"""What every question has, and the kinds that are kept and not marked."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal, NamedTuple

from triolearn.answer_reader import LONGEST, Unreadable, guessed, too_long
from triolearn.text import _

LONGEST_SENTENCE = 2000

Tone = Literal["right", "close", "wrong", "unread", "kept", "waiting"]


class Reply(NamedTuple):
    tone: Tone
    text: str  # Plain text: it may quote the student.
    is_query: bool = False  # It asks what was meant, so it costs no try.


class Slip(NamedTuple):
    """A wrong answer that shows a thought, and the question that answers that thought."""

    value: int | Fraction | str
    question: str
    tone: Tone = "wrong"


@dataclass(frozen=True)
class Question(ABC):
    name: str  # Stored with answers and typed in notebooks, so it never changes.
    prompt: str

    is_marked: ClassVar[bool] = True
    takes_calculations: ClassVar[bool] = False
    longest: ClassVar[int] = LONGEST

    def mark(self, typed: str) -> Reply:
        if not typed.strip():
            return Reply("waiting", _("Not answered yet. Have a go: a wrong answer costs nothing."))
        try:
            if len(typed) > self.longest:
                raise too_long(self.longest)
            return self._mark(typed.strip())
        except Unreadable as fault:
            return Reply("unread", str(fault), is_query=True)

    def why_unread(self, typed: str) -> str | None:
        """Unlike a reply, it tells nothing of whether the answer is right, or nearly so."""
        try:
            if len(typed) > self.longest:
                raise too_long(self.longest)
            self._meaning(typed.strip())
        except Unreadable as fault:
            return str(fault)
        return None

    def meaning(self, typed: str) -> Hashable:
        """The same for answers that say the same, however they are spelt."""
        try:
            return self._meaning(typed.strip())
        except Unreadable:
            return Question._meaning(self, typed)

    def as_read(self, typed: str) -> str:
        """MathML that shows how the text is read, and nothing of whether it is right. Often it is empty."""
        return ""

    def _meaning(self, typed: str) -> Hashable:
        return " ".join(typed.casefold().split())

    @abstractmethod
    def _mark(self, typed: str) -> Reply: ...


@dataclass(frozen=True)
class Guess(Question):
    is_marked = False

    def _meaning(self, typed: str) -> Hashable:
        return guessed(typed)

    def _mark(self, typed: str) -> Reply:
        guessed(typed)
        return Reply("kept", _("Your guess is kept. Come back to it at the end of the lesson."))


@dataclass(frozen=True, kw_only=True)
class Sentence(Question):
    """A number only hints at a thought, so some questions collect the thought itself."""

    test: str  # How a student can judge their own sentence.
    model: str

    is_marked = False
    longest = LONGEST_SENTENCE

    def _mark(self, typed: str) -> Reply:
        return Reply("kept", _("Kept. {test}").format(test=self.test))


@dataclass(frozen=True, kw_only=True)
class Marked(Question):
    because: str  # The worked answer: shown once the student is right, and in the guide.

    @abstractmethod
    def model_answer(self) -> str: ...

    def _right(self) -> Reply:
        return Reply("right", _("Right. {because}").format(because=self.because))
