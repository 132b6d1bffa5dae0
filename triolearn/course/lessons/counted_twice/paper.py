"""Counted twice, on a worksheet."""

from reportlab.platypus import Flowable

from triolearn.counting import sets
from triolearn.course.lessons.counted_twice import toys
from triolearn.course.lessons.counted_twice.venn import circle, three_centres
from triolearn.course.paper_toys import OnPaper, figure, instruction
from triolearn.course.stage import rectangle
from triolearn.course.toy import Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import note, tile_at
from triolearn.drawing.shapes import Polygon, Shape
from triolearn.paper.forms import table
from triolearn.paper.sizes import MM
from triolearn.text import N_, _


def _tiles(n: int, across: int, top: float = 0) -> list[Shape]:
    places = ((tile, *divmod(at, across)) for at, tile in enumerate(sets.tiles(n)))
    return [shape for tile, row, column in places for shape in tile_at(tile, 1.1 * column, top + row)]


def _sieve(_toy: Toy) -> list[Flowable]:
    told = _("Cross out every tile that shows a 3. Which set is left?")
    return [instruction(told), figure(_tiles(toys.SIFTED, 10), 15 * MM)]


def _rings(_toy: Toy) -> list[Flowable]:
    drawn = [*_tiles(toys.SORTED, 4, 0.3), Polygon(rectangle(4.8, 0, 6, 3.5), stroke=look.INK)]
    for number, x, name_at in (toys.LEFT, 7.05, 6.3), (toys.RIGHT, 8.55, 9.3):
        drawn += [
            Polygon(circle((x, 1.9), 1.5), None, look.INK, 0.02),
            note(name_at, 0.22, toys.ring_name(number), 0.22),
        ]
    return [instruction(_("Write each tile in its part of the diagram. Then count each ring.")), figure(drawn, 15 * MM)]


def _tally(_toy: Toy) -> list[Flowable]:
    told = _("In each part, write how often it has been counted so far. What must the last move be?")
    drawn: list[Shape] = []
    for at, move in enumerate([_("Add the rings"), _("Take away the overlaps"), _("Last move")]):
        x = 3.7 * at
        drawn += [Polygon(circle(centre, 0.95), None, look.INK, 0.02) for centre in three_centres((x, 0), 0.95)]
        drawn += [note(x + dx, y, n, 0.22) for n, (dx, y) in enumerate([(-1.35, -1.05), (1.35, -1.05), (0.95, 1.25)])]
        drawn.append(note(x, 1.8, move, 0.22))
    return [instruction(told), figure(drawn, 15 * MM)]


def _survey(_toy: Toy) -> list[Flowable]:
    heads = [_("Both"), _("Only a dog"), _("Only a cat"), _("Neither")]
    told = _("Fill in each row. How are “both” and “neither” linked?")
    return [instruction(told), table(heads, ["5", "3", "1"], 6.5 * MM)]


ON_PAPER = OnPaper(
    {"sieve": _sieve, "rings": _rings, "tally": _tally, "survey": _survey},
    leads={"tally": N_("Follow your partner's method, one move at a time.")},
    ends_a_page=["either"],
    not_in_support=["just-one", 3, "multiples"],
    worked={
        "some-five": N_(
            "The set with 0 to 2 has 10 tiles. Those with no 2 are the 4 with 0 and 1. So 10 − 4 = 6 show a 2."
        ),
        "sports": N_(
            "Of 20 people, 12 like tea, 9 like coffee, and 3 like neither. So 17 are in the rings. But 12 + 9 = 21, so "
            "21 − 17 = 4 were counted twice: they like both."
        ),
    },
    proof=(
        N_("Prove that the method for three rings counts everything in them exactly once."),
        N_(
            "A thing in just one ring is added once. A thing in just two is added twice, and taken away in their "
            "overlap: 2 − 1 = 1. A thing in all three is counted 3 − 3 + 1 = 1 time."
        ),
    ),
)
