"""Searching for fillings, and counting sides."""

from collections import Counter
from functools import cache
from random import Random
from typing import ClassVar

from triolearn.counting import BOX, sets, shapes
from triolearn.course.answers import Reply
from triolearn.course.lessons.table_pieces import WORDS, Fit, caption, dial
from triolearn.course.stage import WIDTH, Piece, Stage, arc, centred, rectangle
from triolearn.course.toy import Button, Buttons, Part, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, PALE, arrow, empty_cells, note, tile_at
from triolearn.drawing.scene import HEIGHT, board_scene, face
from triolearn.drawing.shapes import Line, Polygon, Scene, Shape, Spot
from triolearn.engine.board import Board
from triolearn.engine.grid import corners_of
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import Numbers, name_of
from triolearn.text import _, ngettext, written_number

_SHAPES = {
    "triangle-3": shapes.triangle(3),
    "triangle-4": shapes.triangle(4),
    "triangle-5": shapes.triangle(5),
    "hexagon-2": shapes.hexagon(2),
}
_PATIENCE = 100, 10_000, 1_000_000


class Search(Toy):
    """A tap searches a shape briefly, and each further tap searches it for longer."""

    name = "search"
    start: ClassVar[State] = {"shape": "triangle-3", "steps": _PATIENCE[0], "searched": False}

    def parts(self, state: State) -> list[Part]:
        shape, name = _SHAPES[state["shape"]], _shape_name(state["shape"])
        line, is_finished = shapes.filling(shape, BOX, state["steps"]) if state["searched"] else (None, False)
        fit = Fit(shape, (3, 3.35), (5.6, 3.6))
        pieces = [_small_shape(key, 0.75 + 1.5 * at, key == state["shape"]) for at, key in enumerate(_SHAPES)]
        pieces += [fit.tile(laid, comes_from=(3, 5)) for laid in line or ()]
        more = _("Search for up to {steps} steps").format(steps=written_number(_next_steps(state)))
        if not is_finished:
            half = 0.07 * len(more)
            sign: list[Shape] = [
                Polygon(rectangle(-half, -0.1, 2 * half, 0.2), BLUE, BLUE, 0.5),
                note(0, 0, more, WORDS, look.WHITE),
            ]
            pieces.append(Piece("table", sign, (3, 3.8), more, can_tap=True, reach=rectangle(-2.8, -2.3, 5.6, 3.7)))
        told = f"{name}: {', '.join(str(laid.tile) for laid in line)}" if line else name
        stage = Stage("shapes", told, 5.3, pieces, backdrop=fit.outlines(shape, PALE, GREY))
        if line:
            return [stage, Reply("right", _("Found one. Check a few of its corners."))]
        if is_finished:
            return [stage, Reply("kept", _("The search has tried every possibility, and found no filling."))]
        if not state["searched"]:
            return [stage, _("Tap a shape to search it.")]
        gave_up = _("The search ran out after {steps} steps, and has found nothing so far.")
        return [stage, Reply("waiting", gave_up.format(steps=written_number(state["steps"])))]

    def tapped(self, state: State, piece: str) -> State:
        if piece in ("table", state["shape"]):
            return {"steps": _next_steps(state), "searched": True}
        return {"shape": piece, "steps": _PATIENCE[0], "searched": True}


def _next_steps(state: State) -> int:
    return _PATIENCE[min(_PATIENCE.index(state["steps"]) + state["searched"], len(_PATIENCE) - 1)]


def _shape_name(key: str) -> str:
    kind, side = key.split("-")
    return (_("Triangle {side}") if kind == "triangle" else _("Hexagon {side}")).format(side=side)


def _small_shape(key: str, x: float, is_chosen: bool) -> Piece:
    shape, name = _SHAPES[key], _shape_name(key)
    fill = look.GOLD if is_chosen else look.NUMBER_COLOURS[1]
    drawn = [*Fit(shape, (0, 0), (1.2, 1), 0.2).outlines(shape, fill, look.INK, 0.012), note(0, 0.65, name, 0.21)]
    return Piece(key, drawn, (x, 0.58), name, can_tap=True, reach=rectangle(-0.72, -0.52, 1.44, 1.38))


class Sides(Toy):
    """Two rows of tiles face each other, each with the side that it could share."""

    name = "sides"
    start: ClassVar[State] = {"from": 2, "to": 4}

    def parts(self, state: State) -> list[Part]:
        start, end = state["from"], state["to"]
        along, back = shapes.with_side(BOX, start, end), shapes.with_side(BOX, end, start)
        counts = {(start, end): len(along), (end, start): len(back)}
        told = [
            _("Sides that run {start}→{end} clockwise: {count}").format(start=first, end=last, count=count)
            for (first, last), count in counts.items()
        ]
        # So that no tile faces itself.
        back.sort(key=lambda way: (way[2] != start, way[2] != end))
        along.sort(key=lambda way: (way[2] != end, way[2] != start))
        if start == end:  # These sides meet each other.
            back, along = along[: len(along) // 2], along[len(along) // 2 :]
        pieces = [dial("from", start, (1.6, 0.65), _("From")), dial("to", end, (4.4, 0.65), _("To"))]
        colour, seen = BLUE if start != end else ORANGE, Counter[str]()
        left = 3 - 0.48 * (max(len(back), len(along)) - 1)
        for ways, y, turn, shade in (back, 2.45, 0, colour), (along, 3.4, 180, ORANGE):
            pieces += [_with_arrow(way, (left + 0.96 * at, y), turn, shade, seen) for at, way in enumerate(ways)]
        pieces.append(caption("along", f"{start}→{end}: {counts[start, end]}", (3, 4.3), ORANGE, 0.32))
        if start != end:
            pieces.append(caption("back", f"{end}→{start}: {len(back)}", (3, 1.5), BLUE, 0.32))
        arrows = [*arrow((3.8, 0.52), (2.2, 0.52), colour), *arrow((2.2, 0.8), (3.8, 0.8), ORANGE)]
        title = _("Sides that run each way, clockwise")
        return [
            Stage("rows", ". ".join(told), 4.65, pieces, backdrop=arrows, title=title),
            _("Tap a number to change it."),
        ]

    def tapped(self, state: State, piece: str) -> State:
        return {piece: (state[piece] + 1) % BOX}


def _with_arrow(way: Numbers, at: Spot, turn: int, colour: str, seen: Counter[str]) -> Piece:
    """Before it is turned, the side that `way` starts with is at its foot."""
    tile = str(sets.tile_with(way))
    seen[tile] += 1
    drawn = [*centred((way[2], way[0], way[1])), *arrow((0.36, 0.4), (-0.36, 0.4), colour)]
    return Piece(f"{tile} {seen[tile]}", drawn, at, name_of(way), 0.92, turn)


class Layouts(Toy):
    name = "layouts"
    start: ClassVar[State] = {"tries": 1, "last": None, "best": None, "shown": None}  # With none, the best is shown.

    def parts(self, state: State) -> list[Part]:
        best = _best(state)
        shown = _board(state["shown"]) if state["shown"] else best
        tried = ngettext(
            "After {tries} try, this is your best. Hexagons: {hexagons}. Perimeter: {perimeter}.",
            "After {tries} tries, this is your best. Hexagons: {hexagons}. Perimeter: {perimeter}.",
            state["tries"],
        )
        if state["shown"]:
            tried = _("Try {tries}. Hexagons: {hexagons} (your best: {best}). Perimeter: {perimeter}.")
        figures = {"hexagons": shapes.hexagons_in(shown.cells), "perimeter": shapes.perimeter(shown.cells)}
        told = tried.format(tries=state["tries"], best=shapes.hexagons_in(best.cells), **figures)
        fit, another = Fit(shown.cells, (3, 2.2), (5.8, 4.2), may_turn=True), _("Try another layout")
        pieces = [
            *map(fit.tile, sorted(shown, key=lambda laid: str(laid.tile))),
            *_hexagons(shown, fit, state["tries"]),
        ]
        pieces.append(Piece("table", [], label=another, can_tap=True, reach=rectangle(0, 0, WIDTH, 4.4)))
        buttons = [Button("try", another, is_main=True), *([Button("best", _("Show my best"))] * bool(state["shown"]))]
        return [Stage("layout", told, 4.4, pieces, title=told), Buttons("buttons", buttons)]

    def tapped(self, state: State, piece: str) -> State:
        new = shapes.whole_layout(BOX, Random())
        count, laid = shapes.hexagons_in(new.cells), [placement.to_json() for placement in new]
        is_best = count > shapes.hexagons_in(_best(state).cells)
        kept = {"best": laid, "shown": None} if is_best else {"shown": laid}
        return {"tries": state["tries"] + 1, "last": count} | kept

    def pressed(self, state: State, name: str) -> State:
        return {"shown": None} if name == "best" else self.tapped(state, name)


def _hexagons(board: Board, fit: Fit, tries: int) -> list[Piece]:
    """A ring round the middle of each."""
    spots = {
        point: spot
        for cell in board.cells
        for point, spot in zip(corners_of(cell), fit.triangle(cell), strict=True)
        if board.tiles_at(point) == 6
    }
    ring = [Line(arc(0.52), ORANGE, 0.09)]
    return [Piece(f"hexagon {tries} {point}", ring, spot, size=fit.size) for point, spot in spots.items()]


def _board(stored: list[list[list[int]]]) -> Board:
    return Board(map(Placement.from_corners, stored))


def _best(state: State) -> Board:
    return _board(state["best"]) if state["best"] else _first_layout()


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
