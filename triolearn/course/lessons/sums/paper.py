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
    not_in_support=["own-partner", 3],
    worked={
        "partners": N_(
            "In 1-1-2, each 1 swaps with 4, and the 2 swaps with 3. So its partner is 3-4-4. Their sums are 4 and 11."
        ),
        "total": N_(
            "A set with 0 to 7 has 120 tiles, so 60 pairs of partners. Each pair adds up to 3 × 7 = 21. The total "
            "is 60 × 21 = 1260."
        ),
    },
    proof=(
        N_(
            "In a set with n numbers, partners swap each number k with n − 1 − k. Prove that some tile is its own "
            "partner exactly when n is odd."
        ),
        N_(
            "Swapping reverses the order of a tile's numbers, so the middle one must swap with itself. Then it is "
            "(n − 1)/2, and n is odd. If n is odd, the triple of that number is its own partner."
        ),
    ),
)
