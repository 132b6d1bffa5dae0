"""Empty cells as a student sees them: for each, the tiles that seem to fit."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from triolearn.engine.board import FREE, MATCHES, Board
from triolearn.engine.grid import Cell, corners_of
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import TILE_BY_INDEX, Numbers, Tile, flipped
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.covering import Line


class Option(NamedTuple):
    """A tile with the right numbers for a gap. If it is `mirrored`, it would fit only when flipped."""

    tile: Tile
    numbers: Numbers
    mirrored: bool


def seeming(pattern: Numbers, hand: int) -> list[Option]:
    found: dict[Numbers, Option] = {}
    for mirrored in False, True:
        a, b, c = flipped(pattern) if mirrored else pattern
        fits, ways, _ = MATCHES[a][b][c]
        fits &= hand
        while fits:
            index = (fits & -fits).bit_length() - 1
            fits &= fits - 1
            for way in ways[index]:
                numbers = flipped(way) if mirrored else way
                found.setdefault(numbers, Option(TILE_BY_INDEX[index], numbers, mirrored))
    return list(found.values())


@dataclass(frozen=True)
class Gaps:
    board: Board  # As given, without the settled tiles.
    hand: int
    patterns: dict[Cell, Numbers]
    options: dict[Cell, list[Option]]
    settled: Line
    taken: int  # The mask of the settled tiles.
    budget: Budget

    @classmethod
    def of(cls, board: Board, hand: int, cells: Iterable[Cell], budget: Budget) -> Gaps:
        patterns = {cell: board.pattern(cell) for cell in cells}
        return cls(board, hand, patterns, {cell: seeming(p, hand) for cell, p in patterns.items()}, (), 0, budget)

    def fitting(self, cell: Cell) -> list[Option]:
        """The options that are neither mirror images nor settled elsewhere."""
        return [option for option in self.options[cell] if not (option.mirrored or option.tile.bit & self.taken)]

    def known(self, cell: Cell) -> list[int]:
        return [number for number in self.patterns[cell] if number != FREE]

    def settle(self, placement: Placement) -> Gaps:
        assert placement.tile is not None
        number_at = dict(zip(corners_of(placement.cell), placement.numbers, strict=True))
        patterns, options = {}, {}
        for cell, before in self.patterns.items():
            if cell != placement.cell:
                p, q, r = corners_of(cell)
                now = number_at.get(p, before[0]), number_at.get(q, before[1]), number_at.get(r, before[2])
                patterns[cell] = now
                options[cell] = self.options[cell] if now == before else seeming(now, self.hand)
        self.budget.spend(10 + sum(map(len, options.values())))
        taken = self.taken | placement.tile.bit
        return Gaps(self.board, self.hand, patterns, options, (*self.settled, placement), taken, self.budget)
