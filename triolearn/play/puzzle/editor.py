"""Making a puzzle: lay a board, choose a hand and a goal, and see at once what the solver says."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from triolearn.drawing.scene import Plane
from triolearn.engine.board import FIRST_CELL, Board
from triolearn.engine.errors import TriolearnError
from triolearn.engine.grid import Cell, bordering, touching
from triolearn.engine.tiles import TileSet, mask_of, parse_played, tile_set
from triolearn.play.commentary import laying_log
from triolearn.play.screen import Json, area, board_screen, button, cell_id, rack_tile, turnable_tile
from triolearn.play.slot import Slot
from triolearn.play.stored_activity import StoredActivity
from triolearn.puzzles import words
from triolearn.puzzles.budget import PAGE_STEPS, Budget, OutOfBudget
from triolearn.puzzles.goals import MOST_MOVES, BridgeGoal, read_cell, read_goal, write_cell, write_goal
from triolearn.puzzles.pack import read_puzzle, write_puzzle
from triolearn.puzzles.proof import Proof, graded, prove
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.solver import Scorer
from triolearn.text import N_, _

_BLANK: Json = {"board": [], "hand": [], "cells": [], "type": "hexagon", "count": 1, "moves": 1, "tool": "board"}

_MOST_UNDOS = 20

_TOOLS = {
    "board": (N_("Board"), N_("Tap a tile, then a place. Tap a tile on the board to take it off.")),
    "hand": (N_("Hand"), N_("Tap tiles to put them in the hand, or to take them out.")),
    "shape": (N_("Shape"), N_("Tap places to add them to the shape, or to take them out.")),
}


class Editor(StoredActivity):
    def __init__(self, slot: Slot) -> None:
        self._judged: tuple[Json, Puzzle | None, Proof | None] | None = None
        super().__init__("editor", slot)

    @property
    def draft(self) -> Json:
        return _BLANK | self._state

    @property
    def board(self) -> Board:
        return self._given.board

    @property
    def _has_shape(self) -> bool:
        return self.draft["type"] in ("fill", "count")

    @property
    def _tool(self) -> str:
        tool: str = self.draft["tool"]
        return tool if self._has_shape or tool != "shape" else "board"

    def set_goal(self, **goal: Any) -> None:
        """Change any of `type`, `count` and `moves`."""
        self._catch_up()
        self._change(**goal)

    def start_from(self, puzzle: Puzzle | None) -> None:
        written = write_puzzle(puzzle) if puzzle else {"board": [], "hand": [], "goal": {}}
        goal = {name: value for name, value in written["goal"].items() if name in _BLANK}
        self._catch_up()
        self._change(**_BLANK | goal | {"board": written["board"], "hand": written["hand"]})

    def finished(self) -> Puzzle:
        puzzle, proof = self._judge()
        if not (puzzle and proof and proof.level):
            raise TriolearnError("unfinished_puzzle")
        return graded(puzzle, proof.level)

    def _change(self, **changes: Any) -> None:
        before = {name: self.draft[name] for name in _BLANK}
        self._store(**changes, history=[*self._state.get("history", ()), before][-_MOST_UNDOS:])

    def _load(self) -> None:
        list(map(dict, self._state.get("history", ())))  # Fails now, and not at an undo, if it is damaged.
        self._given = read_puzzle(self.draft | {"id": "", "level": 1, "goal": write_goal(BridgeGoal(1))})
        self._shape = list(map(read_cell, self.draft["cells"]))

    def _cells(self) -> Iterable[Cell]:
        laid = list(self.board.cells)
        if self._tool == "hand":
            return []
        if self._tool == "shape":
            near = [*self._shape, *bordering(laid + self._shape)]
            return [cell for cell in near if cell not in laid] or [FIRST_CELL]
        # A fill's given tiles may touch only at a corner.
        near = touching(laid) if self._has_shape else bordering(laid)
        return [*dict.fromkeys([*laid, *near, *(self._shape if self._has_shape else ())])] or [FIRST_CELL]

    def _act(self, action: str, message: Json) -> None:
        placements, hand, shape = list(self.board), set(self._given.hand), set(self._shape)
        if action in _TOOLS:
            self._store(tool=action)
            return
        if action == "undo" and (history := self._state.get("history")):
            self._store(**history[-1], history=history[:-1])
            return
        if action == "place":
            placements.append(self._placement(message))
            Board(placements)  # Refuses a clash.
            hand.discard(placements[-1].tile)
            shape.discard(placements[-1].cell)
        elif action == "lift":
            lifted = self._cell(message)
            placements = [placement for placement in placements if placement.cell != lifted]
        elif action == "hold":
            tile = parse_played(message.get("tile", ""))
            if tile not in self._spare_tiles():
                raise TriolearnError("bad_message")
            hand ^= {tile}
        elif action == "outline" and self._tool == "shape":
            shape ^= {self._cell(message)}
            if len(shape) > MOST_MOVES:
                raise TriolearnError("cell_count", count=len(shape), limit=MOST_MOVES)
        else:
            raise TriolearnError("bad_message")
        self._change(
            board=[placement.to_json() for placement in placements],
            hand=list(map(str, sorted(hand))),
            cells=list(map(write_cell, sorted(shape))),
        )

    def _spare_tiles(self) -> TileSet:
        laid = {placement.tile for placement in self.board}
        return TileSet(tile for tile in tile_set() if tile not in laid)

    def _judge(self) -> tuple[Puzzle | None, Proof | None]:
        draft = self.draft | {"tool": None, "history": None}
        if self._judged is None or self._judged[0] != draft:
            self._judged = draft, *self._solve(draft)
        return self._judged[1:]

    def _solve(self, draft: Json) -> tuple[Puzzle | None, Proof | None]:
        given, budget = self._given, Budget(PAGE_STEPS)
        if not given.hand or not (self._shape if self._has_shape else given.board or draft["type"] == "score"):
            return None, None
        points = 0
        if draft["type"] == "score":
            try:
                points = Scorer(mask_of(given.hand), budget).best(given.board, draft["moves"])
            except OutOfBudget:
                return None, Proof("unknown")
        puzzle = replace(given, goal=read_goal(draft | {"points": max(points, 1)}))
        return puzzle, prove(puzzle, budget)

    def _screen(self) -> Json:
        tool, board, hand = self._tool, self.board, self._given.hand
        puzzle, proof = self._judge()
        screen = board_screen(board, {}, self._cells(), free=True)
        readings = {tile["id"]: reading for tile, reading in zip(screen["tiles"], screen["readings"], strict=True)}
        shape = set(map(cell_id, self._shape))
        for cell in screen["cells"]:
            if tool == "shape":
                cell |= {"action": "outline", "pressed": cell["id"] in shape}
            elif reading := readings.get(cell["id"]):
                cell |= {"action": "lift", "label": reading, "title": _("Take this tile off the board")}
        still_needed = (
            _("Outline a shape, and choose a hand.") if self._has_shape else _("Lay a board, and choose a hand.")
        )
        return screen | {
            "scene": "editor",
            "task": str(proof) if proof else still_needed,
            "event": puzzle and {"text": words.task(write_goal(puzzle.goal))},
            "facts": _("In the hand: {count}").format(count=len(hand)),
            "log": laying_log(board, board.placements),
            "active": True,
            "areas": [area(Plane(board), cell, "shape") for cell in self._shape if self._has_shape],
            "prompt": _(_TOOLS[tool][1]),
            "rack": [
                (turnable_tile if tool == "board" else rack_tile)(tile)
                | {"chosen": tile in hand, "action": None if tool == "board" else "hold"}
                for tile in (hand if tool == "shape" else self._spare_tiles())
            ],
            "buttons": [
                button(name, _(label), primary=name == tool) | {"pressed": name == tool}
                for name, (label, _prompt) in _TOOLS.items()
                if self._has_shape or name != "shape"
            ]
            + ([button("undo", _("Undo"), key="u")] if self._state.get("history") else []),
        }
