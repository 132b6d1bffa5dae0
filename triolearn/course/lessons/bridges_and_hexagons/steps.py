"""Bridges and hexagons."""

from math import comb

from triolearn.counting import BOX, hexagons, sets
from triolearn.course.answers import Choice, Number, Sentence, Slip
from triolearn.course.lessons.bridges_and_hexagons import toys
from triolearn.course.outline import Lesson, Picture, Step, Task, with_figures
from triolearn.puzzles.pack import stock
from triolearn.text.scores import as_sum

_GAPS, _DEAD, _MIRRORS = len(sets.readings(BOX)), len(sets.unfillable_gaps(BOX)), len(sets.mirror_images(BOX))
_RIMS, _HEXAGONS = hexagons.rims(BOX), hexagons.hexagon_count(BOX)

_ = with_figures(
    gaps=_GAPS,
    dead=_DEAD,
    live=_GAPS - _DEAD,
    mirrors=_MIRRORS,
    per_centre=sum(_RIMS),
    hexagons=_HEXAGONS,
    one_zero=_RIMS.one_zero,
    together=_RIMS.zeros_together,
    apart=_RIMS.zeros_apart,
    all_rims=as_sum(_RIMS),
)


def lesson() -> Lesson:
    steps = [_gaps(), _bridge(), _smallest(), _rim(), _count(), _further()]
    return Lesson(
        6,
        _("Bridges and hexagons"),
        _("Which gaps can never be filled?"),
        steps,
        "bridges-and-hexagons",
        needs=("choosing-a-hand", "turning-and-flipping"),
    )


def _gaps() -> Step:
    return Step(
        _("Which gaps can be filled?"),
        [
            _(
                "A tile must match every corner that it touches. A **bridge** shares one side, and touches a tile "
                "with its far corner. A **hexagon** closes a ring of six. Both earn a big bonus, and both fill "
                "a gap whose three numbers are already fixed."
            ),
            Picture("bonuses", toys.bonuses),
            _("Turn the tile into the gap. Then change the gap's numbers. Can you make one that no tile fills?"),
            toys.Gap(),
            Choice(
                "how-many-fit",
                _("All three corners of a gap are fixed. How many tiles of the set can fill it?"),
                options=[
                    (_("Always exactly one."), _("What happens with 1 on top, 4 on the right and 3 on the left?")),
                    (_("One or none."), None),
                    (_("Sometimes two or more."), _("How many tiles have any one choice of three numbers?")),
                ],
                because=_("Only one tile has those numbers, and it may have them the wrong way round."),
            ),
            Number(
                "dead-gaps",
                _("There are {gaps} ways to number the corners of a gap. How many can never be filled?"),
                answer=_DEAD,
                out_of=[_GAPS],
                slips=[
                    Slip(_MIRRORS, _("That many triangles are missing. In how many ways can each lie in the gap?")),
                    Slip(_GAPS - sets.tile_count(BOX), _("Can one tile fill more than one of the gaps, by turning?")),
                    Slip(2 * _DEAD, _("Is every gap with three different numbers impossible?")),
                    Slip(_GAPS - _DEAD, _("Is that the gaps that can be filled, or those that cannot?")),
                ],
                nudge=_("Which kind of gap can go wrong? What share of that kind does?"),
                because=_(
                    "Each of the {mirrors} missing mirror images lies in three ways: {dead}. The other {live} work."
                ),
            ),
        ],
    )


def _bridge() -> Step:
    return Step(
        _("Build a bridge"),
        [
            _("Read each gap clockwise before you try a tile. If you are stuck, ask for a hint."),
            Task("bridge", lambda: stock()["bridge-2-001"]),
        ],
    )


def _smallest() -> Step:
    return Step(
        _("Build a hexagon"),
        [
            _("Here is the whole set for the numbers 0 to 2. Make a hexagon from six of its tiles."),
            Task("hexagon", toys.smallest_hexagon),
            Number(
                "small-hexagons",
                _("How many different hexagons can this small set make? Turning one does not make it different."),
                answer=hexagons.hexagon_count(3),
                slips=[
                    Slip(2 * hexagons.hexagon_count(3), _("Does the set have the tiles for a rim read backwards?")),
                    Slip(1, _("Could another number be in the centre?")),
                    Slip(
                        6 * hexagons.hexagon_count(3), _("Have you counted each hexagon once for each way to turn it?")
                    ),
                ],
                nudge=_("With 0 in the centre, which tiles must you use? In how many orders do they fit?"),
                because=_(
                    "Just six tiles have a 0, and they fit in one order: the rim reads 0, 0, 1, 1, 2, 2. "
                    "The other two centres work alike."
                ),
            ),
        ],
    )


def _rim() -> Step:
    return Step(
        _("A challenge"),
        [
            _(
                "A hexagon has one number at its **centre**, and six around its **rim**. Use the full set now. "
                "Can you make a hexagon whose centre number is nowhere on its rim?"
            ),
            toys.Rim(),
            Choice(
                "next-on-rim",
                _("The centre is 0, and you have just put 3 on the rim. Apart from 0, what can come next, clockwise?"),
                options=[
                    (_("Any number."), _("Is there a tile that reads 0, 3, 1 clockwise?")),
                    (_("Only 4 or 5."), _("Is 0-3-3 a tile?")),
                    (_("Only 3, 4 or 5."), None),
                    (_("Only 1, 2 or 3."), _("Do a tile's numbers rise or fall, clockwise from the smallest?")),
                ],
                because=_("The tile reads 0, 3 and then the next number. With 1 or 2, it would be a mirror image."),
            ),
            _("If you have not met the challenge, do not blame yourself. Perhaps nobody can."),
            Sentence(
                "why-not",
                _("Why does the challenge keep failing? Try to prove that it must, for centre 0."),
                test=_("Have you said what happens when you get back to the start? And if the rim is all one number?"),
                model=_("A rim without 0 never falls, so to close it must stay level, and that repeats a tile."),
            ),
        ],
    )


def _count() -> Step:
    return Step(
        _("A proof, and a count"),
        [
            _(
                "**Every hexagon repeats its centre number on its rim.** Suppose that one does not, with centre 0.\n\n"
                "1. Walk clockwise round the rim. A step from a to b uses a tile that reads 0, a, b clockwise.\n"
                "2. Neither a nor b is 0. If a were more than b, that tile would be a missing mirror image. "
                "So the walk never goes down.\n"
                "3. After six steps it is back where it began, so it cannot have gone up either.\n"
                "4. Then the rim is all one number, a, and all six tiles are 0-a-a. But the box has only one."
            ),
            _(
                "What about other centres? Add 1 to every number, with 5 going round to 0. A tile whose numbers rise "
                "clockwise still does: 1-3-5 becomes 2-4-0, which is 0-2-4 turned. So this **shift** changes each "
                "hexagon into a hexagon with the next centre, and six shifts bring it back. What is true for centre 0 "
                "is true for all."
            ),
            Number(
                "hexagons",
                _("A search finds {per_centre} hexagons with centre 0, up to turning. How many are there in all?"),
                answer=_HEXAGONS,
                slips=[
                    Slip(sum(_RIMS) * (BOX - 1), _("How many numbers can be in the centre?")),
                    Slip(6 * _HEXAGONS, _("That counts a turned hexagon as new. Should it?"), "close"),
                    Slip(sum(_RIMS), _("That is for one centre. What does the shift say about the others?")),
                ],
                nudge=_("What does the shift do to a hexagon with centre 0?"),
                because=_(
                    "The shift pairs off the hexagons of one centre with the next: 6 × {per_centre} = {hexagons}."
                ),
            ),
            Task("close-one", lambda: stock()["hexagon-2-001"]),
        ],
    )


def _further() -> Step:
    return Step(
        _("Go further"),
        [
            _(
                "Can you get {per_centre} without a computer? With centre 0, call a run of other numbers on the rim "
                "a **climb**. No tile may be used twice, which tells us a lot.\n\n"
                "- A climb never falls, and holds no number three times, as that would repeat 0-a-a.\n"
                "- Stepping from 0 to a uses 0-0-a, and so does stepping from a to 0. So all the first and last "
                "numbers of climbs are different, and a climb has at least two numbers.\n"
                "- Stepping from 0 to 0 uses 0-0-0, so that happens at most once.\n\n"
                "With six places on the rim, only three patterns are left."
            ),
            Picture("rims", toys.three_kinds_of_rim),
            Number(
                "zeros-together",
                _("How many rims are two 0s together and a climb of four?"),
                answer=_RIMS.zeros_together,
                out_of=[sum(_RIMS)],
                slips=[
                    Slip(BOX - 1, _("May a number come twice in a climb?")),
                    Slip(_RIMS.zeros_together - comb(BOX - 1, 2), _("Have you counted climbs such as 1, 1, 4, 4?")),
                    Slip(comb(BOX + 2, 4), _("Have you left out climbs such as 2, 2, 2, 5?")),
                ],
                nudge=_("How many climbs have no pair, how many have one pair, and how many have two?"),
                because=_("By the number of pairs: C(5, 4) + 3 × C(5, 3) + C(5, 2) = {together}."),
            ),
            Number(
                "one-zero",
                _("How many are one 0 and a climb of five?"),
                answer=_RIMS.one_zero,
                out_of=[sum(_RIMS)],
                slips=[Slip(1, _("May a number come twice in a climb?"))],
                nudge=_("Can you choose the different numbers first, and then which of them come twice?"),
                because=_("By the number of pairs: C(5, 5) + 4 × C(5, 4) + 3 × C(5, 3) = {one_zero}."),
            ),
            Number(
                "zeros-apart",
                _("How many have two 0s apart, with two climbs of two?"),
                answer=_RIMS.zeros_apart,
                out_of=[sum(_RIMS)],
                slips=[
                    Slip(
                        2 * _RIMS.zeros_apart, _("Turn the hexagon half-way round. Does swapping the climbs change it?")
                    ),
                    Slip(BOX - 1, _("In how many ways can four numbers split into two climbs?")),
                ],
                nudge=_("How many ways are there to choose four different numbers, and to split them into two pairs?"),
                because=_(
                    "Four numbers split into two pairs in three ways: 3 × C(5, 4) = {apart}. In all, {all_rims}."
                ),
            ),
        ],
    )
