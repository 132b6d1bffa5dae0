"""Lesson 12 on a worksheet."""

from itertools import combinations
from math import comb

from reportlab.platypus import Flowable

from triolearn.course.lessons.hand_pieces import spelt
from triolearn.course.lessons.pascals_triangle import toys
from triolearn.course.paper_toys import OnPaper, figure, instruction
from triolearn.course.toy import Toy
from triolearn.drawing.diagrams import GREY, note
from triolearn.drawing.shapes import Polygon, Shape
from triolearn.paper.forms import table
from triolearn.paper.sizes import MM
from triolearn.text import N_, _

_STEP = 0.42


def _hands(_toy: Toy) -> list[Flowable]:
    told = _("Each number stands for its triple. Ring the hands with your favourite, and count both kinds.")
    hands = enumerate(combinations(toys.POOL, 3))
    return [instruction(told), figure(note(1.5 * (at % 5), 0.45 * (at // 5), spelt(hand)) for at, hand in hands)]


def _triangle(rows: int, *, is_filled: bool) -> Flowable:
    drawn = toys.row_numbers(rows, _STEP, 0.14)
    for n, k in toys.cells(rows):
        x, y = toys.cell_at((n, k), _STEP)
        drawn.append(Polygon([(x + dx, y + dy) for dx, dy in toys.hexagon(_STEP)], stroke=GREY))
        drawn += [note(x, y, comb(n, k), 0.17)] * (is_filled or k in (0, n))
    return figure(drawn)


def _to_fill(_toy: Toy) -> list[Flowable]:
    return [instruction(_("Fill in the triangle with the addition rule.")), _triangle(toys.BUILT_ROWS, is_filled=False)]


def _to_shade(_toy: Toy) -> list[Flowable]:
    told = _("Shade the left-hand number of each split. Then start from another number.")
    return [instruction(told), _triangle(toys.STICK_ROWS, is_filled=True)]


def _maps(_toy: Toy) -> list[Flowable]:
    drawn: list[Shape] = []
    for x, y in ((1.42 * (at % 6), 1.1 * (at // 6)) for at in range(12)):
        drawn += toys.streets(toys.ACROSS, toys.DOWN, 0.33, (x, y))
        drawn += [note(x - 0.1, y, "A", 0.14), note(x + 1.1, y + 0.66, "B", 0.14)]
    return [instruction(_("Draw one route on each map. You may not need every map.")), figure(drawn)]


def _products(_toy: Toy) -> list[Flowable]:
    told = _("Write each product, such as aba, under the term that it equals.")
    return [instruction(told), table([toys.term(3, k) for k in range(4)], [""], 16 * MM, 45 * MM)]


ON_PAPER = OnPaper(
    {"in-or-out": _hands, "triangle": _to_fill, "stick": _to_shade, "routes": _maps, "brackets": _products},
    ends_a_page=["rule", "why-double", "coefficient"],
    not_in_support=["why-double", 3, "why-routes-add", 5],
    worked={
        "in": N_("Hands of 3 from 7 tiles that hold 0-0-0: the other 2 tiles come from the other 6. C(6, 2) = 15."),
        "town": N_("To go 4 right and 2 down takes 6 steps. Choose which 2 go down: C(6, 2) = 15 routes."),
    },
    proof=(
        N_("Prove that the squares of the numbers in row n add up to C(2n, n). Think of n red tiles and n blue ones."),
        N_(
            "There are C(2n, n) hands of n tiles. Those with k red tiles have n − k blue ones, so they number "
            "C(n, k) × C(n, n − k), which is C(n, k)². Add these for k from 0 to n."
        ),
    ),
)
