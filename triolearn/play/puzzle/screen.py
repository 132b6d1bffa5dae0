"""The screens of a puzzle. No fitting places are shown: the student turns the tile and tries it."""

from collections.abc import Sequence
from dataclasses import dataclass

from triolearn.drawing.in_words import Places
from triolearn.drawing.look import GOLD
from triolearn.drawing.scene import Plane
from triolearn.engine.board import Board
from triolearn.engine.grid import Cell
from triolearn.play.commentary import laying_log
from triolearn.play.screen import (
    Json,
    add_to_labels,
    area,
    board_screen,
    button,
    celebration,
    laid_tile,
    rack_tile,
    turnable_tile,
)
from triolearn.puzzles import words
from triolearn.puzzles.budget import PAGE_STEPS, Budget
from triolearn.puzzles.covering import Line
from triolearn.puzzles.goals import CountGoal, FillGoal, ScoreGoal, ShapeGoal
from triolearn.puzzles.hints import Hint, hints
from triolearn.puzzles.puzzle import IMPOSSIBLE, Puzzle
from triolearn.puzzles.reasoning import Step
from triolearn.puzzles.reasoning_words import sentence
from triolearn.text import _, ngettext, pgettext
from triolearn.text.scores import as_sum, cheered, score_sum


@dataclass(frozen=True)
class Progress:
    laid: Line
    solved: bool
    answer: str | int | None
    ways_found: int
    repeated: bool  # The board shows a way that was found before.
    hint: Hint | None
    more_hints: bool
    has_next: bool


def solving_screen(puzzle: Puzzle, progress: Progress) -> Json:
    left, hint = puzzle.after(progress.laid), progress.hint or Hint("")
    screen = _position(puzzle, left.board, progress.laid, hint.site, hint.cell, hint.shown) | {
        "log": laying_log(left.board, progress.laid),
        "rack": [turnable_tile(t) | {"prompt": _("Tap a place for {tile}.").format(tile=t)} for t in left.hand],
        "ghosts": [laid_tile(Plane(left.board), move) for move in hint.shown],
        "advice": hint.text,
        "event": _event(puzzle, left.board, progress),
    }
    if progress.solved:
        buttons = [button("forward", _("Show the reasoning")), *_onward(progress.has_next)]
        return screen | {"lead": _("Solved!"), "prompt": _confirmation(progress.answer), "buttons": buttons}
    screen |= {"active": left.goal.moves > 0, "prompt": _prompt(puzzle, progress), "buttons": _tools(puzzle, progress)}
    if isinstance(puzzle.goal, CountGoal):
        screen["ask"] = {"label": _("Ways"), "button": _("Answer")}
    return _taught(puzzle, screen) if puzzle.tutorial and puzzle.goal.moves == 1 and not progress.laid else screen


def step_screen(puzzle: Puzzle, steps: Sequence[Step], number: int, has_next: bool) -> Json:
    step = steps[number]
    laid = {move.tile for move in step.shown}
    onward = [button("forward", _("Next step"), primary=True, key="n")]
    return _position(puzzle, Board([*puzzle.board, *step.shown]), step.shown, step.site, step.cell, step.shown[-1:]) | {
        "rack": [rack_tile(tile) for tile in puzzle.hand if tile not in laid],
        "advice": sentence(step.technique, step.says, step.facts),
        "lead": _("Step {number} of {count}").format(number=number + 1, count=len(steps)),
        "buttons": [
            button("back", pgettext("step", "Back"), key="b"),
            *(onward if number + 1 < len(steps) else _onward(has_next)),
        ],
    }


def _position(puzzle: Puzzle, board: Board, own: Line, site: Sequence[Cell], cell: Cell | None, shown: Line) -> Json:
    goal, plane = puzzle.goal, Plane(board)
    shape = goal.cells if isinstance(goal, ShapeGoal) else ()
    open_cells = [cell for cell in shape if cell not in board.cells] if shape else None
    screen = board_screen(board, {move.cell: {"colour": GOLD} for move in own[-1:]}, open_cells, free=True)
    places, looked_at = Places(board, open_cells), [] if cell is None else [cell]
    add_to_labels(screen, [*shape, *site], _("This gap is outlined."))
    add_to_labels(screen, looked_at, _("This gap is marked."))
    return screen | {
        "marked": [
            *(places.outlined(each) for each in site if each not in shape),
            *(places.marked(each) for each in looked_at if each not in board.cells),
            *map(places.shown, shown),
        ],
        # A board is drawn from its first tile, so on an empty one the camera must start again with that tile.
        "scene": puzzle.id if puzzle.board or not own else f"{puzzle.id} {own[0].cell}",
        "task": words.task_of(puzzle),
        "facts": _("{kind} · level {level}").format(kind=words.kind_name(goal.type), level=puzzle.level),
        "note": words.reminder(goal.type),
        "areas": [
            *(area(plane, each, "shape") for each in shape),
            *(area(plane, each, "site") for each in site if each not in shape),
            *(area(plane, each, "look") for each in looked_at),
        ],
    }


def _event(puzzle: Puzzle, board: Board, progress: Progress) -> Json | None:
    laid = progress.laid
    if isinstance(puzzle.goal, CountGoal) and progress.ways_found:
        found = ngettext("You have found {count} way.", "You have found {count} ways.", progress.ways_found)
        return {"text": found.format(count=progress.ways_found)}
    if not laid or isinstance(puzzle.goal, ShapeGoal):
        return None
    verdicts = puzzle.verdicts(laid)
    parts = verdicts[-1].parts
    text = cheered(parts, score_sum(parts))
    if isinstance(puzzle.goal, ScoreGoal) and len(laid) > 1:
        text = _("{last}. In all: {sum}").format(last=text, sum=as_sum(verdict.points or 0 for verdict in verdicts))
    return {"text": text, "cheer": celebration(board, laid[-1], parts)}


def _prompt(puzzle: Puzzle, progress: Progress) -> str:
    left = puzzle.goal.moves - len(progress.laid)
    if not progress.laid and puzzle.method:
        return _("Work it out, and type the number.")
    if not progress.laid:
        return _("Tap a tile, then a place for it.")
    if left and isinstance(puzzle.goal, ShapeGoal):
        return ngettext("{count} gap is left.", "{count} gaps are left.", left).format(count=left)
    if left:
        return ngettext("You may lay {count} more tile.", "You may lay {count} more tiles.", left).format(count=left)
    if isinstance(puzzle.goal, CountGoal):
        return _("You had that way already.") if progress.repeated else _("That is a new way. Undo to look for more.")
    return str(puzzle.shortfall(progress.laid))


def _tools(puzzle: Puzzle, progress: Progress) -> list[Json]:
    tools = []
    if progress.more_hints:
        tools.append(button("hint", _("Next hint") if progress.hint else _("Hint"), key="h"))
    if progress.laid:
        is_stuck = len(progress.laid) == puzzle.goal.moves
        tools += [button("undo", _("Undo"), primary=is_stuck, key="u"), button("reset", _("Reset"))]
    if isinstance(puzzle.goal, FillGoal):
        tools.append(button(IMPOSSIBLE, _("Impossible")))
    return tools


def _onward(has_next: bool) -> list[Json]:
    return [button("reset", _("Reset")), *([button("next", _("Next puzzle"), primary=True)] if has_next else [])]


def _confirmation(answer: str | int | None) -> str:
    if isinstance(answer, int):
        return ngettext("There is {count} way.", "There are {count} ways.", answer).format(count=answer)
    return _("It is impossible. Can you say why?") if answer else ""


def _taught(puzzle: Puzzle, screen: Json) -> Json:
    """The first puzzle says what to do at each touch."""
    last = hints(puzzle, (), Budget(PAGE_STEPS))[-1]
    if not last.shown:
        return screen
    move = last.shown[0]
    first = _("First, tap {tile} below: it has the three numbers around the marked gap.").format(tile=move.tile)
    for tile in screen["rack"]:
        tile["prompt"] = _("Now tap the marked gap.") if tile["id"] == str(move.tile) else first
    turning = _("Press Turn until every corner matches its number. Then press Place.")
    screen["words"] = screen["words"] | {"turnPrompt": turning}
    add_to_labels(screen, [move.cell], _("This gap is marked."))
    return screen | {"prompt": first, "areas": [*screen["areas"], area(Plane(puzzle.board), move.cell, "look")]}
