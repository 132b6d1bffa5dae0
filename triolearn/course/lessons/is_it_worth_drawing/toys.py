"""The worth of drawing, beside that of placing now."""

from typing import ClassVar

from triolearn.counting import chances
from triolearn.course.lessons.table_pieces import bar, caption, in_strips
from triolearn.course.stage import TRIANGLE, Piece, Stage
from triolearn.course.toy import Part, Slider, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, PALE, note
from triolearn.drawing.shapes import Line, Polygon, Shape
from triolearn.text import _, ngettext, written_number

_MOST_WANTED, _MOST_UNSEEN = 5, 48
_TOP, _TALL = 0.45, 1.5  # The room for the bars.


class Gamble(Toy):
    name = "gamble"
    start: ClassVar[State] = {"unseen": 30, "wanted": 1, "prize": 54, "now": 7}

    def parts(self, state: State) -> list[Part]:
        return [
            _unseen(state["unseen"], state["wanted"]),
            _("Tap a place to end the row there. Tap one of the first five to change how many earn the prize."),
            _plans(state),
            Slider("prize", _("The prize"), 40, 85),
            Slider("now", _("Points for placing now"), 0, 15),
        ]

    def tapped(self, state: State, piece: str) -> State:
        return {"wanted" if int(piece) <= _MOST_WANTED else "unseen": int(piece)}


def _unseen(unseen: int, wanted: int) -> Stage:
    all_told, gold_told = _("Tiles you have not seen"), _("Of those, tiles that earn the prize")
    pieces = []
    for count, (spot, turn) in enumerate(in_strips(_MOST_UNSEEN, 16, (0.5, 0.5), 0.67), 1):
        fill = look.GOLD if count <= wanted else BLUE if count <= unseen else PALE
        drawn: list[Shape] = [
            Polygon(TRIANGLE, fill),
            note(0, 0, count, 0.32, look.WHITE if fill == BLUE else look.INK),
        ]
        label = f"{gold_told if count <= _MOST_WANTED else all_told}: {count}"
        size = 0.62 if count <= unseen else 0.54
        pieces.append(Piece(str(count), drawn, spot, label, size, turn, can_tap=True, reach=TRIANGLE))
    told = f"{all_told}: {unseen}. {gold_told}: {wanted}."
    return Stage("unseen", told, 2, pieces, title=told)


def _plans(state: State) -> Stage:
    position = state["wanted"], state["unseen"], state["prize"], state["now"]
    worth = [float(chances.worth_of_drawing(*position, draws)) for draws in range(4)]
    high, low = max(*worth, 10), min(*worth, 0)
    scale = _TALL / (high - low)
    ground = _TOP + high * scale
    pieces, told = [Piece("zero", [Line([(0.3, 0), (5.7, 0)], GREY, 0.02)], (0, ground))], []
    for draws, value in enumerate(worth):
        plan = ngettext("up to {count} draw", "up to {count} draws", draws).format(count=draws)
        plan, points, x = plan if draws else _("place now"), written_number(value, 1), 0.9 + 1.4 * draws
        told.append(f"{plan}: {points}")
        first, last = plan.rpartition(" ")[::2]
        pieces += [
            bar(
                f"bar {draws}",
                (x, ground),
                0.9,
                value * scale,
                ORANGE if value == max(worth) else look.NUMBER_COLOURS[1],
            ),
            caption(f"points {draws}", points, (x, ground - max(value, 0) * scale - 0.2)),
            Piece(f"plan {draws}", [note(0, 0, first, 0.23), note(0, 0.27, last, 0.23)], (x, _TOP + _TALL + 0.25)),
        ]
    return Stage("plans", "; ".join(told), 2.75, pieces, title=_("Expected points"))
