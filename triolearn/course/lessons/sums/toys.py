"""The sums of the tiles."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from triolearn.counting import BOX, sets, sums
from triolearn.course.lessons.corners import reading_in, showing
from triolearn.course.lessons.table_pieces import bar, caption, disc
from triolearn.course.stage import TRIANGLE, WIDTH, Piece, Stage, arc, centred, grid, rectangle
from triolearn.course.toy import Button, Buttons, Part, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, PALE, arrow, bar_chart, note, tile_at
from triolearn.drawing.shapes import Dot, Line, Polygon, Scene, Shape
from triolearn.text import _
from triolearn.text.scores import as_sum

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_TABLE = (1.5, 1.15), (4.5, 1.15)
_TRAYS = 5  # The box is shown a tray at a time, so that its tiles are large enough to read.
_BLOCK = 0.25  # The height that one tile adds to a bar.


class Partners(Toy):
    """A tile and its partner lie so that the numbers that swap mirror each other."""

    name = "partners"
    start: ClassVar[State] = showing((0, 0, 1)) | {"tray": 0}

    def parts(self, state: State) -> list[Part]:
        tile, tray = sets.tile_with(reading_in(state)), sets.tiles(BOX)[state["tray"] :: _TRAYS]
        pair = [tile, sums.partner(tile, BOX)]
        spots, height = grid(len(tray), 6, 2.35, 0.88)
        homes, pieces = dict(zip(tray, spots, strict=True)), []
        for each in sorted({*tray, *pair}):
            name = str(each)
            if each in pair:
                side = pair.index(each)
                spot, size, turn = _TABLE[side], 1.7, 120 * side
            else:
                spot, size, turn = homes[each], 0.88, 0
            origin = (WIDTH / 2, height) if each in pair else None
            pieces.append(Piece(name, centred(each.numbers), spot, name, size, turn, comes_from=origin, can_tap=True))
        backdrop = [*arrow((3, 0.9), (3.6, 0.9)), *arrow((3, 0.9), (2.4, 0.9))]
        backdrop += [note(x, 1.9, as_sum(each), 0.28) for (x, _y), each in zip(_TABLE, pair, strict=True)]
        backdrop += [Polygon([(x + 0.8 * dx, y + 0.8 * dy) for dx, dy in TRIANGLE], PALE) for x, y in spots]
        told = _("{sum}. Its partner: {other}").format(sum=as_sum(tile), other=as_sum(pair[1]))
        stage = Stage("box", told, height + 0.15, pieces, backdrop=backdrop, title=_("Tap a tile to see its partner."))
        return [stage, Buttons("buttons", [Button("more", _("Other tiles"))])]

    def tapped(self, state: State, piece: str) -> State:
        return showing(next(tile.numbers for tile in sets.tiles(BOX) if str(tile) == piece))

    def pressed(self, state: State, name: str) -> State:
        return {"tray": (state["tray"] + 1) % _TRAYS}


class Sums(Toy):
    name = "sums"
    start: ClassVar[State] = {"sum": 3}

    def parts(self, state: State) -> list[Part]:
        return [Stage("chart", _with_sum(BOX, state["sum"]), 4.2, _chart(BOX, state["sum"], 2.1, str))]

    def tapped(self, state: State, piece: str) -> State:
        return {"sum": _sum_tapped(piece, state["sum"], BOX)}


class Polynomial(Toy):
    name = "polynomial"
    start: ClassVar[State] = {"n": 2, "sum": 1}

    def parts(self, state: State) -> list[Part]:
        n, numbers = state["n"], []
        for number in range(BOX):
            piece = disc(f"number {number}", number, (0.7 + 0.92 * number, 0.48), 0.36)
            if number >= n:
                piece = replace(piece, shapes=[Dot((0, 0), 0.225, PALE), note(0, 0, number, 0.24, GREY)])
            label = _("Use the numbers 0 to {largest}").format(largest=number)
            numbers.append(replace(piece, label=label, can_tap=True) if number else piece)
        told, chart = _with_sum(n, state["sum"]), _chart(n, state["sum"], 1.9, _power)
        return [
            Stage("set", polynomial(n), 0.96, numbers),
            Stage("chart", told, 3.95, chart, title=polynomial(n)),
            _("Tap the largest number of the set. Tap a bar to see its tiles."),
        ]

    def tapped(self, state: State, piece: str) -> State:
        if piece.startswith("number"):
            largest = int(piece.split()[1])
            return {"n": largest + 1, "sum": min(state["sum"], 3 * largest)}
        return {"sum": _sum_tapped(piece, state["sum"], state["n"])}


def _with_sum(n: int, total: int) -> str:
    return _("Tiles with sum {sum}: {count}").format(sum=total, count=sums.distribution(n)[total])


def _sum_tapped(piece: str, total: int, n: int) -> int:
    if piece in ("lower", "higher"):
        return (total + (1 if piece == "higher" else -1)) % len(sums.distribution(n))
    return int(piece.split()[1])


def _chart(n: int, chosen: int, foot: float, named: Callable[[int], str]) -> list[Piece]:
    """A bar for each sum, and the tiles of one. The bars are narrow on a phone, so arrows step along them too."""
    counts = sums.distribution(n)
    step = min(0.8, (WIDTH - 0.1) / len(counts))
    xs = [WIDTH / 2 + step * (total - (len(counts) - 1) / 2) for total in range(len(counts))]
    pieces = []
    for total, (x, count) in enumerate(zip(xs, counts, strict=True)):
        fill, ink = (ORANGE, ORANGE) if total == chosen else (look.NUMBER_COLOURS[1], GREY)
        reach = rectangle(-step / 2, -1.85, step, 2.25)
        pieces += [
            bar(f"bar {total}", (x, foot), step - 0.05, _BLOCK * count, fill),
            caption(f"count {total}", count, (x, foot - _BLOCK * count - 0.18)),
            caption(f"name {total}", named(total), (x, foot + 0.22), ink, min(0.28, 0.58 * step)),
            Piece(f"sum {total}", [], (x, foot), _with_sum(n, total), can_tap=True, reach=reach),
        ]
    pieces.append(caption("title", _with_sum(n, chosen), (3, foot + 0.75), ORANGE))
    for name, side, label in ("lower", -1, _("Lower sum")), ("higher", 1, _("Higher sum")):
        point = Line([(-0.05 * side, -0.12), (0.08 * side, 0), (-0.05 * side, 0.12)], look.WHITE, 0.05)
        spot = 3 + 2.5 * side, foot + 0.79
        pieces.append(Piece(name, [Dot((0, 0), 0.27, BLUE), point], spot, label, can_tap=True, reach=arc(0.39)))
    tiles = sums.with_sum(n, chosen)
    for at, tile in enumerate(tiles):
        spot, home = (3 + 0.95 * (at - (len(tiles) - 1) / 2), foot + 1.65), (xs[chosen], foot - _BLOCK * (at + 0.5))
        pieces.append(Piece(str(tile), centred(tile.numbers), spot, str(tile), 0.9, comes_from=home))
    return pieces


def polynomial(n: int) -> str:
    counts = enumerate(sums.distribution(n))
    return "P(x) = " + " + ".join(f"{count if count > 1 else ''}{_power(at)}" if at else "1" for at, count in counts)


def _power(power: int) -> str:
    return f"x{str(power).translate(_RAISED) if power != 1 else ''}"


def distribution() -> Scene:
    counts = sums.distribution(BOX)
    told = _("How many tiles have each sum, from 0 up: {counts}").format(counts=", ".join(map(str, counts)))
    return Scene(bar_chart(counts, _("sum")), told)


def smallest_set() -> Scene:
    shapes: list[Shape] = [shape for at, tile in enumerate(sets.tiles(2)) for shape in tile_at(tile, 1.2 * at)]
    told = _("The whole set for the numbers 0 and 1")
    return Scene([*shapes, note(2.3, 1.15, told, colour=GREY)], told)
