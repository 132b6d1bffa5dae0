"""Colours and proportions, shared by every picture. Lengths are in sides of a cell."""

FELT = "#18403a"
IVORY = "#fffaf0"
INK = "#1b1f24"
GOLD = "#ffe14d"

# By number. All are light, because the numerals on them are dark.
NUMBER_COLOURS = (
    "#d5d8dd", "#8ecaf2", "#f7bd54", "#6fd0ae", "#f2a6c9",
    "#f59b78", "#c3b1f5", "#c5e06a", "#8ae8ee", "#d9b99b",
)  # fmt: skip

SEAT_COLOURS = "#ffffff", GOLD, "#5fe3ff", "#ff8f8f", "#b6ff6b", "#d9b3ff"
SEAT_SYMBOLS = "●★■◆▲✚"  # Not digits, which on a tile would read as a fourth number.

TILE_SCALE = 0.965  # Leaves a hairline between neighbours.
CORNER_RADIUS = 0.43
NUMERAL_DISTANCE = 0.285
NUMERAL_SIZE = 0.235
