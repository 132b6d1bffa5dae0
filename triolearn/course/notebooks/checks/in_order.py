"""In order."""

from collections.abc import Callable
from itertools import permutations, product
from math import factorial, perm, prod

from triolearn.counting import arrangements
from triolearn.course.notebooks.tasks import Function, Listing, Plot


def _queues(*gaps: int) -> Callable[[int], list[tuple[int, ...]]]:
    """Those in which Ben stands so many places behind Ana."""
    return lambda n: [queue for queue in permutations(range(n)) if queue.index(1) - queue.index(0) in gaps]


_together = _queues(1, -1)

TASKS = [
    Listing(
        "every-row",
        "rows",
        inputs=lambda: [("ABC", 2), ("ABC", 3), ("ABC", 1), ("ABCD", 2), ("ABCD", 3), ("ABCD", 4)],
        answer=arrangements,
        same=tuple,
        slips=[
            (
                lambda things, k: [row for row in product(things, repeat=k) if len(set(row)) > 1],
                "If nothing is used twice, how many different things does a row of k have?",
            ),
            (lambda _things, _k: [], "No row gets through. Does your question work for any k?"),
        ],
        nudge="How large should set(row) be, when there are k places?",
        because="A row of k places must hold k different things.",
    ),
    Function(
        "row-count",
        "row_count",
        inputs=lambda: [(3, 1), (3, 2), (4, 2), (4, 4), (5, 3), (9, 5), (12, 12), (3, 4)],
        answer=perm,
        tells=5,
        slips=[
            (pow, "That lets a thing be used again. How many are left, once some are used?"),
            (lambda n, k: perm(n - 1, k), "How many choices are there for the first place, when used is 0?"),
            (lambda n, k: (n - 1) ** k, "Does every place have the same number of choices?"),
        ],
        nudge="There were n things, and some are used. How many are left?",
        because="Each place has one choice fewer than the one before.",
    ),
    Listing(
        "together-list",
        "together",
        inputs=lambda: (3, 4, 6, 2),
        answer=_together,
        slips=[
            (_queues(1), "Must Ana be in front of Ben?"),
            (_queues(-1), "Must Ben be in front of Ana?"),
            (lambda n: permutations(range(n)), "Every queue gets through. How far apart are neighbours?"),
        ],
        nudge="How many places apart are 0 and 1, when they are neighbours?",
        because="Either of them may be in front.",
    ),
    Plot(
        "together-plot",
        "plot_together",
        inputs=lambda: ([2, 3], [3, 4, 6]),
        answer=lambda sizes: {n: len(_together(n)) / factorial(n) for n in sizes},
        tells=1,
        slips=[
            (lambda sizes: {n: len(_together(n)) for n in sizes}, "That is the count. What must it be divided by?"),
            (lambda sizes: {n: len(_together(n)) / n for n in sizes}, "How many queues of n people are there in all?"),
        ],
        nudge="For each n, how long is together(n), and how many queues are there in all?",
        because="Run the next cell, and look for a pattern.",
    ),
    Function(
        "word-count",
        "word_count",
        inputs=lambda: ("CAT", "EYE", "AAAB", "NOON", "AAABB", "A", "PEPPER", "SEESAWS", "PARALLEL"),
        answer=lambda word: len(arrangements(word)),
        tells=6,
        slips=[
            (lambda word: factorial(len(word)), "Swap two equal letters. Is that a new arrangement?"),
            (
                lambda word: factorial(len(word)) // prod(map(word.count, set(word))),
                "In how many orders can three equal letters fill their places?",
            ),
            (
                lambda word: factorial(len(word)) / prod(factorial(word.count(letter)) for letter in word),
                "Does it divide more than once for the same letter? What does set(word) hold?",
            ),
            (
                lambda word: factorial(len(word)) // prod(factorial(word.count(letter)) for letter in word),
                "Does it divide more than once for the same letter? What does set(word) hold?",
            ),
        ],
        nudge="Does it divide once for each different letter, by the number of orders of its copies?",
        because="Each arrangement was counted once for every way to swap equal letters about.",
    ),
]
