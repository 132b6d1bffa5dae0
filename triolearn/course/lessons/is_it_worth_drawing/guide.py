"""The teacher's guide to lesson 8."""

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
        needs=_("lesson 5, and enough Python to change an `if`. This lesson runs in the notebook only."),
        curriculum=_(
            "England GCSE P7. Common Core 7.SP.C.7a and 7.SP.C.8a. Expected value and intervals go beyond these."
        ),
        launch=(6, _("Describe the position in step 1, and take a vote on drawing. Keep the result on the board.")),
        explore=(
            28,
            _(
                "Give steps 1 and 2 ten minutes, and the bot in step 3 seven. In step 4, pairs learn to read an "
                "interval, change one thing in the bot, and post their result on the board."
            ),
        ),
        discuss=(
            11,
            _(
                "Ask which of the posted bots are really better than greedy. Run the best on a new seed. Show the "
                "strong bot's result. End with the exit question."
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
        support=_(
            "Imagine 40 tries, one for each place of the tile, and average the scores. In the bot, change only the 12."
        ),
        extension=_("Step 5 gives the bot a move of foresight, and shows why drawing wins when it serves a plan."),
        exit_question=_("One of 10 unseen tiles scores 52. You can score 2 now. Is one draw worth its 5 points?"),
        exit_answer=_("It makes no difference: 1/10 × 47 + 9/10 × (−3) = {exit:.0f}."),
        paper=_(
            "Shuffle 40 tiles with 0-1-3 among them, draw up to three, and score the turn. Pool many tries, and "
            "compare with 7. Then pairs write a strategy in three lines, and play one round twice with the hands "
            "swapped and the pool in the same order."
        ),
    )
