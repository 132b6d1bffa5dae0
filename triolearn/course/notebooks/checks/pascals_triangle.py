"""Pascal's triangle."""

from itertools import pairwise
from math import comb

from triolearn.course.notebooks.tasks import Function, Plot


def _row(n: int) -> list[int]:
    return [comb(n, k) for k in range(n + 1)]


def _dots(n: int, remainder: int = 1) -> dict[float, int]:
    return {k - n / 2: n for k, count in enumerate(_row(n)) if count % 2 == remainder}


def _terms(a: int, b: int, n: int) -> list[int]:
    return [count * a ** (n - k) * b**k for k, count in enumerate(_row(n))]


TASKS = [
    Function(
        "row-below",
        "next_row",
        inputs=lambda: map(_row, (2, 3, 4, 1, 0, 9)),
        answer=lambda row: _row(len(row)),
        tells=5,
        slips=[
            (
                lambda row: [1, *(2 * right for _left, right in pairwise(row)), 1],
                "That adds a number to itself. Which two places stand above place k?",
            ),
        ],
        nudge="In the addition rule, which two places of the row above make place k?",
        because="That is the addition rule, for a whole row at once.",
    ),
    Function(
        "nth-row",
        "pascal",
        inputs=lambda: (2, 3, 1, 0, 4, 5, 12),
        answer=_row,
        tells=6,
        slips=[
            (lambda n: _row(n - 1), "That is one row too high. How many steps lead from row 0 to row n?"),
            (lambda n: _row(n + 1), "That is one row too low. How many steps lead from row 0 to row n?"),
            (lambda _n: _row(0), "Is the result of next_row kept, with row = next_row(row)?"),
        ],
        nudge="Does it start from [1], and use next_row n times?",
        because="There is not one multiplication in it.",
    ),
    Plot(
        "odd-plot",
        "plot_odd",
        inputs=lambda: (4, 5, 6, 3, 0, 12),
        answer=_dots,
        tells=0,
        slips=[
            (lambda n: _dots(n, 0), "Those are the even numbers. What remainder does an odd number leave?"),
            (
                lambda n: {k - n / 2: n for k in range(1, n + 1, 2)},
                "Is it the place k that should be odd, or the number that stands there?",
            ),
            (
                lambda n: {count - n / 2: n for count in _row(n) if count % 2},
                "Does your list hold the odd numbers themselves, or their places?",
            ),
        ],
        nudge="Does k go through every place from 0 to n, and is it kept when row[k] is odd?",
        because="Run the next cell, for a surprise.",
    ),
    Function(
        "stick-sum",
        "stick",
        inputs=lambda: [(1, 3), (2, 4), (0, 3), (2, 2), (2, 7), (3, 8), (5, 12)],
        answer=lambda k, last: comb(last + 1, k + 1),
        tells=5,
        slips=[
            (lambda k, last: comb(last, k + 1), "Is the last row included? Where does a range stop?"),
            (lambda k, last: comb(last, k), "That is the last number alone. Is each one added to the total?"),
        ],
        nudge="Does it add pascal(n)[k] for each n from k to last?",
        because="Now look for your totals in the triangle.",
    ),
    Function(
        "binomial-terms",
        "terms",
        inputs=lambda: [(10, 1, 2), (10, 2, 2), (2, 3, 3), (5, 7, 1), (1, -1, 4), (3, 2, 7)],
        answer=_terms,
        tells=5,
        slips=[
            (lambda a, b, n: _terms(b, a, n), "That is backwards. Which letter has the power n in the first term?"),
            (lambda a, b, n: _terms(a, b, n)[:-1], "How many terms are there? Where does your range stop?"),
            (lambda a, b, n: (a + b) ** n, "That is their total. Can you give the list of terms?"),
        ],
        nudge="In term k, what are the number from the triangle and the powers of a and b? A power is **, not ^.",
        because="The powers of a fall as the powers of b rise.",
    ),
]
