"""Sums."""

from fractions import Fraction

from triolearn.counting import BOX, sets, sums
from triolearn.course.answers import Choice, Formula, Guess, Number, Sentence, Slip, Tiles
from triolearn.course.lessons.sums import toys
from triolearn.course.outline import Lesson, Picture, Step, with_figures
from triolearn.engine.tiles import Tile
from triolearn.text.scores import as_sum

_TILES, _TOTAL, _TOP = sets.tile_count(BOX), sums.grand_total(BOX), 3 * (BOX - 1)
_EACH = 3 * _TILES // BOX
_SHOWING = len(sets.with_smallest(BOX, 0))
_COUNTS = sums.distribution(BOX)
_HIGH = 12
_HIGH_ON_DICE = Fraction(sum(sum(reading) >= _HIGH for reading in sets.readings(BOX)), BOX**3)

_ = with_figures(
    box=_TILES,
    total=_TOTAL,
    top=_TOP,
    pairs=_TILES // 2,
    corners=3 * _TILES,
    each=_EACH,
    small=as_sum(map(sum, sets.tiles(2))),
    numbers=as_sum(range(BOX)),
    number_sum=sum(range(BOX)),
    high=as_sum(_COUNTS[_HIGH:]),
    inventor_tiles=sets.tile_count(10),
    inventor_each=3 * sets.tile_count(10) // 10,
    inventor=sums.grand_total(10),
)


def lesson() -> Lesson:
    return Lesson(
        4,
        _("Sums"),
        _("Add up the whole box, without adding."),
        [_start(), _partners(), _corners(), _spread(), _generating()],
        "sums",
        needs=("find-every-tile",),
    )


def _start() -> Step:
    return Step(
        _("Add it all up"),
        [
            _("A tile scores the sum of its three numbers, so 1-2-4 scores 7. What is a whole set worth?"),
            Picture("smallest-set", toys.smallest_set),
            Number(
                "small-total",
                _("Add up every number on these four tiles."),
                answer=sums.grand_total(2),
                nudge=_("What is each tile's sum?"),
                because=_("{small}."),
            ),
            Guess("guess", _("The real box has {box} tiles, with 0 to 5. Guess the total of all their numbers.")),
        ],
    )


def _partners() -> Step:
    return Step(
        _("Partners"),
        [
            _(
                "Adding {box} sums would be dull. Give each tile a **partner** instead: swap 0 with 5, 1 with 4, "
                "and 2 with 3. Try a few. What do you notice about the two sums?"
            ),
            toys.Partners(),
            Tiles(
                "partner",
                _("What is the partner of 0-1-3?"),
                answer=[sums.partner(Tile(0, 1, 3), BOX)],
                named="0-1-3",
                nudge=_("What does each of its three numbers swap with?"),
                because=_("Each number x becomes 5 − x. Doing that again brings the first tile back."),
            ),
            Choice(
                "own-partner",
                _("Can a tile be its own partner?"),
                options=[
                    (_("Yes, a triple is."), _("What is the partner of 2-2-2?")),
                    (_("Yes, some other tile is."), _("Partners always add to the same total. What would its sum be?")),
                    (_("No."), None),
                ],
                because=_("Partners add to 5 + 5 + 5 = {top}, which is odd, so their sums cannot be equal."),
            ),
            Number(
                "total",
                _("What is the total of all the numbers in the box?"),
                answer=_TOTAL,
                slips=[
                    Slip(2 * _TOTAL, _("Is {top} the sum of one tile, or of two?")),
                    Slip(_TILES // 2, _("That is how many pairs there are. What is each pair worth?")),
                    Slip(BOX**3 * _TOP // 2, _("Did you count every turn of each tile? How many tiles are there?")),
                    Slip(9 * _TILES, _("Is the average of 0, 1, 2, 3, 4 and 5 really 3?")),
                ],
                nudge=_("How many pairs of partners are there, and what does each pair add up to?"),
                because=_("There are {pairs} pairs, each worth {top}, which makes {total}."),
            ),
        ],
    )


def _corners() -> Step:
    return Step(
        _("Count it twice"),
        [
            _(
                "Here is a second road. Cut every tile into its three corners, and sort the corners by number. "
                "The piles are all the same size: swap any two numbers on every tile, and each choice of three "
                "numbers is still there once. Adding up the same things in two ways is called **double counting**."
            ),
            Number(
                "corners",
                _("How many corners in the whole box show a 3?"),
                answer=_EACH,
                out_of=[3 * _TILES],
                slips=[
                    Slip(_SHOWING, _("That is how many tiles show a 3. How many corners does 3-3-5 give?"), "close"),
                    Slip(3 * _TILES, _("That is all the corners. How many piles do they make?")),
                    Slip(Fraction(_TILES, BOX), _("How many corners does each tile have?")),
                ],
                nudge=_("How many corners are there in all, and how many equal piles?"),
                because=_("{corners} corners make six piles of {each}."),
            ),
            Number(
                "by-piles",
                _("Use the piles to find the total of the box. Give your calculation."),
                answer=_TOTAL,
                asks_for_working=True,
                slips=[
                    Slip(_SHOWING * _TOP, _("Are your piles made of tiles, or of corners?")),
                    Slip(_EACH * sum(range(BOX + 1)), _("Which six numbers have a pile?")),
                ],
                nudge=_("Take one corner from each pile. What do they add up to, and how often can you do it?"),
                because=_("One corner from each pile gives {numbers}, and {each} × {number_sum} = {total}."),
            ),
            Number(
                "inventor",
                _("The inventor's set has {inventor_tiles} tiles, with 0 to 9. What is the total of its numbers?"),
                answer=sums.grand_total(10),
                slips=[
                    Slip(2 * sums.grand_total(10), _("How many pairs of partners are there?")),
                    Slip(sets.tile_count(10) * _TOP // 2, _("What do partners add up to in this set?")),
                    Slip(sets.tile_count(10) * _TOP, _("What is the average of the numbers 0 to 9?")),
                ],
                nudge=_("What does a pair of partners add up to now? Or how big is each pile of corners?"),
                because=_(
                    "Partners add to 9 + 9 + 9, and {inventor_tiles}/2 such pairs make {inventor}. Or: ten piles "
                    "of {inventor_each} corners make {inventor_each} × 45."
                ),
            ),
        ],
    )


def _spread() -> Step:
    return Step(
        _("Which sums are common?"),
        [
            _("Sums run from 0 to {top}. Tap a bar to see its tiles, and compare the left with the right."),
            toys.Sums(),
            Sentence(
                "symmetry",
                _("Why is the chart symmetrical?"),
                test=_("Does your reason match each tile with sum 4 to exactly one tile with sum 11?"),
                model=_("Partners pair off the tiles with sum s and the tiles with sum {top} − s."),
            ),
            Number(
                "high-tile",
                _("You take one tile at random. What is the chance that its sum is 12 or more?"),
                answer=Fraction(sum(_COUNTS[_HIGH:]), _TILES),
                is_chance=True,
                slips=[
                    Slip(Fraction(len(_COUNTS[_HIGH:]), len(_COUNTS)), _("Are all the sums equally likely?")),
                    Slip(Fraction(sum(_COUNTS[_HIGH + 1 :]), _TILES), _("Did you include 12 itself?")),
                    Slip(sum(_COUNTS[_HIGH:]), _("That is how many such tiles there are. Out of how many?")),
                    Slip(_HIGH_ON_DICE, _("That is right for three dice. Does the box hold every order of 3-4-5?")),
                ],
                nudge=_("How many tiles have such a sum, out of how many?"),
                because=_("There are {high} such tiles among {box}."),
            ),
        ],
    )


def _generating() -> Step:
    return Step(
        _("Go further"),
        [
            _(
                "A whole chart fits in one polynomial. Write x to the power of each tile's sum, and add them up. "
                "The coefficient of x⁷ then counts the tiles with sum 7. This is a **generating function**, P(x)."
            ),
            toys.Polynomial(),
            _(
                "P(x) can be found with no list. Make one bracket for each number. The bracket for 2 is "
                "(1 + tx² + t²x⁴ + t³x⁶): take no 2, one, two or three. The power of t counts corners, and the "
                "power of x adds them up. Multiplying out takes one term from each bracket in every possible way, "
                "so the terms with t³ are exactly the tiles."
            ),
            Number(
                "at-minus-one",
                _("For the real box, P(1) is {box}. What is P(−1)? Try to answer with partners, not with arithmetic."),
                answer=sum(count * (-1) ** total for total, count in enumerate(_COUNTS)),
                slips=[
                    Slip(-_TILES, _("What is −1 to an even power?")),
                    Slip(_TILES // 2, _("That counts the even sums. What does each odd sum add?")),
                ],
                nudge=_("What does a tile with an even sum add? Is its partner's sum even or odd?"),
                because=_("Partners add to {top}, so one sum is even and one is odd. Their 1 and −1 cancel."),
            ),
            Formula(
                "total-formula",
                _("A set uses the n numbers from 0 to n − 1. Write a formula for the total of all its numbers."),
                answer="C(n + 2, 3) × 3(n − 1)/2",
                slips=[
                    Slip("C(n + 2, 3) * 3n/2", _("What is the largest number, when there are n of them from 0?")),
                    Slip("C(n + 2, 3) * 3(n - 1)", _("Is that the sum of one average tile, or of two partners?")),
                    Slip("C(n + 2, 3) * (n - 1)/2", _("How many corners does each tile have?")),
                ],
                nudge=_("How many corners are there, and what is the average number on a corner?"),
                because=_("There are 3 × C(n + 2, 3) corners in equal piles, so their average is (n − 1)/2."),
            ),
        ],
    )
