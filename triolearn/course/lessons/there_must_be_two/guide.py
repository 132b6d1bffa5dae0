"""The teacher's guide to There must be two."""

from triolearn.counting import BOX, sums
from triolearn.course.guide import Guide
from triolearn.course.lessons.there_must_be_two.holding_out import longest_without
from triolearn.course.outline import with_figures

_SIZES = sums.distribution(BOX)

_ = with_figures(
    sums=len(_SIZES),
    enough=2 * len(_SIZES) + 1,
    three_same=longest_without(_SIZES, 3) + 1,
    sweets=longest_without([8] * 5, 3) + 1,
)


def guide() -> Guide:
    return Guide(
        aim=_("Students find how many draws make a match certain, by building the worst case and naming the boxes."),
        ages=(13, 18),
        needs=_("how to divide with a remainder, and how to write a simple formula. “Sums” helps."),
        curriculum=_(
            "Spain LOMLOE, sentido numérico A.1. GCSE and the IB do not name the principle, but it practises the "
            "reasoning and proof that both ask for."
        ),
        launch=(
            5,
            _(
                "Have 13 students stand. Bet that two were born in the same month, and check. Ask whether you were "
                "lucky, and whether you would bet with 12. Collect guesses for 1a."
            ),
        ),
        explore=(
            29,
            _(
                "Pairs work through steps 1 to 4. One plays the unluckiest drawer, and the other says when a match is "
                "forced. For each answer, ask to see the worst case."
            ),
        ),
        discuss=(
            11,
            _(
                "Ask who got {enough} in step 3, and who got {three_same}. Both are enough: which is the fewest, and "
                "why? Compare the longest random go with the worst case. End with the exit question."
            ),
        ),
        ask=[
            _("What are the things, and what are the boxes?"),
            _("How do you know that one fewer is not enough?"),
            _("Would a thousand socks of each colour change the answer?"),
        ],
        mistakes=[
            _("{sums}: stopping at the worst case, one short of the match."),
            _("{enough}: filling every box with two, though some hold only one."),
            _("Confusing two of any one colour with two of a given colour, or likely with certain."),
        ],
        support=_("Use cups and counters. Fill the cups without making a match, and then hand over one more counter."),
        extension=_("In step 5 students invent the boxes, and write a proof."),
        exit_question=_(
            "A bag has sweets of five flavours, eight of each. What is the smallest number that you must take, to be "
            "certain of three of one flavour?"
        ),
        exit_answer=_("Two of each, and one more: 5 × 2 + 1 = {sweets}."),
        paper=_(
            "Each pair lays a paper set face up, and takes as many tiles as they can with no sum repeated. Then they "
            "allow two of each sum. For step 4, they shuffle it face down, and draw until a sum repeats."
        ),
    )
