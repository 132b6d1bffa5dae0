"""Building tiles one by one."""

from typing import ClassVar

from triolearn.counting import BOX, sets
from triolearn.course.answers import Reply
from triolearn.course.lessons.corners import CornerToy, corner_tile, reading_in, showing, zero_to
from triolearn.course.stage import MARKER, Piece, Stage, centred, grid
from triolearn.course.toy import Button, Buttons, Part, Pick, State
from triolearn.drawing.diagrams import GREY, note, tile_at
from triolearn.drawing.shapes import Scene, Shape
from triolearn.engine.tiles import TILE_BY_READING, Tile, name_of
from triolearn.text import _, ngettext


class Builder(CornerToy):
    name = "build"
    start: ClassVar[State] = showing((0, 0, 1)) | {"n": 3, "found": [], "did": None}

    def parts(self, state: State) -> list[Part]:
        hint = _("Tap the middle to turn it. Tap a corner to change its number.")
        return [
            Stage("table", name_of(reading_in(state)), 2.85, corner_tile(state, (3, 1.8), 2.5, turns_too=True)),
            Buttons("buttons", [Button("add", _("Add this tile"), is_main=True)]),
            self._reply(state) or hint,
            self._list(state),
            Buttons("checks", [Button("sort", _("Sort my list")), Button("check", _("Is that all of them?"))]),
            *([self._verdict(state)] if state["did"] == "check" else []),
        ]

    def numbers(self, state: State) -> int:
        return int(state["n"])

    def changed(self, state: State, name: str) -> State:
        a, b, c = (min(number, state["n"] - 1) for number in reading_in(state))
        return showing((a, b, c)) | {"did": None}

    def pressed(self, state: State, name: str) -> State:
        if name != "add":
            return {"did": name, "found": sorted(state["found"]) if name == "sort" else state["found"]}
        tile = str(sets.tile_with(reading_in(state)))
        return {"did": "repeat"} if tile in state["found"] else {"did": "add", "found": [*state["found"], tile]}

    def _list(self, state: State) -> Stage:
        """A new tile flies down from the table. It is marked, as is the one that a repeat repeats."""
        found = self._found(state)
        spots, bottom = grid(len(found), 5, 0.15)
        pieces = [
            Piece(str(tile), centred(tile.numbers), spot, str(tile), comes_from=(3, -3.5))
            for tile, spot in zip(found, spots, strict=True)
        ]
        built = sets.tile_with(reading_in(state))
        if state["did"] in ("add", "repeat") and built in found:
            pieces.insert(0, Piece("marker", MARKER, spots[found.index(built)]))
        title = ngettext("You have found {count} tile", "You have found {count} tiles", len(found))
        title = title.format(count=len(found))
        return Stage("list", title, bottom + 0.1, pieces, title=title)

    def _found(self, state: State) -> list[Tile]:
        return [tile for tile in map(Tile.parse, state["found"]) if max(tile) < state["n"]]

    def _reply(self, state: State) -> Reply | None:
        reading = reading_in(state)
        tile, is_mirrored = sets.tile_with(reading), reading not in TILE_BY_READING
        facts = {"tile": tile, "built": name_of(reading)}
        if state["did"] == "add":
            mirrored = _("New! The box has these three numbers the other way round, so it is listed as {tile}.")
            return Reply("right", (mirrored if is_mirrored else _("New! That is {tile}.")).format(**facts))
        if state["did"] == "repeat":
            if is_mirrored:
                said = _("Well spotted: no turn makes this {tile}. But it has the same three numbers, so is it new?")
            elif reading != tile.numbers:
                said = _("You have {tile} already. Can you see how to turn it into this one?")
            else:
                said = _("You have {tile} already. Which corner could you change?")
            return Reply("wrong", said.format(**facts))
        return None

    def _verdict(self, state: State) -> Reply:
        missing = sorted(set(sets.tiles(state["n"])) - set(self._found(state)))
        if not missing:
            return Reply("right", _("You have found them all. How could you convince somebody else?"))
        asked = _("Not yet. Sort your list. Do you have every tile whose smallest number is {number}?")
        return Reply("close", asked.format(number=min(missing[0])))


class BiggerBuilder(Builder):
    name = "build-more"
    start: ClassVar[State] = Builder.start | {"n": 4, "found": list(map(str, sets.tiles(3)))}

    def parts(self, state: State) -> list[Part]:
        return [Pick("n", _("Numbers"), {n: zero_to(n) for n in range(4, BOX + 1)}), *super().parts(state)]


def three_tiles() -> Scene:
    shown = Tile(1, 2, 4), Tile(3, 3, 5), Tile(2, 2, 2)
    shapes = [shape for at, tile in enumerate(shown) for shape in tile_at(tile, 1.4 * at)]
    names = [note(1.4 * at + 0.5, 1.1, tile) for at, tile in enumerate(shown)]
    return Scene([*shapes, *names], _("Tiles: {names}").format(names=", ".join(map(str, shown))))


def in_rows(n: int = 3) -> Scene:
    shapes: list[Shape] = []
    for smallest in range(n):
        top = 1.3 * smallest
        shapes.append(note(0.85, top, _("Smallest: {number}").format(number=smallest), colour=GREY))
        for at, tile in enumerate(sets.with_smallest(n, smallest)):
            shapes += tile_at(tile, 1.08 * at, top + 0.2)
    return Scene(shapes, _("The tiles in rows, by their smallest number"))
