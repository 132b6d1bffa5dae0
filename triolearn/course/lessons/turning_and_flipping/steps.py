"""Turning and flipping."""

from fractions import Fraction

from triolearn.counting import BOX, sets
from triolearn.course.answers import Choice, Formula, Number, Sentence, Slip
from triolearn.course.lessons.turning_and_flipping import toys
from triolearn.course.outline import Lesson, Picture, Step, with_figures
from triolearn.text.scores import as_sum

_READINGS, _TRIANGLES, _TILES = len(sets.readings(BOX)), sets.triangle_count(BOX), sets.tile_count(BOX)
_MISSING = len(sets.mirror_images(BOX))

_ = with_figures(
    readings=_READINGS,
    triangles=_TRIANGLES,
    box=_TILES,
    missing=_MISSING,
    others=_READINGS - BOX,
    threes=_TRIANGLES - BOX,
    twinned=2 * _MISSING,
    symmetric=_TILES - _MISSING,
    by_size=as_sum(len(sets.of_kind(BOX, kind)) * size for kind, size in ((1, 1), (2, 3), (3, 6))),
    fixed_by_flip=BOX**2,
    square_fixed=as_sum([BOX**4, BOX, BOX**2, BOX]),
    squares=sets.square_count(BOX),
)


def lesson() -> Lesson:
    steps = [_glued(), _turning(), _flipping(), _clockwise(), _burnside()]
    return Lesson(
        3,
        _("Turning and flipping"),
        _("When are two triangles the same?"),
        steps,
        "turning-and-flipping",
        needs=("find-every-tile", "choices-in-a-row"),
    )


def _glued() -> Step:
    return Step(
        _("Glued to the table"),
        [
            _(
                "How many triangles are there? That depends on what counts as *the same*. First glue a triangle to "
                "the table, so that it cannot move. Then these are two different **pictures**."
            ),
            Picture("glued", toys.glued),
            Number(
                "glued-small",
                _("How many pictures can you make with only 0 and 1?"),
                answer=len(sets.readings(2)),
                slips=[Slip(sets.tile_count(2), _("The triangle cannot turn. In how many corners could a lone 1 be?"))],
                nudge=_("How many choices are there for the top corner? And for each of those, for the right?"),
                because=_("Each corner has two choices, whatever the others hold: 2 × 2 × 2."),
            ),
            Number(
                "glued-box",
                _("How many with 0 to 5?"),
                answer=_READINGS,
                slips=[
                    Slip((BOX - 1) ** 3, _("How many numbers are there from 0 to 5?")),
                    Slip(3 * BOX, _("For each top number, how many ways are there to fill the other two corners?")),
                    Slip(BOX * (BOX - 1) * (BOX - 2), _("May two corners hold the same number?")),
                    Slip(_TILES, _("That is the box. But are the two pictures above the same, if nothing can move?")),
                ],
                nudge=_("How many choices does each corner have now?"),
                because=_("6 × 6 × 6 = {readings}."),
            ),
        ],
    )


def _turning() -> Step:
    return Step(
        _("Turn it"),
        [
            _(
                "Now let the triangle turn. The pictures that one triangle can show are called its **orbit**, and "
                "counting each orbit once is counting **up to turning**. "
                "Try several triangles. Are all orbits the same size?"
            ),
            toys.Turner(),
            Number(
                "lonely",
                _("How many of the {readings} pictures look just the same after a turn?"),
                answer=BOX,
                out_of=[_READINGS],
                slips=[Slip(BOX**2, _("Turn 1-1-5. Is the 5 still in the same corner?"))],
                nudge=_("A turn moves each number to the next corner. What must be true if nothing seems to change?"),
                because=_("Only the triples do. Every other picture is in an orbit of three."),
            ),
            Number(
                "up-to-turning",
                _("How many different triangles are there, if they can turn but not flip?"),
                answer=_TRIANGLES,
                out_of=[_READINGS],
                slips=[
                    Slip(_READINGS // 3, _("You divided by 3, as if every orbit had three pictures. Has 4-4-4?")),
                    Slip(_TRIANGLES - BOX, _("Those are the orbits of three. Which triangles did you set aside?")),
                    Slip(_READINGS // 3 + BOX, _("Did you take the triples out before you divided?")),
                    Slip(_TILES, _("That is the box. But can you turn 0-1-2 into 0-2-1?")),
                    Slip(_READINGS // 6, _("How many pictures can one triangle show by turning alone?")),
                ],
                nudge=_("Set the triples aside. How many orbits do the other pictures make?"),
                because=_("The other {others} pictures make {threes} orbits of three. With the triples, {triangles}."),
            ),
        ],
    )


def _flipping() -> Step:
    return Step(
        _("Flip it"),
        [
            _(
                "That is more than the {box} tiles in the box. So imagine triangles of glass, which can also be "
                "flipped over. When does a flip show a picture that no turn can?"
            ),
            toys.Flipper(),
            Choice(
                "who-changes",
                _("Which triangles does a flip change into a really different triangle?"),
                options=[
                    (_("All of them."), _("Flip 4-4-4. What changed?")),
                    (_("All but the triples."), _("Flip 1-1-5. Can you turn it back to how it was?")),
                    (_("Only those with three different numbers."), None),
                ],
                because=_("With two equal corners, a flip that swaps those two changes nothing."),
            ),
            Number(
                "twinned",
                _("How many of the {triangles} triangles is that?"),
                answer=2 * _MISSING,
                out_of=[_TRIANGLES],
                slips=[
                    Slip(_MISSING, _("That counts choices of three numbers. How many triangles does each one make?")),
                    Slip(6 * _MISSING, _("That counts pictures. How many pictures make one triangle?")),
                ],
                nudge=_("How many pictures have three different numbers? How many make one orbit under turning?"),
                because=_(
                    "6 × 5 × 4 pictures make {twinned} triangles, in {missing} pairs of mirror images. "
                    "Count each pair once, and {triangles} becomes {box}."
                ),
            ),
            _(
                "With flips, every order of the same three numbers is one triangle. The orbits have 1, 3 or 6 "
                "pictures, and hold {by_size} in all. That is why dividing {readings} by 3 or by 6 fails."
            ),
        ],
    )


def _clockwise() -> Step:
    return Step(
        _("The missing tiles"),
        [
            _(
                "Real tiles are blank on the back, so they cannot flip. The makers chose one from each pair "
                "of mirror images. Their rule: start at the smallest number, and the numbers **rise clockwise**. "
                "A rule that picks one from each orbit gives a **canonical** form."
            ),
            Picture("mirror", toys.mirror),
            Choice(
                "in-the-box",
                _("Each of these is read clockwise. Which is in the box?"),
                options=[
                    ("5-3-1", _("Start again from the smallest number, and keep going round. Do the numbers rise?")),
                    ("2-0-4", _("Start from the 0, and keep going round. What comes next, and what after that?")),
                    ("4-1-2", None),
                ],
                because=_("From its smallest number it reads 1-2-4."),
            ),
            Number(
                "missing",
                _("How many triangles would you have to add to the box, to have every one up to turning?"),
                answer=_MISSING,
                out_of=[_TRIANGLES],
                qualifier="more",
                slips=[
                    Slip(2 * _MISSING, _("Of each pair of mirror images, how many are in the box already?")),
                    Slip(_READINGS - _TILES, _("Does a turned picture need a tile of its own?")),
                    Slip(_TILES, _("Is the mirror image of 1-1-5 a new triangle?")),
                ],
                nudge=_("How many triangles are there up to turning, and how many are in the box?"),
                because=_("{triangles} − {box} = {missing}: one for each choice of three different numbers."),
            ),
            Sentence(
                "three-answers",
                _("Three students say {readings}, {triangles} and {box}. What question has each answered correctly?"),
                test=_("Have you said, for each number, which moves are allowed?"),
                model=_("The first allows no moves, the second allows turns, and the third turns and flips."),
            ),
            Picture("missing-tiles", toys.missing),
        ],
    )


def _burnside() -> Step:
    return Step(
        _("Go further"),
        [
            _(
                "**Burnside's lemma** counts orbits without sorting them. For each move, including doing nothing, "
                "count the pictures that it leaves unchanged. The average of those counts is the number of orbits. "
                "For the three turns it gives ({readings} + 6 + 6) / 3 = {triangles}."
            ),
            _(
                "Why? Say there are m moves. Any two in a row make another of them, and each can be undone. Put a tick "
                "for each picture and each move that leaves it unchanged.\n\n"
                "1. Take a picture whose orbit has s pictures. Each move takes it to one of those s.\n"
                "2. Each of the s is reached by equally many moves. To see it, fix one move that reaches it. The moves "
                "that reach it are exactly those that leave our picture unchanged, each followed by that one.\n"
                "3. So m/s moves leave the picture unchanged, and its orbit gets s × m/s = m ticks.\n"
                "4. Every orbit gets m ticks. So all the ticks, divided by m, count the orbits."
            ),
            Number(
                "fixed-by-flip",
                _("One flip swaps the left and right corners. How many pictures does it leave unchanged?"),
                answer=BOX**2,
                out_of=[_READINGS],
                slips=[
                    Slip(BOX, _("Does the top corner have to match the other two?")),
                    Slip(BOX * (BOX - 1), _("Does the flip change a triple?")),
                ],
                nudge=_("Which corners must be equal? How many free choices does that leave?"),
                because=_(
                    "The top is free, and so is the matching pair: {fixed_by_flip}. There are three flips, so all six "
                    "moves give ({readings} + 2 × 6 + 3 × {fixed_by_flip}) / 6 = {box}."
                ),
            ),
            Formula(
                "turning-formula",
                _("Write a formula for the triangles up to turning, with n numbers."),
                answer="(n^3 + 2n)/3",
                slips=[
                    Slip("n^3/3", _("Is that a whole number for n = 2? What do the two turns leave unchanged?")),
                    Slip("(n^3 + n)/3", _("How many moves are there, besides doing nothing?")),
                    Slip("C(n + 2, 3)", _("That allows flips too. Which moves are allowed here?")),
                ],
                nudge=_("How many pictures does each of the three moves leave unchanged?"),
                because=_("Doing nothing leaves n³ pictures unchanged, and each turn leaves n."),
            ),
            Number(
                "square-tiles",
                _("Squares have a number from 0 to 5 in each corner. How many are there, up to turning?"),
                answer=sets.square_count(BOX),
                out_of=[BOX**4],
                slips=[
                    Slip(BOX**4 // 4, _("Does every square show four different pictures as it turns?")),
                    Slip(Fraction(BOX**4 + 3 * BOX, 4), _("Does a half turn change the square 1-2-1-2?")),
                ],
                nudge=_("How many pictures does each of the four turns leave unchanged?"),
                because=_("The four turns leave {square_fixed} unchanged, and a quarter of that is {squares}."),
            ),
        ],
    )
