"""The teacher's guide to lesson 11."""

from math import comb

from triolearn.course.guide import Guide
from triolearn.course.outline import with_figures

_ = with_figures(exit=comb(8, 2))


def guide() -> Guide:
    return Guide(
        aim=_(
            "Students derive C(n, k) by dividing out the order, and choose a model by asking about order and repeats."
        ),
        ages=(14, 18),
        needs=_("the product rule, n! and P(n, k), from “In order”."),
        curriculum=_(
            "England GCSE N5. Common Core HSS-CP.B.9. IB Analysis and Approaches AHL 1.10. Spain LOMLOE, sentido "
            "numérico A.1."
        ),
        launch=(
            5,
            _(
                "Deal three tiles to a student. Deal the same three in another order: has she a new hand? Collect "
                "guesses for 1a."
            ),
        ),
        explore=(
            30,
            _("Pairs work through steps 1 to 4. After step 2, stop the class, and have somebody explain the k!."),
        ),
        discuss=(
            10,
            _(
                "Draw the table of order and repeats. Each pair invents a story, and the class finds its cell. End "
                "with the exit question."
            ),
        ),
        ask=[
            _("Why do we divide by the orders, and not subtract them?"),
            _("What one change to this story would move it to another cell?"),
        ],
        mistakes=[
            _("Counting order in a team, or not counting it in medals. Swap two, and ask what has changed."),
            _("Dividing by k in place of k!. With k = 2 they are equal, so test with 3."),
            _("5³ for the parcels. Ask who makes the choice: the parcel, or the locker?"),
        ],
        support=_("List the hands of 2 from four real tiles first. For each story, write down one outcome."),
        extension=_("Step 5 multiplies combinations, and splits a group into teams with no names."),
        exit_question=_("A club of 8 sends two members to a meeting. In how many ways can it choose them? Why divide?"),
        exit_answer=_("8 × 7 ÷ 2 = {exit}. In order, each pair is counted twice."),
        paper=_(
            "Give each pair four triples. They write each draw of three on a slip, and sort the slips into hands. For "
            "step 3, they cross out pairs in a grid."
        ),
    )
