"""Three ways to see how many tiles there are."""

from itertools import pairwise
from random import Random
from textwrap import wrap
from typing import ClassVar

from triolearn.counting import BOX, sets
from triolearn.course.answers import Reply
from triolearn.course.stage import FINGER, TRIANGLE, WIDTH, Piece, Slot, Stage, arc, centred, grid, mat, rectangle
from triolearn.course.toy import Button, Buttons, Part, Slider, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, arrow, box, note, tile_at
from triolearn.drawing.shapes import Dot, Polygon, Scene, Shape, Spot
from triolearn.engine.tiles import Tile
from triolearn.text import _
from triolearn.text.scores import as_sum

STAR, BAR = "★", "|"
_PLACES = BOX + 2
_PLACE_WIDTH = 0.45
_IN_TRAY = 5
_AROUND_A_TILE = [(1.3 * x, 1.3 * y) for x, y in TRIANGLE]
_BALL = 0.68
_PLACE = WIDTH / _PLACES
_STAR: list[Shape] = [Polygon([arc(0.13 if at % 2 else 0.3, points=10)[at] for at in range(10)], look.INK)]
_BAR: list[Shape] = [Polygon(rectangle(-0.035, -0.55, 0.07, 1.1), BLUE, BLUE, 0.08), Dot((0, -0.58), 0.17, BLUE)]


def row_of(tile: Tile) -> str:
    return " ".join(STAR if place in sets.star_places(tile) else BAR for place in range(_PLACES))


class Kinds(Toy):
    """Tiles stay sorted when the set grows, so only the new ones are left to do."""

    name = "kinds"
    start: ClassVar[State] = {"n": 3, "sorted": [], "refused": None}

    def parts(self, state: State) -> list[Part]:
        waiting = self._waiting(state)
        rest = Button("rest", _("Sort the rest")) if waiting else Button("again", _("Start again"))
        return [
            Slider("n", _("How many numbers"), 2, BOX - 1),
            self._table(state, waiting),
            self._reply(state, waiting),
            Buttons("buttons", [rest]),
        ]

    def moved(self, state: State, piece: str, slot: str) -> State:
        if len(set(Tile.parse(piece))) != int(slot):
            return {"refused": piece}
        return {"sorted": [*state["sorted"], piece], "refused": None}

    def changed(self, state: State, name: str) -> State:
        return {"refused": None}

    def pressed(self, state: State, name: str) -> State:
        done = [*state["sorted"], *map(str, self._waiting(state))] if name == "rest" else []
        return {"sorted": done, "refused": None}

    def _waiting(self, state: State) -> list[Tile]:
        """Mixed up, but in the same way each time."""
        left = [tile for tile in sets.tiles(state["n"]) if str(tile) not in state["sorted"]]
        return sorted(left, key=lambda tile: Random(str(tile)).random())

    def _table(self, state: State, waiting: list[Tile]) -> Stage:
        names = _("Triples"), _("With a pair"), _("All different")
        groups = [[t for t in sets.of_kind(state["n"], kind) if t not in waiting] for kind in (1, 2, 3)]
        start = 1.4 if waiting else 0.12
        depth = 1.2 + 0.88 * max(2, *((len(group) + 1) // 2 for group in groups))
        pieces = [
            Piece(str(tile), centred(tile.numbers), spot, str(tile), slots=("1", "2", "3"), reach=_AROUND_A_TILE)
            for tile, spot in zip(waiting, grid(_IN_TRAY, _IN_TRAY, 0.25)[0], strict=False)
        ]
        slots, backdrop = [], list[Shape]()
        for at, (name, group) in enumerate(zip(names, groups, strict=True)):
            middle, lines = 1.04 + 1.96 * at, wrap(name, 12, break_long_words=False)
            area = middle - 0.94, start, 1.88, depth
            slots.append(Slot(str(at + 1), rectangle(*area), name))
            backdrop += [mat(*area), note(middle, start + 0.85, len(group), 0.36, BLUE)]
            top = start + 0.48 - 0.13 * len(lines)
            backdrop += [note(middle, top + 0.26 * row, line, 0.24) for row, line in enumerate(lines)]
            for place, tile in enumerate(group):
                spot = middle + 0.9 * (place % 2 - 0.5), start + 1.68 + 0.88 * (place // 2)
                pieces.append(
                    Piece(str(tile), centred(tile.numbers), spot, f"{name}: {tile}", 0.9, comes_from=(3, 0.8))
                )
        told = ", ".join(f"{name}: {len(group)}" for name, group in zip(names, groups, strict=True))
        return Stage("table", told, start + depth + 0.12, sorted(pieces, key=lambda p: p.id), slots, backdrop)

    def _reply(self, state: State, waiting: list[Tile]) -> Reply | str:
        if state["refused"]:
            asked = _("Not there. How many different numbers does {tile} show?")
            return Reply("wrong", asked.format(tile=state["refused"]))
        if waiting:
            return _("Tap a tile and then its group, or drag it there. Still to sort: {count}").format(
                count=len(waiting)
            )
        return Reply("right", _("All sorted. What will each group hold with one more number?"))


class StarsAndBars(Toy):
    """The row is `stars`. In `order`, 0 to 2 are the stars and the rest the bars, so that each is seen to travel."""

    name = "stars"
    start: ClassVar[State] = {"stars": list(sets.star_places(Tile(1, 1, 4))), "order": list(range(_PLACES))}

    def parts(self, state: State) -> list[Part]:
        tile, listed = sets.tile_of_stars(state["stars"]), sets.tiles(BOX)
        row, places = self._row(state), [str(place) for place in range(_PLACES)]
        edges, things = [0.0], []
        for place, thing in enumerate(row):
            x, number = _PLACE * (place + 0.5), len(edges) - 1
            if thing < 3:
                shapes, label = _STAR, _("Star in compartment {number}").format(number=number)
            else:
                shapes, label = _BAR, _("Bar between {left} and {right}").format(left=number, right=number + 1)
                edges.append(x)
            reach = rectangle(-_PLACE / 2, -0.8, _PLACE, 1.45)
            things.append(Piece(f"thing {thing}", shapes, (x, 1), label, slots=places, slides=True, reach=reach))
        pieces = [*_compartments([*edges, WIDTH]), Piece("tile", centred(tile.numbers), (3, 3.45), size=1.8)]
        slots = [
            Slot(
                name, rectangle(_PLACE * at + 0.02, 0.2, _PLACE - 0.04, 1.45), _("Place {number}").format(number=at + 1)
            )
            for at, name in enumerate(places)
        ]
        told = _("This row is {tile}, which is number {place} in the list of tiles.")
        return [
            Stage("row", row_of(tile), 4.2, [*pieces, *things], slots),
            told.format(tile=tile, place=listed.index(tile) + 1),
            Buttons("steps", [Button("previous", _("Previous tile")), Button("next", _("Next tile"))]),
        ]

    def moved(self, state: State, piece: str, slot: str) -> State:
        row, thing = self._row(state), int(piece.split()[1])
        row.remove(thing)
        row.insert(int(slot), thing)
        return {"stars": [place for place, each in enumerate(row) if each < 3], "order": row}

    def pressed(self, state: State, name: str) -> State:
        listed = sets.tiles(BOX)
        at = listed.index(sets.tile_of_stars(state["stars"])) + (1 if name == "next" else -1)
        return {"stars": list(sets.star_places(listed[at % len(listed)]))}

    def _row(self, state: State) -> list[int]:
        stars, bars = ([each for each in state["order"] if (each < 3) == is_star] for is_star in (True, False))
        return [(stars if place in state["stars"] else bars).pop(0) for place in range(_PLACES)]


def _compartments(edges: list[float]) -> list[Piece]:
    pieces = []
    for number, (left, right) in enumerate(pairwise(edges)):
        middle, floor = (left + right) / 2, box(-0.5, -0.45, 1, 0.9, look.NUMBER_COLOURS[number])
        pieces.append(Piece(f"compartment {number}", [floor], (middle, 1), size=(right - left, 1)))
        pieces.append(Piece(f"number {number}", [note(0, 0, number, 0.32)], (middle, 1.9)))
    return pieces


def row_scene(tile: Tile) -> Scene:
    """A row of stars and bars over the numbers that its compartments stand for, and the tile that it makes."""
    shapes: list[Shape] = []
    left = 0.0
    for number in range(BOX):
        stars = tile.numbers.count(number)
        width = _PLACE_WIDTH * max(stars, 0.6) + 0.12
        shapes += [box(left, 0.1, width, 0.6, look.NUMBER_COLOURS[number]), note(left + width / 2, 0.9, number)]
        shapes += [note(left + 0.06 + _PLACE_WIDTH * (at + 0.5), 0.39, STAR, 0.42) for at in range(stars)]
        left += width
        if number < BOX - 1:
            shapes.append(box(left + 0.03, 0, 0.07, 0.8, look.INK))
            left += 0.13
    shapes += [*arrow((left + 0.15, 0.4), (left + 0.65, 0.4)), *tile_at(tile, left + 0.6, 0)]
    return Scene(shapes, f"{row_of(tile)}: {tile}")


class Layers(Toy):
    """A ball for each tile. When a layer is pulled out, its balls come down as their tiles."""

    name = "layers"
    start: ClassVar[State] = {"n": 4, "out": None}

    def parts(self, state: State) -> list[Part]:
        n, out = state["n"], state["out"]
        pieces = [_layer(largest, largest == out) for largest in reversed(range(n))]
        top, told = _layer_at(n)[1] - 0.1, as_sum(len(layer(largest)) for largest in range(n))
        if out is None:
            bottom, said = top + 1, _("One ball for each tile. Tap a layer, or drag it down, to pull it out.")
            backdrop = arrow((3, top + 0.25), (3, top + 0.75))
        else:
            size, backdrop = min(1, 5.5 / (out + 1)), []
            bottom, said = top + 0.25 + 0.92 * size * (out + 1), _layer_in_words(out)
            for tile in layer(out):
                (x, y), (a, b, _c) = _ball_at(tile), tile
                spot, ball = (3 + 1.03 * size * (a - b / 2), top + 0.15 + size * (0.6 + 0.92 * b)), _layer_at(out)
                start = ball[0] + x, ball[1] + y
                pieces.append(Piece(str(tile), centred(tile.numbers), spot, str(tile), size, comes_from=start))
        area = 0.12, top, WIDTH - 0.24, bottom - top
        table, backdrop = Slot("table", rectangle(*area), _("On the table")), [mat(*area), *backdrop]
        return [
            Slider("n", _("How many numbers"), 1, 8),
            Stage("pyramid", told, bottom + 0.12, pieces, [table], backdrop, title=told),
            said,
        ]

    def moved(self, state: State, piece: str, slot: str) -> State:
        return {"out": int(piece)}

    def tapped(self, state: State, piece: str) -> State:
        return {"out": None}

    def changed(self, state: State, name: str) -> State:
        return {} if state["out"] in range(state["n"]) else {"out": None}


def layer(largest: int) -> list[Tile]:
    """A row for each middle number, with a tile for each smallest number that can go with it."""
    return [Tile(a, b, largest) for b in range(largest + 1) for a in range(b + 1)]


def _layer_in_words(largest: int) -> str:
    return _("Tiles whose largest number is {number}: {count}").format(number=largest, count=len(layer(largest)))


def _layer_at(largest: int) -> Spot:
    return WIDTH / 2, 0.5 + FINGER * largest


def _ball_at(tile: Tile) -> Spot:
    """From the middle of its layer's front row. The layer is seen from a little above."""
    a, b, largest = tile
    return _BALL * (a - b / 2), 0.2 * (b - largest)


def _layer(largest: int, is_out: bool) -> Piece:
    """One that is out leaves its outline behind, and a tap on that puts it back."""
    half, shapes = _BALL * (largest + 1) / 2 + 0.1, list[Shape]()
    if is_out:
        shapes.append(Polygon([(0, -0.2 * largest - 0.2), (half, 0.12), (-half, 0.12)], None, GREY, 0.025, dashed=True))
    for x, y in () if is_out else map(_ball_at, layer(largest)):
        shapes += [Dot((x, y), 0.29, look.FELT), Dot((x, y), 0.272, look.NUMBER_COLOURS[largest])]
        shapes.append(Dot((x - 0.1, y - 0.11), 0.06, look.IVORY))
    reach, slots = rectangle(-half, -FINGER / 2, 2 * half, FINGER), () if is_out else ("table",)
    label = _("Put the layer back") if is_out else _layer_in_words(largest)
    return Piece(str(largest), shapes, _layer_at(largest), label, can_tap=is_out, slots=slots, reach=reach)


def layer_scene(largest: int) -> Scene:
    dots = [note(0.3 * (a - b / 2), 0.26 * (b - largest), "●", 0.36, look.FELT) for a, b, _c in layer(largest)]
    return Scene([*dots, note(0, 0.42, len(dots), 0.32, GREY)], _layer_in_words(largest))
