"""Lesson 1 on a worksheet."""

from reportlab.platypus import Flowable

from triolearn.course.paper_toys import OnPaper, blank, figure, instruction
from triolearn.course.toy import Toy
from triolearn.paper.sizes import MM
from triolearn.text import _


def _triangles(_toy: Toy) -> list[Flowable]:
    """More than are needed, so that their number tells nothing."""
    drawn = [shape for row in range(2) for at in range(8) for shape in blank(1.12 * at, row)]
    return [instruction(_("Draw one tile in each triangle. You may not need them all.")), figure(drawn)]


def _new_triangles(_toy: Toy) -> list[Flowable]:
    drawn = [shape for at in range(13) for shape in blank(0.66 * at, 0.92 * (at % 2))]
    told = _("The list so far is in the picture above. Draw the new tiles here. You may not need every triangle.")
    return [instruction(told), figure(drawn, 17 * MM)]


ON_PAPER = OnPaper({"build": _triangles, "build-more": _new_triangles}, ends_a_page=["sure"])
