"""Signs of life from a long command: a bar in a terminal, and elsewhere a line now and then."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from triolearn.text import _, written_percent

T = TypeVar("T")

_SECONDS_BETWEEN_LINES = 10.0


@contextmanager
def progress(title: str) -> Iterator[Callable[[float], None]]:
    """Gives a function that takes the share done. The time shown runs on even while that share stands still."""
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    task, finished = bar.add_task(title, total=1), Event()
    line = _("{title}: {share} after {seconds} s")

    def write_lines() -> None:
        while not finished.wait(_SECONDS_BETWEEN_LINES):
            share, seconds = written_percent(bar.tasks[0].completed), round(bar.tasks[0].elapsed or 0)
            print(line.format(title=title, share=share, seconds=seconds), file=sys.stderr, flush=True)

    def report(share: float) -> None:
        bar.update(task, completed=share)

    if sys.stderr.isatty():
        with bar:
            yield report
        return
    Thread(target=write_lines, daemon=True).start()
    try:
        yield report
    finally:
        finished.set()


def with_progress(items: Iterable[T], title: str, total: int) -> Iterator[T]:
    with progress(title) as report:
        for done, item in enumerate(items, 1):
            report(done / total)
            yield item
