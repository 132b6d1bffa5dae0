"""A question that the teacher has written. All of its text is plain text."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from triolearn.answer_reader import LONGEST, Reading, Unreadable, Wanted, readings
from triolearn.course.answers import Choice, Formula, Number, Question, Sentence, Slip
from triolearn.course.practice import skill_called
from triolearn.drawing.scene import board_scene
from triolearn.drawing.shapes import Scene
from triolearn.engine.errors import TriolearnError
from triolearn.play.sandbox.layout import read_layout
from triolearn.text import _

Form = Literal["number", "formula", "choice", "written"]
FORMS: tuple[Form, ...] = "number", "formula", "choice", "written"

LONGEST_TEXT, MOST_WRONG, MOST_OPTIONS, MOST_MARKS = 2000, 8, 8, 20
_ROUNDED_FROM = 100  # A decimal of three figures may stand for a fraction.


class WrongAnswer(NamedTuple):
    answer: str  # As a student would type it. For a choice, the option's own words.
    reply: str


@dataclass(frozen=True)
class OwnQuestion:
    form: Form
    prompt: str
    answer: str = ""  # As a student would type it. For a choice, the right option's words. A written one has none.
    options: tuple[str, ...] = ()
    wrong: tuple[WrongAnswer, ...] = ()
    solution: str = ""  # Shown once the answer is right, or with a test's feedback.
    picture: str = ""  # The code of a layout in the sandbox.
    skill: str = ""  # The id of the skill that it counts towards.
    out_of: int = 1

    def scene(self) -> Scene | None:
        return board_scene(read_layout(self.picture).board) if self.picture else None

    def worked_out(self) -> str:
        """The answer, as a whole number if it comes to one: 56 for C(8,3)."""
        value = _number(self.answer).value if self.form == "number" else None
        return str(value) if value is not None and value.denominator == 1 else self.answer

    def question(self, name: str = "own") -> Question:
        """What marks an answer, in the reader's language."""
        prompt, because, nudge = self.prompt, self.solution, _("Read the question again, and check each step.")
        if self.form == "written":
            return Sentence(name, prompt, test=_("Your teacher will read it."), model=because)
        if self.form == "choice":
            replies: dict[str, str | None] = {**dict(self.wrong), self.answer: None}
            options = [(each, replies.get(each, _("Not yet. {nudge}").format(nudge=nudge))) for each in self.options]
            return Choice(name, prompt, options=options, because=because)
        if self.form == "formula":
            slips = [Slip(*each) for each in self.wrong]
            return Formula(name, prompt, answer=self.answer, because=because, nudge=nudge, slips=slips)
        value, unit = _number(self.answer)
        return Number(
            name,
            prompt,
            answer=value,
            because=because,
            nudge=nudge,
            slips=[Slip(_number(typed).value, reply) for typed, reply in self.wrong],
            within=unit / 2 if unit and abs(value) >= unit * _ROUNDED_FROM else 0,
        )

    def check(self) -> None:
        """Refuse one that could not be answered, or that would mark the teacher's own answer wrong."""
        if not self.prompt.strip():
            raise TriolearnError("question_empty")
        said = [self.prompt, self.solution, *(reply for _typed, reply in self.wrong)]
        _check_lengths(said, LONGEST_TEXT)
        _check_lengths([self.answer, *self.options, *(typed for typed, _reply in self.wrong)], LONGEST)
        if len(self.wrong) > MOST_WRONG:
            raise TriolearnError("too_many_replies", limit=MOST_WRONG)
        if self.picture and not read_layout(self.picture).board:
            raise TriolearnError("picture_empty")
        if self.skill:
            skill_called(self.skill)
        if self.form == "choice":
            self._check_options()
        elif self.form != "written":
            self._check_answers()
        for typed, reply in self.wrong:
            if not reply.strip():
                raise TriolearnError("reply_empty", value=typed)

    def _check_options(self) -> None:
        different = {option.strip() for option in self.options} - {""}
        if not 2 <= len(different) == len(self.options) <= MOST_OPTIONS:
            raise TriolearnError("bad_options", limit=MOST_OPTIONS)
        if self.answer not in self.options:
            raise TriolearnError("no_right_option")
        for typed, _reply in self.wrong:
            if typed == self.answer or typed not in self.options:
                raise TriolearnError("wrong_is_right" if typed == self.answer else "not_an_option", value=typed)

    def _check_answers(self) -> None:
        if not self.answer.strip():
            raise TriolearnError("answer_empty")
        reader = OwnQuestion(self.form, "", "1/2" if self.form == "number" else "n").question()
        for typed in self.answer, *(typed for typed, _reply in self.wrong):
            if why := reader.why_unread(typed):
                raise TriolearnError("answer_unread", value=typed, cause=why)
        question = self.question()
        if (reply := question.mark(self.answer)).tone != "right":
            raise TriolearnError("answer_unread", value=self.answer, cause=reply.text)
        for typed, _reply in self.wrong:
            if question.mark(typed).tone == "right":
                raise TriolearnError("wrong_is_right", value=typed)


def _number(typed: str) -> Reading:
    """4,446 is read as a count where it can be one."""
    try:
        found = readings(typed.strip(), Wanted("value"))
    except Unreadable as fault:
        raise TriolearnError("answer_unread", value=typed, cause=str(fault)) from None
    value, unit = min(found, key=lambda reading: reading.value.denominator != 1)
    return Reading(value, unit if value.denominator != 1 else Fraction(0))


def _check_lengths(texts: Sequence[str], limit: int) -> None:
    for each in texts:
        if len(each) > limit:
            raise TriolearnError("text_too_long", value=each, limit=limit)
