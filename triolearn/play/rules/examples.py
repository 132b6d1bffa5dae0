"""Small positions for teaching the rules. They hold no score or verdict: the engine gives those."""

from dataclasses import dataclass
from functools import cache

from triolearn.engine.board import Board
from triolearn.engine.grid import XY, Cell, cells_around, corners_of, down, point_at, up, xy_of
from triolearn.engine.placement import Placement
from triolearn.engine.rules import Rules
from triolearn.engine.scoring import BRIDGE, HEXAGONS, TWO_SIDES
from triolearn.engine.tiles import Numbers, Tile, tile_set, turns


@dataclass(frozen=True)
class Example:
    board: Board
    move: Placement

    def after(self) -> Board:
        return self.board.place(self.move)


def _around(*centres: XY) -> list[Cell]:
    """The cells around these points, but for the one that every example plays in."""
    cells = dict.fromkeys(cell for centre in centres for cell in cells_around(point_at(*centre)))
    return [cell for cell in cells if cell != up(0, 0)]


_RING = {(0, 0): 0, (0, 1): 1, (1, 0): 3, (1, -1): 0, (0, -1): 2, (-1, 0): 4, (-1, 1): 0}
_ARCH = [down(-1, 0), up(-1, 0), down(-1, -1), up(0, -1)]

# The cells that are filled, the number at each point, and the numbers played in up(0, 0).
_Position = tuple[list[Cell], dict[XY, int], Numbers]
_POSITIONS: dict[str, _Position] = {
    "plain": ([down(-1, 0), up(-1, 0)], {(0, 0): 1, (0, 1): 2, (-1, 1): 1, (-1, 0): 5}, (1, 2, 4)),
    "corner_mismatch": ([down(-1, 0), up(-1, 0)], {(0, 0): 1, (0, 1): 2, (-1, 1): 1, (-1, 0): 5}, (1, 3, 4)),
    "no_shared_side": ([up(-1, 0), down(-2, 0)], {(0, 0): 1, (-1, 1): 5, (-1, 0): 3, (-2, 1): 3}, (1, 2, 4)),
    "hexagon": (_around((0, 0)), _RING, (0, 1, 3)),
    "bridge": (
        [*_ARCH, down(0, -2), up(1, -2), down(1, -2), up(1, -1)],
        {(0, 0): 2, (0, 1): 2, (1, 0): 5, (-1, 1): 2, (-1, 0): 0, (0, -1): 0, (1, -1): 4}
        | {(1, -2): 0, (2, -2): 4, (2, -1): 1},
        (2, 2, 5),
    ),
    "double_hexagon": (
        _around((0, 0), (1, 0)),
        {
            (0, 0): 1,
            (0, 1): 5,
            (1, 0): 5,
            (1, 1): 5,
            (2, 0): 0,
            (2, -1): 0,
            (1, -1): 1,
            (0, -1): 2,
            (-1, 0): 3,
        }
        | {(-1, 1): 4},
        (1, 5, 5),
    ),
    "triple_hexagon": (
        _around((0, 0), (1, 0), (0, 1)),
        {(0, 0): 1, (0, 1): 3, (1, 0): 4, (-1, 0): 1, (-1, 1): 1, (-1, 2): 2, (0, 2): 3, (1, 1): 4, (2, 0): 5}
        | {(2, -1): 0, (1, -1): 4, (0, -1): 5},
        (1, 3, 4),
    ),
    "two_sides": (
        [down(-1, 0), down(0, -1), up(-1, 0), up(0, -1)],
        _RING,
        (0, 1, 3),
    ),
}

# A search for a smaller set finds only placements that match.
_SMALLEST: dict[str, tuple[dict[XY, int], Numbers]] = {
    "corner_mismatch": ({(0, 0): 0, (0, 1): 2, (-1, 1): 0, (-1, 0): 1}, (0, 1, 2)),
}


def example(kind: str, rules: Rules) -> Example:
    """A position for a kind of contact, or for a reason to refuse a placement. Ask `has_example` of a small set."""
    position = _position(kind, rules.max_number)
    assert position
    cells, number_at, played = position
    laid = ([(*xy, number_at[xy]) for xy in map(xy_of, corners_of(cell))] for cell in cells)
    return Example(Board(map(Placement.from_corners, laid), rules), Placement(up(0, 0), played))


def has_example(kind: str, rules: Rules) -> bool:
    return _position(kind, rules.max_number) is not None


def bonus_kinds(rules: Rules) -> list[str]:
    """The bonuses that these rules pay."""
    return [kind for kind in (BRIDGE, *HEXAGONS, TWO_SIDES) if rules.scoring.bonuses[kind]]


@cache
def _position(kind: str, largest: int) -> _Position | None:
    """The usual one, or the same cells with the numbers of a smaller set."""
    cells, number_at, played = usual = _POSITIONS[kind]
    if max(*number_at.values(), *played) <= largest:
        return usual
    if kind in _SMALLEST:
        return cells, *_SMALLEST[kind]
    shapes = [tuple(map(xy_of, corners_of(cell))) for cell in (up(0, 0), *cells)]
    found = _numbered(shapes, {}, list(tile_set(largest)))
    if found is None:
        return None
    a, b, c = (found[xy] for xy in shapes[0])
    return cells, found, (a, b, c)


def _numbered(shapes: list[tuple[XY, ...]], number_at: dict[XY, int], tiles: list[Tile]) -> dict[XY, int] | None:
    """Numbers for the corners of these cells, so that each holds another of these tiles."""
    if not shapes or len(shapes) > len(tiles):
        return None if shapes else number_at
    first, *rest = sorted(shapes, key=lambda shape: -sum(xy in number_at for xy in shape))
    for tile in sorted(tiles, key=lambda tile: -len(set(tile))):  # Three different numbers make a clearer sum.
        for numbers in turns(tile.numbers):
            corners = dict(zip(first, numbers, strict=True))
            fits = all(number_at.get(xy, number) == number for xy, number in corners.items())
            if fits and (found := _numbered(rest, number_at | corners, [other for other in tiles if other != tile])):
                return found
    return None
