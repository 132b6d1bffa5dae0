"""Pascal's triangle."""

from math import comb, factorial, perm

from triolearn.counting import BOX, sets
from triolearn.course.answers import Choice, Formula, Guess, Number, Sentence, Slip
from triolearn.course.lessons.pascals_triangle import toys
from triolearn.course.outline import Lesson, Picture, Step, with_figures

_TILES = sets.tile_count(BOX)
_BY_SMALLEST = [len(sets.with_smallest(BOX, smallest)) for smallest in range(BOX)]
_ROUTES = comb(sum(toys.TOWN), toys.TOWN[1])
_TO_CAFE = comb(sum(toys.CAFE), toys.CAFE[1])
_FROM_CAFE = comb(sum(toys.TOWN) - sum(toys.CAFE), toys.TOWN[1] - toys.CAFE[1])

_ = with_figures(
    box=_TILES,
    by_smallest=" + ".join(map(str, _BY_SMALLEST)),
    with_zero=_BY_SMALLEST[0],
    no_zero=_TILES - _BY_SMALLEST[0],
    ten_hands=comb(10, 4),
    any_hand=2**10,
    above_left=comb(6, 2),
    above_right=comb(6, 3),
    to_cafe=_TO_CAFE,
    from_cafe=_FROM_CAFE,
)


def lesson() -> Lesson:
    steps = [_in_or_out(), _triangle(), _stick(), _routes(), _brackets(), _further()]
    return Lesson(
        12,
        _("Pascal's triangle"),
        _("How far can you get by adding alone?"),
        steps,
        "pascals-triangle",
        needs=("choosing-a-hand", "why-that-many"),
    )


def _in_or_out() -> Step:
    in_order = _("Does the order of the tiles change a hand?")
    return Step(
        _("In or out"),
        [
            _(
                "Here is every hand from a pool of five triples. Pick a favourite tile. Each hand either has it or "
                "does not. Would another favourite give piles of other sizes?"
            ),
            toys.InOrOut(),
            Guess("guess", _("You may take any of 10 tiles: none, some or all. Guess how many hands you could make.")),
            Number(
                "in",
                _("A pool has 10 different tiles, and one is 5-5-5. How many hands of 4 hold that tile?"),
                answer=comb(9, 3),
                out_of=[comb(10, 4)],
                slips=[
                    Slip(comb(10, 4), _("That is all the hands. Does every one hold 5-5-5?")),
                    Slip(comb(10, 3), _("Once 5-5-5 is in your hand, how many tiles are left in the pool?")),
                    Slip(comb(9, 4), _("Once 5-5-5 is in your hand, how many more tiles do you need?")),
                    Slip(perm(9, 3), in_order),
                ],
                nudge=_("Put 5-5-5 in your hand first. What is left to choose, and from how many?"),
                because=_("The other 3 tiles come from the other 9: C(9, 3)."),
            ),
            Number(
                "out",
                _("How many hands of 4 from that pool do not hold 5-5-5?"),
                answer=comb(9, 4),
                out_of=[comb(10, 4)],
                slips=[
                    Slip(comb(9, 3), _("With 5-5-5 left out, how many tiles does the hand still need?")),
                    Slip(comb(10, 4) - 1, _("Is there only one hand that holds 5-5-5?")),
                    Slip(perm(9, 4), in_order),
                ],
                nudge=_("Put 5-5-5 away first. What is left to choose, and from how many?"),
                because=_("All 4 come from the other 9: C(9, 4). The two piles add up to C(10, 4) = {ten_hands}."),
            ),
            Choice(
                "rule",
                _("Split the real hands in the same way. Which of these equals C({box}, 7)?"),
                options=[
                    (f"C({_TILES - 1}, 6) × C({_TILES - 1}, 7)", _("Is a hand in both piles, or in just one of them?")),
                    (f"C({_TILES}, 6) + C({_TILES - 1}, 7)", _("Can the tile that you hold be chosen again?")),
                    (f"C({_TILES - 1}, 6) + C({_TILES - 1}, 7)", None),
                    (f"C({_TILES - 1}, 7) + 1", _("Is there only one hand that holds 5-5-5?")),
                ],
                because=_("Every hand is in just one of the two piles, so add them."),
            ),
        ],
    )


def _triangle() -> Step:
    return Step(
        _("Build the triangle"),
        [
            _(
                "One tile is in or out. That gives the **addition rule**, for k from 1 to n − 1:\n\n"
                "**C(n, k) = C(n − 1, k − 1) + C(n − 1, k)**\n\n"
                "Write C(n, k) in row n at place k, *counting both from 0*, and you have **Pascal's triangle**. Its "
                "edges are 1: there is one way to take no tiles, and one way to take them all."
            ),
            toys.Builder(),
            Number(
                "next-row",
                _("Use row 6 to find the number in row 7 at place 3, by adding alone."),
                answer=comb(7, 3),
                slips=[
                    Slip(comb(7, 2), _("That is the third number of its row. Which place is the first number in?")),
                    *(Slip(comb(6, k), _("That is in row 6. Which row do you need?")) for k in (2, 3)),
                    Slip(comb(6, 2) * comb(6, 3), _("Is a hand in both piles, or in just one of them?")),
                ],
                nudge=_("Which two numbers would stand just above it?"),
                because=_("C(6, 2) + C(6, 3) = {above_left} + {above_right}."),
            ),
            Formula(
                "row-sum",
                _("Add up each of the first few rows. Write a formula for the sum of row n."),
                answer="2^n",
                slips=[
                    *(Slip(shifted, _("The top row is row 0. What is its sum?")) for shifted in ("2^(n-1)", "2^(n+1)")),
                    *(Slip(formula, _("Does that work for row 3?")) for formula in ("2n", "n^2")),
                ],
                nudge=_("How does the sum change from one row to the next?"),
                because=_("The sums double. So 10 tiles make {any_hand} hands of all sizes. How close was your guess?"),
            ),
            Sentence(
                "why-double",
                _("Row n counts the hands of every size from n tiles. Use that to explain your formula."),
                test=_("Does your sentence say what choice you have for each tile?"),
                model=_("Each tile is in or out, whatever the others do. That is two choices, n times over."),
            ),
        ],
    )


def _stick() -> Step:
    beside = _("Is the total of a stick straight on along its diagonal, or round the bend?")
    same_row = _("Is the total of a stick in the same row as its last number?")
    return Step(
        _("The hockey stick"),
        [
            _(
                "Sort the box by each tile's smallest number, and you get {by_smallest} = {box} tiles. All of those "
                "numbers are in the triangle. Is that luck? Split {box} into the two numbers above it. Then keep "
                "splitting the one on the right."
            ),
            toys.Stick(),
            Choice(
                "first-split",
                _(
                    "The first split is {with_zero} + {no_zero}, and {with_zero} tiles show a 0. What does {no_zero} "
                    "count?"
                ),
                options=[
                    (_("The tiles with three different numbers."), _("Would 0-1-2 then be in both parts?")),
                    (_("The tiles with no 0."), None),
                    (_("The tiles whose smallest number is 1."), _("Which part would 2-3-4 then be in?")),
                ],
                because=_("The number 0 is in or out. The next split does the same with 1, and so on."),
            ),
            Number(
                "bigger-box",
                _("A set with 0 to 9 has C(2, 2) + C(3, 2) + … + C(11, 2) tiles. Find that total with no adding."),
                answer=sets.tile_count(10),
                slips=[
                    Slip(comb(12, 2), beside),
                    Slip(comb(11, 3), same_row),
                    Slip(comb(13, 3), _("How many rows below its last number is the total of a stick?")),
                ],
                nudge=_("The stick for the box ends at C(7, 2), and its total is C(8, 3). Where does this one end?"),
                because=_("Such a stick adds up to the number one row down and one place on from its end: C(12, 3)."),
            ),
        ],
    )


def _routes() -> Step:
    across, down = toys.TOWN
    return Step(
        _("Routes"),
        [
            _(
                "Leave the tiles, and walk from A to B along the streets. You may only go right or down. Find some "
                "routes, and write each as a row of arrows. What do you really choose?"
            ),
            toys.Routes(),
            Choice(
                "route-is-hand",
                _("Those routes go 3 blocks right and 2 down. Which choices match the routes one to one?"),
                options=[
                    (_("Either arrow, freely, five times over."), _("Where do five steps to the right take you?")),
                    (_("Which 2 of the 5 steps go down."), None),
                    (_("Which 2 of the 4 streets to go down."), _("Could both steps down be in the same street?")),
                ],
                because=_("The other steps go right. So a route is like a hand of 2 from 5 tiles."),
            ),
            Number(
                "town",
                _("In a bigger town, B is 7 blocks right of A and 4 down. How many routes go only right or down?"),
                answer=_ROUTES,
                slips=[
                    Slip(comb(across, down), _("How many steps does a route have in all?")),
                    Slip(across * down, _("Would that method work for the small town?")),
                    Slip(2 ** (across + down), _("Does every row of 11 arrows end at B?")),
                    *(
                        Slip(count, _("Swap two of the down arrows. Is that a new route?"))
                        for count in (perm(across + down, down), factorial(across + down))
                    ),
                    Slip(comb(across + down + 2, down + 1), _("Did you count the streets, or the steps between them?")),
                ],
                nudge=_("How many steps are there, and how many of them go down?"),
                because=_("Choose which 4 of the 11 steps go down: C(11, 4)."),
            ),
            Sentence(
                "why-routes-add",
                _("Mark each crossing with its number of routes from A. Why do they follow the addition rule?"),
                test=_("Does your sentence say where the last step can come from?"),
                model=_("The last step comes from the left or from above, never both. So add the routes to those two."),
            ),
        ],
    )


def _brackets() -> Step:
    return Step(
        _("Multiplying out"),
        [
            _(
                "To multiply out (a + b)(a + b)(a + b), take one letter from each bracket in every possible way, and "
                "add the products. Collect them all. Where have you seen the sizes of the piles?"
            ),
            toys.Brackets(),
            Number(
                "coefficient",
                _("Multiply out (a + b)⁸ and collect like terms. What number stands in front of a⁶b²?"),
                answer=comb(8, 2),
                term="a⁶b²",
                slips=[
                    Slip(perm(8, 2), _("Does it matter which of the two brackets gives its b first?")),
                    Slip(comb(6, 2), _("How many brackets are there to choose from?")),
                    Slip(2**8, _("That counts all the products. How many have exactly two b's?")),
                    Slip(1, _("Are aaaaaabb and bbaaaaaa in the same pile?")),
                ],
                nudge=_("How many of the brackets must give a b?"),
                because=_("Choose which 2 of the 8 brackets give a b: C(8, 2)."),
            ),
            _(
                "That number is the term's **coefficient**. For a positive whole number n, the coefficients of "
                "(a + b)ⁿ are row n of the triangle. This is the **binomial theorem**:\n\n"
                "**(a + b)ⁿ = aⁿ + C(n, 1) aⁿ⁻¹b + C(n, 2) aⁿ⁻²b² + … + bⁿ**"
            ),
            Number(
                "with-a-number",
                _("What is the coefficient of x² in (x + 3)⁵? Give the number alone, with no x."),
                answer=comb(5, 2) * 3**3,
                term="x²",
                slips=[
                    Slip(comb(5, 2), _("What do the brackets that give no x give instead?")),
                    *(Slip(comb(5, 2) * 3**power, _("How many of the five brackets give a 3?")) for power in (1, 2)),
                    Slip(3**3, _("That is one product. How many are in its pile?")),
                ],
                nudge=_("In how many ways can two brackets give an x? What is each such product?"),
                because=_("Two brackets give x, and three give 3: C(5, 2) × 3³."),
            ),
        ],
    )


def _further() -> Step:
    constant = comb(6, 3) * (-2) ** 3
    return Step(
        _("Go further"),
        [
            Picture("streets", toys.town),
            Number(
                "cafe",
                _("The dot is a café. How many routes from A to B, going only right or down, pass it?"),
                answer=_TO_CAFE * _FROM_CAFE,
                out_of=[_ROUTES],
                slips=[
                    Slip(_TO_CAFE + _FROM_CAFE, _("For each way to the café, how many ways go on from it?")),
                    *(
                        Slip(part, _("That is one part of the walk. What about the other?"))
                        for part in (_TO_CAFE, _FROM_CAFE)
                    ),
                    Slip(_ROUTES - _TO_CAFE * _FROM_CAFE, _("Do those routes pass the café, or miss it?")),
                ],
                nudge=_("How many routes go from A to the café? And from the café to B?"),
                because=_("C(5, 2) × C(6, 2) = {to_cafe} × {from_cafe}."),
            ),
            Number(
                "no-x",
                _("Multiply out (x − 2/x)⁶ and collect like terms. One term has no x. What is it?"),
                answer=constant,
                slips=[
                    Slip(-constant, _("How many minus signs are multiplied together?")),
                    *(Slip(sign * comb(6, 3), _("What has become of the 2 in each bracket?")) for sign in (1, -1)),
                    Slip(comb(6, 3) * -2, _("How many of the six brackets give −2/x?")),
                    Slip((-2) ** 3, _("That is one product. How many are in its pile?")),
                ],
                nudge=_("How many brackets must give x, for the powers of x to cancel?"),
                because=_("Three brackets give x, and three give −2/x: C(6, 3) × (−2)³."),
            ),
            Number(
                "even",
                _("How many hands from 10 different tiles have an even number of tiles? Count the empty hand too."),
                answer=sum(comb(10, size) for size in range(0, 11, 2)),
                out_of=[2**10],
                slips=[
                    Slip(2**9 - 1, _("Did you count both the empty hand and the full one?")),
                    Slip(2**10, _("That is the hands of every size. Are they all even?")),
                ],
                nudge=_("Decide about nine of the tiles freely. What choice is left for the last?"),
                because=_("Nine tiles are in or out freely, and the last must make the hand even: 2⁹."),
            ),
        ],
    )
