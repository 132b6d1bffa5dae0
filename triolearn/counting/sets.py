"""How many tiles there are: by kind, as stars and bars, and up to turning and flipping."""

from collections.abc import Iterable
from itertools import product
from math import comb

from triolearn.engine.tiles import TILE_BY_READING, Numbers, Tile, TileSet, flipped, tile_set


def tiles(n: int) -> TileSet:
    return tile_set(n - 1)


def tile_count(n: int) -> int:
    return comb(n + 2, 3)


def tile_with(numbers: Iterable[int]) -> Tile:
    """The tile for a choice of three numbers, in whatever order they come."""
    return Tile(*sorted(numbers))


def of_kind(n: int, different: int) -> TileSet:
    """The tiles that show so many different numbers."""
    return TileSet(tile for tile in tiles(n) if len(set(tile)) == different)


def with_smallest(n: int, smallest: int) -> TileSet:
    return TileSet(tile for tile in tiles(n) if min(tile) == smallest)


def star_places(tile: Tile) -> Numbers:
    """Where a tile's three stars stand in a row of stars and bars: each after as many bars as its number."""
    a, b, c = tile
    return a, b + 1, c + 2


def tile_of_stars(places: Iterable[int]) -> Tile:
    return Tile(*(place - earlier for earlier, place in enumerate(sorted(places))))


def readings(n: int) -> list[Numbers]:
    """Every way to number the corners of a triangle that cannot move."""
    return [(a, b, c) for a, b, c in product(range(n), repeat=3)]


def triangle_count(n: int) -> int:
    """Triangles up to turning, by Burnside's lemma: each of the two turns leaves only the n triples alone."""
    return (n**3 + 2 * n) // 3


def square_count(n: int) -> int:
    """Squares up to turning, likewise."""
    return (n**4 + n**2 + 2 * n) // 4


def unfillable_gaps(n: int) -> list[Numbers]:
    return [reading for reading in readings(n) if reading not in TILE_BY_READING]


def mirror_images(n: int) -> list[Numbers]:
    """The triangles that the set lacks, each with its smallest number first."""
    return [flipped(tile.numbers) for tile in of_kind(n, 3)]
