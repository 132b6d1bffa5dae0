"""An attempt at a puzzle that keeps count for the teacher, and the teacher's view of it."""

from collections.abc import Callable
from typing import NamedTuple

from triolearn.engine.errors import TriolearnError
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import is_int
from triolearn.play.puzzle.attempt import Attempt
from triolearn.play.screen import Json
from triolearn.play.slot import Slot
from triolearn.puzzles.budget import PAGE_STEPS, Budget
from triolearn.puzzles.goals import CountGoal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text.errors.machine import is_outage

# The tally has a slot of its own, because a write to the attempt's would take the tile out of the student's hand.
EFFORT = "tally:"
_MOST_KEPT = 100
_NOT_MISTAKES = "bad_message", "class_paused", "not_in_class", "needs_count", "queried_count", "solver_budget"


class Effort(NamedTuple):
    wrong: int
    hints: int
    mistakes: list[str]
    at: int  # The attempt's count of writes, at the last move that was tallied.

    @classmethod
    def read(cls, state: object) -> "Effort":
        """Whatever is damaged counts as nothing."""
        held = state if isinstance(state, dict) else {}
        wrong, hints, at = (value if is_int(value := held.get(name)) else 0 for name in ("wrong", "hints", "at"))
        return cls(wrong, hints, texts_in(state, "mistakes"), at)


def texts_in(state: object, name: str) -> list[str]:
    """As much of a stored list as can be read."""
    found = state.get(name) if isinstance(state, dict) else None
    texts = [item for item in found[:_MOST_KEPT] if isinstance(item, str)] if isinstance(found, list) else []
    return [item.encode("utf-8", "replace").decode() for item in texts]  # A hand-in may hold half of a character.


class WatchedAttempt(Attempt):
    def __init__(self, puzzle: Puzzle, part: str, slot: Callable[[str], Slot], *, has_next: bool = False) -> None:
        super().__init__(puzzle, slot(part), has_next=has_next)
        self._tally = slot(EFFORT + part)

    def _act(self, action: str, message: Json) -> None:
        try:
            super()._act(action, message)
        except TriolearnError as error:
            if error.reason not in _NOT_MISTAKES and not is_outage(error):
                reason = self._sharpened(error).reason
                self._note(mistake=f"{reason} {error.facts['count']}" if action == "answer" else reason)
            raise
        is_dead_end = len(self._laid) == self.puzzle.goal.moves and not isinstance(self.puzzle.goal, CountGoal)
        if action == "hint" and self._state.get("hint"):
            self._note(hints=1, at=self._count)
        elif action == "place" and is_dead_end and not self.solved:
            self._note(mistake="dead_end", at=self._count)

    def _note(self, mistake: str | None = None, hints: int = 0, at: int = 0) -> None:
        """Practice after the first solve does not count against the student, and nor does one move made twice."""
        count, state = self._tally.read()
        effort = Effort.read(state)
        if not self._state.get("was_solved") and not (at and at == effort.at):
            mistakes = [*effort.mistakes, *([mistake] if mistake else [])][-_MOST_KEPT:]
            effort = Effort(effort.wrong + bool(mistake), effort.hints + hints, mistakes, at or effort.at)
            self._tally.write(count, effort._asdict(), False)

    def _store(self, *, solved: bool = False, **changes: object) -> None:
        """The solution outlasts a reset, so that it can be marked again."""
        proof = {"was_solved": True, "solution": changes.get("answer", changes.get("moves"))} if solved else {}
        super()._store(solved=solved, **changes, **proof)


def is_solution(puzzle: Puzzle, state: object) -> bool:
    """Whether an attempt's state holds one."""
    found = state.get("solution") if isinstance(state, dict) else None
    if found is None:
        return False
    try:
        answer = tuple(map(Placement.from_corners, found)) if isinstance(found, list) else found
        puzzle.verify(answer, Budget(PAGE_STEPS))
    except (TypeError, ValueError, AttributeError):
        return False
    return True


class Onlooker(Attempt):
    """The student's board as it is now. Nothing can be done to it."""

    def _act(self, action: str, message: Json) -> None:
        pass

    def _screen(self) -> Json:
        screen = super()._screen()
        return screen | {"active": False, "buttons": [], "ask": None, "prompt": "", "note": "", "free": False}
