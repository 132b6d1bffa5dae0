"""The part of marking that runs in a student's kernel. It hands back what their functions give, and never a mark."""

import json
import os
import sys
from collections.abc import Iterator
from copy import copy
from fractions import Fraction
from pathlib import Path
from typing import Any

from triolearn.course import notebooks
from triolearn.course.answers import Reply
from triolearn.course.feedback import Feedback
from triolearn.course.notebooks.tasks import Function, Outcome
from triolearn.course.notebooks.values import Plain, plain

_tasks: dict[str, Function] = {}
_set_aside: dict[str, Any] = {}


def prepare(shell: Any, notebook: str) -> None:
    """The notebook's own checks, widgets and figures are passed over, so that an endless function is met only once."""
    from triolearn.widgets.lessons import NotebookLesson, NotebookTasks

    for task in notebooks.tasks_of(notebook):
        _tasks[task.name] = copy(task)
        object.__setattr__(task, "answer", None)  # Or a student's function could be the check's own.
    _set_aside["ready"] = NotebookTasks.ready
    for kind, method in (NotebookTasks, "check"), *((NotebookLesson, name) for name in ("check", "ask", "show")):
        setattr(kind, method, lambda *_given, **_named: Feedback(Reply("waiting", "")))
    NotebookTasks.ready = lambda *_given: False  # type: ignore[method-assign]
    shell.ask_exit = lambda: None
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8", errors="replace")  # noqa: SIM115


def run_waiting_cells() -> None:
    from triolearn.widgets.lessons import NotebookTasks

    NotebookTasks.ready = _set_aside["ready"]  # type: ignore[method-assign]


def try_task(name: str, path: str) -> None:
    task, seen = _tasks[name], []
    function = vars(sys.modules["__main__"]).get(task.function)

    def outcomes(function: Any) -> Iterator[Outcome]:
        for outcome in task.outcomes(function):
            seen.append(outcome)
            yield outcome

    if callable(function):
        task.judge(outcomes(function))  # Only to stop at the first fault.
    Path(path).write_text(json.dumps(list(map(_for_json, seen))), "utf-8")


def _for_json(value: Plain) -> Any:
    if isinstance(value, tuple):
        return list(map(_for_json, value))
    if isinstance(value, dict):
        return {"pairs": _for_json(tuple(value.items()))}
    if isinstance(value, Fraction) or (isinstance(value, int) and value.bit_length() > 1000):
        return {"ratio": [hex(value.numerator), hex(value.denominator)]}  # Python refuses a very long decimal.
    return value


def read_outcomes(data: bytes) -> list[Outcome]:
    """In the marker's own process. There are none if the function is not defined."""

    def value(held: dict[str, Any]) -> Plain:
        if "pairs" in held:
            return dict(plain(held["pairs"]))
        return Fraction(*(int(digits, 16) for digits in held["ratio"]))

    return [Outcome(*each) for each in plain(json.loads(data, object_hook=value))]
