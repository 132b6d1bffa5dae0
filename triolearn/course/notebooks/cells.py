"""From a notebook's one source, in jupytext's Markdown, to the student's notebook or to the solutions.

A cell's metadata gives its part: `task` is a starter, `written` asks for words, and `solution` follows either.
"""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from triolearn import course, shipped
from triolearn.course.answers import Sentence
from triolearn.course.notebooks import name_of, tasks_of
from triolearn.text import speaking
from triolearn.text.languages import language

Cell = dict[str, Any]

NAME_LABEL = "**Your name:**"
NAME_BLANK = "*double-click here, type it in place of these words, and press Shift+Enter*"
ANSWER_LABEL = "**Your answer {number}:**"
ANSWER_BLANK = "*double-click here, write it in place of these words, and press Shift+Enter*"

_KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def sources() -> dict[str, Path]:
    return {name_of(path): path for path in sorted((shipped.NOTEBOOKS / "solutions").glob("*.md"))}


def notebook_text(source: Path, *, solved: bool) -> str:
    import nbformat

    name = name_of(source)
    with speaking(language("en")):
        cells = list(_cells(name, _read(source), solved))
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}, "triolearn": {"notebook": name}}
    notebook: Any = nbformat.v4.new_notebook(cells=cells, metadata=metadata)  # type: ignore[no-untyped-call]
    return f"{nbformat.writes(notebook)}\n"  # type: ignore[no-untyped-call]


def solutions_of(name: str) -> dict[str, str]:
    """By the id of a task or a written answer."""
    return _solutions(_read(sources()[name]))


def _read(source: Path) -> list[Any]:
    import jupytext

    return list(jupytext.read(source, fmt="md").cells)


def _solutions(given: list[Any]) -> dict[str, str]:
    return {cell.metadata.solution: cell.source for cell in given if "solution" in cell.metadata}


def _cells(name: str, given: list[Any], solved: bool) -> Iterator[Cell]:
    functions = {task.name: task.function for task in tasks_of(name)}
    solutions = _solutions(given)
    plain_cells, answers = count(1), count(1)
    for cell in given:
        if task := cell.metadata.get("task"):
            code = solutions[task] if solved else cell.source
            yield _cell("code", f"task-{task}", f'{code}\n\n\nlesson.check("{task}", {functions[task]})')
        elif asked := cell.metadata.get("written"):
            prompt, model = (cell.source, solutions[asked]) if cell.source else _from_the_lesson(name, asked)
            yield _cell("markdown", f"prompt-{asked}", prompt)
            label = ANSWER_LABEL.format(number=next(answers))
            yield _cell("markdown", f"answer-{asked}", f"{label} {model if solved else ANSWER_BLANK}")
        elif "solution" not in cell.metadata:
            yield _cell(cell.cell_type, f"cell-{next(plain_cells)}", cell.source)
        if cell is given[0] and not solved:
            yield _cell("markdown", "student", f"{NAME_LABEL} {NAME_BLANK}")


def _from_the_lesson(name: str, asked: str) -> tuple[str, str]:
    lesson = course.lesson(name)
    (question,) = (each for each in lesson.questions() if each.name == asked and isinstance(each, Sentence))
    return f"**{lesson.label_of(question)}.** {question.prompt}", question.model


def _cell(kind: str, name: str, source: str) -> Any:
    from nbformat import v4

    make: Any = v4.new_code_cell if kind == "code" else v4.new_markdown_cell
    return make(source.strip(), id=name)
