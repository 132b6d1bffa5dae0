"""The teacher's guide to “Is it worth drawing?”."""

from triolearn.counting import chances
from triolearn.course.guide import Guide
from triolearn.course.outline import with_figures

_ = with_figures(exit=float(chances.worth_of_drawing(1, 10, 52, 2, 1)))


def guide() -> Guide:
    return Guide(
        aim=_(
            "Students compare plans by expected value, test a strategy of their own in a fair tournament, and say what "
            "its interval does and does not show."
        ),
        ages=(15, 18),
        needs=_("simple probability, and negative numbers. No code is needed."),
        curriculum=_(
            "England GCSE P7. Common Core 7.SP.C.7a and 7.SP.C.8a. Expected value and intervals go beyond these."
        ),
        launch=(6, _("Describe the position in step 1, and take a vote on drawing. Keep the result on the board.")),
        explore=(
            28,
            _(
                "Give steps 1 and 2 fourteen minutes, and step 3 four. In step 4, pairs watch intervals narrow, test "
                "two bots, and post their results on the board."
            ),
        ),
        discuss=(
            11,
            _(
                "Ask which of the posted bots are really better than greedy. Test the best on new deals. Show "
                "step 5 on the projector. End with the exit question."
            ),
        ),
        ask=[
            _("Can a plan's expected value be a score that never happens?"),
            _("Why play each deal from both seats?"),
            _("If twenty equal bots are tested, how many will seem better or worse than they are?"),
        ],
        mistakes=[
            _("Forgetting the cost of a draw, or paying for draws after the tile has come."),
            _("Calling a bot better because it won 56 of 100."),
            _("Concluding from one turn that drawing never pays."),
        ],
        support=_("Imagine 40 tries, one for each place of the tile, and average the scores."),
        extension=_("Step 5 shows why drawing wins when it serves a plan. In the notebook, students write the bot."),
        exit_question=_("One of 10 unseen tiles scores 52. You can score 2 now. Is one draw worth its 5 points?"),
        exit_answer=_("It makes no difference: 1/10 × 47 + 9/10 × (−3) = {exit:.0f}."),
        paper=_(
            "Shuffle 40 tiles with 0-1-3 among them, draw up to three, and score the turn. Pool many tries, and "
            "compare with 7. Pairs then play one round twice as two bots, with the hands swapped. The worksheet "
            "prints the tournaments."
        ),
    )
