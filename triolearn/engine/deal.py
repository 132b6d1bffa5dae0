"""A deal, and who opens it with what."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import NamedTuple

from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import Rules
from triolearn.engine.tiles import TILE_BY_INDEX, Tile, checked_tile, is_int, mask_of, tile_set, tiles_in

_ZEROS = Tile(0, 0, 0)


class Opening(NamedTuple):
    seat: int
    why: str  # "triple", "sum" or "random".
    choices: int  # The mask of tiles that may open.
    claim: Tile | None  # The tile that won the right to open.


@dataclass(frozen=True, slots=True)
class Deal:
    hands: tuple[tuple[Tile, ...], ...]
    pool: tuple[Tile, ...]
    first: int | None = None  # The opener, where the rules pick one at random.

    @classmethod
    def shuffled(cls, rules: Rules, players: int, rng: Random) -> Deal:
        size = rules.hand_size(players)
        tiles = sorted(tile_set(rules.max_number), key=lambda _: rng.random())  # Twice as fast as shuffle().
        hands = tuple(tuple(tiles[seat * size : (seat + 1) * size]) for seat in range(players))
        return cls(
            hands,
            tuple(tiles[players * size :]),
            rng.randrange(players) if rules.opening == "random" else None,
        )

    def check(self, rules: Rules, *, whole: bool) -> None:
        """Refuse a deal that cannot be played. A whole one also has every tile, in hands of the right size."""
        size = rules.hand_size(len(self.hands))
        seen = distinct_mask(chain(*self.hands, self.pool), rules)
        for seat, hand in enumerate(self.hands):
            if not hand or (whole and len(hand) != size):
                raise TriolearnError("hand_size", seat=seat + 1, count=len(hand), size=size)
        if whole and seen != rules.set_mask:
            raise TriolearnError("tile_missing", tile=tiles_in(rules.set_mask ^ seen)[0])
        if self.first is None:
            if whole and rules.opening == "random":
                raise TriolearnError("first_missing")
        elif not (is_int(self.first) and 0 <= self.first < len(self.hands)):
            raise TriolearnError("bad_first", value=self.first, high=len(self.hands) - 1)
        elif self.first != (opener := self.opening(rules).seat):
            raise TriolearnError("wrong_first", value=self.first, opener=opener)

    def opening(self, rules: Rules) -> Opening:
        if rules.opening == "random":
            seat = self.first or 0
            return Opening(seat, "random", mask_of(self.hands[seat]), None)
        _, seat, tile = max((_RANKS[tile.index], seat, tile) for seat, hand in enumerate(self.hands) for tile in hand)
        choices = tile.bit
        if tile.is_triple and _zeros_may_replace(tile, rules):
            choices |= mask_of(self.hands[seat]) & _ZEROS.bit
        return Opening(seat, "triple" if tile.is_triple else "sum", choices, tile)


def distinct_mask(tiles: Iterable[Tile], rules: Rules) -> int:
    """The mask of tiles that must all be different, and all in the set."""
    seen = 0
    for tile in tiles:
        bit = (type(tile) is Tile and tile.bit) or checked_tile(tile).bit
        if bit & seen:
            raise TriolearnError("tile_twice", tile=tile)
        seen |= bit
    if strangers := seen & ~rules.set_mask:
        raise TriolearnError("mirror_image", numbers=tiles_in(strangers)[0].numbers, largest=rules.max_number)
    return seen


def _opening_rank(tile: Tile) -> tuple[bool, int, int, int]:
    a, b, c = tile.numbers
    return a == c, a + b + c, c, b


_RANKS = [_opening_rank(tile) for tile in TILE_BY_INDEX]


def _zeros_may_replace(triple: Tile, rules: Rules) -> bool:
    if rules.zero_replaces == "top_triple":
        return triple.numbers[0] == rules.max_number
    return rules.zero_replaces == "any_triple"


def outranking(claim: Tile, rules: Rules) -> int:
    """The mask of tiles that nobody was dealt, if this tile won the right to open."""
    if rules.opening == "random":
        return 0
    return mask_of(tile for tile in tile_set(rules.max_number) if _opening_rank(tile) > _opening_rank(claim))
