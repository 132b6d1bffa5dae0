"""The sandbox's table: lay, turn and take back any tile. With a challenge, it also keeps the best layout."""

from collections.abc import Iterable

from triolearn.engine.board import FIRST_CELL, Board
from triolearn.engine.errors import TriolearnError
from triolearn.engine.grid import Cell
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import turns
from triolearn.play.sandbox.challenges import Challenge
from triolearn.play.sandbox.layout import Layout, read_layout
from triolearn.play.sandbox.screen import Position, table_screen
from triolearn.play.screen import Json
from triolearn.play.slot import Slot
from triolearn.play.stored_activity import StoredActivity

_MOST_UNDOS = 60


class Sandbox(StoredActivity):
    """One that starts with tiles, as from a link, keeps no best: it was not all the player's own."""

    def __init__(self, slot: Slot, start: Layout | None = None, challenge: Challenge | None = None) -> None:
        self.start, self.challenge = start or Layout(), challenge
        self._picked: Cell | None = None  # A gap, or a tile on the table. It is not worth storing.
        super().__init__("sandbox", slot)

    @property
    def board(self) -> Board:
        return self.layout.board

    @property
    def best(self) -> Layout | None:
        return self.challenge.best_in(self._held[1]) if self.challenge else None

    def _load(self) -> None:
        self.layout = read_layout(self._state.get("layout", self.start.code))
        self._history = [code + "" for code in self._state.get("history", ())]  # Fails now if it is damaged.
        self._picked = None

    def _cells(self) -> Iterable[Cell]:
        return [*self.board.bordering_cells(), *self.board.cells]

    def _act(self, action: str, message: Json) -> None:
        held = next((each for each in self.board if each.cell == self._picked), None)
        others = [each for each in self.board if each != held]
        if action in ("gap", "lift"):
            cell = self._cell(message)
            self._picked = None if cell == self._picked else cell
        elif action == "cancel":
            self._picked = None
        elif action == "place":
            self._lay(self._placement(message))
        elif action == "fill":
            self._lay(self._placement(message | {"cell": str(self._picked if self.board else FIRST_CELL)}))
        elif action == "remove" and held:
            self._change(others)
        elif action == "turn" and held:
            self._turn(held, others)
        elif action == "undo" and self._history:
            self._store(layout=read_layout(self._history[-1]).code, history=self._history[:-1], last=None)
        elif action == "restart":
            self._change(self.start.board)
        elif action == "best" and self.best:
            self._change(self.best.board)
        else:
            raise TriolearnError("bad_message")

    def _lay(self, placement: Placement) -> None:
        if self.challenge and self.challenge.is_full(self.layout):
            raise TriolearnError("bad_message")
        self._change(self.board.place(placement), laid=placement)

    def _turn(self, held: Placement, others: list[Placement]) -> None:
        self._tried = turned = Placement(held.cell, turns(held.numbers)[1])
        Board(others, self.board.rules).admit(turned, must_touch=False)
        self._change(turned if each == held else each for each in self.board)
        self._picked = held.cell

    def _sharpened(self, error: TriolearnError) -> TriolearnError:
        return error if self._picked in self.board.cells else super()._sharpened(error)

    def _change(self, placements: Iterable[Placement], laid: Placement | None = None) -> None:
        new = Layout(placements, self.start.largest)
        changes: Json = {"layout": new.code, "history": [*self._history, self.layout.code][-_MOST_UNDOS:]}
        challenge = None if self.start.board else self.challenge
        best = max(self.best, new, key=challenge.rank) if challenge else None
        changes["best"] = best and best.code
        last = [each.tile for each in new.board].index(laid.tile) if laid else None
        self._store(solved=bool(best), last=last, **changes)

    def _screen(self) -> Json:
        now = Position(self.layout, self._picked, self._state.get("last"), self.challenge, self.best, self.start)
        return table_screen(now, can_undo=bool(self._history))
