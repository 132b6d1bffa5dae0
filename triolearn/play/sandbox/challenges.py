"""Open challenges with the whole box. Each has a best known layout, which the engine checks as it is read."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files

from triolearn.counting import shapes
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import tile_set
from triolearn.play.sandbox.layout import BOX, Layout, read_layout
from triolearn.text import N_, _

_ALL = len(tile_set(BOX))


@dataclass(frozen=True)
class Challenge:
    name: str
    _title: str
    _task: str
    measure: Callable[[Layout], int]
    is_least: bool = False  # Whether less is better.
    fewest_tiles: int = 1
    most_tiles: int = _ALL
    bound: int | None = None  # What is proved that no layout can beat.

    @property
    def part(self) -> str:
        """Names its slot in an assignment, apart from any question of a lesson."""
        return f"challenge:{self.name}"

    @property
    def title(self) -> str:
        return _(self._title)

    @property
    def task(self) -> str:
        return _(self._task).format(count=_ALL)

    def result(self, layout: Layout | None) -> int | None:
        """None for a layout that does not count."""
        if layout is None or layout.largest != BOX or layout.pieces != 1:
            return None
        return (self.measure(layout) or None) if self.fewest_tiles <= len(layout.board) <= self.most_tiles else None

    def is_full(self, layout: Layout) -> bool:
        return len(layout.board) >= self.most_tiles

    def rank(self, layout: Layout | None) -> tuple[bool, int]:
        """Higher is better."""
        result = self.result(layout)
        return (False, 0) if result is None else (True, -result if self.is_least else result)

    def best_in(self, state: object) -> Layout | None:
        """The personal best in a table's stored state. Its result is always worked out, and never stored."""
        code = state.get("best") if isinstance(state, dict) else None
        try:
            layout = read_layout(code) if isinstance(code, str) else None
        except TriolearnError:
            return None
        return layout if self.result(layout) else None

    @cached_property
    def best_known(self) -> Layout:
        if self.name == "hexagons":
            return Layout(shapes.best_known_layout())
        return read_layout(json.loads(files(__package__).joinpath("best_known.json").read_bytes())[self.name])

    def record(self) -> str:
        result = self.result(self.best_known)
        return (_("Best possible: {result}") if result == self.bound else _("Best known: {result}")).format(
            result=result
        )

    def standing(self, best: Layout | None) -> str:
        own = _("Your best: {result}").format(result=self.result(best)) if best else None
        return " · ".join(filter(None, [own, self.record()]))


CHALLENGES = {
    each.name: each
    for each in (
        Challenge(
            "hexagons",
            N_("The most hexagons"),
            N_("In one piece, make the most hexagons: points with six tiles around them."),
            lambda layout: layout.board.hexagons,
        ),
        Challenge(
            "perimeter",
            N_("The shortest perimeter"),
            N_("Lay all {count} tiles in one piece with the shortest perimeter, counting the sides of holes too."),
            lambda layout: layout.board.perimeter,
            is_least=True,
            fewest_tiles=_ALL,
            bound=shapes.least_perimeter(BOX + 1),
        ),
        Challenge(
            "strip",
            N_("The longest strip"),
            N_("In one piece, make the longest strip: tiles side by side in one straight row."),
            lambda layout: layout.strip,
            bound=_ALL,
        ),
        Challenge(
            "score",
            N_("The highest score from ten tiles"),
            N_("Lay up to ten tiles in one piece for the highest score, from their numbers, bridges and hexagons."),
            lambda layout: layout.score,
            most_tiles=10,
        ),
    )
}


def challenge_called(name: object) -> Challenge:
    if not isinstance(name, str) or name not in CHALLENGES:
        raise TriolearnError("unknown_challenge", value=name, choices=tuple(CHALLENGES))
    return CHALLENGES[name]
