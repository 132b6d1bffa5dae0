"""The notebooks: which there are, and the coding tasks of each. Their text is in notebooks/, outside the package."""

import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from triolearn import shipped
from triolearn.course.notebooks.tasks import Function

_PLACE = re.compile(r"(lesson-|project-)?\d+-")


def handed_out() -> dict[str, Path]:
    """The students' notebooks by name, such as why-that-many, in teaching order."""
    return {name_of(path): path for path in sorted(shipped.NOTEBOOKS.glob("*.ipynb"))}


def name_of(path: Path) -> str:
    """A file's name is a place on the path, which may change, and then the notebook's name, which may not."""
    return _PLACE.sub("", path.stem, count=1)


def tasks_of(name: str) -> Sequence[Function]:
    module = name.replace("-", "_")
    if not (Path(__file__).with_name("checks") / f"{module}.py").exists():
        return ()
    tasks: Sequence[Function] = import_module(f"{__name__}.checks.{module}").TASKS
    return tasks
