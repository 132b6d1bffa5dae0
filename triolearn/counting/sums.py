"""The sums of the tiles."""

from triolearn.counting.sets import tile_count, tile_with, tiles
from triolearn.engine.tiles import Tile, TileSet


def partner(tile: Tile, n: int) -> Tile:
    """The tile with each number as far from the top as this one's is from 0."""
    return tile_with(n - 1 - number for number in tile)


def grand_total(n: int) -> int:
    return tile_count(n) * 3 * (n - 1) // 2


def with_sum(n: int, total: int) -> TileSet:
    return TileSet(tile for tile in tiles(n) if sum(tile) == total)


def distribution(n: int) -> list[int]:
    """How many tiles have each sum, from 0 up."""
    return [len(with_sum(n, total)) for total in range(3 * (n - 1) + 1)]
