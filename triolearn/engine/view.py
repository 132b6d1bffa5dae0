"""A seat's read-only window on a round: all that a bot or a page is given."""

from __future__ import annotations

from typing import NamedTuple

from triolearn.engine.board import Board, Option
from triolearn.engine.errors import IllegalMove
from triolearn.engine.pictures import Choices, Rows, Shown
from triolearn.engine.placement import DRAW, PASS, Action, Call, Placement
from triolearn.engine.position import Position
from triolearn.engine.rules import Rules
from triolearn.engine.scoring import Parts
from triolearn.engine.tiles import TILE_BY_INDEX, Tile, TileSet, tiles_in


class Move(NamedTuple):
    """An action as everyone at the table saw it."""

    seat: int
    action: Action
    parts: Parts

    def __repr__(self) -> str:
        return f"Move(seat={self.seat}, action={self.action!r})"


class View(Shown):
    __slots__ = ("_position",)

    def __init__(self, position: Position) -> None:
        self._position = position

    @property
    def seat(self) -> int:
        return self._position.seat

    @property
    def rules(self) -> Rules:
        return self._position.rules

    @property
    def board(self) -> Board:
        return self._position.board

    @property
    def hand(self) -> TileSet:
        return tiles_in(self._position.hand)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(self._position.hand_sizes)

    @property
    def pool_size(self) -> int:
        return self._position.pool_size

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self._position.scores)

    @property
    def draws(self) -> int:
        """The draws made in this turn."""
        return self._position.draws

    @property
    def shown(self) -> Tile | None:
        """The triple that the opener showed in order to play 0-0-0."""
        return self._position.shown

    @property
    def moves(self) -> list[Move]:
        """The round so far, oldest first."""
        return Rows([Move(*move) for move in self._position.history()])

    def actions(self) -> list[Action]:
        """Every legal placement, then DRAW or PASS if allowed. Empty when it is not this seat's turn."""
        position = self._position
        if not position.playable:
            return []
        actions: list[Action] = Choices(position.board.placements_of(position.playable), position.board)
        if not position.why_not_draw():
            actions.append(DRAW)
        if not position.why_not_pass():
            actions.append(PASS)
        return actions

    def parts(self, action: Action) -> Parts:
        """What a legal action would score."""
        position = self._position
        scoring = position.rules.scoring
        if not isinstance(action, Placement):
            return (scoring.draw if action == DRAW else scoring.passing(position.draws))[0]
        parts = position.board.judge(action).parts
        return scoring.opening(action.tile)[0] if parts and action.tile and not position.log else parts

    @property
    def mask(self) -> int:
        """The hand in its quickest form, for bots."""
        return self._position.hand

    @property
    def may_draw(self) -> bool:
        return bool(self._position.playable) and not self._position.why_not_draw()

    @property
    def may_pass(self) -> bool:
        return bool(self._position.playable) and not self._position.why_not_pass()

    @property
    def passes(self) -> int:
        """The passes in a row with an empty pool."""
        return self._position.passes

    def options(self) -> list[Option]:
        """The legal placements in their quickest form, for bots."""
        position = self._position
        options = position.board.options(position.playable)
        if position.log:
            return options
        opening = position.rules.scoring.opening
        return [(opening(TILE_BY_INDEX[index])[1], index, cell, ways) for _, index, cell, ways in options]

    def draw_or_pass(self) -> Call:
        """The action for a seat that does not place."""
        position = self._position
        if not position.playable:
            raise IllegalMove("not_your_turn")
        return PASS if position.why_not_draw() else DRAW

    def position(self) -> Position:
        """A copy of all that this seat knows, with a board of its own, for the layers of this package."""
        position = self._position.copy()
        position.board = position.board.copy()
        return position

    def __repr__(self) -> str:
        return f"<View of seat {self.seat}: {' '.join(map(str, self.hand))}>"
