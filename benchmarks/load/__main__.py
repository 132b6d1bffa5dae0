"""Milliseconds from sending an action to the reply that shows it, with a class at work on the real server."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.load.beside import give_lesson_in
from benchmarks.load.lesson import KINDS, PUZZLES, Outcome, give_lesson
from benchmarks.load.log import percentile, table
from triolearn.course import NUMBERS

TARGET = 250  # Milliseconds, at the 95th percentile.
_SEARCH_RUNS, _SEARCH_MINUTES, _STEP = 5, 0.5, 5


def passes(outcome: Outcome) -> bool:
    log = outcome.log
    return not (log.faults or outcome.lost) and percentile(log.all_replies(), 0.95) < TARGET


def cpu_of_an_action(outcome: Outcome) -> float:
    """In milliseconds."""
    return 1000 * outcome.server_cpu / max(len(outcome.log.all_replies()), 1)


def report(outcome: Outcome) -> None:
    log, replies = outcome.log, outcome.log.all_replies()
    if replies:
        print(table({"every action": replies, **dict(sorted(log.replies.items()))}), table(log.moments), sep="\n\n")
        print(f"\nStudents' writes in the database: {outcome.stored}. Actions lost or doubled: {outcome.lost}.")
        server, workers = outcome.server_cpu / outcome.seconds, outcome.workers_cpu / outcome.seconds
        print(f"Of one core, the server used {server:.0%} and its workers {workers:.0%}.")
        cpu, size = cpu_of_an_action(outcome), outcome.received / 1000 / len(replies)
        print(f"For each action, with all else that the server does: {cpu:.1f} ms of its CPU, and {size:.0f} kB sent.")
    samples = outcome.megabytes
    shown = ", ".join(f"{at:.0f}: {size:.0f}" for at, size in samples[:: -max(len(samples) // 9, 1)][::-1])
    print(f"MB with the workers, by minute: {shown}. At most {max(size for _, size in samples):.0f}.")
    print(f"Faults: {len(log.faults)}.")


def capacity(students: int, works: Sequence[str]) -> None:
    """Double the number until it fails, and then halve the gap."""
    passed, failed = 0, None
    for _ in range(_SEARCH_RUNS):
        outcome = give_lesson(students, _SEARCH_MINUTES, works)
        high = percentile(outcome.log.all_replies() or [float("inf")], 0.95)
        busy = outcome.server_cpu / (outcome.seconds or 1)
        faults = f"{outcome.lost} lost, {len(outcome.log.faults)} faults"
        print(f"{students} students: 95th percentile {high:.0f} ms, {busy:.0%} of a core, {faults}", flush=True)
        passed, failed = (students, failed) if passes(outcome) else (passed, students)
        students = 2 * passed if failed is None else (passed + failed) // (2 * _STEP) * _STEP
        if students == passed:
            break
    print(f"The most that passed: {passed}. The fewest that failed: {failed}.")


def compare(folder: Path, students: int, minutes: float, works: Sequence[str]) -> None:
    """Both at once, since a machine's speed can change by half within minutes. The other opens no projector."""
    with ThreadPoolExecutor() as beside:
        other = beside.submit(give_lesson_in, folder, students, minutes, works)
        ours, theirs = give_lesson(students, minutes, works, projects=False), other.result()
    for name, outcome in ("The other", theirs), ("This tree", ours):
        print(f"\n{name}\n")
        report(outcome)
    print(f"\nAn action costs {cpu_of_an_action(ours) / cpu_of_an_action(theirs):.3f} of the other's CPU.")


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("--students", type=int, default=35, help="above 35, in several classes")
    parser.add_argument("--minutes", type=float, default=2)
    works = [*KINDS, *map(str, NUMBERS)]
    parser.add_argument("--work", nargs="+", choices=works, default=[PUZZLES, "2"], help="what is assigned, in turn")
    parser.add_argument("--capacity", action="store_true", help="find the most students that meet the target")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="give the lesson there too, and compare")
    options = parser.parse_args()
    if options.students < 1 or options.minutes <= 0:
        parser.error("The students and the minutes must be above 0.")
    if options.beside:
        if not (options.beside / "benchmarks" / "load").is_dir():
            parser.error("A checkout is a folder that holds benchmarks/load/.")
        return compare(options.beside.resolve(), options.students, options.minutes, options.work)
    if options.capacity:
        return capacity(options.students, options.work)
    outcome = give_lesson(options.students, options.minutes, options.work)
    report(outcome)
    sys.exit(0 if passes(outcome) else 1)


if __name__ == "__main__":
    main()
