"""Lesson 12: four places where the numbers of Pascal's triangle turn up, and the triangle itself."""

from collections.abc import Iterator
from itertools import combinations
from math import comb
from typing import ClassVar

from triolearn.course.answers import Reply
from triolearn.course.lessons.hand_pieces import spelt, strip, triple
from triolearn.course.stage import MARKER, WIDTH, Piece, Stage, arc, mat, rectangle
from triolearn.course.toy import Button, Buttons, Part, Pick, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, PALE, arrow, note
from triolearn.drawing.shapes import Dot, Line, Polygon, Scene, Shape, Spot
from triolearn.engine.tiles import name_of
from triolearn.text import _
from triolearn.text.scores import as_sum

Cell = tuple[int, int]  # The n and k of C(n, k).

POOL = range(1, 6)
BUILT_ROWS, STICK_ROWS = 7, 9
ACROSS, DOWN = 3, 2
TOWN, CAFE = (7, 4), (3, 2)
_SKY, _AMBER, _MINT = look.NUMBER_COLOURS[1:4]
_POWERS = "", "", "²", "³", "⁴"
_BRACKET = (-0.66, "(", 0.42), (0, "+", 0.24), (0.66, ")", 0.42)


class InOrOut(Toy):
    name = "in-or-out"
    start: ClassVar[State] = {"size": 3, "tile": None}

    def parts(self, state: State) -> list[Part]:
        hands, tile = list(combinations(POOL, state["size"])), state["tile"]
        pieces, backdrop = [triple(number, (1.15 * number - 0.45, 0.85)) for number in POOL], list[Shape]()
        spots = {hand: (0.84 + 1.44 * (at % 4), 2.3 + 0.72 * (at // 4)) for at, hand in enumerate(hands)}
        title, said = _("Different hands: {count}").format(count=len(hands)), _("Tap one of the five tiles.")
        if tile:
            pieces.insert(0, Piece("marker", MARKER, pieces[POOL.index(tile)].at, size=1.05))
            piles = [hand for hand in hands if tile in hand], [hand for hand in hands if tile not in hand]
            names = _("With {tile}"), _("Without {tile}")
            for left, name, pile in zip((0.08, 3.04), names, piles, strict=True):
                named = name.format(tile=name_of((tile, tile, tile)))
                backdrop += [mat(left, 1.4, 2.88, 2.75), note(left + 1.44, 1.68, named, 0.26)]
                spots |= {hand: (left + 0.75 + 1.38 * (at % 2), 2.3 + 0.72 * (at // 2)) for at, hand in enumerate(pile)}
            title, said = (
                as_sum(map(len, piles)),
                _("In each pile, how many tiles are still to be chosen, and from how many?"),
            )
        pieces += [Piece(spelt(hand), strip(hand, tile), spots[hand], spelt(hand), 1.4) for hand in hands]
        stage = Stage("hands", title, 4.25, pieces, backdrop=backdrop, title=title)
        return [Pick("size", _("Tiles in a hand"), {2: "2", 3: "3"}), stage, said]

    def tapped(self, state: State, piece: str) -> State:
        return {"tile": None if int(piece) == state["tile"] else int(piece)}


def cells(rows: int) -> Iterator[Cell]:
    return ((n, k) for n in range(rows) for k in range(n + 1))


def cell_at(cell: Cell, step: float) -> Spot:
    n, k = cell
    return WIDTH / 2 + step * (k - n / 2), step * (0.75 + 0.866 * n)


def hexagon(step: float) -> list[Spot]:
    return arc(0.55 * step, points=6)[:-1]


def _id(cell: Cell) -> str:
    return "{} {}".format(*cell)


def _cell(piece: str) -> Cell:
    n, k = map(int, piece.split())
    return n, k


def _written(cell: Cell) -> str:
    return "C({}, {})".format(*cell)


def _above(cell: Cell) -> list[Cell]:
    n, k = cell
    return [(n - 1, at) for at in (k - 1, k) if 0 <= at < n]


def row_numbers(rows: int, step: float, size: float = 0.22) -> list[Shape]:
    starts = (cell_at((n, 0), step) for n in range(rows))
    return [note(x - 0.68 * step, y, n, size, GREY) for n, (x, y) in enumerate(starts)]


class Builder(Toy):
    """The edges are given. A cell can be filled once the two above it are, and their numbers are seen to fall in."""

    name = "triangle"
    start: ClassVar[State] = {"filled": [], "last": None}
    _STEP = 0.78

    def parts(self, state: State) -> list[Part]:
        last = _cell(state["last"]) if state["last"] else None
        grounds, numbers = [], []
        for cell in cells(BUILT_ROWS):
            is_known, spot = self._is_known(cell, state), cell_at(cell, self._STEP)
            fill = look.GOLD if cell == last else _SKY if last and cell in _above(last) else PALE
            ground = Polygon(hexagon(self._STEP), fill if is_known or fill != PALE else look.WHITE, GREY, 0.015)
            label = f"{_written(cell)} = {comb(*cell) if is_known else '?'}"
            grounds.append(Piece(_id(cell), [ground], spot, label, can_tap=len(_above(cell)) == 2, reach=ground.points))
            if is_known:
                source = spot[0], spot[1] - 0.866 * self._STEP
                numbers.append(Piece(f"number {_id(cell)}", [note(0, 0, comb(*cell), 0.3)], spot, comes_from=source))
        is_full = len(numbers) == len(grounds)
        rest = Button("again", _("Start again")) if is_full else Button("rest", _("Fill the rest"))
        backdrop = row_numbers(BUILT_ROWS, self._STEP)
        return [
            Stage("triangle", _("Pascal's triangle"), 5.25, [*grounds, *numbers], backdrop=backdrop),
            self._reply(last, state),
            Buttons("buttons", [rest] if state["filled"] else []),
        ]

    def tapped(self, state: State, piece: str) -> State:
        can_fill = all(self._is_known(cell, state) for cell in _above(_cell(piece)))
        return {"last": piece, "filled": sorted({*state["filled"], *[piece] * can_fill})}

    def pressed(self, state: State, name: str) -> State:
        return {"filled": list(map(_id, cells(BUILT_ROWS))), "last": None} if name == "rest" else self.start

    def _is_known(self, cell: Cell, state: State) -> bool:
        return len(_above(cell)) < 2 or _id(cell) in state["filled"]

    def _reply(self, last: Cell | None, state: State) -> Reply | str:
        if last is None:
            return _("Say what a cell should hold, and then tap it.")
        left, right = _above(last)
        rule = f"{_written(last)} = {_written(left)} + {_written(right)}"
        if self._is_known(last, state):
            return f"{rule} = {as_sum([comb(*left), comb(*right)])}"
        return Reply("close", _("{rule}. Which cell must you fill first?").format(rule=rule))


class Stick(Toy):
    """Each split keeps the number above on the left, and leaves the one on the right to be split next."""

    name = "stick"
    start: ClassVar[State] = {"total": "8 3", "splits": 0}
    _STEP = 0.62

    def parts(self, state: State) -> list[Part]:
        total, kept, rest = self._stick(state)
        pieces = []
        # Nine fingers do not fit across a phone, so the gold number comes last and reaches over its neighbours.
        for cell in sorted(cells(STICK_ROWS), key=lambda cell: cell == rest):
            fill = look.GOLD if cell == rest else _MINT if cell == total else _SKY if cell in kept else look.WHITE
            ground = Polygon(hexagon(self._STEP), fill, *((GREY, 0.012) if fill == look.WHITE else (look.INK, 0.035)))
            shapes: list[Shape] = [ground, note(0, 0, comb(*cell), 0.27)]
            label, spot = f"{_written(cell)} = {comb(*cell)}", cell_at(cell, self._STEP)
            reach = hexagon(0.8) if cell == rest else ground.points
            pieces.append(Piece(_id(cell), shapes, spot, label, can_tap=cell[1] > 0, reach=reach))
        terms = " + ".join(str(comb(*cell)) for cell in [*kept, *([rest] if rest else [])])
        told = f"{_written(total)} = {terms}"
        return [
            Stage("triangle", told, 5.25, pieces, backdrop=row_numbers(STICK_ROWS, self._STEP), title=told),
            _("Tap the gold number to split it into those above it.")
            if rest
            else Reply("right", _("A hockey stick! Tap another number. Does it make one too?")),
        ]

    def tapped(self, state: State, piece: str) -> State:
        if _cell(piece) == self._stick(state)[2]:
            return {"splits": state["splits"] + 1}
        return {"total": piece, "splits": 1}

    def _stick(self, state: State) -> tuple[Cell, list[Cell], Cell | None]:
        (n, k), splits = _cell(state["total"]), state["splits"]
        kept = [(n - up, k - 1) for up in range(1, splits + 1)]
        return (n, k), kept, (n - splits, k) if n - splits >= k else None


def corners_of(route: str) -> list[tuple[int, int]]:
    """A route is a word of R for right and D for down."""
    return [(route[:at].count("R"), route[:at].count("D")) for at in range(len(route) + 1)]


def streets(across: int, down: int, block: float, at: Spot = (0, 0), width: float = 0.03) -> list[Shape]:
    (left, top), colour = at, look.NUMBER_COLOURS[0]
    ends = [[(0, y), (across, y)] for y in range(down + 1)] + [[(x, 0), (x, down)] for x in range(across + 1)]
    return [Line([(left + block * x, top + block * y) for x, y in line], colour, width) for line in ends]


class Routes(Toy):
    """A tap on any corner one step from the route so far branches off there, so no route needs undoing."""

    name = "routes"
    start: ClassVar[State] = {"route": "", "found": []}
    _BLOCK, _START = 1.1, (1.35, 0.5)

    def parts(self, state: State) -> list[Part]:
        route, found = state["route"], state["found"]
        walked, has_arrived = corners_of(route), len(route) == ACROSS + DOWN
        pieces = [Piece("route", [Line(list(map(self._spot, walked)), BLUE, 0.13)])] if route else []
        for piece, onward in self._onward(route).items():
            corner = corners_of(onward)[-1]
            is_offered = corner not in walked and (has_arrived or len(onward) > len(route))
            shapes: list[Shape] = [Dot((0, 0), 0.2, BLUE), Dot((0, 0), 0.15, look.WHITE)] if is_offered else []
            label = _("{right} right, {down} down").format(right=corner[0], down=corner[1])
            pieces.append(Piece(piece, shapes, self._spot(corner), label, can_tap=True, reach=arc(0.5)))
        pieces.append(
            Piece("walker", [Dot((0, 0), 0.23, look.INK), Dot((0, 0), 0.19, look.GOLD)], self._spot(walked[-1]))
        )
        backdrop = [*streets(ACROSS, DOWN, self._BLOCK, self._START, 0.13), Dot(self._START, 0.13, BLUE)]
        backdrop += [note(0.9, 0.5, "A", 0.36), note(5.1, 0.5 + DOWN * self._BLOCK, "B", 0.36)]
        for at, step in enumerate(route):
            ground = Polygon(rectangle(-0.3, -0.3, 0.6, 0.6), _AMBER if step == "D" else PALE)
            drawn = [ground, *arrow((-0.2, 0), (0.2, 0), look.INK)]
            pieces.append(Piece(f"step {at}", drawn, (1.6 + 0.7 * at, 3.45), turn=90 * (step == "D")))
        for at, each in enumerate(found):
            line = Line([(0.3 * x, 0.3 * y) for x, y in corners_of(each)], BLUE if each == route else GREY, 0.07)
            spot = 0.25 + 1.15 * (at % 5), 4.05 + 0.85 * (at // 5)
            pieces.append(Piece(each, [*streets(ACROSS, DOWN, 0.3), line], spot, _arrows(each), comes_from=self._START))
        title = _("Different routes so far: {count}").format(count=len(found))
        height = 4.9 + 0.85 * (len(found) > 5)
        stage = Stage("map", f"{_arrows(route)} {title}".strip(), height, pieces, backdrop=backdrop, title=title)
        if len(found) == comb(ACROSS + DOWN, DOWN):
            return [stage, Reply("right", _("That is all of them. What do their rows of arrows have in common?"))]
        return [stage, _("Tap a ring to branch off there.") if has_arrived else _("Tap a ring to walk there.")]

    def tapped(self, state: State, piece: str) -> State:
        route = self._onward(state["route"])[piece]
        is_new = len(route) == ACROSS + DOWN and route not in state["found"]
        return {"route": route, "found": state["found"] + [route] * is_new}

    def _onward(self, route: str) -> dict[str, str]:
        """For each corner that can be tapped, the route to it."""
        routes = (route[:at] + step for at in range(len(route) + 1) for step in "RD")
        return {
            _id(corners_of(each)[-1]): each for each in routes if each.count("R") <= ACROSS and each.count("D") <= DOWN
        }

    def _spot(self, corner: tuple[int, int]) -> Spot:
        return self._START[0] + self._BLOCK * corner[0], self._START[1] + self._BLOCK * corner[1]


def town() -> Scene:
    block = 0.5
    (right, bottom), cafe = ((block * x, block * y) for x, y in (TOWN, CAFE))
    ends = note(-0.25, 0, "A", 0.28), note(right + 0.25, bottom, "B", 0.28)
    told = _("B is 7 blocks right of A and 4 down. The café is 3 right of A and 2 down.")
    return Scene([*streets(*TOWN, block, width=0.06), Dot(cafe, 0.12, ORANGE), *ends], told)


def _arrows(route: str) -> str:
    return route.replace("R", "→").replace("D", "↓")


def term(n: int, k: int) -> str:
    """With b from k of the n brackets."""
    return "".join(letter + _POWERS[power] for letter, power in (("a", n - k), ("b", k)) if power)


class Brackets(Toy):
    """One letter from each bracket makes a product, which drops on the pile of its like terms."""

    name = "brackets"
    start: ClassVar[State] = {"n": 3, "taken": "aaa", "found": ["aaa"]}

    def parts(self, state: State) -> list[Part]:
        n, taken, found = state["n"], state["taken"], state["found"]
        pieces, backdrop = [], list[Shape]()
        for at in range(n):
            x = WIDTH / 2 + 1.48 * (at - (n - 1) / 2)
            backdrop += [note(x + dx, 0.55, sign, size, GREY) for dx, sign, size in _BRACKET]
            for letter, dx, fill in ("a", -0.35, _SKY), ("b", 0.35, _AMBER):
                shapes: list[Shape] = [
                    Dot((0, 0), 0.25, fill if taken[at] == letter else PALE),
                    note(0, -0.02, letter, 0.34),
                ]
                label = _("Take {letter} from bracket {number}").format(letter=letter, number=at + 1)
                pieces.append(Piece(f"{letter} {at}", shapes, (x + dx, 0.57), label, can_tap=True))
        piles = [[word for word in found if word.count("b") == k] for k in range(n + 1)]
        depth = 0.7 + 0.46 * max(2, *map(len, piles))
        for k, pile in enumerate(piles):
            x = WIDTH / 2 + 1.18 * (k - n / 2)
            backdrop += [mat(x - 0.56, 1.15, 1.12, depth), note(x, 1.45, term(n, k), 0.3, BLUE)]
            for row, word in enumerate(pile):
                spot = x, 1.98 + 0.46 * row
                pieces.append(Piece(word, _word(word, word == taken), spot, " ".join(word), comes_from=(3, 0.57)))
        title = _("Different products so far: {count}").format(count=len(found))
        said: Reply | str = _("Tap a letter to take it from its bracket.")
        if len(found) == 2**n:
            terms = (f"{len(pile) if len(pile) > 1 else ''}{term(n, k)}" for k, pile in enumerate(piles))
            said = Reply("right", f"(a + b){_POWERS[n]} = {' + '.join(terms)}")
        return [
            Pick("n", _("Brackets"), {count: str(count) for count in (2, 3, 4)}),
            Stage("brackets", f"{' '.join(taken)}. {title}", 1.27 + depth, pieces, backdrop=backdrop, title=title),
            said,
        ]

    def tapped(self, state: State, piece: str) -> State:
        letter, at = piece[0], int(piece[1:])
        taken = state["taken"][:at] + letter + state["taken"][at + 1 :]
        return {"taken": taken, "found": list(dict.fromkeys([*state["found"], taken]))}

    def changed(self, state: State, name: str) -> State:
        return {"taken": "a" * state["n"], "found": ["a" * state["n"]]}


def _word(word: str, is_taken: bool) -> list[Shape]:
    left = -0.125 * len(word)
    shapes: list[Shape] = []
    for at, letter in enumerate(word):
        shapes.append(Polygon(rectangle(left + 0.25 * at, -0.18, 0.25, 0.36), _SKY if letter == "a" else _AMBER))
        shapes.append(note(left + 0.25 * (at + 0.5), -0.01, letter, 0.26))
    return shapes + [Polygon(rectangle(left, -0.18, -2 * left, 0.36), None, look.INK, 0.035)] * is_taken
