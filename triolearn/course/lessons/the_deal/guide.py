"""The teacher's guide to lesson 5."""

from fractions import Fraction

from triolearn.counting import BOX, chances
from triolearn.course.guide import Guide
from triolearn.course.outline import with_figures

_ = with_figures(
    nobody=chances.no_triple(BOX, 14),
    deals=round(chances.trials_to_tell(chances.no_triple(BOX, 14), Fraction(1, 6)), -4),
    squared=float(chances.no_triple(BOX, 7) ** 2),
    replaced=float(chances.no_triple(BOX, 1) ** 14),
    three=chances.no_triple(BOX, 3),
    three_share=float(chances.no_triple(BOX, 3)),
)


def guide() -> Guide:
    return Guide(
        aim=_(
            "Students estimate a chance by simulation, find it exactly as {nobody}, and see the one approach the other."
        ),
        ages=(14, 18),
        needs=_("how to multiply fractions along a tree diagram. C(n, k) helps, but a product will do."),
        curriculum=_(
            "England GCSE P6 and P7. Common Core 7.SP.C.7a, 7.SP.C.8a and HSS-CP.B.9. IB Analysis and Approaches AHL "
            "1.10."
        ),
        launch=(6, _("Project a few deals, and explain who opens. Collect guesses for 1a.")),
        explore=(
            28,
            _(
                "Everyone deals 10 in step 2: write the results on the board. Do the same for 1000. Then pairs work "
                "through steps 3 and 4. The answer boxes accept a calculation."
            ),
        ),
        discuss=(
            11,
            _(
                "Compare the two sets of results with the exact chance. Ask why squaring the chance for one hand "
                "fails. End with the exit question."
            ),
        ),
        ask=[
            _("Why do your results differ from your neighbour's? Is one of you wrong?"),
            _("If my hand has no triple, is that good or bad for your chance of one?"),
            _("How many deals would show that it is not 1 in 6? (About {deals:.0f} do, 4 times in 5: pool the class.)"),
        ],
        mistakes=[
            _("{replaced:.1%}: putting each tile back."),
            _("{squared:.1%}: treating the two hands as independent."),
            _("Expecting the estimate to get closer with every single deal."),
        ],
        support=_("Use the ten tiles with 0 to 2, deal two, and draw the whole tree."),
        extension=_("Step 5 has the chance of a useful draw, which the game's coach shows, and two rare openings."),
        exit_question=_("Write a calculation for the chance that three tiles from the box include no triple."),
        exit_answer=_("50/56 × 49/55 × 48/54 = {three}, about {three_share:.0%}."),
        paper=_(
            "Each group shuffles a paper set face down, turns over 14 tiles, and notes whether there is a triple. They "
            "repeat that ten times. Pool the groups one at a time, and plot the running share. Do step 3 with a "
            "calculator."
        ),
    )
