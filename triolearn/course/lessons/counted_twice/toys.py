"""What is left over, and what overlaps."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import ClassVar

from triolearn.counting import sets
from triolearn.course.answers import Reply
from triolearn.course.lessons.counted_twice.venn import circle, crescent, overlap, three_centres
from triolearn.course.lessons.table_pieces import WORDS, caption, disc
from triolearn.course.stage import TRIANGLE, WIDTH, Piece, Slot, Stage, arc, centred, grid, mat, rectangle
from triolearn.course.toy import Button, Buttons, Part, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, PALE, arrow, box, note
from triolearn.drawing.shapes import Dot, Polygon, Shape, Spot
from triolearn.engine.tiles import Tile
from triolearn.text import _, ngettext

SIFTED, SORTED = 4, 3  # How many numbers the sets in the sieve and in the two rings have.
LEFT, RIGHT = 0, 2  # The numbers of the two rings.
PARTS = ["".join(rings) for size in (1, 2, 3) for rings in combinations("012", size)]  # Of the three rings.
STUDENTS, DOGS, CATS = 10, 6, 5
_SKY, _SAND, _MINT, _PEACH = "#dceefb", "#fdeccb", "#d3f5e3", "#ffd9c7"
_AROUND_A_TILE = [(1.3 * x, 1.3 * y) for x, y in TRIANGLE]


class Sieve(Toy):
    """What falls through is in order, so that it can be seen to be a smaller set."""

    name = "sieve"
    start: ClassVar[State] = {"wanted": []}

    def parts(self, state: State) -> list[Part]:
        wanted, size = state["wanted"], 0.88
        caught = [tile for tile in sets.tiles(SIFTED) if set(tile) & set(wanted)]
        left = [tile for tile in sets.tiles(SIFTED) if tile not in caught]
        headings = (
            _("With a number that you want: {count}").format(count=len(caught)),
            _("The others: {count}").format(count=len(left)),
        )
        pieces, backdrop, top = [], list[Shape](), 1.15
        for at, (heading, group) in enumerate(zip(headings, (caught, left), strict=True)):
            spots, end = grid(len(group), 6, top + 0.5, size)
            end = end + 0.05 if group else top + 0.56
            backdrop.append(mat(0.06, top, WIDTH - 0.12, end - top))
            pieces.append(caption(f"heading {at}", heading, (3, top + 0.28), GREY if at else BLUE))
            pieces += [
                Piece(str(t), centred(t.numbers), spot, str(t), size) for t, spot in zip(group, spots, strict=True)
            ]
            top = end + 0.1
        numbers = [_wish(number, number in wanted) for number in range(SIFTED)]
        pieces.sort(key=lambda piece: piece.id)
        title = _("Tap a number that you want. Tap it again to let it go.")
        return [Stage("sieve", ". ".join(headings), top, [*numbers, *pieces], backdrop=backdrop, title=title)]

    def tapped(self, state: State, piece: str) -> State:
        return {"wanted": sorted({*state["wanted"]} ^ {int(piece)})}


def _wish(number: int, is_wanted: bool) -> Piece:
    plain = disc(str(number), number, (1.35 + 1.1 * number, 0.58), 0.36)
    label = _("Let {number} go") if is_wanted else _("Look for {number}")
    halo = [Dot((0, 0), 0.3, BLUE), Dot((0, 0), 0.255, look.WHITE)] * is_wanted
    return replace(plain, shapes=[*halo, *plain.shapes], label=label.format(number=number), can_tap=True)


def place_of(tile: Tile) -> str:
    return ("neither", "left", "right", "both")[(LEFT in tile.numbers) + 2 * (RIGHT in tile.numbers)]


def ring_name(number: int) -> str:
    return _("Shows a {number}").format(number=number)


class Rings(Toy):
    name = "rings"
    start: ClassVar[State] = {"sorted": [], "refused": None}

    def parts(self, state: State) -> list[Part]:
        waiting = self._waiting(state)
        rest = Button("rest", _("Sort the rest")) if waiting else Button("again", _("Start again"))
        return [self._table(waiting), self._reply(state, waiting), Buttons("buttons", [rest])]

    def moved(self, state: State, piece: str, slot: str) -> State:
        if place_of(Tile.parse(piece)) != slot:
            return {"refused": piece}
        return {"sorted": [*state["sorted"], piece], "refused": None}

    def pressed(self, state: State, name: str) -> State:
        return {"sorted": list(map(str, sets.tiles(SORTED))) if name == "rest" else [], "refused": None}

    def _waiting(self, state: State) -> list[Tile]:
        """Mixed up, but in the same way each time."""
        left = [tile for tile in sets.tiles(SORTED) if str(tile) not in state["sorted"]]
        return sorted(left, key=lambda tile: Random(str(tile)).random())

    def _table(self, waiting: list[Tile]) -> Stage:
        radius, y = 1.9, 3.65 if waiting else 2.5
        left, right = (3 - radius / 2, y), (3 + radius / 2, y)
        only, foot = _("Only in the ring for {number}"), y + radius
        slots = [
            Slot("left", crescent(left, radius, -1), only.format(number=LEFT)),
            Slot("both", overlap([left, right], radius), _("In both rings")),
            Slot("right", crescent(right, radius, 1), only.format(number=RIGHT)),
            Slot("neither", rectangle(0.15, foot + 0.3, 5.7, 0.95), _("In neither ring")),
        ]
        backdrop: list[Shape] = [
            Polygon(slot.outline, fill) for slot, fill in zip(slots, (_SKY, _MINT, _SAND), strict=False)
        ]
        backdrop += [mat(0.15, foot + 0.3, 5.7, 0.95), note(2.2, foot + 0.77, slots[-1].label, WORDS, GREY)]
        laid, told, places = [t for t in sets.tiles(SORTED) if t not in waiting], [], [slot.id for slot in slots]
        for number, centre, x, colour in (LEFT, left, 1.5, BLUE), (RIGHT, right, 4.5, ORANGE):
            count = sum(number in tile.numbers for tile in laid)
            holds = ngettext("{count} tile", "{count} tiles", count).format(count=count)
            told.append(f"{ring_name(number)}: {holds}")
            backdrop += [Polygon(circle(centre, radius), None, colour, 0.04)]
            backdrop += [note(x, y - radius - 0.27, ring_name(number), 0.27, colour)]
            backdrop += [note(3 + 1.5 * (x - 3), foot + 0.05, holds, WORDS, colour)]
        pieces = [
            Piece(str(tile), centred(tile.numbers), spot, str(tile), slots=places, reach=_AROUND_A_TILE)
            for tile, spot in zip(waiting, grid(5, 5, 0.2)[0], strict=False)
        ]
        for slot, column in zip(slots, (-1, 0, 1, None), strict=True):
            for row, tile in enumerate(t for t in laid if place_of(t) == slot.id):
                spot = (4.6, foot + 0.91)
                if column is not None:
                    spot = 3 + column * (1.9 if row == 1 else 1.68), y + 0.9 * row - 0.84
                label = f"{slot.label}: {tile}"
                pieces.append(Piece(str(tile), centred(tile.numbers), spot, label, 0.9, comes_from=(3, 0.8)))
        return Stage("rings", ", ".join(told), foot + 1.35, sorted(pieces, key=lambda p: p.id), slots, backdrop)

    def _reply(self, state: State, waiting: list[Tile]) -> Reply | str:
        if state["refused"]:
            asked = _("Not there. Does {tile} show a 0? Does it show a 2?")
            return Reply("wrong", asked.format(tile=state["refused"]))
        if waiting:
            told = _("Tap a tile and then its group, or drag it there. Still to sort: {count}")
            return told.format(count=len(waiting))
        return Reply("right", _("All sorted. Add the rings' two counts. Are there really that many tiles in them?"))


def times_counted(signs: dict[str, int], part: str) -> int:
    return sum(sign for rings, sign in signs.items() if set(rings) <= set(part))


def part_name(part: str) -> str:
    return "·".join(part)


def part_at(part: str, middle: Spot, radius: float) -> Spot:
    """The middle of what is in these rings and no other."""
    centres = three_centres((0, 0), radius)
    out = sum(complex(*centres[int(ring)]) for ring in part) * (1.75 if len(part) == 1 else 1.17)
    return middle[0] + out.real, middle[1] + out.imag


class Tally(Toy):
    """Each ring and overlap can be added or taken away. Each part shows how often it has then been counted."""

    name = "tally"
    start: ClassVar[State] = {"signs": {}}

    def parts(self, state: State) -> list[Part]:
        signs, middle, radius = state["signs"], (3, 2.15), 1.55
        times = {part: times_counted(signs, part) for part in PARTS}
        centres = three_centres(middle, radius)
        # Each overlap is painted over its rings.
        pieces = [
            Piece(f"part {part}", [Polygon(_inside(part, centres, radius), _tint(times[part]))]) for part in PARTS
        ]
        pieces.append(Piece("rings", [Polygon(circle(centre, radius), None, GREY, 0.03) for centre in centres]))
        pieces += [
            disc(f"ring {number}", number, spot, 0.27)
            for number, spot in enumerate([(0.95, 0.8), (5.05, 0.8), (4.3, 3.95)])
        ]
        pieces += [
            caption(f"times {part}", f"×{count}".replace("-", "−"), part_at(part, middle, radius), size=0.36)
            for part, count in times.items()
        ]
        pieces += [_term(part, signs.get(part, 0), 0.45 + 0.85 * at) for at, part in enumerate(PARTS)]
        told = ", ".join(f"{part_name(part)}: ×{count}" for part, count in times.items())
        said: Reply | str = _(
            "Tap a small picture to add its dark part. Tap again to take it away, and again to clear."
        )
        if set(times.values()) == {1}:
            said = Reply("right", _("Every part is counted once. Which did you add, and which did you take away?"))
        return [Stage("tally", told, 6.35, pieces, title=_("Make every part count exactly once.")), said]

    def tapped(self, state: State, piece: str) -> State:
        return {"signs": state["signs"] | {piece: _next_sign(state["signs"].get(piece, 0))}}


def _next_sign(sign: int) -> int:
    return {0: 1, 1: -1, -1: 0}[sign]


def _tint(times: int) -> str:
    return look.WHITE if times == 0 else _MINT if times == 1 else _PEACH if times > 1 else _SKY


def _inside(part: str, centres: Sequence[Spot], radius: float, points: int = 48) -> list[Spot]:
    return overlap([centres[int(ring)] for ring in part], radius, points)


def _term(part: str, sign: int, x: float) -> Piece:
    centres, colour = three_centres((0, 0), 0.23), (GREY, BLUE, ORANGE)[sign]
    shapes: list[Shape] = [Polygon(rectangle(-0.39, -0.78, 0.78, 1.54), look.WHITE, colour if sign else PALE, 0.03)]
    shapes.append(Polygon(_inside(part, centres, 0.23, 24), colour))
    shapes += [Polygon(circle(centre, 0.23, 24), None, GREY, 0.015) for centre in centres]
    shapes += [note(0, -0.57, ("", "+", "−")[sign], 0.42, colour), note(0, 0.56, part_name(part), 0.23)]
    label = (_("Clear {part}"), _("Add {part}"), _("Take away {part}"))[_next_sign(sign)].format(part=part_name(part))
    return Piece(part, shapes, (x, 5.5), label, can_tap=True, reach=rectangle(-0.42, -0.78, 0.84, 1.54))


class Survey(Toy):
    """Two bars over a row of students. The cats' bar starts at student number `first`, counted from 0."""

    name = "survey"
    start: ClassVar[State] = {"first": 1}

    def parts(self, state: State) -> list[Part]:
        step, firsts = 0.58, range(1, STUDENTS - CATS + 1)
        dogs, cats = set(range(DOGS)), set(range(state["first"], state["first"] + CATS))
        dog, cat = _("A dog: {count}").format(count=DOGS), _("A cat: {count}").format(count=CATS)
        fills = look.NUMBER_COLOURS[0], look.NUMBER_COLOURS[1], look.NUMBER_COLOURS[2], look.NUMBER_COLOURS[3]
        pieces = [
            Piece(f"student {at}", _student(fills[(at in dogs) + 2 * (at in cats)]), (0.1 + step * (at + 0.5), 1.25))
            for at in range(STUDENTS)
        ]
        half = step * CATS / 2
        bar: list[Shape] = [box(-half, -0.3, 2 * half, 0.6, fills[2]), note(0, 0, cat, 0.27)]
        bar += [
            shape for way in (-1, 1) for shape in arrow((way * (half - 0.42), 0), (way * (half - 0.1), 0), look.INK)
        ]
        slots = [
            Slot(
                str(first),
                rectangle(0.1 + step * (first - 0.5) + half, 1.6, step, 0.95),
                _("Place {number}").format(number=first),
            )
            for first in firsts
        ]
        at = 0.1 + step * state["first"] + half, 2.05
        pieces.append(Piece("cats", bar, at, cat, slots=[slot.id for slot in slots], slides=True))
        counts = (
            (_("Both: {count}").format(count=len(dogs & cats)), fills[3]),
            (_("Neither: {count}").format(count=STUDENTS - len(dogs | cats)), fills[0]),
        )
        for column, (words, fill) in enumerate(counts):
            pieces.append(
                Piece(
                    f"count {column}",
                    [box(-1.3, -0.25, 2.6, 0.5, fill), note(0, 0, words, 0.27)],
                    (1.55 + 2.9 * column, 3),
                )
            )
        backdrop: list[Shape] = [
            box(0.1, 0.15, step * DOGS, 0.6, fills[1]),
            note(0.1 + step * DOGS / 2, 0.45, dog, 0.27),
        ]
        told = ", ".join(words for words, _fill in counts)
        return [
            Stage("class", told, 3.4, pieces, slots, backdrop),
            _("Slide the lower bar, or tap it and then a place. How are “both” and “neither” linked?"),
        ]

    def moved(self, state: State, piece: str, slot: str) -> State:
        return {"first": int(slot)}


def _student(fill: str) -> list[Shape]:
    shoulders = [(x, y + 0.3) for x, y in arc(0.25, -0.25, 0.25, 12)]
    return [Polygon(circle((0, -0.14), 0.15, 16), fill, GREY, 0.02), Polygon(shoulders, fill, GREY, 0.02)]
