"""Toys in which the student is the unluckiest drawer, and puts off a match for as long as possible."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import ClassVar

from triolearn.counting import sets
from triolearn.course.answers import Reply
from triolearn.course.lessons.table_pieces import WORDS, caption, disc
from triolearn.course.stage import WIDTH, Piece, Stage, arc, centred, grid, mat, rectangle
from triolearn.course.toy import Button, Buttons, Part, Slider, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, note
from triolearn.drawing.shapes import Dot, Line, Polygon, Shape
from triolearn.engine.tiles import Tile
from triolearn.text import _

SMALL_SET = 3
_TOE = [(x - 0.17, y + 0.2) for x, y in arc(0.15, 0.45, 0.95, 8)]
_HEEL = [(x + 0.13, y + 0.12) for x, y in arc(0.14, 0.25, 0.45, 4)]
_SOCK = [(-0.05, -0.38), (0.27, -0.38), *_HEEL, *_TOE, (-0.05, -0.01)]
# A pattern as well as a colour, so that nothing depends on colour alone.
_PATTERNS: tuple[list[Shape], ...] = (
    [],
    [Line([(-0.05, y), (0.27, y)], look.FELT, 0.045) for y in (-0.28, -0.17, -0.06)],
    [Dot(spot, 0.04, look.FELT) for spot in ((0.05, -0.27), (0.17, -0.15), (0.06, -0.02), (0.14, 0.12), (-0.12, 0.2))],
)


def longest_without(sizes: Iterable[int], wanted: int) -> int:
    """The most that can be taken from boxes of these sizes, with fewer than `wanted` from each."""
    return sum(min(size, wanted - 1) for size in sizes)


class HoldingOut(Toy):
    """A tap takes a thing, or puts it back. A match is `wanted` things from one box, and stops the taking."""

    start: ClassVar[State] = {"taken": [], "wanted": 2}
    box_of: ClassVar[dict[str, int]]

    @abstractmethod
    def _table(self, state: State) -> Stage: ...

    @abstractmethod
    def _task(self) -> str: ...

    def parts(self, state: State) -> list[Part]:
        table, taken = self._table(state), state["taken"]
        is_over = self._matched(state) is not None
        pieces = [self._offered(piece, taken, is_over) if piece.id in self.box_of else piece for piece in table.pieces]
        title = _("Taken so far: {count}").format(count=len(taken))
        return [
            replace(table, pieces=pieces, description=title, title=title),
            self._reply(state),
            Buttons("buttons", [Button("again", _("Start again"))]),
        ]

    def tapped(self, state: State, piece: str) -> State:
        taken = state["taken"]
        return {"taken": [each for each in taken if each != piece] if piece in taken else [*taken, piece]}

    def changed(self, state: State, name: str) -> State:
        return {"taken": []}

    def pressed(self, state: State, name: str) -> State:
        return {"taken": []}

    def _offered(self, piece: Piece, taken: list[str], is_over: bool) -> Piece:
        if piece.id in taken:
            return replace(piece, can_tap=True, label=_("Put back: {thing}").format(thing=piece.label))
        return replace(piece, can_tap=not is_over)

    def _in_box(self, state: State, box: int) -> list[str]:
        return [thing for thing in state["taken"] if self.box_of[thing] == box]

    def _matched(self, state: State) -> int | None:
        counts = Counter(self.box_of[thing] for thing in state["taken"])
        return next((box for box, count in counts.items() if count >= state["wanted"]), None)

    def _longest(self, state: State) -> int:
        return longest_without(Counter(self.box_of.values()).values(), state["wanted"])

    def _held_out(self, state: State) -> bool:
        return len(state["taken"]) > self._longest(state)

    def _reply(self, state: State) -> Reply | str:
        if self._held_out(state):
            return Reply("right", _("A match, and nobody could have held out longer. Why was the last one forced?"))
        if self._matched(state) is not None:
            return Reply("close", _("A match already. Tap one to put it back. Can you be unluckier?"))
        if len(state["taken"]) == self._longest(state):
            return _("Still no match. Is there a safe one left? Take one more, and see.")
        return self._task()

    def _boxes(self, state: State, count: int, top: float, depth: float) -> list[Piece]:
        """Side by side. The one with the match is lit."""
        step, matched = (WIDTH - 0.06) / count, self._matched(state)
        grounds = [mat(0.06 + step * box, top, step - 0.06, depth) for box in range(count)]
        return [
            Piece(f"box {box}", [replace(ground, fill=look.GOLD, stroke=look.GOLD) if box == matched else ground])
            for box, ground in enumerate(grounds)
        ]


def _mixed(things: Iterable[str]) -> list[str]:
    """In the same way each time."""
    return sorted(things, key=lambda thing: Random(thing).random())


class SumBoxes(HoldingOut):
    name = "boxes"
    box_of: ClassVar[dict[str, int]] = {str(tile): sum(tile) for tile in sets.tiles(SMALL_SET)}

    def _task(self) -> str:
        return _("Tap a tile to take it. How many can you take with no two of the same sum?")

    def _table(self, state: State) -> Stage:
        count = len(set(self.box_of.values()))
        xs = [0.03 + (WIDTH - 0.06) / count * (box + 0.5) for box in range(count)]
        pieces = self._boxes(state, count, 2.4, 2.2)
        pieces += [caption(f"sum {box}", box, (x, 2.67), BLUE, 0.3) for box, x in enumerate(xs)]
        for name, spot in zip(_mixed(self.box_of), grid(len(self.box_of), 5, 0.15)[0], strict=True):
            piece, box = Piece(name, centred(Tile.parse(name).numbers), spot, name), self.box_of[name]
            if name in state["taken"]:
                piece = replace(piece, at=(xs[box], 3.45 + 0.8 * self._in_box(state, box).index(name)), size=0.8)
            pieces.append(piece)
        return Stage("boxes", "", 5, pieces, backdrop=[note(3, 4.8, _("One box for each sum"), WORDS, GREY)])


def sock(kind: int) -> list[Shape]:
    return [Polygon(_SOCK, look.NUMBER_COLOURS[(1, 2, 4)[kind]], look.FELT, 0.025), *_PATTERNS[kind]]


def sock_names() -> tuple[str, str, str]:
    return _("Plain sock"), _("Striped sock"), _("Spotted sock")


def _socks(*counts: int) -> dict[str, int]:
    return {f"sock {kind} {at}": kind for kind, count in enumerate(counts) for at in range(count)}


class Drawer(HoldingOut):
    name = "drawer"
    box_of: ClassVar[dict[str, int]] = _socks(4, 4, 4)

    def parts(self, state: State) -> list[Part]:
        return [Slider("wanted", _("Socks of one kind that make a match"), 2, 4), *super().parts(state)]

    def _task(self) -> str:
        return _("Tap a sock to take it. How many can you take with no match?")

    def _table(self, state: State) -> Stage:
        pieces = self._boxes(state, len(_PATTERNS), 2.35, 1.9)
        for at, name in enumerate(_mixed(self.box_of)):
            kind = self.box_of[name]
            piece = Piece(name, sock(kind), (0.7 + 0.92 * (at % 6), 0.7 + 0.92 * (at // 6)), sock_names()[kind])
            if name in state["taken"]:
                row, column = divmod(self._in_box(state, kind).index(name), 2)
                piece = replace(piece, at=(0.62 + 1.98 * kind + 0.82 * column, 2.87 + 0.88 * row))
            pieces.append(piece if name in state["taken"] else replace(piece, turn=25 * (at * 2 % 5 - 2)))
        drawer = Polygon(rectangle(0.12, 0.15, WIDTH - 0.24, 2), look.IVORY, look.NUMBER_COLOURS[9], 0.08)
        return Stage("drawer", "", 4.35, pieces, backdrop=[drawer])


class UnevenDrawer(Drawer):
    name = "uneven"
    start: ClassVar[State] = {"taken": [], "wanted": 3}
    box_of: ClassVar[dict[str, int]] = _socks(7, 4, 1)


class Partners(HoldingOut):
    """The boxes are for the student to think of, so they show only at the end."""

    name = "partners"
    box_of: ClassVar[dict[str, int]] = {str(number): min(number, 9 - number) - 1 for number in range(1, 9)}

    def _task(self) -> str:
        return _("Tap a number to take it. How many can you take with no two that add up to 9?")

    def _table(self, state: State) -> Stage:
        shows_boxes, matched = self._held_out(state), self._matched(state)
        pieces = self._boxes(state, 4, 0.1, 2.1) if shows_boxes else [Piece("hand", [mat(0.02, 1.2, 5.96, 1)])]
        for name, box in self.box_of.items():
            is_taken = name in state["taken"]
            x = 0.375 + 0.75 * (int(name) - 1)
            at = (0.77 + 1.485 * box, 0.65 + (int(name) > 4)) if shows_boxes else (x, 0.6 + 1.1 * is_taken)
            plain = disc(name, int(name), at, 0.3)
            halo = [Dot((0, 0), 0.275, look.INK if box == matched else BLUE)] * is_taken
            pieces.append(replace(plain, shapes=[*halo, *plain.shapes], label=name, reach=arc(0.285)))
        return Stage("numbers", "", 2.3, pieces)
