"""The packs that one visitor can solve, with their progress in each."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from random import Random
from typing import Any, Protocol

from triolearn.engine.errors import TriolearnError
from triolearn.play.puzzle.attempt import Attempt
from triolearn.play.puzzle.editor import Editor
from triolearn.play.puzzle.progress import LEVELS, daily_pack_id, daily_puzzle, is_last_unsolved, next_unsolved, streak
from triolearn.play.slot import Slot
from triolearn.puzzles.generator import fresh
from triolearn.puzzles.pack import on_offer, read_pack, stock, write_pack
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text.errors.machine import is_outage

STOCK = "stock"
DRAFT = "editor", "draft"


class Store(Protocol):
    def slot(self, pack: str, puzzle: str) -> Slot: ...
    def progress(self) -> dict[tuple[str, str], date | None]: ...
    def pack(self, pack_id: str) -> Any: ...
    def add_pack(self, document: Any, pack_id: str | None = None) -> str: ...
    def own_pack_id(self) -> str | None: ...
    def save_own_pack(self, document: Any) -> None: ...


def is_generated(pack_id: str) -> bool:
    return pack_id.startswith(("daily-", "fresh-"))


@dataclass(frozen=True)
class Pack:
    id: str
    puzzles: Mapping[str, Puzzle]
    progress: Mapping[str, date | None]  # Each that was started, the latest last, with the day that it was solved.
    kind: str | None = None  # If it is only the puzzles of one kind.

    @cached_property
    def solved(self) -> set[str]:
        return {name for name, day in self.progress.items() if day and name in self.puzzles}

    def of_kind(self, kind: str) -> "Pack":
        return replace(self, kind=kind, puzzles={n: p for n, p in self.puzzles.items() if p.goal.type == kind})

    def up_next(self) -> Puzzle:
        """The puzzle that was left half finished, or else the one after the last that was solved."""
        if not self.puzzles:
            raise TriolearnError("empty_pack")
        last = next((name for name in reversed(list(self.progress)) if name in self.puzzles), None)
        if last and last not in self.solved:
            return self.puzzles[last]
        return self.puzzles[next_unsolved(list(self.puzzles), self.solved, last)]

    def after(self, name: str) -> Puzzle | None:
        """None if no other is unsolved."""
        if is_last_unsolved(self.puzzles, self.solved, name):
            return None
        return self.puzzles[next_unsolved(list(self.puzzles), self.solved, name)]


class Packs:
    """Progress is read once, so make a new one after a move."""

    def __init__(self, store: Store, today: date) -> None:
        self._store, self._today = store, today

    @cached_property
    def _progress(self) -> dict[tuple[str, str], date | None]:
        return self._store.progress()

    def get(self, pack_id: str) -> Pack:
        if pack_id == STOCK:
            puzzles = on_offer()
        elif (document := self._store.pack(pack_id)) is not None:
            puzzles = {puzzle.id: puzzle for puzzle in read_pack(document)}
        else:
            raise TriolearnError("no_such_pack")
        return Pack(pack_id, puzzles, {name: day for (pack, name), day in self._progress.items() if pack == pack_id})

    def find(self, pack_id: str) -> Pack | None:
        """None if it is gone or damaged, which must not hide the others."""
        try:
            return self.get(pack_id)
        except TriolearnError as error:
            if is_outage(error):
                raise
            return None

    def started(self) -> list[str]:
        """The ids of the packs that have been worked on, the latest first."""
        return list(dict.fromkeys(key[0] for key in reversed(self._progress) if key != DRAFT))

    def half_finished(self) -> tuple[Pack, Puzzle] | None:
        """The last puzzle that was touched, in any pack, unless it is solved."""
        pack = next(filter(None, map(self.find, self.started())), None)
        if pack and (name := list(pack.progress)[-1]) in pack.puzzles and name not in pack.solved:
            return pack, pack.puzzles[name]
        return None

    def up_next(self) -> tuple[Pack, Puzzle]:
        shipped = self.get(STOCK)
        return self.half_finished() or (shipped, shipped.up_next())

    def attempt(self, pack: Pack, name: str) -> Attempt:
        puzzles = stock() if pack.id == STOCK else pack.puzzles  # A retired puzzle opens by its link.
        if name not in puzzles:
            raise TriolearnError("unknown_puzzle", value=name)
        return Attempt(puzzles[name], self._store.slot(pack.id, name), has_next=True)

    def daily(self, level: int) -> Pack:
        pack_id = daily_pack_id(self._today, level)
        if self._store.pack(pack_id) is None:
            self._store.add_pack(write_pack([daily_puzzle(self._today, level)]), pack_id)
        return self.get(pack_id)

    def levels_solved_today(self) -> list[int]:
        return [level for level in LEVELS if daily_pack_id(self._today, level) in self._solved_on()]

    def streak(self) -> int:
        return streak(self._solved_on(), self._today)

    def _solved_on(self) -> dict[str, date]:
        return {pack: day for (pack, _name), day in self._progress.items() if day}

    def fresh(self, level: int) -> Pack:
        return self.get(self._store.add_pack(write_pack([fresh(level, Random())]), f"fresh-{secrets.token_hex(8)}"))

    def editor(self) -> Editor:
        return Editor(self._store.slot(*DRAFT))

    def own(self) -> Pack | None:
        pack_id = self._store.own_pack_id()
        return self.get(pack_id) if pack_id else None

    def own_puzzles(self) -> list[Puzzle]:
        pack = self.own()
        return list(pack.puzzles.values()) if pack else []

    def keep_as_own(self, puzzles: Iterable[Puzzle]) -> None:
        document = write_pack(dict.fromkeys(puzzles))
        read_pack(document)  # Refuses what could not be opened again.
        self._store.save_own_pack(document)
