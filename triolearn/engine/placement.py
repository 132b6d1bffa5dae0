"""A move: three numbers in a cell, or a draw, or a pass."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from triolearn.engine.errors import TriolearnError
from triolearn.engine.grid import Cell, cell_with, corners_of, point_at, xy_of
from triolearn.engine.pictures import Drawable
from triolearn.engine.tiles import TILE_BY_READING, Numbers, Tile, checked_numbers


class Placement(NamedTuple):
    """Numbers in a cell, clockwise from the cell's first corner. Build one with `from_corners`."""

    cell: Cell
    numbers: Numbers

    @classmethod
    def from_corners(cls, corners: Iterable[Iterable[int]]) -> Placement:
        """Read three `[x, y, number]` corners, in any order."""
        try:
            (x0, y0, n0), (x1, y1, n1), (x2, y2, n2) = corners
        except (TypeError, ValueError):
            raise TriolearnError("bad_placement", value=corners) from None
        cell = cell_with([(x0, y0), (x1, y1), (x2, y2)])
        number_at = {point_at(x0, y0): n0, point_at(x1, y1): n1, point_at(x2, y2): n2}
        a, b, c = corners_of(cell)
        return cls(cell, checked_numbers((number_at[a], number_at[b], number_at[c])))

    @property
    def corners(self) -> tuple[tuple[int, int, int], ...]:
        """Three `(x, y, number)` corners, in ascending order."""
        pairs = zip(corners_of(self.cell), self.numbers, strict=True)
        return tuple(sorted((*xy_of(point), number) for point, number in pairs))

    @property
    def tile(self) -> Tile | None:
        """The tile that the corners show, or None for a mirror image."""
        return TILE_BY_READING.get(self.numbers)

    def to_json(self) -> list[list[int]]:
        return [list(corner) for corner in self.corners]

    def _repr_svg_(self) -> str:
        return Drawable._repr_svg_(self)  # type: ignore[arg-type]  # A named tuple can have no other base.

    def __repr__(self) -> str:
        return f"Placement.from_corners({self.to_json()})"


def checked_placement(value: Any) -> Placement:
    if not isinstance(value, Placement):
        raise TriolearnError("not_a_placement", value=value)
    return value


class Call(StrEnum):
    """An action that places nothing."""

    DRAW = "draw"
    PASS = "pass"

    def __repr__(self) -> str:
        return self.name


DRAW = Call.DRAW
PASS = Call.PASS

Action = Placement | Call
