"""Questions, and how each marks an answer. A wrong answer gets a question back, never the right answer."""

from __future__ import annotations

import re
import unicodedata
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from string import ascii_uppercase
from typing import Any, ClassVar, Literal, NamedTuple

from triolearn.answer_reader.calculation import LONGEST, Reading, Unreadable, readings
from triolearn.answer_reader.notation import bracketed, odds_as_chance, with_points_as_products
from triolearn.counting.sets import tile_with
from triolearn.engine.tiles import Tile
from triolearn.text import _, ngettext

LONGEST_SENTENCE = 2000
_SIZES_TRIED = range(4, 14)
_FLOAT_ERROR = Fraction(1, 10**9)

Tone = Literal["right", "close", "wrong", "unread", "kept", "waiting"]


class Reply(NamedTuple):
    tone: Tone
    text: str  # Plain text: it may quote the student.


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
    longest: ClassVar[int] = LONGEST

    def mark(self, typed: str) -> Reply:
        if not typed.strip():
            return Reply("waiting", _("Not answered yet. Have a go: a wrong answer costs nothing."))
        if len(typed) > self.longest:
            return Reply("unread", _("An answer can have up to {limit} characters.").format(limit=self.longest))
        try:
            return self._mark(typed.strip())
        except Unreadable as fault:
            return Reply("unread", str(fault))

    @abstractmethod
    def _mark(self, typed: str) -> Reply: ...


@dataclass(frozen=True)
class Guess(Question):
    is_marked = False

    def _mark(self, typed: str) -> Reply:
        readings(typed)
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


@dataclass(frozen=True, kw_only=True)
class Number(Marked):
    answer: int | Fraction
    nudge: str  # For a wrong answer that is no known slip.
    slips: Sequence[Slip] = ()
    is_chance: bool = False
    within: int = 0  # For a question that asks "about how many".

    def model_answer(self) -> str:
        return str(self.answer)

    def _mark(self, typed: str) -> Reply:
        try:
            found = readings(typed)
        except Unreadable:
            if doubt := self._doubt(typed):
                return doubt
            raise
        if right := [reading for reading in found if self._is_right(reading)]:
            value, unit = right[0]
            if value != self.answer and any(abs(value - Fraction(slip.value)) < unit for slip in self.slips):
                return Reply("close", _("Two different methods round to that. Can you type your calculation?"))
            return self._right()
        if doubt := self._doubt(typed):
            return doubt
        for slip in self.slips:
            if any(_stands_for(reading, Fraction(slip.value)) for reading in found):
                return Reply(slip.tone, slip.question)
        is_whole = Fraction(self.answer).denominator == 1
        if not is_whole and any(abs(value - Fraction(self.answer)) < unit for value, unit in found):
            return Reply("close", _("That is close. Can you give another decimal place, or the exact fraction?"))
        if self.is_chance and not any(0 <= value <= 1 for value, _unit in found):
            return Reply("wrong", _not_a_chance())
        return Reply("wrong", _("Not yet. {nudge}").format(nudge=self.nudge))

    def _doubt(self, typed: str) -> Reply | None:
        """A question, for what is right in a way that its writer may have meant."""
        if self._would_be_right(bracketed(typed)):
            return _needs_brackets()
        if self._would_be_right(typed.rstrip("!")):
            return Reply("close", _("In mathematics, ! means factorial. Did you mean that?"))
        if self._would_be_right(with_points_as_products(typed)):
            return Reply("close", _("Does that point multiply? If it does, can you type * in its place?"))
        if self.is_chance and self._would_be_right(odds_as_chance(typed)):
            return Reply("close", _("Are those odds? Can you write the chance as a fraction?"))
        if self.is_chance and self._would_be_right(f"{typed}%"):
            return Reply("close", _not_a_chance())
        if self._would_be_right(re.sub(r"(?i)\bc ?\( ?(\d+) ?[,;] ?(\d+) ?\)", _larger_first, typed)):
            return Reply("close", _("In C( , ), the number that you choose from comes first. Did you mean that?"))
        return None

    def _is_right(self, reading: Reading) -> bool:
        return abs(reading.value - Fraction(self.answer)) <= self.within or _stands_for(reading, self.answer)

    def _would_be_right(self, typed: str) -> bool:
        try:
            return any(map(self._is_right, readings(typed)))
        except Unreadable:
            return False


def _larger_first(binomial: re.Match[str]) -> str:
    return "C({},{})".format(*sorted(map(int, binomial.groups()), reverse=True))


def _not_a_chance() -> str:
    return _("A chance lies between 0 and 1. Did you mean a fraction, or a number with %?")


def _needs_brackets() -> Reply:
    return Reply("close", _("A / divides only by what comes straight after it. Do you need brackets?"))


def _stands_for(reading: Reading, exact: int | Fraction) -> bool:
    """Equal, or a fraction written as a decimal: rounded to two figures, or cut off after three."""
    value, unit = reading
    error = abs(value - Fraction(exact))
    if not unit or error <= _FLOAT_ERROR:
        return error <= (_FLOAT_ERROR if unit else 0)
    figures = abs(value) / unit
    is_near = (figures >= 10 and error <= unit / 2) or (figures >= 100 and 0 < abs(Fraction(exact)) - abs(value) < unit)
    return Fraction(exact).denominator != 1 and is_near


@dataclass(frozen=True, kw_only=True)
class Formula(Marked):
    """Any formula in n that gives the same values is right."""

    answer: str
    nudge: str
    slips: Sequence[Slip] = ()

    def model_answer(self) -> str:
        return self.answer

    def _mark(self, typed: str) -> Reply:
        given, wanted = _values(typed), _values(self.answer)
        tries = zip(_SIZES_TRIED, wanted, strict=True)
        if all(right in [reading.value for reading in readings(typed, n)] for n, right in tries):
            return self._right()
        with suppress(Unreadable):
            if _values(bracketed(typed)) == wanted:
                return _needs_brackets()
        for slip in self.slips:
            if given == _values(str(slip.value)):
                return Reply(slip.tone, slip.question)
        if len(set(given)) == 1:
            return Reply("wrong", _("That is one number. Can you write a formula that works for every n?"))
        n, value = next((n, got) for n, got, right in zip(_SIZES_TRIED, given, wanted, strict=True) if got != right)
        tried = _("For n = {n} your formula gives {value}, which is not right. {nudge}")
        return Reply("wrong", tried.format(n=n, value=str(value)[:30], nudge=self.nudge))


def _values(formula: str) -> list[Fraction]:
    return [readings(formula, n)[0].value for n in _SIZES_TRIED]


@dataclass(frozen=True, kw_only=True)
class Choice(Marked):
    options: Sequence[tuple[str, str | None]]  # Each with its question back, or None for the right one.

    def lettered(self) -> dict[str, str]:
        return {letter: option for letter, (option, _back) in zip(ascii_uppercase, self.options, strict=False)}

    def model_answer(self) -> str:
        return ascii_uppercase[[back for _option, back in self.options].index(None)]

    def _mark(self, typed: str) -> Reply:
        for (letter, option), (_option, back) in zip(self.lettered().items(), self.options, strict=True):
            if typed.strip("(). ").casefold() in (letter.casefold(), option.strip("(). ").casefold()):
                return self._right() if back is None else Reply("wrong", back)
        letters = ", ".join(self.lettered())
        raise Unreadable(_("Answer with one of the letters {letters}.").format(letters=letters))


@dataclass(frozen=True, kw_only=True)
class Tiles(Marked):
    """A list of tiles, in any order. A tile's numbers may come in any order too."""

    answer: Sequence[Tile]
    nudge: str
    slips: Sequence[Slip] = ()

    def model_answer(self) -> str:
        return ", ".join(map(str, self.answer))

    def _mark(self, typed: str) -> Reply:
        given = _tiles_in(typed)
        if repeated := [tile for tile, times in Counter(given).items() if times > 1]:
            twice = _("You have the numbers of {tile} more than once. Does another order make another tile?")
            return Reply("wrong", twice.format(tile=repeated[0]))
        if set(given) == set(self.answer):
            return self._right()
        for slip in self.slips:
            if set(given) == set(_tiles_in(str(slip.value))):
                return Reply(slip.tone, slip.question)
        if strangers := [tile for tile in given if tile not in self.answer]:
            return Reply("wrong", _("Not {tile}. {nudge}").format(tile=strangers[0], nudge=self.nudge))
        so_far = ngettext(
            "That tile belongs, but there is more. {nudge}", "Those all belong, but there is more. {nudge}", len(given)
        )
        return Reply("close", so_far.format(nudge=self.nudge))


def _tiles_in(typed: str) -> list[Tile]:
    text = unicodedata.normalize("NFKC", typed)
    # Where every number stands alone, only the count of digits can say where a tile ends.
    runs = re.findall("[0-9]+", text)
    digits = [int(digit) for digit in "".join(runs)]
    if not digits or len(digits) % 3 or any(len(run) not in (1, 3) for run in runs):
        raise Unreadable(_("Write each tile as three numbers, like 2-4-4, with commas between the tiles."))
    return [tile_with(digits[at : at + 3]) for at in range(0, len(digits), 3)]


@dataclass(frozen=True, kw_only=True)
class Exercise(Marked):
    """A function to write. Only notebooks ask these, so they stay in English."""

    starter: str
    solution: str
    cases: Callable[[], Iterable[tuple[tuple[Any, ...], object]]]  # Arguments, and the result that they must give.
    nudge: str

    def model_answer(self) -> str:
        return self.solution

    def _mark(self, typed: str) -> Reply:
        raise Unreadable(_("This one needs the function itself, with no quotes and no brackets after its name."))

    def try_out(self, function: Callable[..., object]) -> Reply:
        for arguments, wanted in self.cases():
            shown = ", ".join(str(argument) if isinstance(argument, int) else "…" for argument in arguments)
            call = f"{getattr(function, '__name__', 'f')}({shown})"
            try:
                got = function(*arguments)
            except Exception as error:
                fault = f"{type(error).__name__}: {error}"
                return Reply("unread", _("{call} stopped with {fault}").format(call=call, fault=fault))
            if got is None or got is ...:
                return Reply("waiting", _("Not written yet: {call} returns nothing so far.").format(call=call))
            if not _is_same(got, wanted):
                gives = _("{call} gives {got}, which is not right. {nudge}")
                return Reply("wrong", gives.format(call=call, got=str(got)[:60], nudge=self.nudge))
        return self._right()


def _is_same(got: Any, wanted: Any) -> bool:
    try:
        return bool(got == wanted or abs(got - wanted) <= float(_FLOAT_ERROR))
    except (TypeError, ValueError):
        return False
