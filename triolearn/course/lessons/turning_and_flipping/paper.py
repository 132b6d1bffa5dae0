"""Lesson 3 on a worksheet."""

from reportlab.platypus import Flowable

from triolearn.course.paper_toys import OnPaper, blank, chains, figure, instruction
from triolearn.course.toy import Toy
from triolearn.text import _


def _turns(_toy: Toy) -> list[Flowable]:
    told = _("Draw each triangle after one turn clockwise, and after two. Then try your own.")
    return [instruction(told), chains([(0, 1, 2), (1, 1, 5), (4, 4, 4), (2, 5, 3), None, None], 3, 2)]


def _flips(_toy: Toy) -> list[Flowable]:
    told = _("Flip each triangle, so that left and right swap. Ring it if no turn could give the new picture.")
    return [instruction(told), chains([(0, 1, 2), (1, 1, 5), None], 2, 3)]


def _pictures() -> list[Flowable]:
    drawn = [shape for row in range(2) for at in range(6) for shape in blank(1.3 * at, row)]
    return [instruction(_("Draw the pictures here. You may not need every triangle.")), figure(drawn)]


ON_PAPER = OnPaper(
    {"turn": _turns, "flip": _flips},
    room_after={"glued-small": _pictures},
    ends_a_page=["glued-box", "three-answers", "up-to-turning"],
    folds_a_page=["twinned"],
)
