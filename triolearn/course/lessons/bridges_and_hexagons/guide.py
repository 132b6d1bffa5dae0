"""The teacher's guide to lesson 6."""

from triolearn.counting import BOX, hexagons, sets
from triolearn.course.guide import Guide
from triolearn.course.outline import with_figures

_ = with_figures(
    hexagons=hexagons.hexagon_count(BOX),
    per_centre=sum(hexagons.rims(BOX)),
    mirrors=len(sets.mirror_images(BOX)),
    dead=len(sets.unfillable_gaps(BOX)),
)


def guide() -> Guide:
    return Guide(
        aim=_(
            "Students find which gaps can be filled, prove that a hexagon repeats its centre on its rim, and use "
            "symmetry to count {hexagons} hexagons."
        ),
        ages=(13, 18),
        needs=_("that a tile's numbers rise clockwise, from “Turning and flipping”. Step 6 needs C(n, k)."),
        curriculum=_(
            "England GCSE N5. Common Core HSS-CP.B.9. IB Analysis and Approaches AHL 1.10. It also practises proof by "
            "contradiction."
        ),
        launch=(
            6,
            _(
                "Show the two bonuses. Offer a prize for a gap that no tile fills, and try suggestions on the "
                "projector."
            ),
        ),
        explore=(
            27,
            _(
                "Give steps 1 to 3 fifteen minutes: a slow class can skip the bridge. Then set the challenge in step "
                "4, and do not say that it is impossible."
            ),
        ),
        discuss=(
            12,
            _(
                "Build the proof from the students' sentences, then read it in step 5. Use the shift to get the count. "
                "End with the exit question."
            ),
        ),
        ask=[
            _("Where does your rim always get stuck?"),
            _("Which line of the proof uses the fact that there is only one of each tile?"),
            _("Why is it enough to think about centre 0?"),
        ],
        mistakes=[
            _("{mirrors} for {dead}: forgetting that a triangle lies in a gap in three ways."),
            _("Saying that the rim must rise, and missing that it may stay level."),
            _("Taking many failed tries as a proof."),
        ],
        support=_("Keep the centre at 0, and write the rim as a list of steps up and down."),
        extension=_(
            "Step 6 gets {per_centre} by hand, from three patterns. The notebook checks it against a full list."
        ),
        exit_question=_("Can a hexagon with centre 0 have the rim 0, 2, 4, 3, 5, 5, clockwise? Why?"),
        exit_answer=_("No. The step from 4 to 3 needs 0-4-3, which is a mirror image."),
        paper=_(
            "Draw gaps with three numbers, and have pairs hunt for the tile. Then each group takes the tiles that show "
            "one number, and builds hexagons around it. Record every rim on the board, and ask what they all share."
        ),
    )
