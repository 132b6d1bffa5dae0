"""How long each page takes with one class in the database, and with 300: two real servers, asked in turn."""

import asyncio
import secrets
import sqlite3
import time
from contextlib import closing
from datetime import date
from hashlib import sha256
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Engine, func, insert, select

from benchmarks.bare_tab import BareTab
from benchmarks.load.student import solution
from tests.browser.harness import ROOT, Server
from tests.browser.tables import database
from triolearn import Rules
from triolearn.classroom import tables
from triolearn.classroom.member import Member
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.coursework.watched import EFFORT, WatchedAttempt
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat
from triolearn.play.puzzle.attempt import Attempt
from triolearn.puzzles.pack import stock
from triolearn.storage import schema
from triolearn.storage.matches import SavedMatches
from triolearn.storage.puzzles import SavedPuzzles
from triolearn.storage.transactions import rows, writing
from triolearn.tables.table import Terms

CLASSES, STUDENTS, PUZZLES, STEPS, RUNS = 300, 30, 12, 30, 21

Visit = tuple[str, dict[str, str]]  # An address, and the cookies.


def one_class(engine: Engine) -> dict[str, Visit]:
    """Each student has done the puzzles, has a match and a puzzle of their own, and but for one sits at a table."""
    key, rng, puzzles = new_key(), Random(1), list(stock().values())[:PUZZLES]
    teacher = Teacher(engine, key)
    info = teacher.make_class("9B")
    desk = teacher.desk(info.id)
    lesson = desk.assign("Lesson", 2, date.today())
    desk.assign("Puzzles", puzzles, date.today())
    work, tokens = desk.assignments()[-1], [secrets.token_urlsafe(32) for _ in range(STUDENTS)]
    members = [Member(engine, info.id, token) for token in tokens]
    for token, member in zip(tokens, members, strict=True):
        if member is members[-1]:
            tables.seat_the_rest(desk, Terms(Rules()), 3, rng)
        member.join_as_new("Student")
        own = Attempt(puzzles[0], SavedPuzzles(engine, token, date.today).slot("stock", puzzles[0].id))
        for attempt in own, *(WatchedAttempt(puzzle, puzzle.id, member.slots(work)) for puzzle in puzzles):
            for message in {"action": "hint"}, *solution(attempt.puzzle):
                attempt.handle(message | {"revision": attempt.revision})
        play_on(SavedMatch.deal(SavedMatches(engine, token), Rules(), [Seat("A"), Seat("B")], rng), rng)
    for member in {tables.seat_of(member): member for member in members[:-1]}.values():
        play_on(tables.game_of(member).saved, rng)
    free, seated = ({"triolearn_visitor": token} for token in (tokens[-1], tokens[0]))
    hers, here = {"triolearn_teacher": key}, f"class?code={info.code}"
    return {
        "Class: the list of work": (here, free),
        "Class: a puzzle": (f"{here}&work={work.id}&puzzle=1", free),
        "Class: a lesson": (f"{here}&work={lesson}&step=1", free),
        "Class: a table": (here, seated),
        "Class: joining": (here, {}),
        **{
            f"Teach: {tab}": (f"teach?class={info.code}&tab={tab}", hers)
            for tab in ("live", "students", "tables", "results")
        },
        "Projector": (f"projector?code={info.code}", hers),
        "Home": ("", free),
        "A match": ("play", free),
        "Tables": ("tables", free),
        "Puzzles": ("puzzles", free),
        "Puzzles: the map": ("puzzles?map=1", free),
        "Learn": ("explore", free),
        "Scores": ("scores", free),
    }


def play_on(table: SavedMatch, rng: Random) -> None:
    for _ in range(STEPS):
        match = table.match
        table.play(match.next_deal(rng) if match.round.over else match.round.actions()[0])


def multiply(engine: Engine) -> None:
    """Every row again and again, under other ids."""

    def renamed(column: str, value: Any, copy: int) -> Any:
        is_id = column in ("id", "code", "owner", "opener", "teacher") or column.endswith("_id")
        return sha256(f"{copy}{value}".encode()).hexdigest()[: max(len(value), 12)] if is_id and value else value

    with writing(engine) as connection:
        for table in schema.metadata.sorted_tables:
            found = connection.execute(select(table)).mappings().all()
            for copy in range(1, CLASSES) if found and table is not schema.edition else ():
                connection.execute(insert(table), [{c: renamed(c, v, copy) for c, v in row.items()} for row in found])


def contents(engine: Engine) -> str:
    attempts = select(schema.work).where(~schema.work.c.part.startswith(EFFORT)).subquery("attempts")
    counted = schema.classes, attempts, schema.matches, schema.shared_tables
    return ", ".join(f"{each.name} {rows(engine, select(func.count()).select_from(each))[0][0]:,}" for each in counted)


async def time_to_open(port: int, visit: Visit) -> float:
    page, began = BareTab(port, *visit), time.perf_counter()
    await page.open()
    taken = time.perf_counter() - began
    page.drop()
    assert not page.faults, page.faults
    return 1000 * taken


async def compare(small: Any, large: Any) -> None:
    for server in small, large:
        await time_to_open(server.port, ("", {}))  # The database now exists.
    visits = one_class(database(small))
    first, second = (closing(sqlite3.connect(Path(each.home, "triolearn.sqlite3"))) for each in (small, large))
    with first as source, second as copy:
        source.backup(copy)
    multiply(database(large))
    print(contents(database(small)), contents(database(large)), sep="\n")
    print(f"\n{f'ms to open, median of {RUNS}':28}{'1 class':>9}{CLASSES:9}{'ratio':>7}")
    for name, visit in visits.items():
        pairs = [[await time_to_open(server.port, visit) for server in (small, large)] for _ in range(RUNS)]
        few, many = map(median, zip(*pairs, strict=True))
        print(f"{name:28}{few:9.1f}{many:9.1f}{many / few:7.2f}", flush=True)


def main() -> None:
    with (
        TemporaryDirectory() as first,
        TemporaryDirectory() as second,
        Server(first, PYTHONPATH=str(ROOT)) as small,
        Server(second, PYTHONPATH=str(ROOT)) as large,
    ):
        asyncio.run(compare(small, large))


if __name__ == "__main__":
    main()
