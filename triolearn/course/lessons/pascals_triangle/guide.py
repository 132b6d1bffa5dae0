"""The teacher's guide to lesson 12."""

from math import comb

from triolearn.course.guide import Guide
from triolearn.course.outline import with_figures
from triolearn.text.scores import as_sum

_ = with_figures(left=comb(10, 2), right=comb(10, 3), exit=as_sum([comb(10, 2), comb(10, 3)]))


def guide() -> Guide:
    return Guide(
        aim=_(
            "Students explain the addition rule by one tile that is in or out, and meet it again in routes and "
            "brackets."
        ),
        ages=(14, 18),
        needs=_("C(n, k), the size of the box, and for step 5 how to multiply out brackets."),
        curriculum=_(
            "England GCSE N5. Common Core HSA-APR.C.5. IB Analysis and Approaches SL 1.9. Spain LOMLOE, sentido "
            "numérico A.1."
        ),
        launch=(
            5,
            _(
                "Show five triples. Everyone writes down a hand of three, and those with 5-5-5 stand up. List the "
                "hands of each group."
            ),
        ),
        explore=(
            30,
            _("Pairs work through steps 1 to 4. Steps 5 and 6 can fill a second period, or replace step 3 for the IB."),
        ),
        discuss=(
            10,
            _(
                "Point at a 10 in the triangle. Ask for it as hands, as routes, and as a sum. End with the exit "
                "question."
            ),
        ),
        ask=[
            _("Why do we add the two piles, and not multiply them?"),
            _("Why does each row read the same backwards?"),
        ],
        mistakes=[
            _("Counting rows or places from 1. The top is C(0, 0)."),
            _("C(7, 4) for the routes. Have one route written out as arrows."),
            _("Leaving the 3 out of (x + 3)⁵, or giving it the power of x."),
        ],
        support=_("Write the number of routes at each crossing of the map, starting from A."),
        extension=_("Step 6 has routes through a point, a constant term, and hands of even size."),
        exit_question=_("C(10, 2) = {left} and C(10, 3) = {right}. Find C(11, 3), and explain with hands of tiles."),
        exit_answer=_("{exit}: the hands with one chosen tile, and those without it."),
        paper=_(
            "Pairs write the hands of 3 from five triples on slips, and sort them by one tile. The worksheet has a "
            "triangle to fill in, and maps for the routes."
        ),
    )
