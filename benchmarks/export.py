"""What it costs to export the results of 300 students, who have each tried every task of 50 assignments."""

import os
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, date, datetime
from multiprocessing import get_context
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import insert

from triolearn import course
from triolearn.classroom import export
from triolearn.classroom.assignments import Task, undamaged
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.course.answers import Question
from triolearn.coursework.watched import EFFORT
from triolearn.puzzles.pack import stock
from triolearn.storage.database import open_database
from triolearn.storage.schema import work
from triolearn.storage.transactions import writing

STUDENTS, ASSIGNMENTS, PUZZLES = 300, 50, 12


def fill(key: str) -> int:
    """Each lesson is set once, and the rest are puzzles. Gives the number of tasks."""
    engine, rng = open_database(), Random(1)
    teacher = Teacher(engine, key)
    desk = teacher.desk(teacher.make_class("Year 9").id)
    desk.add_roster([f"Student number {number}" for number in range(STUDENTS)])
    for lesson in course.NUMBERS:
        desk.assign("Lesson", lesson)
    for _ in range(ASSIGNMENTS - len(course.NUMBERS)):
        desk.assign("Puzzles", rng.sample(list(stock().values()), PUZZLES))
    pupils, assignments = desk.pupils(), desk.assignments()
    for given in assignments:
        shared = {"assignment_id": given.id, "writes": 1, "written_at": datetime.now(UTC)}
        rows = [shared | {"student_id": p.id} | row for p in pupils for task in given.tasks for row in tried(task, rng)]
        with writing(engine) as connection:
            connection.execute(insert(work), rows)
    return sum(len(given.tasks) for given in assignments)


def tried(task: Task, rng: Random) -> list[dict[str, Any]]:
    slot = {"part": task.part, "solved_on": date.today() if rng.random() < 0.7 else None}
    if isinstance(task.subject, Question):
        return [slot | {"state": {"tries": [str(rng.randrange(20)) for _ in range(rng.randint(1, 3))]}}]
    tally = {"wrong": rng.randrange(4), "hints": rng.randrange(3), "mistakes": [], "at": 1}
    return [slot | {"state": {}}, {"part": EFFORT + task.part, "solved_on": None, "state": tally}]


def measure(name: str, key: str) -> str:
    teacher = Teacher(open_database(), key)
    desk = teacher.desk(teacher.classes()[0].id)
    undamaged(desk.assignments())  # As the Results tab has, by the time that its button is pressed.
    before, began = peak_megabytes(), time.process_time()
    size = len(getattr(export, name)(desk)) / 1e6
    taken = time.process_time() - began
    return f"{name:10}{taken:6.1f} s of CPU{peak_megabytes() - before:6.0f} MB more memory{size:6.1f} MB file"


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024  # On Linux.


def main() -> None:
    key = new_key()
    with TemporaryDirectory() as home, ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        os.environ.update(TRIOLEARN_HOME=home, TRIOLEARN_DATABASE_URL="")
        print(f"{STUDENTS} students, {ASSIGNMENTS} assignments, {fresh.submit(fill, key).result()} tasks")
        for name in "csv_file", "xlsx_file":
            print(fresh.submit(measure, name, key).result(), flush=True)


if __name__ == "__main__":
    main()
