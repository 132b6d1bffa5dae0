"""Lesson 9: trees to grow, widen and cut, and a menu that tells "and" from "or"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import prod
from typing import ClassVar

from triolearn.counting import BOX
from triolearn.course.answers import Reply
from triolearn.course.lessons.corners import CORNERS
from triolearn.course.lessons.table_pieces import caption, disc, plus
from triolearn.course.stage import TRIANGLE, Piece, Stage, arc, centred, mat, rectangle
from triolearn.course.toy import Button, Buttons, Part, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, PALE, note
from triolearn.drawing.scene import tiles_scene
from triolearn.drawing.shapes import Dot, Line, Polygon, Scene, Shape, Spot
from triolearn.engine.tiles import name_of
from triolearn.text import _

CUT_FROM = 4  # How many numbers the tree that is cut has.
_ROW = 0.86
_RINGS = 0, 1.2, 2.0, 2.8
_MIDDLE = 3, 3.05
_WIDEST_GAP = 0.05  # Of a turn, between ends: a small tree still looks like a tree.
_MOST_COUNTED = 30  # More ends than this are left for the student to work out.
_MOST_DISHES = 4


def two_pictures() -> Scene:
    return tiles_scene([(0, 0, 1), (0, 1, 0)])


def corner_names() -> tuple[str, str, str]:
    return _("Top corner"), _("Right corner"), _("Left corner")


def part_filled(numbers: Sequence[int]) -> list[Shape]:
    """A triangle with its first corners filled, clockwise from the top."""
    a, b, c = [*numbers, 0, 0, 0][:3]
    ground, *corners, edge = centred((a, b, c))
    return [ground, *corners[: 2 * len(numbers)], edge]


def _branch(name: str, start: Spot, end: Spot, colour: str = GREY, width: float = 0.035) -> Piece:
    """A new one grows out of its start."""
    return Piece(f"branch {name}", [Line([(0, 0), (end[0] - start[0], end[1] - start[1])], colour, width)], start)


def _tree_spot(path: str) -> Spot:
    """In the tree for 0 and 1, the place of the triangle whose corners so far are these digits."""
    rows = 2 ** (3 - len(path))
    return 0.62 + 1.58 * len(path), 0.95 + _ROW * rows * (int(path or "0", 2) + 0.5)


class Tree(Toy):
    """`grown` holds the paths that have been given their branches."""

    name = "tree"
    start: ClassVar[State] = {"grown": []}

    def parts(self, state: State) -> list[Part]:
        paths = sorted(["", *(path + digit for path in state["grown"] for digit in "01")])
        buds = [path for path in paths if len(path) < 3 and path not in state["grown"]]
        pieces = [_branch(path, _tree_spot(path[:-1]), _tree_spot(path)) for path in paths if path]
        for path in paths:
            numbers, is_bud = list(map(int, path)), path in buds
            shapes = [*part_filled(numbers), *(plus(TRIANGLE[len(path)], 0.17) if is_bud else ())]
            label, parent = "-".join(path.ljust(3, "?")), _tree_spot(path[:-1])
            pieces.append(
                Piece(f"node {path}", shapes, _tree_spot(path), label, 0.94, comes_from=parent, can_tap=is_bud)
            )
        heads = [
            note(_tree_spot("0" * depth)[0], 0.22 + 0.25 * line, word, 0.22, GREY)
            for depth, name in enumerate(corner_names(), 1)
            for line, word in enumerate(name.split(" ", 1))
        ]
        told = ", ".join("-".join(path) for path in paths if len(path) == 3)
        stage = Stage("tree", told or _("A tree diagram"), 0.95 + 8 * _ROW, pieces, backdrop=heads)
        if buds:
            return [_("Tap a triangle with a plus, to fill that corner in every possible way."), stage]
        done = Reply("right", _("The tree is complete. Each path from left to right makes one picture."))
        return [done, stage, Buttons("buttons", [Button("again", _("Start again"))])]

    def tapped(self, state: State, piece: str) -> State:
        return {"grown": [*state["grown"], piece.removeprefix("node ")]}

    def pressed(self, state: State, name: str) -> State:
        return {"grown": []}


class Fan(Toy):
    """The tree is bent round its root, so that even the largest fits a phone. One path, `shown`, is lit."""

    name = "fan"
    start: ClassVar[State] = {"top": [0, 1], "right": [0, 1, 2], "left": [0, 1], "shown": 0}

    def parts(self, state: State) -> list[Part]:
        allowed = [state[corner] for corner in CORNERS]
        sizes = [len(numbers) for numbers in allowed]
        pictures = list(product(*allowed))
        shown = state["shown"] % len(pictures)
        a, b, c = pictures[shown]
        path = [*_twig(sizes, 2, shown // sizes[2]), *_twig(sizes, 3, shown)]
        lit = Piece("path", [Line([(0, 0), *path], look.GOLD, 0.2)], _MIDDLE)
        bough = _bough(allowed)
        boughs = [
            Piece(f"bough {top}", [*bough, *_bud(_polar(1, 0), top, 0.27)], _MIDDLE, turn=360 * at / sizes[0])
            for at, top in enumerate(allowed[0])
        ]
        label = _("Next picture after {picture}").format(picture=name_of((a, b, c)))
        tile = Piece("next", centred((a, b, c)), _MIDDLE, label, 1.3, can_tap=True)
        told = _("Branches: {first}, then {second} from each, then {third} from each.")
        told = told.format(first=sizes[0], second=sizes[1], third=sizes[2])
        ends = _("Ends: {count}").format(count=len(pictures) if len(pictures) <= _MOST_COUNTED else "?")
        return [
            Stage("fan", told, 8.5, [lit, *boughs, tile, *_switches(allowed)], title=f"{told} {ends}"),
            _("Tap the numbers that each corner may hold. Tap the triangle in the middle for the next path."),
        ]

    def tapped(self, state: State, piece: str) -> State:
        if piece == "next":
            return {"shown": state["shown"] + 1}
        corner, number = piece.split()
        return {corner: sorted({*state[corner]} ^ {int(number)}), "shown": 0}


def _polar(ring: int, share: float) -> Spot:
    return arc(_RINGS[ring], share)[0]


def _bud(at: Spot, number: int, radius: float) -> list[Shape]:
    """It has its numeral if there is room."""
    dots: list[Shape] = [Dot(at, radius + 0.012, look.FELT), Dot(at, radius, look.NUMBER_COLOURS[number])]
    return [*dots, note(*at, number, 1.35 * radius)] if radius > 0.12 else dots


def _shares(sizes: Sequence[int], ring: int) -> list[float]:
    """How far round each node of a ring lies, so that the first bough points straight up."""
    span, count = min(1 / sizes[0], _WIDEST_GAP * sizes[1] * sizes[2]), prod(sizes[1:ring])
    return [top / sizes[0] + span * ((at + 0.5) / count - 0.5) for top in range(sizes[0]) for at in range(count)]


def _bough(allowed: Sequence[Sequence[int]]) -> list[Shape]:
    """All that grows from one top number. Every bough is the same, which is the point."""
    sizes = [len(numbers) for numbers in allowed]
    lines: list[Shape] = [Line([(0, 0), _polar(1, 0)], GREY, 0.035)]
    buds: list[Shape] = []
    for ring in 2, 3:
        shares = _shares(sizes, ring)
        for at in range(len(shares) // sizes[0]):
            lines.append(Line(_twig(sizes, ring, at), GREY, 0.02 if len(shares) < 80 else 0.012))
            radius = min(0.19, 2.7 * _RINGS[ring] / len(shares))
            buds += _bud(_polar(ring, shares[at]), allowed[ring - 1][at % sizes[ring - 1]], radius)
    return [*lines, *buds]


def _twig(sizes: Sequence[int], ring: int, at: int) -> list[Spot]:
    """From its parent to a node. It bends round the middle, where a straight line would cut across."""
    start, end = _shares(sizes, ring - 1)[at // sizes[ring - 1]], _shares(sizes, ring)[at]
    steps = 1 + int(60 * abs(end - start))
    inner, outer = _RINGS[ring - 1 : ring + 1]
    along = (step / steps for step in range(steps + 1))
    return [arc(inner + (outer - inner) * part, start + (end - start) * part)[0] for part in along]


def _switches(allowed: Sequence[Sequence[int]]) -> list[Piece]:
    """A row of numbers for each corner. The last one that is allowed cannot be switched off."""
    pieces = []
    for row, (corner, name, numbers) in enumerate(zip(CORNERS, corner_names(), allowed, strict=True)):
        y = 6.5 + 0.78 * row
        sign = [*part_filled([]), Dot((0.7 * TRIANGLE[row][0], 0.7 * TRIANGLE[row][1]), 0.2, BLUE)]
        pieces.append(Piece(corner, sign, (0.55, y + 0.08), size=0.62))
        for number in range(BOX):
            is_on = number in numbers
            told = _("{corner}: forbid {number}") if is_on else _("{corner}: allow {number}")
            shapes = _bud((0, 0), number, 0.3) if is_on else _faded(number)
            label, spot = told.format(corner=name, number=number), (1.42 + 0.81 * number, y)
            pieces.append(Piece(f"{corner} {number}", shapes, spot, label, can_tap=list(numbers) != [number]))
    return pieces


def _faded(number: int) -> list[Shape]:
    return [Polygon(arc(0.27), look.WHITE, GREY, 0.015, dashed=True), note(0, 0, number, 0.26, GREY)]


def rules() -> list[str]:
    return [_("The two numbers must be different."), _("The second number must not be smaller than the first.")]


class Pruning(Toy):
    """Two choices from 0 to 3, under one rule and then another. Only a branch that breaks the rule can be cut."""

    name = "prune"
    start: ClassVar[State] = {"rule": 0, "cut": [], "spared": None}

    def parts(self, state: State) -> list[Part]:
        root = 3, 2.45
        branches, discs, left = [], [Piece("root", [Dot((0, 0), 0.1, GREY)], root)], []
        for first in range(CUT_FROM):
            x, way = 1.52 + 2.96 * (first % 2), 1 if first > 1 else -1
            fork = x, root[1] + 0.65 * way
            branches.append(_branch(str(first), root, fork))
            discs.append(disc(f"first {first}", first, fork, 0.33))
            kept = [second for second in range(CUT_FROM) if f"{first}-{second}" not in state["cut"]]
            for second in kept:
                name, end = f"{first}-{second}", (x + 0.73 * (second - 1.5), root[1] + 1.95 * way)
                branches.append(_branch(name, fork, end))
                discs.append(replace(disc(name, second, end, 0.3), label=name, can_tap=True, reach=arc(0.28)))
            left.append(len(kept))
        told = _("Branches left: {sum}").format(sum=" + ".join(map(str, left)))
        stage = Stage("tree", told, 4.9, [*branches, *discs], title=rules()[state["rule"]])
        other = Button("rule", _("Try the other rule"), is_main=self._is_done(state))
        return [stage, self._reply(state, told), Buttons("buttons", [other])]

    def tapped(self, state: State, piece: str) -> State:
        if piece not in _against(state["rule"]):
            return {"spared": piece}
        return {"cut": [*state["cut"], piece], "spared": None}

    def pressed(self, state: State, name: str) -> State:
        return self.start | {"rule": 1 - state["rule"]}

    def _is_done(self, state: State) -> bool:
        return set(state["cut"]) == _against(state["rule"])

    def _reply(self, state: State, told: str) -> Reply | str:
        if self._is_done(state):
            return Reply("right", told)
        if state["spared"]:
            first, second = state["spared"].split("-")
            asked = _("That path is {first}, then {second}. Does it break the rule?")
            return Reply("wrong", asked.format(first=first, second=second))
        return _("Each path starts in the middle. Tap the end of every path that breaks the rule, to cut it off.")


def _against(rule: int) -> set[str]:
    pairs = product(range(CUT_FROM), repeat=2)
    return {f"{first}-{second}" for first, second in pairs if (second < first if rule else second == first)}


def _cup(number: int) -> list[Shape]:
    body = [(-0.22, -0.24), (0.22, -0.24), (0.16, 0.3), (-0.16, 0.3)]
    straw = Line([(0.04, -0.24), (0.09, -0.4), (0.22, -0.43)], look.FELT, 0.035)
    return [straw, Polygon(body, look.NUMBER_COLOURS[number + 1], look.FELT, 0.02), note(0, 0.02, "ABCD"[number], 0.28)]


def _ice(number: int) -> list[Shape]:
    cone = Polygon([(-0.17, 0), (0.17, 0), (0, 0.4)], look.NUMBER_COLOURS[9], look.FELT, 0.02)
    scoop = Dot((0, -0.15), 0.24, look.FELT), Dot((0, -0.15), 0.22, look.NUMBER_COLOURS[number + 4])
    return [cone, *scoop, note(0, -0.15, number + 1, 0.28)]


def offers() -> list[str]:
    return [_("One drink and one ice cream"), _("One drink or one ice cream, not both")]


class Menu(Toy):
    """With "and", a choice is a cell of the table. With "or", it is one of the table's headings."""

    name = "menu"
    start: ClassVar[State] = {"drinks": 2, "ices": 3, "both": True}

    def parts(self, state: State) -> list[Part]:
        drinks, ices, both = state["drinks"], state["ices"], state["both"]
        pieces = []
        if both:
            orders = list(product(range(1, drinks + 1), range(1, ices + 1)))
        else:
            orders = [*((0, at + 1) for at in range(ices)), *((at + 1, 0) for at in range(drinks))]
        for count, (row, column) in enumerate(orders, 1):
            x, y = _cell(row, column)
            pieces.append(Piece(f"tray {row} {column}", [mat(-0.54, -0.54, 1.08, 1.08)], (x, y)))
            pieces.append(caption(f"count {row} {column}", count, (x - 0.36, y + 0.39), BLUE, 0.22))
            if both:
                for kind, shapes, side, home in (
                    ("cup", _cup(row - 1), -1, _cell(row, 0)),
                    ("ice", _ice(column - 1), 1, _cell(0, column)),
                ):
                    spot = x + 0.23 * side, y - 0.06
                    pieces.append(Piece(f"{kind} {row} {column}", shapes, spot, size=0.85, comes_from=home))
        word = _("and") if both else _("or")
        switch: list[Shape] = [Dot((0, 0), 0.46, ORANGE), note(0, 0, word, 0.32, look.WHITE)]
        pieces.append(Piece("word", switch, _cell(0, 0), offers()[both], can_tap=True))
        told = _("Ways to choose: {count}").format(count=len(orders))
        height = _cell(min(drinks + 1, _MOST_DISHES), 0)[1] + 0.66
        return [
            Stage("menu", told, height, [*pieces, *_dishes(drinks, ices)], title=f"{offers()[not both]}. {told}"),
            _("Tap the word in the corner to change the offer. Tap a plus to add an item, or an item to remove one."),
        ]

    def tapped(self, state: State, piece: str) -> State:
        if piece == "word":
            return {"both": not state["both"]}
        kind, at = piece.split()
        return {kind: state[kind] + (1 if int(at) == state[kind] else -1)}


def _cell(row: int, column: int) -> Spot:
    return 0.68 + 1.16 * column, 0.68 + 1.16 * row


def _dishes(drinks: int, ices: int) -> list[Piece]:
    """The menu along the table's two edges, each ending in a plus while there is room."""
    pieces = []
    for kind, count, draw, more, fewer in (
        ("drinks", drinks, _cup, _("Add a drink"), _("Remove a drink")),
        ("ices", ices, _ice, _("Add an ice cream"), _("Remove an ice cream")),
    ):
        for at in range(min(count + 1, _MOST_DISHES)):
            spot = _cell(at + 1, 0) if kind == "drinks" else _cell(0, at + 1)
            shapes, label = (draw(at), fewer) if at < count else ([Dot((0, 0), 0.34, PALE), *plus((0, 0), 0.2)], more)
            can_tap, reach = at == count or count > 1, rectangle(-0.5, -0.5, 1, 1)
            pieces.append(Piece(f"{kind} {at}", shapes, spot, label, can_tap=can_tap, reach=reach))
    return pieces
