"""The teacher's guide to lesson 2."""

from triolearn.counting import BOX, sets
from triolearn.course.guide import Guide
from triolearn.course.outline import with_figures

_ = with_figures(row="\N{NO-BREAK SPACE}".join("||★★||||★"), seven=sets.tile_count(7), box=sets.tile_count(BOX))


def guide() -> Guide:
    return Guide(
        aim=_("Students explain the size of the box by cases and by a bijection, and generalise it to C(n + 2, 3)."),
        ages=(13, 18),
        needs=_("what makes two tiles the same, and how to multiply choices. C(n, k) helps, but step 3 explains it."),
        curriculum=_(
            "England GCSE N5. Common Core HSS-CP.B.9. IB Analysis and Approaches AHL 1.10. Spain LOMLOE, sentido "
            "numérico A.1."
        ),
        launch=(
            6,
            _(
                "Recall {box}. Ask how a maker could count a set with 0 to 99, which is too many to list by hand. "
                "Project step 1, and ask what the three kinds are."
            ),
        ),
        explore=(
            28,
            _(
                "Give step 1 ten minutes. For step 2, act it out first: five students stand as bars and three as "
                "stars, and the class calls out the tile. Pairs then work to step 4."
            ),
        ),
        discuss=(
            11,
            _(
                "Put the two counts side by side. Ask which explains more, and which would cope with four corners. End "
                "with the exit question."
            ),
        ),
        ask=[
            _("Why do we divide by 6 for one kind of tile, but not for the others?"),
            _("Which row is 0-0-0? Which is 5-5-5?"),
            _("Why must we check the pairing in both directions?"),
        ],
        mistakes=[
            _("Halving the tiles with a pair, as if 1-1-5 and 1-5-5 were one."),
            _("Using six bars for six numbers. Count the gaps between six fingers."),
            _("Taking n as the largest number. With 0 to 9, n is 10."),
        ],
        support=_("Use 0 to 2 first: three stars, two bars, and ten rows that can all be written out."),
        extension=_("Step 5 goes on to four corners. The notebook proves with SymPy that the two formulas agree."),
        exit_question=_("A set has the numbers 0 to 6. Draw the row for 2-2-6, and count the set."),
        exit_answer=_("{row}, and C(9, 3) = {seven}."),
        paper=_(
            "Sort a paper set into its three kinds. Give each pair three counters and five pencils: one student makes "
            "a row, and the other finds its tile. For step 4, lay out the tiles in triangles by their largest number."
        ),
    )
