"""Lesson 11 on a worksheet."""

from itertools import permutations, product

from reportlab.platypus import Flowable

from triolearn.course.lessons.choosing_a_hand import toys
from triolearn.course.paper_toys import OnPaper, figure, instruction
from triolearn.course.toy import Toy
from triolearn.drawing.diagrams import note
from triolearn.paper.forms import Blanks, beside, table
from triolearn.paper.sizes import MM, WIDTH
from triolearn.text import N_, _


def _draws(_toy: Toy) -> list[Flowable]:
    told = _("Call the triples 1, 2, 3 and 4. List draws such as 2, 4, 1. Keep one line for each hand.")
    return [instruction(told), *(Blanks() for _line in range(5))]


def _gather(_toy: Toy) -> list[Flowable]:
    told = _("These are the draws of 2. Give draws the same colour or mark if they make the same hand.")
    draws = enumerate(permutations(toys.POOL, 2))
    return [instruction(told), figure(note(0.85 * (at % 10), 0.5 * (at // 10), f"{a}, {b}") for at, (a, b) in draws)]


def _four_ways(_toy: Toy) -> list[Flowable]:
    told = _("For each cell of the table, cover the pairs that it does not need, and count the rest.")
    grid = figure(note(0.7 * b, 0.35 * a, f"{a}, {b}") for a, b in product(toys.NUMBERS, repeat=2))
    heads, rows = (list(map(in_words, (True, False))) for in_words in (toys.repeats_in_words, toys.order_in_words))
    counts = table(["", *heads], rows, 10 * MM, width=WIDTH - 70 * MM)
    return [instruction(told), beside([grid, counts], [66 * MM, WIDTH - 66 * MM], "MIDDLE", below=2 * MM)]


ON_PAPER = OnPaper(
    {"draws": _draws, "gather": _gather, "four-ways": _four_ways},
    ends_a_page=["three-of-n", "why-not-halve"],
    not_in_support=["three-of-n", "leave", "why-not-halve", "parcels"],
    worked={
        "small-draws": N_("Draw 2 tiles from 3. There are 3 choices for the first, and then 2: 3 × 2 = 6 draws."),
        "nine": N_("Hands of 5 from 7 tiles: 7 × 6 × 5 × 4 × 3 = 2520 draws, in groups of 5! = 120, make 21 hands."),
        "team": N_("Pick 2 helpers from 6 students. A swap changes nothing, and nobody is picked twice: C(6, 2) = 15."),
    },
    proof=(
        N_(
            "Count the teams of k from n people, with one member as captain, in two ways. Prove that k × C(n, k) = n "
            "× C(n − 1, k − 1)."
        ),
        N_(
            "Choose the team, and then its captain: C(n, k) × k ways. Or choose the captain, and then the other k − 1 "
            "members: n × C(n − 1, k − 1) ways. Both count each team with a captain once."
        ),
    ),
)
