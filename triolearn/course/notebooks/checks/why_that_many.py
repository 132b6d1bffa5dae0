"""Why 56?"""

from itertools import combinations, product
from math import comb

from triolearn.counting import sets
from triolearn.course.notebooks.tasks import Function, Listing, Plot
from triolearn.engine.tiles import Tile


def _row(tile: Tile, n: int) -> str:
    return "".join("*" if place in sets.star_places(tile) else "|" for place in range(n + 2))


def _rows(n: int) -> list[str]:
    return [_row(sets.tile_of_stars(places), n) for places in combinations(range(n + 2), 3)]


def _tile(row: str) -> Tile:
    return sets.tile_of_stars(place for place, sign in enumerate(row) if sign == "*")


TASKS = [
    Listing(
        "all-tiles",
        "all_tiles",
        inputs=lambda: (2, 3, 4, 5, 6),
        answer=sets.tiles,
        same=sorted,
        as_tiles=True,
        slips=[(lambda n: combinations(range(n), 3), "Can a tile show the same number twice?")],
        nudge="Which function chooses with repeats, but pays no heed to order?",
        because="Each choice of three numbers comes just once.",
    ),
    Function(
        "kind-count",
        "count_kind",
        inputs=lambda: product(range(2, 8), (1, 2, 3)),
        answer=lambda n, different: len(sets.of_kind(n, different)),
        picture=lambda n, _different: sets.tiles(n),
        slips=[(lambda n, _different: sets.tile_count(n), "That counts every tile. Which should the if let through?")],
        nudge="Which of these tiles show that many different numbers? What is len(set(tile)) for each?",
        because="Now you can count any kind in any set, and look for patterns.",
    ),
    Plot(
        "kinds-plot",
        "plot_kind",
        inputs=lambda: [([2, 3, 4], 1), ([2, 3, 4], 2), ([3, 5, 7, 9], 3)],
        answer=lambda sizes, different: {n: len(sets.of_kind(n, different)) for n in sizes},
        nudge="Is there one point for each n in sizes, with n across and its count up?",
        because="Run the next cell to see all three kinds.",
    ),
    Function(
        "tile-of-row",
        "tile_of",
        inputs=lambda: (row for n in (2, 3, 6) for row in _rows(n)),
        answer=_tile,
        as_tiles=True,
        tells=14,
        slips=[
            (
                lambda row: [place for place, sign in enumerate(row) if sign == "*"],
                "Those are the stars' places. How many bars are to the left of each star?",
            ),
            (lambda row: [number + 1 for number in _tile(row)], "Which number does the first compartment stand for?"),
        ],
        nudge="How many bars are to the left of each star?",
        because="It undoes row_of, for every row that was tried.",
    ),
    Function(
        "any-corners",
        "choices",
        inputs=lambda: sorted(product(range(2, 9), range(1, 7)), key=lambda given: (given[1] != 3, sum(given))),
        answer=lambda n, k: comb(n + k - 1, k),
        slips=[
            (lambda n, k: comb(n + k, k), "How many bars does it take to keep n compartments apart?"),
            (lambda n, k: comb(n, k), "That chooses different numbers. How many places does the row have?"),
            (lambda n, k: comb(n + 2, k), "With k stars, how many places does the row have?"),
            (lambda n, _k: comb(n + 2, 3), "That is right for three corners. Where does k come in?"),
        ],
        nudge="How many stars are there, and how many bars?",
        because="There are k stars and n − 1 bars.",
    ),
]
