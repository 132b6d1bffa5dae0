"""Lesson 7: searching for fillings, and counting sides."""

from functools import cache
from random import Random
from typing import ClassVar

from triolearn.counting import BOX, shapes
from triolearn.course.answers import Reply
from triolearn.course.toy import Button, Buttons, Gallery, Part, Pick, State, Toy, number_pick
from triolearn.drawing.diagrams import ORANGE, arrow, empty_cells, lone, note, tile_at
from triolearn.drawing.scene import HEIGHT, board_scene, face
from triolearn.drawing.shapes import Scene
from triolearn.engine.board import Board
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import Numbers
from triolearn.text import _, ngettext, pgettext, written_number

_SHAPES = {
    "triangle-3": shapes.triangle(3),
    "triangle-4": shapes.triangle(4),
    "triangle-5": shapes.triangle(5),
    "hexagon-2": shapes.hexagon(2),
}
_PATIENCE = 100, 10_000, 1_000_000


class Search(Toy):
    name = "search"
    start: ClassVar[State] = {"shape": "triangle-3", "steps": _PATIENCE[0], "searched": False}

    def parts(self, state: State) -> list[Part]:
        names = {"triangle": _("Triangle {side}"), "hexagon": _("Hexagon {side}")}
        options = {key: names[key.split("-")[0]].format(side=key.split("-")[1]) for key in _SHAPES}
        return [
            Pick("shape", _("Shape, and the length of its side"), options),
            Pick("steps", _("Stop after so many steps"), {steps: written_number(steps) for steps in _PATIENCE}),
            Buttons("buttons", [Button("search", pgettext("button", "Search"), is_main=True)]),
            *self._outcome(state),
        ]

    def changed(self, state: State, name: str) -> State:
        return {"searched": False}

    def pressed(self, state: State, name: str) -> State:
        return {"searched": True}

    def _outcome(self, state: State) -> list[Part]:
        shape = _SHAPES[state["shape"]]
        empty = Scene(empty_cells(shape), _("An empty shape of {count} cells").format(count=len(shape)))
        if not state["searched"]:
            return [empty]
        line, is_finished = shapes.filling(shape, BOX, state["steps"])
        if line:
            return [Reply("right", _("Found one. Check a few of its corners.")), board_scene(Board(line))]
        if is_finished:
            return [Reply("kept", _("The search has tried every possibility, and found no filling.")), empty]
        return [Reply("waiting", _("The search ran out of steps, and has found nothing so far.")), empty]


class Sides(Toy):
    name = "sides"
    start: ClassVar[State] = {"from": 2, "to": 4}

    def parts(self, state: State) -> list[Part]:
        ends = state["from"], state["to"]
        galleries = []
        for start, end in dict.fromkeys([ends, ends[::-1]]):
            ways = shapes.with_side(BOX, start, end)
            title = _("Sides that run {start}→{end} clockwise: {count}").format(start=start, end=end, count=len(ways))
            galleries.append(Gallery(title, list(map(_with_arrow, ways))))
        return [number_pick("from", _("From"), range(BOX)), number_pick("to", _("To"), range(BOX)), *galleries]


def _with_arrow(way: Numbers) -> Scene:
    return Scene([*tile_at(way), *arrow((0.7, 0.06), (1.06, 0.68), ORANGE)], lone(way).description)


class Layouts(Toy):
    name = "layouts"
    start: ClassVar[State] = {"tries": 1, "last": None, "best": None}

    def parts(self, state: State) -> list[Part]:
        best = _best(state)
        tried = ngettext(
            "After {tries} try, this is your best. Hexagons: {hexagons}. Perimeter: {perimeter}.",
            "After {tries} tries, this is your best. Hexagons: {hexagons}. Perimeter: {perimeter}.",
            state["tries"],
        )
        hexagons, perimeter = shapes.hexagons_in(best.cells), shapes.perimeter(best.cells)
        last = [] if state["last"] is None else [_("Hexagons in the last try: {count}").format(count=state["last"])]
        return [
            Buttons("buttons", [Button("try", _("Try another layout"), is_main=True)]),
            *last,
            tried.format(tries=state["tries"], hexagons=hexagons, perimeter=perimeter),
            board_scene(best),
        ]

    def pressed(self, state: State, name: str) -> State:
        new = shapes.whole_layout(BOX, Random())
        best = max(_best(state), new, key=lambda board: shapes.hexagons_in(board.cells))
        kept = [placement.to_json() for placement in best]
        return {"tries": state["tries"] + 1, "last": shapes.hexagons_in(new.cells), "best": kept}


def _best(state: State) -> Board:
    return Board(map(Placement.from_corners, state["best"])) if state["best"] else _first_layout()


@cache
def _first_layout() -> Board:
    return shapes.whole_layout(BOX, Random(1))


def best_known() -> Scene:
    return board_scene(shapes.best_known_layout())


def hexagon_in_triangle() -> Scene:
    told = _("A triangle of side 6, with a hexagon of side 2 marked inside it")
    return Scene(empty_cells(shapes.triangle(6), shapes.hexagon(2, (2, 2))), told)


def shared_side() -> Scene:
    """Two tiles drawn apart, so that both readings of the side between them show."""
    lower = face([(0, 1.65), (1, 1.65), (0.5, 1.65 + HEIGHT)], (4, 2, 3))
    drawn = [*tile_at((0, 2, 4)), *lower, *arrow((0.9, 1.1), (0.1, 1.1), ORANGE), *arrow((0.1, 1.42), (0.9, 1.42))]
    drawn += [note(1.5, 1.1, "2→4", colour=ORANGE), note(1.5, 1.42, "4→2")]
    return Scene(drawn, _("Two tiles that can share a side. One reads it 2→4 clockwise, and the other 4→2."))


def parallelogram() -> Scene:
    return Scene(empty_cells(shapes.parallelogram(7, 4)), _("A parallelogram with sides 7 and 4"))
