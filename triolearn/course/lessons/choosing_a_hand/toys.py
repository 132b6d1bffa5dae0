"""Lesson 11: draws that make one hand, and what order and repeats do to a count."""

from itertools import permutations, product
from math import factorial
from textwrap import wrap
from typing import ClassVar

from triolearn.course.answers import Reply
from triolearn.course.lessons.hand_pieces import spelt, strip, triple
from triolearn.course.stage import TRIANGLE, WIDTH, Piece, Stage, mat, rectangle
from triolearn.course.toy import Button, Buttons, Part, Pick, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, PALE, box, note
from triolearn.drawing.shapes import Polygon, Shape, Spot
from triolearn.text import _

SMALL_POOL, SMALL_HAND = range(1, 5), 3
POOL = range(1, 6)
NUMBERS = range(4)
MODELS = {"both": (True, True), "order": (True, False), "repeats": (False, True), "neither": (False, False)}
_IN_HAND = 2.05


class Draws(Toy):
    """A full draw is filed with the others that make its hand, and its tiles go back to the pool."""

    name = "draws"
    start: ClassVar[State] = {"drawn": [], "found": [], "last": None, "is_new": False}

    def parts(self, state: State) -> list[Part]:
        drawn, places = state["drawn"], [(1.8 + 1.2 * at, _IN_HAND) for at in range(SMALL_HAND)]
        tiles = [triple(n, places[drawn.index(n)] if n in drawn else (1.2 * n, 0.85)) for n in SMALL_POOL]
        backdrop: list[Shape] = [mat(0.4, 0.12, 5.2, 1.2)]
        backdrop += [Polygon([(x + dx, y + dy) for dx, dy in TRIANGLE], None, GREY, 0.02, True) for x, y in places]
        piles: dict[frozenset[int], list[list[int]]] = {}
        for draw in state["found"]:
            piles.setdefault(frozenset(draw), []).append(draw)
        depth, filed = 0.2 + 0.64 * max([1, *map(len, piles.values())]), []
        for column, pile in enumerate(piles.values()):
            x = WIDTH / 2 + 1.46 * (column - (len(piles) - 1) / 2)
            ground = [mat(-0.7, 0, 1.4, 0.2 + 0.64 * len(pile))]
            filed.append(Piece(f"pile {column}", ground, (x, 2.6)))
            for row, draw in enumerate(pile):
                mark = [box(-0.49, -0.24, 0.98, 0.48, look.GOLD)] * (draw == state["last"])
                spot, name = (x, 3.02 + 0.64 * row), spelt(draw)
                filed.append(Piece(name, [*mark, *strip(draw)], spot, name, 1.3, comes_from=(3, _IN_HAND)))
        title = _("Different draws: {draws}. Different hands: {hands}.").format(
            draws=len(state["found"]), hands=len(piles)
        )
        stage = Stage("table", spelt(drawn) or title, 2.72 + depth, [*filed, *tiles], backdrop=backdrop, title=title)
        return [stage, self._reply(state, piles), Buttons("buttons", [Button("again", _("Start again"))])]

    def tapped(self, state: State, piece: str) -> State:
        number = int(piece)
        if number in state["drawn"]:
            return {"drawn": [each for each in state["drawn"] if each != number]}
        draw = [*state["drawn"], number]
        if len(draw) < SMALL_HAND:
            return {"drawn": draw}
        is_new = draw not in state["found"]
        return {"drawn": [], "found": state["found"] + [draw] * is_new, "last": draw, "is_new": is_new}

    def pressed(self, state: State, name: str) -> State:
        return self.start

    def _reply(self, state: State, piles: dict[frozenset[int], list[list[int]]]) -> Reply | str:
        if not state["last"]:
            return _("Tap three tiles, one after another.")
        if not state["is_new"]:
            return Reply("close", _("You have drawn them in that order already. Is there another?"))
        if len(piles[frozenset(state["last"])]) == 1:
            return Reply("right", _("A new hand. Can you get it by another draw?"))
        return Reply("kept", _("A new draw, but the same hand as the others in its pile."))


class Gather(Toy):
    """Every draw is on the table. Gathered by hand, they make equal groups: the picture of a division."""

    name = "gather"
    start: ClassVar[State] = {"size": 2, "hands": []}

    def parts(self, state: State) -> list[Part]:
        size, hands = state["size"], state["hands"]
        draws, orders = list(permutations(POOL, size)), factorial(size)
        across, scale, down = (4, 1.5, 0.8) if size == 2 else (6, 1, 0.6)
        step = 5.76 / across
        gathered = [draw for hand in hands for draw in permutations(hand)]
        loose = [draw for draw in draws if draw not in gathered]

        def spot(place: int) -> Spot:
            return 0.12 + step * (place % across + 0.5), 0.12 + down * (place // across + 0.5)

        pieces, places = [], {draw: place for place, draw in enumerate(gathered + loose)}
        for at, hand in enumerate(hands):
            outline = rectangle(0.02 - step / 2, 0.05 - down / 2, step * orders - 0.04, down - 0.1)
            ground = Polygon(outline, look.GOLD, ORANGE, 0.02)
            pieces.append(Piece(f"hand {spelt(hand)}", [ground], spot(at * orders)))
        reach = rectangle(-step / scale / 2, -down / scale / 2, step / scale, down / scale)
        for draw in draws:
            name, at_rest = spelt(draw), spot(places[draw])
            pieces.append(Piece(name, strip(draw), at_rest, name, scale, can_tap=draw in loose, reach=reach))
        title = _("Different draws: {draws}. Hands gathered: {hands}.").format(draws=len(draws), hands=len(hands))
        done = _("{draws} draws, in groups of {orders}, make {hands} hands.")
        rest = Button("rest", _("Gather the rest")) if loose else Button("again", _("Start again"))
        return [
            Pick("size", _("Tiles in a hand"), {2: "2", 3: "3"}),
            Stage("table", title, 0.24 + down * len(draws) / across, pieces, title=title),
            _("Tap a draw to gather all that make the same hand.")
            if loose
            else Reply("right", done.format(draws=len(draws), orders=orders, hands=len(hands))),
            Buttons("buttons", [rest] if hands else []),
        ]

    def tapped(self, state: State, piece: str) -> State:
        return {"hands": [*state["hands"], sorted(map(int, piece.split(",")))]}

    def changed(self, state: State, name: str) -> State:
        return {"hands": []}

    def pressed(self, state: State, name: str) -> State:
        every = [list(draw) for draw in permutations(POOL, state["size"]) if list(draw) == sorted(draw)]
        rest = [hand for hand in every if hand not in state["hands"]]
        return {"hands": state["hands"] + rest if name == "rest" else []}


class FourWays(Toy):
    """Without order, each pair turns round and lands on its twin. Without repeats, the diagonal goes."""

    name = "four-ways"
    start: ClassVar[State] = {"model": "both", "seen": ["both"]}

    def parts(self, state: State) -> list[Part]:
        is_ordered, repeats = MODELS[state["model"]]
        pieces, backdrop = [self._cell(model, state) for model in MODELS], list[Shape]()
        for at, is_so in enumerate((True, False)):
            backdrop += _wrapped(repeats_in_words(is_so), 2.95 + 1.95 * at, 0.38)
            backdrop += _wrapped(order_in_words(is_so), 1, 1.1 + 0.8 * at)
        for a, b in sorted(product(NUMBERS, repeat=2), key=lambda pair: pair[0] <= pair[1]):
            x, y = _pair_at(a, b)
            backdrop.append(Polygon(rectangle(x - 0.52, y - 0.26, 1.04, 0.52), None, PALE, 0.03, dashed=True))
            if a > b and not is_ordered:
                x, y = _pair_at(b, a)
                pieces.append(Piece(f"{a} {b}", domino(a, b), (x + 0.1, y - 0.1), turn=180))
            elif a != b or repeats:
                pieces.append(Piece(f"{a} {b}", domino(a, b), (x, y), spelt((a, b))))
        told = f"{_model_in_words(state['model'])}: {_count(state['model'])}"
        return [Stage("table", told, 5.55, pieces, backdrop=backdrop, title=_("Tap a cell of the table."))]

    def tapped(self, state: State, piece: str) -> State:
        return {"model": piece, "seen": sorted({*state["seen"], piece})}

    def _cell(self, model: str, state: State) -> Piece:
        (is_ordered, repeats), outline = MODELS[model], rectangle(-0.93, -0.36, 1.86, 0.72)
        fill, ink = (BLUE, look.WHITE) if model == state["model"] else (look.WHITE, BLUE)
        count = _count(model) if model in state["seen"] else "?"
        shapes: list[Shape] = [Polygon(outline, fill, BLUE, 0.03), note(0, 0, count, 0.36, ink)]
        spot = 2.95 if repeats else 4.9, 1.1 if is_ordered else 1.9
        return Piece(model, shapes, spot, _model_in_words(model), can_tap=True)


def order_in_words(is_ordered: bool) -> str:
    return _("Order matters") if is_ordered else _("Order does not matter")


def repeats_in_words(repeats: bool) -> str:
    return _("Repeats allowed") if repeats else _("No repeats")


def _model_in_words(model: str) -> str:
    is_ordered, repeats = MODELS[model]
    return f"{order_in_words(is_ordered)}. {repeats_in_words(repeats)}"


def _count(model: str) -> int:
    is_ordered, repeats = MODELS[model]
    return sum((is_ordered or a <= b) and (repeats or a != b) for a, b in product(NUMBERS, repeat=2))


def _pair_at(a: int, b: int) -> Spot:
    return 1.02 + 1.32 * b, 2.85 + 0.75 * a


def _wrapped(words: str, x: float, y: float) -> list[Shape]:
    lines = wrap(words, 13, break_long_words=False)
    return [note(x, y + 0.27 * (row - (len(lines) - 1) / 2), line, 0.23) for row, line in enumerate(lines)]


def domino(a: int, b: int) -> list[Shape]:
    shapes: list[Shape] = []
    for left, number in (-0.52, a), (0, b):
        half = Polygon(rectangle(left, -0.26, 0.52, 0.52), look.NUMBER_COLOURS[number], look.FELT, 0.02)
        shapes += [half, note(left + 0.26, 0, number, 0.3)]
    return shapes
