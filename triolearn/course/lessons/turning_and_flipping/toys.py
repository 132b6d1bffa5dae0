"""Lesson 3: turning and flipping a triangle."""

from typing import ClassVar

from triolearn.counting import BOX, sets
from triolearn.course.lessons.corners import corner_picks, reading_in, showing
from triolearn.course.toy import Button, Buttons, Gallery, Part, State, Toy
from triolearn.drawing.diagrams import GREY, ORANGE, lone, note, tile_at
from triolearn.drawing.scene import tiles_scene
from triolearn.drawing.shapes import Line, Scene, Shape
from triolearn.engine.tiles import Numbers, flipped, name_of, turns
from triolearn.text import _


class Turner(Toy):
    name = "turn"
    start: ClassVar[State] = showing((0, 1, 2)) | {"seen": []}
    may_flip: ClassVar[bool] = False

    def parts(self, state: State) -> list[Part]:
        seen = self._seen(state)
        buttons = [Button("turn", _("Turn"), is_main=True), *([Button("flip", _("Flip"))] if self.may_flip else [])]
        return [
            lone(reading_in(state)),
            *corner_picks(BOX),
            Buttons("buttons", buttons),
            Gallery(_("Different pictures so far: {count}").format(count=len(seen)), list(map(lone, seen))),
        ]

    def changed(self, state: State, name: str) -> State:
        return {"seen": []}

    def pressed(self, state: State, name: str) -> State:
        reading = reading_in(state)
        after = flipped(reading) if name == "flip" else turns(reading)[1]
        return showing(after) | {"seen": list(map(list, self._seen(state)))}

    def _seen(self, state: State) -> list[Numbers]:
        return list(dict.fromkeys([*((a, b, c) for a, b, c in state["seen"]), reading_in(state)]))


class Flipper(Turner):
    name = "flip"
    may_flip = True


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
