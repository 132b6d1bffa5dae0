"""The worth of drawing, beside that of placing now."""

from typing import ClassVar

from triolearn.counting import chances
from triolearn.course.lessons.table_pieces import bar, caption
from triolearn.course.stage import TRIANGLE, Piece, Stage, rectangle
from triolearn.course.toy import Part, Slider, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, PALE, note
from triolearn.drawing.shapes import Line, Polygon, Shape
from triolearn.text import _, ngettext, written_number

_MOST_WANTED, _MOST_UNSEEN, _ACROSS = 5, 50, 10
_TOP, _TALL = 0.45, 1.5  # The room for the bars.


class Gamble(Toy):
    name = "gamble"
    start: ClassVar[State] = {"unseen": 30, "wanted": 1, "prize": 54, "now": 7}

    def parts(self, state: State) -> list[Part]:
        return [
            _unseen(state["unseen"], state["wanted"]),
            _("Tap 6 to 50 for how many tiles you have not seen, and 1 to 5 for how many earn the prize."),
            _plans(state),
            Slider("prize", _("The prize"), 40, 85),
            Slider("now", _("Points for placing now"), 0, 15),
        ]

    def tapped(self, state: State, piece: str) -> State:
        return {"wanted" if int(piece) <= _MOST_WANTED else "unseen": int(piece)}


def _unseen(unseen: int, wanted: int) -> Stage:
    all_told, gold_told = _("Tiles you have not seen"), _("Of those, tiles that earn the prize")
    pieces = []
    for count in range(1, _MOST_UNSEEN + 1):
        row, column = divmod(count - 1, _ACROSS)
        fill = look.GOLD if count <= wanted else BLUE if count <= unseen else PALE
        number = note(0, 0.06, count, 0.33, look.WHITE if fill == BLUE else look.INK)
        drawn: list[Shape] = [Polygon(TRIANGLE, fill), number]
        label = f"{gold_told if count <= _MOST_WANTED else all_told}: {count}"
        spot, reach = (0.39 + 0.58 * column, 0.45 + 0.54 * row), rectangle(-0.5, -0.6, 1, 0.93)
        pieces.append(Piece(str(count), drawn, spot, label, 0.58, can_tap=True, reach=reach))
    told = f"{all_told}: {unseen}. {gold_told}: {wanted}."
    return Stage("unseen", told, 2.95, pieces, title=told)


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
