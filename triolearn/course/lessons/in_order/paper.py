"""Lesson 10 on a worksheet."""

from itertools import permutations

from reportlab.platypus import Flowable

from triolearn.course.lessons.in_order import toys
from triolearn.course.paper_toys import OnPaper, figure, instruction
from triolearn.course.toy import Toy
from triolearn.drawing.diagrams import GREY, note
from triolearn.drawing.shapes import Line, Shape
from triolearn.paper.forms import table
from triolearn.paper.sizes import MM
from triolearn.text import N_, _


def _lists(_toy: Toy) -> list[Flowable]:
    heads = [_("Tiles"), *(_("{number} is first").format(number=first) for first in range(1, 5))]
    told = _("Call the tiles 1, 2, 3 and 4. List the orders by their first tile.")
    return [instruction(told), table(heads, ["1, 2, 3", "1, 2, 3, 4"], 14 * MM, 25 * MM)]


def _choices(_toy: Toy) -> list[Flowable]:
    heads = ["", *(_("Place {number}").format(number=at) for at in (1, 2, 3))]
    return [table(heads, [_("Tiles to choose from"), _("The one I chose")])]


def _blocks(_toy: Toy) -> list[Flowable]:
    return [table([_("Block"), _("Orders of the block, 3 and 4")], ["1 2", "2 1"], 10 * MM, 25 * MM)]


def _heaps(_toy: Toy) -> list[Flowable]:
    drawn: list[Shape] = []
    for at, order in enumerate(permutations(toys.TAGS)):
        x, y = 1.1 * (at % 8), 0.72 * (at // 8)
        drawn += [note(x, y, " ".join(order), 0.19), Line([(x - 0.42, y + 0.46), (x + 0.42, y + 0.46)], GREY, 0.01)]
    return [instruction(_("Under each order, write how it looks. Then join those that look the same.")), figure(drawn)]


ON_PAPER = OnPaper(
    {"rack": _lists, "places": _choices, "taped": _blocks, "look-alikes": _heaps},
    leads={
        "places": N_(
            "You have five tiles and only three places. Fill them one at a time. How many choices does each have?"
        ),
        "taped": N_("Of four tiles, 1 and 2 must stay side by side. Tape them into a block, and list every order."),
        "look-alikes": N_(
            "Mix several boxes, and a hand can hold equal tiles. Here is every order of four tiles. The tiles a, b "
            "and c are equal, and all show 1. Tile d shows 2. Orders that look the same make one heap."
        ),
    },
    ends_a_page=["seven"],
    not_in_support=["seats", "which", "apart", "why-divide", "banana"],
    worked={
        "three": N_("Two tiles have 2 orders: 1 2 and 2 1. There are 2 choices for the first place, and then 1."),
        "together": N_(
            "A, B and C queue, with A next to B. The block and C have 2 orders, and the block has 2: 2 × 2 = 4."
        ),
        "three-equal": N_(
            "The digits 7, 7 and 9 have 3! = 6 orders, in heaps of 2! = 2. That leaves 3: 779, 797, 977."
        ),
    },
    proof=(
        N_("Prove that Ana is somewhere in front of Ben in exactly half of the orders of any queue that they are in."),
        N_(
            "Swap Ana and Ben. That turns each order with Ana in front into one with Ben in front, and swapping again "
            "turns it back. So the two kinds pair off, and every order is of just one kind."
        ),
    ),
)
