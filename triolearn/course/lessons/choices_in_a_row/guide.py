"""The teacher's guide to lesson 9."""

from triolearn.counting import BOX
from triolearn.course.guide import Guide
from triolearn.course.outline import with_figures

_ = with_figures(pictures=BOX**3, added=3 * BOX, outfits=4 * 3 + 2)


def guide() -> Guide:
    return Guide(
        aim=_("Students get the product and sum rules from tree diagrams, and know when each may be used."),
        ages=(12, 17),
        needs=_("how to list with a system, as in “Find every tile”, and what a power is."),
        curriculum=_("England GCSE N5. Common Core 7.SP.C.8b. Spain LOMLOE, sentido numérico A.1."),
        launch=(
            6,
            _(
                "Draw a triangle on the board, and have three students each fill a corner. Agree that it cannot turn. "
                "Collect guesses for 1a, and grow the first branches together."
            ),
        ),
        explore=(
            28,
            _(
                "Pairs work through steps 1 to 4. In step 2, one sets the corners and the other predicts the ends. "
                "Stop the class at 3a, and put the two cut trees side by side."
            ),
        ),
        discuss=(
            11,
            _(
                "Have each pair write one problem that needs adding and one that needs multiplying, and swap them. "
                "End with the exit question."
            ),
        ),
        ask=[
            _("Where in the tree can you see the multiplication?"),
            _("Would the count change if we filled the left corner first?"),
            _("Does the word “or” always mean that we can add?"),
        ],
        mistakes=[
            _("{added} for {pictures}: adding where one should multiply. Ask for every picture with 0 at the top."),
            _("3⁶ for 6³. Draw a box for each choice, and write in it how many ways there are."),
            _("Adding cases that overlap. Ask for an outcome that is in both."),
        ],
        support=_("Use two corners first, and write the pictures in a table, with a row for each top number."),
        extension=_("Step 5 has a formula, a problem to work backwards, and a tree that must be split into cases."),
        exit_question=_(
            "Sam has 4 shirts, 3 pairs of trousers and 2 tracksuits. Sam wears a shirt and trousers, or else just a "
            "tracksuit. How many outfits is that?"
        ),
        exit_answer=_("4 × 3 + 2 = {outfits}."),
        paper=_(
            "Grow the tree on a large sheet, with a paper triangle at each fork. Cross out branches in step 3. For "
            "step 4, use counters of two shapes as the menu."
        ),
    )
