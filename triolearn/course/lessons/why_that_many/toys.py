"""Lesson 2: three ways to see how many tiles there are."""

from typing import ClassVar

from triolearn.counting import BOX, sets
from triolearn.course.toy import Button, Buttons, Gallery, Part, Slider, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import GREY, arrow, box, lone, note, tile_at
from triolearn.drawing.shapes import Scene, Shape
from triolearn.engine.tiles import Tile
from triolearn.text import _
from triolearn.text.scores import as_sum

STAR, BAR = "★", "|"
_PLACES = BOX + 2
_PLACE_WIDTH = 0.45


def row_of(tile: Tile) -> str:
    return " ".join(STAR if place in sets.star_places(tile) else BAR for place in range(_PLACES))


class Kinds(Toy):
    name = "kinds"
    start: ClassVar[State] = {"n": 3}

    def parts(self, state: State) -> list[Part]:
        titles = _("Triples: {count}"), _("With a pair: {count}"), _("All different: {count}")
        kinds = [sets.of_kind(state["n"], different) for different in (1, 2, 3)]
        return [
            Slider("n", _("How many numbers"), 2, BOX - 1),
            *(Gallery(t.format(count=len(kind)), list(map(lone, kind))) for t, kind in zip(titles, kinds, strict=True)),
        ]


class StarsAndBars(Toy):
    name = "stars"
    start: ClassVar[State] = {"stars": list(sets.star_places(Tile(1, 1, 4))), "held": 2}

    def parts(self, state: State) -> list[Part]:
        stars = state["stars"]
        held = stars[state["held"]]
        row = [Button(str(at), STAR if at in stars else BAR, is_main=at == held) for at in range(_PLACES)]
        steps = [Button("previous", _("Previous tile")), Button("next", _("Next tile"))]
        tile, listed = sets.tile_of_stars(stars), sets.tiles(BOX)
        told = _("This row is {tile}, which is number {place} in the list of tiles.")
        return [
            row_scene(tile),
            told.format(tile=tile, place=listed.index(tile) + 1),
            Buttons("row", row),
            Buttons("steps", steps),
        ]

    def pressed(self, state: State, name: str) -> State:
        stars, listed = list(state["stars"]), sets.tiles(BOX)
        if name in ("previous", "next"):
            at = listed.index(sets.tile_of_stars(stars)) + (1 if name == "next" else -1)
            return {"stars": list(sets.star_places(listed[at % len(listed)]))}
        if int(name) in stars:
            return {"held": stars.index(int(name))}
        stars[state["held"]] = int(name)
        return {"stars": stars}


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
    name = "layers"
    start: ClassVar[State] = {"n": 4}

    def parts(self, state: State) -> list[Part]:
        layers = [[tile for tile in sets.tiles(state["n"]) if max(tile) == top] for top in range(state["n"])]
        return [
            Slider("n", _("How many numbers"), 1, 8),
            Gallery(as_sum(map(len, layers)), list(map(_layer, layers))),
            _("One dot for each tile, and one triangle for each largest number."),
        ]


def _layer(layer: list[Tile]) -> Scene:
    """A row of dots for each middle number, with a dot for each smallest number that can go with it."""
    largest = max(layer[0])
    spots = [(0.3 * (a - b / 2), 0.26 * (b - largest)) for a, b, _c in layer]
    dots = [note(x, y, "●", 0.36, look.FELT) for x, y in spots]
    told = _("Tiles whose largest number is {number}: {count}").format(number=largest, count=len(layer))
    return Scene([*dots, note(0, 0.42, len(layer), 0.32, GREY)], told)
