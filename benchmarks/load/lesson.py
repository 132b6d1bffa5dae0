"""One lesson from the bell to the bell, on a server of its own."""

import asyncio
import re
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from sqlalchemy import Engine, select

from benchmarks.bare_page import BarePage
from benchmarks.bare_tab import BareTab
from benchmarks.load.log import Log
from benchmarks.load.others import ACT_EVERY, Gamer, waited, watch
from benchmarks.load.questions import a_test, some_practice
from benchmarks.load.seated import SEATS, TERMS, Tables
from benchmarks.load.student import Student, puzzle_of, solution
from tests.browser.harness import ROOT, Server, fetch
from tests.browser.tables import database
from triolearn import course
from triolearn.classroom import tables
from triolearn.classroom.assignments import Assignment, What
from triolearn.classroom.roster.limits import MAX_STUDENTS
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.course.outline import Task
from triolearn.coursework.piece import MOST_ITEMS
from triolearn.coursework.watched import EFFORT
from triolearn.puzzles.pack import stock
from triolearn.storage import schema
from triolearn.storage.transactions import rows

PUZZLES, PRACTICE, TEST, TABLES = KINDS = "puzzles", "practice", "test", "tables"  # Any other work is a lesson.

_GAMES = 5
_CLASS_SIZE = min(35, MAX_STUDENTS)  # More students make more classes, each with its teacher.
_JOIN_WITHIN, _TOGETHER = 5, 1  # Seconds.
_DROP_CHANCE = 0.01  # At each action: once in five minutes.
_LOCALES = "en-US", "en-US", "es-ES", "eu-ES", "fr-FR"
_SAMPLE_EVERY, _TELL_EVERY = 5, 36  # Seconds, and samples.


@dataclass
class Outcome:
    log: Log = field(default_factory=Log)
    megabytes: list[tuple[float, float]] = field(default_factory=list)  # Minutes, and the server with its workers.
    seconds: float = 0  # These four are of the time in which everybody was at work.
    server_cpu: float = 0
    workers_cpu: float = 0
    received: int = 0
    stored: int = 0
    lost: int = 0


class Room:
    """A class, with its teacher's page."""

    def __init__(self, port: int, engine: Engine, size: int, log: Log, rng: Random, *, projects: bool) -> None:
        key = new_key()
        teacher, self._log, self._rng = Teacher(engine, key), log, rng
        info = teacher.make_class("9B")
        self.desk = teacher.desk(info.id)
        self.desk.add_roster([f"Student {number}" for number in range(size)])
        self.grid = BarePage(port, f"teach?class={info.code}&tab=live", {"triolearn_teacher": key})
        projector = BarePage(port, f"projector?code={info.code}", {"triolearn_teacher": key})
        self.screens = [self.grid, projector] if projects else [self.grid]
        self.students = [
            Student(port, info.code, pupil.id, _LOCALES[place % len(_LOCALES)], log, Random(rng.random()))
            for place, pupil in enumerate(self.desk.pupils())
        ]

    async def join(self, files: Sequence[str]) -> None:
        async def arrive(student: Student) -> None:
            await asyncio.sleep(self._rng.uniform(0, _JOIN_WITHIN))
            with self._log.timing("all join: first page", is_moment=True):
                await asyncio.gather(*(asyncio.to_thread(fetch, file) for file in files))
                await student.page.open()
            await student.join()

        await asyncio.gather(*(screen.open() for screen in self.screens), *map(arrive, self.students))

    async def assign(self, work: str) -> None:
        async def follow(student: Student, assignment: Assignment) -> None:
            with self._log.timing(f"all open {work if work in KINDS else 'a lesson'}", is_moment=True):
                async with self._log.or_refresh(student.page, "Opening new work"):
                    await student.follow(assignment)

        puzzles = sorted(self._rng.sample(list(stock().values()), MOST_ITEMS // 2), key=lambda each: each.level)
        blocks = () if work in KINDS else course.lesson(int(work)).blocks()
        met = puzzles if work == PUZZLES else [puzzle_of(block) for block in blocks if isinstance(block, Task)]
        await asyncio.to_thread(lambda: list(map(solution, met)))  # Later, it would hold up timed replies.
        given: dict[str, What] = {PUZZLES: puzzles, PRACTICE: some_practice(), TEST: a_test(self._rng)}
        self.desk.assign("Work", given[work] if work in given else int(work))
        assignment = self.desk.assignments()[-1]
        await asyncio.gather(*(follow(student, assignment) for student in self.students))
        await self._within_moments(lambda student: student.begin(self.desk.saved()))
        self.grid.drop()
        await self.grid.open()  # At the new assignment.

    async def end(self) -> None:
        await self._within_moments(Student.end)

    async def _within_moments(self, act: Callable[[Student], Awaitable[None]]) -> None:
        async def soon(student: Student) -> None:
            await asyncio.sleep(self._rng.uniform(0, _TOGETHER))
            await act(student)

        await asyncio.gather(*map(soon, self.students))

    async def play(self, done: asyncio.Event) -> None:
        """At tables, which end with the time."""
        tables.split(self.desk, TERMS, SEATS, self._rng)
        pages, seated = [student.page for student in self.students], Tables(self._log, self._rng)
        await asyncio.gather(*(page.until(partial(_is_seated, page)) for page in pages))
        await asyncio.gather(*(seated.play(page, done) for page in pages))
        seated.check(tables.standings(self.desk.saved()))
        tables.end_tables(self.desk)

    async def work(self, done: asyncio.Event) -> None:
        working = (self._keep_acting(student, done) for student in self.students)
        await asyncio.gather(watch(self.grid, self._log, self._rng, done), *working)

    async def _keep_acting(self, student: Student, done: asyncio.Event) -> None:
        """On a timetable, so that slow replies do not lighten the load."""
        due = time.monotonic() + self._rng.uniform(0, ACT_EVERY)
        while await waited(due - time.monotonic(), done):
            async with self._log.or_refresh(student.page, "A student's action"):
                await student.act()
            if self._rng.random() < _DROP_CHANCE:
                async with self._log.or_refresh(student.page, "Coming back"):
                    student.page.drop()
                    await asyncio.sleep(1)
                    with self._log.timing("a phone comes back", is_moment=True):
                        await student.page.open(afresh=self._rng.random() < 0.5)
            due += ACT_EVERY * self._rng.uniform(0.5, 1.5)


def _is_seated(page: BareTab) -> bool:
    return "table=" in page.address


def give_lesson(students: int, minutes: float, works: Sequence[str], *, projects: bool = True) -> Outcome:
    with TemporaryDirectory() as home, Server(home, PYTHONPATH=str(ROOT)) as server:
        outcome = Outcome()
        try:
            asyncio.run(_lesson(server, students, 60 * minutes / len(works), works, projects, outcome))
        except TimeoutError:
            outcome.log.fault("A page was never answered.")
        if "Traceback" in server.output():
            outcome.log.fault(server.output()[-3000:])
        return outcome


async def _lesson(
    server: Any, count: int, seconds: float, works: Sequence[str], projects: bool, outcome: Outcome
) -> None:
    process, log, rng = psutil.Process(server.process.pid), outcome.log, Random(1)
    sampling = asyncio.create_task(_sample_memory(process, outcome))
    first = BareTab(server.port, "", {})
    await first.open()  # The database now exists.
    first.drop()
    engine, classes = database(server), -(-count // _CLASS_SIZE)
    rooms = [
        Room(server.port, engine, len(range(n, count, classes)), log, rng, projects=projects) for n in range(classes)
    ]
    gamers = [Gamer(server.port, engine, log, Random(rng.random())) for _ in range(_GAMES)]
    students = [student for room in rooms for student in room.students]
    pages: list[BarePage | BareTab] = [
        *(each.page for each in students),
        *(each.page for each in gamers),
        *(screen for room in rooms for screen in room.screens),
    ]
    await asyncio.gather(*(gamer.page.open() for gamer in gamers))
    for room in rooms:
        await room.join(_static_files(server.url))
    for work in works:
        for room in rooms if work != TABLES else ():
            await room.assign(work)
        done = asyncio.Event()
        asyncio.get_running_loop().call_later(seconds, done.set)
        jobs = [
            *((room.play if work == TABLES else room.work)(done) for room in rooms),
            *(gamer.play(done) for gamer in gamers),
        ]
        await _metered(asyncio.gather(*jobs), process, pages, outcome)
        await asyncio.gather(*(room.end() for room in rooms if work != TABLES))
    sampling.cancel()
    for page in pages:
        for fault in page.faults:
            log.fault(fault)
        page.drop()
    outcome.stored, outcome.lost = _compare(engine, students, log)
    outcome.lost += sum(gamer.lost() for gamer in gamers)


def _static_files(url: str) -> list[str]:
    """Four fifths of what a phone fetches at its first visit, by size."""
    return [url, *(f"{url}/{path}" for path in re.findall(r'static/[^"]+', fetch(url).decode()))]


async def _metered(
    job: Awaitable[object], server: psutil.Process, pages: Sequence[BarePage | BareTab], outcome: Outcome
) -> None:
    def add(sign: int) -> None:
        outcome.seconds += sign * time.monotonic()
        outcome.server_cpu += sign * sum(server.cpu_times()[:2])
        outcome.workers_cpu += sign * sum(sum(child.cpu_times()[:2]) for child in server.children())
        outcome.received += sign * sum(page.bytes_received for page in pages)

    add(-1)
    try:
        await job
    finally:
        add(+1)


async def _sample_memory(server: psutil.Process, outcome: Outcome) -> None:
    began = time.monotonic()
    while True:
        with suppress(psutil.NoSuchProcess):
            resident = sum(each.memory_info().rss for each in [server, *server.children()])
            outcome.megabytes.append(((time.monotonic() - began) / 60, resident / 1e6))
        if len(outcome.megabytes) % _TELL_EVERY == 0:
            print("Minute {:.0f}: {:.0f} MB".format(*outcome.megabytes[-1]), flush=True)
        await asyncio.sleep(_SAMPLE_EVERY)


def _compare(engine: Engine, students: list[Student], log: Log) -> tuple[int, int]:
    """How many writes the database has, and by how many it differs from what the students did."""
    found = rows(engine, select(schema.work).where(~schema.work.c.part.startswith(EFFORT)))
    stored = Counter({(row.student_id, row.assignment_id, row.part): row.writes for row in found})
    made = Counter({(student.id, *slot): count for student in students for slot, count in student.writes.items()})
    for slot in made | stored:
        if made[slot] != stored[slot]:
            log.fault(f"A student made {made[slot]} changes to {slot[2]}, and {stored[slot]} were stored.")
    return stored.total(), (made - stored).total() + (stored - made).total()
