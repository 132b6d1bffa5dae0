"""An attempt at a puzzle: moves, answers, undo, hints, and afterwards the reasoning."""

from collections.abc import Iterable

from triolearn.engine.board import Board
from triolearn.engine.errors import TriolearnError
from triolearn.engine.grid import Cell
from triolearn.engine.placement import Placement
from triolearn.play.puzzle.screen import Progress, solving_screen, step_screen
from triolearn.play.screen import Json
from triolearn.play.slot import MemorySlot, Slot
from triolearn.play.stored_activity import StoredActivity
from triolearn.puzzles.budget import PAGE_STEPS, Budget, OutOfBudget
from triolearn.puzzles.covering import Line
from triolearn.puzzles.goals import CountGoal, ShapeGoal
from triolearn.puzzles.hints import Hint, hints
from triolearn.puzzles.puzzle import IMPOSSIBLE, Puzzle
from triolearn.puzzles.reasoning import Step, reason
from triolearn.puzzles.typed_count import typed_count

_MOST_WAYS_TALLIED = 200


class Attempt(StoredActivity):
    def __init__(self, puzzle: Puzzle, slot: Slot | None = None, *, has_next: bool = False) -> None:
        self.puzzle, self._has_next = puzzle, has_next
        self.wants_next = False
        self._hints: tuple[Line, list[Hint]] | None = None
        self._steps: tuple[Line, list[Step]] | None = None
        super().__init__(puzzle.id, slot or MemorySlot())

    @property
    def board(self) -> Board:
        return self._left.board

    @property
    def solved(self) -> bool:
        return self._state.get("answer") is not None or self._meets_goal(self._laid)

    def _load(self) -> None:
        try:
            self._laid = tuple(map(Placement.from_corners, self._state.get("moves", ())))
            self._left = self.puzzle.after(self._laid)
        except TriolearnError:
            # The puzzle under this id has changed, so the old moves mean nothing.
            self._state, self._laid, self._left = {}, (), self.puzzle

    def _meets_goal(self, line: Line) -> bool:
        return not isinstance(self.puzzle.goal, CountGoal) and self.puzzle.shortfall(line) is None

    def _cells(self) -> Iterable[Cell]:
        goal = self._left.goal
        return goal.cells if isinstance(goal, ShapeGoal) else super()._cells()

    def _act(self, action: str, message: Json) -> None:
        if action == "reset":
            self._store(moves=[], answer=None, hint=0, step=None, found=[] if self.solved else self._found)
        elif self.solved:
            self._review(action)
        elif action == "undo" and self._laid:
            self._move_to(self._laid[:-1])
        elif action == "hint":
            self._store(hint=min(self._state.get("hint", 0) + 1, len(self._hints_now())))
        elif action in ("place", IMPOSSIBLE, "answer"):
            self._try(action, message)
        else:
            raise TriolearnError("bad_message")

    def _try(self, action: str, message: Json) -> None:
        if action == "place":
            line = (*self._laid, self._placement(message))
            self.puzzle.lay(self.board, line[-1])
            self._move_to(line)
            return
        answer = IMPOSSIBLE if action == IMPOSSIBLE else typed_count(self.puzzle, message.get("text"), PAGE_STEPS)
        try:
            self.puzzle.verify(answer, Budget(PAGE_STEPS))
        except TriolearnError as fault:
            if fault.reason == "is_possible" and self._laid:
                raise TriolearnError("is_possible_from_start") from None
            raise
        self._store(answer=answer, hint=0, solved=True)

    def _move_to(self, line: Line) -> None:
        solved, found = self._meets_goal(line), self._found
        moves = [move.to_json() for move in line]
        is_a_way = isinstance(self.puzzle.goal, CountGoal) and len(line) == self.puzzle.goal.moves
        repeated = is_a_way and sorted(moves) in found
        if is_a_way and not repeated and len(found) < _MOST_WAYS_TALLIED:
            found = [*found, sorted(moves)]
        self._store(moves=moves, found=found, repeated=repeated, hint=0, solved=solved)

    @property
    def _found(self) -> list[list[list[list[int]]]]:
        return list(self._state.get("found", ()))

    def _review(self, action: str) -> None:
        step = self._state.get("step")
        if action == "next" and self._has_next:
            self.wants_next = True
        elif action == "forward":
            self._store(step=min(len(self._steps_now()) - 1, 0 if step is None else step + 1))
        elif action == "back" and step is not None:
            self._store(step=step - 1 if step else None)
        else:
            raise TriolearnError("bad_message")

    def _hints_now(self) -> list[Hint]:
        if self._hints is None or self._hints[0] != self._laid:
            self._hints = self._laid, hints(self.puzzle, self._laid, Budget(PAGE_STEPS))
        return self._hints[1]

    def _steps_now(self) -> list[Step]:
        line = () if self._state.get("answer") is not None else self._laid
        if self._steps is None or self._steps[0] != line:
            self._steps = line, reason(self.puzzle, Budget(PAGE_STEPS), line).steps
        return self._steps[1]

    def _screen(self) -> Json:
        state, hint, more_hints = self._state, None, True
        try:
            if state.get("step") is not None and self.solved:
                steps = self._steps_now()
                return step_screen(self.puzzle, steps, min(state["step"], len(steps) - 1), self._has_next)
            if shown := state.get("hint"):
                hint, more_hints = self._hints_now()[:shown][-1], shown < len(self._hints_now())
        except OutOfBudget as error:
            hint = Hint(str(error))
        progress = Progress(
            laid=self._laid,
            solved=self.solved,
            answer=state.get("answer"),
            ways_found=len(self._found),
            repeated=state.get("repeated", False),
            hint=hint,
            more_hints=more_hints,
            has_next=self._has_next,
        )
        return solving_screen(self.puzzle, progress)
