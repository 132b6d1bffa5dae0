"""Puzzle sheets. Nothing here asks the solver, so an impossible fill cannot look different from another."""

from collections.abc import Sequence
from math import ceil, sqrt

from reportlab.platypus import Flowable, KeepTogether, PageBreak, Spacer

from triolearn.drawing.scene import tiles_scene
from triolearn.drawing.shapes import Scene
from triolearn.paper import boards
from triolearn.paper.document import Report, for_a_student, pdf, rule, unreported
from triolearn.paper.fonts import BOLD
from triolearn.paper.forms import TICK_BOX, Blanks, beside, in_rows
from triolearn.paper.ink import Figure
from triolearn.paper.prose import SMALL, Label, words
from triolearn.paper.sizes import MM, TILE_MM, TILE_SIDE, WIDTH, Paper
from triolearn.puzzles import words as said
from triolearn.puzzles.goals import CountGoal, FillGoal, ScoreGoal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import _, any_of

_SIDE, _HAND_SIDE, _SMALLEST_SIDE = 20 * MM, 14 * MM, 4 * MM
_BOARD_WIDTH, _BOARD_HEIGHT = 114 * MM, 94 * MM
_MOST_BLANKS, _COPIES_ACROSS, _WIDEST_COPY = 6, 6, 3


def puzzles_pdf(title: str, puzzles: Sequence[Puzzle], paper: Paper, report: Report = unreported) -> bytes:
    panels = [KeepTogether([*caption(number, each), *panel(each)]) for number, each in enumerate(puzzles, 1)]
    return pdf(title, [*for_a_student(title), *panels], paper, report=report)


def true_size_pdf(title: str, puzzles: Sequence[Puzzle], paper: Paper, report: Report = unreported) -> bytes:
    """The fills, a page each, to lay cut-out tiles on. They keep their numbers, so one key serves both sheets."""
    story: list[Flowable] = []
    for number, puzzle in enumerate(puzzles, 1):
        if isinstance(puzzle.goal, FillGoal):
            story += [*for_a_student(title), *caption(number, puzzle), *_mat(puzzle), PageBreak()]
    story = story or [*for_a_student(title), words(_("None of these puzzles is a fill."))]
    return pdf(title, story, paper, report=report)


def caption(number: int, puzzle: Puzzle) -> list[Flowable]:
    task = words(f"{number}. {said.task_of(puzzle)}", 11, BOLD)
    level = _("Level {level} · {name}").format(level=puzzle.level, name=puzzle.id)
    return [rule(before=3 * MM, after=3), beside([task, Label(level, 7.5, align=1)], [WIDTH - 44 * MM, 44 * MM])]


def panel(puzzle: Puzzle, tallest: float = _BOARD_HEIGHT) -> list[Flowable]:
    """The board with room to draw, the hand, and lines for the answer."""
    across = max(4, ceil(sqrt(len(puzzle.hand) * 0.8)))
    aside = [
        words(_reminder(puzzle), SMALL),
        words(_("Your tiles"), SMALL, BOLD),
        _hand(puzzle, across, tallest - 18 * MM),
    ]
    board = board_figure(boards.to_solve(puzzle), _SIDE, _BOARD_WIDTH - 2 * MM, tallest)
    return [Spacer(0, 2 * MM), beside([board, aside], [_BOARD_WIDTH, WIDTH - _BOARD_WIDTH]), *_answer_lines(puzzle)]


def board_figure(scene: Scene, side: float, widest: float, tallest: float) -> Flowable:
    _left, _top, across, down = boards.extent(scene)
    if min(widest / across, tallest / down) < _SMALLEST_SIDE:
        return words(_("This board is too spread out to print."), SMALL)
    return Figure(scene, side, tallest)


def _hand(puzzle: Puzzle, across: int, tallest: float) -> Figure:
    figure = Figure(tiles_scene(puzzle.hand, across), _HAND_SIDE, tallest)
    figure.hAlign = "LEFT"
    return figure


def _mat(puzzle: Puzzle) -> list[Flowable]:
    scene = boards.at_true_size(puzzle)
    if scene is None:
        told = _("This shape does not fit on a page at the size of the cut-out tiles, so it is drawn smaller.")
        return [words(told, SMALL, BOLD), *panel(puzzle)]
    told = _("Take these tiles from your set, and lay them on the shape. Printed at 100%, each side is {size} mm.")
    hand = _hand(puzzle, 16 if len(puzzle.hand) <= 32 else 28, 20 * MM)
    picture = Figure(scene, TILE_SIDE, boards.TRUE_SIZE_HEIGHT)
    return [words(told.format(size=TILE_MM), SMALL, spaceBefore=2), hand, picture, *_answer_lines(puzzle)]


def _reminder(puzzle: Puzzle) -> str:
    """The screen's reminders of these two speak of colours and of laying tiles, which a sheet has not."""
    if isinstance(puzzle.goal, CountGoal):
        return said.reminder("count") + " " + _("Tiles may be left over.")
    if puzzle.goal.type == "hexagon":
        return _("A hexagon is six tiles around one point. Draw your tiles on the grid.")
    if isinstance(puzzle.goal, ScoreGoal):
        rules = puzzle.board.rules
        told = _("A tile scores its three numbers. A bridge adds {bridge}. One, two or three hexagons add {hexagons}.")
        return told.format(bridge=rules.bridge_bonus, hexagons=any_of(rules.hexagon_bonuses))
    return said.reminder(puzzle.goal.type)


def _room_for_ways(puzzle: Puzzle) -> list[Flowable]:
    """Lines for a method, or empty copies of the shape, whose number depends on its size alone."""
    if puzzle.method:
        return [Blanks(_("My working:")), Blanks(), Blanks()]
    empty = Scene(boards.Layout(puzzle).outline(), puzzle.id)
    if max(boards.extent(empty)[2:]) > _WIDEST_COPY:
        return [Blanks(_("Ways that I found:")), Blanks(), Blanks()]
    copies = [Figure(empty, _HAND_SIDE, 24 * MM) for _copy in range(_COPIES_ACROSS * min(puzzle.goal.moves, 2))]
    told = _("Draw the ways that you find. There may be more ways than shapes, or fewer.")
    return [words(told, SMALL, spaceBefore=6), *in_rows(copies, _COPIES_ACROSS)]


def _answer_lines(puzzle: Puzzle) -> list[Flowable]:
    goal = puzzle.goal
    if isinstance(goal, FillGoal):
        return [Blanks(f"{TICK_BOX} {_('Filled')}", f"{TICK_BOX} {_('Impossible, because')}", shares=(0, 1))]
    if isinstance(goal, CountGoal):
        return [*_room_for_ways(puzzle), Blanks("", _("Number of ways:"), shares=(5, 1))]
    moves = [f"{number}." for number in range(1, goal.moves + 1)] if goal.moves <= _MOST_BLANKS else [""]
    labels = [_("Tiles, in order:"), *moves, *([_("Points:")] if isinstance(goal, ScoreGoal) else [])]
    return [Blanks(*labels, shares=[0, *[1] * (len(labels) - 1)])]
