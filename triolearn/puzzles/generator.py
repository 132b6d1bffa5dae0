"""Making puzzles: hide a line, add near misses, and keep the result if it is proved and at the right level."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from triolearn.engine.board import Board
from triolearn.engine.errors import IllegalMove, TriolearnError
from triolearn.engine.grid import corners_of
from triolearn.engine.placement import Placement
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.engine.tiles import Tile, TileSet, mask_of, tile_set, turns
from triolearn.puzzles import layouts
from triolearn.puzzles.budget import PAGE_STEPS, Budget, OutOfBudget
from triolearn.puzzles.counts.generator import fresh_count
from triolearn.puzzles.covering import Line, coverings
from triolearn.puzzles.gaps import seeming
from triolearn.puzzles.goals import KINDS, BonusGoal, BridgeGoal, CountGoal, FillGoal, Goal, HexagonGoal, ScoreGoal
from triolearn.puzzles.proof import graded
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.reasoning import Reasoning, reason
from triolearn.puzzles.recipes import RECIPES, Recipe
from triolearn.puzzles.sites import sites
from triolearn.puzzles.solver import Scorer, first_solutions
from triolearn.puzzles.techniques import HARDEST
from triolearn.puzzles.twins import likeness

# By level. An easy puzzle has a short explanation, and the hardest need more than one lucky guess.
_MOST_STEPS = {1: 12, 2: 24, 3: 40, 4: 90}
_FEWEST_CASES = 3
_WAYS_TO_COUNT = {1: (2, 4), 2: (2, 5), 3: (4, 9), 4: (8, 16)}
# Half of the limit on a page, so that a hint always has enough.
_STEPS = PAGE_STEPS // 2


def fresh(level: int, rng: Random, kind: str | None = None) -> Puzzle:
    """A new puzzle at this level, with the mix of sorts that the stock has."""
    if kind not in (None, *KINDS):
        raise TriolearnError("unknown_goal", value=kind, choices=KINDS)
    of_kind = [recipe for recipe in RECIPES if kind in (None, recipe.kind)]
    recipes = [recipe for recipe in of_kind if recipe.level == level and not recipe.is_slow]
    if not recipes:
        raise TriolearnError("no_recipe", kind=kind, level=level, choices=sorted({r.level for r in of_kind}))
    (recipe,) = rng.choices(recipes, [recipe.stock for recipe in recipes])
    return graded(fresh_count(level, rng) if recipe.kind == "count" else generate(recipe, rng), level)


def generate(recipe: Recipe, rng: Random) -> Puzzle:
    while True:
        with suppress(OutOfBudget):
            if (draft := _draft(recipe, rng)) and _is_good(*draft, recipe):
                return draft[0]


def stock_size() -> int:
    return sum(recipe.stock for recipe in RECIPES)


def make_stock(seed: int = 0) -> Iterator[Puzzle]:
    """Every shipped puzzle but those of `counts/`, by kind and level."""
    seen: set[Hashable] = set()
    for kind in KINDS:
        for level in range(1, HARDEST + 1):
            wanted = [r for r in RECIPES if (r.kind, r.level) == (kind, level) for _ in range(r.stock)]
            if kind == "fill":
                Random(f"{seed} order {level}").shuffle(wanted)  # So that the impossible ones do not stand together.
            for number, recipe in enumerate(wanted, 1):
                name = f"{kind}-{level}-{number:03}"
                rng, is_first = Random(f"{seed} {name}"), not seen
                puzzle = generate(recipe, rng)
                while likeness(puzzle) in seen or (is_first and not _teaches_turning(puzzle)):
                    puzzle = generate(recipe, rng)
                seen.add(likeness(puzzle))
                yield replace(puzzle, id=name, tutorial=is_first)


def _teaches_turning(puzzle: Puzzle) -> bool:
    (line,) = first_solutions(puzzle, Budget())
    tile = line[0].tile
    return len(line) == 1 and tile is not None and turns(tile.numbers).index(line[0].numbers) == 1


def _draft(recipe: Recipe, rng: Random) -> tuple[Puzzle, Line | None] | None:
    """A puzzle, with its hidden line if that saves a long search."""
    tiles, moves, decoys = (rng.randint(*span) for span in (recipe.tiles, recipe.moves, recipe.decoys))
    shape, goal = _shape(recipe, tiles, moves, rng)
    layout = shape and layouts.numbered(shape, rng, connected=recipe.kind != "fill")
    if layout and recipe.impossible:
        layout = _spoiled(*layout, rng)
    if not layout:
        return None
    board, line = layout
    played = {move.tile for move in board}
    hand = {Tile(*sorted(move.numbers)) for move in line} - played
    stays_fair = _fairness(board, goal, 0 if recipe.impossible else 1)
    if not stays_fair(hand):
        return None
    for tile in _near_misses(board, line, recipe.level, rng):
        if len(hand) < moves + decoys and tile not in played and tile not in hand and stays_fair({*hand, tile}):
            hand.add(tile)
    if len(hand) < moves + recipe.decoys[0]:
        return None
    if isinstance(goal, ScoreGoal):
        goal = ScoreGoal(Scorer(mask_of(hand), Budget(_STEPS)).best(board, moves), moves)
    return Puzzle("", recipe.level, board, TileSet(sorted(hand)), goal), line if isinstance(goal, BonusGoal) else None


def _shape(recipe: Recipe, tiles: int, moves: int, rng: Random) -> tuple[layouts.Shape | None, Goal]:
    if recipe.kind == "hexagon":
        hexagon = HexagonGoal(recipe.hexagons, moves)
        return layouts.hexagon_shape(hexagon, tiles, rng), hexagon
    if recipe.kind == "bridge":
        return layouts.bridge_shape(BridgeGoal(moves), tiles, rng), BridgeGoal(moves)
    if recipe.kind == "score":
        # A bonus that lies as many moves away as the level asks a player to see. The target is set later.
        bonus = replace(recipe, kind=rng.choice(["hexagon", "bridge"]))
        return _shape(bonus, tiles, recipe.level, rng)[0], ScoreGoal(1, moves)
    given, gaps = layouts.holed_shape(moves, tiles, rng)
    return (given, gaps), (FillGoal if recipe.kind == "fill" else CountGoal)(tuple(sorted(gaps)))


def _spoiled(board: Board, line: Line, rng: Random) -> tuple[Board, Line] | None:
    """Change one number, so that the hidden line needs a mirror image or some tile twice."""
    point, number = rng.choice(corners_of(rng.choice(line).cell)), rng.randint(0, DEFAULT_RULES.max_number)

    def changed(move: Placement) -> Placement:
        a, b, c = (number if at == point else old for at, old in zip(corners_of(move.cell), move.numbers, strict=True))
        return Placement(move.cell, (a, b, c))

    try:
        return Board(map(changed, board)), tuple(map(changed, line))
    except IllegalMove:
        return None


def _fairness(board: Board, goal: Goal, ways: int) -> Callable[[set[Tile]], bool]:
    """A quick test that a hand has this many solutions. The solver has the last word."""
    if isinstance(goal, ScoreGoal | CountGoal):
        return lambda hand: True
    places = sites(board, goal, lambda cell: True, Budget(_STEPS)) if isinstance(goal, BonusGoal) else [goal.cells]

    def is_fair(hand: set[Tile]) -> bool:
        found = (line for cells in places for line in coverings(board, mask_of(hand), cells, Budget(_STEPS)))
        return [len(line) for line in islice(found, 2)] == [goal.moves] * ways

    return is_fair


def _near_misses(board: Board, line: Line, level: int, rng: Random) -> list[Tile]:
    """Tiles with two of the numbers of a hidden one. Above level 1, those that seem to fit come first."""
    edge, everything = board.bordering_cells(), DEFAULT_RULES.set_mask
    luring = {o.tile for move in line if move.cell in edge for o in seeming(board.pattern(move.cell), everything)}
    sides = {tuple(sorted(way[:2])) for move in line for way in turns(move.numbers)}
    near = [tile for tile in tile_set() if any(tuple(sorted(way[:2])) in sides for way in turns(tile.numbers))]
    return sorted(near, key=lambda tile: rng.random() - (0.7 if level > 1 and tile in luring else 0))


def _is_good(puzzle: Puzzle, hidden: Line | None, recipe: Recipe) -> bool:
    goal = puzzle.goal
    if isinstance(goal, ScoreGoal) and not goal.points:
        return False
    reasoning = reason(puzzle, Budget(_STEPS), hidden)
    techniques = [step.technique for step in reasoning.steps if not step.is_supposed]
    if reasoning.level != recipe.level or "search" in techniques or len(techniques) > _MOST_STEPS[recipe.level]:
        return False
    if isinstance(goal, CountGoal):
        fewest, most = _WAYS_TO_COUNT[recipe.level]
        return fewest <= puzzle.ways(Budget(_STEPS)) <= most
    if isinstance(goal, ScoreGoal):
        return _earns_a_bonus(puzzle, reasoning)
    if recipe.impossible:
        return _is_easy_to_state(reasoning)
    if recipe.level == HARDEST and sum(step.says == "suppose" for step in reasoning.steps) < _FEWEST_CASES:
        return False
    return [len(line) for line in first_solutions(puzzle, Budget(_STEPS))] == [goal.moves]


def _earns_a_bonus(puzzle: Puzzle, reasoning: Reasoning) -> bool:
    kinds = {part.kind for step in reasoning.steps for part in step.facts.get("parts", ())}
    return len(reasoning.line or ()) == puzzle.goal.moves and len(kinds) > 1


def _is_easy_to_state(reasoning: Reasoning) -> bool:
    """The proof ends on an idea, and not merely on a tile that the hand lacks."""
    return reasoning.steps[-2].technique != "only_one_tile" and len(reasoning.steps[-2].shown) <= 3
