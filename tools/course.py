"""Write notebooks/ and docs/guides/ from triolearn/course. Run it after changing a lesson:

python -m tools.course [NAME ...]
"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent
from typing import Any

import nbformat
from nbclient import NotebookClient

from triolearn import course
from triolearn.course import unit_plan
from triolearn.course.answers import Choice, Exercise, Question
from triolearn.course.guide import guide_markdown
from triolearn.course.outline import Block, Code, Invitation, Lesson

ROOT = Path(__file__).resolve().parents[1]
_WIDGET = "application/vnd.jupyter.widget-view+json"
_KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
_HOW_TO = (
    "Run the cells one at a time with Shift+Enter, and guess before you read on. "
    "To answer a question, type between the empty quotes in the cell below it, and run that cell."
)


def cells_of(lesson: Lesson) -> Iterator[tuple[str, str]]:
    """The kind and the source of each cell."""
    yield "markdown", f"# {lesson.title}\n\n{_HOW_TO}"
    yield "code", f'{lesson.imports.strip()}\n\nlesson = widgets.lesson("{lesson.slug}")'
    for number, step in enumerate(lesson.steps, 1):
        yield "markdown", f"## {number}. {step.title}"
        for block in step.blocks:
            yield from _cells(lesson, block)


def _cells(lesson: Lesson, block: Block) -> Iterator[tuple[str, str]]:
    if isinstance(block, str):
        yield "markdown", block
    elif isinstance(block, Invitation):
        yield "markdown", block.in_words()
    elif isinstance(block, Code):
        yield "markdown", block.lead
        yield "code", dedent(block.source).strip()
    elif isinstance(block, Exercise):
        function = block.starter.removeprefix("def ").partition("(")[0]
        yield "markdown", f"**Your code.** {block.prompt}"
        yield "code", f'{block.starter}\n\n\nlesson.check("{block.name}", {function})'
    elif isinstance(block, Question):
        options = block.lettered().items() if isinstance(block, Choice) else ()
        listed = "".join(f"\n- **{letter}.** {option}" for letter, option in options)
        yield "markdown", f"**{lesson.label_of(block)}.** {block.prompt}\n{listed}".strip()
        yield "code", f'lesson.check("{block.name}", answer="")'
    else:
        yield "code", f'lesson.show("{block.name}")'


def executed(lesson: Lesson) -> Any:
    v4: Any = nbformat.v4
    make = {"markdown": v4.new_markdown_cell, "code": v4.new_code_cell}
    cells = [make[kind](source, id=f"cell-{at}") for at, (kind, source) in enumerate(cells_of(lesson))]
    notebook = v4.new_notebook(cells=cells)
    with TemporaryDirectory() as folder:
        where = {"metadata": {"path": folder}}
        NotebookClient(notebook, record_timing=False, coalesce_streams=True, resources=where).execute()
    notebook.metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(_WIDGET, None)  # A saved widget would show as an error.
    return notebook


def main(names: list[str]) -> None:
    for lesson in map(course.lesson, names or course.NAMES.values()):
        if lesson.imports:
            written = nbformat.writes(executed(lesson))  # type: ignore[no-untyped-call]
            (ROOT / "notebooks" / f"{lesson.stem}.ipynb").write_bytes(f"{written}\n".encode())
        (ROOT / "docs" / "guides" / f"{lesson.stem}.md").write_bytes(guide_markdown(lesson).encode())
        print(lesson.stem)
    (ROOT / "docs" / "guides" / "unit-plan.md").write_bytes(unit_plan.manual_page().encode())


if __name__ == "__main__":
    os.environ["TRIOLEARN_LANGUAGE"] = "en"  # For the kernels too.
    main(sys.argv[1:])
