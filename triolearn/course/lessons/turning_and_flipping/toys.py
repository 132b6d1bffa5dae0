"""Turning and flipping a triangle."""

from dataclasses import replace
from typing import ClassVar

from triolearn.counting import BOX, sets
from triolearn.course.lessons.corners import CornerToy, corner_tile, mirror_line, reading_in, showing
from triolearn.course.stage import MARKER, WIDTH, Piece, Stage, centred
from triolearn.course.toy import Part, State
from triolearn.drawing.diagrams import GREY, ORANGE, note, tile_at
from triolearn.drawing.scene import tiles_scene
from triolearn.drawing.shapes import Line, Scene, Shape
from triolearn.engine.tiles import Numbers, flipped, name_of, turns
from triolearn.text import _

_TILE = 3, 2.05


class Turner(CornerToy):
    name = "turn"
    start: ClassVar[State] = showing((0, 1, 2)) | {"seen": []}

    def parts(self, state: State) -> list[Part]:
        return [self._table(state), self._hint(), self._orbit(state)]

    def changed(self, state: State, name: str) -> State:
        return {"seen": []}

    def tapped(self, state: State, piece: str) -> State:
        return self._kept(state) | super().tapped(state, piece)

    def turned(self, state: State, piece: str, steps: int) -> State:
        return self._kept(state) | super().turned(state, piece, steps)

    def _table(self, state: State) -> Stage:
        return Stage("table", name_of(reading_in(state)), 3.3, corner_tile(state, _TILE, turns_too=True))

    def _hint(self) -> str:
        return _("Tap the middle to turn it. Tap a corner to change its number.")

    def _orbit(self, state: State) -> Stage:
        """The pictures so far, with a ring round the one that is showing."""
        seen = _seen(state)
        spots = [(WIDTH / 2 + 0.98 * (at - (len(seen) - 1) / 2), 0.72) for at in range(len(seen))]
        pieces = [
            Piece(name_of(way), centred(way), spot, name_of(way), 0.92) for way, spot in zip(seen, spots, strict=True)
        ]
        title = _("Different pictures so far: {count}").format(count=len(seen))
        marker = Piece("marker", MARKER, spots[seen.index(reading_in(state))], size=0.92)
        return Stage("orbit", title, 1.25, [marker, *pieces], title=title)

    def _kept(self, state: State) -> State:
        return {"seen": list(map(list, _seen(state)))}


class Flipper(Turner):
    name = "flip"

    def _table(self, state: State) -> Stage:
        table, (line, handle) = super()._table(state), mirror_line(_TILE)
        return replace(table, height=3.9, pieces=[*table.pieces, handle], backdrop=[line])

    def _hint(self) -> str:
        return _("Tap the handle under it to flip it, and the middle to turn it. Tap a corner to change its number.")


def _seen(state: State) -> list[Numbers]:
    return list(dict.fromkeys([*((a, b, c) for a, b, c in state["seen"]), reading_in(state)]))


def glued() -> Scene:
    return tiles_scene([(0, 0, 1), (0, 1, 0)])


def mirror() -> Scene:
    real, image = (0, 1, 2), flipped((0, 1, 2))
    shapes: list[Shape] = [Line([(-0.3, 1.4), (3.8, 1.4)], ORANGE, 0.03, dashed=True)]
    for top, reading, words in (0, real, _("In the box")), (1.9, image, _("Not in the box")):
        shapes += [shape for at, way in enumerate(turns(reading)) for shape in tile_at(way, 1.25 * at, top + 0.25)]
        shapes.append(note(1.75, top - 0.05, f"{words}: {name_of(reading)}", colour=GREY))
    return Scene(shapes, _("The three turns of 0-1-2, and the three turns of its mirror image"))


def missing() -> Scene:
    return tiles_scene(sets.mirror_images(BOX), in_a_row=5)
