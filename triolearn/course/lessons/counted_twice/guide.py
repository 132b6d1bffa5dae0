"""The teacher's guide to Counted twice."""

from triolearn.counting import BOX, sets
from triolearn.course.guide import Guide
from triolearn.course.outline import with_figures

_RING = sets.tile_count(BOX) - sets.tile_count(BOX - 1)

_ = with_figures(
    added=2 * _RING,
    either=2 * _RING - BOX,
    corners=3 * sets.tile_count(BOX) // BOX,
    neither=40 - (22 + 15 - 6),
)


def guide() -> Guide:
    return Guide(
        aim=_("Students count by the complement, and correct for overlaps between two sets and between three."),
        ages=(14, 18),
        needs=_("the product rule, and how to count a set of tiles with any numbers, from “Why that many?”"),
        curriculum=_(
            "England GCSE N5 and P6. Common Core 7.SP.C.8a and HSS-CP.B.7. IB Analysis and Approaches SL 4.6 and AHL "
            "1.10. Spain LOMLOE, sentido numérico A.1."
        ),
        launch=(
            6,
            _(
                "Count hands for “I have a brother”, and then for “I have a sister”. Add the counts, and ask whether "
                "that many students have either. Collect guesses for 1a."
            ),
        ),
        explore=(
            29,
            _(
                "Pairs work through steps 1 to 4. When somebody gets {added} in step 2, hold up 0-3-5 and ask where it "
                "goes. If time is short, keep step 3 for another day: step 4 does not need it."
            ),
        ),
        discuss=(
            10,
            _(
                "Put the two ways to {either} side by side: the rings, and the complement. Go back to the brothers and "
                "sisters, and ask which one further count would settle it. End with the exit question."
            ),
        ),
        ask=[
            _("What is the opposite of “at least one”? Why is it not “at most one”?"),
            _("Why is the overlap taken away once, and not twice?"),
            _("How can following one tile through a calculation test it?"),
        ],
        mistakes=[
            _("{corners}: counting the corners with a 5, so that some tiles count twice or three times."),
            _("Reading “at least one” as “exactly one”, or “or” as “but not both”."),
            _("Writing a whole ring's count in the part that lies outside the overlap."),
        ],
        support=_("Fill in a Venn diagram for every question, starting from the middle, before using any formula."),
        extension=_("Step 5 joins the complement to the rings, and goes on to four rings."),
        exit_question=_("Of 40 students, 22 take art, 15 take music, and 6 take both. How many take neither?"),
        exit_answer=_("40 − (22 + 15 − 6) = {neither}."),
        paper=_(
            "Give each group a paper set and three loops of string. They lay the tiles with a 0 in one loop and those "
            "with a 5 in another, and find that the loops must cross. For step 3, they use all three loops."
        ),
    )
