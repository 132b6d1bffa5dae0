"""Students at a class's tables, who move in turn."""

import asyncio
import time
from collections import Counter
from random import Random

from benchmarks.bare_tab import BareTab
from benchmarks.load.log import Log
from benchmarks.load.others import ACT_EVERY, move_on, waited
from triolearn import Rules
from triolearn.tables.table import Table, Terms

TERMS, SEATS = Terms(Rules(rounds=20)), 3


class Tables:
    def __init__(self, log: Log, rng: Random) -> None:
        self._log, self._rng = log, rng
        self._moves: Counter[str] = Counter()  # By table.
        self._made: dict[str, tuple[BareTab, float]] = {}  # By the revision that a move leads to: whose, and when.

    async def play(self, page: BareTab, done: asyncio.Event) -> None:
        following = asyncio.create_task(self._follow(page))
        while await waited(ACT_EVERY * self._rng.uniform(0.5, 1.5), done):
            async with self._log.or_refresh(page, "A move at a table"):
                await self._move(page)
        following.cancel()

    async def _move(self, page: BareTab) -> None:
        screen = page.get("board")["screen"]
        if screen.get("panel"):
            await page.tell_board("board", move_on(screen, self._rng))
        elif screen.get("active"):
            match, steps = screen["revision"].split(":")
            self._made[f"{match}:{int(steps) + 1}"] = page, time.perf_counter()
            with self._log.timing("table: own move"):
                after = await page.tell_board("board", move_on(screen, self._rng))
            self._moves[match.partition("-")[0]] += 1
            if after["refusal"]:
                self._log.fault(f"A move at {screen['revision']} was refused: {after['refusal']}")

    async def _follow(self, page: BareTab) -> None:
        shown = ""
        while True:
            await page.next_reply()
            before, shown = shown, (page.find("board") or {}).get("screen", {}).get("revision", "")
            mover, began = self._made.get(shown, (page, 0))
            if shown != before and mover is not page:
                self._log.moments["another's move shows"].append(1000 * (time.perf_counter() - began))

    def check(self, stored: list[Table]) -> None:
        """Each step is a move or a deal."""
        for table in stored:
            made = self._moves[table.id] + (table.scores.round if table.scores else 0)
            if made != table.position[1]:
                self._log.fault(f"Table {table.number} made {made} steps, and {table.position[1]} were stored.")
            if any(chair.is_absent for chair in table.chairs):
                self._log.fault(f"Somebody at table {table.number} counts as away.")
