"""Finding one's way among puzzles: what comes next, the puzzles of the day, and the streak."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta
from functools import lru_cache
from random import Random

from triolearn.puzzles.generator import fresh
from triolearn.puzzles.puzzle import Puzzle

LEVELS = range(1, 5)


def next_unsolved(ids: Sequence[str], solved: Collection[str], after: str | None = None) -> str:
    """The first unsolved one, going round from just after this one. With all solved, simply the next."""
    start = ids.index(after) + 1 if after in ids else 0
    order = [*ids[start:], *ids[:start]]
    return next((name for name in order if name not in solved and name != after), order[0])


def is_last_unsolved(ids: Collection[str], solved: Collection[str], current: str) -> bool:
    """Whether no other puzzle is left to go on to."""
    return all(name == current or name in solved for name in ids)


def daily_pack_id(day: date, level: int) -> str:
    return f"daily-{day.isoformat()}-{level}"


@lru_cache(maxsize=16)
def daily_puzzle(day: date, level: int) -> Puzzle:
    """The same on every computer."""
    return fresh(level, Random(daily_pack_id(day, level)))


def streak(solved_on: Mapping[str, date], today: date) -> int:
    """Days in a row with a daily puzzle solved on its own day. Today's may be still to come."""

    def was_kept(day: date) -> bool:
        return any(solved_on.get(daily_pack_id(day, level)) == day for level in LEVELS)

    day, days = today if was_kept(today) else today - timedelta(1), 0
    while was_kept(day - timedelta(days)):
        days += 1
    return days
