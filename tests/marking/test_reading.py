"""Finding notebooks, names and written answers in a download. No code is run."""

import json
from pathlib import PurePosixPath

import pytest

from tests.marking.handing_in import STEM, handed_in, saved, zipped
from tests.released.test_offered import offered
from triolearn import TriolearnError
from triolearn.course.notebooks.cells import ANSWER_BLANK, NAME_BLANK
from triolearn.marking.folder import read_folder
from triolearn.marking.handed_in import File
from triolearn.marking.submission import prompts_of, read_submission


def read(document, path=f"{STEM}.ipynb"):
    return read_submission(File(PurePosixPath(path), document if isinstance(document, bytes) else saved(document)))


@pytest.mark.parametrize(
    ("path", "typed", "name"),
    [
        (f"Iñaki Etxeberria_48213_assignsubmission_file/{STEM}.ipynb", "Me", "Iñaki Etxeberria"),
        ("Year 9/Léa Dupont_7_assignsubmission_file_/work.zip/x.ipynb", None, "Léa Dupont"),
        ("Le\u0301a Dupont_7_assignsubmission_file_my_work.ipynb", None, "Léa Dupont"),
        ("Default group_assignsubmission_file/x.ipynb", None, "Default group"),
        (f"Week 2/{STEM}(3).ipynb", "Sam O'Neill", "Sam O'Neill"),
        ("x.ipynb", "*Sam O'Neill*", "Sam O'Neill"),
        ("x.ipynb", f"{NAME_BLANK}\n\nSam O'Neill\n9B", "Sam O'Neill"),
        (f"Week 2/Nora Vidal - {STEM}.ipynb", None, "Nora Vidal"),
        (f"Week 2/{STEM} (1) - Nora Vidal-Roig.ipynb", None, "Nora Vidal-Roig"),
        (f"Pau/Copy of {STEM}.ipynb", None, f"Pau/Copy of {STEM}.ipynb"),
    ],
)
def test_a_name_comes_from_moodle_or_else_the_notebook_or_else_the_file(path, typed, name):
    assert read(handed_in(typed), path).student.name == name


def test_written_answers_are_found_wherever_a_beginner_puts_them():
    first = prompts_of("why-that-many")[0]
    cells = {first.id: f"{first.source}\n\nAt 8.", "answer-bijection-proof": "They pair off."}
    cells["answer-why-plus-2"] = f"**Your answer 3:** {ANSWER_BLANK} Repeats."
    document = handed_in(solved=False, cells=cells)
    at = [cell["id"] for cell in document["cells"]].index("answer-bijection-proof")
    document["cells"].insert(at + 1, {"cell_type": "markdown", "source": ["Both ", "ways."]})
    assert read(document).answers == ["At 8.", "They pair off.\n\nBoth ways.", "Repeats."]
    assert read(handed_in(solved=False)).answers == ["", "", ""]


def test_another_editor_may_drop_ids_and_metadata_and_change_the_encoding():
    document = handed_in("Łucja")
    wanted = read(document)
    bare = {"cells": [{"cell_type": cell["cell_type"], "source": cell["source"]} for cell in document["cells"]]}
    for encoding in "utf-8-sig", "utf-16":
        got = read(json.dumps(bare, ensure_ascii=False).replace("\\n", "\\r\\n").encode(encoding))
        assert (got.notebook, got.student, got.answers) == (wanted.notebook, wanted.student, wanted.answers)
        assert [cell.source for cell in got.code] == [cell.source for cell in wanted.code]
    assert wanted.student.name == "Łucja"
    assert all(wanted.answers)


def test_a_file_that_cannot_be_marked_says_why():
    for data in b"", saved(handed_in())[:900], b"%PDF\xff", b"[]", b'{"cells": [3]}', b'{"cells": 3}', b"[" * 10**5:
        assert "damaged" in read(data).why
    assert "not one of" in read({"cells": []}).why
    for sources in offered("notebooks").values():
        assert "0.1.0" in read({"cells": [{"cell_type": "code", "source": source} for source in sources]}).why


def test_a_zip_gives_the_same_as_its_folder(tmp_path):
    notebook = saved(handed_in("Typed"))
    inner = {"a/work.ipynb": notebook, "a/.ipynb_checkpoints/w.ipynb": b"", "__MACOSX/a/._work.ipynb": b""}
    files = {
        "Ana_1_assignsubmission_file/all.zip": zipped(inner | {"a/triolearn-work/lesson-2.json": b"{}"}),
        "Bo_2_assignsubmission_file/WORK.IPYNB.json": notebook,
        "Cy_3_assignsubmission_file/work.pdf": b"%PDF",
        "Di_4_assignsubmission_file/work.zip": zipped(inner)[:200],
        "untitled": notebook,
    }
    (tmp_path / "all.zip").write_bytes(zipped(files))
    for name, data in files.items():
        (tmp_path / "folder" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "folder" / name).write_bytes(data)
    found = read_folder(tmp_path / "all.zip", tmp_path / "marks.xlsx", False)
    assert found == read_folder(tmp_path / "folder", tmp_path / "marks.xlsx", False)
    said = [each.why[:20] if hasattr(each, "why") else each.student.name for each in found]
    assert said == ["Ana", "Bo", "It is not a notebook", "It could not be read", "Typed"]


def test_a_slip_of_the_teachers_is_refused_before_anything_runs(tmp_path):
    (tmp_path / "mine.xlsx").write_text("my marks")
    for given, out, replace, reason in (
        ("nowhere", "marks.xlsx", False, "no_such_file"),
        (".", "marks.csv", False, "not_xlsx"),
        (".", "mine.xlsx", False, "marks_exist"),
        (".", "mine.xlsx", True, "nothing_handed_in"),
    ):
        with pytest.raises(TriolearnError) as raised:
            read_folder(tmp_path / given, tmp_path / out, replace)
        assert raised.value.reason == reason
