"""Start here."""

from triolearn.counting import BOX, sets
from triolearn.course.notebooks.tasks import Function
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.engine.tiles import Numbers, Tile

_BONUS = DEFAULT_RULES.hexagon_bonuses[0]


def _numbers() -> list[Numbers]:
    """A tile with three different numbers comes first, since its sum shows the most."""
    return [(1, 2, 4), *(tile.numbers for tile in sets.tiles(BOX))]


TASKS = [
    Function(
        "tile-points",
        "points",
        inputs=_numbers,
        answer=lambda *numbers: sum(numbers),
        picture=Tile,
        slips=[(lambda a, b, c: a + b - c, "Is every number being added?")],
        nudge="Does it add a, b and c?",
        because="You have mended your first program.",
    ),
    Function(
        "hexagon-points",
        "hexagon_points",
        inputs=_numbers,
        answer=lambda *numbers: sum(numbers) + _BONUS,
        picture=Tile,
        slips=[
            (lambda *numbers: sum(numbers), "Where is the bonus for the hexagon?"),
            (lambda *_numbers: _BONUS, "That is the bonus. Where are the tile's own points?"),
        ],
        nudge="Does it work out the points from a, b and c, and then add the bonus?",
        because="It was tried on every tile in the box.",
    ),
]
