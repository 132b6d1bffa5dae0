"""Practice questions, for a notebook or a program."""

from dataclasses import dataclass
from fractions import Fraction
from html import escape
from numbers import Integral

from triolearn.course.feedback import Feedback, as_typed
from triolearn.course.practice import Question, all_skills, generate
from triolearn.drawing.shapes import Scene
from triolearn.drawing.svg import to_svg
from triolearn.engine.errors import TriolearnError
from triolearn.text import _

__all__ = ["question", "skills"]


@dataclass(frozen=True, repr=False)
class PracticeQuestion:
    """Showing it never shows its answer."""

    _question: Question

    @property
    def text(self) -> str:
        return self._question.text

    @property
    def answer(self) -> int | Fraction:
        return self._question.answer

    @property
    def working(self) -> str:
        """A step on each line."""
        return "\n".join(self._question.working)

    def check(self, answer: object = "") -> Feedback:
        """Mark a number, or text such as "C(8,3)"."""
        number = self._question.number()
        typed = as_typed(answer, number)
        reply = number.mark(typed)
        if reply.tone != "wrong":
            return Feedback(reply)
        smaller = self._question.smaller(typed)
        summary = f"<summary>{escape(_('Try a smaller one'))}</summary>"
        shown = _html(smaller.text, smaller.scene, smaller.key, " ".join(smaller.remarks))
        return Feedback(reply, f'<details style="margin-top:.6em">{summary}{shown}</details>')

    def _repr_html_(self) -> str:
        return _html(self.text, self._question.picture(), self._question.model.key)

    def __repr__(self) -> str:
        return self.text


def skills() -> list[str]:
    """Their ids, in teaching order."""
    return [skill.id for skill in all_skills()]


def question(skill: str, seed: int, level: int = 1) -> PracticeQuestion:
    """The same skill, seed and level give the same question. Levels run from 1 to 3."""
    if isinstance(seed, bool) or not isinstance(seed, Integral):
        raise TriolearnError("bad_seed", value=seed)
    return PracticeQuestion(generate(skill, int(seed) % 2**64, level))


def _html(text: str, scene: Scene, *after: str) -> str:
    notes = "".join(f"<p>{escape(words)}</p>" for words in after if words)
    return f'<div style="max-width:46em"><p>{escape(text)}</p>{to_svg(scene, stands_alone=True)}{notes}</div>'
