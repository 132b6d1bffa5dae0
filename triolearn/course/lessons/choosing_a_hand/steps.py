"""Choosing a hand."""

from fractions import Fraction
from math import comb, factorial, perm

from triolearn.counting import BOX, sets
from triolearn.course.answers import Choice, Formula, Guess, Number, Sentence, Slip
from triolearn.course.lessons.choosing_a_hand import toys
from triolearn.course.outline import Lesson, Step, with_figures

_TILES, _HAND = sets.tile_count(BOX), 7
_OTHERS = _TILES - BOX
_DOMINO_NUMBERS = 7

_ = with_figures(
    box=_TILES,
    others=_OTHERS,
    small_draws=perm(4, 3),
    nine_draws=perm(9, 4),
    nine_hands=comb(9, 4),
    hands=comb(_TILES, _HAND),
    no_doubles=comb(_DOMINO_NUMBERS, 2),
    teachers=comb(6, 2),
    students=comb(5, 3),
)


def lesson() -> Lesson:
    steps = [_draws(), _divide(), _table(), _models(), _further()]
    return Lesson(
        11, _("Choosing a hand"), _("How many hands could you be dealt?"), steps, "choosing-a-hand", needs=("in-order",)
    )


def _draws() -> Step:
    return Step(
        _("Many draws, one hand"),
        [
            _(
                "You take your tiles from the pool one at a time. A **draw** is those tiles in the order in which they "
                "came. A **hand** is just which tiles you hold. Start small, with a pool of four triples, and take "
                "three."
            ),
            toys.Draws(),
            Guess("guess", _("A real hand has 7 of the {box} tiles. Guess how many different hands there are.")),
            Number(
                "small-draws",
                _("With a pool of four tiles, how many different draws of three are there?"),
                answer=perm(4, 3),
                slips=[
                    Slip(4**3, _("Can you take the same tile twice?")),
                    Slip(4 + 3 + 2, _("For each first tile, in how many ways can the draw go on?")),
                    Slip(comb(4, 3), _("That counts hands. Does another order make another draw?")),
                    Slip(factorial(3), _("That is one pile. Can you draw other tiles too?")),
                ],
                nudge=_("How many choices are there for the first tile? Then for the second, and the third?"),
                because=_("4 × 3 × 2 = {small_draws}."),
            ),
            Number(
                "orders",
                _("How many of those draws give you the hand with 1-1-1, 2-2-2 and 4-4-4?"),
                answer=factorial(3),
                out_of=[perm(4, 3)],
                slips=[
                    Slip(3, _("Once the first tile is drawn, in how many orders can the other two come?")),
                    Slip(1, _("That is one hand. But must 1-1-1 come first?")),
                    Slip(3**3, _("Can you take the same tile twice?")),
                ],
                nudge=_("Can you list the orders, beginning with those in which 1-1-1 comes first?"),
                because=_("Three different tiles come in 3 × 2 × 1 orders, whichever three they are."),
            ),
            Number(
                "small-hands",
                _("So how many different hands of three can that pool give?"),
                answer=comb(4, 3),
                slips=[
                    Slip(perm(4, 3), _("That counts draws. How many draws make one hand?")),
                    Slip(perm(4, 3) // 3, _("Did you divide by the number of tiles, or by the number of orders?")),
                    Slip(perm(4, 3) - factorial(3), _("Did you subtract? How many equal piles do the draws make?")),
                ],
                nudge=_("If every draw were in its pile, how many piles would there be?"),
                because=_("{small_draws} ÷ 6. As a check, there is one hand for each tile that could be left behind."),
            ),
        ],
    )


def _divide() -> Step:
    rounded = _("That is rounded. Can you give the exact number, or your calculation?")
    return Step(
        _("Divide out the order"),
        [
            _("Here is every draw from a pool of five triples. Gather them into hands. Are the groups all one size?"),
            toys.Gather(),
            Number(
                "nine",
                _("A pool has 9 different tiles. How many hands of 4 can it give?"),
                answer=comb(9, 4),
                slips=[
                    Slip(perm(9, 4), _("That counts draws. How many draws make one hand?")),
                    Slip(perm(9, 4) // 4, _("Did you divide by the number of tiles, or by the number of orders?")),
                    Slip(perm(9, 4) // 6, _("Three tiles come in six orders. In how many do four come?")),
                    *(Slip(Fraction(9**4, by), _("Can you take the same tile twice?")) for by in (1, factorial(4))),
                    Slip(9 * 4, _("Would that method work for hands of 3 from five tiles?")),
                ],
                nudge=_("How many draws are there? How many of them make each hand?"),
                because=_("9 × 8 × 7 × 6 = {nine_draws} draws, and 4! of them make each hand."),
            ),
            Formula(
                "three-of-n",
                _("A pool has n different tiles. Write a formula for the number of hands of 3."),
                answer="n(n - 1)(n - 2)/6",
                slips=[
                    Slip("n(n - 1)(n - 2)", _("That counts draws. How many draws make one hand?")),
                    Slip("n(n - 1)(n - 2)/3", _("Did you divide by the number of tiles, or by the number of orders?")),
                    *(Slip(formula, _("Can you take the same tile twice?")) for formula in ("n^3", "n^3/6")),
                ],
                nudge=_("How many draws are there? How many of them make each hand?"),
                because=_("Count the draws, and divide by the 3! orders of each hand."),
            ),
            _(
                "A choice of k out of n different things, with no order and no repeats, is a **combination**. Each "
                "one comes in k! orders, so there are\n\n"
                "**C(n, k) = P(n, k) / k! = n! / (k! (n − k)!)**\n\n"
                "Read it as “n choose k”. A calculator calls it nCr, so C(5, 2) is also written 5C2."
            ),
            Number(
                "hands",
                _("How many different hands of 7 can be dealt from the {box} tiles? A calculation will do."),
                answer=comb(_TILES, _HAND),
                slips=[
                    Slip(perm(_TILES, _HAND), _("That counts draws. How many draws make one hand?")),
                    Slip(
                        perm(_TILES, _HAND) // _HAND,
                        _("Did you divide by the number of tiles, or by the number of orders?"),
                    ),
                    *(Slip(round(comb(_TILES, _HAND), -places), rounded, "close") for places in (5, 6, 7)),
                    Slip(_TILES**_HAND, _("Can you take the same tile twice?")),
                    Slip(_TILES // _HAND, _("That shares out the box once. Could another deal give other hands?")),
                ],
                nudge=_("What are n and k here?"),
                because=_("C({box}, 7) = {hands:.0f}. How close was your guess?"),
            ),
            Sentence(
                "leave",
                _("Five tiles give as many hands of 2 as hands of 3. Explain why, with no calculation."),
                test=_("Does your sentence say what happens to the tiles that you do not take?"),
                model=_("Each way to take 2 is a way to leave 3. In the same way, C(n, k) = C(n, n − k)."),
            ),
        ],
    )


def _table() -> Step:
    n = _DOMINO_NUMBERS
    swapped = _("Is 2 then 5 the same as 5 then 2 here?")
    repeated = _("May the same number come twice here?")
    return Step(
        _("Order and repeats"),
        [
            _(
                "A hand cannot hold one tile twice, but a tile can show one number twice. So ask two things before "
                "you count. **Does order matter? Can things repeat?** Here are the ways to choose two numbers from 0 "
                "to 3. See what each answer does to them."
            ),
            toys.FourWays(),
            Choice(
                "tile-model",
                _("The box has one tile for each choice of three numbers. In which cell of the table is that?"),
                options=[
                    (_("Order matters, with repeats."), _("Are 0-0-1 and 1-0-0 two tiles in the box?")),
                    (_("Order matters, with no repeats."), _("Is 3-3-5 in the box? Is 5-3-3 another tile?")),
                    (_("Order does not matter, with repeats."), None),
                    (_("Order does not matter, with no repeats."), _("That is the cell for a hand. Is 3-3-5 a tile?")),
                ],
                because=_("3-3-5 is a tile, and 5-3-3 is the same one."),
            ),
            Number(
                "dominoes",
                _(
                    "A set has one domino for each choice of two numbers from 0 to 6, doubles included. How many "
                    "dominoes is that?"
                ),
                answer=comb(n, 2) + n,
                slips=[
                    Slip(n**2, swapped),
                    Slip(perm(n, 2), f"{swapped} {repeated}"),
                    Slip(comb(n, 2), _("Have you counted the doubles? And is 0 one of your numbers?")),
                    Slip(Fraction(n**2, 2), _("Can there be half a domino? Which ones have no twin?")),
                ],
                nudge=_("How many have two different numbers? How many are doubles?"),
                because=_("C(7, 2) = {no_doubles} have two different numbers, and 7 are doubles."),
            ),
            Sentence(
                "why-not-halve",
                _("Dividing by 2 takes the order out of pairs with no repeats. Why does it fail with repeats?"),
                test=_("Does your sentence say how often a double is counted in order?"),
                model=_("A double comes in one order and the others in two, so the groups are not all one size."),
            ),
        ],
    )


def _models() -> Step:
    return Step(
        _("Which model?"),
        [
            _(
                "The ways to choose k out of n different things:\n\n"
                "- In order, with repeats: **nᵏ**, like a code.\n"
                "- In order, with no repeats: **P(n, k)**, like a draw.\n"
                "- No order, no repeats: **C(n, k)**, like a hand.\n"
                "- No order, with repeats: **list by cases**, like the dominoes. The lesson “Why that many?” finds a "
                "formula.\n\n"
                "To decide, write down one outcome. Swap two things in it: is it a new outcome? Then try a repeat."
            ),
            Number(
                "team",
                _("A quiz team of 3 is picked from 7 students. How many different teams are possible?"),
                answer=comb(7, 3),
                slips=[
                    Slip(perm(7, 3), _("Pick the same three in another order. Is that a new team?")),
                    Slip(perm(7, 3) // 3, _("In how many orders can three students be picked?")),
                    *(Slip(count, _("Can one person be picked twice?")) for count in (7**3, comb(9, 3))),
                    Slip(7 * 3, _("Would that method work for a team of 3 from only 3 students?")),
                ],
                nudge=_("Does order matter? Can anyone be picked twice?"),
                because=_("No order and no repeats: C(7, 3)."),
            ),
            Number(
                "medals",
                _("Eight runners race, with no ties. In how many ways can gold, silver and bronze be won?"),
                answer=perm(8, 3),
                slips=[
                    Slip(comb(8, 3), _("Swap the winners of gold and silver. Is that the same result?")),
                    Slip(8**3, _("Can one runner win two of the medals?")),
                    Slip(8 + 7 + 6, _("For each winner of gold, in how many ways can the other medals go?")),
                    Slip(factorial(8), _("Does it matter here who comes fourth?")),
                ],
                nudge=_("Does order matter? Can anyone be picked twice?"),
                because=_("In order, with no repeats: 8 × 7 × 6."),
            ),
            Number(
                "tickets",
                _(
                    "Four identical tickets are given out among 10 friends, and nobody gets more than one. In how many "
                    "ways can that be done?"
                ),
                answer=comb(10, 4),
                slips=[
                    Slip(perm(10, 4), _("Two friends swap their tickets. Has anything changed?")),
                    *(Slip(count, _("Can one person be picked twice?")) for count in (10**4, comb(13, 4))),
                ],
                nudge=_("What must you choose, to say how the tickets were given out?"),
                because=_("The tickets are alike, so just choose who gets one: C(10, 4)."),
            ),
            Number(
                "parcels",
                _(
                    "Five different parcels go into 3 numbered lockers. A locker can hold any number, or none. In how "
                    "many ways can that be done?"
                ),
                answer=3**5,
                slips=[
                    Slip(5**3, _("Does each locker get one parcel, or does each parcel get one locker?")),
                    *(Slip(count, _("Where do the other two parcels go?")) for count in (perm(5, 3), comb(5, 3))),
                    Slip(comb(7, 2), _("Swap two parcels between lockers. Is that the same way?")),
                    Slip(5 * 3, _("For each place for the first parcel, how many are there for the second?")),
                ],
                nudge=_("Take the parcels one by one. What do you choose for each?"),
                because=_("Each parcel in turn chooses a locker, and lockers may repeat: 3⁵."),
            ),
        ],
    )


def _further() -> Step:
    one_triple = BOX * comb(_OTHERS, _HAND - 1)
    return Step(
        _("Go further"),
        [
            Number(
                "committee",
                _("A committee has 2 of 6 teachers and 3 of 5 students. How many different committees are possible?"),
                answer=comb(6, 2) * comb(5, 3),
                slips=[
                    Slip(
                        comb(6, 2) + comb(5, 3), _("For each pair of teachers, how many choices of students are there?")
                    ),
                    Slip(comb(11, 5), _("Does that count a committee with five teachers?")),
                    Slip(perm(6, 2) * perm(5, 3), _("Does the order of picking change the committee?")),
                ],
                nudge=_("In how many ways can you choose the teachers? And the students?"),
                because=_("C(6, 2) × C(5, 3) = {teachers} × {students}."),
            ),
            Number(
                "one-triple",
                _("Of the {box} tiles, 6 are triples. How many hands of 7 hold exactly one triple?"),
                answer=one_triple,
                out_of=[comb(_TILES, _HAND)],
                slips=[
                    Slip(BOX * comb(_TILES - 1, _HAND - 1), _("Could your other six tiles include a second triple?")),
                    Slip(comb(_TILES, _HAND) - comb(_OTHERS, _HAND), _("Is that exactly one triple, or at least one?")),
                    Slip(one_triple // BOX, _("In how many ways can you choose the triple?")),
                    Slip(BOX * comb(_OTHERS, _HAND), _("After the triple, how many tiles are left to choose?")),
                ],
                nudge=_("Choose the triple first. From which tiles must the rest come?"),
                because=_("Choose the triple, and then six other tiles: 6 × C({others}, 6)."),
            ),
            Number(
                "two-teams",
                _("Ten friends split into two teams of 5. The teams have no names. How many splits are there?"),
                answer=comb(10, 5) // 2,
                slips=[
                    Slip(comb(10, 5), _("Choose five friends, or choose the other five. Are those different splits?")),
                    Slip(comb(10, 5) ** 2, _("Once one team is chosen, how many choices are left for the other?")),
                    Slip(perm(10, 5), _("Does the order of picking change a team?")),
                ],
                nudge=_("Try four friends in two teams of 2. Does your method agree with a list?"),
                because=_("C(10, 5) counts each split twice, once for each of its teams, so halve it."),
            ),
        ],
    )
