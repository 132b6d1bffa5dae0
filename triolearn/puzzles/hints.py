"""Three hints from the position now: where to look, which idea, and then the move."""

from collections.abc import Sequence
from dataclasses import dataclass

from triolearn.engine.grid import Cell
from triolearn.puzzles import reasoning_words as words
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.counts import words as method_words
from triolearn.puzzles.covering import Line
from triolearn.puzzles.goals import BonusGoal, CountGoal, ScoreGoal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.reasoning import can_start_with, reason
from triolearn.puzzles.solver import first_solutions


@dataclass(frozen=True)
class Hint:
    text: str
    site: Sequence[Cell] = ()
    cell: Cell | None = None
    shown: Line = ()


def hints(puzzle: Puzzle, laid: Line, budget: Budget) -> list[Hint]:
    if isinstance(puzzle.goal, CountGoal):
        return _counting(puzzle, laid, budget)
    left = puzzle.after(laid)
    found = first_solutions(left, budget, 1)
    if not found:
        return _dead_end(puzzle, laid, budget) or _without_a_way(puzzle, laid, budget)
    line = found[0]
    steps = [step for step in reason(left, budget, line).steps if step.move]
    is_score = isinstance(puzzle.goal, ScoreGoal)
    lead, site = steps[0], () if is_score else steps[0].site
    is_whole_site = isinstance(puzzle.goal, BonusGoal) and len(site) > 1
    told = [
        Hint(words.where(puzzle.goal.type), site, None if is_whole_site else lead.cell),
        Hint(words.idea(lead.technique), site, lead.cell),
    ]
    # A tile may be settled before it can be laid. Then the hints go on, to one that can.
    for step in steps:
        text = words.sentence(step.technique, step.says, step.facts)
        if is_score or (step.move and can_start_with(left, line, step.move)):
            return [*told, Hint(text if step is lead else words.lay_it_now(text), site, step.cell, step.shown)]
        told.append(Hint(words.not_yet(text), site, step.cell, step.shown))
    return told


def _dead_end(puzzle: Puzzle, laid: Line, budget: Budget) -> list[Hint]:
    """How far to undo, if the puzzle can be solved at all."""
    for undone in range(1, len(laid) + 1):
        if first_solutions(puzzle.after(laid[:-undone]), budget, 1):
            return [Hint(words.dead_end(undone), cell=laid[-undone].cell)]
    return []


def _without_a_way(puzzle: Puzzle, laid: Line, budget: Budget) -> list[Hint]:
    steps = [step for step in reason(puzzle, budget).steps if not step.is_supposed]
    fatal = next(step for step in reversed(steps) if step.says == "hopeless")
    if fatal.cell is None:
        return [Hint(words.sentence(fatal.technique, fatal.says, fatal.facts))]
    if not set(laid) <= set(fatal.shown):
        # The same words as in a puzzle that can be solved, so that a hint does not give the answer away.
        undone = next(len(laid) - at for at, move in enumerate(laid) if move not in fatal.shown)
        return [Hint(words.dead_end(undone), cell=laid[-undone].cell)]
    step = next((s for s in steps if s.says == "settles" and s.shown[-1] in set(fatal.shown) - set(laid)), fatal)
    if step is not fatal and puzzle.after(laid).board.judge(step.shown[-1]).reason:
        step = fatal
    told = words.sentence(step.technique, step.says, step.facts)
    shown = tuple(move for move in (step.shown if step is fatal else step.shown[-1:]) if move not in laid)
    return [
        Hint(words.where("fill"), cell=step.cell),
        Hint(words.idea(step.technique), cell=step.cell),
        Hint(told, cell=step.cell, shown=shown),
    ]


def _counting(puzzle: Puzzle, laid: Line, budget: Budget) -> list[Hint]:
    if puzzle.method and laid:
        is_alive = first_solutions(puzzle.after(laid), budget, 1)
        return [Hint(method_words.stop_listing())] if is_alive else _dead_end(puzzle, laid, budget)
    if puzzle.method:
        return [Hint(text, cell=cell, shown=shown) for text, cell, shown in method_words.hints(puzzle.method)]
    if len(laid) == puzzle.goal.moves:
        return [Hint(words.next_way())]
    left = puzzle.after(laid)
    if not first_solutions(left, budget, 1) and (undo := _dead_end(puzzle, laid, budget)):
        return undo
    first = reason(left, budget).steps[0]
    told = words.sentence(first.technique, first.says, first.facts)
    return [
        Hint(words.where("count"), cell=first.cell),
        Hint(words.idea(first.technique), cell=first.cell),
        Hint(words.in_this_case(told) if laid else told, cell=first.cell),
    ]
