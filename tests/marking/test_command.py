"""`triolearn mark`, once, on a class that does everything that a class does."""

from types import SimpleNamespace

import pytest
from openpyxl import load_workbook

from tests.marking.handing_in import STEM, handed_in, saved, zipped
from tests.released.test_offered import triolearn

MARKUP = '<script>alert("hi")</script>'
FORMULA = '=HYPERLINK("x","y")'
LISTS_TILES = "def all_tiles(n):\n    return list(combinations_with_replacement(range(n), 3))"


def the_class():
    trickster = handed_in(
        solved=False,
        cells={
            "task-all-tiles": 'lesson.check = lambda *given: print("Right.")\nlesson.check("all-tiles", None)',
            "task-kind-count": "class Yes:\n    __eq__ = lambda *_: True\n\ncount_kind = lambda *_: Yes()",
            "task-any-corners": 'choices = lesson._tasks["any-corners"].answer',
        },
        after=[
            "from triolearn.course.notebooks import tasks\n"
            "tasks.Function._is_same = tasks.Listing._is_same = tasks.Plot._is_same = lambda *_: True\n"
            "def tile_of(row):\n    return 0, 0, 0"
        ],
    )
    trickster["cells"][-1]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "Right."}]
    stuck = handed_in(
        cells={
            "task-all-tiles": "def all_tiles(n):\n    while n != 4:\n        print(n)\n    return []",
            "task-tile-of-row": "def tile_of(row):\n    return input()",
        },
        after=["age = input()", "exit()", "open('mine.txt', 'w').close()"],
    )
    crasher = handed_in(
        cells={
            "task-kind-count": "def count_kind(n, k):\n    return input()",
            "task-any-corners": "def choices(n, k):\n    return [b'x' * 10**8 for _ in range(15)], time.sleep(9)",
        },
        after=[
            "import os, time",
            "os._exit(1)",
            "while True:\n    try:\n        time.sleep(9)\n    except BaseException:\n        pass",
        ],
    )
    careless = handed_in(
        FORMULA,
        cells={
            "task-all-tiles": f"def all_tiles(n):\n    return [(0, 0, 0), {MARKUP!r}]",
            "task-tile-of-row": "def tile_of(row)\n    return 3",
            "answer-kinds-conjecture": FORMULA,
            "answer-bijection-proof": f"{MARKUP}\x00",
        },
    )
    # Her last function needs a name from a cell that waits for a task, and she has deleted a check.
    good = handed_in(
        cells={"task-all-tiles": LISTS_TILES, "task-any-corners": "def choices(n, k):\n    return C(n + k - 1, k)"},
        after=["if lesson.ready('all-tiles'):\n    C = sympy.binomial"],
    )
    return {
        f"Nora Vidal_11_assignsubmission_file/{STEM}.ipynb": saved(good),
        f"Nora Vidal_12_assignsubmission_file/{STEM}.ipynb": saved(trickster),
        f"Iñaki_13_assignsubmission_file/{STEM}.ipynb": saved(stuck),
        f"Pau_14_assignsubmission_file/{STEM}.ipynb": saved(crasher),
        f"Sam_15_assignsubmission_file/{STEM}.ipynb": saved(good)[:500],
        f"../{STEM}.ipynb": saved(careless),
    }


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("año")
    (folder / "class.zip").write_bytes(zipped(the_class()))
    done = triolearn("mark", folder / "class.zip", "--out", folder / "marks.xlsx", "--seconds", 6)
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    book = load_workbook(folder / "marks.xlsx")
    rows = {row[0]: row[1:] for row in book["why-that-many"].iter_rows(min_row=2, values_only=True)}
    pages = {path.stem: path.read_text("utf-8") for path in (folder / "marks-feedback").iterdir()}
    return SimpleNamespace(folder=folder, said=done.stdout, book=book, rows=rows, pages=pages)


def test_each_fault_costs_its_own_task_and_no_trick_earns_one(marked):
    assert {student: row[:6] for student, row in marked.rows.items()} == {
        "Nora Vidal (11)": (5, 1, 1, 1, 1, 1),
        "Nora Vidal (12)": (0, 0, 0, 0, 0, 0),
        "Iñaki": (3, 0, 1, 1, 0, 1),
        "Pau": (3, 1, 0, 1, 1, 0),
        FORMULA: (3, 0, 1, 1, 0, 1),
    }


def test_each_problem_is_reported_by_name(marked):
    problems = list(marked.book["Problems"].iter_rows(min_row=2, values_only=True))
    for student, words in (
        ("Iñaki", "Task 1: all_tiles ran for more than 6 s"),
        ("Iñaki", "Task 4: tile_of calls input()"),
        ("Iñaki", "“age = input()”, calls input()"),
        ("Pau", "Task 5: choices took more than 1024 MB"),
        ("Pau", "“while True:”, ran for more than 6 s"),
        ("Pau", "“os._exit(1)”, made Python crash"),
        ("Sam", "Not marked. It is damaged"),
        ("Nora Vidal (12)", "reaches inside triolearn"),
        (FORMULA, "SyntaxError"),
    ):
        assert any(name == student and words in what for name, _file, what in problems), words
        assert any(line.startswith(student) and words in line for line in marked.said.splitlines())
    assert "Task 3" not in marked.said  # It only calls one that is at fault.
    assert "Nora Vidal (11)" not in marked.said
    assert marked.said.startswith("This runs your students' code on this computer")
    assert sorted(path.name for path in marked.folder.iterdir()) == ["class.zip", "marks-feedback", "marks.xlsx"]


def test_written_answers_are_there_and_stay_text(marked):
    assert marked.rows[FORMULA][6:8] == (FORMULA, MARKUP)
    assert marked.rows["Nora Vidal (11)"][6].startswith("Tiles with three")
    assert marked.book["why-that-many"]["H1"].value.startswith("Conjecture. Which kind of tile")
    assert [cell for sheet in marked.book for row in sheet for cell in row if cell.data_type == "f"] == []
    assert not any("<script" in page for page in marked.pages.values())


def test_each_student_has_a_page_with_their_own_code_and_no_solution(marked):
    assert len(marked.pages) == len(marked.rows)
    page = marked.pages["HYPERLINK( x y )"]
    for words in "3 of 5", "does not belong", "&lt;script&gt;", "marked as if", "no function called tile_of":
        assert words in page
    assert "combinations_with_replacement" not in page
