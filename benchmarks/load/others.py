"""The teacher at her grid, and visitors who play against `expert`."""

import asyncio
import secrets
from random import Random

from sqlalchemy import Engine

from benchmarks.bare_page import BarePage, Json
from benchmarks.bare_tab import BareTab
from benchmarks.load.log import Log
from triolearn import Rules
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat
from triolearn.storage.matches import SavedMatches

ACT_EVERY = 3  # Seconds.
_LOOK_EVERY = 10


async def watch(page: BarePage, log: Log, rng: Random, done: asyncio.Event) -> None:
    while await waited(_LOOK_EVERY, done):
        async with log.or_refresh(page, "The teacher's tap"):
            await _tap(page, log, rng)


async def _tap(page: BarePage, log: Log, rng: Random) -> None:
    """She opens a student's square, or closes it, which brings back the commonest mistakes."""
    grid = page.get("grid")
    closers = [button for button in page.all("button") if button.fragment == grid.fragment]
    with log.timing("teacher: grid"):
        if closers:
            await page.press(closers[0])
        else:
            picked = {"student": rng.choice(grid.data["rows"])["id"], "column": rng.choice(grid.data["columns"])["id"]}
            await page.trigger(grid, "picked", picked)
        await page.until(lambda: _is_looking(page) != bool(closers))


def _is_looking(page: BarePage) -> bool:
    return any(button.fragment == page.get("grid").fragment for button in page.all("button"))


async def waited(seconds: float, done: asyncio.Event) -> bool:
    """False if the time is up first."""
    try:
        await asyncio.wait_for(done.wait(), max(seconds, 0.001))
    except TimeoutError:
        return True
    return False


def move_on(screen: Json, rng: Random) -> Json:
    if panel := screen.get("panel"):
        return {"action": next(each["id"] for each in panel["buttons"] if each["id"] in ("next", "rematch"))}
    if places := [(tile, place) for tile in screen["rack"] for place in tile["places"]]:
        tile, place = rng.choice(places)
        return {"action": "place", "tile": tile["id"], "cell": place["cell"], "turn": place["turns"][0]}
    return {"action": screen["buttons"][0]["id"]}


class Gamer:
    def __init__(self, port: int, engine: Engine, log: Log, rng: Random) -> None:
        token = secrets.token_urlsafe(32)
        self._journal, self._log, self._rng = SavedMatches(engine, token), log, rng
        SavedMatch.deal(self._journal, Rules(), [Seat(""), Seat("", "expert")], rng)
        self.page = BareTab(port, "play", {"triolearn_visitor": token})
        self._shown: dict[str, int] = {}  # Steps, by match.

    async def play(self, done: asyncio.Event) -> None:
        while await waited(self._pause(), done):
            async with self._log.or_refresh(self.page, "A move in a game"):
                await self._move(self.page.get("match")["screen"])

    def _pause(self) -> float:
        auto = (board := self.page.find("match")) and board["screen"].get("auto")
        return auto / 1000 if auto else ACT_EVERY * self._rng.uniform(0.5, 1.5)

    async def _move(self, screen: Json) -> None:
        is_own = not screen.get("auto")
        with self._log.timing("game: own move" if is_own else "game: expert's move"):
            after = await self.page.tell_board("match", move_on(screen, self._rng) if is_own else {"action": "advance"})
        if after["refusal"] or (is_own and after["revision"] == screen["revision"]):
            self._log.fault(f"A move at {screen['revision']} was not made: {after['refusal']}")
        match, steps = after["revision"].split(":")
        self._shown[match] = int(steps)

    def lost(self) -> int:
        return sum(abs(steps - SavedMatch(self._journal, match).revision) for match, steps in self._shown.items())
