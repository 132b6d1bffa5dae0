"""The reasoning that solves a puzzle, step by step. The hardest technique in it sets the level."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from triolearn.engine.grid import Cell
from triolearn.engine.placement import Placement
from triolearn.engine.tiles import mask_of
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.counts.words import solution
from triolearn.puzzles.covering import Line, coverings, playing_order
from triolearn.puzzles.gaps import Gaps, seeming
from triolearn.puzzles.goals import BonusGoal, CountGoal, FillGoal, ScoreGoal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.sites import order_for, sites
from triolearn.puzzles.solver import Scorer, first_solutions
from triolearn.puzzles.techniques import HARDEST, LEVEL_OF, Finding, deduce

# These work on a whole puzzle, or stand in where no deduction applies.
_LEVELS = LEVEL_OF | {"search": HARDEST, "split_into_cases": 3, "cases_within_cases": HARDEST}


@dataclass(frozen=True)
class Step:
    """One sentence of an explanation, and the picture that goes with it."""

    technique: str
    says: str  # Which of the technique's sentences.
    shown: Line = ()
    site: Sequence[Cell] = ()
    cell: Cell | None = None
    move: Placement | None = None  # A tile that this step settles for good.
    facts: Mapping[str, Any] = field(default_factory=dict)
    is_supposed: bool = False  # It settles a tile only within a case that will fail.


@dataclass(frozen=True)
class Reasoning:
    level: int
    steps: list[Step]
    line: Line | None  # A solution in playing order; None if there is none to play.


def reason(puzzle: Puzzle, budget: Budget, line: Line | None = None) -> Reasoning:
    """Explain the given solution, or else the solver's first."""
    goal = puzzle.goal
    if isinstance(goal, CountGoal):
        return _count(puzzle, goal, budget)
    line = line or next(iter(first_solutions(puzzle, budget, 1)), None)
    if isinstance(goal, ScoreGoal):
        return _score(puzzle, goal, line, budget)
    if isinstance(goal, FillGoal):
        return _fill(puzzle, goal, line, budget)
    return _bonus(puzzle, goal, line, budget)


def _graded(steps: list[Step], line: Line | None) -> Reasoning:
    return Reasoning(max((_LEVELS.get(step.technique, 1) for step in steps), default=1), steps, line)


def _easiest(gaps: Gaps) -> tuple[list[Finding], Gaps]:
    """Deduce at the lowest level that finishes the job."""
    for level in range(1, HARDEST + 1):
        findings, left = deduce(gaps, level)
        if not left.options or (findings and findings[-1].move is None):
            break
    return findings, left


def _steps(findings: Sequence[Finding], site: Sequence[Cell], *, for_good: bool) -> Iterator[Step]:
    for finding in findings:
        for supposed, consequences in finding.cases:
            facts = {"tile": supposed.tile}
            yield Step("try_a_case", "suppose", (*finding.given, supposed), site, finding.cell, facts=facts)
            for step in _steps(consequences, site, for_good=False):
                yield replace(step, is_supposed=step.says == "settles")
        if move := finding.move:
            shown, facts = (*finding.given, move), {**finding.facts, "tile": move.tile}
            yield Step(finding.technique, "settles", shown, site, finding.cell, move if for_good else None, facts)
        else:
            yield Step(finding.technique, "hopeless", finding.given, site, finding.cell, facts=finding.facts)


def _filling(puzzle: Puzzle, line: Line, budget: Budget) -> list[Step]:
    """Deduce a line's tiles. Where nothing follows, take the next one from the line."""
    site = [move.cell for move in line]
    steps: list[Step] = []
    gaps = Gaps.of(puzzle.board, mask_of(puzzle.hand), site, budget)
    while gaps.options:
        findings, gaps = _easiest(gaps)
        steps += _steps(findings, site, for_good=True)
        if gaps.options:
            others = any(set(way) != set(line) for way in coverings(puzzle.board, gaps.hand, site, budget))
            move = next(move for move in line if move.cell in gaps.options)
            gaps = gaps.settle(move)
            technique = "free_choice" if others else "search"
            steps.append(Step(technique, "settles", gaps.settled, site, move.cell, move, {"tile": move.tile}))
    return steps


def _refuting(puzzle: Puzzle, site: Sequence[Cell], budget: Budget) -> list[Step] | None:
    findings, _ = _easiest(Gaps.of(puzzle.board, mask_of(puzzle.hand), site, budget))
    return list(_steps(findings, site, for_good=False)) if findings and findings[-1].move is None else None


def _fill(puzzle: Puzzle, goal: FillGoal, line: Line | None, budget: Budget) -> Reasoning:
    if line is not None:
        return _graded(_filling(puzzle, line, budget), line)
    if playing_order(puzzle.board.cells, goal.cells) is None:
        return _graded([Step("reach", "hopeless", site=goal.cells)], None)
    steps = _refuting(puzzle, goal.cells, budget) or [Step("search", "hopeless", site=goal.cells)]
    return _graded([*steps, Step("conclusion", "impossible", steps[-1].shown, goal.cells, steps[-1].cell)], None)


def _bonus(puzzle: Puzzle, goal: BonusGoal, line: Line | None, budget: Budget) -> Reasoning:
    if line is None:
        return _graded([Step("search", "hopeless")], None)
    hand, own = mask_of(puzzle.hand), [move.cell for move in line]
    usable = cache(lambda cell: bool(seeming(puzzle.board.pattern(cell), hand)))
    steps: list[Step] = []
    refuted, is_alone = set(), True
    for site in sites(puzzle.board, goal, usable, budget):
        if set(site) <= set(own):
            continue
        refutation = _refuting(puzzle, site, budget)
        if refutation is None:
            if any(coverings(puzzle.board, hand, site, budget)):
                is_alone = False
                continue
            refutation = [Step("search", "hopeless", site=site)]
        # Several sites may fail in the same gap for the same reason, which is worth saying only once.
        if (failure := (refutation[-1].cell or site, refutation[-1].shown)) not in refuted:
            refuted.add(failure)
            steps += [Step("site", goal.type, site=site), *refutation]
    steps += [Step("site", f"last_{goal.type}" if steps and is_alone else f"only_{goal.type}", site=own)]
    steps += _filling(puzzle, line, budget)
    steps.append(Step("conclusion", goal.type, line, own, line[-1].cell, facts={"tile": line[-1].tile}))
    return _graded(steps, line)


def can_start_with(puzzle: Puzzle, line: Line, move: Placement) -> bool:
    """Whether the line still solves the puzzle when this move of it is played first."""
    if puzzle.board.judge(move).reason:
        return False
    rest = [other.cell for other in line if other != move]
    if isinstance(puzzle.goal, BonusGoal) and rest:
        return order_for({*puzzle.board.cells, move.cell}, rest, puzzle.goal) is not None
    return True


def look_ahead(puzzle: Puzzle, goal: ScoreGoal, scorer: Scorer) -> int:
    """How many moves ahead a player must see in order to reach the target."""
    sights = range(1, goal.moves)
    return next((n for n in sights if scorer.looking_ahead(puzzle.board, goal.moves, n) >= goal.points), goal.moves)


def _score(puzzle: Puzzle, goal: ScoreGoal, line: Line | None, budget: Budget) -> Reasoning:
    if line is None:
        return _graded([Step("search", "hopeless")], None)
    scorer, board, steps = Scorer(mask_of(puzzle.hand), budget), puzzle.board, []
    goal = replace(goal, moves=len(line))
    worth = {move.tile: verdict.points or 0 for move, verdict in zip(line, puzzle.verdicts(line), strict=True)}
    sight = look_ahead(puzzle, goal, scorer)
    if sight > 1:
        greedy = scorer.looking_ahead(board, goal.moves, 1)
        steps.append(Step("look_ahead", "greedy", facts={"points": greedy, "target": goal.points, "count": sight}))
    for number, move in enumerate(line, 1):
        verdict = board.judge(move)
        points, richest = max((points, rival) for _, points, rival in scorer.ranked(board, 1))
        if points == verdict.points:
            technique = "take_the_most"
        elif richest.tile != move.tile and worth.get(richest.tile, 0) > points:
            technique = "keep_back"
        else:
            technique = "prepare"
        facts = {"tile": move.tile, "parts": verdict.parts, "other": richest.tile, "points": points}
        steps.append(Step(technique, "settles", line[:number], (), move.cell, move, facts))
        board = board.place(move)
    steps.append(Step("conclusion", "score", line, facts={"terms": list(worth.values())}))
    return Reasoning(min(sight, HARDEST), steps, line)


@dataclass(frozen=True)
class _Cases:
    ways: list[Line]
    depth: int  # Choices within choices.
    mirrors: bool


def _narrowest(gaps: Gaps) -> Cell:
    return min(gaps.options, key=lambda cell: len(gaps.fitting(cell)))


def split_into_cases(gaps: Gaps) -> _Cases:
    """List every way, always branching at the gap with the fewest tiles."""
    if not gaps.options:
        return _Cases([gaps.settled], 0, False)
    cell = _narrowest(gaps)
    branches = [split_into_cases(gaps.settle(Placement(cell, option.numbers))) for option in gaps.fitting(cell)]
    return _Cases(
        [way for branch in branches for way in branch.ways],
        (len(branches) > 1) + max((branch.depth for branch in branches), default=0),
        any(option.mirrored for option in gaps.options[cell]) or any(branch.mirrors for branch in branches),
    )


def _count(puzzle: Puzzle, goal: CountGoal, budget: Budget) -> Reasoning:
    site = goal.cells
    if method := puzzle.method:
        told = [
            Step("method", method.kind, remark.shown, site, remark.cell, facts={"method": method, "number": number})
            for number, remark in enumerate(solution(method))
        ]
        return Reasoning(method.level, told, None)
    if playing_order(puzzle.board.cells, site) is None:
        return _graded([Step("reach", "hopeless", site=site)], None)
    gaps = Gaps.of(puzzle.board, mask_of(puzzle.hand), site, budget)
    whole, cell = split_into_cases(gaps), _narrowest(gaps)
    technique = ("list_the_tiles", "list_the_tiles", "split_into_cases", "cases_within_cases")[min(whole.depth, 3)]
    options = gaps.fitting(cell)
    facts = {"others": [option.tile for option in options], "count": len(options)}
    steps = [Step(technique, "cases" if options else "no_cases", (), site, cell, facts=facts)]
    if whole.mirrors:
        steps.append(Step("mirror_image", "beware", (), site))
    counts = []
    for option in options:
        move = Placement(cell, option.numbers)
        ways = [way for way in whole.ways if way[0] == move]
        counts.append(len(ways))
        facts = {"tile": option.tile, "count": len(ways)}
        steps.append(Step(technique, "case" if ways else "empty_case", (move,), site, cell, facts=facts))
        if len(site) > 1:
            for number, way in enumerate(ways, 1):
                steps.append(Step(technique, "way", way, site, facts={**facts, "number": number}))
    return _graded([*steps, Step("conclusion", "count", (), site, facts={"terms": counts})], None)
