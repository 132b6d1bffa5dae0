"""Lesson 6 on a worksheet."""

from dataclasses import replace

from reportlab.platypus import Flowable

from triolearn.counting import hexagons
from triolearn.course.paper_toys import OnPaper, figure, instruction
from triolearn.course.toy import Toy
from triolearn.drawing.diagrams import GREY, empty_cells, note, upright
from triolearn.drawing.shapes import Polygon, Shape
from triolearn.paper.forms import beside
from triolearn.paper.sizes import MM
from triolearn.text import N_, _


def _gaps(_toy: Toy) -> list[Flowable]:
    drawn: list[Shape] = []
    for at, gap in enumerate([(1, 3, 4), (2, 2, 5), (5, 0, 2), None, None]):
        left = 2 * at
        drawn.append(Polygon(upright(left), stroke=GREY, dashed=True))
        for (x, y), number in zip([(0.5, -0.17), (1.14, 0.95), (-0.14, 0.95)], gap or "???", strict=True):
            drawn.append(note(left + x, y, number, 0.24) if gap else _box_at(left + x, y))
    told = _("Draw the tile that fills each gap, or cross the gap out. Number the last two yourself.")
    return [instruction(told), figure(drawn)]


def _hexagons(_toy: Toy) -> list[Flowable]:
    told = _("Choose a centre, and go round the rim clockwise. Each triangle must be a real tile, used once.")
    return [instruction(told), _empty_hexagons()]


def _rims() -> list[Flowable]:
    return [instruction(_("Test your reason on these, with 0 in the centre.")), _empty_hexagons()]


def _box_at(x: float, y: float) -> Polygon:
    return Polygon(
        [(x + dx, y + dy) for dx, dy in [(-0.14, -0.14), (0.14, -0.14), (0.14, 0.14), (-0.14, 0.14)]], stroke=GREY
    )


def _empty_hexagons() -> Flowable:
    cells = [replace(cell, width=0.01) for cell in empty_cells(hexagons.CELLS) if isinstance(cell, Polygon)]
    return beside([figure(cells, 20 * MM) for _try in range(4)], below=3 * MM)


ON_PAPER = OnPaper(
    {"gap": _gaps, "rim": _hexagons},
    leads={
        "gap": N_("Choose the numbers around a gap. Can you make one that no tile fills?"),
        "bridge": N_("Read each gap clockwise before you try a tile."),
    },
    room_after={"why-not": _rims},
    ends_a_page=["next-on-rim", "why-not"],
    not_in_support=["dead-gaps", "small-hexagons", 5],
    worked={
        "gap": N_(
            "A gap reads 5, 2, 4 clockwise. Start at its smallest number: 2, 4, 5. Those rise, as a real tile's "
            "numbers do, so 2-4-5 fills it."
        ),
        "rim": N_(
            "The centre is 0, and the rim goes from 1 to 4 clockwise. That triangle reads 0, 1, 4. Those rise, so "
            "it is a real tile."
        ),
    },
    hints={
        "why-not": N_("Can the rim ever step down? What must happen before it gets back to where it began?"),
    },
    proof=(
        N_("Prove that the set always has a tile for a gap with two equal corners."),
        N_(
            "From one of its corners, the gap reads a, a, b clockwise. If a ≤ b, that is the tile a-a-b. If not, "
            "start at b: it is the tile b-a-a."
        ),
    ),
)
