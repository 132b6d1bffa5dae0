"""Colours and proportions, shared by every picture. Lengths are in sides of a cell."""

from colorsys import hls_to_rgb
from itertools import product
from math import cos, pi, sin

FELT = "#18403a"
IVORY = "#fffaf0"
INK = "#1b1f24"
GOLD = "#ffe14d"
WHITE = "#ffffff"
MID_GREY = "#888888"  # A line in it shows on a light page and on a dark one.

# By number. All are light, because the numerals on them are dark.
NUMBER_COLOURS = (
    "#d5d8dd", "#8ecaf2", "#f7bd54", "#6fd0ae", "#f2a6c9",
    "#f59b78", "#b7a0fa", "#c9e84a", "#6ff6fb", "#c4ab84",
)  # fmt: skip


def number_colour(number: int) -> str:
    """Past the game's ten, hues go round by the golden angle, in two tints, so that near numbers differ."""
    if number < len(NUMBER_COLOURS):
        return NUMBER_COLOURS[number]
    shares = hls_to_rgb(number * 0.381966 % 1, 0.86 if number // 10 % 2 else 0.77, 0.95 if number % 2 else 0.6)
    return "#" + "".join(f"{round(255 * share):02x}" for share in shares)


SEAT_COLOURS = WHITE, GOLD, "#5fe3ff", "#ff8f8f", "#b6ff6b", "#d9b3ff"
SEAT_SYMBOLS = "●★■◆▲✚"  # Not digits, which on a tile would read as a fourth number.

TILE_SCALE = 0.965  # Leaves a hairline between neighbours.
CORNER_RADIUS = 0.43
NUMERAL_DISTANCE = 0.308  # As far from the edges as it can be, while it stays on its corner's colour.
NUMERAL_SIZE = 0.28
CASING = 0.1  # The dark line under a move's gold outline.

UNDERLINED = 6, 9
# In ems from a numeral's centre. An underlined one is raised, so that its line stays on the tile.
RAISED = 0.09
UNDERLINE = (-0.27, 0.36), (0.27, 0.36), (0.27, 0.46), (-0.27, 0.46)


def _grid(xs: tuple[float, ...], ys: tuple[float, ...]) -> tuple[tuple[float, float], ...]:
    return tuple(product(xs, ys))


_MIDDLE = ((0.0, 0.0),)
_RING = tuple((round(0.096 * cos(step * pi / 3), 3), round(0.096 * sin(step * pi / 3), 3)) for step in range(6))
_NINE = _grid((-0.074, 0, 0.074), (-0.074, 0, 0.074))

# By number: a pip's radius, and where each lies from the numeral's centre. As on a domino, 0 is blank.
PIPS = (
    (0, ()),
    (0.056, _MIDDLE),
    (0.048, ((-0.048, 0.048), (0.048, -0.048))),
    (0.04, ((-0.07, 0.07), *_MIDDLE, (0.07, -0.07))),
    (0.042, _grid((-0.058, 0.058), (-0.058, 0.058))),
    (0.038, (*_grid((-0.07, 0.07), (-0.07, 0.07)), *_MIDDLE)),
    (0.035, _grid((-0.054, 0.054), (-0.086, 0, 0.086))),
    (0.035, (*_RING, *_MIDDLE)),
    (0.03, tuple(spot for spot in _NINE if any(spot))),
    (0.03, _NINE),
)
