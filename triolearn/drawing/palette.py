"""The interactive board's colours, by role. Each becomes a CSS variable."""

from typing import NamedTuple

from triolearn.drawing.look import FELT, GOLD, INK, IVORY, SEAT_COLOURS, WHITE


class Pair(NamedTuple):
    light: str
    dark: str


_SEATS_ON_LIGHT = "#25332f", "#7d5c00", "#00688a", "#b52b2b", "#2f6f08", "#7436bd"

PALETTE = {
    # Grounds.
    "felt": Pair("#d3e6d9", FELT),
    "deep": Pair("#f3f8f1", "#0f2b27"),
    "raised": Pair("#cfe2d6", "#2d5f58"),
    "shape": Pair("#a9cbb6", "#0f2b27"),
    # Words and lines on those.
    "text": Pair("#14211f", WHITE),
    "soft": Pair("#3a524c", "#c4dbd5"),
    "faint": Pair("#4f6e66", "#8fb0a9"),
    "accent": Pair("#734a00", GOLD),
    "cheer": Pair("#e09400", GOLD),  # Only a flourish: the news tells of the bonus.
    "coach": Pair("#04587f", "#7fe8ff"),
    "alarm": Pair("#a11c10", "#ffc9c2"),
    "focus": Pair("#1637c9", "#5fe3ff"),
    "tile-edge": Pair("#3f5a53", FELT),
    # Plates that stand out, and the words on them.
    "plate": Pair("#14594f", IVORY),
    "on-plate": Pair(WHITE, INK),
    "soft-on-plate": Pair("#d5e9e2", "#3d4a47"),
    "on-coach": Pair(WHITE, INK),
    **{f"seat-{seat}": Pair(*pair) for seat, pair in enumerate(zip(_SEATS_ON_LIGHT, SEAT_COLOURS, strict=True))},
}

# The opacity of a tile's paint when it does not fit, or is only suggested. Its numerals do not fade.
FADED = 0.68


def variables() -> str:
    """A browser that lacks light-dark() gets the dark look."""
    fixed = f"--ivory: {IVORY}; --ink: {INK}; --gold: {GOLD}; --faded: {FADED};"
    dark = " ".join(f"--{name}: {pair.dark};" for name, pair in PALETTE.items())
    either = " ".join(f"--{name}: light-dark({pair.light}, {pair.dark});" for name, pair in PALETTE.items())
    return f".tl-root {{ {fixed} {dark} }}\n@supports (color: light-dark(red, red)) {{ .tl-root {{ {either} }} }}"
