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
)
