"""Search for the sandbox's best known layouts: `python -m tools.best_layouts [CHALLENGE ...]`.

Each search is seeded and counts its steps. A shipped layout is replaced only by a better one.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from math import exp
from pathlib import Path
from random import Random

from triolearn.counting import shapes
from triolearn.engine.board import FIRST_CELL, Board
from triolearn.engine.grid import Cell, bordering, corners_of, down, touching, up
from triolearn.engine.placement import Placement
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.engine.scoring import contact_with
from triolearn.engine.tiles import Numbers, mask_of, tile_set, tiles_in, turns
from triolearn.play.sandbox.challenges import CHALLENGES
from triolearn.play.sandbox.layout import Layout, read_layout

SHIPPED = Path(__file__).parents[1] / "triolearn/play/sandbox/best_known.json"
BOX = mask_of(tile_set())
READINGS = sorted({way for tile in tile_set() for way in turns(tile.numbers)})


def perimeter(steps: int = 40_000) -> Iterator[Layout]:
    """Anneal from the most hexagons known: lift a patch, and tuck tiles back in where they touch most."""
    rng, board = Random(1), shapes.best_known_layout()

    def cost(board: Board) -> float:
        return board.perimeter + 2.2 * board.unused.bit_count()

    for _step in range(steps):
        patch = set(rng.sample(list(board.cells), rng.randint(1, 3)))
        patch.update(rng.choice([bordering, touching])(patch))
        new = _largest_piece([each for each in board if each.cell not in patch])
        while options := new.options(BOX):
            snug = [sum(map(new.tiles_at, corners_of(cell))) + 5 * rng.random() for _, _, cell, _ in options]
            _, _, cell, ways = options[snug.index(max(snug))]
            new = new.after(cell, ways[0])
        if rng.random() < exp(min(0, cost(board) - cost(new)) / 0.45):
            board = new
            if not board.unused:
                yield Layout(board)


def _largest_piece(placements: list[Placement]) -> Board:
    left, pieces = dict(placements), list[list[Placement]]()
    while left:
        piece = [Placement(*left.popitem())]
        for each in piece:
            piece += [Placement(cell, left.pop(cell)) for cell in bordering([each.cell]) if cell in left]
        pieces.append(piece)
    pieces.sort(key=len, reverse=True)
    return Board(pieces[0] if pieces else ())


def strip(width: int = 4000) -> Iterator[Layout]:
    """A beam along one row, which keeps the strips whose spare tiles have the most sides that could still pair."""
    beam = [Board([Placement(FIRST_CELL, way)]) for way in READINGS if way[0] == 0]
    while beam:
        yield Layout(beam[0])
        x, is_down = divmod(len(beam[0]), 2)
        cell = (down if is_down else up)(x, 0)
        longer = (new for board in beam for new in _laid_in(board, cell))
        distinct = {(new.unused, new.placements[-1]): new for new in longer}
        beam = nlargest(width, distinct.values(), key=_pairs_left)


def _pairs_left(board: Board) -> float:
    spare = tiles_in(board.unused)
    sides = Counter(side for a, b, c in spare for side in ((a, b), (b, c), (c, a)))
    pairs = sum(min(count, sides[b, a]) for (a, b), count in sides.items() if a != b) / 2
    return pairs + sum(1.5 * (len(set(tile)) == 3) + 0.75 * (len(set(tile)) == 2) for tile in spare) / 3


def _laid_in(board: Board, cell: Cell) -> Iterator[Board]:
    for fits, ways, _, _, at in board.spots:
        if at == cell:
            yield from (board.after(cell, way) for tile in tiles_in(fits & board.unused) for way in ways[tile.index])


def score(count: int = 10) -> Iterator[Layout]:
    """Every shape in the order that earns it the most bonuses, filled with the heaviest tiles. It misses nothing."""
    bonuses = DEFAULT_RULES.scoring.bonuses
    grown: dict[frozenset[Cell], tuple[int, tuple[Cell, ...]]] = {frozenset([FIRST_CELL]): (0, (FIRST_CELL,))}
    for _size in range(1, count):
        smaller, grown = grown, {}
        for shape, (bonus, order) in smaller.items():
            for cell in bordering(shape):
                found = bonus + bonuses[contact_with(shape, cell)], (*order, cell)
                grown[shape | {cell}] = max(found, grown.get(shape | {cell}, found))
    best = 0

    def fill(board: Board, cells: tuple[Cell, ...], points: int) -> Iterator[Layout]:
        nonlocal best
        if points + sum(nlargest(len(cells), map(sum, tiles_in(board.unused)))) <= best:
            return
        if not cells:
            best = points
            yield Layout(board)
            return
        for new in sorted(_laid_in(board, cells[0]), key=lambda new: -sum(_last(new))):
            yield from fill(new, cells[1:], points + sum(_last(new)))

    for bonus, order in sorted(grown.values(), reverse=True):
        yield from fill(Board(), order, bonus)


def _last(board: Board) -> Numbers:
    return board.placements[-1].numbers


def main(names: list[str]) -> None:
    searches = {"score": score, "strip": strip, "perimeter": perimeter}
    for name in names or searches:
        challenge, found = CHALLENGES[name], max(searches[name](), key=CHALLENGES[name].rank, default=None)
        print(f"{name}: {challenge.result(found)}")
        shipped = json.loads(SHIPPED.read_text())
        if found and (name not in shipped or challenge.rank(found) > challenge.rank(read_layout(shipped[name]))):
            SHIPPED.write_text(json.dumps(shipped | {name: found.code}, indent=2) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
