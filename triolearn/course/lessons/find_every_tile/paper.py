"""Lesson 1 on a worksheet."""

from reportlab.platypus import Flowable

from triolearn.course.paper_toys import OnPaper, blank, figure, instruction
from triolearn.course.toy import Toy
from triolearn.paper.sizes import MM
from triolearn.text import N_, _


def _triangles(_toy: Toy) -> list[Flowable]:
    """More than are needed, so that their number tells nothing."""
    drawn = [shape for row in range(2) for at in range(8) for shape in blank(1.12 * at, row)]
    return [instruction(_("Draw one tile in each triangle. You may not need them all.")), figure(drawn)]


def _new_triangles(_toy: Toy) -> list[Flowable]:
    drawn = [shape for at in range(13) for shape in blank(0.66 * at, 0.92 * (at % 2))]
    told = _("The list so far is in the picture above. Draw the new tiles here. You may not need every triangle.")
    return [instruction(told), figure(drawn, 17 * MM)]


ON_PAPER = OnPaper(
    {"build": _triangles, "build-more": _new_triangles},
    ends_a_page=["sure"],
    not_in_support=["next", "method"],
    worked={
        "zero-and-one": N_(
            "A domino has two numbers. With only 0 and 1, go by how many 1s it has: none gives 0-0, one gives 0-1, "
            "and two give 1-1. Nothing is missing, as 1-0 is the same piece as 0-1."
        ),
        "smallest-0": N_(
            "Count the tiles whose smallest number is 2. Four names start with 2-2, from 2-2-2 to 2-2-5. Three "
            "start with 2-3, two with 2-4, and one with 2-5. That is 4 + 3 + 2 + 1 = 10."
        ),
    },
    hints={
        "up-to-2": N_("How many have 0 as their smallest number? How many have 1, and how many 2?"),
    },
    proof=(
        N_(
            "Take a set of tiles and a set of dominoes, both with 0 to 6. Without counting, prove that there are as "
            "many dominoes as tiles with a 6."
        ),
        N_(
            "Cover one 6 on a tile, and a domino is left. Add a 6 to any domino, and you get the one tile that it "
            "came from. So they pair off, with none left over."
        ),
    ),
)
