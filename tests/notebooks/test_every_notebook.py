"""What holds for each notebook. For one alone: pytest tests/notebooks/test_every_notebook.py -n0 -k why-that-many"""

import ast
import re
from functools import cache

import nbformat
import pytest
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient

from triolearn import course
from triolearn.counting import BOX, sets
from triolearn.course import notebooks
from triolearn.course.answers import Number, Sentence
from triolearn.course.notebooks import released
from triolearn.course.notebooks.cells import notebook_text, sources

LESSONS = [name for name in sources() if name in course.NAMES.values()]
each_notebook = pytest.mark.parametrize("name", sources())
each_lesson = pytest.mark.parametrize("name", LESSONS)


@cache
def text_of(name, solved):
    return notebook_text(sources()[name], solved=solved)


def cells_of(name, kind, solved=False):
    return [cell for cell in nbformat.reads(text_of(name, solved), 4).cells if cell.cell_type == kind]


def asked_in(cell):
    return re.findall(r'"([^"]+)"', "".join(re.findall(r"lesson\.ask\((.*?)\)", cell.source, re.DOTALL)))


def test_every_lesson_has_a_notebook():
    assert list(course.NAMES.values()) == LESSONS


@each_notebook
def test_the_students_file_is_the_one_that_its_source_gives(name):
    assert notebooks.handed_out()[name].read_text("utf-8") == text_of(name, False), "Run: python -m tools.course"
    nbformat.validate(nbformat.reads(text_of(name, False), 4))
    assert cells_of(name, "markdown")[0].source.startswith("# ")
    assert f'lesson = widgets.lesson("{name}")' in "".join(cell.source for cell in cells_of(name, "code"))


@each_notebook
def test_each_task_is_numbered_and_comes_once_in_the_order_of_its_checks(name):
    cells = nbformat.reads(text_of(name, False), 4).cells
    places = [place for place, cell in enumerate(cells) if cell.id.startswith("task-")]
    assert [cells[place].id for place in places] == [f"task-{task.name}" for task in notebooks.tasks_of(name)]
    for number, (place, task) in enumerate(zip(places, notebooks.tasks_of(name), strict=True), 1):
        assert f"**Task {number}.**" in cells[place - 1].source
        # The marker finds a function by its name, once every cell has run.
        defines = re.compile(rf"^(def {task.function}\(|{task.function} =)", re.MULTILINE)
        assert [cell.id for cell in cells if defines.search(cell.source)] == [cells[place].id]


@each_notebook
def test_a_wrong_result_gets_a_reply_and_its_picture(name):
    for task in notebooks.tasks_of(name):
        for wrong in -7, [], "?":
            feedback = task.check(lambda *_given, wrong=wrong: wrong)
            assert not feedback.correct, task.name
            assert "<svg" in feedback._repr_html_() or not task.picture or feedback.is_waiting, task.name


@each_lesson
def test_a_lesson_is_a_notebook_in_its_own_right(name):
    code = [cell.source for cell in cells_of(name, "code", solved=True)]
    prose = cells_of(name, "markdown")
    only_calls = [
        source for source in code if all(ast.unparse(line).startswith("lesson.") for line in ast.parse(source).body)
    ]
    assert 3 * len(only_calls) <= len(code)
    functions = [task.function for task in notebooks.tasks_of(name)]
    assert 4 <= len(functions) <= 6
    assert any("interact(" in source and any(each in source for each in functions) for source in code)
    assert any("plt.subplots(" in source for source in code)
    assert any(re.search(r"\bsympy\.\w+\(", source) for source in code)
    assert any(re.search(r"\$\$.+\$\$", cell.source, re.DOTALL) for cell in prose)
    assert sum(cell.id.startswith("answer-") for cell in prose) >= 2


@each_lesson
def test_a_lesson_shares_the_courses_questions_and_its_place(name):
    questions = {question.name: question for question in course.lesson(name).questions()}
    asked = [questions[each] for cell in cells_of(name, "code") for each in asked_in(cell)]
    assert len(asked) >= 3
    assert not any(isinstance(question, Sentence) for question in asked), "A teacher sees only written cells."
    taken = {*questions, *(task.name for task in released.TASKS.values())}
    assert taken.isdisjoint(task.name for task in notebooks.tasks_of(name))
    assert sources()[name].stem == f"lesson-{list(course.NAMES.values()).index(name) + 1:02}-{name}"


@pytest.fixture(scope="module")
def run_all(tmp_path_factory):
    """One kernel serves them all, since importing SymPy and matplotlib costs more than most notebooks do."""
    folder, manager = tmp_path_factory.mktemp("notebooks"), AsyncKernelManager()

    def run(name, solved):
        notebook = nbformat.reads(text_of(name, solved), 4)
        if solved:  # The marker puts earlier tasks right, and that must not be enough to pass a later one.
            starters = [cell for cell in cells_of(name, "code") if cell.id.startswith("task-")][::-1]
            notebook.cells += [nbformat.v4.new_code_cell(cell.source, id=f"again-{cell.id}"[:64]) for cell in starters]
        notebook.cells.insert(0, nbformat.v4.new_code_cell("%reset -f"))
        # Once a test has imported Streamlit, the environment names a backend that shows nothing.
        notebook.cells[0].source += "\n%matplotlib inline"
        client = NotebookClient(notebook, km=manager, timeout=120, resources={"metadata": {"path": str(folder)}})
        try:
            client.execute()
        finally:
            client.kc.stop_channels()
        # What an `interact` shows, an error too, goes to its own widget.
        inside = [output for widget in client.widget_state.values() for output in widget.get("outputs", ())]
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())] + inside
        assert [each for each in outputs if each["output_type"] == "error" or each.get("name") == "stderr"] == []
        assert not re.search("Ellipsis|Traceback", said(outputs))
        assert list(folder.iterdir()) == []
        return notebook.cells, outputs

    yield run
    if manager.has_kernel:
        run_sync(manager.shutdown_kernel)(now=True)


def said(outputs):
    texts = (output.get("text") or output.get("data", {}).get("text/plain", "") for output in outputs)
    return "\n".join(text for text in texts if not text.startswith(("<", "interactive(")))


def replies(cells):
    return {cell.id: said(cell.outputs[-1:]) for cell in cells if cell.id.startswith("task-")}


@each_notebook
def test_untouched_it_runs_to_the_end_and_passes_no_check(name, run_all):
    cells, outputs = run_all(name, solved=False)
    assert {task: reply for task, reply in replies(cells).items() if re.search("^Right|stopped with", reply)} == {}
    if name in ("start-here", "find-every-tile"):
        assert str(sets.tile_count(BOX)) not in said(outputs) + "".join(cell.source for cell in cells)


@each_notebook
def test_solved_it_passes_every_check_and_shows_no_answer_before_its_question(name, run_all):
    cells, outputs = run_all(name, solved=True)
    assert {task: reply for task, reply in replies(cells).items() if not reply.startswith("Right.")} == {}
    assert [cell.id for cell in cells if cell.id.startswith("again-") and "Right." in said(cell.outputs)] == []
    assert "This cell needs" not in said(outputs)
    if name not in LESSONS:
        return
    assert any("image/png" in output.get("data", {}) for output in outputs)
    # Small numbers are everywhere, and the size of the box is known from the first lesson on.
    known = () if name == "find-every-tile" else (sets.tile_count(BOX),)
    numbers = [each for each in course.lesson(name).questions() if isinstance(each, Number)]
    answers = {each.name: each.answer for each in numbers if not (each.answer in range(25) or each.answer in known)}
    for place, cell in enumerate(cells):
        before = said(output for earlier in cells[:place] for output in earlier.get("outputs", ()))
        told = re.findall(r"\d+(?:[./]\d+)?", before.replace(",", ""))
        assert [each for each in asked_in(cell) if str(answers.get(each)) in told] == []
