"""Things sorted into two or three overlapping rings: the methods that count them, and their Venn diagram."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from math import ceil, lcm
from operator import add

from triolearn.counting.sets import tile_count
from triolearn.course.lessons.counted_twice.venn import circle, overlap, three_centres
from triolearn.course.practice.mistakes import Error
from triolearn.course.practice.model import Sift
from triolearn.course.practice.pictures import STEP, Look, Sheet, row, said, tile, token
from triolearn.course.practice.skill import span
from triolearn.course.practice.ways import Outcome, Ways, every_row, letters, listed, unordered
from triolearn.course.stage import rectangle
from triolearn.drawing.diagrams import BLUE, GREY, note
from triolearn.drawing.look import WHITE
from triolearn.drawing.shapes import Polygon, Scene, Shape, Spot
from triolearn.text import _

Part = tuple[int, ...]  # Some of the rings, by their places.
Wanted = Callable[[Part], bool]  # Of a thing that is in just those rings.

_RADIUS, _SHADE = 1.25, "#c5e1f7"


@dataclass(frozen=True)
class Rings:
    names: Sequence[str]
    everything: Callable[[], Iterable[Outcome]]
    holds: Callable[[int, Outcome], bool]  # Whether that ring holds it.
    size: Callable[[Part], int]  # By formula, of what is in all those rings. With none, it is the total.
    look: Look = row
    key: str = ""
    example: Outcome | None = None  # For a thing that is hard to picture.
    shows_things: bool = False  # Each is one token, and a smaller one has room for them in its diagram.

    def within(self, *rings: int) -> Ways:
        return listed(self.size(rings), lambda: (x for x in self.everything() if set(rings) <= set(self.part_of(x))))

    def layer(self, depth: int) -> Ways:
        """All the rings added up, or all their overlaps of that depth."""
        return reduce(add, (self.within(*rings) for rings in self.parts(depth)))

    def terms(self, depth: int) -> str:
        return " + ".join(str(self.size(rings)) for rings in self.parts(depth))

    def parts(self, *depths: int) -> list[Part]:
        return [part for depth in depths for part in combinations(range(len(self.names)), depth)]

    def part_of(self, thing: Outcome) -> Part:
        return tuple(ring for ring in range(len(self.names)) if self.holds(ring, thing))

    def asked(
        self, text: str, wanted: Wanted, method: Ways, working: Sequence[str], nudge: str, errors: Sequence[Error]
    ) -> Sift:
        """The method gives the answer, and `wanted` what a listing keeps."""
        return Sift(
            text=text,
            answer=method.value,
            outcomes=self.everything,
            worth=lambda thing: wanted(self.part_of(thing)),
            working=[step for step in working if step],
            nudge=nudge,
            errors=errors,
            look=self.look,
            picture=lambda: self._setting(wanted),
            overview=lambda: self._filled(wanted),
            key=self.key,
        )

    def _centres(self) -> list[Spot]:
        if len(self.names) == 3:
            return three_centres((0, 0), _RADIUS)
        return [(-_RADIUS / 2, 0), (_RADIUS / 2, 0)]

    def _diagram(self, wanted: Wanted, caption: str) -> Scene:
        centres = self._centres()
        top, foot = centres[0][1] - _RADIUS - 0.5, centres[-1][1] + _RADIUS + (0.5 if len(centres) == 3 else 0.25)
        shapes: list[Shape] = [Polygon(rectangle(-2.9, top, 5.8, foot - top), _SHADE if wanted(()) else WHITE, GREY)]
        for part in self.parts(1, 2, 3):  # Each overlap is painted over its rings.
            shapes.append(
                Polygon(overlap([centres[ring] for ring in part], _RADIUS), _SHADE if wanted(part) else WHITE)
            )
        shapes += [Polygon(circle(centre, _RADIUS), None, BLUE, 0.03) for centre in centres]
        heads = (-1.4, top + 0.27), (1.4, top + 0.27), (0, foot - 0.25)
        shapes += [note(*spot, name, 0.25, BLUE) for spot, name in zip(heads, self.names, strict=False)]
        shapes.append(note(0, foot + 0.25, caption, 0.22, GREY))
        return Scene(shapes, _("A Venn diagram with these rings: {names}.").format(names=", ".join(self.names)))

    def _setting(self, wanted: Wanted) -> Scene:
        sheet, diagram = Sheet(), self._diagram(wanted, _("The shaded part is wanted."))
        sheet.cards([(diagram.shapes, "")], diagram.description.rstrip("."))
        if self.example:
            sheet.cards([(self.look(self.example), "")], said(self.example))
        return sheet.scene()

    def _filled(self, wanted: Wanted) -> Scene:
        found = defaultdict(list)
        for thing in self.everything():
            found[self.part_of(thing)].append(thing)
        caption = _("The shaded part is wanted.") if self.shows_things else _("How many are in each part")
        empty = self._diagram(wanted, caption)
        shapes, told = list(empty.shapes), []
        for part in self.parts(0, 1, 2, 3):
            (x, y), things = self._middle(part), found[part]
            shapes += _heap(things, x, y) if self.shows_things else [note(x, y, len(things), 0.34)]
            name = " + ".join(self.names[ring] for ring in part) or _("Outside the rings")
            told.append(f"{name}: {' '.join(map(said, things)) if self.shows_things else len(things)}")
        return Scene(shapes, f"{empty.description} {'; '.join(told)}")

    def _middle(self, part: Part) -> Spot:
        """Of what is in these rings and no other."""
        if not part:
            return 2.38, 0.3
        stretch = 2 if len(part) == 1 else 1.25
        middle = sum(complex(*self._centres()[ring]) for ring in part) * stretch
        return middle.real, middle.imag


def _heap(things: Sequence[Outcome], x: float, y: float) -> list[Shape]:
    across = min(2, len(things))
    top = y - STEP * (ceil(len(things) / 2) - 1) / 2
    spots = ((x + STEP * (at % 2 - (across - 1) / 2), top + STEP * (at // 2)) for at in range(len(things)))
    return [shape for (thing,), spot in zip(things, spots, strict=True) for shape in token(thing, *spot, is_round=True)]


def surveyed(names: Sequence[str], only: Mapping[Part, int]) -> Rings:
    """People, given how many are in just those rings."""
    people = [part for part, count in only.items() for _person in range(count)]
    return Rings(
        names,
        lambda: every_row(letters(len(people)), 1),
        lambda ring, person: ring in people[letters(len(people)).index(person[0])],
        lambda rings: sum(count for part, count in only.items() if set(rings) <= set(part)),
        shows_things=True,
    )


def multiples(n: int, *steps: int) -> Rings:
    return Rings(
        [_("multiples of {step}").format(step=step) for step in steps],
        lambda: every_row(span(1, n), 1),
        lambda ring, number: number[0] % steps[ring] == 0,
        lambda rings: n // lcm(*(steps[ring] for ring in rings)),
        shows_things=len(steps) == 2,
    )


def tiles_in_a_ring(top: int) -> str:
    """The working: all the tiles, less those without that number."""
    return f"C({top + 3}, 3) − C({top + 2}, 3) = {tile_count(top + 1) - tile_count(top)}"


def tiles_showing(top: int, *shown: int) -> Rings:
    n = top + 1
    return Rings(
        [_("shows {number}").format(number=number) for number in shown],
        lambda: (each for each in every_row(range(n), 3) if each == unordered(each)),
        lambda ring, each: shown[ring] in each,
        lambda rings: (tile_count(n), tile_count(n) - tile_count(top), n, 1)[len(rings)],
        tile,
    )
