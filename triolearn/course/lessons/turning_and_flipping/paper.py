"""Lesson 3 on a worksheet."""

from reportlab.platypus import Flowable

from triolearn.course.paper_toys import OnPaper, blank, chains, figure, instruction
from triolearn.course.toy import Toy
from triolearn.text import N_, _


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
    not_in_support=["who-changes", "twinned", "three-answers"],
    worked={
        "glued-small": N_(
            "With 0 to 3, the top corner has 4 choices. For each of those the right has 4, and then the left has 4. "
            "That makes 4 × 4 × 4 = 64 pictures."
        ),
        "up-to-turning": N_(
            "With 0 to 3 there are 64 pictures. Each of the 4 triples is an orbit alone. The other 60 pictures go "
            "in threes, which makes 20 orbits. So there are 24 triangles."
        ),
    },
    proof=(
        N_(
            "A ring has p beads, where p is prime, and each bead has one of n colours. Use Burnside's lemma to "
            "prove that p divides nᵖ − n."
        ),
        N_(
            "Doing nothing leaves nᵖ pictures unchanged. As p is prime, any other turn, repeated, takes a bead to "
            "every place, so it leaves only the n rings of one colour. The number of orbits is (nᵖ + (p − 1)n)/p = "
            "(nᵖ − n)/p + n, and it is whole."
        ),
    ),
)
