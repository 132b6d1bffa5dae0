"""The sizes to try for each sort of puzzle. The level itself always comes from the reasoning."""

from dataclasses import dataclass

Span = tuple[int, int]


@dataclass(frozen=True)
class Recipe:
    kind: str
    level: int
    stock: int  # How many are shipped.
    tiles: Span  # On the board.
    moves: Span
    decoys: Span
    hexagons: int = 1
    impossible: bool = False

    @property
    def is_slow(self) -> bool:
        """Takes seconds to find, which is too long for somebody to wait."""
        return self.hexagons > 1 and self.level == 4


RECIPES = (
    Recipe("hexagon", 1, 16, (6, 9), (1, 2), (1, 2)),
    Recipe("hexagon", 2, 16, (7, 11), (2, 3), (2, 3)),
    Recipe("hexagon", 3, 14, (8, 12), (3, 3), (3, 5)),
    Recipe("hexagon", 4, 12, (8, 12), (4, 4), (5, 7)),
    Recipe("hexagon", 1, 3, (8, 10), (1, 2), (1, 2), hexagons=2),
    Recipe("hexagon", 2, 5, (8, 11), (3, 3), (2, 3), hexagons=2),
    Recipe("hexagon", 3, 5, (8, 11), (4, 4), (3, 5), hexagons=2),
    Recipe("hexagon", 4, 3, (7, 10), (5, 6), (4, 6), hexagons=2),
    Recipe("hexagon", 2, 3, (9, 11), (4, 4), (2, 3), hexagons=3),
    Recipe("hexagon", 3, 3, (9, 11), (4, 5), (3, 4), hexagons=3),
    Recipe("hexagon", 4, 3, (6, 8), (6, 7), (5, 6), hexagons=3),
    Recipe("bridge", 1, 16, (7, 11), (1, 2), (1, 2)),
    Recipe("bridge", 2, 18, (7, 12), (2, 3), (2, 3)),
    Recipe("bridge", 3, 16, (7, 12), (3, 3), (3, 5)),
    Recipe("bridge", 4, 10, (5, 9), (4, 4), (4, 6)),
    Recipe("score", 2, 12, (6, 10), (2, 3), (2, 3)),
    Recipe("score", 3, 10, (7, 11), (3, 4), (2, 3)),
    Recipe("score", 4, 8, (7, 11), (4, 4), (3, 4)),
    Recipe("fill", 1, 10, (4, 7), (2, 3), (0, 1)),
    Recipe("fill", 2, 10, (5, 8), (3, 5), (1, 2)),
    Recipe("fill", 3, 10, (4, 8), (5, 7), (2, 3)),
    Recipe("fill", 4, 10, (3, 6), (10, 12), (3, 5)),
    Recipe("fill", 1, 2, (4, 7), (2, 3), (0, 1), impossible=True),
    Recipe("fill", 2, 4, (5, 8), (3, 5), (1, 2), impossible=True),
    Recipe("fill", 3, 3, (4, 8), (5, 7), (2, 3), impossible=True),
    Recipe("fill", 4, 1, (3, 6), (10, 12), (3, 5), impossible=True),
    Recipe("count", 1, 8, (2, 4), (1, 1), (3, 4)),
    Recipe("count", 2, 8, (3, 6), (1, 2), (4, 5)),
    Recipe("count", 3, 8, (3, 6), (2, 3), (4, 6)),
    Recipe("count", 4, 6, (2, 5), (3, 4), (6, 8)),
)
