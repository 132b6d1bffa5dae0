"""Why 56?"""

from itertools import count
from math import comb, perm

from triolearn.counting import BOX, sets
from triolearn.course.answers import Choice, Formula, Number, Sentence, Slip, Tiles
from triolearn.course.lessons.slips import counting_tiles
from triolearn.course.lessons.why_that_many import toys
from triolearn.course.outline import Lesson, Picture, Step, with_figures
from triolearn.engine.tiles import Tile
from triolearn.text.scores import as_sum

_INVENTOR = 10
_TRIPLES, _PAIRS, _DIFFERENT = (len(sets.of_kind(BOX, different)) for different in (1, 2, 3))
_OVER_1000 = next(n for n in count(1) if sets.tile_count(n) > 1000)
_EXAMPLE, _ASKED = Tile(0, 2, 2), Tile(1, 3, 5)

_ = with_figures(
    box=sets.tile_count(BOX),
    pairs=_PAIRS,
    ordered=perm(BOX, 3),
    different=_DIFFERENT,
    kinds=as_sum([_TRIPLES, _PAIRS, _DIFFERENT]),
    row=toys.row_of(_ASKED).replace(" ", "\N{NO-BREAK SPACE}"),
    inventor=sets.tile_count(_INVENTOR),
    squares=comb(BOX + 3, 4),
    over=_OVER_1000,
    over_count=sets.tile_count(_OVER_1000),
    under_count=sets.tile_count(_OVER_1000 - 1),
)


def lesson() -> Lesson:
    steps = [_kinds(), _stars(), _formula(), _pyramid(), _further()]
    return Lesson(
        2,
        _("Why {box}?"),
        _("Count the box without a list."),
        steps,
        "why-that-many",
        needs=("find-every-tile", "choosing-a-hand"),
        teaser=_("Why that many?"),
    )


def _kinds() -> Step:
    return Step(
        _("Three kinds of tile"),
        [
            _(
                "The box has one tile for each choice of three numbers from 0 to 5, and a list finds {box}. "
                "Could we have known without a list? Sort some smaller sets into kinds, and look for patterns."
            ),
            toys.Kinds(),
            Number(
                "triples",
                _("In the real box, how many tiles are triples, like 4-4-4?"),
                answer=_TRIPLES,
                out_of=[sets.tile_count(BOX)],
                slips=[Slip(_TRIPLES - 1, _("Did you count 0-0-0?"))],
                nudge=_("Can you list them?"),
                because=_("There is one for each number."),
            ),
            Number(
                "pairs",
                _("How many have a pair and one other number, like 1-1-5?"),
                answer=_PAIRS,
                out_of=[sets.tile_count(BOX)],
                slips=[
                    Slip(_PAIRS // 2, _("Draw 1-1-5 and 1-5-5. Are they the same tile?")),
                    Slip(BOX**2, _("Once the pair is chosen, can the other number be the same again?")),
                    Slip(3 * _PAIRS, _("Turn 1-1-5 so that the 5 is in another corner. Is that a new tile?")),
                ],
                nudge=_("How many choices are there for the pair? Then how many for the other number?"),
                because=_("Choose the pair, then a different number: 6 × 5 = {pairs}."),
            ),
            Number(
                "different",
                _("How many have three different numbers, like 0-2-3?"),
                answer=_DIFFERENT,
                out_of=[sets.tile_count(BOX)],
                slips=[
                    Slip(perm(BOX, 3), _("That counts 0-2-3 and 3-0-2 apart. In how many orders can one tile come?")),
                    Slip(
                        2 * _DIFFERENT,
                        _("That is right if mirror images count apart! But are 0-2-3 and 0-3-2 two choices?"),
                        "close",
                    ),
                ],
                nudge=_("How many ways are there to choose them in order? How often does that count each tile?"),
                because=_(
                    "There are 6 × 5 × 4 = {ordered} choices in order, and each tile comes in 3 × 2 × 1 orders. "
                    "So there are {ordered} ÷ 6 = {different}. In all, {kinds}."
                ),
            ),
        ],
    )


def _stars() -> Step:
    return Step(
        _("Stars and bars"),
        [
            _(
                "Here is a way to count all three kinds at once. Make a compartment for each number, with a **bar** "
                "between neighbours. Drop in a **star** for each corner of the tile. This is 0-2-2."
            ),
            Picture("row", lambda: toys.row_scene(_EXAMPLE)),
            _("Slide a bar or a star along the row, or tap it and then its new place. Watch the tile."),
            toys.StarsAndBars(),
            Tiles(
                "decode",
                _("Which tile is this row? **{row}**"),
                answer=[_ASKED],
                slips=[Slip("2-4-6", _("Which number does the first compartment stand for?"))],
                nudge=_("How many bars are to the left of each star?"),
                because=_("Each star's number is the count of bars to its left."),
            ),
            Choice(
                "every-row",
                _("Shuffle three stars and five bars into any row at all. What do you get?"),
                options=[
                    (_("Sometimes no tile."), _("Can you make a row in which some star is in no compartment?")),
                    (_("Always a tile, and another row always gives another tile."), None),
                    (
                        _("Always a tile, but two rows can give the same one."),
                        _("Given a tile, have you any choice of where its stars go?"),
                    ),
                ],
                because=_("Each tile makes one row, and each row makes one tile. Such a pairing is a bijection."),
            ),
            Number(
                "places",
                _("How many places does a row have, counting stars and bars together?"),
                answer=BOX + 2,
                slips=[Slip(BOX + 3, _("How many bars does it take to keep six compartments apart?"))],
                nudge=_("How many stars are there, and how many bars?"),
                because=_("There are three stars and five bars. A row is fixed by which three places hold stars."),
            ),
        ],
    )


def _formula() -> Step:
    return Step(
        _("A formula"),
        [
            _(
                "So there are as many tiles as ways to choose 3 places out of 8. The places are all different, so "
                "we can count as we did for three different numbers: 8 × 7 × 6 in order, divided by 3 × 2 × 1 "
                "orders, is {box}. This is **C(8, 3)**, or “8 choose 3”, with places as the things chosen."
            ),
            _("Choices like these, with no order and with repeats allowed, are **combinations with repetition**."),
            Formula(
                "formula",
                _("A set uses n numbers. Write a formula for how many tiles it has."),
                answer="C(n + 2, 3)",
                slips=[
                    Slip("C(n + 3, 3)", _("How many bars does it take to keep n compartments apart?")),
                    Slip("C(n, 3)", _("That chooses three different numbers. How many places does the row have?")),
                    Slip("C(n + 2, 2)", _("How many of the places hold stars?")),
                    Slip("n(n + 1)(n + 2)", _("That chooses places in order. How often does it count each row?")),
                    Slip("n^3/6", _("Does every tile come in six orders? What about 2-2-2?")),
                ],
                nudge=_("How many bars are there now, and so how many places?"),
                because=_("Three stars and n − 1 bars fill n + 2 places: C(n + 2, 3) = (n + 2)(n + 1)n/6."),
            ),
            Sentence(
                "why-plus-2",
                _("Your partner asks why the formula does not just choose three out of n. What do you say?"),
                test=_("Does your sentence say what is being chosen, and what happens to a tile like 1-1-5?"),
                model=_("That would miss every repeat. We choose places for stars, among 3 stars and n − 1 bars."),
            ),
        ],
    )


def _pyramid() -> Step:
    return Step(
        _("A pyramid of tiles"),
        [
            _(
                "Each new number adds a layer of tiles: the ones in which it is the largest. Every layer is a "
                "triangle, and triangles stack into a pyramid. So the counts are called **tetrahedral numbers**."
            ),
            toys.Layers(),
            Number(
                "inventor",
                _("The inventor's first set had the numbers 0 to 9. How many tiles did it have?"),
                answer=sets.tile_count(_INVENTOR),
                slips=counting_tiles(_INVENTOR),
                nudge=_("What is n for this set? Can you check the formula by adding layers?"),
                because=_("Here n is 10, and C(12, 3) = 12 × 11 × 10 / 6 = {inventor}."),
            ),
        ],
    )


def _further() -> Step:
    return Step(
        _("Go further"),
        [
            Number(
                "thousand",
                _("What is the smallest n for which the set has more than 1000 tiles?"),
                answer=_OVER_1000,
                qualifier="at least",
                slips=[
                    Slip(_OVER_1000 - 1, _("Put your n in the formula. Is that over 1000? Is n the largest number?")),
                    Slip(sets.tile_count(_OVER_1000), _("That is a count of tiles. How many numbers does it take?")),
                ],
                nudge=_("Which are the first three numbers in a row that multiply to more than 6000?"),
                because=_("With n = {over} there are {over_count} tiles, and with one fewer only {under_count}."),
            ),
            Number(
                "squares",
                _("A square game has one tile for each choice of *four* numbers from 0 to 5. How many tiles is that?"),
                answer=comb(BOX + 3, 4),
                slips=[
                    Slip(comb(BOX + 2, 4), _("With one more star, how many places does the row have?")),
                    Slip(comb(BOX + 3, 3), _("How many of the places hold stars now?")),
                    Slip(comb(BOX, 4), _("Where is 1-1-2-5 in your count?")),
                    Slip(BOX**4, _("Is 0-0-0-1 a different choice of numbers from 1-0-0-0?")),
                ],
                nudge=_("How many stars are there now, and how many bars?"),
                because=_("Four stars and five bars fill nine places: C(9, 4) = {squares}."),
            ),
        ],
    )
