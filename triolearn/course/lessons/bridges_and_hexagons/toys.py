"""Lesson 6: gaps, and the rim of a hexagon."""

from typing import ClassVar

from triolearn.counting import BOX, hexagons, sets
from triolearn.course.answers import Reply
from triolearn.course.lessons.corners import corner_picks, reading_in, showing
from triolearn.course.toy import Button, Buttons, Part, State, Toy, number_pick
from triolearn.drawing import look
from triolearn.drawing.diagrams import GREY, PALE, arrow, empty_cells, note, tile_at, upright
from triolearn.drawing.scene import Plane, board_scene, face
from triolearn.drawing.shapes import Polygon, Scene, Shape, side_by_side
from triolearn.engine.board import Board
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.engine.tiles import TILE_BY_READING, name_of, turns
from triolearn.play.rules.examples import example
from triolearn.puzzles.goals import FillGoal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import _


class Gap(Toy):
    name = "gap"
    start: ClassVar[State] = showing((1, 3, 4))

    def parts(self, state: State) -> list[Part]:
        gap = reading_in(state)
        tile = sets.tile_with(gap)
        shapes: list[Shape] = [Polygon(upright(), PALE, GREY, 0.025, dashed=True)]
        spots = (0.5, -0.17), (1.14, 0.95), (-0.14, 0.95)
        shapes += [note(x, y, number, 0.28) for (x, y), number in zip(spots, gap, strict=True)]
        nearest = max(turns(tile.numbers), key=lambda way: (way == gap, way[0] == gap[0]))
        shapes += [*arrow((1.9, 0.45), (1.3, 0.45)), *tile_at(nearest, 1.9)]
        if gap in TILE_BY_READING:
            reply = Reply("right", _("{tile} fills this gap.").format(tile=tile))
        else:
            reply = Reply("wrong", _("Only {tile} has these numbers, and no turn of it fits. Why?").format(tile=tile))
        told = _("A gap that reads {numbers} clockwise").format(numbers=name_of(gap))
        return [Scene(shapes, told), reply, *corner_picks(BOX)]


class Rim(Toy):
    """The engine judges each tile of the ring as it is laid."""

    name = "rim"
    start: ClassVar[State] = {"centre": 0, "rim": [], "refused": None}

    def parts(self, state: State) -> list[Part]:
        centre, rim = state["centre"], state["rim"]
        numbers = [Button(str(number), str(number)) for number in range(BOX)] if len(rim) < 6 else []
        return [
            number_pick("centre", _("Centre"), range(BOX)),
            ring(centre, rim),
            self._reply(state),
            Buttons("numbers", numbers),
            Buttons("buttons", [Button("undo", _("Undo")), Button("clear", _("Start again"))]),
        ]

    def changed(self, state: State, name: str) -> State:
        return {"rim": [], "refused": None}

    def pressed(self, state: State, name: str) -> State:
        if name in ("undo", "clear"):
            return {"rim": state["rim"][:-1] if name == "undo" else [], "refused": None}
        rim = [*state["rim"], int(name)]
        return {"refused": int(name)} if _fault(state["centre"], rim) else {"rim": rim, "refused": None}

    def _reply(self, state: State) -> Reply | str:
        centre, rim = state["centre"], state["rim"]
        if state["refused"] is not None:
            told = _("Not {number}. {reason}")
            return Reply("wrong", told.format(number=state["refused"], reason=_fault(centre, [*rim, state["refused"]])))
        if len(rim) < 6:
            return _("Choose the number for the point marked ?. The rim is built clockwise.")
        closed = _("A hexagon! Times that its centre number is on its rim: {count}.")
        return Reply("right", closed.format(count=rim.count(centre)))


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
    shapes = empty_cells(hexagons.CELLS)
    shapes += [shape for laid in _board(centre, rim) for shape in face(plane.triangle(laid.cell), laid.numbers)]
    for at, point in enumerate(hexagons.RIM):
        x, y = plane.spot(point)
        label = rim[at] if at < len(rim) else "?" if at == len(rim) else "·"
        shapes.append(note(1.2 * x, 1.2 * y, label, 0.28, look.INK if at <= len(rim) else GREY))
    if len(rim) < 2:
        shapes += [note(0, -0.04, "●", 1, look.NUMBER_COLOURS[centre]), note(0, 0, centre, 0.3)]
    told = _("A hexagon with centre {centre}, and this rim so far: {rim}")
    return Scene(shapes, told.format(centre=centre, rim=", ".join(map(str, rim))))


def bonuses() -> Scene:
    shown = [example(kind, DEFAULT_RULES) for kind in ("bridge", "hexagon")]
    scenes = [board_scene(each.board, each.move) for each in shown]
    return side_by_side(scenes, [_("A bridge"), _("A hexagon")])


def three_kinds_of_rim() -> Scene:
    rims = [0, 1, 2, 2, 4, 5], [0, 0, 1, 3, 3, 4], [0, 1, 4, 0, 2, 5]
    return side_by_side([ring(0, rim) for rim in rims], [_("one 0"), _("0s together"), _("0s apart")])


def smallest_hexagon() -> Puzzle:
    return Puzzle("smallest-hexagon", 2, Board(), sets.tiles(3), FillGoal(hexagons.CELLS))
