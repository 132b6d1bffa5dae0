"""What a puzzle asks for."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any, ClassVar

from triolearn.engine.document import member, number_in
from triolearn.engine.errors import TriolearnError
from triolearn.engine.grid import Cell, cell_with, corners_of, xy_of
from triolearn.engine.scoring import BRIDGE, hexagons_closed
from triolearn.engine.tiles import tile_set

MOST_MOVES = len(tile_set())


@dataclass(frozen=True)
class HexagonGoal:
    type: ClassVar[str] = "hexagon"
    count: int
    moves: int

    def is_met_by(self, contact: str) -> bool:
        return hexagons_closed(contact) >= self.count


@dataclass(frozen=True)
class BridgeGoal:
    type: ClassVar[str] = "bridge"
    moves: int

    def is_met_by(self, contact: str) -> bool:
        return contact == BRIDGE


@dataclass(frozen=True)
class ScoreGoal:
    type: ClassVar[str] = "score"
    points: int
    moves: int


@dataclass(frozen=True)
class ShapeGoal:
    cells: tuple[Cell, ...]

    @property
    def moves(self) -> int:
        return len(self.cells)


class FillGoal(ShapeGoal):
    type: ClassVar[str] = "fill"


class CountGoal(ShapeGoal):
    type: ClassVar[str] = "count"


BonusGoal = HexagonGoal | BridgeGoal
Goal = BonusGoal | ScoreGoal | FillGoal | CountGoal

KINDS = "hexagon", "bridge", "score", "fill", "count"


def read_goal(written: Any) -> Goal:
    kind = member(written, "type", str)
    if kind not in KINDS:
        raise TriolearnError("unknown_goal", value=kind, choices=KINDS)
    if kind in ("fill", "count"):
        cells = member(written, "cells", list)
        if not 1 <= len(cells) <= MOST_MOVES:
            raise TriolearnError("cell_count", count=len(cells), limit=MOST_MOVES)
        return (FillGoal if kind == "fill" else CountGoal)(tuple(map(read_cell, cells)))
    moves = number_in(written, "moves", 1, MOST_MOVES)
    if kind == "hexagon":
        return HexagonGoal(number_in(written, "count", 1, 3), moves)
    return BridgeGoal(moves) if kind == "bridge" else ScoreGoal(number_in(written, "points", 1, 10_000), moves)


def write_goal(goal: Goal) -> dict[str, Any]:
    if isinstance(goal, ShapeGoal):
        return {"type": goal.type, "cells": list(map(write_cell, goal.cells))}
    return {"type": goal.type, **asdict(goal)}


def read_cell(written: Any) -> Cell:
    try:
        (x0, y0), (x1, y1), (x2, y2) = written
    except (TypeError, ValueError):
        raise TriolearnError("bad_cell", value=written) from None
    return cell_with([(x0, y0), (x1, y1), (x2, y2)])


def write_cell(cell: Cell) -> list[list[int]]:
    return sorted(list(xy_of(point)) for point in corners_of(cell))
