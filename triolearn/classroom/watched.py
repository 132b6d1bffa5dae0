"""An attempt at a puzzle that keeps count for the teacher, and the teacher's view of it."""

from collections.abc import Callable

from triolearn.engine.errors import TriolearnError
from triolearn.play.attempt import Attempt
from triolearn.play.screen import Json
from triolearn.play.slot import Slot
from triolearn.puzzles.goals import CountGoal
from triolearn.puzzles.puzzle import Puzzle

# The tally has a slot of its own, because a write to the attempt's would take the tile out of the student's hand.
TALLY = "tally:"
_MOST_KEPT = 100
_NOT_MISTAKES = "bad_message", "class_paused", "not_in_class", "needs_count", "solver_budget", "storage_failed"


class WatchedAttempt(Attempt):
    def __init__(self, puzzle: Puzzle, part: str, slot: Callable[[str], Slot], *, has_next: bool = False) -> None:
        super().__init__(puzzle, slot(part), has_next=has_next)
        self._tally = slot(TALLY + part)

    def _act(self, action: str, message: Json) -> None:
        try:
            super()._act(action, message)
        except TriolearnError as error:
            if error.reason not in _NOT_MISTAKES:
                reason = self._sharpened(error).reason
                self._note(mistake=f"{reason} {error.facts['count']}" if action == "answer" else reason)
            raise
        is_dead_end = len(self._laid) == self.puzzle.goal.moves and not isinstance(self.puzzle.goal, CountGoal)
        if action == "hint":
            self._note(hints=1)
        elif action == "place" and is_dead_end and not self.solved:
            self._note(mistake="dead_end")

    def _note(self, mistake: str | None = None, hints: int = 0) -> None:
        """Practice after the first solve does not count against the student."""
        count, tally = self._tally.read()
        if not self._state.get("was_solved"):
            mistakes = [*tally.get("mistakes", ()), *([mistake] if mistake else [])]
            totals = {"wrong": tally.get("wrong", 0) + bool(mistake), "hints": tally.get("hints", 0) + hints}
            self._tally.write(count, totals | {"mistakes": mistakes[-_MOST_KEPT:]}, False)

    def _store(self, *, solved: bool = False, **changes: object) -> None:
        super()._store(solved=solved, **changes, **({"was_solved": True} if solved else {}))


class Onlooker(Attempt):
    """The student's board as it is now. Nothing can be done to it."""

    def _act(self, action: str, message: Json) -> None:
        pass

    def _screen(self) -> Json:
        screen = super()._screen()
        return screen | {"active": False, "buttons": [], "ask": None, "prompt": "", "note": "", "free": False}
