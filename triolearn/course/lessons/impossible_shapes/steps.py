"""Impossible shapes."""

from triolearn.counting import BOX, sets, shapes
from triolearn.course.answers import Choice, Number, Sentence, Slip
from triolearn.course.lessons.impossible_shapes import toys
from triolearn.course.outline import Invitation, Lesson, Picture, Step, Task, with_figures
from triolearn.puzzles.pack import stock
from triolearn.text.scores import as_sum

_TILES, _LEAST = sets.tile_count(BOX), shapes.least_perimeter(BOX)
_SPARE = [shapes.spare_sides(BOX, 0, gap) for gap in range(1, BOX)]
_MOST_HEXAGONS = shapes.hexagon_ceiling(BOX)
_BEST_KNOWN = shapes.best_known_layout().cells
_NET = sum((BOX - gap) * (BOX - 2 * gap) for gap in range(1, BOX))
_SLAB = shapes.parallelogram(7, 4)

_ = with_figures(
    box=_TILES,
    least=_LEAST,
    rising=len(shapes.with_side(BOX, 0, 1)),
    falling=len(shapes.with_side(BOX, 1, 0)),
    spare=", ".join(map(str, _SPARE)),
    spare_sum=as_sum(spare * (BOX - gap) for gap, spare in enumerate(_SPARE, 1)),
    slab=shapes.perimeter(_SLAB),
    most=_MOST_HEXAGONS,
    top=_TILES + 2,
    best=shapes.hexagons_in(_BEST_KNOWN),
    best_tiles=len(_BEST_KNOWN),
    best_perimeter=shapes.perimeter(_BEST_KNOWN),
)


def lesson() -> Lesson:
    steps = [_warm_up(), _search(), _sides(), _perimeter(), _open()]
    return Lesson(
        7,
        _("Impossible shapes"),
        _("How can you know that it cannot be done?"),
        steps,
        "impossible-shapes",
        needs=("bridges-and-hexagons",),
    )


def _warm_up() -> Step:
    return Step(
        _("Can it be done?"),
        [
            _("Fill the shape with tiles from the hand, or press **Impossible** if you are sure that nobody can."),
            Task("warm-up", lambda: stock()["fill-1-008"]),
            Sentence(
                "convince",
                _("What would convince somebody that a shape can be filled? And that it cannot?"),
                test=_("Is “I tried for a long time” enough? What if they think that you were just unlucky?"),
                model=_("One filling shows that it can. To show that it cannot, a reason must cover every attempt."),
            ),
        ],
    )


def _search() -> Step:
    return Step(
        _("Search"),
        [
            _(
                "Now use the whole box. A computer can **search**: it lays a tile that fits, goes on to the next "
                "cell, and takes tiles back when it is stuck. Guess which shapes can be filled, and then try them."
            ),
            toys.Search(),
            Choice(
                "gave-up",
                _("A search runs out of steps and has found nothing. What do you know?"),
                options=[
                    (_("The shape is impossible."), _("Try Triangle 5 with few steps, then with many. What happens?")),
                    (_("The shape can be filled, with more steps."), _("Try Hexagon 2 with more steps. What happens?")),
                    (_("Nothing for certain."), None),
                ],
                because=_("Only a search that has tried every possibility proves that there is no filling."),
            ),
            _("A finished search is a proof, and one proof can save many searches. Look at this triangle."),
            Picture("inside", toys.hexagon_in_triangle),
            Choice(
                "big-triangle",
                _("The hexagon of side 2 cannot be filled. What about this triangle of side 6?"),
                options=[
                    (_("It cannot be filled."), None),
                    (_("It can: there are enough tiles."), _("If you filled it, what would be on the marked cells?")),
                    (
                        _("Only another search can tell."),
                        _("Suppose that a search found a filling. What is inside it?"),
                    ),
                ],
                because=_(
                    "A filling of the triangle would fill the hexagon inside it. So would any larger triangle's."
                ),
            ),
        ],
    )


def _sides() -> Step:
    return Step(
        _("Count the sides"),
        [
            _(
                "A search says *that* a shape is impossible, but not *why*. Counting can say why. Read each tile's "
                "sides clockwise: 0-2-4 has 0→2, 2→4 and 4→0. Two tiles that share a side read it **in opposite ways**."
            ),
            Picture("shared-side", toys.shared_side),
            toys.Sides(),
            Number(
                "spare",
                _("Lay out the whole box. At least how many of its 0→1 sides must be left with no neighbour?"),
                answer=_SPARE[0],
                out_of=[len(shapes.with_side(BOX, 0, 1))],
                qualifier="at least",
                slips=[
                    Slip(len(shapes.with_side(BOX, 0, 1)), _("That is all of them. How many can find a 1→0 side?")),
                    Slip(len(shapes.with_side(BOX, 1, 0)), _("That many can be matched. How many are left over?")),
                    Slip(0, _("Are there enough 1→0 sides to go round?")),
                ],
                nudge=_("How many sides run 0→1, and how many run 1→0?"),
                because=_("{rising} sides run 0→1, but only {falling} run 1→0, and each can match just one."),
            ),
            Number(
                "all-spare",
                _("Do the same for every pair of different numbers. How many sides must be left over in all?"),
                answer=_LEAST,
                out_of=[3 * _TILES],
                qualifier="at least",
                slips=[
                    Slip(sum(_SPARE), _("That is for the pairs with a 0. How many pairs are 1 apart? And 2 apart?")),
                    Slip(_SPARE[0] * BOX * (BOX - 1) // 2, _("Does every pair leave as many? What about 0 and 3?")),
                    Slip(_NET, _("Can spare 5→0 sides make up for a shortage of 1→0 sides?")),
                    Slip(2 * _LEAST, _("Have you counted each pair twice, once from each end?")),
                    Slip(
                        sum(spare * (BOX - gap) for gap, spare in enumerate(_SPARE[: BOX // 2], 1)),
                        _("For 0 and 5 the shortage is the other way round. Are sides still left over?"),
                    ),
                ],
                nudge=_("Do pairs that are equally far apart leave equally many? How many such pairs are there?"),
                because=_(
                    "Pairs that are 1, 2, 3, 4, 5 apart leave {spare}, "
                    "and there are 5, 4, 3, 2, 1 such pairs: {spare_sum}."
                ),
            ),
        ],
    )


def _perimeter() -> Step:
    return Step(
        _("A proof without a search"),
        [
            _(
                "**Every layout of the whole box has a perimeter of at least {least}**, counting the edges of any "
                "holes.\n\n"
                "1. Take numbers a < b that are d apart. The tiles a-a-b and a-b-b each have one a→b and one b→a.\n"
                "2. A third number between them makes a side b→a. There are d − 1 of those, so d + 1 sides run b→a.\n"
                "3. Any of the 5 − d other third numbers makes a side a→b. So 7 − d sides run a→b.\n"
                "4. A shared side uses one of each kind, so the difference is left over: {spare} for d = 1 to 5.\n"
                "5. There are 6 − d pairs that are d apart. That leaves {spare_sum} sides, all on the perimeter."
            ),
            Picture("parallelogram", toys.parallelogram),
            Number(
                "slab",
                _("This parallelogram has exactly {box} cells. What is its perimeter, in sides of a tile?"),
                answer=shapes.perimeter(_SLAB),
                slips=[Slip(shapes.perimeter(_SLAB) // 2, _("Have you gone all the way round?"))],
                nudge=_("How long is each of its four edges?"),
                because=_("7 + 4 + 7 + 4 = {slab}."),
            ),
            Choice(
                "fill-slab",
                _("Can the box fill it?"),
                options=[
                    (
                        _("Yes: there is one tile for each cell."),
                        _("If it did, what perimeter would that layout have?"),
                    ),
                    (_("No."), None),
                    (_("Only a search can tell."), _("What does the proof say about every layout of the whole box?")),
                ],
                because=_("A filling would be a layout of the whole box with a perimeter under {least}."),
            ),
            Choice(
                "converse",
                _("Another shape has {box} cells and a perimeter of 40. What does the proof say about it?"),
                options=[
                    (_("It can be filled."), _("Did the proof show how to lay any tiles?")),
                    (_("It cannot be filled."), _("Is 40 less than {least}?")),
                    (_("Nothing."), None),
                ],
                because=_("A long perimeter is necessary, but that does not make it enough."),
            ),
        ],
    )


def _open() -> Step:
    return Step(
        _("An open question"),
        [
            _(
                "All {box} tiles do fit in one layout, if it straggles. **What is the most hexagons that a layout "
                "can hold?** Hexagons may overlap: count the points with six tiles around them. We do not know "
                "the answer. Every layout that you find shows that at least so many are possible."
            ),
            toys.Layouts(),
            _(
                "A proof can close in from above, for layouts that use **the whole box**. Take one, in one piece and "
                "with no holes, with h hexagons and a perimeter of p. Its edge is a polygon with p corners, if we "
                "count those where it runs straight on. Now add up the angles of all the tiles. "
                "Each hexagon's centre takes 360°, and the polygon's corners take (p − 2) × 180°."
            ),
            Number(
                "ceiling",
                _("Use the perimeter. At most how many hexagons can such a layout hold?"),
                answer=_MOST_HEXAGONS,
                qualifier="at most",
                slips=[
                    Slip(_TILES // 6, _("Can one tile be in more than one hexagon?")),
                    Slip(_MOST_HEXAGONS - 1, _("Did you use p, or p − 2?")),
                    Slip(2 * _MOST_HEXAGONS, _("How many lots of 180° are there around a centre?")),
                ],
                nudge=_("What do the angles of {box} triangles add up to? Can you write an equation for h and p?"),
                because=_(
                    "{box} × 180 = 360h + 180(p − 2), so h = ({top} − p)/2. As p ≥ {least}, h ≤ {most}. The angles "
                    "around a hole come to more than those of a polygon, so holes never raise h."
                ),
            ),
            _(
                "That ceiling needs all {box} tiles. A layout that leaves some out can have a shorter perimeter, and "
                "then the proof does not apply. The best that we know is this one: {best} hexagons in {best_tiles} "
                "tiles, with a perimeter of {best_perimeter}."
            ),
            Picture("best-known", toys.best_known),
            Sentence(
                "gap",
                _("What do you now know about the most hexagons, and what would you try next?"),
                test=_("Have you given a number that is possible, and one that cannot be passed? For which layouts?"),
                model=_(
                    "With the whole box, it is at least my best count and at most {most}. With any tiles, it is at "
                    "least {best}, and our proof gives no ceiling."
                ),
            ),
            _("Now build your own. How close to {best} can you get? Could you pass it?"),
            Invitation("hexagons"),
        ],
    )
