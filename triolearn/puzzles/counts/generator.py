"""Making counts: choose gaps, deal a few tiles for each, and keep the result if it needs the method asked for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from triolearn.engine.board import FIRST_CELL, FREE, Board
from triolearn.engine.grid import Cell, bordering
from triolearn.engine.placement import Placement
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.engine.tiles import Tile, TileSet, tile_set
from triolearn.puzzles import layouts
from triolearn.puzzles.budget import Budget, OutOfBudget
from triolearn.puzzles.gaps import Gaps
from triolearn.puzzles.goals import CountGoal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.recipes import RECIPES, Span

_LARGEST_HAND = 16  # Three rows on a phone.
_DEALS_A_BOARD = 6


@dataclass(frozen=True)
class Sort:
    level: int
    stock: int  # How many are shipped.
    kind: str  # Of method.
    gaps: int
    ways: Span
    rivalry: str | None = None  # A way in which gaps must compete.


SORTS = (
    Sort(1, 2, "product", 2, (20, 30)),
    Sort(1, 3, "product", 3, (30, 99)),
    Sort(1, 1, "product", 4, (100, 250)),
    Sort(2, 2, "product", 2, (17, 30), "shared"),
    Sort(2, 3, "product", 3, (24, 120), "alike"),
    Sort(2, 1, "product", 3, (40, 100), "shared"),
    Sort(2, 2, "product", 4, (100, 300), "shared"),
    Sort(3, 3, "corner", 3, (23, 50)),
    Sort(3, 2, "corner", 4, (60, 150)),
    Sort(3, 3, "side", 2, (18, 60)),
    Sort(4, 2, "corner", 3, (20, 60), "shared"),
    Sort(4, 2, "corner", 4, (100, 250), "shared"),
    Sort(4, 2, "middle", 4, (24, 99)),
    Sort(4, 2, "middle", 4, (40, 150), "alike"),
)


def fresh_count(level: int, rng: Random) -> Puzzle:
    """From the sorts with few gaps, which are found at once."""
    return generate(rng.choice([sort for sort in SORTS if sort.level == level and sort.ways[0] < 40]), rng)


def make_counts(seed: int = 0) -> Iterator[Puzzle]:
    """The shipped ones, numbered on from the counts that are listed. No two of a level have one answer."""
    numbers = Counter({recipe.level: recipe.stock for recipe in RECIPES if recipe.kind == "count"})
    answers: set[tuple[int, int]] = set()
    for sort in (each for each in SORTS for _ in range(each.stock)):
        numbers[sort.level] += 1
        name = f"count-{sort.level}-{numbers[sort.level]:03}"
        rng = Random(f"{seed} {name}")
        puzzle = generate(sort, rng)
        while (answer := (sort.level, puzzle.ways(Budget()))) in answers:
            puzzle = generate(sort, rng)
        answers.add(answer)
        yield replace(puzzle, id=name)


def generate(sort: Sort, rng: Random) -> Puzzle:
    while True:
        with suppress(OutOfBudget):
            for puzzle in _beside_tiles(sort, rng) if sort.kind in ("product", "corner") else _symmetric(sort, rng):
                if _is_good(puzzle, sort):
                    return puzzle


def _symmetric(sort: Sort, rng: Random) -> Iterator[Puzzle]:
    numbers = set(rng.sample(range(DEFAULT_RULES.max_number + 1), rng.randint(3, 5)))
    hand = rng.sample([tile for tile in tile_set() if numbers >= set(tile)], rng.randint(6, 10))
    yield _puzzle(sort, Board(), set(hand), [FIRST_CELL, *bordering([FIRST_CELL])][: sort.gaps])


def _beside_tiles(sort: Sort, rng: Random) -> Iterator[Puzzle]:
    given = layouts.grown([FIRST_CELL], rng.randint(1, 4), rng, roundness=0)
    edge = bordering(given)
    cells = [rng.choice(edge)]
    if sort.kind == "corner":
        cells += rng.sample(
            beside := [c for c in bordering(cells) if c not in given], min(len(beside), rng.randint(1, 2))
        )
    rest = [cell for cell in edge if cell not in cells]
    cells += rng.sample(rest, min(len(rest), max(0, sort.gaps - len(cells))))
    if len(cells) != sort.gaps or not (layout := layouts.numbered((given, []), rng, connected=True)):
        return
    board = layout[0]
    gaps = Gaps.of(board, board.unused, cells, Budget())
    if all(FREE in pattern for pattern in gaps.patterns.values()):
        for _ in range(_DEALS_A_BOARD):
            yield _puzzle(sort, board, _hand(sort, gaps, cells[0], rng), cells)


def _hand(sort: Sort, gaps: Gaps, first: Cell, rng: Random) -> set[Tile]:
    cases, hand, most = [gaps], set[Tile](), 6
    if sort.kind == "corner":
        options = rng.sample(gaps.fitting(first), min(len(gaps.fitting(first)), rng.randint(2, 3)))
        cases = [gaps.settle(Placement(first, option.numbers)) for option in options]
        hand, most = {option.tile for option in options}, 4
    for case in cases:
        for cell in case.options:
            tiles = [option.tile for option in case.fitting(cell)]
            if len(hand.intersection(tiles)) < 2 or sort.kind == "product":
                hand.update(rng.sample(tiles, min(len(tiles), rng.randint(2, most))))
    # One more that has a gap's numbers the wrong way round, or at level 1 does not have them.
    seeming = {option.tile for options in gaps.options.values() for option in options}
    spare = [tile for tile in tile_set() if tile.bit & gaps.hand and tile not in hand]
    lures = {option.tile for option in gaps.options[first] if option.mirrored}
    spare = [tile for tile in spare if tile not in seeming or (sort.level > 1 and tile in lures)]
    return hand | set(sorted(spare, key=lambda tile: rng.random() - (tile in lures))[:1])


def _puzzle(sort: Sort, board: Board, hand: set[Tile], cells: Sequence[Cell]) -> Puzzle:
    return Puzzle("", sort.level, board, TileSet(sorted(hand)), CountGoal(tuple(sorted(cells))))


def _is_good(puzzle: Puzzle, sort: Sort) -> bool:
    method = puzzle.method if len(puzzle.hand) <= _LARGEST_HAND else None
    if not method or (method.kind, method.level) != (sort.kind, sort.level):
        return False
    if not sort.ways[0] <= method.ways <= sort.ways[1] or sort.rivalry not in (None, *method.rivalries):
        return False
    gaps = [gap for case in method.cases for gap in case.gaps]
    if method.kind == "product":
        is_clear = all(len(gap.choices) > 1 and not (sort.level == 1 and gap.has_mirrors) for gap in gaps)
    else:
        # Three cases at level 3, and four at level 4. If they were all alike, they could be multiplied.
        is_clear = len(method.cases) <= sort.level and len({case.unturned for case in method.cases}) > 1
    # Each mistake must give a wrong answer, and one of its own, so that the reply fits it.
    slips = method.slips()
    wrong = [count for counts in slips.values() for count in counts]
    needed = ["added", *["tile_twice"] * bool(method.rivalries), *["no_turns"] * (not puzzle.board)]
    return is_clear and all(slips[slip] for slip in needed) and len(wrong) == len(set(wrong))
