"""A student's record in one skill: the run towards secure, the totals, and the last few questions with their tries."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, NamedTuple

from triolearn.play.screen import Json

SECURE = 5  # The length of the run.
SETBACK = 2  # More than a right answer gains, so that guessing and copying lead nowhere.
_RUN_A_LEVEL = 2
_FREE_QUERIES = 3  # How one is worded can tell that a number is right, so there must be an end to them.
_TURNS_KEPT, _TRIES_KEPT = 10, 8
WINS_KEPT = 10

Standing = Literal["new", "learning", "secure"]


class Try(NamedTuple):
    typed: str
    is_right: bool
    error: str = ""  # Its name, if it is a known one.


class Win(NamedTuple):
    """A question that was right at the first try. The earliest are kept, so that a goal can be marked again."""

    number: int
    question: Json
    typed: str


@dataclass(frozen=True)
class Turn:
    """One question, and what has been done with it."""

    number: int
    question: Json  # Its own numbers.
    tries: tuple[Try, ...] = ()  # The first, and the latest.
    typed: str = ""  # The latest answer, which may have been no try.
    choice: str = ""  # The latest answer to what is asked before the count.
    queries: int = 0
    is_missed: bool = False
    saw_smaller: bool = False
    steps_shown: int = 0  # Of the worked solution.

    @property
    def is_right(self) -> bool:
        return bool(self.tries) and self.tries[-1].is_right

    @property
    def is_over(self) -> bool:
        return self.is_right or self.steps_shown > 0

    @property
    def is_clean(self) -> bool:
        """So far there has been no wrong answer and no help."""
        return not (self.is_missed or self.saw_smaller or self.queries > _FREE_QUERIES)


@dataclass(frozen=True)
class Record:
    run: int = 0
    right_first: int = 0  # Questions that were right at the first try, with no help.
    right_later: int = 0
    given_up: int = 0
    first_errors: dict[str, int] = field(default_factory=dict)  # How often each named error was a first try.
    later_errors: dict[str, int] = field(default_factory=dict)
    turns: tuple[Turn, ...] = ()  # The last is on show.
    wins: tuple[Win, ...] = ()
    best_run: int = 0

    @classmethod
    def read(cls, state: Any) -> Record:
        """One that is damaged starts again."""
        try:
            return cls(
                min(max(0, int(state["run"])), SECURE),
                int(state["right_first"]),
                int(state["right_later"]),
                int(state["given_up"]),
                _counts(state["first_errors"]),
                _counts(state["later_errors"]),
                tuple(map(_turn, state["turns"])),
                tuple(Win(int(number), dict(asked), str(typed)) for number, asked, typed in state.get("wins", ())),
                int(state.get("best_run", 0)),
            )
        except (TypeError, ValueError, LookupError, AttributeError, OverflowError):
            return cls()

    def state(self) -> Json:
        return asdict(self)

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @property
    def tried_count(self) -> int:
        """Questions that have had a try, the one on show included."""
        is_under_way = bool(self.turns) and self.turn.is_missed and not self.turn.is_over
        return self.right_first + self.right_later + self.given_up + is_under_way

    @property
    def standing(self) -> Standing:
        return "secure" if self.run == SECURE else "learning" if self.tried_count else "new"

    @property
    def level(self) -> int:
        return 1 + self.run // _RUN_A_LEVEL

    @property
    def misses(self) -> int:
        """How many of the latest questions were missed, one after another."""
        tried = [turn for turn in reversed(self.turns) if turn.is_missed or turn.is_over]
        return next((at for at, turn in enumerate(tried) if not turn.is_missed), len(tried))

    def asked(self, question: Json) -> Record:
        number = self.turn.number + 1 if self.turns else 1
        return replace(self, turns=(*self.turns, Turn(number, question))[-_TURNS_KEPT:])

    def tried(self, attempt: Try) -> Record:
        record = self._with(tries=self._tries_with(attempt), typed=attempt.typed)
        if not attempt.is_right:
            return record._missed(attempt.error)
        if not self.turn.is_clean:
            return replace(record, right_later=self.right_later + 1)
        run, wins = min(self.run + 1, SECURE), (*self.wins, Win(self.turn.number, self.turn.question, attempt.typed))
        record = replace(record, wins=wins[:WINS_KEPT], best_run=max(run, self.best_run))
        return replace(record, right_first=self.right_first + 1, run=run)

    def queried(self, typed: str) -> Record:
        is_new = typed.strip() not in ("", self.turn.typed.strip())
        return self._with(typed=typed, queries=self.turn.queries + is_new)

    def chose(self, choice: Try) -> Record:
        """A wrong choice is a try. A right one only leads to the count."""
        record = self._with(choice=choice.typed)
        return record if choice.is_right else record._with(tries=self._tries_with(choice))._missed(choice.error)

    def with_smaller(self) -> Record:
        return self._with(saw_smaller=True)

    def with_steps(self, count: int) -> Record:
        """Looking before it is right gives the question up."""
        record = self if self.turn.is_over else replace(self._missed(""), given_up=self.given_up + 1)
        return record._with(steps_shown=max(count, self.turn.steps_shown))

    def _missed(self, error: str) -> Record:
        """A question sets the run back once, and at once, so leaving it does not help."""
        if self.turn.is_missed:
            return replace(self, later_errors=_plus(self.later_errors, error))
        record = replace(self, run=max(0, self.run - SETBACK), first_errors=_plus(self.first_errors, error))
        return record._with(is_missed=True)

    def _tries_with(self, attempt: Try) -> tuple[Try, ...]:
        tries = self.turn.tries
        return *tries[:1], *tries[1:][2 - _TRIES_KEPT :], attempt

    def _with(self, **changes: Any) -> Record:
        return replace(self, turns=(*self.turns[:-1], replace(self.turn, **changes)))


def _plus(counts: dict[str, int], error: str) -> dict[str, int]:
    return dict(Counter(counts) + Counter([error])) if error else counts


def _counts(stored: Any) -> dict[str, int]:
    return {name: int(count) for name, count in stored.items()}


def _turn(stored: Any) -> Turn:
    return Turn(
        int(stored["number"]),
        dict(stored["question"]),
        tuple(Try(str(typed), bool(is_right), str(error)) for typed, is_right, error in stored["tries"]),
        str(stored["typed"]),
        str(stored["choice"]),
        int(stored["queries"]),
        bool(stored["is_missed"]),
        bool(stored["saw_smaller"]),
        int(stored["steps_shown"]),
    )
