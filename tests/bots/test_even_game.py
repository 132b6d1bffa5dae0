from types import SimpleNamespace

import pytest

from triolearn.bots.even_game import even_level


@pytest.mark.parametrize(
    ("bot", "totals", "rounds", "level"),
    [
        ("careful", (420, 400), 3, "careful"),
        ("careful", (420, 300), 3, "keen"),
        ("careful", (420, -50), 3, "bold"),
        ("careful", (420, -50), 1, "keen"),  # One round is mostly luck.
        ("strong", (300, 420), 3, "tough"),
        ("strong", (-200, 900), 2, "crafty"),
        ("greedy", (0, 420), 3, "random"),
        ("wise", (900, 0), 3, "expert"),
        ("careful", (-10, -40), 1, "keen"),
        ("careful", (0, 0), 1, "careful"),
        ("careful", (400, 410, 100, 100), 5, "careful"),  # Well above the mean, but it lost.
        ("careful", (410, 400, 100, 100), 5, "keen"),
    ],
)
def test_the_level_follows_the_size_of_the_lead(bot, totals, rounds, level):
    match = SimpleNamespace(totals=totals, winner=totals.index(max(totals)), rounds=[None] * rounds)
    assert even_level(bot, match, 0, range(1, len(totals))) == level
