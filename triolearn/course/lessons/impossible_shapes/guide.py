"""The teacher's guide to lesson 7."""

from triolearn.counting import BOX, sets, shapes
from triolearn.course.guide import Guide
from triolearn.course.outline import with_figures

_ = with_figures(
    least=shapes.least_perimeter(BOX),
    box=sets.tile_count(BOX),
    strip=shapes.perimeter(shapes.parallelogram(14, 2)),
    most=shapes.hexagon_ceiling(BOX),
    best=shapes.hexagons_in(shapes.best_known_layout().cells),
    best_tiles=len(shapes.best_known_layout()),
)


def guide() -> Guide:
    return Guide(
        aim=_(
            "Students tell a failed try from a finished search and from a proof, and prove that every layout of the "
            "whole box has a perimeter of at least {least}."
        ),
        ages=(14, 18),
        needs=_("the clockwise rule, and perimeter. Step 5 needs the angle sum of a polygon."),
        curriculum=_(
            "England GCSE N5. Spain LOMLOE, sentido numérico A.1. It also practises proof, and necessary against "
            "sufficient conditions."
        ),
        launch=(
            7,
            _("Set the puzzle in step 1, and do not hint that it is impossible. Ask those who say so how they know."),
        ),
        explore=(
            27,
            _(
                "Vote on each shape in step 2 before searching: with enough steps every triangle there fills, and the "
                "hexagon is refuted. In step 3, share out the fifteen pairs of numbers, and "
                "fill in one table on the board. Then read step 4."
            ),
        ),
        discuss=(
            11,
            _(
                "Compare the search with the count: which would you trust, and which explains? Leave step 5 open. End "
                "with the exit question."
            ),
        ),
        ask=[
            _("The search found nothing. What else must you know before you believe it?"),
            _("Why can a 0→1 side not lie against another 0→1 side?"),
            _("The hexagon of side 2 does not use the whole box. Does the perimeter proof apply to it?"),
        ],
        mistakes=[
            _("Reading a search that gave up as a proof."),
            _("Assuming that all pairs leave the same number, or dropping those where b→a is commoner."),
            _("Turning the result round: a long perimeter does not promise a filling."),
        ],
        support=_("Use the ten tiles with 0 to 2, and draw an arrow on each side before counting."),
        extension=_(
            "Step 5 is open. The best that we know is {best} hexagons, in {best_tiles} tiles. The ceiling of {most} is "
            "proved only for the whole box. Nor do we know a short proof for the hexagon of side 2."
        ),
        exit_question=_("A parallelogram with sides 14 and 2 has {box} cells. Can the box fill it?"),
        exit_answer=_("No. Its perimeter is {strip}, which is less than {least}."),
        paper=_(
            "Groups try to fill outlines of a triangle of side 3 and a hexagon of side 2. Tell them what the computer "
            "found. They tally the sides of a paper set for one pair each, then lay out the whole set and count its "
            "perimeter and hexagons."
        ),
    )
