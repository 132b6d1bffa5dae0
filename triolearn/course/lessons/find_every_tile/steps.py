"""Find every tile. Nothing here may show how many tiles the box holds until the student has said it."""

from math import comb

from triolearn.counting import BOX, sets
from triolearn.course.answers import Formula, Guess, Number, Sentence, Slip, Tiles
from triolearn.course.lessons.find_every_tile import toys
from triolearn.course.lessons.slips import counting_tiles
from triolearn.course.outline import Lesson, Picture, Step, with_figures
from triolearn.engine.tiles import Tile
from triolearn.text.scores import as_sum


def _rows(n: int) -> str:
    return as_sum(len(sets.with_smallest(n, smallest)) for smallest in range(n))


_WITH_ZERO = len(sets.with_smallest(BOX, 0))
_ = with_figures(
    rows_3=_rows(3),
    rows_4=_rows(4),
    rows_box=_rows(BOX),
    with_zero=as_sum(range(BOX, 0, -1)),
    with_six=as_sum(range(BOX + 1, 0, -1)),
)


def lesson() -> Lesson:
    steps = [_start(), _build(), _order(), _box(), _further()]
    return Lesson(
        1,
        _("Find every tile"),
        _("Can you be sure that none is missing?"),
        steps,
        "find-every-tile",
    )


def _start() -> Step:
    return Step(
        _("Make a guess"),
        [
            _(
                "Tri-ominos is dominoes with triangles. Each corner of a tile holds a number from 0 to 5, and "
                "numbers may repeat. The box has **exactly one tile for each choice of three numbers**."
            ),
            Picture("three-tiles", toys.three_tiles),
            Guess("guess", _("How many tiles do you think are in the box? Guess, and do not work it out.")),
            Tiles(
                "zero-and-one",
                _("Start very small. List every tile that uses no numbers but 0 and 1. Write a tile like this: 3-3-5."),
                answer=sets.tiles(2),
                nudge=_("Using only 0 and 1, how many 1s can a tile have?"),
                because=_("None, one, two or all three of the corners show 1, and the others show 0."),
            ),
        ],
    )


def _build() -> Step:
    return Step(
        _("Build them"),
        [
            _("Now allow 0, 1 and 2. Choose the corners, and add the tile to your list. Can you find them all?"),
            toys.Builder(),
            Number(
                "up-to-2",
                _("How many tiles are there with the numbers 0 to 2?"),
                answer=sets.tile_count(3),
                out_of=[3**3, sets.tile_count(BOX)],
                slips=counting_tiles(3),
                nudge=_("Have you built them all? How many have 0 as their smallest number, how many 1, and 2?"),
                because=_("By smallest number, there are {rows_3}."),
            ),
            Sentence(
                "sure",
                _("How can you be sure that none is missing? Write a sentence that would convince a partner."),
                test=_("If your partner named any tile, could your method say where it comes in the list?"),
                model=_("I took each smallest number in turn, then each middle number, then each largest."),
            ),
        ],
    )


def _order() -> Step:
    return Step(
        _("Put them in order"),
        [
            _(
                "Here is one way to be sure. Name each tile by its numbers **from small to large**, so that it has "
                "only one name. Then list the names as a dictionary would: 0-0-0, 0-0-1, 0-0-2, 0-1-1, and so on."
            ),
            Picture("rows", toys.in_rows),
            Tiles(
                "next",
                _("Now allow 0 to 3. Which tile comes straight after 0-3-3 in the list?"),
                answer=[Tile(1, 1, 1)],
                named="0-3-3",
                slips=[
                    Slip("1-0-0", _("Write those numbers from small to large. Has that tile been listed already?")),
                    Slip("0-3-4", _("What is the largest number allowed?")),
                ],
                nudge=_("Is any tile with a 0 still to come? If not, what is the lowest name without one?"),
                because=_("Every tile with a 0 has been listed, so the smallest number moves up to 1."),
            ),
            _("The tiles with 0 to 2 are in this list already. Add the ones that are new."),
            toys.BiggerBuilder(),
            Number(
                "up-to-3",
                _("How many tiles are there with the numbers 0 to 3?"),
                answer=sets.tile_count(4),
                out_of=[4**3, sets.tile_count(BOX)],
                slips=[*counting_tiles(4), Slip(comb(5, 2), _("Is that all the tiles, or only those with a 3?"))],
                nudge=_("Can you count them in rows, by their smallest number?"),
                because=_("The rows hold {rows_4}. Compare that with the rows for 0 to 2."),
            ),
        ],
    )


def _box() -> Step:
    return Step(
        _("The whole box"),
        [
            _("Go back to the real box, with 0 to 5. Building every tile is slow. Can you count without building?"),
            Number(
                "smallest-0",
                _("How many tiles in the box have 0 as their smallest number?"),
                answer=_WITH_ZERO,
                out_of=[sets.tile_count(BOX)],
                slips=[
                    Slip(BOX**2, _("Have you counted both 0-1-2 and 0-2-1? Are those different choices of numbers?")),
                    Slip(_WITH_ZERO - BOX, _("Have you kept tiles such as 0-0-4, and also tiles such as 0-4-4?")),
                ],
                nudge=_("How many names start with 0-0? How many with 0-1? And with 0-2?"),
                because=_("The names that start 0-0, 0-1 and so on to 0-5 give {with_zero}."),
            ),
            Number(
                "box",
                _("How many tiles are in the whole box?"),
                answer=sets.tile_count(BOX),
                out_of=[BOX**3],
                slips=[
                    *counting_tiles(BOX),
                    Slip(BOX * _WITH_ZERO, _("Are there as many tiles with smallest number 5 as with smallest 0?")),
                ],
                nudge=_("How many tiles have smallest number 1? And 2? What pattern do the rows follow?"),
                because=_("The rows hold {rows_box}. How close was your guess?"),
            ),
            Sentence(
                "method",
                _("Write down how you counted, with your list or your sum."),
                test=_("Does it say why no tile is missed, and why none is counted twice?"),
                model=_("Each tile has one smallest number, so it is in just one row: {rows_box}."),
            ),
        ],
    )


def _further() -> Step:
    return Step(
        _("Go further"),
        [
            Number(
                "add-6",
                _("A bigger box also allows the number 6. How many *new* tiles does it need?"),
                answer=comb(BOX + 2, 2),
                out_of=[sets.tile_count(BOX + 1)],
                qualifier="more",
                slips=[
                    Slip(sets.tile_count(BOX + 1), _("That is the whole bigger box. How many of them are new?")),
                    Slip(_WITH_ZERO, _("Can a new tile have more than one 6?")),
                ],
                nudge=_("Every new tile has a 6. Cover that corner. What can the other two be?"),
                because=_("Cover one 6, and a domino with 0 to 6 is left. There are {with_six} of those."),
            ),
            Formula(
                "row-formula",
                _("A set uses n numbers, starting from 0. Find a formula for how many of its tiles have a 0."),
                answer="n(n + 1)/2",
                slips=[
                    Slip("n(n - 1)/2", _("With 0, 1 and 2, n is 3. Does your formula agree with the picture then?")),
                    Slip("(n + 1)(n + 2)/2", _("Is n the largest number, or how many numbers there are?")),
                    Slip("n^2", _("Have you counted both 0-1-2 and 0-2-1?")),
                ],
                nudge=_("Can you write the count as a sum, and add it to itself backwards?"),
                because=_("It is n + (n − 1) + … + 1. Added to itself backwards, that makes n pairs, each n + 1."),
            ),
        ],
    )
