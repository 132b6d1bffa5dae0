"""Counting by the product rule, by cases and by symmetry. It lists no ways, so the solver is a check on it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement
from math import perm, prod

from triolearn.engine.board import FREE, Board
from triolearn.engine.grid import Cell, Point, bordering, corners_of
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import Tile, tiles_in
from triolearn.puzzles.covering import Line, playing_order
from triolearn.puzzles.gaps import seeming

MOST_LISTED = 16  # So few ways are explained by showing each one.
_MOST_GAPS, _MOST_CASES = 6, 6


@dataclass(frozen=True)
class Gap:
    """It has at most one free corner, which is its own, so each tile that fits is one choice."""

    cell: Cell
    known: list[int]  # The numbers at its other corners.
    choices: Mapping[Tile, Placement]
    has_mirrors: bool


@dataclass(frozen=True)
class Factor:
    """Gaps that compete for tiles with each other, and with no other gap."""

    gaps: tuple[Gap, ...]

    @property
    def shared(self) -> list[Tile]:
        return [tile for tile in self.gaps[0].choices if all(tile in gap.choices for gap in self.gaps)]

    @property
    def kind(self) -> str:
        if len(self.gaps) == 1:
            return "alone"
        if all(len(gap.choices) == len(self.shared) for gap in self.gaps):
            return "alike"
        return "shared" if len(self.gaps) == 2 else "tangled"

    @property
    def ways(self) -> int:
        if self.kind == "shared":
            return prod(len(gap.choices) for gap in self.gaps) - len(self.shared)
        return perm(len(self.shared), len(self.gaps))


@dataclass(frozen=True)
class Case:
    factors: tuple[Factor, ...]
    laid: Line = ()  # The tile that makes the case.
    numbers: tuple[int, ...] = ()  # At the corners that the case settles.
    turns: int = 1  # How many different cases the turns of the shape make of this one.

    @property
    def gaps(self) -> list[Gap]:
        return [gap for factor in self.factors for gap in factor.gaps]

    @property
    def unturned(self) -> int:
        return prod(factor.ways for factor in self.factors)

    @property
    def ways(self) -> int:
        return self.turns * self.unturned


@dataclass(frozen=True)
class Method:
    kind: str  # "product"; cases by a "corner"; or, on an empty board, by a shared "side" or the "middle" tile.
    cell: Cell  # Where to start.
    cases: tuple[Case, ...]

    @property
    def ways(self) -> int:
        return sum(case.ways for case in self.cases)

    @property
    def rivalries(self) -> set[str]:
        return {factor.kind for case in self.cases for factor in case.factors} - {"alone"}

    @property
    def level(self) -> int:
        if self.kind in ("side", "middle"):
            return 3 if self.kind == "side" else 4
        return (1 if self.kind == "product" else 3) + bool(self.rivalries)

    def slip(self, count: int) -> str | None:
        """The mistake that may be behind a wrong count."""
        otherwise = "clash" if count > self.ways and self.kind != "product" else None
        return next((slip for slip, counts in self.slips().items() if count in counts), otherwise)

    def slips(self) -> dict[str, set[int]]:
        """What each usual mistake gives, the likeliest first."""
        cases = self.cases
        choices = [[len(gap.choices) for gap in case.gaps] for case in cases]
        turns = [case.turns for case in cases]
        several = cases if len(cases) > 1 else ()
        found = {
            "no_turns": {sum(case.unturned for case in cases)},
            "all_turned": {max(turns) * sum(case.unturned for case in cases)},
            "tile_twice": {sum(turn * prod(each) for turn, each in zip(turns, choices, strict=True))},
            "added": {sum(turn * sum(each) for turn, each in zip(turns, choices, strict=True))},
            "cases_multiplied": {prod(case.ways for case in several)} if several else set(),
            "one_case": {case.ways for case in several},
        }
        return {slip: counts - {self.ways} for slip, counts in found.items()}


def method_for(board: Board, hand: int, cells: Sequence[Cell]) -> Method | None:
    """None if there are few enough ways to list, or if no short method counts them."""
    if len(cells) > _MOST_GAPS or playing_order(board.cells, cells) is None:
        return None
    method = _beside_tiles(board, hand, cells) if board else _by_symmetry(hand, cells)
    if method is None:
        return None
    cases = tuple(case for case in method.cases if all(gap.choices for gap in case.gaps))
    if "tangled" in replace(method, cases=cases).rivalries:
        return None
    method = replace(method, cases=tuple(case for case in cases if case.ways))
    return method if method.ways > MOST_LISTED and len(method.cases) <= _MOST_CASES else None


def _beside_tiles(board: Board, hand: int, cells: Sequence[Cell]) -> Method | None:
    number_at = {at: number for cell in cells for at, number in zip(corners_of(cell), board.pattern(cell), strict=True)}
    free = {cell: {at for at in corners_of(cell) if number_at[at] == FREE} for cell in cells}
    shared = {at for at, gaps in Counter(at for points in free.values() for at in points).items() if gaps > 1}
    if len(shared) > 1 or any(len(points - shared) > 1 for points in free.values()):
        return None
    if not shared:
        return Method("product", cells[0], (Case(_factors(hand, cells, number_at)),))
    (corner,) = shared
    cell = next((cell for cell in cells if free[cell] == shared), None)
    if cell is None:
        return None
    at = corners_of(cell).index(corner)
    cases = [
        replace(_after(move, hand ^ tile.bit, cells, number_at), numbers=(move.numbers[at],))
        for tile, move in _gap(hand, cell, number_at).choices.items()
    ]
    return Method("corner", cell, tuple(sorted(cases, key=lambda case: case.numbers)))


def _by_symmetry(hand: int, cells: Sequence[Cell]) -> Method | None:
    """Two cells look the same after half a turn, and three around a fourth after a third of one."""
    if len(cells) == 2:
        return Method("side", cells[0], tuple(_sides(hand, cells)))
    middle = next((cell for cell in cells if {cell, *bordering([cell])} == set(cells)), None)
    if middle is None:
        return None
    cases = (
        replace(_after(Placement(middle, tile.numbers), hand ^ tile.bit, cells, {}), turns=1 if tile.is_triple else 3)
        for tile in tiles_in(hand)
    )
    return Method("middle", middle, tuple(cases))


def _sides(hand: int, cells: Sequence[Cell]) -> Iterator[Case]:
    ends = [at for at in corners_of(cells[0]) if at in corners_of(cells[1])]
    for pair in combinations_with_replacement(sorted({number for tile in tiles_in(hand) for number in tile}), 2):
        yield Case(_factors(hand, cells, dict(zip(ends, pair, strict=True))), numbers=pair, turns=len(set(pair)))


def _after(move: Placement, hand: int, cells: Sequence[Cell], number_at: Mapping[Point, int]) -> Case:
    settled = {**number_at, **dict(zip(corners_of(move.cell), move.numbers, strict=True))}
    return Case(_factors(hand, [cell for cell in cells if cell != move.cell], settled), (move,))


def _gap(hand: int, cell: Cell, number_at: Mapping[Point, int]) -> Gap:
    a, b, c = (number_at.get(at, FREE) for at in corners_of(cell))
    options = sorted(seeming((a, b, c), hand))
    choices = {option.tile: Placement(cell, option.numbers) for option in options if not option.mirrored}
    known = sorted(number for number in (a, b, c) if number != FREE)
    return Gap(cell, known, choices, any(option.tile not in choices for option in options))


def _factors(hand: int, cells: Sequence[Cell], number_at: Mapping[Point, int]) -> tuple[Factor, ...]:
    groups: list[list[Gap]] = []
    for gap in (_gap(hand, cell, number_at) for cell in cells):
        rivals = [group for group in groups if any(gap.choices.keys() & other.choices for other in group)]
        groups = [group for group in groups if group not in rivals]
        groups.append([*(other for group in rivals for other in group), gap])
    return tuple(Factor(tuple(group)) for group in groups)
