"""The teacher's guide to lesson 4."""

from triolearn.counting import BOX, sets, sums
from triolearn.course.guide import Guide
from triolearn.course.outline import with_figures

_ = with_figures(
    total=sums.grand_total(BOX),
    twice=2 * sums.grand_total(BOX),
    small=sums.grand_total(4),
    small_tiles=sets.tile_count(4),
    showing=len(sets.with_smallest(BOX, 0)),
    each=3 * sets.tile_count(BOX) // BOX,
)


def guide() -> Guide:
    return Guide(
        aim=_(
            "Students find the total {total} in two ways without adding it up, by symmetry and by double counting, and "
            "read the distribution of sums."
        ),
        ages=(12, 18),
        needs=_("the size of the box, and simple probability. Step 5 needs polynomials."),
        curriculum=_("England GCSE N5 and P7. Common Core 7.SP.C.7a. Spain LOMLOE, sentido numérico A.1."),
        launch=(
            6,
            _("Ask for a quick way to add 1 to 10, and keep the pairing on the board. Do step 1, and collect guesses."),
        ),
        explore=(
            28,
            _(
                "Half of the class starts with partners (step 2), and half with corners (step 3). They explain their "
                "way to each other, then do step 4."
            ),
        ),
        discuss=(
            11,
            _(
                "Ask what the two ways share: both find an average without adding. Hear reasons for the chart's "
                "symmetry. End with the exit question."
            ),
        ),
        ask=[
            _("How do you know that every tile has exactly one partner?"),
            _("Why should there be as many 0s as 3s?"),
            _("What is the average sum? Does any tile have it?"),
        ],
        mistakes=[
            _("{twice}: giving each tile the sum of a whole pair."),
            _("{showing} for {each}: counting the tiles with a 3, not the corners."),
            _("Treating the sixteen sums as equally likely, or a tile as three dice."),
        ],
        support=_("Use the twenty tiles with 0 to 3, and lay each beside its partner."),
        extension=_("Step 5 packs the chart into a generating function, and asks for the total of any set."),
        exit_question=_(
            "The set with 0 to 3 has {small_tiles} tiles. Find the total of its numbers, without adding them up."
        ),
        exit_answer=_("Ten pairs of partners, each worth 9, make {small}."),
        paper=_(
            "Deal a paper set around the class, and have each tile find its partner. Then lay the tiles in columns by "
            "sum, which makes the bar chart. Groups tally one number each, to compare the piles."
        ),
    )
