"""Lengths on paper, in points."""

from enum import StrEnum

MM = 72 / 25.4

# The same on both papers, so that tiles cut from one fit a puzzle printed on the other. The box fills one sheet.
TILE_MM = 40
TILE_SIDE = TILE_MM * MM
WIDTH = 180 * MM
TOP, BOTTOM = 12 * MM, 16 * MM


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def size(self) -> tuple[float, float]:
        return (210 * MM, 297 * MM) if self is Paper.A4 else (612, 792)
