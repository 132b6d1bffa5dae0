"""There must be two."""

from fractions import Fraction
from itertools import count
from math import ceil, perm

from triolearn.counting import BOX, sets, sums
from triolearn.course.answers import Choice, Formula, Guess, Number, Sentence, Slip
from triolearn.course.lessons.there_must_be_two import holding_out, toys
from triolearn.course.lessons.there_must_be_two.holding_out import longest_without
from triolearn.course.outline import Lesson, Picture, Step, with_figures

_TILES, _SIZES = sets.tile_count(BOX), sums.distribution(BOX)
_SUMS = len(_SIZES)
_SAME_SUM, _THREE_SAME = (longest_without(_SIZES, wanted) + 1 for wanted in (2, 3))
_COLOURS, _OF_EACH = 4, 10
_PAIR, _THREE_SOCKS = (longest_without([_OF_EACH] * _COLOURS, wanted) + 1 for wanted in (2, 3))
_RED, _GREEN, _BLUE = 10, 8, 6
_CROWD, _MONTHS, _DATES = 75, 12, 366
_LIKELY = next(people for people in count(1) if 2 * perm(365, people) < 365**people)
_NUMBERS = 20

_ = with_figures(
    box=_TILES,
    sums=_SUMS,
    top_sum=_SUMS - 1,
    same_sum=_SAME_SUM,
    pair=_PAIR,
    three_socks=_THREE_SOCKS,
    in_a_month=ceil(_CROWD / _MONTHS),
    lone_sums=_SIZES.count(1),
    other_sums=_SUMS - _SIZES.count(1),
    three_same=_THREE_SAME,
    two_blue=_RED + _GREEN + 2,
    birthdays=_DATES + 1,
    likely=_LIKELY,
    partners=_NUMBERS // 2 + 1,
    sharing=BOX + 1,
)


def lesson() -> Lesson:
    steps = [_unluckiest(), _socks(), _running_out(), _likely(), _further()]
    return Lesson(
        14,
        _("There must be two"),
        _("How many draws make a match certain?"),
        steps,
        "there-must-be-two",
        needs=("sums",),
    )


def _one_short(answer: int) -> Slip:
    return Slip(answer - 1, _("With the worst luck, have you a match by then? What does one more do?"))


def _could_be_lucky(wanted: int) -> Slip:
    return Slip(wanted, _("That is enough with the best luck. What could happen with the worst?"))


def _unluckiest() -> Step:
    return Step(
        _("The unluckiest draw"),
        [
            _(
                "A tile's sum is its three numbers added up. You draw tiles with your eyes shut, and keep them. You "
                "want two with the same sum, and you want to be **certain**."
            ),
            Guess("guess", _("How many of the {box} tiles do you think you must draw?")),
            _("Certain means even with the worst luck. So be as unlucky as you can, in the small set with 0 to 2."),
            holding_out.SumBoxes(),
            Number(
                "sums",
                _("How many different sums do the {box} real tiles have?"),
                answer=_SUMS,
                slips=[
                    Slip(_SUMS - 1, _("What is the sum of 0-0-0? Did you count it?")),
                    Slip(_TILES, _("Do 0-0-2 and 0-1-1 have different sums?")),
                    Slip(3 * BOX, _("What is the largest number on a tile, and so the largest sum?")),
                ],
                nudge=_("What are the smallest and the largest sum? Does every sum between them occur?"),
                because=_("Every sum from 0 to {top_sum} occurs."),
            ),
            Number(
                "same-sum",
                _("What is the smallest number of tiles that you must draw, to be certain of two with the same sum?"),
                answer=_SAME_SUM,
                qualifier="at least",
                out_of=[_TILES],
                slips=[
                    _one_short(_SAME_SUM),
                    _could_be_lucky(2),
                    Slip(2 * _SUMS, _("Do you need two of every sum, or of just one?")),
                    Slip(_TILES // 2 + 1, _("Could you really draw half of the tiles with no sum repeated?")),
                    Slip(_TILES + 1, _("Must the two be the same tile, or only have the same sum?")),
                ],
                nudge=_("How many tiles can the unluckiest person draw without a match?"),
                because=_("{sums} tiles can all have different sums. Tile number {same_sum} must repeat one."),
            ),
            _(
                "This is the **pigeonhole principle**: with more things than boxes, some box gets at least two. An "
                "answer has two halves. Show that your number is enough, and that one fewer can fail."
            ),
            Choice(
                "what-is-certain",
                _("You draw 20 tiles. Which of these is certain?"),
                options=[
                    (_("Every sum turns up."), _("Could 0-0-0 still be lying among the rest?")),
                    (
                        _("Another tile has the same sum as your first."),
                        _("What if your first tile is 5-5-5?"),
                    ),
                    (_("Some sum turns up more than once."), None),
                    (_("Some sum turns up three times."), _("Could 20 tiles be ten pairs, each with its own sum?")),
                ],
                because=_("The principle says that some box has two. It does not say which, or that all are used."),
            ),
        ],
    )


def _socks() -> Step:
    return Step(
        _("Socks in the dark"),
        [
            _("You take socks from a drawer in the dark. Be unlucky again. Then try for three of a kind, and four."),
            holding_out.Drawer(),
            Number(
                "pair",
                _(
                    "Another drawer has socks of four colours, ten of each. What is the smallest number that you must "
                    "take, to be certain of two of one colour?"
                ),
                answer=_PAIR,
                qualifier="at least",
                out_of=[_COLOURS * _OF_EACH],
                slips=[
                    _one_short(_PAIR),
                    _could_be_lucky(2),
                    Slip(_OF_EACH + 1, _("That makes two different colours certain. What are the boxes here?")),
                    Slip(3 * _OF_EACH + 2, _("Must the pair be of a colour that you chose, or will any do?")),
                ],
                nudge=_("What are the boxes, and how many are there?"),
                because=_("The colours are the boxes. Four socks can all differ, but {pair} cannot."),
            ),
            Number(
                "three-socks",
                _("And to be certain of three of one colour?"),
                answer=_THREE_SOCKS,
                qualifier="at least",
                out_of=[_COLOURS * _OF_EACH],
                slips=[
                    _one_short(_THREE_SOCKS),
                    _could_be_lucky(3),
                    Slip(_PAIR + 1, _("Must the next sock join your pair?")),
                    *(
                        Slip(3 * _COLOURS + extra, _("How many can each colour have, while none has three?"))
                        for extra in (0, 1)
                    ),
                ],
                nudge=_("How many can each colour have, while none has three?"),
                because=_("The unluckiest take two of each colour, and then one more: 4 × 2 + 1 = {three_socks}."),
            ),
            Formula(
                "formula",
                _(
                    "There are n colours, with plenty of each. Write a formula for the smallest number of socks that "
                    "makes four of one colour certain."
                ),
                answer="3n + 1",
                slips=[
                    Slip("3n", _("With the worst luck, have you a match by then? What does one more do?")),
                    *(
                        Slip(slip, _("How many can each colour have, while none has four?"))
                        for slip in ("4n", "4n + 1")
                    ),
                    Slip("n + 3", _("Must the next sock join your pair?")),
                ],
                nudge=_("How many can each colour have, while none has four?"),
                because=_("Three of each colour is 3n socks with no match. The next one makes a fourth."),
            ),
            Number(
                "months",
                _(
                    "There are 75 people in a hall. At least how many of their birthdays must fall in the same "
                    "month? Give the largest number that is certain."
                ),
                answer=ceil(_CROWD / _MONTHS),
                qualifier="at least",
                out_of=[_CROWD],
                slips=[
                    Slip(_CROWD // _MONTHS, _("If no month had more than that, would there be room for all 75?")),
                    Slip(Fraction(_CROWD, _MONTHS), _("That is the mean. Can a month hold part of a birthday?")),
                    Slip(2, _("That is certain, but so is more. Could every month have only two?")),
                    Slip(_CROWD // _MONTHS + _CROWD % _MONTHS, _("Must those left over all go in the same month?")),
                    Slip(_CROWD, _("That could happen, but must it?")),
                ],
                nudge=_("Share the birthdays out as evenly as you can. How many are in the fullest month?"),
                because=_(
                    "Six in each month is only 72, so some month has {in_a_month}, and an even spread has no more. "
                    "The fullest box always has at least the mean, rounded up."
                ),
            ),
        ],
    )


def _running_out() -> Step:
    return Step(
        _("When a box runs out"),
        [
            _("This drawer also has three kinds, but only one spotted sock. Can you hold out as long as before?"),
            holding_out.UnevenDrawer(),
            _("Back to the tiles. The chart shows how many have each sum."),
            Picture("sizes", toys.box_sizes),
            Number(
                "three-same",
                _("What is the smallest number of tiles that you must draw, to be certain of three with the same sum?"),
                answer=_THREE_SAME,
                qualifier="at least",
                out_of=[_TILES],
                slips=[
                    Slip(2 * _SUMS + 1, _("That is enough, but fewer will do. Can you draw two with sum 0?"), "close"),
                    Slip(2 * _SUMS, _("Can you draw two tiles with every sum?")),
                    _one_short(_THREE_SAME),
                    Slip(2 * _SUMS + 1 - 2, _("Look at both ends of the chart. How many sums have just one tile?")),
                    Slip(_THREE_SAME - _SIZES.count(1), _("Could you also be unlucky enough to draw 0-0-0?")),
                    Slip(_SAME_SUM + 1, _("Must the next tile join your pair?")),
                ],
                nudge=_("Take as many as you can from each bar, but never three. How many is that?"),
                because=_(
                    "The unluckiest take the {lone_sums} lone tiles, and two of each other sum: {lone_sums} + 2 × "
                    "{other_sums} + 1 = {three_same}. Counting boxes gives a number that is enough, but if some boxes "
                    "run out early, fewer will do."
                ),
            ),
            Number(
                "two-blue",
                _(
                    "A drawer has 10 red socks, 8 green and 6 blue. What is the smallest number that you must take, "
                    "to be certain of two *blue* ones?"
                ),
                answer=_RED + _GREEN + 2,
                qualifier="at least",
                out_of=[_RED + _GREEN + _BLUE],
                slips=[
                    Slip(4, _("That makes some pair certain. Must it be blue?")),
                    _could_be_lucky(2),
                    *(
                        Slip(_RED + _GREEN + blue, _("With the worst luck, how many of those are blue?"))
                        for blue in (0, 1)
                    ),
                ],
                nudge=_("Which socks would the unluckiest person take first?"),
                because=_("Every other sock may come first: 10 + 8 + 2 = {two_blue}. Picture the worst case first."),
            ),
        ],
    )


def _likely() -> Step:
    return Step(
        _("Likely, or certain?"),
        [
            Guess("usual", _("With ordinary luck, how many tiles do you think it takes to get two with the same sum?")),
            _("Draw at random from all {box} tiles, and see how far that is from the worst case."),
            toys.RandomDraws(),
            Choice(
                "never-seen",
                _("In 1000 goes, a class never needed more than 14 tiles. What does that show?"),
                options=[
                    (_("14 tiles make a match certain."), _("Can you choose 14 tiles whose sums all differ?")),
                    (_("Needing more than 14 is rare, but it can happen."), None),
                    (
                        _("The pigeonhole principle is wrong."),
                        _("Does the principle say that a match cannot come early?"),
                    ),
                ],
                because=_("Trials show what is likely. Only an argument about the worst case shows what is certain."),
            ),
            Number(
                "birthdays",
                _(
                    "What is the smallest number of people among whom two are certain to share a birthday? Count 29 "
                    "February."
                ),
                answer=_DATES + 1,
                qualifier="at least",
                slips=[
                    Slip(_DATES, _("How many dates are there, with 29 February? Could each have just one person?")),
                    Slip(_DATES - 1, _("Could they all have different birthdays?")),
                    Slip(_MONTHS + 1, _("That makes a shared month certain. What are the boxes here?")),
                    Slip(_LIKELY, _("That makes it likely. Could they still all have different birthdays?")),
                ],
                nudge=_("What are the boxes, and how many are there?"),
                because=_(
                    "There are 366 dates, so it takes {birthdays}. Yet among just {likely} people chosen at random, a "
                    "shared birthday is more likely than not."
                ),
            ),
        ],
    )


def _further() -> Step:
    return Step(
        _("Go further"),
        [
            _("Sometimes nobody gives you the boxes, and the art is to invent them. Try the numbers from 1 to 8."),
            holding_out.Partners(),
            Number(
                "twenty-one",
                _(
                    "Somebody picks different whole numbers from 1 to 20. How many must they pick, at the least, for "
                    "it to be certain that two of them add up to 21?"
                ),
                answer=_NUMBERS // 2 + 1,
                qualifier="at least",
                out_of=[_NUMBERS],
                slips=[
                    _one_short(_NUMBERS // 2 + 1),
                    _could_be_lucky(2),
                    *(Slip(_NUMBERS + extra, _("Which two numbers could share a box?")) for extra in (0, 1)),
                ],
                nudge=_("Which two numbers could share a box?"),
                because=_(
                    "The boxes are ten pairs: 1 with 20, 2 with 19, and so on. The numbers 1 to 10 have no match, but "
                    "any {partners} fill a box."
                ),
            ),
            Number(
                "sharing",
                _(
                    "What is the smallest number of tiles that you must draw, to be certain of two with a number in "
                    "common?"
                ),
                answer=BOX + 1,
                qualifier="at least",
                out_of=[_TILES],
                slips=[
                    Slip(3, _("Do any two of 0-0-0, 1-1-1 and 2-2-2 have a number in common?")),
                    _one_short(BOX + 1),
                    _could_be_lucky(2),
                ],
                nudge=_("Which tiles use up the fewest numbers?"),
                because=_(
                    "The six triples have nothing in common. But put each tile in the box of its smallest number, and "
                    "two of any {sharing} share a box."
                ),
            ),
            Sentence(
                "differ-by-ten",
                _("Among any 11 different positive whole numbers, two differ by a multiple of 10. Why?"),
                test=_("Have you said what the boxes are, how many there are, and what follows if two share one?"),
                model=_("There are only ten last digits, so two of the numbers share one. Their difference ends in 0."),
            ),
        ],
    )
