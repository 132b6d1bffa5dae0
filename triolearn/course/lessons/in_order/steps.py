"""In order. It never chooses without order, which is left for Choosing a hand."""

from math import comb, factorial, perm

from triolearn.course.answers import Choice, Formula, Guess, Number, Sentence, Slip
from triolearn.course.lessons.in_order import toys
from triolearn.course.outline import Lesson, Picture, Step, with_figures

_HAND, _QUEUE = 7, 5
_TOGETHER = 2 * factorial(_QUEUE - 1)
_BANANA = factorial(6) // (factorial(3) * factorial(2))
_MISSISSIPPI = factorial(11) // (factorial(4) ** 2 * factorial(2))
_SPREAD = factorial(4) * perm(5, 3)

_ = with_figures(
    four=factorial(4),
    hand=factorial(_HAND),
    three_of_hand=perm(_HAND, 3),
    medals=perm(8, 3),
    seats=perm(6, 4),
    queues=factorial(_QUEUE),
    together=_TOGETHER,
    apart=factorial(_QUEUE) - _TOGETHER,
    ends=2 * factorial(5),
    three_equal=factorial(6) // factorial(3),
    banana=_BANANA,
    mississippi=_MISSISSIPPI,
    spread=_SPREAD,
)


def lesson() -> Lesson:
    steps = [_every_order(), _places(), _side_by_side(), _equal_things(), _further()]
    return Lesson(
        10,
        _("In order"),
        _("In how many ways can you line up your hand?"),
        steps,
        "in-order",
        needs=("choices-in-a-row",),
    )


def _every_order() -> Step:
    return Step(
        _("Line them up"),
        [
            _(
                "You are dealt seven different tiles, and stand them in a row. Only their **order** from left to right "
                "matters here, not how each is turned."
            ),
            Picture("hand", toys.a_hand),
            Guess("guess", _("In how many orders do you think seven tiles can stand? Just guess.")),
            _("Start with three tiles, and find every order. Then try four, until you see a short cut."),
            toys.Rack(),
            Number(
                "three",
                _("In how many orders can three different tiles stand?"),
                answer=factorial(3),
                slips=[
                    Slip(3, _("Keep one tile first. Can the other two change places?")),
                    Slip(3**2, _("Once a tile is first, how many are left to be second?")),
                    Slip(3**3, _("Can one tile stand in two places at once?")),
                ],
                nudge=_("How many orders start with each tile?"),
                because=_("Any of the 3 can be first, and the other two then have 2 orders: 3 × 2."),
            ),
            Number(
                "four",
                _("In how many orders can four different tiles stand?"),
                answer=factorial(4),
                slips=[
                    *(
                        Slip(wrong, _("Keep one tile first. In how many orders can the other three stand?"))
                        for wrong in (4 * 2, 4 * 3, 4**2)
                    ),
                    Slip(4 + 3 + 2 + 1, _("Did you add? How many orders start with just one of the tiles?")),
                    Slip(4**4, _("Can one tile stand in two places at once?")),
                ],
                nudge=_("How many orders start with each tile?"),
                because=_("Any of the 4 can be first, and the other three then have 6 orders: 4 × 6 = {four}."),
            ),
            Number(
                "seven",
                _("In how many orders can seven different tiles stand? A calculation will do."),
                answer=factorial(_HAND),
                slips=[
                    Slip(sum(range(_HAND + 1)), _("Did you add? How many orders start with just one of the tiles?")),
                    Slip(_HAND**_HAND, _("Can one tile stand in two places at once?")),
                    Slip(_HAND**2, _("Once a tile is first, how many are left to be second?")),
                    Slip(perm(_HAND, 2), _("That fills two places. What about the others?")),
                    Slip(factorial(_HAND - 1), _("That is right for six tiles. What does a seventh do to the count?")),
                ],
                nudge=_("How would you get from four tiles to five? And from five to six?"),
                because=_("7 × 6 × 5 × 4 × 3 × 2 × 1 = {hand}. How close was your guess?"),
            ),
            _(
                "So n different things have n × (n − 1) × … × 1 orders, or **permutations**. This product is written "
                "**n!** and read “n factorial”. By agreement 0! = 1: there is just one empty row."
            ),
        ],
    )


def _places() -> Step:
    return Step(
        _("Only a few places"),
        [
            _("What if there is no room for every tile? Fill the places, and watch how many choices each one has."),
            toys.Places(),
            Number(
                "three-of-seven",
                _("You stand three of your seven different tiles in a row. How many different rows can you make?"),
                answer=perm(_HAND, 3),
                slips=[
                    Slip(_HAND**3, _("Can one tile stand in two places at once?")),
                    Slip(factorial(_HAND), _("How many places are there to fill?")),
                    Slip(factorial(3), _("That orders three given tiles. How many tiles could be first?")),
                    Slip(comb(_HAND, 3), _("Swap two tiles in a row. Is it still the same row?")),
                    Slip(perm(_HAND, 4), _("How many places are there to fill?")),
                    *(
                        Slip(wrong, _("For each first tile, in how many ways can you fill the other two places?"))
                        for wrong in (7 + 6 + 5, 7 * 3)
                    ),
                ],
                nudge=_("How many tiles could be first? How many are then left to be second?"),
                because=_("Multiply, and stop when the places run out: 7 × 6 × 5 = {three_of_hand}."),
            ),
            _(
                "The number of ways to fill k places in order, from n different things with none used twice, is "
                "written **P(n, k)**, or nPr on a calculator. It is the product of the first k factors of n!, "
                "so "
                "**P(n, k) = n! / (n − k)!**. For example, P(9, 2) = 9 × 8 = 9! / 7!."
            ),
            Number(
                "medals",
                _("Eight people run a race, with no ties. In how many ways can gold, silver and bronze be won?"),
                answer=perm(8, 3),
                slips=[
                    Slip(8**3, _("Can one runner win two medals?")),
                    Slip(comb(8, 3), _("If the first two runners swap medals, is that the same result?")),
                    Slip(factorial(8), _("Does it matter who comes fourth?")),
                    Slip(
                        perm(8, 5), _("Write out your division. Which factors should cancel, to leave one per medal?")
                    ),
                    *(Slip(wrong, _("For each winner, how many could take silver?")) for wrong in (8 * 3, 8 + 7 + 6)),
                ],
                nudge=_("How many could win gold? For each of those, how many could take silver?"),
                because=_("The medals are the places: P(8, 3) = 8 × 7 × 6 = {medals}."),
            ),
            Number(
                "seats",
                _("Four people get on a bus with six empty seats, and take one each. In how many ways can they sit?"),
                answer=perm(6, 4),
                slips=[
                    Slip(factorial(4), _("Must they use the same four seats every time?")),
                    Slip(6**4, _("Can two people take the same seat?")),
                    Slip(4**6, _("Does every seat get a person, or does every person get a seat?")),
                    Slip(comb(6, 4), _("If two people swap seats, are they sitting in the same way?")),
                    Slip(factorial(6), _("If the two empty seats swap, has anybody moved?")),
                ],
                nudge=_("Let them get on one at a time. How many seats can each choose from?"),
                because=_("This time the people choose the seats: P(6, 4) = 6 × 5 × 4 × 3 = {seats}."),
            ),
            Choice(
                "which",
                _("Which of these does P(10, 4) count?"),
                options=[
                    (_("All codes of four digits."), _("Does 10 × 9 × 8 × 7 count the code 7707?")),
                    (
                        _("Groups of four out of ten friends."),
                        _("Is a group new if you name its people in another order?"),
                    ),
                    (_("Codes of four different digits."), None),
                ],
                because=_("P(n, k) needs both: order matters, and nothing is used twice."),
            ),
        ],
    )


def _side_by_side() -> Step:
    return Step(
        _("With a rule"),
        [
            _(
                "Two of these four tiles must stay side by side, so they are taped together. Find every order. "
                "How many things are you really moving?"
            ),
            toys.Taped(),
            Number(
                "together",
                _("Five friends form a queue. In how many orders are Ana and Ben next to each other?"),
                answer=_TOGETHER,
                out_of=[factorial(_QUEUE)],
                slips=[
                    Slip(factorial(_QUEUE - 1), _("Must Ana be in front of Ben?")),
                    Slip(factorial(_QUEUE), _("Are Ana and Ben together in all of those?")),
                    Slip(2 * factorial(_QUEUE), _("With the pair as one block, how many things are there to order?")),
                    Slip(2 * factorial(_QUEUE - 2), _("Must the pair be at the front?")),
                    Slip(2 * (_QUEUE - 1), _("That places Ana and Ben. In how many orders can the others stand?")),
                    Slip(factorial(_QUEUE - 1) + 2, _("Can the pair swap in just one of the orders, or in each?")),
                ],
                nudge=_("With the pair as one block, how many things are there to order? What can happen inside it?"),
                because=_("The block and three others have 4! orders, and the block has 2: 4! × 2 = {together}."),
            ),
            Number(
                "apart",
                _("The same five friends queue again. In how many orders are Ana and Ben *not* next to each other?"),
                answer=factorial(_QUEUE) - _TOGETHER,
                out_of=[factorial(_QUEUE)],
                slips=[
                    Slip(factorial(_QUEUE) - _TOGETHER // 2, _("Did you take away the pair both ways round?")),
                    Slip(_TOGETHER, _("Are those the orders that you want, or the ones that you do not?")),
                    Slip((factorial(_QUEUE) - _TOGETHER) // 2, _("Must Ana be in front of Ben?")),
                    Slip(factorial(_QUEUE) // 2, _("Are they together in exactly half of the orders?")),
                ],
                nudge=_("How many orders are there with no rule? Which of them must go?"),
                because=_("In every order they are either together or apart: {queues} − {together} = {apart}."),
            ),
            Number(
                "at-an-end",
                _("Six different books go in a row. In how many orders is the atlas at one of the two ends?"),
                answer=2 * factorial(5),
                out_of=[factorial(6)],
                slips=[
                    Slip(factorial(5), _("How many places could the atlas take?")),
                    Slip(factorial(6), _("Is the atlas at an end in all of those?")),
                    Slip(2 * factorial(6), _("Once the atlas is placed, how many books are left?")),
                    Slip(2 * factorial(4), _("Once the atlas is placed, how many books are left?")),
                ],
                nudge=_("Place the atlas first. How many choices does it have? In how many orders can the rest go?"),
                because=_("Start with the one that has a rule. It has 2 places, and then 2 × 5! = {ends}."),
            ),
        ],
    )


def _equal_things() -> Step:
    return Step(
        _("Equal things"),
        [
            _(
                "Mix several boxes, and a hand can hold equal tiles. Here is every order of four tiles, which we have "
                "marked a to d. Orders share a heap if they would look the same without the letters."
            ),
            toys.LookAlikes(),
            Number(
                "three-equal",
                _(
                    "You stand six tiles in a row. Three are equal, and the rest are all different. "
                    "How many different-looking rows can you make?"
                ),
                answer=factorial(6) // factorial(3),
                out_of=[factorial(6)],
                slips=[
                    Slip(factorial(6), _("Swap two equal tiles. Does the row look any different?")),
                    Slip(factorial(6) // 3, _("In how many orders can three equal tiles fill their three places?")),
                    Slip(factorial(6) - factorial(3), _("Does just one row have look-alikes, or does every row?")),
                    Slip(factorial(4), _("Must the equal tiles stay together?")),
                    Slip(comb(6, 3), _("Swap two of the tiles that are different. Does the row look the same?")),
                ],
                nudge=_("Mark the equal tiles with letters. How many orders are there then, and how many in a heap?"),
                because=_("With letters there are 6! orders, in heaps of 3!. So there are 6! / 3! = {three_equal}."),
            ),
            Sentence(
                "why-divide",
                _("Why do equal things make us divide, and not subtract?"),
                test=_("Have you said how many times each row was counted, and whether that is the same for all?"),
                model=_("Every row is counted the same number of times: once for each order of its equal things."),
            ),
            Number(
                "banana",
                _("In how many different ways can you arrange all the letters of BANANA? They need not make a word."),
                answer=_BANANA,
                out_of=[factorial(6)],
                slips=[
                    Slip(factorial(6), _("Swap two of the As. Does the word look any different?")),
                    Slip(factorial(6) // factorial(3), _("Is A the only letter that repeats?")),
                    Slip(factorial(6) // factorial(2), _("Is N the only letter that repeats?")),
                    Slip(
                        factorial(6) // (factorial(3) + 2),
                        _("For each order of the As, how many orders do the Ns have?"),
                    ),
                    Slip(factorial(6) // factorial(5), _("Swap an A with an N. Does the word look the same?")),
                ],
                nudge=_("In how many ways can you swap equal letters about, and leave the word looking the same?"),
                because=_(
                    "The As have 3! orders and the Ns 2!, so each heap holds 3! × 2!: 6! / (3! × 2!) = {banana}."
                ),
            ),
            _(
                "To arrange n things of which some are equal, start from n!. For each group of equal things, "
                "**divide by the factorial of its size**."
            ),
        ],
    )


def _further() -> Step:
    return Step(
        _("Go further"),
        [
            Number(
                "mississippi",
                _("In how many different ways can you arrange all the letters of MISSISSIPPI?"),
                answer=_MISSISSIPPI,
                slips=[
                    Slip(factorial(11), _("Swap two equal letters. Does the word look any different?")),
                    Slip(
                        factorial(11) // (4 * 4 * 2), _("In how many orders can four equal letters fill their places?")
                    ),
                    Slip(2 * _MISSISSIPPI, _("Which letters repeat? Have you divided for each of them?")),
                    Slip(factorial(4) * _MISSISSIPPI, _("Which letters repeat? Have you divided for each of them?")),
                ],
                nudge=_("How many letters are there in all, and how many of each kind?"),
                because=_("I and S come 4 times each, and P twice: 11! / (4! × 4! × 2!) = {mississippi:.0f}."),
            ),
            Formula(
                "apart-formula",
                _("Ana and Ben are two of n people in a queue. Write a formula for the orders that keep them apart."),
                answer="n! - 2(n - 1)!",
                slips=[
                    Slip("2(n - 1)!", _("Are those the orders that you want, or the ones that you do not?")),
                    Slip("n! - (n - 1)!", _("Did you take away the pair both ways round?")),
                    Slip("n! - 2(n - 2)!", _("With the pair as one block, how many things are there to order?")),
                ],
                nudge=_("How did you count it for five? Which of your numbers depend on n?"),
                because=_("Take the orders with the block from all the orders. That is also (n − 2) × (n − 1)!."),
            ),
            Number(
                "gaps",
                _("Four adults and three children line up. In how many orders are no two children side by side?"),
                answer=_SPREAD,
                out_of=[factorial(7)],
                slips=[
                    Slip(
                        factorial(7) - factorial(5) * factorial(3), _("What if just two of the children are together?")
                    ),
                    Slip(
                        factorial(4) * factorial(3), _("Can a child stand at an end? Can two adults be side by side?")
                    ),
                    Slip(factorial(4) * perm(4, 3), _("How many gaps are there, if you count both ends?")),
                    Slip(factorial(4) * comb(5, 3), _("If two children swap places, is that the same order?")),
                    Slip(perm(5, 3), _("That places the children. In how many orders can the adults stand?")),
                ],
                nudge=_("Line up the adults first. Where can the children go, at most one to a gap?"),
                because=_("The adults have 4! orders, and leave 5 gaps with the ends: 4! × P(5, 3) = {spread}."),
            ),
        ],
    )
