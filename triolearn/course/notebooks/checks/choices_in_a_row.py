"""Choices in a row."""

from collections.abc import Callable
from itertools import permutations
from math import perm, prod

from triolearn.counting import sets
from triolearn.course.notebooks.tasks import Function, Listing, Plot, Wrong
from triolearn.course.notebooks.values import is_number, plain
from triolearn.engine.tiles import Numbers


def _kept(test: Callable[[int, int, int], bool]) -> Callable[[int], list[Numbers]]:
    return lambda n: [picture for picture in sets.readings(n) if test(*picture)]


def _different(test: Callable[[int, int], bool]) -> Callable[[int], list[Numbers]]:
    """The test is of the first digit and the last."""
    return _kept(lambda a, b, c: len({a, b, c}) == 3 and test(a, c))


def _as_pictures(result: object, _n: int) -> object:
    listed = plain(result)
    if isinstance(listed, tuple) and any(map(is_number, listed)):
        raise Wrong("Keep each one as a picture, such as (3, 0, 2), so that we can draw their tree.")
    return listed


TASKS = [
    Listing(
        "every-picture",
        "pictures",
        inputs=lambda: (2, 3, 4, 5),
        answer=sets.readings,
        as_tiles=True,
        slips=[
            (sets.tiles, "Must a corner's number be as large as the one before?"),
            (_kept(lambda _a, b, c: b <= c), "The right corner is free now. Is the left?"),
            (_kept(lambda a, b, _c: a <= b), "The left corner is free now. Is the right?"),
        ],
        nudge="Which numbers may each corner hold?",
        because="Each loop is one level of the tree.",
    ),
    Listing(
        "all-different",
        "all_different",
        inputs=lambda: (3, 4, 5),
        answer=lambda n: permutations(range(n), 3),
        as_tiles=True,
        slips=[
            (_kept(lambda a, b, c: a != b != c), "Have you compared the top with the left?"),
            (_kept(lambda a, b, c: a not in (b, c)), "Have you compared the right with the left?"),
            (_kept(lambda a, b, c: not a == b == c), "Is one different pair enough, or must every pair differ?"),
        ],
        nudge="There are three pairs of corners. Does your question ask about each?",
        because="All three pairs of corners must differ.",
    ),
    Function(
        "product-rule",
        "ends",
        inputs=lambda: ([2, 3], [4, 3, 2], [5], [2, 2, 2, 2], [3, 0, 4], [7, 1, 9, 9, 10]),
        answer=prod,
        tells=6,
        slips=[
            (sum, "That adds. What does each new choice do to the number of branches?"),
            (lambda _branches: 0, "What is 0 times anything? Where should the count start?"),
            (lambda branches: branches[0], "Is return lined up with for, so that the loop can finish?"),
        ],
        nudge="Does it multiply by each number of the list in turn?",
        because="A sum starts from 0, and a product from 1.",
    ),
    Plot(
        "share-plot",
        "plot_share",
        inputs=lambda: ([3, 4], [2, 5, 10]),
        answer=lambda sizes: {n: perm(n, 3) / n**3 for n in sizes},
        slips=[
            (lambda sizes: {n: perm(n, 3) for n in sizes}, "That is the count. What must it be divided by?"),
            (lambda sizes: {n: n**3 / perm(n, 3) for n in sizes}, "Can a share be more than 1?"),
        ],
        nudge="For each n, how long is all_different(n), and how long is pictures(n)?",
        because="Run the next cell to see the curve.",
    ),
    Listing(
        "even-list",
        "even_numbers",
        inputs=lambda: (3, 4, 5, 7),
        answer=_different(lambda first, last: first != 0 and last % 2 == 0),
        read=_as_pictures,
        slips=[
            (_different(lambda _first, last: last % 2 == 0), "May a number start with 0?"),
            (_different(lambda first, _last: first != 0), "Which digit decides whether a number is even?"),
            (_kept(lambda a, _b, c: a != 0 and c % 2 == 0), "May a digit come twice?"),
        ],
        nudge="Does it go through all_different(n), and keep each (top, right, left) that passes both tests?",
        because="A list is slow, but it settles an argument.",
    ),
]
