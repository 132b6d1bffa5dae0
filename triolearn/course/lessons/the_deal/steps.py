"""The deal."""

from fractions import Fraction

from triolearn.counting import BOX, chances, sets
from triolearn.course.answers import Choice, Guess, Number, Sentence, Slip
from triolearn.course.lessons.the_deal import toys
from triolearn.course.lessons.the_deal.toys import HAND
from triolearn.course.outline import Lesson, Picture, Step, with_figures

_TILES = sets.tile_count(BOX)
_OTHERS = _TILES - BOX
_PLAIN = Fraction(_OTHERS, _TILES)
_TWO, _ONE_HAND, _NOBODY, _OF_FOUR = (chances.no_triple(BOX, dealt) for dealt in (2, HAND, 2 * HAND, 4 * HAND))
_UNSEEN, _WANTED = 40, 2
_THREE_MISSES = chances.none_of(_WANTED, _UNSEEN, 3)
_BOTH = chances.two_in_one_hand(BOX, 2, HAND)
_ONLY_ZEROS = chances.only_zeros_triple(BOX, 2 * HAND)

_ = with_figures(
    box=_TILES,
    others=_OTHERS,
    others_left=_OTHERS - 1,
    left=_TILES - 1,
    two=_TWO,
    one_hand=_ONE_HAND,
    one_hand_share=float(_ONE_HAND),
    nobody=_NOBODY,
    nobody_share=float(_NOBODY),
    of_four=_OF_FOUR,
    of_four_share=float(_OF_FOUR),
    misses=_THREE_MISSES,
    hit=1 - _THREE_MISSES,
    both=_BOTH,
    only_zeros=_ONLY_ZEROS,
)


def lesson() -> Lesson:
    return Lesson(
        5,
        _("The deal"),
        _("How often does nobody have a triple?"),
        [_opens(), _simulate(), _exact(), _compare(), _further()],
        "the-deal",
        needs=("choosing-a-hand", "counted-twice"),
    )


def _opens() -> Step:
    return Step(
        _("Who opens?"),
        [
            _(
                "Two players each take 7 of the {box} tiles. Whoever has the highest triple opens the round. "
                "If nobody has a triple, the highest sum opens. Does that rule get much use? Deal a few times."
            ),
            toys.Dealer(),
            Guess("guess", _("Out of 100 deals, in how many do you think nobody has a triple?")),
            Number(
                "one-tile",
                _("Take just one tile at random. What is the chance that it is a triple?"),
                answer=1 - _PLAIN,
                is_chance=True,
                slips=[
                    Slip(Fraction(1, BOX**2), _("That is right for three dice. How many tiles are in the box?")),
                    Slip(Fraction(1, BOX), _("Are you choosing a number, or a tile?")),
                    Slip(Fraction(BOX - 1, _TILES), _("Did you count 0-0-0?")),
                    Slip(Fraction(BOX, _OTHERS), _("Out of how many tiles in all?")),
                ],
                nudge=_("How many triples are there, out of how many tiles?"),
                because=_("There are 6 triples among {box} tiles, and each tile is as likely as any other."),
            ),
        ],
    )


def _simulate() -> Step:
    return Step(
        _("Deal a thousand times"),
        [
            _(
                "A computer deals quickly. The line shows the share of deals so far in which nobody had a triple. "
                "Tap the pile of 10 deals, and compare with your neighbour. Then tap 1000, and compare again."
            ),
            toys.Simulator(),
            Choice(
                "trust",
                _("One run finds 3 such deals in 10. Another finds 158 in 1000. What should you think?"),
                options=[
                    (
                        _("One of the runs has a mistake."),
                        _("Start again and deal 10, a few times. Do you always get the same?"),
                    ),
                    (_("The chance is probably near 16%."), None),
                    (_("The chance is exactly 15.8%."), _("Would another 1000 deals give exactly 158 again?")),
                    (_("The chance is half-way, near 23%."), _("Should 10 deals count as much as 1000?")),
                ],
                because=_("Short runs swing widely. Long runs settle near the chance, but seldom exactly on it."),
            ),
        ],
    )


def _exact() -> Step:
    replaced = _("Does a tile go back in the box once it has been dealt?")
    return Step(
        _("The exact chance"),
        [
            _(
                "A simulation only estimates. For the exact chance, deal one tile at a time, and multiply along the "
                "tree."
            ),
            Picture("tree", toys.tree),
            Number(
                "two-tiles",
                _("What is the chance that neither of the first two tiles is a triple? A calculation will do."),
                answer=_TWO,
                is_chance=True,
                slips=[
                    Slip(_PLAIN**2, replaced),
                    Slip(_PLAIN * Fraction(_OTHERS - 1, _TILES), _("How many tiles are left for the second?")),
                    Slip(Fraction(_OTHERS - 1, _TILES - 1), _("That is the second branch. What about the first?")),
                    Slip(1 - _TWO, _("Is that the chance of no triple, or of at least one?")),
                ],
                nudge=_("After one tile that is no triple, how many tiles are left, and how many are not triples?"),
                because=_("{others}/{box} × {others_left}/{left} = {two}."),
            ),
            _(
                "Long products have a short form. C({box}, 7) counts all the hands of 7 tiles, which are equally "
                "likely, and C({others}, 7) counts those with no triple. So one hand has no triple with chance "
                "C({others}, 7) / C({box}, 7) = {one_hand}, or about {one_hand_share:.0%}."
            ),
            Number(
                "nobody",
                _("What is the chance that neither of two players has a triple?"),
                answer=_NOBODY,
                figures=5,
                is_chance=True,
                slips=[
                    Slip(_ONE_HAND**2, _("If the first hand has no triple, is the second dealt from the same box?")),
                    Slip(_PLAIN ** (2 * HAND), replaced),
                    Slip(_ONE_HAND, _("That is one hand. How many tiles are dealt in all?")),
                    Slip(1 - _NOBODY, _("Is that the chance of no triple, or of at least one?")),
                    Slip(2 * _ONE_HAND, _("Should two hands without a triple be more likely than one?")),
                ],
                nudge=_("Does it matter who holds which tile? How many tiles must all miss the triples?"),
                because=_("All 14 must miss: C({others}, 14) / C({box}, 14) = {nobody}, about {nobody_share:.1%}."),
            ),
        ],
    )


def _compare() -> Step:
    return Step(
        _("Do they agree?"),
        [
            _("Watch the estimate close in on the exact chance. Then try more players. What do you expect?"),
            toys.Convergence(),
            Number(
                "four-players",
                _("Four players take 7 tiles each. What is the exact chance that nobody has a triple?"),
                answer=_OF_FOUR,
                figures=3,
                is_chance=True,
                slips=[
                    Slip(_NOBODY**2, _("Are the last two hands dealt from a full box?")),
                    Slip(_ONE_HAND**4, _("Is every hand dealt from a full box?")),
                    Slip(_NOBODY / 2, _("Does the simulation agree that the chance only halves?")),
                ],
                nudge=_("How many tiles are dealt now?"),
                because=_("C({others}, 28) / C({box}, 28) = {of_four}, about {of_four_share:.1%}."),
            ),
            Sentence(
                "why-both",
                _("We have an exact answer. What is a simulation still good for?"),
                test=_("If you had made a slip in the formula, how would you have found out?"),
                model=_("It checks the formula by another road, and it works where we know no formula."),
            ),
        ],
    )


def _further() -> Step:
    return Step(
        _("Go further"),
        [
            Number(
                "three-draws",
                _(
                    "In a game, you have not seen 40 of the tiles, and 2 of those fit a gap. You may draw three "
                    "tiles. What is the chance of getting at least one that fits?"
                ),
                answer=1 - _THREE_MISSES,
                is_chance=True,
                slips=[
                    Slip(Fraction(3 * _WANTED, _UNSEEN), _("If you add, how often do you count drawing both tiles?")),
                    Slip(_THREE_MISSES, _("That is the chance of three misses. What is left?")),
                    Slip(1 - Fraction(_UNSEEN - _WANTED, _UNSEEN) ** 3, _("Does a drawn tile go back in the pool?")),
                ],
                nudge=_("What is the chance of missing three times in a row?"),
                because=_(
                    "Three misses have chance 38/40 × 37/39 × 36/38 = {misses}, which leaves {hit}. Some unseen tiles "
                    "are in another hand, but as you do not know which, each is as likely to be drawn."
                ),
            ),
            Number(
                "both",
                _(
                    "A player with both 5-5-5 and 0-0-0 may open with either. What is the chance that one of two "
                    "players holds both?"
                ),
                answer=_BOTH,
                is_chance=True,
                slips=[
                    Slip(_BOTH / 2, _("That is the chance for you alone. Could it be the other player?"), "close"),
                    Slip(Fraction(2 * HAND * (2 * HAND - 1), _TILES * (_TILES - 1)), _("Are they in the same hand?")),
                ],
                nudge=_("Think of {box} places for tiles. Where can 5-5-5 land? Then where must 0-0-0 land?"),
                because=_("5-5-5 is in a hand with chance 14/{box}, and 0-0-0 joins it with chance 6/{left}: {both}."),
            ),
            Number(
                "only-zeros",
                _("With two players, what is the chance that 0-0-0 is dealt, and no other triple?"),
                answer=_ONLY_ZEROS,
                is_chance=True,
                slips=[
                    Slip(BOX * _ONLY_ZEROS, _("That is the chance of exactly one triple. Which one must it be?")),
                    Slip(chances.none_of(BOX - 1, _TILES, 2 * HAND), _("Have you made sure that 0-0-0 is dealt?")),
                ],
                nudge=_("If 0-0-0 is one of the 14 tiles, in how many ways can you choose the rest?"),
                because=_("The other 13 tiles are not triples: C({others}, 13) / C({box}, 14) = {only_zeros}."),
            ),
        ],
    )
