"""The worth of drawing, beside that of placing now."""

from fractions import Fraction
from typing import ClassVar

from triolearn.counting import chances
from triolearn.course.toy import Part, Slider, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import GREY, ORANGE, box, note
from triolearn.drawing.shapes import Line, Scene, Shape
from triolearn.text import _, ngettext, written_number


class Gamble(Toy):
    name = "gamble"
    start: ClassVar[State] = {"unseen": 30, "wanted": 1, "prize": 54, "now": 7}

    def parts(self, state: State) -> list[Part]:
        worth = [
            chances.worth_of_drawing(state["wanted"], state["unseen"], state["prize"], state["now"], draws)
            for draws in range(4)
        ]
        return [
            Slider("unseen", _("Tiles you have not seen"), 8, 48),
            Slider("wanted", _("Of those, tiles that earn the prize"), 1, 5),
            Slider("prize", _("The prize"), 40, 85),
            Slider("now", _("Points for placing now"), 0, 15),
            _plans(worth),
        ]


def _plans(worth: list[Fraction]) -> Scene:
    shapes: list[Shape] = [note(1, -0.45, _("Expected points")), Line([(1, -0.2), (1, 1.55)], GREY, 0.02)]
    labels = []
    for draws, value in enumerate(worth):
        plan = ngettext("up to {count} draw", "up to {count} draws", draws).format(count=draws)
        plan, points = plan if draws else _("place now"), written_number(float(value), 1)
        labels.append(f"{plan}: {points}")
        length, y = float(value) / 25, 0.45 * draws
        colour = ORANGE if value == max(worth) else look.NUMBER_COLOURS[1]
        shapes += [note(-0.07 * len(plan) + 0.2, y, plan), box(1, y - 0.14, length, 0.28, colour)]
        shapes.append(note(1.4 + max(length, 0), y, points))
    return Scene([*shapes, Line([(3.9, 0), (3.9, 0)], "#ffffff", 0)], "; ".join(labels))
