"""The answer key to a puzzle sheet, from the solver."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby, islice

from reportlab.platypus import Flowable, KeepTogether, Spacer

from triolearn.drawing.shapes import Scene
from triolearn.paper.boards import Layout
from triolearn.paper.document import Report, pdf, titled, unreported
from triolearn.paper.fonts import BOLD
from triolearn.paper.forms import beside, in_rows
from triolearn.paper.prose import SMALL, labelled, words
from triolearn.paper.puzzles import board_figure, caption
from triolearn.paper.sizes import MM, WIDTH, Paper
from triolearn.puzzles.budget import PAGE_STEPS, Budget, OutOfBudget
from triolearn.puzzles.counts.method import Method
from triolearn.puzzles.counts.words import solution
from triolearn.puzzles.covering import Line
from triolearn.puzzles.goals import CountGoal, ScoreGoal, ShapeGoal
from triolearn.puzzles.proof import prove
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.reasoning import Step, reason
from triolearn.puzzles.reasoning_words import sentence
from triolearn.puzzles.solver import first_solutions
from triolearn.text import _, all_of, ngettext
from triolearn.text.scores import as_sum, cheered, score_sum

_SIDE, _SMALL_SIDE = 15 * MM, 11 * MM
_ACROSS, _MOST_PICTURES, _MOST_STEPS = 4, 24, 60
_LONGEST_COLUMN = 8


def answers_pdf(
    title: str, puzzles: Sequence[Puzzle], paper: Paper, steps: int = PAGE_STEPS, report: Report = unreported
) -> bytes:
    """The solver has so many steps for each puzzle."""
    name = _("Answers: {title}").format(title=title)
    story = [*titled(name), words(_("Shaded tiles are the ones to lay. The black discs give their order."), SMALL)]
    for number, puzzle in enumerate(puzzles, 1):
        answer = _answer(puzzle, steps)
        story += [KeepTogether([*caption(number, puzzle), Spacer(0, 2 * MM), *answer[:2]]), *answer[2:]]
        report(number / len(puzzles) / 2)
    return pdf(name, story, paper, report=lambda share: report((1 + share) / 2))


def _answer(puzzle: Puzzle, steps: int) -> list[Flowable]:
    proof = prove(puzzle, Budget(steps))
    if proof.line is not None:
        return [_solution(puzzle, proof.line, proof.outcome)]
    if proof.ways is not None:
        return _ways(puzzle, proof.ways, Budget(steps))
    if proof.outcome == "impossible":
        return [words(_("Impossible. Each sentence is about the shaded gap."), font=BOLD), *_why(puzzle, Budget(steps))]
    if proof.outcome == "unknown" and not isinstance(puzzle.goal, CountGoal):
        # The steps may have run out only in the search for a second solution.
        with suppress(OutOfBudget):
            return [_solution(puzzle, first_solutions(puzzle, Budget(steps), 1)[0], proof.outcome)]
    return [words(str(proof), font=BOLD)]


def _solution(puzzle: Puzzle, line: Line, outcome: str) -> Flowable:
    layout, verdicts = Layout(puzzle), puzzle.verdicts(line)
    badges = [shape for number, move in enumerate(line, 1) for shape in layout.badge(move.cell, number)]
    told: list[Flowable] = []
    if isinstance(puzzle.goal, ShapeGoal) or len(line) > _LONGEST_COLUMN:
        told.append(words(_("In order: {tiles}.").format(tiles=all_of(move.tile for move in line))))
    else:
        for number, (move, verdict) in enumerate(zip(line, verdicts, strict=True), 1):
            scores = _("{tile} scores {sum}.").format(tile=move.tile, sum=score_sum(verdict.parts))
            told.append(labelled(f"{number}.", cheered(verdict.parts, scores), 6 * MM))
    if isinstance(puzzle.goal, ScoreGoal):
        total = as_sum(verdict.points or 0 for verdict in verdicts)
        told.append(words(_("In all: {sum}").format(sum=total), font=BOLD))
    if outcome == "unknown":
        told.append(words(_("The solver does not know whether there are other solutions."), SMALL))
    elif outcome == "several":
        told.append(words(_("There are other solutions too."), SMALL))
    elif len(line) > 1:
        told.append(words(_("This is the only solution, though another order may work too."), SMALL))
    scene = layout.scene(line, [move.cell for move in line], *badges)
    return beside([board_figure(scene, _SIDE, 80 * MM, 90 * MM), told], [85 * MM, WIDTH - 85 * MM])


def _ways(puzzle: Puzzle, count: int, budget: Budget) -> list[Flowable]:
    layout = Layout(puzzle)
    told = [ngettext("There is {count} way.", "There are {count} ways.", count).format(count=count)]
    if puzzle.method:
        return [words(told[0], font=BOLD), *_method(puzzle, puzzle.method)]
    if count > _MOST_PICTURES:
        told.append(_("Here are the first {count}.").format(count=_MOST_PICTURES))
    ways = islice(puzzle.coverings(budget), _MOST_PICTURES)
    pictures = [_small(layout.scene(way, layout.shape)) for way in ways]
    return [words(" ".join(told), font=BOLD), *in_rows(pictures, _ACROSS)]


def _method(puzzle: Puzzle, method: Method) -> list[Flowable]:
    """A picture for each gap or case, beside all that is said of it."""
    layout, frames = Layout(puzzle), []
    alike = groupby(solution(method), lambda remark: (remark.cell, remark.shown))
    for number, ((cell, shown), remarks) in enumerate(alike, 1):
        picture = board_figure(layout.scene(shown, [] if cell is None else [cell]), _SMALL_SIDE, 32 * MM, 40 * MM)
        told = labelled(f"{number}.", " ".join(remark.text for remark in remarks), 5 * MM, 8)
        frames.append(beside([picture, told], [34 * MM, WIDTH / 2 - 37 * MM]))
    return in_rows(frames, 2)


def _why(puzzle: Puzzle, budget: Budget) -> list[Flowable]:
    try:
        steps = [step for step in reason(puzzle, budget).steps if step.technique != "conclusion"]
    except OutOfBudget:
        steps = []
    if not 0 < len(steps) <= _MOST_STEPS:
        steps = [Step("search", "hopeless")]
    layout, frames = Layout(puzzle), []
    for number, step in enumerate(steps, 1):
        scene = layout.scene(step.shown, layout.shape if step.cell is None else [step.cell])
        told = labelled(f"{number}.", sentence(step.technique, step.says, step.facts), 6 * MM, 8)
        frames.append([_small(scene), told])
    return in_rows(frames, _ACROSS)


def _small(scene: Scene) -> Flowable:
    return board_figure(scene, _SMALL_SIDE, WIDTH / _ACROSS, 60 * MM)
