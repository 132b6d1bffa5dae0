"""Bridges and hexagons."""

from collections import Counter
from functools import cache
from itertools import product

from triolearn import shapes
from triolearn.counting import BOX, hexagons, sets
from triolearn.course.notebooks.tasks import Function, Listing, Plot
from triolearn.engine.tiles import TILE_BY_READING, Numbers

Rim = tuple[int, ...]


def _spokes(centre: int, rim: Rim) -> list[Numbers]:
    return [(centre, rim[at], rim[(at + 1) % 6]) for at in range(6)]


def _all_fit(centre: int, rim: Rim) -> bool:
    return all(spoke in TILE_BY_READING for spoke in _spokes(centre, rim))


def _is_hexagon(centre: int, rim: Rim) -> bool:
    return _all_fit(centre, rim) and len({TILE_BY_READING[spoke] for spoke in _spokes(centre, rim)}) == 6


def _turns(rim: Rim) -> list[Rim]:
    return [rim[at:] + rim[:at] for at in range(6)]


@cache
def _rims(centre: int, n: int) -> list[Rim]:
    boards = shapes.fillings(shapes.hexagon(1), sets.tiles(n))
    numbered = ({(x, y): number for laid in board for x, y, number in laid.corners} for board in boards)
    return sorted({min(_turns(tuple(at[point] for point in hexagons.RIM))) for at in numbered if at[0, 0] == centre})


def _repeats(centre: int, n: int) -> Counter[int]:
    return Counter(rim.count(centre) for rim in _rims(centre, n))


TASKS = [
    Function(
        "gap-fits",
        "fits",
        inputs=lambda: [(0, 1, 2), (1, 2, 0), (2, 0, 1), (0, 2, 1), *sets.readings(BOX)],
        answer=lambda *gap: gap in TILE_BY_READING,
        picture=lambda *gap: [gap],
        tells=4,
        nudge="Start from the smallest number, and read clockwise. Which corner is that, and which two come after it?",
        because="A tile can lie in a gap in three ways, and now you try them all.",
    ),
    Listing(
        "list-dead-gaps",
        "dead_gaps",
        inputs=lambda: range(3, BOX + 1),
        answer=sets.unfillable_gaps,
        as_tiles=True,
        slips=[
            (lambda n: set(sets.readings(n)) - set(sets.unfillable_gaps(n)), "Those can be filled. Which cannot?"),
            (sets.mirror_images, "A gap cannot be turned. In how many ways can the same three numbers lie in it?"),
        ],
        nudge="Do you try every (a, b, c), and keep those for which fits is false?",
        because="Each is a mirror image of a tile.",
    ),
    Function(
        "is-hexagon",
        "is_hexagon",
        inputs=lambda: [
            (0, (0, 0, 1, 1, 2, 2)),
            (0, (1, 1, 1, 1, 1, 1)),
            (0, (0, 1, 0, 2, 3, 4)),
            *product((0, 2), product(range(3), repeat=6)),
        ],
        answer=_is_hexagon,
        picture=_spokes,
        slips=[
            (
                lambda centre, rim: _all_fit(centre, rim) and len(set(_spokes(centre, rim))) == 6,
                "Are two of these the same tile, turned?",
            )
        ],
        nudge="How many different tiles are there among these six?",
        because="Now the computer can tell a hexagon when it sees one.",
    ),
    Listing(
        "every-rim",
        "rims",
        inputs=lambda: [(0, 3), (1, 3), (0, 4), (2, 4), (4, 5)],
        answer=_rims,
        slips=[
            (
                lambda centre, n: [turn for rim in _rims(centre, n) for turn in _turns(rim)],
                "Each hexagon comes six times. Which of its turns should you keep?",
            )
        ],
        nudge="Do you keep just the rows that make a hexagon with this centre, and are their own first_turn?",
        because="For the real box it tries 46,656 rows, so give the next cell a moment.",
    ),
    Plot(
        "repeats-plot",
        "plot_repeats",
        inputs=lambda: [(0, 3), (0, 4), (2, 4), (1, 5)],
        answer=_repeats,
        tells=1,
        nudge="Does your Counter get rim.count(centre) for each rim of rims(centre, n)?",
        because="Run the next cell to see the real box.",
    ),
]
