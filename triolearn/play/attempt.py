"""An attempt at a puzzle. No fitting places are shown: the student turns the tile and tries it."""

from uuid import uuid4

from triolearn.drawing.look import GOLD
from triolearn.engine.board import Board
from triolearn.engine.errors import TriolearnError
from triolearn.engine.placement import Placement
from triolearn.play.activity import Activity
from triolearn.play.screen import Json, board_screen, button, celebration, rack_tile
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import _, ngettext
from triolearn.text.scores import cheered, score_sum


class Attempt(Activity):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__()
        self.puzzle = puzzle
        self._boards = [puzzle.board]
        self._revision = uuid4().hex

    @property
    def revision(self) -> str:
        return self._revision

    @property
    def board(self) -> Board:
        return self._boards[-1]

    @property
    def answer(self) -> tuple[Placement, ...]:
        return self.board.placements[len(self.puzzle.board) :]

    @property
    def solved(self) -> bool:
        return self.puzzle.check(self.answer).solved

    @property
    def _moves_left(self) -> int:
        return 0 if self.solved else self.puzzle.goal.moves - len(self.answer)

    def _act(self, action: str, message: Json) -> None:
        if action == "place" and self._moves_left:
            self._boards.append(self.puzzle.lay(self.board, self._placement(message)))
        elif action == "undo" and self.answer:
            self._boards.pop()
        elif action == "reset":
            del self._boards[1:]
        else:
            raise TriolearnError("bad_message")
        self._revision = uuid4().hex

    def _screen(self) -> Json:
        puzzle, answer = self.puzzle, self.answer
        marks = {move.cell: {"colour": GOLD} for move in answer}
        laid = {move.tile for move in answer}
        rack = [
            rack_tile(tile) | {"prompt": _("Tap a place for {tile}.").format(tile=tile)}
            for tile in puzzle.hand
            if tile not in laid
        ]
        return board_screen(self.board, marks) | self._progress() | {
            "scene": puzzle.id,
            "task": puzzle.goal.task(),
            "note": puzzle.goal.reminder(),
            "facts": _("Level {level}").format(level=puzzle.level),
            "free": True,
            "active": bool(self._moves_left),
            "rack": rack,
        }  # fmt: skip

    def _progress(self) -> Json:
        answer, check = self.answer, self.puzzle.check(self.answer)
        if not answer:
            return {"prompt": _("Tap a tile, then a place beside the board.")}
        parts = self._boards[-2].judge(answer[-1]).parts
        event = {
            "text": cheered(parts, score_sum(parts)),
            "cheer": celebration(self.board, answer[-1], parts),
        }
        if check.solved:
            return {"event": event, "lead": _("Solved!"), "buttons": [button("reset", _("Try again"))]}
        left = self._moves_left
        more = ngettext("You may lay {count} more tile.", "You may lay {count} more tiles.", left).format(count=left)
        return {
            "event": event,
            "prompt": more if left else check.message,
            "buttons": [
                button("undo", _("Undo"), primary=not left, key="u"),
                button("reset", _("Start again")),
            ],
        }
