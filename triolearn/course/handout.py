"""Handing out the notebooks. A file that is already there may hold somebody's work, and is left alone."""

from pathlib import Path

from triolearn.course import notebooks
from triolearn.course.notebooks.cells import notebook_text, sources
from triolearn.files import write_file


def copy_lessons(folder: Path) -> list[Path]:
    return [_handed_out(folder / path.name, path.read_bytes()) for path in notebooks.handed_out().values()]


def copy_solutions(folder: Path) -> list[Path]:
    """Under names of their own, so that none is taken for a student's notebook."""
    return [
        _handed_out(folder / "solutions" / f"{path.stem}-solved.ipynb", notebook_text(path, solved=True).encode())
        for path in sources().values()
    ]


def _handed_out(path: Path, data: bytes) -> Path:
    if not path.exists():
        write_file(path, data)
    return path
