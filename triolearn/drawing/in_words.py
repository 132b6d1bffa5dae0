"""The board in words, for somebody who cannot see it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from triolearn.engine.board import Board
from triolearn.engine.grid import Cell, corners_of, outline, xy_of
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import Numbers
from triolearn.text import _
from triolearn.text.scores import number


class _Side(NamedTuple):
    tile: object
    side: str  # Its two numbers, clockwise on that tile.


class Places:
    """Rows count from the top of the tiles and empty `cells`, and columns from their left, a triangle at a time."""

    def __init__(self, board: Board, cells: Iterable[Cell] | None = None) -> None:
        self._board = board
        self._laid = {placement.cell: (order, placement) for order, placement in enumerate(board)}
        self._cells = cells

    @cached_property
    def _origin(self) -> tuple[int, int]:
        cells = [*self._laid, *(self._board.bordering_cells() if self._cells is None else self._cells)]
        rows, columns = zip(*map(_row_and_column, cells), strict=True)
        return min(rows) - 1, min(columns) - 1

    def where(self, cell: Cell) -> str:
        sides = self._sides(cell)
        if not sides:
            return _("Not beside any tile.") if self._laid else _("On the empty board.")
        if len(sides) == 1:
            # Translators: an empty place, for a screen reader. {tile} is like 1-2-4, and {side} like 2-4.
            return _("Beside {tile}, on its {side} side.").format(**_named(sides))
        if len(sides) == 2:
            words = _("Beside {tile}, on its {side} side, and {second}, on its {second_side} side.")
            return words.format(**_named(sides))
        return _("Between {tile}, {second} and {third}.").format(**_named(sides))

    def offer(self, cell: Cell, points: int) -> str:
        words = (
            _("On the empty board, scores {points}."),
            # Translators: a place for the chosen tile, for a screen reader. {tile} is like 1-2-4, and {side} like 2-4.
            _("Beside {tile}, on its {side} side, scores {points}."),
            _("Beside {tile}, on its {side} side, and {second}, on its {second_side} side, scores {points}."),
            _("Between {tile}, {second} and {third}, scores {points}."),
        )
        sides = self._sides(cell)
        return words[len(sides)].format(points=number(points), **_named(sides))

    def position(self, cell: Cell) -> str:
        row, column = _row_and_column(cell)
        if cell & 1:
            # Translators: where a triangle is on the board, and which way its tip points.
            words = _("Row {row}, column {column}, pointing down.")
        else:
            words = _("Row {row}, column {column}, pointing up.")
        return words.format(row=row - self._origin[0], column=column - self._origin[1])

    def corners(self, cell: Cell) -> str:
        points, board = corners_of(cell), self._board
        # Translators: a corner of an empty place that touches no tile, in a list such as "2, 4, free".
        touched = (_("free") if (found := board.number_at(point)) is None else found for point in points)
        # Translators: {corners} is like "2, 4, free", and {counts} like "3, 1, 0".
        words = _("Corners, clockwise from the tip: {corners}. Tiles at each: {counts}.")
        return words.format(corners=_in_turn(touched), counts=_in_turn(map(board.tiles_at, points)))

    def gap(self, cell: Cell) -> str:
        return " ".join([self.where(cell), self.position(cell), self.corners(cell)])

    def tile(self, placement: Placement) -> str:
        name = _("Tile {tile}.").format(tile=placement.tile)
        return " ".join([name, self.position(placement.cell), how_it_lies(placement.numbers)])

    def marked(self, cell: Cell) -> str:
        return " ".join([_("This gap is marked."), self.gap(cell)])

    def outlined(self, cell: Cell) -> str:
        return " ".join([_("This gap is outlined."), self.position(cell)])

    def shown(self, placement: Placement) -> str:
        """A tile that a hint or an explanation has put on the board."""
        name = _("{tile} is shown here.").format(tile=placement.tile)
        cell = placement.cell
        return " ".join([name, self.where(cell), self.position(cell), how_it_lies(placement.numbers)])

    def _sides(self, cell: Cell) -> list[_Side]:
        """For a cell with a tile on it, only the neighbours that were there first."""
        before = self._laid[cell][0] if cell in self._laid else len(self._laid)
        found = sorted(self._laid[across] for across in outline(cell)[3:] if across in self._laid)
        return [_Side(laid.tile, _side_towards(laid, cell)) for order, laid in found if order < before]


def how_it_lies(numbers: Numbers) -> str:
    # Translators: how a tile lies. {numbers} is like "2, 4, 1".
    return _("Clockwise from the tip, it reads {numbers}.").format(numbers=_in_turn(numbers))


def _in_turn(values: Iterable[object]) -> str:
    return ", ".join(map(str, values))


def _row_and_column(cell: Cell) -> tuple[int, int]:
    x, y = xy_of(cell)
    return -y, 2 * x + y + (cell & 1)


def _side_towards(laid: Placement, cell: Cell) -> str:
    far = outline(laid.cell)[3:].index(cell)
    return f"{laid.numbers[(far + 1) % 3]}-{laid.numbers[(far + 2) % 3]}"


def _named(sides: Sequence[_Side]) -> dict[str, object]:
    names = ("tile", "side"), ("second", "second_side"), ("third", "third_side")
    return {
        name: value for pair, side in zip(names, sides, strict=False) for name, value in zip(pair, side, strict=True)
    }
