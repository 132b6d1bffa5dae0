"""What a notebook that was handed in says: which notebook it is, whose, its code and its written answers.

Outputs are never read. Other editors drop cells' ids and metadata, so whatever is found by those is found by text too.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from triolearn.course import notebooks
from triolearn.course.notebooks.cells import ANSWER_BLANK, ANSWER_LABEL, NAME_BLANK, NAME_LABEL
from triolearn.marking.handed_in import File, Refused
from triolearn.text import _
from triolearn.text.names import MAX_NAME, tidy

# A folder or the start of a file's name: "Nora Vidal_48213_assignsubmission_file". Moodle takes any _ out of a name.
_MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_")
_LESSON = re.compile(r"""widgets\.lesson\(\s*["']?([\w-]+)""")


class Cell(NamedTuple):
    id: str
    is_code: bool
    source: str


class Student(NamedTuple):
    name: str
    moodle_id: str = ""
    is_guessed: bool = False


@dataclass(frozen=True)
class Submission:
    path: PurePosixPath
    notebook: str
    student: Student
    code: Sequence[Cell]
    answers: Sequence[str]  # One for each of `prompts_of(notebook)`.


def read_submission(file: File) -> Submission | Refused:
    try:
        document = json.loads(file.data)
        cells = _cells(document)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return Refused(file.path, _("It is damaged, or is not a notebook. Ask for it again."))
    code = [cell for cell in cells if cell.is_code]
    match document:
        case {"metadata": {"triolearn": {"notebook": str(name)}}}:
            pass
        case _:
            name = next((found[1] for cell in code if (found := _LESSON.search(cell.source))), "")
    if name.isdecimal():
        return Refused(
            file.path, _("It is a notebook of triolearn 0.1.0, which has no tasks to mark. Open it to read it.")
        )
    if name not in notebooks.handed_out():
        return Refused(file.path, _("It is not one of this triolearn's notebooks."))
    student = student_in_moodle(file.path) or _typed_name(cells, name) or _name_of_file(file.path, name)
    return Submission(file.path, name, student, code, _answers(cells, name))


def _cells(document: Any) -> list[Cell]:
    return [
        Cell(
            str(cell.get("id") or cell.get("metadata", {}).get("id")),
            cell["cell_type"] == "code",
            "".join(cell.get("source", "")).encode(errors="replace").decode().replace("\r\n", "\n"),
        )
        for cell in document["cells"]
    ]


@cache
def cells_handed_out(notebook: str) -> list[Cell]:
    return _cells(json.loads(notebooks.handed_out()[notebook].read_bytes()))


def title_of(notebook: str) -> str:
    return cells_handed_out(notebook)[0].source.partition("\n")[0].removeprefix("# ")


def prompts_of(notebook: str) -> list[Cell]:
    return [cell for cell in cells_handed_out(notebook) if cell.id.startswith("prompt-")]


def student_in_moodle(path: PurePosixPath) -> Student | None:
    found = next(filter(None, map(_MOODLE.match, path.parts)), None)
    return Student(tidy(found["name"].replace("_", " ")), found["id"] or "") if found else None


def _typed_name(cells: Sequence[Cell], notebook: str) -> Student | None:
    lines = _written(cells, notebook, "student", NAME_LABEL, NAME_BLANK).splitlines()
    name = next(filter(None, (tidy(line).strip("*_#: ") for line in lines)), "")
    return Student(name[:MAX_NAME]) if name else None


def _name_of_file(path: PurePosixPath, notebook: str) -> Student:
    """Google Classroom may put a name before or after the file's own. With none, the whole path stands for it."""
    stem = re.sub(r"(?i)\.ipynb.*|\(\d+\)|^copy of ", "", path.name)
    rest = tidy(stem.replace(notebooks.handed_out()[notebook].stem, "").replace("_", " ")).strip("- ")
    return Student(rest or tidy(str(path)), is_guessed=True)


def _answers(cells: Sequence[Cell], notebook: str) -> list[str]:
    answers = []
    for number, prompt in enumerate(prompts_of(notebook), 1):
        under_prompt = [
            cell.source.removeprefix(prompt.source) for cell in cells if cell.source.startswith(prompt.source)
        ]
        cell_id, label = prompt.id.replace("prompt-", "answer-", 1), ANSWER_LABEL.format(number=number)
        answers.append("\n\n".join([*under_prompt, _written(cells, notebook, cell_id, label, ANSWER_BLANK)]).strip())
    return answers


def _written(cells: Sequence[Cell], notebook: str, cell_id: str, label: str, blank: str) -> str:
    """What is in the cell that was given for it, and in any text cells that the student has put straight after."""
    given = [cell for cell in cells_handed_out(notebook) if cell.id != cell_id]
    start = next((at for at, cell in enumerate(cells) if cell.id == cell_id or cell.source.startswith(label)), None)
    if start is None:
        return ""
    texts = [cells[start].source]
    for cell in cells[start + 1 :]:
        if cell.is_code or any(cell.id == each.id or cell.source.startswith(each.source[:18]) for each in given):
            break
        texts.append(cell.source)
    return "\n\n".join(texts).replace(label, "").replace(blank, "").replace(blank.strip("*"), "").strip()
