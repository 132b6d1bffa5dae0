"""Rounds, matches, rules and puzzles, and lists of what is in them."""

from collections.abc import Iterable, Sequence
from functools import singledispatch
from typing import Any

from triolearn.display.pieces import Html, cards, first_of, headed, picture, table
from triolearn.drawing.scene import board_scene, puzzle_scene, scene_of, tiles_scene
from triolearn.engine.board import Board
from triolearn.engine.match import Match
from triolearn.engine.pictures import Choices, Row, Rows
from triolearn.engine.placement import Action, Placement
from triolearn.engine.round import Round
from triolearn.engine.rules import RULE_LIMITS, Rules
from triolearn.engine.scoring import total
from triolearn.engine.tiles import Tile, TileSet
from triolearn.engine.view import Move, View
from triolearn.puzzles.goals import ShapeGoal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.words import task_of
from triolearn.shapes import Fillings
from triolearn.text import _
from triolearn.text.scores import number

_ROWS = 10
_TILES_OF_CHOICES = 200  # Over all the boards drawn, so that a full table does not make a huge notebook.


@singledispatch
def html_of(value: object) -> str:
    raise TypeError(value)


@html_of.register
def _round(state: Round) -> str:
    rows = [(seat, number(state.scores[seat]), _hand(hand)) for seat, hand in enumerate(state.hands)]
    heading = _("The round is over.") if state.over else _("Seat {seat} is to play.").format(seat=state.seat)
    return _position(heading, state.board, len(state.pool), rows)


@html_of.register
def _view(view: View) -> str:
    rows = [
        (seat, number(view.scores[seat]), _hand(view.hand) if seat == view.seat else "▲" * size)
        for seat, size in enumerate(view.hand_sizes)
    ]
    return _position(_("Seat {seat} sees this.").format(seat=view.seat), view.board, view.pool_size, rows)


def _position(heading: str, board: Board, pool: int, rows: Iterable[Iterable[object]]) -> str:
    heading += " " + _("Tiles in the pool: {count}.").format(count=pool)
    return headed(
        heading, picture(board_scene(board)) if board else "", table([_("Seat"), _("Score"), _("Hand")], rows)
    )


def _hand(tiles: Sequence[Tile]) -> Html:
    return picture(tiles_scene(tiles))


@html_of.register
def _match(match: Match) -> str:
    rows = [(played, *map(number, totals)) for played, totals in enumerate(match.round_scores, 1)]
    winner = match.winner
    heading = _("Totals so far") if winner is None else _("Winner: {name}").format(name=match.players[winner])
    return headed(heading, table([_("Round"), *match.players], rows))


@html_of.register
def _rules(rules: Rules) -> str:
    return headed(repr(rules), table([_("Rule"), _("Value")], [(name, getattr(rules, name)) for name in RULE_LIMITS]))


@html_of.register
def _puzzle(puzzle: Puzzle) -> str:
    gaps = puzzle.goal.cells if isinstance(puzzle.goal, ShapeGoal) else ()
    return headed(f"{puzzle.id}: {task_of(puzzle)}", picture(puzzle_scene(puzzle.board, gaps), 70), _hand(puzzle.hand))


@html_of.register
def _fillings(fillings: Fillings) -> str:
    heading, boards = fillings.glimpse
    return headed(heading, cards((board_scene(board), "") for board in boards))


@html_of.register
def _choices(choices: Choices) -> str:  # type: ignore[type-arg]
    return drawn_choices(choices.board, choices, "[{}]")


def drawn_choices(board: Board, actions: Sequence[Action], label: str) -> str:
    """Each placement outlined on the board, over its place in the list. A draw or a pass is always named."""
    most = min(12, max(4, _TILES_OF_CHOICES // (len(board) + 1)))
    listed = [(label.format(at), action) for at, action in enumerate(actions)]
    laid = [(board_scene(board, action), name) for name, action in listed[:most] if isinstance(action, Placement)]
    calls = ", ".join(f"{name} {action!r}" for name, action in listed if not isinstance(action, Placement))
    shown = most if any(isinstance(action, Placement) for action in actions[most:]) else len(actions)
    return headed(first_of(_("Choices: {count}"), len(actions), shown), cards(laid), calls)


@html_of.register(Row)
@html_of.register(Rows)
def _rows(rows: Sequence[Any]) -> str:
    first = [(f"[{at}]", *_cells(item)) for at, item in enumerate(rows[:_ROWS])]
    return headed(first_of(_("Items: {count}"), len(rows), _ROWS), table([], first))


def _cells(item: object) -> Sequence[object]:
    if isinstance(item, Puzzle):
        return item.id, _("Level {level}").format(level=item.level), task_of(item)
    if isinstance(item, Move):
        return _("Seat {number}").format(number=item.seat), _cells(item.action)[0], number(total(item.parts))
    if isinstance(item, Placement):
        return picture(scene_of(item)), item.to_json()
    return [_hand(item) if isinstance(item, TileSet) else repr(item)]
