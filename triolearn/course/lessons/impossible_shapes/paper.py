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
    not_in_support=["convince", "all-spare", "converse"],
    worked={
        "warm-up": N_(
            "Begin with the cell that has most corners fixed. If two of them are 2 and 5, only a tile with both can "
            "go there. Try each such tile. If none fits, the shape is impossible."
        ),
        "spare": N_(
            "Take 0 and 2. Five sides run 0→2, and three run 2→0. A shared side uses one of each, so at least 5 − 3 "
            "= 2 are left over."
        ),
        "slab": N_("A parallelogram with sides 3 and 2 has a perimeter of 3 + 2 + 3 + 2 = 10."),
    },
    proof=(
        N_("Prove that a layout's perimeter is even exactly when it has an even number of tiles."),
        N_(
            "Say there are t tiles, s shared sides and a perimeter of p. Counting the tiles' sides gives 3t = 2s + "
            "p. So p and t are both even or both odd."
        ),
    ),
)
