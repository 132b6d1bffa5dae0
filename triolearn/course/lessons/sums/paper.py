"""Lesson 4 on a worksheet."""

from reportlab.platypus import Flowable, Spacer

from triolearn.counting import BOX
from triolearn.course.lessons.corners import zero_to
from triolearn.course.lessons.sums import toys
from triolearn.course.paper_toys import OnPaper, chains, instruction
from triolearn.course.toy import Toy
from triolearn.paper.forms import Blanks
from triolearn.paper.ink import Figure
from triolearn.paper.sizes import MM
from triolearn.text import N_, _


def _partners(_toy: Toy) -> list[Flowable]:
    told = _("Draw each tile's partner, and write both sums underneath. Then try your own.")
    return [instruction(told), chains([(0, 0, 1), (1, 2, 4), None], 2, 3), Blanks(*[_("Sums:")] * 3), Spacer(0, 3 * MM)]


def _sums(_toy: Toy) -> list[Flowable]:
    low, high = 4, 3 * (BOX - 1) - 4
    rows = [_("Tiles with sum {sum}").format(sum=total) for total in (low, high)]
    return [Figure(toys.distribution(), 19 * MM), Blanks(*rows), Spacer(0, 3 * MM)]


def _polynomial(toy: Toy) -> list[Flowable]:
    told = _("For the numbers {numbers}, {polynomial}. Write it for {more}.")
    n = toy.start["n"]
    return [
        instruction(told.format(numbers=zero_to(n), polynomial=toys.polynomial(n), more=zero_to(n + 1))),
        Blanks("P(x) ="),
        Spacer(0, 3 * MM),
    ]


ON_PAPER = OnPaper(
    {"partners": _partners, "sums": _sums, "polynomial": _polynomial},
    leads={"sums": N_("The chart shows how many tiles have each sum. Compare its left side with its right.")},
)
