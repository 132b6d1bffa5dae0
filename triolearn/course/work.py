"""One student's work on a lesson, stored before it is shown. Marks are not stored: they follow from answers."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from triolearn.course.answers import Question, Reply
from triolearn.course.outline import Shown, Step, Task
from triolearn.course.stage import Stage
from triolearn.course.toy import Buttons, Part, Pick, Slider, State, Toy
from triolearn.play.puzzle.attempt import Attempt
from triolearn.play.slot import Slot
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import spoken

_MOST_TRIES_KEPT = 30


class Showing(NamedTuple):
    state: State
    parts: Sequence[Part]


class Work:
    def __init__(self, slot: Callable[[str], Slot], begin: Callable[[Puzzle, str], Attempt] | None = None) -> None:
        self._slot = slot
        self._begin = begin or (lambda puzzle, name: Attempt(puzzle, slot(name)))
        self._attempts: dict[str, Attempt] = {}
        self._last_toy: tuple[object, Showing] | None = None

    def typed(self, question: Question) -> str:
        """The latest answer."""
        return ["", *_tries(self._slot(question.name).read()[1])][-1]

    def answer(self, question: Question, typed: str) -> Reply:
        reply, slot = question.mark(typed), self._slot(question.name)
        count, state = slot.read()
        tries, kept = _tries(state), typed[: question.longest + 1]
        if reply.tone != "waiting" and tries[-1:] != [kept]:
            if len(tries) >= _MOST_TRIES_KEPT:  # The oldest goes, unless it is the one that was right.
                del tries[1 if question.mark(tries[0]).tone == "right" else 0]
            slot.write(count, {"tries": [*tries, kept]}, reply.tone in ("right", "kept"))
        return reply

    def in_reach(self, step: Step) -> Sequence[Shown]:
        """What follows a run of questions may tell their answers, so it waits until the last has been tried."""
        blocks = step.blocks
        for at, (block, after) in enumerate(pairwise(blocks), 1):
            if isinstance(block, Question) and not isinstance(after, Question) and not self.typed(block):
                return blocks[:at]
        return blocks

    def state(self, toy: Toy) -> State:
        return dict(self.showing(toy).state)

    def showing(self, toy: Toy) -> Showing:
        return self._showing(toy, self._slot(toy.name).read()[1])

    def move(self, toy: Toy, name: object, value: object = None, message_id: str = "") -> None:
        """Use a piece, a slider, a pick or a button. What is not on show does nothing, nor does a repeated message."""
        slot = self._slot(toy.name)
        count, stored = slot.read()
        if message_id and stored.get("message") == message_id:
            return
        state, parts = self._showing(toy, stored)
        if (changes := _changes(toy, state, parts, name, value)) is not None:
            slot.write(count, state | changes | ({"message": message_id} if message_id else {}), False)

    def attempt(self, task: Task) -> Attempt:
        if task.name not in self._attempts:
            self._attempts[task.name] = self._begin(task.puzzle(), task.name)
        return self._attempts[task.name]

    def _showing(self, toy: Toy, stored: State) -> Showing:
        """Laying out a toy is most of the cost of its step, so the last is kept."""
        identity = toy, spoken(), repr(stored)
        if self._last_toy is None or self._last_toy[0] != identity:
            self._last_toy = identity, _usable(toy, stored)
        return self._last_toy[1]


def _tries(state: State) -> list[str]:
    """As many as can be read."""
    stored = state.get("tries")
    return [typed for typed in stored if isinstance(typed, str)] if isinstance(stored, list) else []


def _changes(toy: Toy, state: State, parts: Sequence[Part], name: object, value: object) -> State | None:
    if not isinstance(name, str):
        return None
    for part in parts:
        if isinstance(part, Slider | Pick) and part.name == name and part.allows(value):
            return {name: value} | toy.changed(state | {name: value}, name)
        if isinstance(part, Buttons) and name in [button.name for button in part.buttons]:
            return toy.pressed(state, name)
        if isinstance(part, Stage) and any(piece.id == name and piece.allows(value) for piece in part.pieces):
            if isinstance(value, str):
                return toy.moved(state, name, value)
            return toy.turned(state, name, value) if isinstance(value, int) else toy.tapped(state, name)
    return None


def _usable(toy: Toy, stored: State) -> Showing:
    """A toy whose state is damaged starts again."""
    state = toy.start | {name: value for name, value in stored.items() if name != "damaged"}
    try:
        return Showing(state, toy.parts(state))
    except (TypeError, ValueError, LookupError, AttributeError):
        return Showing(dict(toy.start), toy.parts(dict(toy.start)))
