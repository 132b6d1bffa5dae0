"""The same board as the app's, carried by anywidget."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from random import Random
from typing import Any

import traitlets
from anywidget import AnyWidget

from triolearn import bots
from triolearn.drawing import interactive
from triolearn.engine.board import Board
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import DEFAULT_RULES, Rules, checked_rules
from triolearn.play.activity import Activity
from triolearn.play.match.game import Game
from triolearn.play.match.saved_match import MemoryJournal, SavedMatch
from triolearn.play.match.seats import Seat, check_distinct, named
from triolearn.play.puzzle.attempt import Attempt
from triolearn.play.sandbox.layout import Layout
from triolearn.play.sandbox.table import Sandbox
from triolearn.play.slot import MemorySlot
from triolearn.puzzles.pack import stock
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import spoken


class BoardWidget(AnyWidget):
    _esm = interactive.script()
    _css = interactive.styles()

    # Only the screen is synced. The hidden tiles stay in the kernel.
    screen = traitlets.Dict().tag(sync=True)

    def __init__(self, activity: Activity, pips: bool = False) -> None:
        self._activity, self._pips = activity, pips
        super().__init__(screen=self._screen())
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        self._activity.handle(message)
        self.screen = self._screen()

    def _screen(self) -> dict[str, Any]:
        return self._activity.screen() | {"pips": self._pips, "lang": spoken().code}

    def __repr__(self) -> str:
        return "<The interactive board: run this cell to play>"


class SandboxWidget(BoardWidget):
    """`.board` is what lies on the table now. It is a trait, so `.observe(function, "board")` follows it."""

    board = traitlets.Instance(Board, read_only=True)

    def __init__(self, start: Board, pips: bool) -> None:
        self._table = Sandbox(MemorySlot(), Layout(start, start.rules.max_number))
        super().__init__(self._table, pips)
        self.set_trait("board", start)

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        super()._receive(_widget, message, _buffers)
        self.set_trait("board", Board(self._table.board, self.board.rules))


def sandbox(board: Board | None = None, *, pips: bool = False) -> SandboxWidget:
    """A table on which to lay any tiles by hand: empty, or starting from a board, with that board's set."""
    if not isinstance(board, Board | None):
        raise TriolearnError("not_a_board", value=board)
    return SandboxWidget(Board() if board is None else board, pips)


def game(
    players: Sequence[str] = ("", "greedy"),
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    *,
    practice: bool = False,
    pips: bool = False,
) -> BoardWidget:
    """A match. Each player is the name of a bot, or else of a person. A seed repeats the deals.

    In practice, moves can be undone. With `pips`, tiles show dots in place of numerals.
    """
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise TriolearnError("not_players", value=players)
    checked_rules(rules)
    seats = named(list(map(_seat, players)))
    check_distinct(seats)
    digits = Decimal(seed) if type(seed) is int else seed  # Python refuses to write out a very long int.
    dealing, thinking = (Random(None if seed is None else f"{stream} {digits}") for stream in ("deal", "bots"))
    return BoardWidget(Game(SavedMatch.deal(MemoryJournal(), rules, seats, dealing, practice), dealing, thinking), pips)


def _seat(name: object) -> Seat:
    if not isinstance(name, str):
        raise TriolearnError("bad_player", value=name)
    return Seat("", name) if name in bots.names() else Seat(name)


def puzzle(which: Puzzle | str, *, pips: bool = False) -> BoardWidget:
    """A puzzle from `puzzles.load_pack`, or a shipped one by its id."""
    if not isinstance(which, Puzzle):
        if not isinstance(which, str) or which not in stock():
            raise TriolearnError("unknown_puzzle", value=which)
        which = stock()[which]
    return BoardWidget(Attempt(which), pips)
