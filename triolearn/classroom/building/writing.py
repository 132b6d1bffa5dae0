"""A question of the teacher's own, as far as she has typed it, and what is understood of it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor, log10
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from triolearn.answer_reader import Unreadable, Wanted, readings
from triolearn.course.answers import Number
from triolearn.coursework import OwnQuestion, WrongAnswer
from triolearn.coursework.own import Form
from triolearn.engine.errors import TriolearnError
from triolearn.play.sandbox.layout import read_layout
from triolearn.text import _, written_number

EMPTY_ROW = WrongAnswer("", "")
_SIZES_SHOWN = 4, 5, 6
_MOST_PLACES = 12


@dataclass(frozen=True)
class Writing:
    """It holds what was typed for every form, so that a change of form loses nothing."""

    form: Form = "number"
    prompt: str = ""
    answer: str = ""
    wrong: tuple[WrongAnswer, ...] = ()
    options: tuple[WrongAnswer, ...] = ()  # Each with its reply. A row may be empty.
    right: int | None = None  # Its place among the options.
    solution: str = ""
    picture: str = ""
    skill: str = ""
    out_of: int = 1
    replaces: OwnQuestion | None = None

    @classmethod
    def of(cls, question: OwnQuestion) -> Writing:
        shared = cls(question.form, question.prompt, solution=question.solution, picture=question.picture)
        shared = replace(shared, skill=question.skill, out_of=question.out_of, replaces=question)
        if question.form != "choice":
            return replace(shared, answer=question.answer, wrong=question.wrong)
        options = tuple(WrongAnswer(option, dict(question.wrong).get(option, "")) for option in question.options)
        return replace(shared, options=options, right=question.options.index(question.answer))

    @property
    def is_unsaved(self) -> bool:
        if self.replaces:
            return self != Writing.of(self.replaces)
        return bool(self.prompt or self.answer or self.picture or any(map(any, self.options + self.wrong)))

    def question(self) -> OwnQuestion:
        """Checked."""
        made = OwnQuestion(self.form, self.prompt.strip(), solution=self.solution.strip(), picture=self.picture)
        made = replace(made, skill=self.skill, out_of=self.out_of)
        if self.form == "choice":
            rows = {at: row for at, row in enumerate(map(_stripped, self.options)) if row.answer}
            right = next((row.answer for at, row in rows.items() if at == self.right), "")
            wrong = tuple(row for at, row in rows.items() if row.reply and at != self.right)
            made = replace(made, answer=right, options=tuple(row.answer for row in rows.values()), wrong=wrong)
        elif self.form != "written":
            made = replace(made, answer=self.answer.strip(), wrong=tuple(filter(any, map(_stripped, self.wrong))))
            if lone := next((row.reply for row in made.wrong if not row.answer), None):
                raise TriolearnError("reply_to_nothing", value=lone)
        made.check()
        return made


def with_row(rows: tuple[WrongAnswer, ...], at: int, **typed: str) -> tuple[WrongAnswer, ...]:
    padded = [*rows, *[EMPTY_ROW] * (at + 1 - len(rows))]
    padded[at] = padded[at]._replace(**typed)
    return tuple(padded)


def picture_in(link: str) -> str:
    """The layout's code, from a link that the sandbox shares, or from the code alone."""
    code = link.strip()
    with suppress(ValueError):
        code = parse_qs(urlsplit(code).query).get("layout", [code])[0]
    if not (code and read_layout(code).board):
        raise TriolearnError("picture_empty")
    return code


class ReadBack(NamedTuple):
    mathml: str  # Empty for a plain number.
    value: str
    accepted: str  # What else will be marked right.


def read_back(form: Form, typed: str) -> ReadBack:
    """From the very question that will mark the students. It refuses an answer that could not be set."""
    own = OwnQuestion(form, "?", typed.strip())
    own.check()
    question = own.question()
    mathml = question.as_read(own.answer)
    if not isinstance(question, Number):
        return ReadBack(mathml, *_of_a_formula(own.answer))
    exact, within = Fraction(question.answer), Fraction(question.within)
    if within:
        accepted = _("It is taken as rounded, so anything from {low} to {high} is right.")
        return ReadBack(
            mathml, _decimal(exact), accepted.format(low=_decimal(exact - within), high=_decimal(exact + within))
        )
    if exact.denominator == 1:
        return ReadBack(mathml, str(exact), _("Any calculation that gives this is right too."))
    value = f"{exact} {'≈' if _places(exact) is None else '='} {_decimal(exact)}"
    return ReadBack(mathml, value, _("An equal fraction, a calculation or a well-rounded decimal is right too."))


def _of_a_formula(typed: str) -> tuple[str, str]:
    try:
        values = [readings(typed, Wanted("formula"), n)[0].value for n in _SIZES_SHOWN]
    except Unreadable as fault:
        raise TriolearnError("answer_unread", value=typed, cause=str(fault)) from None
    sizes, given = (", ".join(map(str, each)) for each in (_SIZES_SHOWN, values))
    gives = _("n = {sizes} gives {values}").format(sizes=sizes, values=given)
    if len(set(values)) == 1:
        return gives, _("It does not change with n. Did you mean to ask for a number?")
    return gives, _("Any formula in n with the same values is right too.")


def _places(value: Fraction) -> int | None:
    return next((places for places in range(_MOST_PLACES) if (value * 10**places).denominator == 1), None)


def _decimal(value: Fraction) -> str:
    places = _places(value)
    return written_number(float(value), max(4, 3 - floor(log10(abs(value)))) if places is None else places)


def _stripped(row: WrongAnswer) -> WrongAnswer:
    return WrongAnswer(row.answer.strip(), row.reply.strip())
