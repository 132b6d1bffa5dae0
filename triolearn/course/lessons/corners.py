"""Choosing a triangle by its three corners, which several toys do."""

from triolearn.counting import BOX
from triolearn.course.stage import TRIANGLE, Piece, arc, centred
from triolearn.course.toy import State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE
from triolearn.drawing.shapes import Dot, Line, Polygon, Shape, Spot
from triolearn.engine.tiles import Numbers, flipped, name_of, turns
from triolearn.text import _

CORNERS = "top", "right", "left"  # Clockwise.

_TURN_SIGN: list[Shape] = [
    Dot((0, 0), 0.115, BLUE),
    Line(arc(0.06, 0.2, 1), look.WHITE, 0.018),
    Polygon([(-0.003, -0.095), (0.045, -0.058), (-0.003, -0.023)], look.WHITE),
]


class CornerToy(Toy):
    """A toy whose state holds a triangle, as `showing` gives it. It tells `changed` of a corner's new number."""

    def numbers(self, state: State) -> int:
        return BOX

    def tapped(self, state: State, piece: str) -> State:
        if piece == "flip":
            return showing(flipped(reading_in(state))) | {"flipped": not state.get("flipped")}
        corner = {piece: (state[piece] + 1) % self.numbers(state)}
        return corner | self.changed(state | corner, piece)

    def turned(self, state: State, piece: str, steps: int) -> State:
        turn = state.get("turn", 0) + (-steps if state.get("flipped") else steps)
        return showing(turns(reading_in(state))[steps % 3]) | {"turn": turn % 3}


def corner_tile(state: State, at: Spot, size: float = 2.8, *, turns_too: bool = False) -> list[Piece]:
    """A large tile, and its three corners to tap. The state also keeps how it was turned, so that this is seen."""
    reading, turn, is_flipped = reading_in(state), state.get("turn", 0), bool(state.get("flipped"))
    unturned = turns(flipped(reading) if is_flipped else reading)[-turn]
    label = _("Turn {tile}").format(tile=name_of(reading)) if turns_too else ""
    step = 120 if turns_too else 0
    tile = Piece("tile", centred(unturned), at, label, size, 120 * turn, is_flipped, turns_by=step, reach=TRIANGLE)
    return [tile, *([Piece("knob", _TURN_SIGN, at, size=size)] if turns_too else []), *corners(state, at, size)]


def corners(state: State, at: Spot, size: float) -> list[Piece]:
    """The corners alone, each marked with a plus, for a triangle whose middle is `at`."""
    labels = _("Top corner"), _("Right corner"), _("Left corner")
    pieces = []
    for name, label, (x, y) in zip(CORNERS, labels, TRIANGLE, strict=True):
        x, y = x * size, y * size
        plus = [Line([(x - dx, y - dy), (x + dx, y + dy)], look.WHITE, 0.04) for dx, dy in ((0.09, 0), (0, 0.09))]
        reach = [(0.7 * x + dx, 0.7 * y + dy) for dx, dy in arc(0.25 * size)]
        told = f"{label}: {state[name]}"
        pieces.append(Piece(name, [Dot((x, y), 0.17, BLUE), *plus], at, told, can_tap=True, reach=reach))
    return pieces


def mirror_line(at: Spot, size: float = 2.8) -> tuple[Line, Piece]:
    """The line over which the tile whose middle is `at` flips, and the handle at its foot."""
    x, foot = at[0], at[1] + 0.29 * size + 0.5
    halves: list[Shape] = [
        Polygon([(0.05 * side, -0.19), (0.05 * side, 0.15), (0.24 * side, 0.15)], fill, look.WHITE, 0.03)
        for side, fill in ((-1, look.WHITE), (1, None))
    ]
    handle = Piece("flip", [Dot((0, 0), 0.36, BLUE), *halves], (x, foot), _("Flip"), can_tap=True, reach=arc(0.44))
    return Line([(x, at[1] - 0.58 * size - 0.3), (x, foot)], BLUE, 0.03, dashed=True), handle


def reading_in(state: State) -> Numbers:
    return state["top"], state["right"], state["left"]


def showing(reading: Numbers) -> State:
    return dict(zip(CORNERS, reading, strict=True))


def zero_to(n: int) -> str:
    return _("0 to {largest}").format(largest=n - 1)
