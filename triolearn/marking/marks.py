"""A mark for each task. The kernel only calls the student's functions; what they gave is judged here."""

import asyncio
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from triolearn.course import notebooks
from triolearn.course.answers import Reply
from triolearn.course.feedback import Feedback
from triolearn.course.notebooks.cells import solutions_of
from triolearn.course.notebooks.tasks import Function
from triolearn.marking import in_kernel
from triolearn.marking.handed_in import Refused
from triolearn.marking.kernel import NO_INPUT, Kernel, waits_for_input
from triolearn.marking.submission import Submission
from triolearn.text import _

_MOST_KERNELS = 4
_IN_KERNEL = f"__import__('importlib').import_module('{in_kernel.__name__}')"
_INSIDES = re.compile(
    r"triolearn\.(course|marking|shipped|\w+\.\w+ import)|from triolearn import .*\bcourse\b|lesson\._"
)

_solutions_of = cache(solutions_of)


class TaskMark(NamedTuple):
    feedback: Feedback
    was_stopped: bool = False
    is_carried: bool = False  # It is right once an earlier task's function is put right.
    is_problem: bool = False  # The function could not be judged at all.


@dataclass(frozen=True)
class Marked:
    submission: Submission
    tasks: Sequence[TaskMark]
    problems: Sequence[str]

    @property
    def total(self) -> int:
        return sum(task.feedback.correct for task in self.tasks)


def mark_all(
    submissions: Sequence[Submission], seconds: float, report: Callable[[float], None]
) -> list[Marked | Refused]:
    done = 0

    async def in_turn(submission: Submission, places: asyncio.Semaphore) -> Marked | Refused:
        nonlocal done
        async with places:
            marked = await _marked(submission, seconds)
        done += 1
        report(done / len(submissions))
        return marked

    async def all_of_them() -> list[Marked | Refused]:
        places = asyncio.Semaphore(min(os.cpu_count() or 1, _MOST_KERNELS))
        return await asyncio.gather(*(in_turn(submission, places) for submission in submissions))

    # ZeroMQ needs a selector, which Windows' usual loop lacks.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(all_of_them())


async def _marked(submission: Submission, seconds: float) -> Marked | Refused:
    with TemporaryDirectory(prefix="triolearn-", ignore_cleanup_errors=True) as scratch:
        (folder := Path(scratch, "work")).mkdir()
        kernel = Kernel(folder, f"{_IN_KERNEL}.prepare(get_ipython(), {submission.notebook!r})", seconds)
        try:
            return await _Marking(submission, kernel, Path(scratch, "outcomes.json")).marked()
        except (RuntimeError, OSError) as error:
            return Refused(submission.path, _("Python could not be started for it ({cause}).").format(cause=error))
        finally:
            await kernel.close()


class _Marking:
    def __init__(self, submission: Submission, kernel: Kernel, outcomes: Path) -> None:
        self._submission, self._kernel, self._outcomes = submission, kernel, outcomes
        self._tasks = notebooks.tasks_of(submission.notebook)
        self._problems: list[str] = []
        self._has_run_waiting_cells = False

    async def marked(self) -> Marked:
        await self._run_cells()
        marks = {task.name: await self._first_try(task) for task in self._tasks}
        # As on paper, an error is carried forward: a later task is tried again with the earlier ones put right.
        has_lent = False
        for task in self._tasks:
            mark = marks[task.name]
            if has_lent and not (mark.feedback.correct or mark.was_stopped):
                mark = await self._tried(task)
                marks[task.name] = mark = mark._replace(is_carried=mark.feedback.correct)
            if not mark.feedback.correct and task is not self._tasks[-1]:
                await self._lend(task)
                has_lent = True
        self._problems += [mark.feedback.message for mark in marks.values() if mark.is_problem]
        if any(_INSIDES.search(cell.source) for cell in self._submission.code):
            self._problems.append(_("The code reaches inside triolearn, where the checks are. Read it."))
        return Marked(self._submission, list(marks.values()), list(dict.fromkeys(self._problems)))

    async def _run_cells(self, holding: str = "") -> None:
        for number, cell in enumerate(self._submission.code, 1):
            if holding in cell.source and (why := (await self._kernel.run(cell.source)).why):
                start = cell.source.strip().partition("\n")[0][:40]
                # Translators: {why} is "made Python crash", or another such ending.
                words = _("Code cell {number}, which begins “{start}”, {why}.")
                self._problems.append(words.format(number=number, start=start, why=why))

    async def _first_try(self, task: Function) -> TaskMark:
        mark = await self._tried(task)
        if "NameError" in mark.feedback.message and not self._has_run_waiting_cells:
            # It may use a name from one of the cells that were passed over.
            self._has_run_waiting_cells = True
            await self._kernel.run(f"{_IN_KERNEL}.run_waiting_cells()")
            await self._run_cells(holding=".ready(")
            mark = await self._tried(task)
        if mark.was_stopped and task is not self._tasks[-1]:
            await self._lend(task)  # At once, or each task that calls it would be stopped too.
        return mark

    async def _lend(self, task: Function) -> None:
        await self._kernel.run(_solutions_of(self._submission.notebook)[task.name])

    async def _tried(self, task: Function) -> TaskMark:
        self._outcomes.unlink(missing_ok=True)
        call = f"{_IN_KERNEL}.try_task({task.name!r}, {str(self._outcomes)!r})"
        why, was_stopped = await self._kernel.run(call, is_kept=False)
        if not why:
            try:
                outcomes = in_kernel.read_outcomes(self._outcomes.read_bytes())
                if not outcomes:
                    words = _("There is no function called {name}. Was it renamed, or does its cell have an error?")
                    return TaskMark(Feedback(Reply("waiting", words.format(name=task.function))))
                if not (outcomes[-1].kind == "error" and outcomes[-1].value.startswith(NO_INPUT)):
                    return TaskMark(task.judge(outcomes))
                why = waits_for_input()
            except Exception:  # Whatever came out of the kernel, it costs this task alone.
                why = _("gave something that could not be read")
        # Translators: {why} is "made Python crash", or another such ending.
        said = _("Task {number}: {name} {why}.").format(number=self._tasks.index(task) + 1, name=task.function, why=why)
        return TaskMark(Feedback(Reply("unread", said)), was_stopped, is_problem=True)
