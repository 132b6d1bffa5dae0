"""Find every tile. No reply may say how many tiles the box holds."""

from math import comb

from triolearn.counting import sets
from triolearn.course.notebooks.tasks import Function, Listing, Plot, Wrong
from triolearn.course.notebooks.values import plain
from triolearn.engine.tiles import Tile


def _starting_with(a: int, b: int, n: int) -> list[Tile]:
    return [tile for tile in sets.with_smallest(n, a) if tile[1] == b]


def _row_sizes(n: int) -> list[int]:
    return [len(sets.with_smallest(n, a)) for a in range(n)]


def _unnested(result: object, _n: int) -> object:
    """A list of rows cannot be drawn, so later cells must wait for it as for a blank."""
    listed = plain(result)
    if isinstance(listed, tuple) and any(
        isinstance(item, tuple) and item and isinstance(item[0], tuple) for item in listed
    ):
        raise Wrong("That is a list of rows: append puts in a whole row as one thing. Which sign joins two lists?")
    return listed


TASKS = [
    Listing(
        "starting-with",
        "starting_with",
        inputs=lambda: ((a, b, n) for n in (2, 3, 4, 6) for a in range(n) for b in range(a, n)),
        answer=_starting_with,
        same=sorted,
        as_tiles=True,
        slips=[
            (lambda a, b, n: _starting_with(a, b, n)[1:], "Can the last number be the same as the middle one?"),
            (lambda a, b, n: _starting_with(a, b, n + 1), "What is the largest number in a set with n numbers?"),
        ],
        nudge="A name goes from small to large. What is the smallest that c can be, and the largest?",
        because="The last number runs from b up to n − 1.",
    ),
    Listing(
        "one-row",
        "row",
        inputs=lambda: ((a, n) for n in (2, 3, 4, 6) for a in range(n)),
        answer=lambda a, n: sets.with_smallest(n, a),
        same=sorted,
        as_tiles=True,
        slips=[
            (
                lambda a, n: [tile for tile in sets.with_smallest(n, a) if tile[1] > a],
                "Can the middle number be the same as the smallest?",
            ),
            (
                lambda a, n: [(a, b, c) for b in range(n) for c in range(b, n)],
                "Can the middle number be less than a?",
            ),
            (lambda a, n: _starting_with(a, a, n), "Does b go all the way up to n − 1? Is return outside the loop?"),
        ],
        nudge="What is the smallest that b can be, and the largest?",
        because="The middle number runs from a up to n − 1.",
    ),
    Listing(
        "whole-set",
        "all_tiles",
        inputs=lambda: (2, 3, 4, 5, 7),
        answer=sets.tiles,
        read=_unnested,
        same=sorted,
        as_tiles=True,
        slips=[
            (
                lambda n: sets.with_smallest(n, 0),
                "That is the first row alone. Is return lined up with for, so that the loop can finish?",
            ),
            (lambda n: sets.with_smallest(n, n - 1), "That is the last row alone. Is each row joined to those before?"),
        ],
        nudge="Does it join row(a, n) to the list, for each a from 0 to n − 1?",
        because="It lists a set of any size.",
    ),
    Plot(
        "rows-plot",
        "plot_rows",
        inputs=lambda: (2, 3, 4, 7),
        answer=_row_sizes,
        slips=[(lambda n: [sets.tile_count(n)] * n, "That is the whole set. Which function lists one row?")],
        nudge="Which function lists row a, and which says how long a list is?",
        because="Run the next cell to see the bars.",
    ),
    Function(
        "box-size",
        "box_size",
        inputs=lambda: (2, 3, 4, 5, 7, 10, 20),
        answer=sets.tile_count,
        picture=sets.tiles,
        slips=[
            (lambda n: sets.tile_count(n - 1), "One row is missing. Where does your range stop?"),
            (lambda n: comb(n + 1, 2), "That is the longest row alone. Is each row added to the total?"),
            (lambda n: 2 * sets.tile_count(n), "That is twice too many. What is the formula for one row?"),
            (lambda n: n * comb(n + 1, 2), "Are all the rows as long as the first? Which letter changes in the loop?"),
        ],
        nudge="Does it add k * (k + 1) / 2 for each k from 1 to n, and return only after the loop?",
        because="You have counted the tiles without making one.",
    ),
]
