"""The teacher's guide to lesson 10."""

from math import factorial

from triolearn.course.guide import Guide
from triolearn.course.outline import with_figures

_ = with_figures(queues=factorial(4), radar=factorial(5) // factorial(2) ** 2)


def guide() -> Guide:
    return Guide(
        aim=_(
            "Students get n! and P(n, k) from the product rule, and adapt them to a restriction and to equal things."
        ),
        ages=(13, 18),
        needs=_("the product rule, as in “Choices in a row”."),
        curriculum=_(
            "England GCSE N5. Common Core HSS-CP.B.9. IB Analysis and Approaches AHL 1.10. Spain LOMLOE, sentido "
            "numérico A.1."
        ),
        launch=(
            6,
            _(
                "Stand three students in a row, and have the class call out new orders until none is left. Bring up "
                "four more students, and collect guesses for 1a."
            ),
        ),
        explore=(
            28,
            _(
                "Pairs work through steps 1 to 4. Show ! and nPr on a calculator only after 2a. For step 3, have two "
                "students link arms. A class that is new to factorials may need a second period for steps 3 and 4."
            ),
        ),
        discuss=(
            11,
            _(
                "Put 3a and 4a side by side. Ask why we multiply by the orders inside a block, but divide by the "
                "orders of equal things. End with the exit question."
            ),
        ),
        ask=[
            _("Why does one more tile multiply the count, and by what?"),
            _("On the bus, which are the places and which are the things?"),
            _("Why is every heap the same size?"),
        ],
        mistakes=[
            _("Using a power, as if a thing could be used twice. Ask what is left for the second place."),
            _("Forgetting the orders inside a block. Have the pair turn round."),
            _("Dividing by 3 for three equal things, and not by 3!. Letter them, and list one heap."),
        ],
        support=_("Draw a box for each place, and write its number of choices in it. Leave P(n, k) as a product."),
        extension=_("Step 5 has a long anagram, a formula, and the method of gaps."),
        exit_question=_(
            "In how many orders can 4 people queue? In how many ways can you arrange the letters of RADAR?"
        ),
        exit_answer=_("4! = {queues}, and 5! / (2! × 2!) = {radar}."),
        paper=_(
            "Give each pair four paper tiles and a paper clip for step 3. For step 4, write 1, 1, 2 and 3 on four "
            "cards, and a to d on their backs."
        ),
    )
