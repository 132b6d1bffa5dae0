"""Lesson 2 on a worksheet."""

from reportlab.platypus import Flowable

from triolearn.course.lessons.corners import zero_to
from triolearn.course.lessons.why_that_many import toys
from triolearn.course.paper_toys import OnPaper, blank, figure, instruction
from triolearn.course.toy import Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import arrow
from triolearn.drawing.shapes import Polygon, Shape
from triolearn.engine.tiles import Tile
from triolearn.paper.forms import beside, table
from triolearn.paper.ink import Figure
from triolearn.paper.sizes import MM, WIDTH
from triolearn.text import N_, _


def _kinds(_toy: Toy) -> list[Flowable]:
    heads = [_("Numbers"), _("Triples"), _("With a pair"), _("All different")]
    told = _("List the tiles of each kind, and count them.")
    return [instruction(told), table(heads, [zero_to(n) for n in (3, 4)], 12 * MM, 20 * MM)]


def _rows_of_boxes(_toy: Toy) -> list[Flowable]:
    places, drawn = len(toys.row_of(Tile(0, 0, 0)).split()), list[Shape]()
    for left in 0, 5.6:
        for x in (left + 0.42 * place for place in range(places)):
            drawn.append(Polygon([(x, 0.2), (x + 0.42, 0.2), (x + 0.42, 0.7), (x, 0.7)], stroke=look.INK))
        end = left + 0.42 * places
        drawn += [*arrow((end + 0.15, 0.45), (end + 0.65, 0.45)), *blank(end + 0.6)]
    return [figure(drawn)]


def _layers(toy: Toy) -> list[Flowable]:
    told = _("Each dot is a tile, and each triangle has one largest number. Draw the next two layers.")
    pictures = [Figure(toys.layer_scene(largest), 13 * MM) for largest in range(toy.start["n"])]
    return [
        instruction(told),
        beside([*pictures, ""], [22 * MM] * len(pictures) + [WIDTH - 22 * MM * len(pictures)], "BOTTOM", below=3 * MM),
    ]


ON_PAPER = OnPaper(
    {"kinds": _kinds, "stars": _rows_of_boxes, "layers": _layers},
    leads={
        "stars": N_("Make rows of your own. Put three stars and five bars in the boxes, and draw the tile of each row.")
    },
    ends_a_page=["places"],
    not_in_support=["every-row", "formula", "why-plus-2"],
    worked={
        "pairs": N_(
            "With 0 to 8, the pair can be any of 9 numbers, and the other number any of the 8 that are left. That "
            "makes 9 × 8 = 72 tiles."
        ),
        "different": N_(
            "With 0 to 6, there are 7 × 6 × 5 = 210 ways to choose three different numbers in order. Each tile "
            "comes in 6 orders, so there are 210 / 6 = 35."
        ),
        "inventor": N_(
            "A set with 0 to 7 has 8 numbers, so 7 bars. With three stars, a row has 10 places. The set has C(10, "
            "3) = 10 × 9 × 8 / 6 = 120 tiles."
        ),
    },
    proof=(
        N_(
            "Count the three kinds of step 1 for a set with n numbers. Prove that they always add up to your "
            "formula from step 3."
        ),
        N_(
            "The kinds give n + n(n − 1) + n(n − 1)(n − 2)/6. Take out n/6, and what is left is n² + 3n + 2 = (n + "
            "1)(n + 2). So the total is C(n + 2, 3)."
        ),
    ),
)
