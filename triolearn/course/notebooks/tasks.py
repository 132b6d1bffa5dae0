"""Coding tasks. Calling a student's function gives outcomes, which are plain data; judging those is a second step,
so that marking can do it outside the student's kernel."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import KW_ONLY, dataclass
from io import StringIO
from types import CodeType
from typing import Any, Literal, NamedTuple

from triolearn.course.answers import Reply, Tone
from triolearn.course.feedback import Feedback
from triolearn.course.notebooks.pictures import argument_text, drawn, given_pictures, more_html
from triolearn.course.notebooks.values import Blank, Plain, in_order, is_same, is_triangle, plain, written
from triolearn.engine.errors import TriolearnError
from triolearn.text import _, all_of

Arguments = tuple[Any, ...]
Pictures = list[tuple[str, object]]  # Each with its caption.

_MOST_NAMED = 4
_MOST_PRINTED = 400
# Python's words for these seldom help a beginner, so the task's own question follows them.
_MIX_UPS = ("TypeError", "ValueError", "IndexError", "AttributeError")


class Wrong(Exception):
    """For a task's `read` to raise, with a sentence that says what is wrong with a result."""


class Outcome(NamedTuple):
    """What one call did."""

    kind: Literal["value", "blank", "nothing", "error", "refused"]
    value: Plain = None  # For the last two, a sentence.
    printed: str = ""
    has_blank: bool = False  # The function holds a `...`.


class Fault(NamedTuple):
    tone: Tone
    text: str
    pictures: Pictures


@dataclass(frozen=True)
class Function:
    """A function whose result must be the same as that of `answer`, for each of the inputs."""

    name: str  # Typed in notebooks and kept in marks, so it never changes.
    function: str  # What the notebook calls it.
    _keywords: KW_ONLY
    inputs: Callable[[], Iterable[object]]  # Smallest first. Each is one argument, or a plain tuple of them.
    answer: Callable[..., object]
    nudge: str
    because: str
    slips: Sequence[tuple[Callable[..., object], str]] = ()  # A likely wrong function, and the question for it.
    picture: Callable[..., object] | None = None  # Of an input: tiles, a board, a shape or a scene.
    read: Callable[..., object] | None = None  # From the result and the arguments to what is compared.
    within: float = 0
    tells: int = 3  # For so many of the first inputs, a reply says what the result should be.
    as_tiles: bool = False  # Three numbers in a result are written and drawn as a tile.

    def check(self, function: object) -> Feedback:
        if not callable(function):
            words = _("This one needs the function itself, with no quotes and no brackets after its name.")
            return Feedback(Reply("unread", words))
        return self.judge(self.outcomes(function))

    def runs(self, function: object) -> bool:
        """Whether there is enough of it to draw or to play with, right or wrong."""
        if not callable(function):
            return False
        first = next(self.outcomes(function))
        return first.kind == "value" and (not first.has_blank or self.check(function).correct)

    def outcomes(self, function: Callable[..., object]) -> Iterator[Outcome]:
        has_blank = _has_blank(getattr(function, "__code__", None))
        for arguments in self._arguments():
            with redirect_stdout(StringIO()) as printed:
                outcome = self._outcome(function, arguments)
            yield outcome._replace(printed=printed.getvalue()[:_MOST_PRINTED], has_blank=has_blank)

    def judge(self, outcomes: Iterable[Outcome]) -> Feedback:
        """It stops at the first input that goes wrong. An outcome that is lacking is wrong too."""
        remaining = iter(outcomes)
        for place, arguments in enumerate(self._arguments()):
            outcome = next(remaining, Outcome("nothing"))
            if fault := self._fault(outcome, arguments, place < self.tells):
                return Feedback(Reply(fault.tone, fault.text), more_html(fault.pictures, outcome.printed))
        return Feedback(Reply("right", _("Right. {because}").format(because=self.because)))

    def _arguments(self) -> Iterator[Arguments]:
        return (given if type(given) is tuple else (given,) for given in self.inputs())

    def _outcome(self, function: Callable[..., object], arguments: Arguments) -> Outcome:
        try:
            result = self._result(function, arguments)
            if result is None:
                return Outcome("nothing")
            return Outcome("value", plain(self._read(result, arguments)))
        except Blank:
            return Outcome("blank")
        except Wrong as wrong:
            return Outcome("refused", str(wrong))
        except (Exception, SystemExit) as error:
            if "ellipsis" in str(error).lower():  # From an earlier task's function, which this one calls.
                return Outcome("blank")
            kind = "" if isinstance(error, TriolearnError) else f"{type(error).__name__}: "
            return Outcome("error", f"{kind}{error}"[:_MOST_PRINTED].removesuffix(": "))

    def _result(self, function: Callable[..., object], arguments: Arguments) -> object:
        return function(*arguments)

    def _read(self, result: object, arguments: Arguments) -> object:
        if self.read is None or result is ...:
            return result
        try:
            return self.read(result, *arguments)
        except (TypeError, AttributeError, LookupError):
            words = _("It gives {got}, which is not the kind of thing that the task asks for.")
            raise Wrong(words.format(got=written(plain(result)))) from None

    def _call(self, arguments: Arguments) -> str:
        return f"{self.function}({', '.join(map(argument_text, arguments))})"

    def _fault(self, outcome: Outcome, arguments: Arguments, tells: bool) -> Fault | None:
        got, wanted = outcome.value, plain(self.answer(*arguments))
        if outcome.kind == "value" and self._is_same(got, wanted):
            return None
        call = self._call(arguments)
        if outcome.kind == "blank" or outcome.has_blank:
            words = _("Not written yet: there is still a ... to replace, in {name} or in a function that it uses.")
            return Fault("waiting", words.format(name=self.function), [])
        if outcome.kind == "nothing":
            return Fault("waiting", self._nothing(call, bool(outcome.printed)), [])
        shown = [self.picture(*arguments)] if self.picture else given_pictures(arguments)
        pictures: Pictures = [(call, picture) for picture in shown]
        if outcome.kind == "error":
            text = _("{call} stopped with {fault}").format(call=call, fault=got)
            return Fault("unread", f"{text.rstrip('.')}. {self.nudge}" if got.startswith(_MIX_UPS) else text, pictures)
        if outcome.kind == "refused":
            return Fault("wrong", f"{call}: {got}", pictures)
        text, more = self._difference(call, got, wanted, tells)
        slips = (question for slip, question in self.slips if self._is_slip(got, slip, arguments))
        return Fault("wrong", f"{text} {next(slips, self.nudge)}", pictures + more)

    def _is_slip(self, got: Plain, slip: Callable[..., object], arguments: Arguments) -> bool:
        try:
            return self._is_same(got, plain(slip(*arguments)))
        except (ArithmeticError, ValueError, TypeError):  # A wrong method need not work for every input.
            return False

    def _is_same(self, got: Plain, wanted: Plain) -> bool:
        return is_same(got, wanted, self.within)

    def _nothing(self, call: str, has_printed: bool) -> str:
        if has_printed:
            return _("{call} prints, but gives nothing back. Use return in place of print.").format(call=call)
        return _("Not written yet: {call} returns nothing so far.").format(call=call)

    def _difference(self, call: str, got: Plain, wanted: Plain, tells: bool) -> tuple[str, Pictures]:
        words = _("{call} gives {got}, but should give {wanted}.") if tells else _("{call} should not give {got}.")
        text = words.format(call=call, got=written(got, self.as_tiles), wanted=written(wanted, self.as_tiles))
        return text, [(_("Your result"), [got])] if self.as_tiles and is_triangle(got) else []


@dataclass(frozen=True, kw_only=True)
class Listing(Function):
    """A function that gives some things, each once, in any order."""

    same: Callable[[Plain], object] | None = None  # Things for which this gives the same are one thing.

    def _is_same(self, got: Plain, wanted: Plain) -> bool:
        return isinstance(got, tuple) and Counter(map(self._key, got)) == Counter(map(self._key, wanted))

    def _key(self, item: Plain) -> str:
        try:
            return repr(plain(self.same(item)) if self.same else item)
        except (TypeError, ValueError, LookupError):
            return repr(item)

    def _difference(self, call: str, got: Plain, wanted: Plain, tells: bool) -> tuple[str, Pictures]:
        if not isinstance(got, tuple):
            return _("{call} gives {got}, but should give a list.").format(call=call, got=written(got)), []
        times, belong = Counter(map(self._key, got)), set(map(self._key, wanted))
        strangers = [item for item in got if self._key(item) not in belong]
        repeats = sorted((item for item in got if times[self._key(item)] > 1), key=self._key)
        missing = [item for item in wanted if self._key(item) not in times]
        words, caption, items = next(
            fault
            for fault in (
                (_("{call} lists what does not belong: {things}."), _("These do not belong"), strangers),
                (_("{call} lists the same thing more than once: {things}."), _("Listed more than once"), repeats),
                (_("{call} leaves out {things}."), _("Left out"), in_order(missing) or wanted),
            )
            if fault[2]
        )
        named = [written(item, self.as_tiles) for item in items[:_MOST_NAMED]]
        things = all_of(named) if len(items) <= _MOST_NAMED else f"{', '.join(named)}…"
        triangles = [item for item in items if self.as_tiles and is_triangle(item)]
        return words.format(call=call, things=things), [(caption, triangles)] if triangles else []


@dataclass(frozen=True, kw_only=True)
class Plot(Function):
    """A function that draws on the axes that it is given before its inputs. One line, or one set of bars or points,
    must have the heights that `answer` lists; or, if that gives a dict, must have its y at each x."""

    def _result(self, function: Callable[..., object], arguments: Arguments) -> object:
        return drawn(lambda axes: function(axes, *arguments)) or None

    def _call(self, arguments: Arguments) -> str:
        return f"{self.function}({', '.join(['ax', *map(argument_text, arguments)])})"

    def _is_same(self, got: Plain, wanted: Plain) -> bool:
        return any(is_same(series, wanted, self.within) for series in _series(got, wanted))

    def _nothing(self, call: str, has_printed: bool) -> str:
        return _("Not written yet: {call} draws nothing on ax so far.").format(call=call)

    def _difference(self, call: str, got: Plain, wanted: Plain, tells: bool) -> tuple[str, Pictures]:
        words = _("{call} draws {got}, but should draw {wanted}.") if tells else _("{call} should not draw {got}.")
        return words.format(call=call, got=written(_series(got, wanted)[-1]), wanted=written(wanted)), []


def _series(got: Plain, wanted: Plain) -> list[Plain]:
    """A student may draw one bar or one point at a time, so all that is drawn counts as a series too."""
    together = [point for points in got for point in points]
    as_wanted = dict if isinstance(wanted, dict) else lambda points: tuple(y for _x, y in points)
    return [as_wanted(points) for points in (*got, together)]


def _has_blank(code: object) -> bool:
    return isinstance(code, CodeType) and any(_is_blank(constant) for constant in code.co_consts)


def _is_blank(constant: object) -> bool:
    return constant is ... or _has_blank(constant) or (type(constant) is tuple and any(map(_is_blank, constant)))
