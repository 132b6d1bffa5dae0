"""A question whose answer is a function."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from triolearn.answer_reader import Unreadable
from triolearn.course.answers.number import FLOAT_ERROR
from triolearn.course.answers.question import Marked, Reply
from triolearn.text import _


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
        return bool(got == wanted or abs(got - wanted) <= float(FLOAT_ERROR))
    except (TypeError, ValueError):
        return False
