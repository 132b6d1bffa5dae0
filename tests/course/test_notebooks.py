"""The notebooks and guides in the repository, and the copies that people get."""

import json
from fractions import Fraction
from pathlib import Path

import nbformat
import pytest
import sympy
from nbclient import NotebookClient

from tests.course.lessons import LESSONS
from tools.course import cells_of
from triolearn import TriolearnError, shipped, tile_set, widgets
from triolearn.course.answers import Exercise
from triolearn.course.guide import guide_markdown, guide_to
from triolearn.course.handout import copy_lessons

GUIDES = Path(__file__).parents[2] / "docs" / "guides"
STALE = "Run: python -m tools.course"
HEADLINES = {
    1: "10 tiles",
    2: "220 220 220",
    3: "(76, 76)",
    4: "(420, 420)",
    5: "28823/178398 and 28823/178398",
    6: "666 listed, 666 by formula",
    7: "(36, 36)",
    8: "95% interval",
}
WITH_CODE = sorted((lesson for lesson in LESSONS if lesson.imports), key=lambda lesson: lesson.stem)
each_lesson = pytest.mark.parametrize("lesson", WITH_CODE, ids=lambda lesson: lesson.stem)


def read(lesson):
    return nbformat.read(shipped.NOTEBOOKS / f"{lesson.stem}.ipynb", as_version=4)


def outputs(cells):
    return [output for cell in cells for output in cell.get("outputs", [])]


def text_of(cells):
    return "".join(output.get("text") or output["data"]["text/plain"] for output in outputs(cells))


@each_lesson
def test_the_files_are_those_that_the_course_writes(lesson):
    notebook = read(lesson)
    assert [(cell.cell_type, cell.source) for cell in notebook.cells] == list(cells_of(lesson)), STALE
    assert any("image/png" in output.get("data", {}) for output in outputs(notebook.cells))
    assert HEADLINES[lesson.number] in text_of(notebook.cells)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_a_guide_fills_a_period_and_is_the_one_that_the_course_writes(lesson):
    guide = guide_to(lesson)
    assert guide.launch[0] + guide.explore[0] + guide.discuss[0] == 45
    assert (GUIDES / f"{lesson.stem}.md").read_text("utf-8") == guide_markdown(lesson), STALE


@each_lesson
def test_run_all_is_clean_and_running_a_cell_twice_changes_nothing(lesson, tmp_path):
    notebook = read(lesson)
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    exercise = next(block for block in lesson.blocks() if isinstance(block, Exercise))
    solved = next(source for source in code if exercise.starter in source).replace(exercise.starter, exercise.solution)
    notebook.cells = [nbformat.v4.new_code_cell(source) for source in [*(s for s in code for _ in "12"), solved]]
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": str(tmp_path)}}).execute()
    first, second = notebook.cells[:-1:2], notebook.cells[1:-1:2]
    assert [output for output in outputs(notebook.cells) if output.get("name") == "stderr"] == []
    assert text_of(first) == text_of(second)
    assert HEADLINES[lesson.number] in text_of(first)
    assert "Not answered yet" in text_of(first)
    assert lesson.number > 1 or "56" not in text_of(first).replace("<Figure size", "")
    assert any("application/vnd.jupyter.widget-view+json" in output.get("data", {}) for output in outputs(first))
    assert text_of(notebook.cells[-1:]).startswith("Right.")
    assert list(tmp_path.iterdir()) == []


def test_a_check_takes_python_values_too():
    for answer in 56, 8 * 7 * 6 / 6, sympy.binomial(8, 3), Fraction(112, 2):
        assert widgets.lesson(1).check("box", answer).correct
    for answer in None, ..., True, float("nan"), 10**5000, [56, 57], print:
        assert not widgets.lesson(1).check("box", answer).correct
    assert widgets.lesson(1).check("zero-and-one", tile_set(1)).correct
    assert widgets.lesson(5).check("nobody", 28823 / 178398).correct
    assert widgets.lesson(2).check("formula", sympy.binomial(sympy.Symbol("n") + 2, 3)).correct
    assert "doubles(1) stopped with ZeroDivisionError" in repr(widgets.lesson(1).check("doubles", doubles))
    with pytest.raises(TriolearnError, match='no part called "bxo"'):
        widgets.lesson(1).check("bxo", 56)
    with pytest.raises(TriolearnError, match="no lesson 99"):
        widgets.lesson(99)


def doubles(n):
    return n / 0


def test_a_student_gets_unrun_copies_but_never_over_their_work(tmp_path):
    copies = copy_lessons(tmp_path / "año 1")
    assert [copy.stem for copy in copies] == [lesson.stem for lesson in WITH_CODE]
    for copy, lesson in zip(copies, WITH_CODE, strict=True):
        nbformat.validate(json.loads(copy.read_bytes()))
        cells = nbformat.read(copy, as_version=4).cells
        assert ([(cell.cell_type, cell.source) for cell in cells], outputs(cells)) == (list(cells_of(lesson)), [])
    copies[0].write_text("my work")
    copy_lessons(copies[0].parent)
    assert copies[0].read_text() == "my work"
    with pytest.raises(TriolearnError, match="could not be written"):
        copy_lessons(copies[0])
