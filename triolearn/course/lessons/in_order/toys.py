"""Lesson 10: rows of tiles to reorder, to fill, to tape together, and to make alike."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from math import factorial
from typing import ClassVar

from triolearn.course.answers import Reply
from triolearn.course.lessons.table_pieces import caption
from triolearn.course.stage import TRIANGLE, WIDTH, Piece, Slot, Stage, arc, centred, mat, rectangle
from triolearn.course.toy import Part, Slider, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, arrow, box, note
from triolearn.drawing.scene import tiles_scene
from triolearn.drawing.shapes import Dot, Polygon, Scene, Shape, Spot
from triolearn.text import _

HAND = 5  # The tiles that fill the places.
TAGS = "abcd"
_STEP = 1.38  # Between the tiles of a rack.
_RACK = 1.0
_CHIP = 0.31
_LINE = 0.52


def a_hand() -> Scene:
    return tiles_scene([(0, 1, 3), (2, 2, 5), (1, 4, 4), (0, 0, 2), (3, 4, 5), (1, 1, 1), (0, 2, 4)], in_a_row=4)


def _across(at: float, count: int, step: float = _STEP) -> float:
    return WIDTH / 2 + step * (at - (count - 1) / 2)


def _triple(number: int) -> Sequence[Shape]:
    return centred((number, number, number))


def _named(order: Sequence[object]) -> str:
    return " ".join(map(str, order))


def _tile_named(number: int) -> str:
    return f"{number}-{number}-{number}"


def _rack(order: Sequence[int]) -> tuple[list[Piece], list[Slot]]:
    """Tiles that can each be moved to any other place in their row."""
    xs, places = [_across(at, len(order)) for at in range(len(order))], range(len(order))
    slots = [Slot(str(at), rectangle(x - 0.66, 0.14, 1.32, 1.36), _place(at)) for at, x in enumerate(xs)]
    pieces = []
    for at, number in enumerate(order):
        label, others = f"{_place(at)}: {_tile_named(number)}", [str(place) for place in places]
        pieces.append(Piece(f"tile {number}", _triple(number), (xs[at], _RACK), label, 1.25, slots=others))
    return pieces, slots


def _place(at: int) -> str:
    return _("Place {number}").format(number=at + 1)


def _chips(numbers: Sequence[int], tags: str = "") -> list[Shape]:
    """A row in small, with each tile as its number, and perhaps a letter under that."""
    shapes: list[Shape] = []
    for at, number in enumerate(numbers):
        x = _CHIP * (at - (len(numbers) - 1) / 2)
        shapes.append(box(x - 0.145, -0.19, 0.29, 0.58 if tags else 0.38, look.NUMBER_COLOURS[number]))
        shapes += [note(x, 0, number, 0.27), *([note(x, 0.24, tags[at], 0.21)] if tags else [])]
    return shapes


def _collection(columns: Sequence[Sequence[Sequence[int]]], now: Sequence[int], top: float) -> list[Piece]:
    """The orders found, which fly down from the rack. The one on the rack is ringed."""
    pieces, half = [], _CHIP * len(now) / 2 + 0.04
    for column, orders in enumerate(columns):
        for line, order in enumerate(orders):
            spot = _across(column, len(columns), 1.46), top + 0.35 + _LINE * line
            pieces.append(Piece(_named(order), _chips(order), spot, _named(order), comes_from=(3, _RACK)))
            if order == now:
                ring = Polygon(rectangle(-half, -0.24, 2 * half, 0.48), None, BLUE, 0.04)
                pieces.append(Piece("ring", [ring], spot))
    return pieces


def _collecting(state: State, order: list[int]) -> State:
    return {"order": order, "found": state["found"] + ([] if order in state["found"] else [order])}


def _so_far(state: State) -> str:
    return _("Different orders so far: {count}").format(count=len(state["found"]))


class Rack(Toy):
    """Orders are filed by their first tile, so that a short column shows where to look."""

    name = "rack"
    start: ClassVar[State] = {"n": 3, "order": [1, 2, 3], "found": [[1, 2, 3]]}

    def parts(self, state: State) -> list[Part]:
        n, found = state["n"], state["found"]
        tiles, slots = _rack(state["order"])
        columns = [sorted(order for order in found if order[0] == first) for first in range(1, n + 1)]
        depth = 0.2 + _LINE * max(map(len, columns))
        mats = [mat(_across(at, n, 1.46) - 0.7, 1.65, 1.4, depth) for at in range(n)]
        pieces = [*_collection(columns, state["order"], 1.65), *tiles]
        said: Reply | str = _("To swap two tiles, tap one and then the other, or drag it there.")
        if len(found) == factorial(n):
            said = Reply("right", _("That is every order. What do you notice about the columns?"))
        return [
            Slider("n", _("How many tiles"), 2, 4),
            Stage("rack", _named(state["order"]), 1.8 + depth, pieces, slots, mats, title=_so_far(state)),
            said,
        ]

    def moved(self, state: State, piece: str, slot: str) -> State:
        held, there = int(piece.split()[1]), state["order"][int(slot)]
        return _collecting(state, [{held: there, there: held}.get(number, number) for number in state["order"]])

    def changed(self, state: State, name: str) -> State:
        order = list(range(1, state["n"] + 1))
        return {"order": order, "found": [order]}


class Places(Toy):
    """Under each filled place are the tiles that could have gone there. They change, and their number does not."""

    name = "places"
    start: ClassVar[State] = {"k": 3, "row": []}

    def parts(self, state: State) -> list[Part]:
        k, row, hand = state["k"], state["row"], range(1, HAND + 1)
        backdrop: list[Shape] = [mat(0.1, 0.1, WIDTH - 0.2, 1.25)]
        pieces = []
        for at in range(k):
            x = _across(at, k, 1.14)
            if at < len(row):
                pieces += _could_have_been(at, x, [number for number in hand if number not in row[:at]], row[at])
            else:
                backdrop.append(Polygon([(x + dx, 2.3 + dy) for dx, dy in TRIANGLE], None, GREY, 0.02, dashed=True))
        for number in hand:
            tile, is_placed = _tile_named(number), number in row
            spot = (_across(row.index(number), k, 1.14), 2.3) if is_placed else (_across(number - 1, HAND, 1.14), 0.88)
            label = f"{_place(row.index(number))}: {tile}" if is_placed else tile
            pieces.append(Piece(str(number), _triple(number), spot, label, can_tap=is_placed or len(row) < k))
        told = _("Choices at each place: {product}").format(
            product=" × ".join(str(HAND - at) for at in range(len(row)))
        )
        if len(row) < k:
            said = _("Tap a tile to put it in the next place.")
        else:
            said = _("Tap the first tile to take the row back, and make another. What changes, and what does not?")
        return [Slider("k", _("How many places"), 1, HAND), Stage("places", told, 4.25, pieces, (), backdrop), said]

    def tapped(self, state: State, piece: str) -> State:
        row, number = state["row"], int(piece)
        return {"row": row[: row.index(number)] if number in row else [*row, number]}

    def changed(self, state: State, name: str) -> State:
        return {"row": state["row"][: state["k"]]}


def _could_have_been(at: int, x: float, numbers: Sequence[int], taken: int) -> list[Piece]:
    pieces = [caption(f"choices {at}", len(numbers), (x, 3.85), BLUE, 0.5)]
    pieces += [caption(f"times {at}", "×", (x - 0.57, 3.85), GREY, 0.4)] if at else []
    for place, number in enumerate(numbers):
        line, column = divmod(place, 3)
        spot = x + 0.33 * (column - (min(3, len(numbers) - 3 * line) - 1) / 2), 2.92 + 0.35 * line
        ring = [Dot((0, 0), 0.18, BLUE)] if number == taken else []
        shapes: list[Shape] = [*ring, Dot((0, 0), 0.145, look.NUMBER_COLOURS[number]), note(0, 0, number, 0.22)]
        pieces.append(Piece(f"could {at} {number}", shapes, spot, comes_from=(_across(number - 1, HAND, 1.14), 0.88)))
    return pieces


class Taped(Toy):
    """Tiles 1 and 2 move as one block. Orders are filed by which way round the block is."""

    name = "taped"
    start: ClassVar[State] = {"order": [1, 2, 3, 4], "found": [[1, 2, 3, 4]]}

    def parts(self, state: State) -> list[Part]:
        order, found = state["order"], state["found"]
        tiles, slots = _rack(order)
        x = _across((order.index(1) + order.index(2)) / 2, len(order))
        tape = Piece("tape", [box(-1.36, -0.8, 2.72, 1.28, look.GOLD)], (x, _RACK))
        arrows = [*arrow((-0.2, -0.1), (0.23, -0.1), look.WHITE), *arrow((0.2, 0.1), (-0.23, 0.1), look.WHITE)]
        knob = [Dot((0, 0), 0.33, BLUE), *arrows]
        swap = Piece("swap", knob, (x, 1.75), _("Swap the taped tiles"), can_tap=True, reach=arc(0.4))
        columns = [sorted(each for each in found if (each.index(1) < each.index(2)) == way) for way in (True, False)]
        depth = 0.2 + _LINE * max(map(len, columns))
        mats = [mat(_across(at, 2, 1.46) - 0.7, 2.25, 1.4, depth) for at in range(2)]
        pieces = [*_collection(columns, order, 2.25), tape, *tiles, swap]
        said: Reply | str = _("Tap a tile and then its new place, or drag it. The arrows swap the taped tiles.")
        if len(found) == 2 * factorial(len(order) - 1):
            said = Reply("right", _("That is every order. What do you notice about the columns?"))
        return [Stage("rack", _named(order), 2.4 + depth, pieces, slots, mats, title=_so_far(state)), said]

    def moved(self, state: State, piece: str, slot: str) -> State:
        """What is held goes past all that lies between it and the slot, and never into the block."""
        order, held = state["order"], int(piece.split()[1])
        pair = [number for number in order if number < 3]
        blocks = [pair if number in pair else [number] for number in order if number != pair[1]]
        start, end = (next(at for at, block in enumerate(blocks) if n in block) for n in (held, order[int(slot)]))
        blocks.insert(end, blocks.pop(start))
        return _collecting(state, [number for block in blocks for number in block])

    def tapped(self, state: State, piece: str) -> State:
        return _collecting(state, [{1: 2, 2: 1}.get(number, number) for number in state["order"]])


class LookAlikes(Toy):
    """Every order of the tiles a to d. As tiles are made equal, the orders that look alike slide into heaps."""

    name = "look-alikes"
    start: ClassVar[State] = {"numbers": [1, 2, 3, 4]}

    def parts(self, state: State) -> list[Part]:
        numbers = dict(zip(TAGS, state["numbers"], strict=True))
        heaps = defaultdict(list)
        for order in map("".join, permutations(TAGS)):
            heaps[tuple(numbers[tag] for tag in order)].append(order)
        size = factorial(len(TAGS)) // len(heaps)
        across = 1 if 6 % size == 0 else 4  # A heap is part of a column, or else whole lines.
        down = size // across
        pieces, backdrop = [], list[Shape]()
        for at, (seen, orders) in enumerate(sorted(heaps.items())):
            column, line = (part * step for part, step in zip(divmod(at, 6 // down), (across, down), strict=True))
            left, top = _heap_spot(column, line)
            backdrop.append(
                Polygon(rectangle(left - 0.69, top - 0.26, 1.47 * across - 0.09, 0.84 * down - 0.12), None, GREY, 0.02)
            )
            for place, order in enumerate(orders):
                spot = _heap_spot(column + place % across, line + place // across)
                pieces.append(Piece(order, _chips(seen, order), spot))
        for at, (tag, number) in enumerate(numbers.items()):
            label = _("Change tile {letter}, which is {tile}").format(letter=tag, tile=_tile_named(number))
            pieces.append(Piece(tag, _triple(number), (_across(at, 4), 0.9), label, 1.25, can_tap=True))
            backdrop.append(note(_across(at, 4), 1.47, tag, 0.3))
        told = _("Heaps that look different: {heaps}. Orders in each heap: {size}.").format(heaps=len(heaps), size=size)
        return [
            Stage("heaps", told, 6.9, sorted(pieces, key=lambda piece: piece.id), (), backdrop, title=told),
            _("Tap a tile to change its number. Make two equal, then three, then two pairs."),
        ]

    def tapped(self, state: State, piece: str) -> State:
        numbers, at = list(state["numbers"]), TAGS.index(piece)
        numbers[at] = numbers[at] % len(TAGS) + 1
        return {"numbers": numbers}


def _heap_spot(column: int, line: int) -> Spot:
    return _across(column, 4, 1.47), 2.1 + 0.84 * line
