"""What things are worth. A score is a tuple of parts, so that it can be written as its sum."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from itertools import product
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from triolearn.engine.grid import Cell, surroundings
from triolearn.engine.tiles import TILE_BY_INDEX, Tile, tile_set

if TYPE_CHECKING:
    from triolearn.engine.rules import Rules


class Part(NamedTuple):
    kind: str
    points: int


Parts = tuple[Part, ...]
Score = tuple[Parts, int]  # With its total.

APART, PLAIN, TWO_SIDES, BRIDGE = "apart", "plain", "two_sides", "bridge"
HEXAGONS = "hexagon", "double_hexagon", "triple_hexagon"


def total(parts: Iterable[Part]) -> int:
    return sum(part.points for part in parts)


def scored(parts: Parts) -> Score:
    return parts, total(parts)


def _unless_zero(kind: str, points: int) -> Parts:
    return (Part(kind, points),) if points else ()


def _contact(across: tuple[int, ...], around: tuple[int, ...]) -> str:
    """How a tile in an empty cell would meet the board, which decides its bonus.

    For each corner: whether a tile lies across the opposite side, and how many tiles touch the corner.
    """
    if not any(across):
        return APART
    if closed := around.count(5):
        return HEXAGONS[closed - 1]
    if sum(across) > 1:
        return TWO_SIDES
    return BRIDGE if around[across.index(1)] else PLAIN


# Indexed by the three `across` as binary digits, then the three `around` as digits in base 6.
CONTACTS = [
    [_contact(across, around) for around in product(range(6), repeat=3)] for across in product((0, 1), repeat=3)
]


def contact_with(filled: Container[Cell], cell: Cell) -> str:
    """The contact that a tile in this cell would make, whatever the numbers."""
    corners = surroundings(cell)
    across = tuple(int(beyond in filled) for _, beyond, _ in corners)
    around = (sum(across) - across[at] + sum(near in filled for near in corners[at][2]) for at in (0, 1, 2))
    return _contact(across, tuple(around))


def hexagons_closed(kind: str) -> int:
    return HEXAGONS.index(kind) + 1 if kind in HEXAGONS else 0


class Scoring:
    """One set of rules as tables. A placement is looked up by its kind of contact, then its tile's index."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        tiles = TILE_BY_INDEX[: len(tile_set(rules.max_number))]
        self.bonuses = {
            APART: 0,
            PLAIN: 0,
            TWO_SIDES: rules.two_sides_bonus,
            BRIDGE: rules.bridge_bonus,
            **dict(zip(HEXAGONS, rules.hexagon_bonuses, strict=True)),
        }
        self.placing = {
            kind: [scored(self._parts_of(tile) + _unless_zero(kind, bonus)) for tile in tiles]
            for kind, bonus in self.bonuses.items()
        }
        self.draw = scored(_unless_zero("draw", -rules.draw_penalty))
        self.most_draws = rules.draw_limit or inf

    def _parts_of(self, tile: Tile) -> Parts:
        if self._rules.tile_value == "one":
            return (Part("tile", 1),)
        return tuple(Part("number", number) for number in tile)

    def opening(self, tile: Tile, kind: str = PLAIN) -> Score:
        """A round's first tile. It touches no other, but a score sheet can say that it did."""
        bonus = self._rules.triple_bonus if any(tile) else self._rules.zero_bonus
        return scored(self.placing[kind][tile.index][0] + _unless_zero("opening", bonus * tile.is_triple))

    def passing(self, draws: int) -> Score:
        rules = self._rules
        penalty = rules.draw_limit_penalty if draws >= self.most_draws else rules.empty_pool_penalty
        return scored(_unless_zero("pass", -penalty))

    def going_out(self, other_hands: Sequence[int]) -> Parts:
        taken = other_hands if self._rules.going_out_takes_hands else ()
        return _unless_zero("going_out", self._rules.going_out_bonus) + tuple(Part("hand", n) for n in taken)

    def lowest_hand(self, own_hand: int, other_hands: Sequence[int]) -> Parts:
        if not self._rules.blocked_scores:
            return ()
        return (*(Part("hand", n) for n in other_hands), *_unless_zero("own_hand", -own_hand))
