"""Lesson 4: the sums of the tiles."""

from typing import ClassVar

from triolearn.counting import BOX, sets, sums
from triolearn.course.lessons.corners import corner_picks, reading_in, showing
from triolearn.course.toy import Gallery, Part, Slider, State, Toy
from triolearn.drawing.diagrams import GREY, arrow, bar_chart, lone, note, tile_at
from triolearn.drawing.shapes import Scene, Shape
from triolearn.text import _
from triolearn.text.scores import as_sum

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Partners(Toy):
    name = "partners"
    start: ClassVar[State] = showing((0, 0, 1))

    def parts(self, state: State) -> list[Part]:
        tile = sets.tile_with(reading_in(state))
        partner = sums.partner(tile, BOX)
        shapes = [*tile_at(tile), *tile_at(partner, 2.3), *arrow((1.65, 0.45), (2.2, 0.45))]
        shapes += [*arrow((1.65, 0.45), (1.1, 0.45)), note(0.5, 1.1, as_sum(tile)), note(2.8, 1.1, as_sum(partner))]
        return [Scene(shapes, f"{as_sum(tile)}, {as_sum(partner)}"), *corner_picks(BOX)]


class Sums(Toy):
    name = "sums"
    start: ClassVar[State] = {"sum": 3}

    def parts(self, state: State) -> list[Part]:
        tiles = sums.with_sum(BOX, state["sum"])
        title = _("Tiles with sum {sum}: {count}").format(sum=state["sum"], count=len(tiles))
        return [
            Slider("sum", _("Sum"), 0, 3 * (BOX - 1)),
            distribution(BOX, state["sum"]),
            Gallery(title, list(map(lone, tiles))),
        ]


class Polynomial(Toy):
    name = "polynomial"
    start: ClassVar[State] = {"n": 2}

    def parts(self, state: State) -> list[Part]:
        counts = sums.generating_coefficients(state["n"])
        terms = [_term(count, power) for power, count in enumerate(counts)]
        return [Slider("n", _("How many numbers"), 2, BOX), f"P(x) = {' + '.join(terms)}", distribution(state["n"])]


def _term(count: int, power: int) -> str:
    if not power:
        return str(count)
    return f"{count if count > 1 else ''}x{str(power).translate(_RAISED) if power > 1 else ''}"


def distribution(n: int = BOX, marked: int | None = None) -> Scene:
    counts = sums.distribution(n)
    told = _("How many tiles have each sum, from 0 up: {counts}").format(counts=", ".join(map(str, counts)))
    return Scene(bar_chart(counts, [] if marked is None else [marked], _("sum")), told)


def smallest_set() -> Scene:
    shapes: list[Shape] = [shape for at, tile in enumerate(sets.tiles(2)) for shape in tile_at(tile, 1.2 * at)]
    told = _("The whole set for the numbers 0 and 1")
    return Scene([*shapes, note(2.3, 1.15, told, colour=GREY)], told)
