"""Lesson 7 on a worksheet."""

from reportlab.platypus import Flowable

from triolearn.counting import BOX, shapes
from triolearn.course.paper_toys import OnPaper, figure, instruction
from triolearn.course.toy import Toy
from triolearn.drawing.diagrams import empty_cells
from triolearn.paper.forms import TICK_BOX, beside, table
from triolearn.paper.prose import CENTRED, SMALL, words
from triolearn.paper.sizes import MM
from triolearn.text import N_, _


def _shapes(_toy: Toy) -> list[Flowable]:
    named = [(_("Triangle {side}").format(side=side), shapes.triangle(side)) for side in (3, 4, 5)]
    named.append((_("Hexagon {side}").format(side=2), shapes.hexagon(2)))
    guess = f"{TICK_BOX} {_('Possible')} {TICK_BOX} {_('Impossible')}"
    cells = [
        [
            figure(empty_cells(shape), 7 * MM),
            words(name, SMALL, alignment=CENTRED, spaceAfter=1),
            words(guess, SMALL, alignment=CENTRED),
        ]
        for name, shape in named
    ]
    told = _("Tick your guesses. Then search by hand, with a paper set.")
    return [instruction(told), beside(cells, align="BOTTOM", below=3 * MM)]


def _sides(_toy: Toy) -> list[Flowable]:
    pairs = [(0, high) for high in range(1, BOX)] + [(1, 2), (2, 4)]
    heads = [_("a and b"), *(f"{low}, {high}" for low, high in pairs)]
    told = _("Go through a paper set, and tally its sides clockwise.")
    return [instruction(told), table(heads, [_("Sides a→b"), _("Sides b→a"), _("Left over")], first=25 * MM)]


def _layouts(_toy: Toy) -> list[Flowable]:
    told = _("Lay out as much of a paper set as you can. Count, and then try to do better.")
    return [
        instruction(told),
        table([_("Try"), *map(str, range(1, 6))], [_("Tiles laid"), _("Hexagons"), _("Perimeter")]),
    ]


ON_PAPER = OnPaper(
    {"search": _shapes, "sides": _sides, "layouts": _layouts},
    leads={"warm-up": N_("Use tiles from the hand. Tick **Impossible** only if you are sure that nobody can do it.")},
    ends_a_page=["all-spare", "gave-up"],
)
