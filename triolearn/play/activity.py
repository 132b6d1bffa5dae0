"""What a game and a puzzle attempt share: reading the board's messages, and explaining a refusal."""

from abc import abstractmethod
from collections.abc import Iterable

from triolearn.drawing.scene import Plane
from triolearn.engine.board import Board
from triolearn.engine.errors import IllegalMove, TriolearnError
from triolearn.engine.grid import Cell
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import Numbers, flipped, is_int, parse_played, turns
from triolearn.play.message_loop import MessageLoop
from triolearn.play.screen import Json, cell_id, laid_tile


class Activity(MessageLoop):
    def __init__(self) -> None:
        super().__init__()
        self._refusal: tuple[str, Json] | None = None
        self._tried: Placement | None = None
        self.closed = False  # Set by a detour, to hand the board back.
        self._detour: Activity | None = None

    @property
    @abstractmethod
    def board(self) -> Board: ...

    @abstractmethod
    def _act(self, action: str, message: Json) -> None: ...

    @abstractmethod
    def _screen(self) -> Json: ...

    def _receive(self, message: Json) -> None:
        if self._detour:
            self._detour.handle(message)
            self._detour = None if self._detour.closed else self._detour
        else:
            self._handle_own(message)

    def _on_show(self) -> Json:
        return self._detour.screen() if self._detour else self._own_screen()

    def _take_detour(self, detour: "Activity") -> None:
        """Lend the board to another activity, until that one closes."""
        detour.closed, self._detour = False, detour

    def _handle_own(self, message: Json) -> None:
        self._tried = None
        super()._receive(message)

    def _answer(self, message: Json) -> None:
        self._refusal = None
        self._act(str(message.get("action")), message)

    def _own_screen(self) -> Json:
        refusal = self._refusal[1] if self._refusal and self._refusal[0] == self.revision else None
        if self.fault:
            refusal = {"text": str(self.fault)}
        return self._screen() | {"revision": self.revision, "refusal": refusal}

    def _cells(self) -> Iterable[Cell]:
        """The cells that a message may name."""
        return self.board.bordering_cells()

    def _cell(self, message: Json) -> Cell:
        for cell in self._cells():
            if cell_id(cell) == message.get("cell"):
                return cell
        raise TriolearnError("bad_message")

    def _placement(self, message: Json) -> Placement:
        """The placement that a message asks for. Without a turn, the tile lies as well as it can."""
        tile = parse_played(message.get("tile", ""))
        cell, turn = self._cell(message), message.get("turn")
        if not (turn is None or (is_int(turn) and 0 <= turn < 3)):
            raise TriolearnError("bad_message")
        readings = turns(tile.numbers)
        numbers = min(readings, key=lambda way: self._clashes(cell, way)) if turn is None else readings[turn]
        self._tried = Placement(cell, numbers)
        return self._tried

    def _refuse(self, error: TriolearnError) -> None:
        marks: Json = {}
        if error.reason == "corner_mismatch" and (tried := self._tried) and tried.tile:
            plane = Plane(self.board)
            marks = {"tile": laid_tile(plane, tried), "corner": plane.spot(error.facts["corner"])}
        self._refusal = self.revision, {"text": str(self._sharpened(error)), **marks}

    def _sharpened(self, error: TriolearnError) -> TriolearnError:
        """A mismatch that only flipping the tile would mend has a reason of its own."""
        tried = self._tried
        if error.reason != "corner_mismatch" or not (tried and tried.tile):
            return error
        needs_mirror = self._fits(tried.cell, flipped(tried.numbers)) and not self._fits(tried.cell, tried.numbers)
        return IllegalMove("needs_mirror", tile=tried.tile) if needs_mirror else error

    def _fits(self, cell: Cell, numbers: Numbers) -> bool:
        return any(not self._clashes(cell, way) for way in turns(numbers))

    def _clashes(self, cell: Cell, numbers: Numbers) -> int:
        return len(self.board.clashes(Placement(cell, numbers)))
