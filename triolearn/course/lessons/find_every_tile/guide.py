"""The teacher's guide to lesson 1."""

from triolearn.counting import BOX, sets
from triolearn.course.guide import Guide
from triolearn.course.outline import with_figures

_ = with_figures(triangles=sets.triangle_count(BOX))


def guide() -> Guide:
    return Guide(
        aim=_(
            "Students list every tile in a way that proves that none is missed or repeated, and use the pattern in "
            "their lists to count the whole box."
        ),
        ages=(10, 16),
        needs=_("how to add whole numbers. No formula is needed."),
        curriculum=_("England GCSE N5. Common Core 7.SP.C.8b. Spain LOMLOE, sentido numérico A.1."),
        launch=(
            7,
            _(
                "Show three tiles, and keep the box shut. Collect guesses for 1a on the board. List the tiles with 0 "
                "and 1 together."
            ),
        ),
        explore=(
            26,
            _(
                "Pairs build the set for 0 to 2 (step 2). Stop after ten minutes to compare two lists, one haphazard "
                "and one ordered. Then let them go on to steps 3 and 4."
            ),
        ),
        discuss=(
            12,
            _(
                "Collect every answer for the box, and have each defended before you confirm one. End with the exit "
                "question."
            ),
        ),
        ask=[
            _("How would you know if one were missing?"),
            _("Where would 1-2-2 come in your list?"),
            _("What is the same about the rows for 0 to 2 and the rows for 0 to 3?"),
        ],
        mistakes=[
            _("Counting turns as new tiles. Have the student turn a paper tile."),
            _("Leaving out repeats, or the number 0, or taking 0-0-1 and 0-1-1 as one."),
            _(
                "{triangles} is right up to turning, and deserves praise. The box lacks mirror images, which "
                "“Turning and flipping” "
                "explores."
            ),
        ],
        support=_("Stay with 0 to 2, and sort the tiles into piles by their smallest number."),
        extension=_("Step 5 links the new tiles to dominoes, and asks for a formula for one row."),
        exit_question=_("With 0 to 4, list in order the tiles whose smallest number is 3."),
        exit_answer=_("3-3-3, 3-3-4, 3-4-4."),
        paper=_(
            "Give each pair 24 blank paper triangles. They number the corners, and check for repeats by turning tiles "
            "and comparing their numbers. Then they lay the tiles in rows by smallest number. For the box, they write "
            "names only."
        ),
    )
