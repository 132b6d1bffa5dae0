"""What a puzzle asks for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from triolearn.engine.board import Verdict
from triolearn.engine.document import member, number_in
from triolearn.engine.errors import TriolearnError
from triolearn.text import puzzles as words

_MOST_MOVES = 56


@dataclass(frozen=True)
class HexagonGoal:
    count: int
    moves: int

    @classmethod
    def read(cls, written: Any) -> HexagonGoal:
        return cls(number_in(written, "count", 1, 3), number_in(written, "moves", 1, _MOST_MOVES))

    def shortfall(self, verdicts: Sequence[Verdict]) -> TriolearnError | None:
        if any(verdict.hexagons >= self.count for verdict in verdicts):
            return None
        return TriolearnError("no_hexagon" if self.count == 1 else "too_few_hexagons", count=self.count)

    def task(self) -> str:
        return words.hexagon_task(self.count, self.moves)

    def reminder(self) -> str:
        return words.hexagon_reminder()


@dataclass(frozen=True)
class BridgeGoal:
    moves: int

    @classmethod
    def read(cls, written: Any) -> BridgeGoal:
        return cls(number_in(written, "moves", 1, _MOST_MOVES))

    def shortfall(self, verdicts: Sequence[Verdict]) -> TriolearnError | None:
        return None if any(verdict.bridge for verdict in verdicts) else TriolearnError("no_bridge")

    def task(self) -> str:
        return words.bridge_task(self.moves)

    def reminder(self) -> str:
        return words.bridge_reminder()


Goal = HexagonGoal | BridgeGoal

_GOALS: dict[str, type[Goal]] = {"hexagon": HexagonGoal, "bridge": BridgeGoal}


def read_goal(written: Any) -> Goal:
    name = member(written, "type", str)
    if name not in _GOALS:
        raise TriolearnError("unknown_goal", value=name, choices=tuple(_GOALS))
    return _GOALS[name].read(written)
