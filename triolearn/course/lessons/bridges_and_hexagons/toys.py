"""Gaps, and the rim of a hexagon."""

from dataclasses import replace
from typing import ClassVar

from triolearn.counting import BOX, hexagons, sets
from triolearn.course.answers import Reply
from triolearn.course.lessons.corners import CORNERS, CornerToy, reading_in, showing
from triolearn.course.lessons.table_pieces import Fit, dial, disc, plus
from triolearn.course.stage import TRIANGLE, Piece, Slot, Stage, arc, centred
from triolearn.course.toy import Part, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import GREY, ORANGE, PALE, note
from triolearn.drawing.scene import Plane, board_scene, face
from triolearn.drawing.shapes import Dot, Line, Polygon, Scene, Shape, Spot, side_by_side
from triolearn.engine.board import Board
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.engine.tiles import Numbers, name_of, turns
from triolearn.play.rules.examples import example
from triolearn.puzzles.goals import FillGoal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import _

_GAP, _BESIDE_IT, _GAP_SIDE = (2, 2.2), (4.8, 1.6), 2.0
_CENTRE, _SPOKE = (3, 2.05), 1.5


class Gap(CornerToy):
    """The one tile with the gap's numbers waits beside it, and goes in when a turn makes it fit."""

    name = "gap"
    start: ClassVar[State] = showing((1, 3, 4)) | {"tried": []}  # The turns that the tile has been given.

    def parts(self, state: State) -> list[Part]:
        gap = reading_in(state)
        tile, way = sets.tile_with(gap), _way(state)
        fits, name = _read(gap, way) == gap, str(tile)
        label = _("Turn {tile}").format(tile=name_of(_read(gap, way)))
        spot = _GAP if fits else _BESIDE_IT
        pieces = [Piece("tile", centred(tile.numbers), spot, label, _GAP_SIDE, 120 * way, turns_by=120, reach=TRIANGLE)]
        labels = _("Top corner"), _("Right corner"), _("Left corner")
        for corner, words, (x, y) in zip(CORNERS, labels, TRIANGLE, strict=True):
            pieces.append(dial(corner, state[corner], (_GAP[0] + 2.7 * x, _GAP[1] + 2.7 * y), words))
        hole = [(_GAP[0] + _GAP_SIDE * x, _GAP[1] + _GAP_SIDE * y) for x, y in TRIANGLE]
        told = _("A gap that reads {numbers} clockwise").format(numbers=name_of(gap))
        backdrop = [Polygon(hole, PALE, GREY, 0.03, dashed=True)]
        stage = Stage("gap", f"{told}. {label}", 3.55, pieces, backdrop=backdrop)
        if fits:
            return [stage, Reply("right", _("{tile} fills this gap.").format(tile=name))]
        if len({_first_way(gap), *state["tried"]}) < 3 or gap in turns(tile.numbers):
            return [stage, _("Tap the tile to turn it. Tap a number to change the gap.")]
        return [
            stage,
            Reply("wrong", _("Only {tile} has these numbers, and no turn of it fits. Why?").format(tile=name)),
        ]

    def changed(self, state: State, name: str) -> State:
        return {"tried": []}

    def turned(self, state: State, piece: str, steps: int) -> State:
        way = (_way(state) + steps) % 3
        return {"tried": [*(other for other in state["tried"] if other != way), way]}


def _read(gap: Numbers, way: int) -> Numbers:
    return turns(sets.tile_with(gap).numbers)[way]


def _first_way(gap: Numbers) -> int:
    """One turn short of matching the top corner, or all three."""
    return (max(range(3), key=lambda way: (_read(gap, way) == gap, _read(gap, way)[0] == gap[0])) - 1) % 3


def _way(state: State) -> int:
    way: int = [_first_way(reading_in(state)), *state["tried"]][-1]
    return way


class Rim(Toy):
    """The engine judges each tile of the ring as it is laid."""

    name = "rim"
    start: ClassVar[State] = {"centre": 0, "rim": [], "refused": None}

    def parts(self, state: State) -> list[Part]:
        centre, rim = state["centre"], state["rim"]
        fit, is_open = Fit(hexagons.CELLS, _CENTRE, (6, 6), _SPOKE), len(rim) < 6
        pieces = [fit.tile(laid) for laid in _board(centre, rim)]
        middle = dial("centre", centre, _CENTRE, _("Centre"))
        pieces.append(middle if len(rim) < 2 else replace(middle, shapes=plus((0, 0), 0.09)))
        for at, number in enumerate(rim):
            label = _("Take back {number}").format(number=number)
            placed = disc(f"rim {at}", number, _on_rim(at), 0.33)
            pieces.append(replace(placed, label=label, can_tap=True, comes_from=_in_tray(number)))
        slots = []
        if is_open:
            x, y = _on_rim(len(rim))
            slots = [Slot("next", [(x + dx, y + dy) for dx, dy in arc(0.45)], _("The next point of the rim"))]
            ask: list[Shape] = [Dot((0, 0), 0.33, look.GOLD), note(0, 0, "?", 0.4)]
            pieces.append(Piece("asked", ask, (x, y)))
            if (refused := state["refused"]) is not None:
                tried = disc(f"refused {refused}", refused, (x, y), 0.33)
                struck = [*tried.shapes, Line(arc(0.23), ORANGE, 0.05), Line(arc(0.23, 0.125, 0.625, 1), ORANGE, 0.035)]
                pieces.append(replace(tried, shapes=struck, comes_from=_in_tray(refused)))
        for number in range(BOX):
            spare = disc(str(number), number, _in_tray(number))
            pieces.append(replace(spare, label=str(number), can_tap=True, slots=["next"]) if is_open else spare)
        backdrop = fit.outlines(hexagons.CELLS, PALE, GREY)
        stage = Stage("hexagon", _described(centre, rim), 5, pieces, slots, backdrop)
        return [stage, self._reply(state)]

    def tapped(self, state: State, piece: str) -> State:
        if piece == "centre":
            return {"centre": (state["centre"] + 1) % BOX, "rim": [], "refused": None}
        if piece.startswith("rim"):
            return {"rim": state["rim"][: int(piece.split()[1])], "refused": None}
        rim = [*state["rim"], int(piece)]
        return {"refused": int(piece)} if _fault(state["centre"], rim) else {"rim": rim, "refused": None}

    def moved(self, state: State, piece: str, slot: str) -> State:
        return self.tapped(state, piece)

    def _reply(self, state: State) -> Reply | str:
        centre, rim = state["centre"], state["rim"]
        if state["refused"] is not None:
            told = _("Not {number}. {reason}")
            return Reply("wrong", told.format(number=state["refused"], reason=_fault(centre, [*rim, state["refused"]])))
        if len(rim) < 6:
            return _(
                "Tap a number for the point marked ?. Tap one on the rim to take it back, or the centre to change it."
            )
        closed = _("A hexagon! Times that its centre number is on its rim: {count}.")
        return Reply("right", closed.format(count=rim.count(centre)))


def _on_rim(at: int) -> Spot:
    x, y = Plane(Board()).spot(hexagons.RIM[at])
    return _CENTRE[0] + (_SPOKE + 0.36) * x, _CENTRE[1] + (_SPOKE + 0.36) * y


def _in_tray(number: int) -> Spot:
    return 0.6 + 0.96 * number, 4.5


def _described(centre: int, rim: list[int]) -> str:
    told = _("A hexagon with centre {centre}, and this rim so far: {rim}")
    return told.format(centre=centre, rim=", ".join(map(str, rim)))


def _board(centre: int, rim: list[int]) -> Board:
    return Board(hexagons.spoke(centre, rim, at) for at in range(6 if len(rim) == 6 else len(rim) - 1))


def _fault(centre: int, rim: list[int]) -> TriolearnError | None:
    try:
        _board(centre, rim)
    except TriolearnError as fault:
        return fault
    return None


def ring(centre: int, rim: list[int]) -> Scene:
    plane = Plane(Board())
    shapes = [shape for laid in _board(centre, rim) for shape in face(plane.triangle(laid.cell), laid.numbers)]
    spots = map(plane.spot, hexagons.RIM)
    shapes += [note(1.2 * x, 1.2 * y, number, 0.28) for (x, y), number in zip(spots, rim, strict=True)]
    return Scene(shapes, _described(centre, rim))


def bonuses() -> Scene:
    shown = [example(kind, DEFAULT_RULES) for kind in ("bridge", "hexagon")]
    scenes = [board_scene(each.board, each.move) for each in shown]
    return side_by_side(scenes, [_("A bridge"), _("A hexagon")])


def three_kinds_of_rim() -> Scene:
    rims = [0, 1, 2, 2, 4, 5], [0, 0, 1, 3, 3, 4], [0, 1, 4, 0, 2, 5]
    return side_by_side([ring(0, rim) for rim in rims], [_("one 0"), _("0s together"), _("0s apart")])


def smallest_hexagon() -> Puzzle:
    return Puzzle("smallest-hexagon", 2, Board(), sets.tiles(3), FillGoal(hexagons.CELLS))
