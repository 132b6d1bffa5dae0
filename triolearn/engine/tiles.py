"""The tiles: combinations with repetition, read clockwise. A set of tiles is also a bit mask."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb
from typing import Any, TypeGuard, overload

from triolearn.engine.errors import TriolearnError
from triolearn.engine.pictures import Drawable

LARGEST_NUMBER = 9  # In a game.
LARGEST_COUNTED = 99  # A tile with numbers between the two can be listed and drawn, but not played.

Numbers = tuple[int, int, int]

_BETWEEN = r"[\s,\-\u2010-\u2015\u2212]"
_WRITTEN_TILE = re.compile(f"{_BETWEEN}*".join(["([0-9])"] * 3))
_LARGE_TILE = re.compile(f"{_BETWEEN}+".join(["([1-9]?[0-9])"] * 3))


def is_int(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


def turns(numbers: Numbers) -> tuple[Numbers, Numbers, Numbers]:
    """The three readings of a triangle as it is turned clockwise."""
    a, b, c = numbers
    return (a, b, c), (c, a, b), (b, c, a)


def flipped(numbers: Numbers) -> Numbers:
    a, b, c = numbers
    return a, c, b


def name_of(numbers: Iterable[int]) -> str:
    return "-".join(map(str, numbers))


def checked_numbers(numbers: tuple[Any, Any, Any], largest: int = LARGEST_NUMBER) -> Numbers:
    for number in numbers:
        if not (is_int(number) and 0 <= number <= largest):
            raise TriolearnError("bad_number", value=number, largest=largest)
    return numbers


@dataclass(frozen=True, order=True, slots=True, init=False, repr=False)
class Tile(Drawable):
    """A tile, given by its numbers clockwise from any corner."""

    numbers: Numbers
    index: int = field(compare=False)
    bit: int = field(compare=False)  # 0 for a tile that no game has.

    def __init__(self, first: int, second: int, third: int) -> None:
        given = checked_numbers((first, second, third), LARGEST_COUNTED)
        a, b, c = sorted(given)
        if (a, b, c) not in turns(given):
            raise TriolearnError("mirror_image", numbers=given)
        # Ranked from the largest number down, so a tile has the same bit in a set of any size.
        index = comb(c + 2, 3) + comb(b + 1, 2) + a
        object.__setattr__(self, "numbers", (a, b, c))
        object.__setattr__(self, "index", index)
        object.__setattr__(self, "bit", 1 << index if c <= LARGEST_NUMBER else 0)

    @classmethod
    def parse(cls, text: str) -> Tile:
        """Read any turn of a tile: "1-2-0", "012", "0 1 2", "0,1,2" or "3-12-29"."""
        found = _LARGE_TILE.fullmatch(text.strip()) if isinstance(text, str) else None
        return cls(*map(int, found.groups())) if found else parse_played(text)

    @property
    def is_triple(self) -> bool:
        return self.numbers[0] == self.numbers[2]

    def __iter__(self) -> Iterator[int]:
        return iter(self.numbers)

    @overload
    def __getitem__(self, key: int) -> int: ...
    @overload
    def __getitem__(self, key: slice) -> tuple[int, ...]: ...
    def __getitem__(self, key: int | slice) -> int | tuple[int, ...]:
        """`tile[0]` is its smallest number."""
        return self.numbers[key]

    def __str__(self) -> str:
        return name_of(self.numbers)

    def __repr__(self) -> str:
        return f"Tile{self.numbers}"


class TileSet(tuple[Tile, ...], Drawable):
    """A tuple of tiles that draws itself."""

    __slots__ = ()

    def __getitem__(self, key: Any) -> Any:
        found = super().__getitem__(key)
        return TileSet(found) if isinstance(key, slice) else found

    def __add__(self, other: Any) -> Any:
        joined = super().__add__(other)
        return TileSet(joined) if isinstance(other, TileSet) else joined


def tile_set(max_number: int = 5) -> TileSet:
    """One tile for each combination with repetition of three numbers from 0 to `max_number`, ascending."""
    checked_numbers((0, 0, max_number), LARGEST_COUNTED)
    return _tile_set(max_number)


@lru_cache(maxsize=2 * LARGEST_NUMBER)
def _tile_set(max_number: int) -> TileSet:
    return TileSet(Tile(*numbers) for numbers in combinations_with_replacement(range(max_number + 1), 3))


TILE_BY_INDEX = tuple(sorted(tile_set(LARGEST_NUMBER), key=lambda tile: tile.index))

# A clockwise reading that is absent here is a mirror image.
TILE_BY_READING = {reading: tile for tile in TILE_BY_INDEX for reading in turns(tile.numbers)}


def parse_played(text: object) -> Tile:
    """A tile in a game's file or message, where every number is one digit."""
    found = _WRITTEN_TILE.fullmatch(text.strip()) if isinstance(text, str) else None
    if found is None:
        raise TriolearnError("bad_tile", value=text)
    a, b, c = map(int, found.groups())
    return TILE_BY_READING.get((a, b, c)) or Tile(a, b, c)


def as_tile(value: object) -> Tile:
    """A tile to lay, as a notebook may give it: a Tile, its name, or its three numbers."""
    if isinstance(value, tuple | list) and len(value) == 3:
        value = Tile(*value)
    return checked_tile(Tile.parse(value) if isinstance(value, str) else value)


def checked_tile(value: object) -> Tile:
    if not isinstance(value, Tile):
        raise TriolearnError("not_a_tile", value=value)
    if not value.bit:
        raise TriolearnError("only_counted", tile=value, largest=LARGEST_NUMBER)
    return value


def mask_of(tiles: Iterable[Tile]) -> int:
    mask = 0
    for tile in tiles:
        mask |= checked_tile(tile).bit
    return mask


def tiles_in(mask: int) -> TileSet:
    """The tiles of a mask, ascending."""
    tiles = []
    while mask:
        tile = TILE_BY_INDEX[mask.bit_length() - 1]
        tiles.append(tile)
        mask ^= tile.bit
    return TileSet(sorted(tiles, key=lambda tile: tile.numbers))


def pips(tiles: Iterable[Tile]) -> int:
    """The sum of every number on these tiles."""
    return sum(sum(tile.numbers) for tile in tiles)


# For each binary digit of a tile's sum, the mask of tiles that have it.
_ONES, _TWOS, _FOURS, _EIGHTS, _SIXTEENS = (
    sum(tile.bit for tile in TILE_BY_INDEX if sum(tile) >> digit & 1) for digit in range(5)
)


def pips_in(mask: int) -> int:
    """The sum of every number on the tiles of a mask."""
    return (
        (mask & _ONES).bit_count()
        + 2 * (mask & _TWOS).bit_count()
        + 4 * (mask & _FOURS).bit_count()
        + 8 * (mask & _EIGHTS).bit_count()
        + 16 * (mask & _SIXTEENS).bit_count()
    )
