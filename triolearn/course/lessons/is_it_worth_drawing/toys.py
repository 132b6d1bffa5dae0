"""One turn to try again and again, and the worth of drawing beside that of placing now."""

from random import Random
from typing import ClassVar

from triolearn.counting import chances
from triolearn.course.lessons.table_pieces import bar, caption
from triolearn.course.stage import TRIANGLE, Piece, Stage, centred, mat, rectangle
from triolearn.course.toy import Button, Buttons, Part, Slider, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, PALE, note
from triolearn.drawing.shapes import Dot, Line, Polygon, Shape
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.text import _, filled, ngettext, written_number

UNSEEN, PRIZE, NOW = 40, 54, 7
_WANTED, _IN_HAND, _DRAWS, _TURNS_SHOWN = (0, 1, 3), (1, 2, 4), 3, 10
_MOST_WANTED, _MOST_UNSEEN, _ACROSS = 5, 50, 10
_TOP, _TALL = 0.45, 1.5  # The room for the bars.


def turn_task() -> str:
    return _("Play that turn ten times, in the way that you chose. Does your average beat 7? Does your neighbour's?")


class Turn(Toy):
    """Whether a tile is the wanted one is settled as it is tapped, so no hidden place is kept."""

    name = "turn"
    start: ClassVar[State] = {"drawn": [], "found": False, "turns": 0, "total": 0, "last": []}

    def parts(self, state: State) -> list[Part]:
        drawn, found, turns = state["drawn"], state["found"], state["turns"]
        may_draw, pieces = not found and len(drawn) < _DRAWS, []
        for at in range(UNSEEN):
            row, column = divmod(at, _ACROSS)
            spot, reach = (0.39 + 0.58 * column, 0.45 + 0.54 * row), rectangle(-0.5, -0.6, 1, 0.93)
            if at not in drawn:
                label = _("Draw tile {number}").format(number=at + 1)
                shapes = [Polygon(TRIANGLE, BLUE if may_draw else PALE)]
                pieces.append(Piece(str(at), shapes, spot, label, 0.58, can_tap=may_draw, reach=reach))
            elif found and at == drawn[-1]:
                pieces.append(
                    Piece("place prize", centred(_WANTED), (5.2, 3.2), _("Place now"), can_tap=True, comes_from=spot)
                )
            else:
                missed: list[Shape] = [Polygon(TRIANGLE, PALE), note(0, 0, "×", 0.4)]
                pieces.append(Piece(str(at), missed, (2.6 + 0.85 * drawn.index(at), 3.2), size=0.8))
        pieces.append(Piece("place", centred(_IN_HAND), (0.8, 3.2), _("Place now"), can_tap=not found))
        title = _("Tap a blue tile to draw it, or your own to place it.")
        told = _("There it is! Tap it to close the hexagon.") if found else _("No luck. Place your tile.")
        for at, score in enumerate(state["last"]):
            chip: list[Shape] = [
                Dot((0, 0), 0.26, look.GOLD if score > NOW else PALE),
                note(0, 0, written_number(score), 0.25),
            ]
            pieces.append(Piece(f"score {turns - len(state['last']) + at}", chip, (0.39 + 0.58 * at, 4.05)))
        shown: list[Part] = [
            Stage("turn", title, 4.4, pieces, backdrop=[mat(0, 2.45, 6, 1.2)], title=title),
            turn_task() if may_draw else told,
        ]
        if turns:
            average = _("Turns: {turns}. Your average score: {average:.1f}.")
            shown.append(filled(average, turns=turns, average=state["total"] / turns))
            shown.append(Buttons("buttons", [Button("clear", _("Start again"))]))
        return shown

    def tapped(self, state: State, piece: str) -> State:
        drawn = state["drawn"]
        if piece.isdecimal():
            return {"drawn": [*drawn, int(piece)], "found": Random().randrange(UNSEEN - len(drawn)) == 0}
        score = (PRIZE if state["found"] else NOW) - DEFAULT_RULES.draw_penalty * len(drawn)
        last = [*state["last"], score][-_TURNS_SHOWN:]
        return self.start | {"turns": state["turns"] + 1, "total": state["total"] + score, "last": last}

    def pressed(self, state: State, name: str) -> State:
        return self.start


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
