"""The board: which placements are legal, and what each would score.

It keeps its open cells, each with the mask of tiles that fit and its kind of contact,
and a placement updates only the cells that it can change.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from triolearn.engine.errors import IllegalMove, TriolearnError
from triolearn.engine.grid import (
    XY,
    Cell,
    Point,
    bordering,
    corners_of,
    hexagons_in,
    outline,
    perimeter,
    surroundings,
    up,
    xy_of,
)
from triolearn.engine.pictures import Choices, Drawable, Row, several_ways
from triolearn.engine.placement import Placement, checked_placement
from triolearn.engine.rules import DEFAULT_RULES, Rules, checked_rules
from triolearn.engine.scoring import APART, BRIDGE, CONTACTS, Parts, hexagons_closed, total
from triolearn.engine.tiles import LARGEST_NUMBER, TILE_BY_READING, Numbers, Tile, as_tile, is_int, mask_of

FIRST_CELL = up(0, 0)

FREE = LARGEST_NUMBER + 1
_UNTOUCHED = FREE, 0


# How a tile can lie in a cell. A tuple, since bots are handed these straight from the table.
Ways = tuple[Numbers, ...]

# For three corners, each a number or free: the mask of tiles that match, how each can lie, and the corners.
_Matches = tuple[int, dict[int, Ways], Numbers]

# An empty cell: its matches, its kind of contact, and itself.
Spot = tuple[int, dict[int, Ways], Numbers, str, Cell]

# Points, a tile's index, a cell, and how the tile can lie there: one way, unless the board is empty.
Option = tuple[int, int, Cell, Ways]


def _match_table() -> list[list[list[_Matches]]]:
    ways: defaultdict[tuple[int, ...], dict[int, Ways]] = defaultdict(dict)
    for (a, b, c), tile in TILE_BY_READING.items():
        for pattern in product((a, FREE), (b, FREE), (c, FREE)):
            ways[pattern][tile.index] = (*ways[pattern].get(tile.index, ()), (a, b, c))
    marks = range(FREE + 1)
    return [
        [[(sum(1 << index for index in ways[a, b, c]), ways[a, b, c], (a, b, c)) for c in marks] for b in marks]
        for a in marks
    ]


MATCHES = _match_table()


@dataclass(frozen=True, slots=True, repr=False)
class Verdict:
    """What a board says of a placement. `reason` is None if it is legal."""

    reason: str | None
    bridge: bool = False
    hexagons: int = 0
    parts: Parts = ()
    corner: XY | None = None  # The corner at fault in a `corner_mismatch`.

    @property
    def points(self) -> int | None:
        return None if self.reason else total(self.parts)

    def __repr__(self) -> str:
        told = ("reason", "corner") if self.reason else ("reason", "points", "bridge", "hexagons")
        return f"Verdict({', '.join(f'{name}={getattr(self, name)!r}' for name in told)})"


class Board(Drawable):
    """Tiles on the lattice. Immutable: `place` returns a new board."""

    __slots__ = "_cells", "_open", "_points", "_rules", "_unused"

    _rules: Rules
    _cells: dict[Cell, Placement]
    _points: dict[Point, tuple[int, int]]  # The number there, and how many tiles touch it.
    _open: dict[Cell, Spot]  # Cells that nothing can fill any more may be left out.
    _unused: int

    def __init__(self, placements: Iterable[Placement] = (), rules: Rules = DEFAULT_RULES) -> None:
        """Any clash-free placements, connected or not."""
        self._rules = checked_rules(rules)
        self._cells, self._points, self._unused = {}, {}, rules.set_mask
        self._open = {FIRST_CELL: self._spot(FIRST_CELL)}
        for placement in placements:
            self._lay(placement, self.admit(checked_placement(placement), must_touch=False)[0])

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def placements(self) -> tuple[Placement, ...]:
        """In the order in which they were laid."""
        return Row(self._cells.values())

    @property
    def hexagons(self) -> int:
        """How many points have six tiles around them."""
        return hexagons_in(self._cells)

    @property
    def perimeter(self) -> int:
        """How many sides have a tile on one side only, around holes too."""
        return perimeter(self._cells)

    def judge(self, placement: Placement) -> Verdict:
        try:
            tile, kind = self.admit(checked_placement(placement))
        except IllegalMove as error:
            return Verdict(error.reason, corner=error.facts.get("corner"))
        return Verdict(None, kind == BRIDGE, hexagons_closed(kind), self._rules.scoring.placing[kind][tile.index][0])

    def place(self, placement: Placement) -> Board:
        """A new board with this tile on it, or an `IllegalMove` that carries the reason."""
        after = self.copy()
        after._lay(placement, self.admit(checked_placement(placement))[0])
        return after

    def add(self, tile: Tile | str, at: int | None = None) -> Board:
        """A new board with this tile where it fits. If it fits in several ways, `at` picks one, counting from 0."""
        tile = as_tile(tile)
        ways = self.legal_placements([tile])
        if not tile.bit & self._unused:
            self.admit(Placement(FIRST_CELL, tile.numbers))  # Says whether it is on the board or not in the set.
        if not ways:
            raise IllegalMove("fits_nowhere", tile=tile)
        if at is None and len(ways) > 1 and self._cells:
            raise several_ways(self, tile, ways)
        if at is not None and not (is_int(at) and 0 <= at < len(ways)):
            raise TriolearnError("bad_argument", name="at", value=at, low=0, high=len(ways) - 1)
        return self.after(*ways[at or 0])

    def legal_placements(self, tiles: Iterable[Tile]) -> list[Placement]:
        """Each distinct placement once. An empty board offers one cell, since all are alike."""
        return Choices(self.placements_of(mask_of(tiles)), self)

    # The rest is for the layers of this package, and works on masks and cells.

    @property
    def cells(self) -> Collection[Cell]:
        return self._cells.keys()

    @property
    def unused(self) -> int:
        """The mask of the set's tiles that are not on the board."""
        return self._unused

    @property
    def spots(self) -> Collection[Spot]:
        """The open cells, oldest first. A mask here may include tiles that are on the board."""
        return self._open.values()

    def after(self, cell: Cell, numbers: Numbers) -> Board:
        """A new board with one of `options` laid, which needs no check."""
        new = self.copy()
        new._lay(Placement(cell, numbers), TILE_BY_READING[numbers])
        return new

    def copy(self) -> Board:
        new = object.__new__(Board)
        new._rules = self._rules
        new._unused = self._unused
        new._cells = self._cells.copy()
        new._points = self._points.copy()
        new._open = self._open.copy()
        return new

    def bordering_cells(self) -> list[Cell]:
        """The empty cells that share a side with a tile, whether or not anything fits."""
        return bordering(self._cells) or [FIRST_CELL]

    def number_at(self, point: Point) -> int | None:
        return self._points[point][0] if point in self._points else None

    def tiles_at(self, point: Point) -> int:
        return self._points.get(point, _UNTOUCHED)[1]

    def pattern(self, cell: Cell) -> Numbers:
        """The number at each corner of a cell, or FREE."""
        return self._spot(cell)[2]

    def clashes(self, placement: Placement) -> list[int]:
        """Which corners, by their place in the cell, touch a different number. For explaining a refusal."""
        pattern = self.pattern(placement.cell)
        return [corner for corner in (0, 1, 2) if pattern[corner] not in (FREE, placement.numbers[corner])]

    def any_fits(self, mask: int) -> bool:
        mask &= self._unused
        for spot in self._open.values():  # noqa: SIM110 - a generator is slower, and a search asks at every step.
            if spot[0] & mask:
                return True
        return False

    def options(self, mask: int) -> list[Option]:
        """Every tile of the mask with every cell that it fits, oldest cell first."""
        mask &= self._unused
        found = []
        for spot in self._open.values():
            if spot[0] & mask:
                fits, ways, _, kind, cell = spot
                fits &= mask
                scores = self._rules.scoring.placing[kind]
                while fits:
                    index = fits.bit_length() - 1
                    fits ^= 1 << index
                    found.append((scores[index][1], index, cell, ways[index]))
        return found

    def placements_of(self, mask: int) -> list[Placement]:
        return [Placement(cell, numbers) for _, _, cell, ways in self.options(mask) for numbers in ways]

    def admit(self, placement: Placement, must_touch: bool = True) -> tuple[Tile, str]:
        """A placement's tile and kind of contact, or an error for the first rule that it breaks."""
        cell, numbers = placement
        tile = TILE_BY_READING.get(numbers)
        if tile is None or not tile.bit & self._unused:
            if tile and tile.bit & self._rules.set_mask:
                raise IllegalMove("tile_used", tile=tile)
            raise IllegalMove("mirror_image", numbers=numbers, largest=self._rules.max_number)
        if cell in self._cells:
            raise IllegalMove("occupied", tile=self._cells[cell].tile)
        _, ways, pattern, kind, _ = self._open.get(cell) or self._spot(cell)
        if kind == APART and must_touch and self._cells:
            raise IllegalMove("no_shared_side")
        if numbers not in ways.get(tile.index, ()):
            corner = self.clashes(placement)[0]
            at = xy_of(corners_of(cell)[corner])
            raise IllegalMove("corner_mismatch", corner=at, number=numbers[corner], needed=pattern[corner])
        return tile, kind

    def _spot(self, cell: Cell) -> Spot:
        points, cells = self._points, self._cells
        p, q, r, across_p, across_q, across_r = outline(cell)
        a, around_p = points.get(p, _UNTOUCHED)
        b, around_q = points.get(q, _UNTOUCHED)
        c, around_r = points.get(r, _UNTOUCHED)
        sides = 4 if across_p in cells else 0
        if across_q in cells:
            sides += 2
        if across_r in cells:
            sides += 1
        fits, ways, pattern = MATCHES[a][b][c]
        return fits, ways, pattern, CONTACTS[sides][36 * around_p + 6 * around_q + around_r], cell

    def _lay(self, placement: Placement, tile: Tile) -> None:
        """Add an admitted placement in place. Only for the engine, on a board that nobody else has seen yet."""
        cell, numbers = placement
        cells, points, spots = self._cells, self._points, self._open
        spots.pop(cell if cells else FIRST_CELL, None)
        cells[cell] = placement
        unused = self._unused = self._unused ^ tile.bit
        changed = []
        corners = surroundings(cell)
        for corner in 0, 1, 2:
            point, across, touching = corners[corner]
            around = points[point][1] + 1 if point in points else 1
            points[point] = numbers[corner], around
            if across not in cells:
                changed.append(across)
            # A cell that only touches a corner changes when it gets a number, or is left as its last gap.
            if around == 1 or around == 5:
                for other in touching:
                    if other in spots:
                        changed.append(other)
        for other in changed:
            spot = self._spot(other)
            if spot[0] & unused:
                spots[other] = spot
            elif other in spots:
                del spots[other]

    def __reduce__(self) -> tuple[type[Board], tuple[tuple[Placement, ...], Rules]]:
        return Board, (self.placements, self._rules)

    def __iter__(self) -> Iterator[Placement]:
        return iter(self._cells.values())

    def __len__(self) -> int:
        return len(self._cells)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self._cells, self._rules) == (other._cells, other._rules)

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __repr__(self) -> str:
        rules = "" if self._rules == DEFAULT_RULES else f", rules={self._rules!r}"
        return f"Board({list(self)}{rules})"
