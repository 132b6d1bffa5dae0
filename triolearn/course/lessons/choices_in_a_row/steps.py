"""Choices in a row. It leaves the dividing out of orders to later lessons."""

from itertools import count
from math import perm

from triolearn.counting import BOX, sets
from triolearn.course.answers import Choice, Formula, Guess, Number, Sentence, Slip
from triolearn.course.lessons.choices_in_a_row import toys
from triolearn.course.outline import Lesson, Picture, Step, with_figures

_PICTURES = BOX**3
_ODD = BOX // 2
_FUSSY = _ODD * (BOX - 1) * BOX
_STARTERS, _MAINS, _PUDDINGS = 4, 5, 3
_LUNCHES = _STARTERS * _MAINS + _MAINS * _PUDDINGS
_LETTERS, _DIGITS = 26, 10
_ENDS_IN_0, _ENDS_IN_2_OR_4 = (BOX - 1) * (BOX - 2), 2 * (BOX - 2) ** 2
_STUDENTS = 1500
_LENGTH = next(length for length in count(1) if BOX**length >= _STUDENTS)

_ = with_figures(
    pictures=_PICTURES,
    box=sets.tile_count(BOX),
    small=3**3,
    fussy=_FUSSY,
    different=perm(BOX, 3),
    alike=2 * _ODD**3,
    one_fixed=BOX**2,
    two_added=2 * BOX**2,
    lunches=_LUNCHES,
    codes=_LETTERS**2 * _DIGITS**3,
    in_0=_ENDS_IN_0,
    in_2_or_4=_ENDS_IN_2_OR_4,
    students=_STUDENTS,
    too_few=BOX ** (_LENGTH - 1),
    enough=BOX**_LENGTH,
)


def lesson() -> Lesson:
    steps = [_tree(), _multiply(), _cut(), _and_or(), _further()]
    return Lesson(
        9,
        _("Choices in a row"),
        _("When do you multiply, and when do you add?"),
        steps,
        "choices-in-a-row",
        needs=("find-every-tile",),
    )


def _tree() -> Step:
    return Step(
        _("Grow a tree"),
        [
            _(
                "Glue a blank triangle to the table, and write a number in each corner: top, then right, then left. "
                "Call the result a **picture**. Nothing can turn, so these are two different pictures."
            ),
            Picture("two-pictures", toys.two_pictures),
            Guess("guess", _("How many pictures do you think the numbers 0 to 5 can make? Just guess.")),
            _("Start with only 0 and 1. A **tree diagram** has a branch for each way to make the next choice."),
            toys.Tree(),
            Number(
                "two-numbers",
                _("How many pictures can you make with only 0 and 1?"),
                answer=2**3,
                slips=[
                    Slip(sets.tile_count(2), _("That counts tiles. Are 0-0-1 and 0-1-0 the same picture?")),
                    Slip(2 * 3, _("Did you add 2 + 2 + 2? What does each new corner do to the number of branches?")),
                    *(
                        Slip(2 + 2**2 + 2**3 + root, _("Which triangles in the tree have all three corners filled?"))
                        for root in (0, 1)
                    ),
                ],
                nudge=_("When the tree is complete, how many ends does it have?"),
                because=_("Each corner doubles the branches: 2, then 2 × 2, then 2 × 2 × 2."),
            ),
            Number(
                "three-numbers",
                _("Now allow 0, 1 and 2. Imagine the tree. How many pictures are there?"),
                answer=3**3,
                slips=[
                    Slip(3 * 3, _("That is enough for two corners. How many branches grow from each of those?")),
                    Slip(perm(3), _("May two corners hold the same number?")),
                    Slip(sets.tile_count(3), _("That counts tiles. Are 0-0-1 and 0-1-0 the same picture?")),
                    Slip(3 * 2 * 2, _("Can the 2 go in every corner, or only at the top?")),
                ],
                nudge=_("How many branches leave the start? How many leave each of those?"),
                because=_("Every branch splits in three: 3 × 3 × 3 = {small}."),
            ),
        ],
    )


def _multiply() -> Step:
    return Step(
        _("Too many to draw"),
        [
            _(
                "This tree grows outwards from the middle, with a ring for each corner. Give a corner more numbers, "
                "or fewer. Can you say how many ends there will be, before you look?"
            ),
            toys.Fan(),
            Number(
                "all-pictures",
                _("Each corner may hold any number from 0 to 5. How many pictures are there?"),
                answer=_PICTURES,
                slips=[
                    Slip(3 * BOX, _("For each top number, how many ways are there to fill the other two corners?")),
                    Slip((BOX - 1) ** 3, _("How many numbers are there from 0 to 5?")),
                    Slip(perm(BOX, 3), _("May two corners hold the same number?")),
                    Slip(3**BOX, _("How many choices do you make, and how many ways are there to make each?")),
                    Slip(BOX**2, _("That is enough for two corners. How many branches grow from each of those?")),
                    Slip(sets.tile_count(BOX), _("That counts tiles. Are 0-0-1 and 0-1-0 the same picture?")),
                ],
                nudge=_("How many branches leave the start? How many leave each of those?"),
                because=_("6 × 6 × 6 = {pictures}. How close was your guess?"),
            ),
            _(
                "This is the **product rule**. If one choice can be made in m ways, and after each of them the next "
                "can be made in n ways, then the two can be made in **m × n** ways. For more choices, keep multiplying."
            ),
            Number(
                "fussy",
                _("With 0 to 5, how many pictures have an odd number at the top and no 0 in the right corner?"),
                answer=_FUSSY,
                out_of=[_PICTURES],
                slips=[
                    Slip(
                        _ODD + BOX - 1 + BOX, _("Did you add? How many pictures can you make from just one top number?")
                    ),
                    Slip(_ODD * (BOX - 1), _("The left corner has no rule. Must it still be filled?")),
                    Slip(_ODD * (BOX - 1) ** 2, _("May the left corner hold a 0?")),
                    Slip(_ODD * BOX**2, _("How many numbers may the right corner hold?")),
                ],
                nudge=_("How many numbers may each of the three corners hold?"),
                because=_("The top has 3 choices, the right 5 and the left 6: 3 × 5 × 6 = {fussy}."),
            ),
            Choice(
                "not-the-box",
                _("There are far more pictures than tiles in the box. Why?"),
                options=[
                    (_("The tree makes some pictures twice."), _("Can two different paths fill the corners alike?")),
                    (_("A picture may repeat a number, but a tile may not."), _("Is 3-3-5 in the box?")),
                    (_("Several pictures can use the same three numbers."), None),
                ],
                because=_(
                    "0-0-1, 0-1-0 and 1-0-0 are three paths, but one tile. The product rule counts paths, so ask "
                    "whether each path gives something different."
                ),
            ),
        ],
    )


def _cut() -> Step:
    return Step(
        _("Cut some branches"),
        [
            _(
                "What if one choice limits the next? Here are two corners, each with a number from 0 to 3. Cut the "
                "tree to fit each rule, and compare what is left."
            ),
            toys.Pruning(),
            Choice(
                "even-tree",
                _("For which rule can you count the paths as (first choices) × (second choices after each)?"),
                options=[
                    (_("Only for “different”."), None),
                    (_("Only for “not smaller”."), _("With “not smaller”, how many branches follow 0? And 3?")),
                    (_("For both."), _("With “not smaller”, how many branches follow 0? And 3?")),
                    (_("For neither."), _("With “different”, how many branches follow 0? And 3?")),
                ],
                because=_("Which choices come next may change, as long as their number does not: 4 × 3."),
            ),
            Number(
                "no-repeats",
                _("Back to three corners and 0 to 5. How many pictures have three different numbers?"),
                answer=perm(BOX, 3),
                out_of=[_PICTURES],
                slips=[
                    Slip(_PICTURES, _("Once the top is filled, may the right corner hold the same number?")),
                    Slip(BOX * (BOX - 1) ** 2, _("How many numbers must the last corner avoid?")),
                    Slip(_PICTURES - BOX, _("You took out the triples. Does 1-1-5 have three different numbers?")),
                    Slip(3 * BOX - 3, _("Did you add? How many pictures can you make from just one top number?")),
                    Slip(len(sets.of_kind(BOX, 3)), _("That counts tiles. Are 0-1-2 and 1-2-0 the same picture?")),
                ],
                nudge=_("Whatever is at the top, how many numbers are left for the right? And then for the left?"),
                because=_("Each corner has one choice fewer than the one before: 6 × 5 × 4 = {different}."),
            ),
            Sentence(
                "when",
                _("How can you tell from a tree that multiplying will count its ends?"),
                test=_("Does your sentence let in the tree for “different”, and keep out the other?"),
                model=_("At each stage, every branch splits into the same number of new branches."),
            ),
        ],
    )


def _and_or() -> Step:
    return Step(
        _("And, or"),
        [
            _("A kiosk has two offers. How does the count depend on the menu for each?"),
            toys.Menu(),
            Number(
                "alike",
                _("With 0 to 5, how many pictures have three odd numbers *or* three even numbers? 0 is even."),
                answer=2 * _ODD**3,
                out_of=[_PICTURES],
                slips=[
                    Slip(_ODD**3, _("That is one of the two kinds. What about the other?")),
                    Slip(_ODD**6, _("Are you making an odd picture and also an even one, or just one picture?")),
                    Slip(_ODD**3 + 2**3, _("Did you count 0 as even?")),
                    Slip(2 * perm(_ODD), _("May two corners hold the same number?")),
                    Slip(2 * 3 * _ODD, _("Within one kind, do you fill one corner, or all three?")),
                ],
                nudge=_("How many pictures are all odd? How many are all even?"),
                because=_("Each kind has 3 × 3 × 3, and no picture is of both: {small} + {small} = {alike}."),
            ),
            _(
                "This is the **sum rule**. If every outcome falls into exactly one of some cases, count each case and "
                "**add**. Many problems need both rules."
            ),
            Choice(
                "overlap",
                _(
                    "{one_fixed} pictures have a 0 at the top, and {one_fixed} have a 0 on the right. Do {two_added} "
                    "have a 0 in at least one of those two corners?"
                ),
                options=[
                    (_("Yes, by the sum rule."), _("Which of the two cases is 0-0-4 in?")),
                    (_("No, there are fewer."), None),
                    (_("No, there are more."), _("Can you name such a picture that is in neither case?")),
                ],
                because=_("0-0-4 is in both cases, so adding counts it twice. The cases must not overlap."),
            ),
            Number(
                "lunch",
                _(
                    "A café has 4 starters, 5 main courses and 3 puddings. Lunch is a starter and a main course, or "
                    "else a main course and a pudding. How many different lunches are there?"
                ),
                answer=_LUNCHES,
                slips=[
                    Slip(_STARTERS * _MAINS * _PUDDINGS, _("How many courses does one lunch have?")),
                    Slip(
                        _STARTERS + _MAINS + _PUDDINGS,
                        _("That counts dishes. How many lunches have one given starter?"),
                    ),
                    Slip(
                        _STARTERS + 2 * _MAINS + _PUDDINGS, _("Is it a starter and a main course, or just one of them?")
                    ),
                    Slip(_STARTERS * _MAINS**2 * _PUDDINGS, _("Do you eat both kinds of lunch, or one of them?")),
                    Slip(_STARTERS * _MAINS, _("That is one of the two kinds. What about the other?")),
                    Slip(_MAINS * _PUDDINGS, _("That is one of the two kinds. What about the other?")),
                ],
                nudge=_("How many lunches have a starter? How many have a pudding?"),
                because=_("Multiply within each case, and add the cases: 4 × 5 + 5 × 3 = {lunches}."),
            ),
            Number(
                "codes",
                _(
                    "A code is two letters and then three digits, like KK307. There are 26 letters and 10 digits, and "
                    "any may repeat. How many codes are there?"
                ),
                answer=_LETTERS**2 * _DIGITS**3,
                slips=[
                    Slip(_LETTERS**2 + _DIGITS**3, _("Does a code have letters or digits, or does it have both?")),
                    Slip(
                        2 * _LETTERS + 3 * _DIGITS, _("Did you add? How many ways are there to write just two letters?")
                    ),
                    Slip(2 * _LETTERS * 3 * _DIGITS, _("How many second letters can follow each first letter?")),
                    Slip(perm(_LETTERS, 2) * perm(_DIGITS, 3), _("Have you counted KK307?")),
                    Slip(_LETTERS**2 * (_DIGITS - 1) ** 3, _("How many digits are there from 0 to 9?")),
                ],
                nudge=_("Draw five boxes. In how many ways can each be filled?"),
                because=_("There are five choices in a row: 26 × 26 × 10 × 10 × 10 = {codes:.0f}."),
            ),
        ],
    )


def _further() -> Step:
    return Step(
        _("Go further"),
        [
            Formula(
                "lock",
                _("A lock has n wheels, each with the numbers 0 to 5. Write a formula for how many codes it has."),
                answer=f"{BOX}^n",
                slips=[
                    Slip(f"n^{BOX}", _("How many choices do you make, and how many ways are there to make each?")),
                    Slip(f"{BOX}n", _("Does one more wheel add to the count, or multiply it?")),
                    Slip(f"{BOX - 1}^n", _("How many numbers are there from 0 to 5?")),
                ],
                nudge=_("How many codes are there with one wheel? With two? With three?"),
                because=_("Each of the n wheels multiplies the count by 6."),
            ),
            Number(
                "wheels",
                _(
                    "Each of {students} students needs a different code for such a lock. "
                    "What is the smallest number of wheels?"
                ),
                answer=_LENGTH,
                qualifier="at least",
                slips=[
                    Slip(_LENGTH - 1, _("How many codes does that give? Is it enough?")),
                    Slip(_STUDENTS // BOX, _("Does one more wheel add to the count, or multiply it?")),
                    Slip(BOX**_LENGTH, _("That is a count of codes. How many wheels does it take?")),
                ],
                nudge=_("Add one wheel at a time. When are there first enough codes?"),
                because=_("That gives {enough} codes, and one wheel fewer gives only {too_few}."),
            ),
            Number(
                "even-numbers",
                _(
                    "How many even three-digit numbers use only the digits 0 to 5, with no digit twice? "
                    "A number cannot start with 0."
                ),
                answer=_ENDS_IN_0 + _ENDS_IN_2_OR_4,
                slips=[
                    Slip(3 * _ENDS_IN_0, _("Have you counted 012 as a three-digit number?")),
                    Slip(3 * (BOX - 2) ** 2, _("If the last digit is 0, how many choices does the first have?")),
                    Slip((BOX - 1) * _ENDS_IN_0 // 2, _("Are exactly half even? Do as many end in 0 as end in 1?")),
                    Slip((BOX - 1) * BOX * 3, _("May a digit be used twice?")),
                    Slip(_ENDS_IN_2_OR_4, _("Can an even number end in 0?")),
                    Slip((BOX - 1) * _ENDS_IN_0, _("Are all of those even?")),
                ],
                nudge=_("Choose the last digit first. Does the first digit then always have as many choices?"),
                because=_(
                    "The tree is uneven, so split it into cases. Ending in 0: 5 × 4 = {in_0}. Ending in 2 or 4: "
                    "2 × 4 × 4 = {in_2_or_4}. Add them."
                ),
            ),
        ],
    )
