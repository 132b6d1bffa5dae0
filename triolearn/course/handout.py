"""Handing out the course as files. A file that is already there may hold somebody's work, and is left alone."""

import json
from pathlib import Path

from triolearn import shipped
from triolearn.files import write_file


def copy_lessons(folder: Path) -> list[Path]:
    lessons = sorted(shipped.NOTEBOOKS.glob("*.ipynb"))
    return [_handed_out(folder / lesson.name, _unrun(lesson)) for lesson in lessons]


def _unrun(path: Path) -> str:
    """Without its outputs, which would give away the answers before a student has guessed."""
    notebook = json.loads(path.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _handed_out(path: Path, text: str) -> Path:
    if not path.exists():
        write_file(path, text.encode())
    return path
