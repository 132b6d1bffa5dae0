"""The teacher's guide to lesson 3."""

from triolearn.counting import BOX, sets
from triolearn.course.guide import Guide
from triolearn.course.outline import with_figures

_ = with_figures(
    readings=BOX**3,
    triangles=sets.triangle_count(BOX),
    box=sets.tile_count(BOX),
    third=BOX**3 // 3,
    sixth=BOX**3 // 6,
    small=sets.triangle_count(3),
    small_box=sets.tile_count(3),
)


def guide() -> Guide:
    return Guide(
        aim=_(
            "Students see that a count depends on what is taken as the same, and get {readings}, {triangles} and {box} "
            "from orbits of different sizes."
        ),
        ages=(13, 18),
        needs=_("the size of the box, how to multiply choices, and what rotations and reflections are."),
        curriculum=_(
            "England GCSE N5. Common Core HSS-CP.B.9. IB Analysis and Approaches AHL 1.10. Burnside's lemma goes "
            "beyond all three."
        ),
        launch=(
            6,
            _(
                "Show 0-0-1 in two positions, and 0-1-2 beside its mirror image. Vote: same or different? Do step 1 "
                "together."
            ),
        ),
        explore=(
            28,
            _(
                "Pairs work through steps 2 to 4. When somebody gets {third}, stop the class, and ask everyone to turn "
                "a triple."
            ),
        ),
        discuss=(
            11,
            _(
                "Have three students argue for {readings}, {triangles} and {box}. Make a table of orbit sizes. End "
                "with "
                "the exit question."
            ),
        ),
        ask=[
            _("When is it safe to divide?"),
            _("Can an orbit under turning have just two pictures? Why not?"),
            _("Could the makers have chosen the other twenty? What would change?"),
        ],
        mistakes=[
            _("{third} or {sixth}: dividing as if all orbits were one size."),
            _("Believing that a flip changes 1-1-5. Flip one, and turn it back."),
            _("Reading a tile that points down anticlockwise. Trace it with a finger."),
        ],
        support=_("Use 0 to 2, where all 27 pictures can be drawn and ringed into orbits."),
        extension=_("Step 5 proves Burnside's lemma, and applies it to squares. It can fill a lesson of its own."),
        exit_question=_("With 0, 1 and 2, how many triangles are there up to turning? Which is not a tile?"),
        exit_answer=_("(27 − 3)/3 + 3 = {small}. The one that reads 0-2-1 clockwise."),
        paper=_(
            "Draw a triangle on the desk, lay a tile on it, and record each picture as the tile turns. For flips, use "
            "tracing paper or a mirror. Then search a paper set for the mirror image of 0-1-2."
        ),
    )
