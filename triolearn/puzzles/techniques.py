"""The named techniques. Each looks at one gap, and settles it, shows that nothing can fill it, or gives up."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from triolearn.engine.board import FREE
from triolearn.engine.grid import Cell, corners_of
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import TILE_BY_READING
from triolearn.puzzles.covering import Line
from triolearn.puzzles.gaps import Gaps, Option

HARDEST = 4
_MOST_CASES = 5


@dataclass(frozen=True)
class Finding:
    technique: str
    cell: Cell
    given: Line  # The tiles that were settled before it.
    move: Placement | None  # None if nothing can fill the gap.
    facts: Mapping[str, Any] = field(default_factory=dict)
    cases: tuple[tuple[Placement, list[Finding]], ...] = ()  # Each tile tried, and all that led to its failure.


def already_on_the_board(gaps: Gaps, cell: Cell) -> Finding | None:
    """The gap's three corners name a tile that has been played."""
    tile = None if gaps.options[cell] else TILE_BY_READING.get(gaps.patterns[cell])
    if tile and any(placement.tile == tile for placement in gaps.board):
        return _finding("already_on_the_board", gaps, cell, [], needed=tile)
    return None


def only_one_tile(gaps: Gaps, cell: Cell) -> Finding | None:
    """At most one tile in the hand even has the right numbers."""
    options = gaps.options[cell]
    if len(options) > 1 or options != gaps.fitting(cell):
        return None
    return _finding("only_one_tile", gaps, cell, options, numbers=gaps.known(cell))


def mirror_image(gaps: Gaps, cell: Cell) -> Finding | None:
    """The other tiles with the right numbers have them the wrong way round."""
    real = [option for option in gaps.options[cell] if not option.mirrored]
    others = [option.tile for option in gaps.options[cell] if option.mirrored and not option.tile.bit & gaps.taken]
    if not others or real != gaps.fitting(cell):
        return None
    return _finding("mirror_image", gaps, cell, real, others=others)


def needed_elsewhere(gaps: Gaps, cell: Cell) -> Finding | None:
    """The other tiles with the right numbers have been settled in other gaps."""
    taken = [option.tile for option in gaps.options[cell] if option.tile.bit & gaps.taken]
    return _finding("needed_elsewhere", gaps, cell, gaps.fitting(cell), others=taken) if taken else None


def shared_corner(gaps: Gaps, cell: Cell) -> Finding | None:
    """A free corner must get a number that the other gaps at that corner can have too."""
    own = left = gaps.fitting(cell)
    for at, point in enumerate(corners_of(cell)):
        if gaps.patterns[cell][at] == FREE:
            for other in gaps.options:
                if other != cell and point in corners_of(other):
                    there, theirs = corners_of(other).index(point), gaps.fitting(other)
                    gaps.budget.spend(len(theirs))
                    left = [
                        mine
                        for mine in left
                        if any(o.numbers[there] == mine.numbers[at] and o.tile is not mine.tile for o in theirs)
                    ]
    if len(left) == len(own):
        return None
    return _finding("shared_corner", gaps, cell, left, others=[option.tile for option in own if option not in left])


def try_a_case(gaps: Gaps, cell: Cell) -> Finding | None:
    """Suppose each tile that fits. All but one lead, by the easier techniques, to a gap that nothing fills."""
    options, alive, cases = gaps.fitting(cell), [], []
    if len(options) > _MOST_CASES:
        return None
    for option in options:
        move = Placement(cell, option.numbers)
        findings, _ = deduce(gaps.settle(move), HARDEST - 1)
        if findings and findings[-1].move is None:
            cases.append((move, findings))
        else:
            alive.append(move)
            if len(alive) > 1:
                return None
    return Finding("try_a_case", cell, gaps.settled, alive[0] if alive else None, cases=tuple(cases))


TECHNIQUES: dict[Callable[[Gaps, Cell], Finding | None], int] = {
    already_on_the_board: 1,
    only_one_tile: 1,
    mirror_image: 2,
    needed_elsewhere: 2,
    shared_corner: 3,
    try_a_case: HARDEST,
}

LEVEL_OF = {technique.__name__: level for technique, level in TECHNIQUES.items()}


def deduce(gaps: Gaps, level: int) -> tuple[list[Finding], Gaps]:
    """Apply the techniques up to a level until the gaps are full, one is hopeless, or nothing more follows."""
    findings = []
    while gaps.options and (finding := _next_finding(gaps, level)):
        findings.append(finding)
        if finding.move is None:
            break
        gaps = gaps.settle(finding.move)
    return findings, gaps


def _next_finding(gaps: Gaps, level: int) -> Finding | None:
    cells = sorted(gaps.options, key=lambda cell: len(gaps.options[cell]))

    def found(low: int, high: int) -> Iterator[Finding]:
        allowed = (technique for technique, needs in TECHNIQUES.items() if low <= needs <= min(high, level))
        return filter(None, (technique(gaps, cell) for technique in allowed for cell in cells))

    # A gap that is plainly hopeless ends the matter, so it comes before any tile is settled.
    plain = list(found(1, 2))
    if plain:
        return next((finding for finding in plain if finding.move is None), plain[0])
    return next(found(3, HARDEST), None)


def _finding(technique: str, gaps: Gaps, cell: Cell, left: list[Option], **facts: Any) -> Finding | None:
    if len(left) > 1:
        return None
    return Finding(technique, cell, gaps.settled, Placement(cell, left[0].numbers) if left else None, facts)
